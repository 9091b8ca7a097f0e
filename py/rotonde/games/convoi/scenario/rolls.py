"""The entries for the rolls to come, and for the start tokens that may stand in for the start dice."""

from contextlib import suppress

from rotonde.core.chance import MOST_LOADED, Loaded
from rotonde.core.entries import Entry
from rotonde.core.errors import BadInput
from rotonde.core.messages import say
from rotonde.core.reading import Json
from rotonde.core.scenario import Supply
from rotonde.games.convoi.components import COLOUR_NAMES, COLOURS, START_NUMBERS
from rotonde.games.convoi.puzzle import horizon
from rotonde.games.convoi.rules import deployment
from rotonde.games.convoi.state import ConvoiState

KEYS = ("rolls", "tokens_drawn")


def arrange(state: ConvoiState, table: Entry) -> None:
    rolls, drawn = table["rolls"].only(*COLOURS, "start"), table["tokens_drawn"]
    chosen = {name: _sides(state, colour, rolls[name]) for colour, name in enumerate(COLOURS)}
    starts = rolls["start"].items(MOST_LOADED // 2)
    if state.game.start_tokens:
        chosen["start"] = _stack_tokens(state, starts, drawn)
    elif drawn.items(len(START_NUMBERS)):
        raise drawn.fault(say("convoi.position.no_tokens"))
    else:
        totals = map(_start_number, starts)
        chosen["start"] = tuple(face - 1 for total in totals for face in (total // 2, total - total // 2))
    state.chance = Loaded(state.chance.streams, chosen)


def _start_number(entry: Entry) -> int:
    return entry.integer(START_NUMBERS[0], START_NUMBERS[-1])


def _sides(state: ConvoiState, colour: int, rolls: Entry) -> tuple[int, ...]:
    die, entries = state.game.components.dice[colour], rolls.items(MOST_LOADED)
    for entry in entries:
        if entry.integer(1, 6) not in die:
            faces = ", ".join(map(str, die))
            raise entry.fault(
                say("convoi.position.face", colour=COLOUR_NAMES[colour], n=entry.value, faces=faces)
            )
    return tuple(die.index(entry.value) for entry in entries)


def _stack_tokens(state: ConvoiState, starts: list[Entry], drawn: Entry) -> tuple[int, ...]:
    """Puts the next tokens on top. Returns the draws with which the next shuffle gives the later ones."""
    now, later = (
        Supply(tokens, lambda number, _: say("convoi.position.token", n=number))
        for tokens in (state.tokens, START_NUMBERS)
    )
    coming = say("convoi.position.in_coming")
    for entry in drawn.items(len(START_NUMBERS)):
        now.take(_start_number(entry), entry, say("convoi.position.in_drawn"))
    if not now.rest:
        raise drawn.fault(say("convoi.position.all_drawn"))
    # The tokens of the first three trains go back into the pile.
    count = len(now.rest) if state.revealed else len(COLOURS)
    top = [now.take(_start_number(entry), entry, coming) for entry in starts[:count]]
    state.tokens = [*now.rest, *reversed(top)]
    order, draws = list(START_NUMBERS), []
    for entry in starts[count:]:
        place = order.index(later.take(_start_number(entry), entry, coming))
        order[place] = order[-1]
        order.pop()
        # The last token of a shuffle takes no draw.
        draws += [place] * bool(order)
    return tuple(draws)


def describe(state: ConvoiState, turns: int) -> Json:
    drawn = state.game.start_tokens and [number for number in START_NUMBERS if number not in state.tokens]
    rolls = _coming(state, turns) if turns else {}
    return {"tokens_drawn": drawn, "rolls": {name: faces for name, faces in rolls.items() if faces}}


def _coming(state: ConvoiState, turns: int) -> dict[str, list[int]]:
    """A puzzle's chance may run out sooner."""
    ahead, dice = state.copy(), state.game.components.dice
    rolls: dict[str, list[int]] = {name: [] for name in (*COLOURS, "start")}
    for colour, name in enumerate(COLOURS):
        with suppress(BadInput):
            for _ in range(horizon.rolls(state, turns, colour)):
                rolls[name].append(ahead.chance.pick(name, dice[colour]))
    with suppress(BadInput):
        for _ in range(horizon.deployments(state, turns) if state.revealed else len(COLOURS)):
            rolls["start"].append(deployment.draw_start_number(ahead))
    return rolls
