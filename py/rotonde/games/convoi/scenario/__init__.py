"""A position as a table, whose keys `docs/positions.md` gives.

How the trains came to be where they are is not asked, nor whether there have been turns enough: our own
puzzles and examples take such liberties.
"""

from rotonde.core.entries import Entry
from rotonde.core.messages import say
from rotonde.core.reading import Json
from rotonde.core.scenario import Scenario, Telling
from rotonde.games.convoi import tasks
from rotonde.games.convoi.network import NONE
from rotonde.games.convoi.rules import cards, helpers
from rotonde.games.convoi.rules.signals import DISCS_ON_LINES
from rotonde.games.convoi.scenario import pieces, piles, rolls
from rotonde.games.convoi.state import ConvoiState

#: What is pending at each moment that a table can hold. The first two come before the first instruction.
PHASES: dict[str, tuple[tasks.Task, ...]] = {
    "placing": (tasks.Reveal(), tasks.Placing(0, 0)),
    "opening": (tasks.Reveal(),),
    "instruction": (tasks.Reveal(),),
    "cards": (tasks.Actions(),),
}
_TURN_KEYS = ("seat", "phase", "clock", "helpers_used", "crossing")


def arrange(opening: ConvoiState, table: Entry) -> ConvoiState:
    table.only(*pieces.KEYS, *_TURN_KEYS, *piles.KEYS, *rolls.KEYS)
    state, game = opening.copy(), opening.game
    phase = table["phase"].name(PHASES) if table["phase"].is_given else "cards"
    has_begun = phase in ("instruction", "cards")
    if phase == "placing" and game.options["placing"] != "free":
        raise table["phase"].fault(say("convoi.position.no_placing"))
    state.pending = list(PHASES[phase])
    state.seat = table["seat"].integer(0, game.players - 1, default=0)
    state.clock = table["clock"].integer(1, game.time_tokens, default=game.time_tokens)
    pieces.arrange(state, table)
    piles.deal_instructions(state, table, has_begun)
    if phase == "instruction" and not state.pile:
        raise table["phase"].fault(say("convoi.position.none_to_reveal"))
    piles.deal_cards(state, table)
    _use_helpers(state, table, phase == "cards")
    rolls.arrange(state, table)
    if not has_begun:
        _check_opening(state, opening, table)
    loaded = game.load(state.dump())
    assert isinstance(loaded, ConvoiState)
    return loaded


def _use_helpers(state: ConvoiState, table: Entry, plays_cards: bool) -> None:
    """A helper whose work is to be seen has been used, whether or not that is said."""
    used = [entry.name(state.helpers) for entry in table["helpers_used"].items(len(state.helpers))]
    state.crossing = table["crossing"].flag()
    for key, helper, is_seen in (
        ("crossing", helpers.DISPATCHER, state.crossing),
        ("put_under", helpers.WARDEN, state.put_under != NONE),
    ):
        if is_seen and helper not in state.helpers:
            name = say(f"convoi.helper.{helper}.name")
            raise table[key].fault(say("convoi.why.helpers.other_board", helper=name))
        used += [helper] * is_seen
    if state.crossing and not plays_cards:
        raise table["crossing"].fault(say("convoi.position.crossing"))
    state.helpers = tuple(helper for helper in state.helpers if helper not in used)


def _check_opening(state: ConvoiState, opening: ConvoiState, table: Entry) -> None:
    """Before the first instruction, only the free placing can have changed anything."""
    is_free = state.game.options["placing"] == "free"
    changes = {
        "trains": state.spots != opening.spots,
        "delivered": state.cubes_delivered,
        "seat": state.seat,
        "clock": state.clock != opening.clock,
        "crossing": state.crossing,
        "put_under": state.put_under != NONE,
        "helpers_used": state.helpers != opening.helpers,
        "followed": table["followed"].value,
        "lost": table["lost"].value,
        "instructions_left": len(state.pile) != len(opening.pile),
        "discards": any(state.discards),
        "seats": any(sum(hand) != cards.DRAW for hand in state.hands),
        "tokens_drawn": len(state.tokens) != len(opening.tokens),
        "switches": not is_free and state.switches != opening.switches,
        "greens": not is_free and state.greens != opening.greens,
    }
    for key in filter(changes.__getitem__, changes):
        cause = _OPENING_CAUSES.get(key, key)
        raise table[key].fault(say("convoi.position.opening", rule=say(f"convoi.position.at_first.{cause}")))
    if not _could_be_placed(state, opening):
        raise table["greens"].fault(say("convoi.position.placed_discs"))


_OPENING_CAUSES = {
    "crossing": "helpers_used",
    "put_under": "helpers_used",
    "followed": "instructions_left",
    "lost": "instructions_left",
    "discards": "seats",
    "greens": "switches",
}


def _could_be_placed(state: ConvoiState, opening: ConvoiState) -> bool:
    """In the free placing, no disc leaves its city, and the lines keep three."""
    masks = state.game.network.exit_masks
    *now, on_lines = ((state.greens & mask).bit_count() for mask in (*masks, ~sum(masks)))
    *before, at_first = ((opening.greens & mask).bit_count() for mask in (*masks, ~sum(masks)))
    return on_lines >= min(at_first, DISCS_ON_LINES) and all(a >= b for a, b in zip(now, before, strict=True))


def phase_of(state: ConvoiState) -> str:
    """The rest of an instruction that is being followed is dropped."""
    if not isinstance(state.pending[0], tasks.Reveal):
        return "cards"
    return "instruction" if state.revealed else "placing" if len(state.pending) > 1 else "opening"


def describe(state: ConvoiState, telling: Telling) -> Json:
    """Hands are open, so every seat's is told."""
    game, phase = state.game, phase_of(state)
    table = {
        **pieces.describe(state),
        "seat": state.seat,
        "phase": phase != "cards" and phase,
        "clock": state.clock != game.time_tokens and state.clock,
        "helpers_used": [helper for helper in game.components.helpers if helper not in state.helpers],
        "crossing": state.crossing,
        **piles.describe(state, telling.turns),
        **rolls.describe(state, telling.turns),
    }
    return {key: value for key, value in table.items() if value}


def is_at_rest(state: ConvoiState) -> bool:
    # A task compares as a bare tuple, so its type goes with it.
    return [(type(task), task) for task in state.pending] == [
        (type(task), task) for task in PHASES[phase_of(state)]
    ]


SCENARIO = Scenario(arrange, describe, is_at_rest)
