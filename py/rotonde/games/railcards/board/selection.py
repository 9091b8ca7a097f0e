"""What the player has half chosen, the kinds of action, and the legal moves by the thing to tap."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

from rotonde.core.messages import Argument
from rotonde.core.moves import Move
from rotonde.games.railcards import geometry as geo
from rotonde.games.railcards.board.theme import Theme
from rotonde.games.railcards.geometry import NONE, OFF
from rotonde.games.railcards.rules import cargo, routes, track
from rotonde.games.railcards.rules.routes import Route
from rotonde.games.railcards.state import RailState
from rotonde.ui.actions import Action, Kind, play
from rotonde.ui.markup import Markup
from rotonde.ui.widgets import seat_mark
from rotonde.ui.words import Words

#: Verbs whose one word is a thing on the table or in hand, which a tap chooses.
_PICKING = frozenset(
    {"aim", "pay", "lose", "give", "steal", "deliver", "couple", "discard", "lift", "redirect"}
)
#: The token that each way of jumping spends.
JUMPS = {"fly": "ticket", "sail": "boat"}


def _read_cell(name: str) -> int:
    if (cell := geo.parse_cell(name)) == NONE:
        raise ValueError(name)
    return cell


#: The actions that select. A card goes by its id, a station to lay by its name, and a spot by `spot_of`.
CARD, USE, SPOT, SITE = (Kind(name, str) for name in ("card", "use", "spot", "site"))
CELL = Kind("cell", _read_cell, geo.cell_name)
#: To preview the next stop (`on`) or the one before (`back`).
STEP = Kind("step", str)
#: To turn the ghost, and to preview another route to the same spot.
SPIN, VARIANT = Action("spin"), Action("variant")
#: The actions that explain a thing. A kit goes by its seat.
STATION, WAGON, TOKEN, EFFECT = (Kind(name, str) for name in ("station", "wagon", "token", "effect"))
KIT, SEAT = Kind("kit", int), Kind("seat", int)
STOCK = Action("stock")


class Selection(NamedTuple):
    """Half-made input."""

    card: int = NONE
    #: `lay`, `move` or `draw`, if only that use of the card is shown.
    use: str = ""
    #: The ghost, a preview of the card to lay: its cell, and the index of its orientation.
    cell: int = NONE
    lie: int = 0
    #: The route being previewed: where it was aimed, and which of those that lead there.
    spot: str = ""
    variant: int = 0
    #: The station about to be laid.
    station: str = ""
    #: What a hint would aim an effect at.
    aim: str = ""
    #: How often a heap of tokens has been tapped: each tap explains the next of them.
    heap_taps: int = 0


class Placement(NamedTuple):
    track: int
    moves: tuple[Move, ...]


def spot_of(route: Route) -> str:
    """The name of where a route ends: a station's cell, a tie, or the void past a tie."""
    if route.end == OFF:
        return f"{geo.tie_name(route.frames[-2][route.mover] >> 1)}:off"
    return geo.pose_name(route.end).partition(">")[0]


class Offer:
    def __init__(
        self,
        state: RailState,
        moves: Sequence[Move],
        selection: Selection,
        theme: Theme,
        words: Words,
        is_puzzle: bool = False,
        viewer: int | None = None,
        mark: Callable[[int], Markup] = seat_mark,
    ) -> None:
        self.state = state
        self.game = state.game
        self.moves = moves
        self.selection = selection
        self.theme = theme
        self.words = words
        self.is_puzzle = is_puzzle
        self.viewer = viewer
        self.mark = mark
        self.task = state.task
        #: What is asked of the viewer; empty if nothing is.
        self.kind = self.task.kind if moves else ""
        is_selected = self.kind == "turn" and selection.card in state.hand
        #: The card being played: selected in hand, or in transit.
        self.card = selection.card if is_selected else self.task.card

    def text(self, name: str, /, **args: Argument) -> str:
        return self.words.capital(self.game.say(name, **args))

    def card_move(self, verb: str) -> Move:
        return Move(verb, (self.game.cards[self.card].id,))

    def allows(self, verb: str) -> bool:
        """Whether a card is selected, and has this use."""
        return self.kind == "turn" and self.card != NONE and self.card_move(verb) in self.moves

    @property
    def may_travel(self) -> bool:
        """Whether the selected card has places in reach to show."""
        return bool(self.jumps) or (self.allows("move") and not self.state.toll)

    @property
    def aim(self) -> str:
        """What an effect has been aimed at, or what a hint would aim it at."""
        return self.selection.aim or (self.task.aim if self.task.effect else "")

    @property
    def bin(self) -> str:
        """The id of where a card is dragged to be discarded. A puzzle shows no piles."""
        return "choices" if self.is_puzzle else "discards"

    def shows(self, verb: str) -> bool:
        """Whether this use of the selected card is possible, and is not hidden by another."""
        return self.selection.use in ("", verb) and self.allows(verb)

    @cached_property
    def has_effects(self) -> bool:
        return any(self.theme.effect_at(self.state, station) for station in range(len(self.game.stations)))

    @property
    def wagon_traction(self) -> Callable[[int], Markup] | None:
        """Only effects look at the traction of a coupled wagon."""
        return self.theme.traction if self.has_effects else None

    @cached_property
    def picks(self) -> dict[str, Move]:
        """By the word that names the thing. In a turn, a card in hand is selected rather than played."""
        verbs = {"deliver"} if self.kind == "turn" else _PICKING
        return {move.args[0]: move for move in self.moves if move.verb in verbs}

    @cached_property
    def placements(self) -> dict[int, list[Placement]]:
        """By cell, the ways in which a card may lie there."""
        state, found = self.state, dict[int, list[Placement]]()
        if self.shows("lay") and not self.selection.spot:
            lay = self.card_move("lay")
            for cell, lie in track.placements(state, self.card):
                found.setdefault(cell, []).append(Placement(lie, (lay, track.place_move(cell, lie))))
        for move in self.moves:
            if move.verb == "place":
                found.setdefault(geo.parse_cell(move.args[0]), []).append(
                    Placement(geo.TRACKS[move.args[1]], (move,))
                )
            elif move.verb == "rotate":
                lie = geo.turned(track.track_at(state, self.task.cell), int(move.args[0]) // 90)
                found.setdefault(self.task.cell, []).append(Placement(lie, (move,)))
        return found

    @cached_property
    def ghost_cell(self) -> int:
        if len(self.placements) == 1:
            return next(iter(self.placements))
        return self.selection.cell if self.selection.cell in self.placements else NONE

    @property
    def ghost(self) -> Placement:
        ways = self.placements[self.ghost_cell]
        return ways[self.selection.lie % len(ways)]

    def best_lie(self, cell: int) -> int:
        """The orientation that joins the most track, preferably towards the viewer's locomotive."""
        state, here = self.state, geo.pose_cell(self.state.poses[self.state.turn])

        def merit(lie: int) -> float:
            joins = [
                (routes.across(state, cell, side) != OFF) * (1.5 if cell + step == here else 1)
                for side, step in enumerate(geo.STEPS)
            ]
            ends = [[joins[geo.SIDES.index(side)] for side in name] for name in geo.segments(lie)]
            return sum(a * b + 0.1 * (a + b) for a, b in ends)

        merits = [merit(way.track) for way in self.placements[cell]]
        return merits.index(max(merits))

    @cached_property
    def spots(self) -> dict[str, list[Route]]:
        """By spot, the routes that differ in their outcome, the one with the fewest incidents first."""
        state, task = self.state, self.task
        if self.kind == "shunt":
            whole = routes.routes(state, task.target, task.n, halts=False)
            return _by_spot([(spot_of(route), route) for route in whole if route.move in self.moves])
        if self.kind in ("drive", "drive_on"):
            points = task.n
        elif self.shows("move") and not state.toll and self.ghost_cell == NONE:
            points = self.game.cards[self.card].value
        else:
            return {}
        found = routes.routes(state, state.turn, points)
        aimed = [(spot_of(route), route) for route in found]
        halted = [route for route in found if route.suffering("inspect")]
        # A station beyond a crossing or a Check can be aimed at: the train sets off, and halts there first.
        for route in routes.routes(state, state.turn, points, halts=False) if halted else ():
            if geo.is_parked(route.end):
                aimed += [
                    (spot_of(route), first)
                    for first in halted
                    if route.frames[: first.length + 1] == first.frames
                ]
        return _by_spot(aimed)

    @cached_property
    def stops(self) -> list[str]:
        """The spots on the line, branch after branch. Being small, they are never lit among the cells."""
        if self.kind == "turn" and self.selection.use != "move":
            return []
        return sorted(
            (spot for spot in self.spots if ":" in spot), key=lambda spot: self.spots[spot][0].frames
        )

    @property
    def route(self) -> Route | None:
        variants = self.spots.get(self.selection.spot)
        return variants[self.selection.variant % len(variants)] if variants else None

    def route_moves(self, route: Route) -> tuple[Move, ...]:
        return (self.card_move("move"), route.move) if self.kind == "turn" else (route.move,)

    def spot_action(self, spot: str) -> Action:
        """A plain run is played at once. Anything costly, or with a choice to it, is previewed."""
        route, *others = self.spots[spot]
        is_plain = not (
            others or route.pushed or route.incidents or (self.kind == "turn" and cargo.due(self.state))
        )
        return play(*self.route_moves(route)) if is_plain else SPOT(spot)

    @cached_property
    def jumps(self) -> dict[int, Move]:
        """The flights or boats of the selected card, by the pose they land in."""
        if self.kind != "turn" or self.card == NONE or self.ghost_cell != NONE or self.selection.spot:
            return {}
        own = [
            move
            for move in self.moves
            if move.verb in JUMPS and move.args[0] == self.game.cards[self.card].id
        ]
        return {routes.landing(self.state, geo.SIDES.index(move.args[1]))[1]: move for move in own}

    def may_found(self, station: str) -> bool:
        return any(move.verb == "found" and move.args[0] == station for move in self.moves)

    @cached_property
    def founding(self) -> dict[int, Move]:
        """By cell, where the chosen station may be laid."""
        moves = [move for move in self.moves if move.verb == "found"]
        chosen = [move for move in moves if move.args[0] == self.selection.station]
        chosen = chosen or [move for move in moves if move.args[0] == moves[0].args[0]]
        return {geo.parse_cell(move.args[1]): move for move in chosen}


def _by_spot(aimed: list[tuple[str, Route]]) -> dict[str, list[Route]]:
    found: dict[str, dict[object, Route]] = {}
    for spot, route in sorted(
        aimed, key=lambda each: (len(each[1].incidents), len(each[1].pushed), each[1].length)
    ):
        variants = found.setdefault(spot, {})
        plainest = next(iter(variants.values()), None)
        # A route that halts short of its spot is dropped if another gets there.
        if plainest is None or spot_of(route) == spot or spot_of(plainest) != spot:
            variants.setdefault((route.frames[-1], route.incidents), route)
    return {spot: list(variants.values()) for spot, variants in found.items()}
