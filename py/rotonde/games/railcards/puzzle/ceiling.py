"""More than the rest of the turn can bring: as if all track were laid, and any card pulled any train."""

from collections import Counter
from collections.abc import Sequence

from rotonde.games.railcards import geometry as geo
from rotonde.games.railcards.puzzle.traits import ROBBING, Power, Traits
from rotonde.games.railcards.rules import cargo
from rotonde.games.railcards.state import RailState

#: Tasks whose card is spent, and that have yet to bring the train to its next station.
_UNDER_WAY = frozenset({"drive", "drive_on", "catch", "sail", "arrive"})
_UNLIMITED = 10_000


def most_to_gain(state: RailState, traits: Traits) -> int:
    if not state.hand and not state.pending:
        return state.worth(cargo.due(state))
    is_under_way = any(task.kind in _UNDER_WAY for task in state.pending)
    cards, near, powers = _means(state, traits)
    theirs = [card for train in state.trains[1:] for card in train]
    aboard = [*state.train, *(theirs if Power.WAGON_THEFT in powers else ())]
    # Each station on the way takes a card, and so does each wagon that is coupled.
    stops = len(cards) + is_under_way
    loads = _loads(state, cards, near, powers)
    best = _deliveries(state, aboard, near, powers, stops)
    for count in range(1, stops):
        fitting = [value for value, needed in loads if needed <= stops - count]
        if len(fitting) >= count:
            best = max(best, sum(fitting[:count]) + _deliveries(state, aboard, near, powers, stops - count))
    if not traits.scores_losses:
        return best
    exposed = [
        train for pose, train in zip(state.poses, state.trains, strict=True) if not geo.is_parked(pose)
    ]
    on_the_line = [card for train in exposed for card in train if card in theirs]
    return best + state.worth(theirs if Power.WAGON_THEFT in powers else on_the_line)


def _means(state: RailState, traits: Traits) -> tuple[list[int], list[int], set[Power]]:
    """The cards that may be played, the stations in reach, and their powers. Each can widen the others."""
    cards, may_jump = list(state.hand), traits.may_jump(state) or any(t.kind == "sail" for t in state.pending)
    all_cards = [card for hand in state.hands for card in hand]
    points_left = sum(task.n for task in state.pending if task.kind in _UNDER_WAY)
    while True:
        near = _within(state, _UNLIMITED if may_jump else state.worth(cards) + points_left)
        powers = traits.powers_in(state, near)
        wider = all_cards if powers & ROBBING else cards, may_jump or Power.JUMP in powers
        if wider == (cards, may_jump):
            return cards, near, powers
        cards, may_jump = wider


def _within(state: RailState, points: int) -> list[int]:
    """A rail card takes three points or more, and a station one."""
    here = geo.pose_cell(state.poses[0])
    return [station for station, site in enumerate(state.sites) if 2 * geo.distance(here, site) - 1 <= points]


def _loads(
    state: RailState, cards: Sequence[int], near: Sequence[int], powers: set[Power]
) -> list[tuple[int, int]]:
    """The value of each card that could be coupled and delivered, the best first, and the stops it takes."""
    is_quick, here, found = Power.QUICK_COUPLING in powers, state.station, []
    for card in cards:
        face = state.game.cards[card]
        if (is_quick or face.origin in near) and (Power.QUICK_DELIVERY in powers or face.destination in near):
            found.append((face.value, 1 if face.origin == here or (is_quick and state.pending) else 2))
    return sorted(found, reverse=True)


def _deliveries(
    state: RailState, wagons: Sequence[int], near: Sequence[int], powers: set[Power], stops: int
) -> int:
    """All that is due here and at the best stops, and one more wagon at each if that can be."""
    cards, due = state.game.cards, Counter[int]()
    for card in wagons:
        if cards[card].destination in near:
            due[cards[card].destination] += cards[card].value
    total = due.pop(state.station, 0) + sum(sorted(due.values(), reverse=True)[:stops])
    if Power.QUICK_DELIVERY in powers:
        values = sorted((cards[card].value for card in wagons), reverse=True)
        return min(sum(values), total + sum(values[: stops + bool(state.pending)]))
    return total
