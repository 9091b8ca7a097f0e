"""A train one tie from the station whose action is to be tried."""

from railcards.table import Table


def bound_for(station, **options):
    """Seat 0 is one tie from a station, on a card of its own."""
    table = Table("fracht", **{"advanced": True} | options)
    x, y = map(int, table.data["stations"][station].split(","))
    table.lay(f"{x - 1},{y}", "ew")
    table.put(f"{x - 1},{y}:e>e")
    table.fuel = table.hand(traction=5)
    return table


def arrive(table, *moves):
    return table.play(f"move {table.fuel}", "go 1", *moves)


def ready(station, **options):
    """With something at stake for every action."""
    table = bound_for(station, **options)
    table.lay("2,1", "ne", traction=3)
    table.hand(traction=3, is_crossing=False)
    table.hands(1, 2, 2)
    table.wagon(0), table.wagon(1)
    return table
