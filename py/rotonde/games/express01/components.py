"""What is in the box for one map: its base cards and its development cards."""

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from rotonde.core.files import RULES
from rotonde.core.reading import Json
from rotonde.games.express01.cards import Deck
from rotonde.games.express01.chart import Chart


class Components(NamedTuple):
    deck: Deck
    chart: Chart


def folder(component_set: str) -> Path:
    return RULES / "express01" / component_set


@cache
def data(component_set: str, name: str) -> Json:
    return tomllib.loads((folder(component_set) / f"{name}.toml").read_text("utf-8"))


@cache
def load(component_set: str, map_id: str) -> Components:
    table = data(component_set, map_id)
    return Components(Deck(data(component_set, "box"), table["kinds"]), Chart(table))
