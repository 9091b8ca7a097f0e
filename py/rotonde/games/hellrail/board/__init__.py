"""The board of HellRail: the circles of Hell."""

from rotonde.core.messages import Message
from rotonde.games.hellrail.board import art
from rotonde.games.hellrail.board.animation import ANIMATIONS
from rotonde.games.hellrail.rules import heresy
from rotonde.games.hellrail.state import as_hell
from rotonde.games.railcards.board import RailBoard
from rotonde.games.railcards.board.theme import Theme
from rotonde.games.railcards.state import RailState
from rotonde.ui.markup import NOTHING


def _effect_held(state: RailState, seat: int) -> str:
    hell = as_hell(state)
    return hell.tokens[hell.cab(seat)]


def _cerberus_words(state: RailState, circle: int) -> list[Message]:
    game = state.game
    return (
        [game.say("about.cerberus", station=game.station_name(circle), n=circle)]
        if circle == as_hell(state).cerberus
        else []
    )


def _redirect_words(state: RailState) -> Message | None:
    return state.game.say("note.shield") if heresy.shielded(as_hell(state), state.task) else None


class HellBoard(RailBoard):
    animations = ANIMATIONS
    theme = Theme(
        art.DRAWINGS,
        art.GLYPHS,
        traction=art.traction,
        effect_at=lambda state, circle: as_hell(state).tokens[circle],
        grants={
            "boatmen": ["boat"],
            "tenders": ["tender"],
            "soul_catcher": ["catcher"],
            "heresy": heresy.HERESIES,
        },
        effect_held=_effect_held,
        guard=lambda state, circle: art.CERBERUS if circle == as_hell(state).cerberus else NOTHING,
        guard_words=_cerberus_words,
        redirect_words=_redirect_words,
    )
