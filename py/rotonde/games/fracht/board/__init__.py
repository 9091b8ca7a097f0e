"""The board of FrachtExpress: a freight yard."""

from rotonde.games.fracht.board import art
from rotonde.games.fracht.rules import stations
from rotonde.games.railcards.board import RailBoard
from rotonde.games.railcards.board.theme import Theme
from rotonde.ui.widgets import die


class FrachtBoard(RailBoard):
    theme = Theme(
        art.DRAWINGS,
        art.GLYPHS,
        traction=die,
        effect_at=stations.action_at,
        grants={"ticket": ["ticket"], "objection": ["objection"]},
    )
