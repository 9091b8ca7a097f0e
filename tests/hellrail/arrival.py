"""A train one tie from circle 2, which bears the effect to be tried."""

from railcards.table import Table, offered, play

#: The other circles' tokens, unless one of these is the effect on trial.
_FILLERS = (
    "chaos",
    "boatmen",
    "tenders",
    "heresy",
    "guard_duty",
    "soul_catcher",
    "abyss",
    "geryon",
    "delinquency",
    "false_path",
)


def bound_for(effect, players=3, held=None, **options):
    table = Table("hellrail", players, **options)
    others = [name for name in _FILLERS if name not in (effect, held)]
    table.data["effects"] = dict(zip("213456789", [effect, *others], strict=False))
    table.data["powers"][0] = held
    table.lay("1,0", "ew")
    table.put("1,0:e>e")
    table.fuel = table.hand(traction=5)
    return table


def arrive(table, *moves):
    return table.play(f"move {table.fuel}", "go 1", *moves)


def invoked(effect, **heresies):
    """Everyone has cards and a car, and the effect is aimed at the first thing offered."""
    table = bound_for(effect, players=4)
    table.lay("3,0", "ne", traction=3)
    table.hand(traction=3)
    for seat in range(4):
        table.hand(seat, traction=2), table.wagon(seat, traction=2)
    table.next_card(traction=2)
    for token, seat in heresies.items():
        table.kit(seat, token)
    state = arrive(table)
    before = state.dump()
    state.play(f"use {effect}")
    return before, play(state, *[f"aim {aim}" for aim in offered(state, "aim")[:1]])
