"""What is in the box for one map: its base cards and its development cards."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from rotonde.core.files import RULES
from rotonde.core.reading import Json
from rotonde.core.sets import KEPT, Box, contents
from rotonde.games.express01.cards import Deck
from rotonde.games.express01.chart import Chart


class Components(NamedTuple):
    deck: Deck
    chart: Chart


def folder(component_set: str) -> Path:
    return RULES / "express01" / component_set


def data(box: Box, name: str) -> Json:
    return contents("express01", box, name)


@lru_cache(maxsize=KEPT)
def load(box: Box, map_id: str) -> Components:
    table = data(box, map_id)
    return Components(Deck(data(box, "box"), table["kinds"]), Chart(table))
