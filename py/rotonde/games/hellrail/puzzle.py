"""HellRail's puzzles: deliver the most in one turn, and make rivals lose their cars."""

from collections.abc import Hashable

from rotonde.core.chance import Chance
from rotonde.core.game import Game
from rotonde.core.reading import Json
from rotonde.games.hellrail.game import HellRail
from rotonde.games.hellrail.rules.tokens import shuffled
from rotonde.games.hellrail.state import HellState, as_hell
from rotonde.games.railcards.geometry import NONE
from rotonde.games.railcards.puzzle import codec
from rotonde.games.railcards.puzzle.foresight import Foresight
from rotonde.games.railcards.puzzle.generate import Sketch
from rotonde.games.railcards.puzzle.rules import RailSolo
from rotonde.games.railcards.puzzle.traits import Power, Traits
from rotonde.games.railcards.state import RailState
from rotonde.puzzles.digits import Packer, Unpacker
from rotonde.puzzles.solo import GENERATING

_POWERS = {
    "abyss": Power.WORKS,
    "boatmen": Power.JUMP,
    "tenders": Power.IDLE,
    "chaos": Power.SHUFFLE,
    "delinquency": Power.CHECK,
    "false_path": Power.WORKS,
    "geryon": Power.QUICK_DELIVERY,
    "gluttony": Power.PILLAGE,
    "guard_duty": Power.GUARD,
    "heresy": Power.IDLE,
    "infernal_power": Power.SHUFFLE,
    "lust": Power.CARD_THEFT,
    "shift_change": Power.SHUFFLE,
    "soul_catcher": Power.CATCH,
    "thievery": Power.WAGON_THEFT,
}
#: A sketch has all of the first, which a person can think through, and two of the second.
_PLAIN = ("boatmen", "tenders", "geryon", "guard_duty", "heresy", "soul_catcher", "thievery")
_INTRICATE = ("abyss", "false_path", "gluttony", "lust")
#: The sizes of hand to choose from, for each grade.
_HANDS = ((2, 3), (3,), (3, 4), (4,), (4, 5))


def _effects_at(state: RailState, circle: int) -> list[str]:
    hell = as_hell(state)
    return [token for token in (hell.tokens[circle], hell.tokens[hell.cab(0)]) if token]


def _reveal(state: HellState) -> None:
    """A puzzle shows the face-down effects."""
    state.glimpsed = (frozenset(state.game.components.effects if state.is_secret else ()),) * len(
        state.glimpsed
    )


class HellSolo(RailSolo):
    game_type = HellRail
    effort = 8_000
    grades = (5.7, 7.1, 8.7, 10.8)
    traits = Traits(
        _POWERS,
        _effects_at,
        jump_token="boat",
        jump_verb="sail",
        clears=lambda traction, gap: traction >= gap,
        veto_token="cancel",
        scores_losses=True,
    )

    @classmethod
    def pack(cls, state: RailState, turns: int, out: Packer) -> None:
        super().pack(state, turns, out)
        hell, effects, circles = as_hell(state), state.game.components.effects, len(state.sites)
        for place in (*range(1, circles), *map(hell.cab, codec.seats_from_mover(state))):
            out.one_of(hell.tokens[place], ("", *effects))
        out.one_of(hell.cerberus, (NONE, *range(circles)))
        left = list(effects)
        for token in shuffled(hell):
            out.one_of(token, left)
            left.remove(token)

    def unpack(self, game: Game, turns: int, source: Unpacker) -> RailState:
        state = as_hell(super().unpack(game, turns, source))
        effects = state.game.components.effects
        state.tokens = ("", *(source.one_of(("", *effects)) for _ in state.tokens[1:]))
        state.cerberus = source.one_of((NONE, *range(len(state.sites))))
        left = list(effects)
        state.chance = Foresight([left.pop(source.number(len(left))) for _ in effects])
        _reveal(state)
        return state

    def coming(self, state: RailState, turns: int) -> Json:
        hell, chance = as_hell(state), state.chance
        assert isinstance(chance, Foresight)
        at_hand = {*hell.tokens[: hell.cab(1)], state.task.effect}
        may_draw = at_hand & {"infernal_power", "shift_change"}
        pile = chance.in_turn(hell.unused_tokens()) if may_draw else []
        may_deal = "chaos" in (*at_hand, *pile) or "shift_change" in at_hand
        deal = chance.effects[: len(state.sites) - 1] if may_deal else []
        return super().coming(state, turns) | {"pile": pile, "deal": list(deal)}

    def view(self, state: RailState) -> Json:
        shown = as_hell(state.copy())
        _reveal(shown)
        return super().view(shown)

    def key(self, state: RailState) -> Hashable:
        hell = as_hell(state)
        return super().key(state), hell.tokens, hell.cerberus, state.chance.streams["tokens"]

    @classmethod
    def sketch(cls, chance: Chance, grade: int) -> RailState:
        layout = "standard" if chance.below(GENERATING, 6) else "sacrilege"
        game = HellRail({"players": chance.pick(GENERATING, (2, 3, 3)), "layout": layout})
        sketch = Sketch(game, chance, _HANDS[grade - 1], range(len(game.stations)))
        tokens = chance.shuffled(GENERATING, (*_PLAIN, *chance.shuffled(GENERATING, _INTRICATE)[:2]))
        may_rob = "gluttony" in tokens or "lust" in tokens
        sketch.furnish(rivals_hands=(0, 0, 1) if may_rob else (1, 2, 3, 4), line_odds=4)
        state = as_hell(sketch.state)
        state.tokens = ("", *tokens, *[""] * game.players)
        for seat, token, odds in ((0, "boat", 8), (0, "catcher", 5), (1, "cancel", 6)):
            if grade > 1 and sketch.one_in(odds):
                state.kits[seat] |= {token}
        if grade > 1 and sketch.one_in(4):
            state.cerberus = sketch.pick(sketch.tour[1:])
        return state
