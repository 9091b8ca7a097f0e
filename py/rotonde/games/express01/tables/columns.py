"""The tables of Express 01, and what each column may hold."""

import re

from rotonde.components import cells
from rotonde.components.cells import whole
from rotonde.components.places import FRENCH, NAME
from rotonde.components.tables import Absent, Column, Table, optional
from rotonde.games.express01.cards import COMPANIES, LEVELS, NEUTRAL
from rotonde.games.express01.track import CORNERS, ENDS, FIRST_STATION

#: How many stations a card of each kind shows.
STATIONS = {"link": 0, "terminus": 1, "through": 1, "central": 1, "double": 2}
_KINDS = {
    "link": "liaison",
    "terminus": "terminale",
    "through": "transit",
    "central": "centrale",
    "double": "",
}
_WIDEST = 60


def _number(text: str) -> str:
    """A spreadsheet drops the zeros of 001."""
    return f"{whole(1, 999)(text):03}"


def _span(text: str) -> str:
    ends = list(map(_number, text.split("-", 1)))
    if ends[0] > ends[-1]:
        raise cells.refusal("span", text)
    return "-".join(dict.fromkeys(ends))


def _upgrades(text: str) -> tuple[str, ...]:
    spans: tuple[str, ...] = cells.several(_span, 40)(re.sub(r" ?[-–] ?", "-", text))
    return spans


def _piece(text: str) -> str:
    """West is `o` in French."""
    ends = text.lower().replace("o", "w")
    if len(ends) != 2 or ends[0] == ends[1] or not all(end in ENDS for end in ends):
        raise cells.refusal("piece", text)
    return ends


_SIDES = {"n": "north, nord", "e": "east, est", "s": "south, sud", "w": "west, ouest, o"}
_NUMBER = Column("number", _number, "numéro")
_UPGRADES = optional("upgrades", _upgrades, "améliorations")
_STATION = cells.word(cells.colours((*COMPANIES, NEUTRAL)))

TABLES = (
    Table(
        "bases",
        (
            _NUMBER,
            Column("column", whole(1, _WIDEST), "colonne"),
            Column("row", whole(1, _WIDEST), "ligne, rangée"),
            NAME._replace(name="town", aliases="ville, name, nom", is_needed=False),
            FRENCH,
            optional("open sides", cells.several(cells.word(_SIDES), len(_SIDES)), "côtés ouverts"),
            _UPGRADES,
            optional("start", cells.flag, "départ"),
            optional("western bonus", cells.flag, "bonus ouest"),
            optional("blocked from", cells.several(_number, len(_SIDES)), "bloquée de"),
        ),
        is_per_map=True,
        most_rows=999,
    ),
    Table(
        "cards",
        (
            _NUMBER,
            Column("copies", whole(1, 12), "exemplaires"),
            Column("kind", cells.word(_KINDS), "type"),
            Column("level", whole(LEVELS[0], LEVELS[-1]), "niveau"),
            Column("track", cells.several(_piece, 8), "voie, rails"),
            *(
                column
                for end in ENDS[FIRST_STATION:]
                for column in (
                    optional(f"station {end}", _STATION, f"gare {end}"),
                    optional(f"bonus {end}", lambda text: whole(0, 9)(text) or None),
                )
            ),
            optional("share", cells.word(cells.colours(COMPANIES)), "action"),
            optional("tower", cells.word({c: c.replace("w", "o") for c in CORNERS}), "château d’eau"),
            _UPGRADES,
        ),
        absent=Absent.BUILT_IN,
        most_rows=500,
    ),
)
