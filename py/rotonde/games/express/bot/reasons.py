"""Why a hint's first move is worth playing, in one sentence, from what the seat knows."""

from collections.abc import Callable

from rotonde.core.game import Line
from rotonde.core.messages import Argument, Message, say, seat_name
from rotonde.games.express import notation
from rotonde.games.express.bot.holding import out_of_sight
from rotonde.games.express.cards import (
    CABOOSE,
    CARD,
    CARDS,
    CARS,
    DERAILMENT,
    DIESEL,
    DISASTERS,
    MAINTENANCE,
    NAMES,
    PASSENGER,
    SWAP,
    WILD,
    WRECK,
    family,
)
from rotonde.games.express.pieces import Attack, Phase, Train
from rotonde.games.express.rules import coupling, disasters, flow, hand_limit, laying, match, scoring, way_out
from rotonde.games.express.state import ExpressState


def reason(state: ExpressState, line: Line) -> Message:
    if line[-1] == notation.OUT and state.phase in (Phase.LIFT, Phase.LAY):
        return _going_out(state, line)
    return _REASONS.get(line[0].verb, _nothing_else)(state, line)


def _because(key: str, /, **args: Argument) -> Message:
    return say(f"express.reason.{key}", **args)


def _nothing_else(state: ExpressState, line: Line) -> Message:
    return _because("deal")


def _points(state: ExpressState, train: Train, cars: tuple[int, ...] | None = None) -> int:
    """Of a train, or of other cars behind its locomotive."""
    cars = train.cars if cars is None else cars
    has_car = any(car in CARS for car in cars)
    return scoring.worth(cars, train.has_diesel, state.game.tariff).points if has_car else 0


def _laid(state: ExpressState, line: Line) -> ExpressState:
    """After the lifts and lays with which a line begins."""
    for move in line:
        if move.verb in flow.LAYS or move.verb == "lift":
            state = flow.after(state, move)
        else:
            break
    return state


def _known_cards(state: ExpressState) -> list[int]:
    """The active player's hand, and the side's face-down locomotives that the player has seen."""
    heads = (train.locomotive for train in state.trains_of(state.side))
    return state.hand + [head.card for head in heads if head and head.is_known_to(state.active)]


def _takers(state: ExpressState, side: int, card: int) -> list[Train]:
    return [train for train in state.trains_of(side) if card in coupling.followers(train.cars)]


def _best_taker(state: ExpressState, card: int) -> Train | None:
    def gain(train: Train) -> int:
        return _points(state, train, (*train.cars, card)) - _points(state, train)

    return max(_takers(state, state.side, card), key=gain, default=None)


def _going_out(state: ExpressState, line: Line) -> Message:
    points = scoring.account(_laid(state, line), state.side).on_table
    return _because(
        "out" if len(line) == 1 else "way_out", n=points, bonus=state.game.components.going_out_bonus
    )


def _draw(state: ExpressState, line: Line) -> Message:
    if not state.discards:
        return _because("no_discard")
    card = state.discards[-1]
    is_misfit = card in CARS and not _takers(state, state.side, card)
    return _because("misfit" if is_misfit else "draw", card=NAMES[card])


def _take(state: ExpressState, line: Line) -> Message:
    card, taken = state.discards[-1], flow.after(state, notation.TAKE)
    heads = [train.locomotive for train in state.trains_of(state.side) if train.locomotive]
    knows_all = all(head.is_known_to(state.active) for head in heads)
    if taken.phase is Phase.LIFT and way_out.find(taken, lifting=knows_all):
        return _because("take_out", card=NAMES[card])
    train = _best_taker(state, card)
    if train and (after := _points(state, train, (*train.cars, card))) > _points(state, train):
        return _because(
            "take_points", card=NAMES[card], train=train.number, n=_points(state, train), after=after
        )
    alike = sum(family(other) == family(card) for other in _known_cards(state))
    if card in CARS and alike:
        return _because("take_alike", card=NAMES[card], n=alike + 1)
    if card in MAINTENANCE:
        return _because("take_maintenance", card=NAMES[card], n=state.game.tariff.values[card])
    if card in PASSENGER or card in (WILD, DIESEL):
        return _because("take_express", card=NAMES[card])
    if train:
        return _because("take_fits", card=NAMES[card], train=train.number)
    return _because("take", card=NAMES[card])


def _lift(state: ExpressState, line: Line) -> Message:
    train, values = state.trains[int(line[0].args[0])], state.game.tariff.values
    assert train.locomotive
    card = train.locomotive.card
    if notation.diesel(train.number) in line:
        return _because("lift_diesel", train=train.number)
    if any(move.verb in ("train", "couple", "maintain") and CARDS[card] in move.args for move in line):
        return _because("lift_to_lay", card=NAMES[card])
    heads = [
        CARD[move.args[1]] for move in line if move.verb == "engine" and move.args[0] == str(train.number)
    ]
    if heads and values[heads[0]] > values[card]:
        return _because("lift_to_bury", card=NAMES[heads[0]], n=values[heads[0]])
    return _because("lift", card=NAMES[card])


def _new_train(state: ExpressState, line: Line) -> Message:
    train = _laid(state, line).trains[laying.next_number(state)]
    if points := _points(state, train):
        return _because("train_scores", cars=len(train.cars), n=points)
    card, least = CARD[line[0].args[-1]], state.game.tariff.scoring_length
    if sum(family(other) == family(card) for other in state.hand) >= least:
        return _because("train_ripe", n=least)
    counts, known = out_of_sight(state), _known_cards(state)
    unseen = sum(counts[car] - known.count(car) for car in CARS if family(car) == family(card))
    if hand_limit.excess(state) > 0:
        return _because("train_limit", limit=state.game.components.hand_limit, n=unseen)
    return _because("train_short", lacking=max(0, least - len(train.cars)), n=unseen)


def _couple(state: ExpressState, line: Line) -> Message:
    train, card = state.trains[int(line[0].args[0])], CARD[line[0].args[1]]
    before, after = _points(state, train), _points(state, train, (*train.cars, card))
    if after > before:
        return _because("couple_points", train=train.number, n=before, after=after)
    if card == CABOOSE:
        return _because("caboose", train=train.number)
    return _because("couple", train=train.number, n=len(train.cars) + 1)


def _engine(state: ExpressState, line: Line) -> Message:
    card = CARD[line[0].args[1]]
    value = state.game.tariff.values[card]
    return _because("bury" if value else "engine", card=NAMES[card], n=value, train=int(line[0].args[0]))


def _diesel(state: ExpressState, line: Line) -> Message:
    train = state.trains[int(line[0].args[0])]
    before, after = _points(state, train), scoring.worth(train.cars, True, state.game.tariff).points
    return _because(
        "diesel_points" if after > before else "diesel", train=train.number, n=before, after=after
    )


def _maintain(state: ExpressState, line: Line) -> Message:
    return _because("maintain", n=state.game.tariff.values[CARD[line[0].args[0]]])


def _discard(state: ExpressState, line: Line) -> Message:
    card, seat = CARD[line[0].args[0]], (state.active + state.direction) % state.game.players
    if card not in CARS or _takers(state, state.side, card):
        return _because("discard", card=NAMES[card])
    if _takers(state, seat % state.game.sides, card):
        return _because("discard_misfit", card=NAMES[card])
    return _because("discard_safe", card=NAMES[card], seat=seat_name(seat))


def _turntable(state: ExpressState, line: Line) -> Message:
    return _because("turntable")


def _disaster(state: ExpressState, line: Line) -> Message:
    attack = Attack(CARD[line[0].verb], int(line[0].args[0]))
    side, car = disasters.victim(state, attack), disasters.remedy(state, attack)
    name = match.side_name(state.game, side)
    if car in state.crews[side]:
        return _because("uses_up", side=name, card=NAMES[car], n=state.game.tariff.values[car])
    if attack.disaster == DERAILMENT:
        return _because("derailment", seat=seat_name(attack.target))
    if attack.disaster == SWAP:
        has_diesel = any(train.has_diesel for train in state.trains_of(side))
        return _because("swap_diesel" if has_diesel else "swap", side=name)
    train = state.trains[attack.target]
    left = () if attack.disaster == WRECK else train.cars[:-1]
    if (lost := _points(state, train) - _points(state, train, left)) > 0:
        return _because("harm", side=name, n=lost)
    return _because("setback", train=train.number, n=len(train.cars) - len(left))


def _repair(state: ExpressState, line: Line) -> Message:
    car = disasters.remedy(state, disasters.under_way(state))
    return _because("repair", card=NAMES[car], n=state.game.tariff.values[car])


def _accept(state: ExpressState, line: Line) -> Message:
    car = disasters.remedy(state, disasters.under_way(state))
    return _because("spare_repair" if notation.REPAIR in state.moves() else "accept", card=NAMES[car])


def _keep(state: ExpressState, line: Line) -> Message:
    card = disasters.under_way(state).loot
    return _because("keep" if _takers(state, state.side, card) else "keep_misfit", card=NAMES[card])


def _exchange(state: ExpressState, line: Line) -> Message:
    own, theirs = (state.trains[int(number)] for number in line[0].args)
    return _because(
        "exchange_diesel" if theirs.has_diesel else "exchange", train=own.number, other=theirs.number
    )


def _done(state: ExpressState, line: Line) -> Message:
    return _because("done")


def _ask(state: ExpressState, line: Line) -> Message:
    partner = state.seats_to_come(state.side)[0]
    return _because("ask", seat=seat_name(partner), n=len(state.hands[partner]))


def _answer(state: ExpressState, line: Line) -> Message:
    assert state.seat is not None
    return _because(line[0].verb, n=scoring.face_value(state.hands[state.seat], state.game.tariff))


_REASONS: dict[str, Callable[[ExpressState, Line], Message]] = {
    "draw": _draw,
    "take": _take,
    "lift": _lift,
    "ask": _ask,
    "yes": _answer,
    "no": _answer,
    "train": _new_train,
    "couple": _couple,
    "engine": _engine,
    "diesel": _diesel,
    "maintain": _maintain,
    "discard": _discard,
    "turntable": _turntable,
    **{CARDS[disaster]: _disaster for disaster in DISASTERS},
    "repair": _repair,
    "accept": _accept,
    "keep": _keep,
    "exchange": _exchange,
    "done": _done,
}
