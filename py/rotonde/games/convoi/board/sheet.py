"""The final score sheet."""

from rotonde.core.messages import Message, say
from rotonde.games.convoi.board import art
from rotonde.games.convoi.components import GOODS_NAMES
from rotonde.games.convoi.network import NONE
from rotonde.games.convoi.state import ConvoiState
from rotonde.ui.kit import score_row, score_table
from rotonde.ui.markup import Markup, tag
from rotonde.ui.words import Words


def _delivered(state: ConvoiState, goods: int) -> Message:
    """With ten loads, a third cube of a colour goes on an extra space."""
    game, count = state.game, sum(cubes[goods] for cubes in state.delivered)
    goal = game.colour_spaces * len(state.delivered)
    own = sum(min(cubes[goods], game.colour_spaces) for cubes in state.delivered)
    return say(
        "convoi.sheet.of" if own == count else "convoi.sheet.extra", n=own, goal=goal, extra=count - own
    )


def sheet(state: ConvoiState, words: Words) -> Markup:
    game = state.game
    turns = len(game.components.instructions) - int(game.options["removed"])
    colours = [
        score_row([art.cube_picture(goods), words.capital(name)], words(_delivered(state, goods)))
        for goods, name in enumerate(GOODS_NAMES)
    ]
    total = words("convoi.sheet.of", n=state.cubes_delivered, goal=game.goal)
    return score_table(
        colours,
        score_row(tag("b", words("convoi.sheet.delivered")), tag("b", total)),
        score_row(words("convoi.sheet.aboard"), sum(cargo != NONE for cargo in state.cargo)),
        score_row(words("convoi.sheet.turns"), len(state.revealed)),
        state.result == "delivered" and score_row(words("convoi.sheet.spare"), len(state.pile)),
        score_row(words("convoi.sheet.lost"), turns - len(state.revealed) - len(state.pile)),
    )
