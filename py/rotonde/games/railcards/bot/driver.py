"""Carries a planned turn out, move by move."""

from collections.abc import Sequence
from contextlib import suppress

from rotonde.core.moves import Move
from rotonde.games.railcards import geometry as geo
from rotonde.games.railcards.bot import planner, policy
from rotonde.games.railcards.bot.outlook import Style
from rotonde.games.railcards.bot.temper import Keen, Temper
from rotonde.games.railcards.bot.tours import NARROW, Planner, Stage, Turn
from rotonde.games.railcards.rules import cargo, flow, track
from rotonde.games.railcards.rules.routes import Route
from rotonde.games.railcards.state import RailState

DRIVES = ("drive", "drive_on")


class _Upset(Exception):
    """The plan cannot go on: a card has turned out badly, or someone else is to decide."""


class Driver:
    """It plays on its state, for the seat that decides, and notes the moves."""

    def __init__(self, state: RailState, style: Style, temper: Temper, pauses: bool = False) -> None:
        self.state, self._style, self._temper = state, style, temper
        self._seat = state.seat
        #: Whether it stops short of a pillage, which deserves a search of its own.
        self._pauses = pauses
        self._is_stale = False
        self.moves: list[Move] = []

    def keen(self) -> Keen:
        return Keen(self.state, self._style, self._temper)

    def deliver(self) -> None:
        if self.state.seat == self._seat and not self.state.pending:
            for card in cargo.due(self.state):
                self._play(self.state.game.card_move["deliver"](card))

    def answer(self) -> None:
        self._play(self._usual())

    def _usual(self) -> Move:
        """The answer of a rule of thumb."""
        moves = self.state.moves()
        return moves[0] if len(moves) == 1 else policy.answer(self.keen())

    def follow(self, plan: Planner, chosen: Turn) -> None:
        """As far as it goes."""
        naming, cards = self.state.game.card_move, plan.cards_for(chosen.tour)
        with suppress(_Upset):
            for step in chosen.tour.steps:
                if isinstance(step, int):
                    self._play(naming["couple"](step))
                else:
                    self._travel(plan.keen, step, cards[: len(step.needs)])
                    del cards[: len(step.needs)]
            self._play(flow.END if chosen.stoker == geo.NONE else naming["draw"](chosen.stoker))

    def _play(self, move: Move) -> None:
        if self.state.seat != self._seat or move not in self.state.moves():
            raise _Upset
        self.state.play(move)
        self.moves.append(move)

    def _travel(self, keen: Keen, stage: Stage, cards: list[int]) -> None:
        state, naming = self.state, self.state.game.card_move
        if len(cards) < len(stage.needs):
            raise _Upset
        for cell, needed in stage.works:
            card = cards.pop(0)
            self._play(naming["lay"](card))
            self._play(track.place_move(cell, planner.best_lie(keen, cell, keen.cards[card].track, needed)))
        fuel, toll = cards[: stage.fuel], cards[stage.fuel :]
        path = [geo.pose_cell(state.poses[state.turn]), *stage.leg.cells, state.sites[stage.leg.to]]
        while state.pending or state.station != stage.leg.to:
            kind = state.task.kind
            if state.seat != self._seat or state.turn != self._seat or (kind == "turn" and not fuel):
                raise _Upset
            if kind == "turn":
                self._play(naming["move"](fuel.pop(0)))
            elif kind == "toll" and toll:
                self._play(naming["pay"](toll.pop(0)))
            elif kind in DRIVES and (route := _along(list(state.offered_routes.values()), path)):
                self._play(route.move)
            else:
                self._meet()
        self.deliver()

    def _meet(self) -> None:
        """Answer a question on the way. An effect that changes the hand calls for a new plan."""
        hand, kind, move = self.state.hand, self.state.task.kind, self._usual()
        if self._pauses and move == Move("use", (self._style.pillage,)):
            raise _Upset
        self._play(move)
        self._is_stale |= self.state.hand != hand and kind != "toll"
        if self._is_stale and not self.state.pending:
            self.deliver()
            raise _Upset


def _along(offered: Sequence[Route], path: Sequence[int]) -> Route | None:
    """The route that goes furthest along these cells, and can go on along them."""
    best, furthest = None, (-1, 0)
    for route in offered:
        end = route.end
        if end == geo.OFF or (cell := geo.pose_cell(end)) not in path:
            continue
        place = path.index(cell)
        if geo.is_parked(end):
            reach = (place if place == len(path) - 1 else -1), -len(route.incidents)
        elif geo.is_entering(end) or cell + geo.STEPS[geo.heading(end)] in path[place + 1 : place + 2]:
            reach = place, route.length
        else:
            continue
        if reach > furthest:
            best, furthest = route, reach
    return best


def finish_turn(state: RailState, style: Style, tempers: Sequence[Temper]) -> None:
    """Play the rest of the turn quickly, each seat by its own temper."""
    active = state.turn
    while state.seat is not None and state.turn == active:
        driver = Driver(state, style, tempers[state.seat])
        driver.deliver()
        if state.task.kind in ("turn", *DRIVES) and len(state.moves()) > 1:
            plan = Planner(Keen(state.copy(), style, tempers[active]))
            if not is_stranded(plan.keen) and (turns := plan.turns(NARROW)):
                driver.follow(plan, turns[0])
        if not driver.moves:
            driver.answer()


def is_stranded(keen: Keen) -> bool:
    """Whether no leg could get the train going again."""
    state = keen.state
    return state.load(keen.seat) > state.game.components.most_traction or not keen.chart.legs(keen.pose)
