"""A whole turn, planned leg by leg with a beam search. Its first step is played, then it is planned anew."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from rotonde.core.moves import Move
from rotonde.games.railcards import geometry as geo
from rotonde.games.railcards.bot.chart import Leg, fitting
from rotonde.games.railcards.bot.outlook import Outlook
from rotonde.games.railcards.components import START
from rotonde.games.railcards.rules import track
from rotonde.games.railcards.rules.routes import Route

#: The plans kept at each step, and the legs in a plan, for an easy and for a shrewd bot.
_WIDTH = (2, 5)
_DEPTH = (1, 4)
_EASY_TRAIN = 1
#: Ending a turn between stations invites a ram.
_EXPOSED = 0.6


class Plan(NamedTuple):
    pose: int
    hand: tuple[int, ...]
    train: tuple[int, ...]
    #: What it begins with; nothing for the plan that ends the turn at once.
    opening: tuple[Move, ...] = ()
    scored: int = 0
    #: Gains and risks that are not points.
    extra: float = 0.0
    discarded: int = 0
    #: The cards laid so far, by cell and track.
    laid: tuple[tuple[int, int], ...] = ()
    #: Movement already paid for.
    points: int = 0


def standing_still(outlook: Outlook) -> Plan:
    return Plan(outlook.pose, outlook.state.hand, outlook.state.train)


def worth(outlook: Outlook, plan: Plan) -> float:
    """What the turn is worth if it ends here."""
    stock, lead = outlook.state.stock + plan.discarded, outlook.lead + plan.scored
    return (
        plan.scored
        + plan.extra
        + outlook.train_worth(plan.train, plan.pose, outlook.tender)
        + outlook.closing(plan.hand, plan.pose, stock, lead)[0]
        - (0 if geo.is_parked(plan.pose) else _EXPOSED)
    )


def best(outlook: Outlook, plans: Iterable[Plan]) -> Plan:
    """The best turn that begins as one of these does."""
    beam = _ranked(outlook, plans)
    top = beam[0]
    # Every way to begin is given one leg, since a start that looks poor may be half-way to a good one.
    for depth in range(_DEPTH[outlook.is_shrewd]):
        kept = beam[: _WIDTH[outlook.is_shrewd] * (1 if depth else 3)]
        beam = _ranked(outlook, (longer for _, plan in kept for longer in _continuations(outlook, plan)))
        if beam and beam[0][0] > top[0] + 0.01:
            top = beam[0]
    return top[1]


def _ranked(outlook: Outlook, plans: Iterable[Plan]) -> list[tuple[float, Plan]]:
    """From the best down, and only the best of those that bring the same train to the same place."""
    found: dict[object, tuple[float, Plan]] = {}
    for plan in plans:
        key, value = (plan.pose, plan.train, plan.scored), worth(outlook, plan)
        if key not in found or value > found[key][0]:
            found[key] = value, plan
    return sorted(found.values(), key=lambda entry: -entry[0])


def _less(hand: tuple[int, ...], cards: Sequence[int]) -> tuple[int, ...]:
    return tuple(card for card in hand if card not in cards)


def _card_move(outlook: Outlook, verb: str, card: int) -> Move:
    return Move(verb, (outlook.cards[card].id,))


def couplings(outlook: Outlook, plan: Plan) -> Iterator[Plan]:
    """The plan as it is, and with the wagons that wait here coupled one by one, the dearest first."""
    yield plan
    if geo.is_parked(plan.pose):
        cards, station = outlook.cards, outlook.state.station_at[geo.pose_cell(plan.pose)]
        waiting = sorted(
            (card for card in plan.hand if cards[card].origin == station), key=lambda c: -cards[c].value
        )
        longest = outlook.state.game.rules.longest_train if outlook.is_shrewd else _EASY_TRAIN
        for card in waiting[: max(0, longest - len(plan.train))]:
            opening = plan.opening or (_card_move(outlook, "couple", card),)
            plan = plan._replace(hand=_less(plan.hand, (card,)), train=(*plan.train, card), opening=opening)
            yield plan


def arrivals(outlook: Outlook, plan: Plan) -> Iterator[Plan]:
    """What may be done where a move has ended."""
    if geo.is_parked(plan.pose):
        state, cards, style = outlook.state, outlook.cards, outlook.style
        station = state.station_at[geo.pose_cell(plan.pose)]
        due = [card for card in plan.train if cards[card].destination == station]
        plan = plan._replace(
            train=_less(plan.train, due),
            scored=plan.scored + state.worth(due),
            extra=plan.extra + style.allure.get(style.effect_at(state, station), 0.0),
            points=0,
        )
    return couplings(outlook, plan)


def after_route(outlook: Outlook, plan: Plan, route: Route, points: int) -> Iterator[Plan]:
    plan = plan._replace(pose=route.end, extra=plan.extra + outlook.is_shrewd * outlook.harm(route))
    if route.end == geo.OFF:
        start, lost = geo.parked(outlook.state.sites[START]), len(plan.hand) + len(plan.train)
        return iter([plan._replace(pose=start, hand=(), train=(), discarded=plan.discarded + lost)])
    # The way to a station was judged with its inspections, so they do not count against it twice.
    return arrivals(outlook, plan._replace(points=points - route.length if route.suffering("inspect") else 0))


def toll_cards(outlook: Outlook, hand: Sequence[int], owed: int) -> Sequence[int] | None:
    return _covering(outlook, sorted(hand, key=outlook.prospects(outlook.pose).__getitem__), owed)


def _covering(outlook: Outlook, cheapest_first: Sequence[int], total: int) -> Sequence[int] | None:
    """The fewest cards, three at most, whose values reach a total."""
    cards = outlook.cards
    for count in (1, 2, 3) if total > 0 else (0,):
        for chosen in combinations(cheapest_first, count):
            if sum([cards[card].value for card in chosen]) >= total:
                return chosen
    return None


def _continuations(outlook: Outlook, plan: Plan) -> Iterator[Plan]:
    if plan.hand or plan.points:
        toll = outlook.state.game.rules.toll(outlook.state, plan.pose)
        for leg in outlook.chart.legs(plan.pose):
            if len(leg.works) < len(plan.hand) + bool(plan.points) and (
                done := _travel(outlook, plan, leg, toll)
            ):
                yield from arrivals(outlook, done)


def _travel(outlook: Outlook, plan: Plan, leg: Leg, toll: int) -> Plan | None:
    """Lay what a leg lacks and drive it, with the cards least missed; None if the hand cannot."""
    cards, goal = outlook.cards, geo.parked(outlook.state.sites[leg.to])
    hand = sorted(plan.hand, key=outlook.prospects(goal).__getitem__)
    load, laid, opening = len(plan.train) + outlook.tender, plan.laid, plan.opening
    for cell, needed in leg.works:
        lying = next((lie for place, lie in reversed(laid) if place == cell), 0)
        if lying & needed == needed:
            continue
        # Cards that could not pull the train are laid first.
        builders = sorted(
            hand, key=lambda card: cards[card].traction >= load and cards[card].value >= leg.length
        )
        card = next(
            (card for card in builders if _can_build(outlook, card, cell, needed | lying, lying)), geo.NONE
        )
        if card == geo.NONE:
            return None
        hand.remove(card)
        lie = best_lie(outlook, cell, cards[card].track, needed | lying)
        laid = (*laid, (cell, lie))
        opening = opening or (_card_move(outlook, "lay", card), track.place_move(cell, lie))
    points = 0 if leg.works else plan.points
    fuel = _covering(outlook, [card for card in hand if cards[card].traction >= load], leg.length - points)
    paid = None if fuel is None else _covering(outlook, _less(tuple(hand), fuel), toll)
    if fuel is None or paid is None:
        return None
    risk = leg.inspections and leg.inspections * outlook.inspection_risk(plan.train, outlook.tender)
    return Plan(
        goal,
        _less(plan.hand, [card for card in plan.hand if card not in hand or card in fuel or card in paid]),
        plan.train,
        opening or (_card_move(outlook, "move", fuel[0]),),
        plan.scored,
        plan.extra - risk,
        plan.discarded + len(fuel) + len(paid),
        laid,
    )


def _can_build(outlook: Outlook, card: int, cell: int, needed: int, just_laid: int) -> bool:
    state, face = outlook.state, outlook.cards[card]
    if not fitting(face.track, needed):
        return False
    if cell in state.table:
        return not face.is_crossing and track.cover_fault(state, cell) is None
    return not (just_laid and face.is_crossing)


def links(outlook: Outlook, cell: int, lie: int) -> int:
    """How many segments of a card would join two things, and not run into the void."""
    is_taken = [not track.is_empty(outlook.state, cell + step) for step in geo.STEPS]
    return sum(all(is_taken[geo.SIDES.index(side)] for side in name) for name in geo.segments(lie))


def best_lie(outlook: Outlook, cell: int, shape: int, needed: int) -> int:
    lies = [lie for lie in geo.orientations(shape) if lie & needed == needed]
    return max(lies, key=lambda lie: links(outlook, cell, lie)) if len(lies) > 1 else lies[0]
