"""The contents of a box, read from a component set and shared by every game that uses them."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from rotonde.core.sets import KEPT, Box, contents
from rotonde.games.railcards.geometry import TRACKS, cell_at

#: The station where all begin, and where derailed trains return.
START = 0


class Card(NamedTuple):
    #: Its origin and destination: `A-C`, then `A-C_2` for a second such card.
    id: str
    origin: int
    destination: int
    #: What it scores as a wagon, and how many ties it drives as fuel. In the released sets it rises with
    #: the ties to go in the standard layout, from 2 to 4 for a diagonal neighbour to 9 across the table.
    value: int
    #: HellRail's traction and FrachtExpress's action value: the load it pulls, and the cards it draws.
    #: The released sets keep it low, above all on dear wagons: with small hands the deck lasts more rounds,
    #: so the extra turn of the early seats matters less.
    traction: int
    track: int
    is_crossing: bool


class Components(NamedTuple):
    stations: tuple[str, ...]
    cards: tuple[Card, ...]
    card_index: Mapping[str, int]
    #: The cell of each station.
    layouts: Mapping[str, tuple[int, ...]]
    #: How many there are of each token that a player may hold.
    supply: Mapping[str, int]
    effects: tuple[str, ...]
    checks: int
    most_traction: int


@lru_cache(maxsize=KEPT)
def load(game_id: str, source: Box) -> Components:
    box = contents(game_id, source, "box")
    trips: Counter[str] = Counter()

    def name(trip: str) -> str:
        trips[trip] += 1
        return trip if trips[trip] == 1 else f"{trip}_{trips[trip]}"

    stations = tuple(box["stations"])
    cards = tuple(
        Card(
            id=name(f"{origin}-{destination}"),
            origin=stations.index(origin),
            destination=stations.index(destination),
            value=value,
            traction=traction,
            track=TRACKS[box["shapes"][shape]],
            is_crossing=shape == "crossing",
        )
        for origin, destination, value, traction, shape in box["cards"]
    )
    return Components(
        stations=stations,
        cards=cards,
        card_index={card.id: index for index, card in enumerate(cards)},
        layouts={name: _layout(rows, stations) for name, rows in box["layouts"].items()},
        supply=box["supply"],
        effects=tuple(box["effects"]),
        checks=box.get("checks", 0),
        most_traction=max(card.traction for card in cards),
    )


def _layout(rows: list[str], stations: tuple[str, ...]) -> tuple[int, ...]:
    cells = {name: cell_at(x, y) for y, row in enumerate(rows) for x, name in enumerate(row)}
    return tuple(cells[name] for name in stations)
