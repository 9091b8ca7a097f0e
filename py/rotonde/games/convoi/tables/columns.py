"""The tables of one board, and what each column may hold."""

from rotonde.components import cells
from rotonde.components.cells import whole
from rotonde.components.places import (
    COORDINATES,
    FRENCH,
    FROM,
    MAX_PLACES,
    NAME,
    TO,
)
from rotonde.components.tables import Absent, Column, Table, optional
from rotonde.games.convoi.components import GOODS, START_NUMBERS

KINDS = {"city": "ville", "port": "", "start": "départ", "junction": "switch, aiguillage, jonction"}

TABLES = (
    Table(
        "towns",
        (
            NAME._replace(aliases="nom, town, ville, place, lieu"),
            Column("kind", cells.word(KINDS), "type"),
            *COORDINATES,
            optional("goods", cells.word(cells.colours(GOODS)), "marchandises, colour, color, couleur"),
            optional("number", whole(START_NUMBERS[0], START_NUMBERS[-1]), "numéro"),
            FRENCH,
        ),
        is_per_map=True,
        most_rows=MAX_PLACES,
    ),
    Table(
        "routes",
        (
            FROM,
            TO,
            Column("spaces", whole(1, 12), "cases, length, longueur"),
            optional("signal after", lambda text: whole(0, 11)(text) or None, "signal après, signal"),
        ),
        is_per_map=True,
    ),
    Table("switches", (Column("junction", cells.name, "aiguillage"), FROM, TO), True, Absent.EMPTY),
    Table("signals", (FROM, TO, optional("extra", cells.flag, "supplémentaire")), True, Absent.EMPTY),
)
