"""A map's routes. The two halves of a double route are two rows."""

from collections.abc import Mapping, Sequence

from rotonde.components.places import Gazetteer
from rotonde.components.tables import Row, Sheet
from rotonde.core.errors import quoted
from rotonde.core.reading import Json
from rotonde.games.france.tables.columns import ARRIVAL


def ends_of(row: Row, places: Gazetteer, sheets: Mapping[str, Sheet]) -> tuple[str, ...]:
    """The ids of a route's or a ticket's ends, with a country second. Empty if it is at fault."""
    ends = sorted(places.find(row, "from", "to"), key=lambda place: place.sheet is sheets["countries"])
    if ends and ends[0].sheet is sheets["countries"]:
        row.fault("two_countries")
    return tuple(places.ids[place["name"]] for place in ends if row.is_sound)


def assemble(
    sheets: Mapping[str, Sheet], places: Gazetteer, points: Sequence[int], axes: tuple[str, str]
) -> list[Json]:
    found: dict[tuple[str, ...], tuple[Row, Json]] = {}
    for row in sheets["routes"].rows:
        if not (ends := ends_of(row, places, sheets)):
            continue
        route = {"ends": list(ends), "length": row["length"], "colours": []}
        route |= {name: row[name] for name in ("tunnel", "ferry") if row[name]}
        arrival = [row[axis] for axis in ARRIVAL]
        if arrival.count(None) == 1:
            row.fault("empty", column=ARRIVAL[arrival.index(None)])
        elif axes[0] == "longitude" and None not in arrival:
            route["arrival"] = arrival
        first, route = found.setdefault(tuple(sorted(ends)), (row, route))
        route["colours"].append(row["colour"])
        if len(route["colours"]) > 2:
            row.fault("third_route", row=first.number)
        elif any((row[name] or 0) != (first[name] or 0) for name in ("length", "tunnel", "ferry")):
            row.fault("unlike_halves", row=first.number)
        if row["length"] > len(points) and sheets["scoring"].is_sound:
            row.fault("unscored", n=row["length"], file=sheets["scoring"].file)
        if row["ferry"] and (row["ferry"] > row["length"] or row["tunnel"]):
            row.fault("ferry")
    reached = {end for ends in found for end in ends}
    for name in ("towns", "countries") if sheets["routes"].is_sound else ():
        for row in sheets[name].sound_rows():
            if places.ids[row["name"]] not in reached:
                row.warn("no_route", name=quoted(row["name"]))
    return [route for _, route in found.values()]
