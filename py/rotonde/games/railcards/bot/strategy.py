"""What the two games tell the `strong` bot's search: whole turns, judged after a rival's reply."""

from collections.abc import Iterator, Sequence

from rotonde.core.game import Line, Thought
from rotonde.core.messages import Message
from rotonde.core.strategy import Strategy
from rotonde.games.railcards import geometry as geo
from rotonde.games.railcards.bot import features, policy, reasons
from rotonde.games.railcards.bot.driver import DRIVES, Driver, finish_turn, is_stranded
from rotonde.games.railcards.bot.outlook import Style
from rotonde.games.railcards.bot.temper import VICTORY, Keen, Temper
from rotonde.games.railcards.bot.tours import WIDE, Planner, Turn
from rotonde.games.railcards.rules import movement, piles, routes
from rotonde.games.railcards.state import RailState

#: So many turns are compared, if the planner puts them within so many points of its best.
_MOST_TURNS = 4
_WITHIN = 4.0
#: A question is searched if it has no more answers than these.
_MOST_ANSWERS = 4
#: A ram is tried if it costs rivals so many points.
_LEAST_HARM = 2.0


class RailStrategy(Strategy[RailState]):
    factors = features.FACTORS
    worlds = 6
    margin = 0.005

    def __init__(self, style: Style, temper: Temper) -> None:
        self.style, self.temper = style, temper

    def candidates(self, state: RailState, thought: Thought) -> Sequence[Line]:
        kind = state.task.kind
        if kind == "found":
            return [(policy.found(state, thought),)]
        keen = Keen(state, self.style, self.temper)
        if kind == "place":
            lines = self._placings(state, thought)
        elif kind in ("turn", *DRIVES):
            lines = [] if is_stranded(keen) else self._turns(state, thought)
        else:
            others = state.moves() if len(state.moves()) <= _MOST_ANSWERS else ()
            return [(move,) for move in (policy.answer(keen), *others)]
        return [*(lines or [(policy.answer(keen),)]), *_ventures(keen)]

    def _turns(self, state: RailState, thought: Thought) -> list[Line]:
        """The best turns that differ in earnest."""
        start = Driver(state.copy(), self.style, self.temper)
        start.deliver()
        plan, lines = Planner(start.keen()), []
        for turn in _varied(plan, plan.turns(WIDE, thought.is_late)):
            driver = Driver(start.state.copy(), self.style, self.temper, pauses=True)
            driver.follow(plan, turn)
            if line := (*start.moves, *driver.moves):
                lines.append(line)
            if lines and thought.is_late():
                break
        return lines

    def _placings(self, state: RailState, thought: Thought) -> list[Line]:
        """Take the card back and plan again, to find where it was meant to go."""
        laying = state.game.card_move["lay"](state.task.card)
        lines = self._turns(policy.before_laying(state), thought)
        return [line[1:] for line in lines if line[0] == laying and line[1:]]

    def features(self, state: RailState) -> Sequence[Sequence[float]]:
        return features.features(state, self.style)

    def reason(self, state: RailState, line: Line) -> Message:
        return reasons.reason(state, line, self.style, self.temper)

    def play_on(self, state: RailState, seat: int, thought: Thought) -> None:
        """To the end of the seat's turn, and of the next one."""
        if any(state.unplaced):
            return
        tempers = [self.temper] * state.game.players
        if state.turn == seat:
            finish_turn(state, self.style, tempers)
        finish_turn(state, self.style, tempers)

    def is_settled(self, state: RailState, before: RailState) -> bool:
        return state.turn != before.turn and not any(state.unplaced)


def _varied(plan: Planner, turns: Sequence[Turn]) -> list[Turn]:
    """The best for each score, number of cards spent, and draw."""
    if not turns or turns[0].worth > VICTORY / 2:
        return list(turns[:1])
    kinds: dict[object, Turn] = {}
    for turn in sorted([*turns, *plan.endings(turns[0].tour)], key=lambda turn: -turn.worth):
        if turn.worth >= turns[0].worth - _WITHIN:
            drawn = turn.stoker != geo.NONE and plan.keen.cards[turn.stoker].traction
            kinds.setdefault((turn.tour.scored, len(turn.tour.needs), drawn), turn)
    return list(kinds.values())[:_MOST_TURNS]


def _ventures(keen: Keen) -> Iterator[Line]:
    """What the planner does not know: the most harmful ram, and the cheapest jump in each direction."""
    state = keen.state
    rams: list[tuple[Line, routes.Route]]
    if state.task.kind in DRIVES:
        rams = [((), route) for route in routes.routes(state, keen.seat, state.task.n) if route.rammed]
    elif state.pending:
        return
    else:
        jumps = [move for move in state.moves() if len(move.args) == 2]
        jumps.sort(key=lambda move: -keen.keep(piles.card_of(state, move.args[0])))
        yield from {move.args[1]: (move,) for move in jumps}.values()
        is_anyone_out = not all(geo.is_parked(state.poses[seat]) for seat in state.rivals())
        fuel = sorted(movement.fuel(state), key=keen.keep) if is_anyone_out and not state.toll else []
        farthest = max((keen.cards[card].value for card in fuel), default=0)
        rams = [
            (
                (state.game.card_move["move"](next(c for c in fuel if keen.cards[c].value >= route.length)),),
                route,
            )
            for route in (routes.routes(state, keen.seat, farthest) if fuel else ())
            if route.rammed
        ]
    if rams:
        opening, route = max(rams, key=lambda ram: (keen.harm(ram[1]), ram[1].end != geo.OFF))
        if keen.harm(route) >= _LEAST_HARM:
            yield *opening, route.move
