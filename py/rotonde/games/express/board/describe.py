"""Moves, trains, cards and the position, in words."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby

from rotonde.core.messages import Message, listing, named, say, seat_name
from rotonde.core.moves import Move
from rotonde.games.express import cards
from rotonde.games.express.board.selection import card_of, is_disaster
from rotonde.games.express.cards import CARDS, FREIGHT, LABELS, MAINTENANCE, NAMES, NONE, PASSENGER, UNSEEN
from rotonde.games.express.components import Tariff
from rotonde.games.express.pieces import Attack, Phase, Train
from rotonde.games.express.rules import bonuses, disasters, match, scoring
from rotonde.games.express.rules.refusals import why
from rotonde.games.express.state import ExpressState


def move(state: ExpressState, move: Move) -> Message:
    card = card_of(state, move)
    if is_disaster(move):
        return say("express.move.disaster", card=NAMES[card], target=target(state, disasters.attack_of(move)))
    verb = "wild_train" if move.verb == "train" and len(move.args) > 1 else move.verb
    numbers = [int(word) for word in move.args if word.isdigit()]
    first, last = (numbers[0], numbers[-1]) if numbers else (0, 0)
    return say(f"express.move.{verb}", card=NAMES[card] if card != NONE else "", train=first, other=last)


def target(state: ExpressState, attack: Attack) -> Message:
    if attack.disaster == cards.DERAILMENT:
        return seat_name(attack.target)
    if attack.disaster == cards.SWAP:
        return match.side_name(state.game, attack.target)
    return say("express.text.train", train=attack.target)


def effect(state: ExpressState, attack: Attack) -> Message:
    """What a disaster will do, as far as the table shows."""
    remedy = disasters.remedy(state, attack)
    if remedy in state.crews[disasters.victim(state, attack)]:
        return say("express.effect.stopped", card=NAMES[remedy], n=state.game.tariff.values[remedy])
    key = f"express.effect.{CARDS[attack.disaster]}"
    if attack.disaster in (cards.DERAILMENT, cards.SWAP):
        return say(key, target=target(state, attack))
    train, tariff = state.trains[attack.target], state.game.tariff
    left = train._replace(cars=train.cars[:-1])
    after = scoring.train_worth(left, tariff).points if len(left.cars) >= tariff.scoring_length else 0
    before = scoring.train_worth(train, tariff).points
    if before == after == 0:
        key, before, after = f"{key}_cars", len(train.cars), len(left.cars)
    return say(key, train=train.number, card=NAMES[train.cars[-1]], n=before, after=after)


def _conditions(names: Iterable[str], tariff: Tariff) -> list[Message]:
    """What these bonuses ask of a train."""
    keys = ("coaches" if name == "morning" and tariff.morning_coaches else name for name in names)
    return [say(f"express.bonus.for.{key}", n=tariff.morning_length) for key in keys]


def reckoning(train: Train, tariff: Tariff, is_spelt_out: bool = False) -> Message:
    """How a train comes to its points. Its bonuses are named or, spelt out, told by what earns them."""
    worth = scoring.train_worth(train, tariff)
    if len(train.cars) < tariff.scoring_length:
        return say("express.text.too_short", n=tariff.scoring_length)
    total, factor = " + ".join(map(str, worth.values)), 2 ** len(worth.bonuses)
    if not worth.bonuses:
        return named(total, total)
    if is_spelt_out:
        earned = cards.with_and(_conditions(worth.bonuses, tariff))
        return say("express.text.doubled_for", sum=total, factor=factor, bonuses=earned)
    names = listing([say(f"express.bonus.{name}") for name in worth.bonuses])
    return say("express.text.doubled", sum=total, factor=factor, bonuses=names)


def _in_order(cars: tuple[int, ...]) -> Message:
    return cards.with_and([cards.counted(card, len(list(run))) for card, run in groupby(cars)])


def locomotive(train: Train) -> Message:
    if train.locomotive is None:
        return say("express.text.no_locomotive")
    if train.has_diesel or train.locomotive.card == UNSEEN:
        return say("express.text.diesel" if train.has_diesel else "express.text.hidden")
    return say("express.text.buried", card=NAMES[train.locomotive.card])


@lru_cache(maxsize=256)
def train_text(train: Train, tariff: Tariff) -> Message:
    worth, is_short = scoring.train_worth(train, tariff), len(train.cars) < tariff.scoring_length
    text = say(
        "express.text.short_train" if is_short else "express.text.whole_train",
        train=train.number,
        cars=_in_order(train.cars),
        locomotive=locomotive(train),
        n=tariff.scoring_length if is_short else worth.points,
        reckoning=reckoning(train, tariff, is_spelt_out=True),
        value=sum(worth.values),
    )
    to_come = _conditions(
        (name for name in bonuses.within_reach(train.cars) if name not in worth.bonuses), tariff
    )
    return say("express.text.within_reach", text=text, bonuses=listing(to_come)) if to_come else text


def _stopped_by(state: ExpressState, car: int) -> int:
    return next(disaster for disaster, remedy in state.game.components.remedies.items() if remedy == car)


def power(state: ExpressState, card: int) -> Message:
    """What a card is for."""
    value = state.game.tariff.values[card]
    if card in FREIGHT:
        return say("express.power.freight", n=value, copies=state.game.components.deck.count(card))
    if card in PASSENGER:
        return say("express.power.passenger", n=value, rank=PASSENGER.index(card) + 1)
    if card in MAINTENANCE:
        return say("express.power.maintenance", n=value, card=NAMES[_stopped_by(state, card)])
    return say(f"express.power.{CARDS[card]}")


def about_card(state: ExpressState, card: int) -> Message:
    return why("cards.about", card=LABELS[card], power=power(state, card))


def about_train(state: ExpressState, number: int) -> Message:
    return why("scoring.about", text=train_text(state.trains[number], state.game.tariff))


def about_seat(state: ExpressState, seat: int) -> Message:
    hand = state.hands[seat]
    known = tuple(card for card in hand if card != UNSEEN)
    text = say("express.text.holds", seat=seat_name(seat), n=len(hand))
    if known:
        key = "express.text.all_of" if len(known) == len(hand) else "express.text.some_of"
        text = say(key, seat=seat_name(seat), n=len(hand), cards=cards.names(known))
    if state.derailed[seat]:
        text = say("express.text.derailed", text=text, n=state.derailed[seat])
    return why("turn.about", text=text)


def standing(state: ExpressState, side: int) -> tuple[int, int]:
    """A side's points from earlier deals, and from this one: those on the table, until it is scored."""
    total = match.totals(state)[side]
    if state.phase is Phase.SCORED:
        return total - state.scores[-1][side], state.scores[-1][side]
    return total, scoring.account(state, side).on_table


def about_score(state: ExpressState, side: int) -> Message:
    total, now = standing(state, side)
    key = "express.text.scored" if state.phase is Phase.SCORED else "express.text.side"
    return why("scoring.about", text=say(key, side=match.side_name(state.game, side), total=total, n=now))


def about_crew(state: ExpressState, side: int) -> Message:
    crew, name = sorted(state.crews[side]), match.side_name(state.game, side)
    if not crew:
        return why("maintenance.about", text=say("express.text.no_crew", side=name))
    text = say(
        "express.text.crew",
        side=name,
        cards=cards.names(crew),
        n=scoring.face_value(crew, state.game.tariff),
        disasters=cards.names(_stopped_by(state, car) for car in crew),
    )
    return why("maintenance.about", text=text)


def about_stock(state: ExpressState) -> Message:
    return why("turn.about", text=say("express.text.stock", n=len(state.stock)))


def about_discards(state: ExpressState) -> Message:
    if not state.discards:
        return why("turn.about", text=say("express.text.no_discards"))
    top = state.discards[-1]
    text = say("express.text.discards", n=len(state.discards), card=NAMES[top], power=power(state, top))
    return why("turn.about", text=text)


def about_slot(state: ExpressState) -> Message:
    return why("disasters.about", cards=cards.names(sorted(state.slot)))


def about_match(state: ExpressState) -> Message:
    way = say("express.text.clockwise" if state.direction == 1 else "express.text.anticlockwise")
    return why("setup.about", target=state.game.components.target, dealer=seat_name(state.dealer), way=way)


def position(state: ExpressState) -> Iterator[Message]:
    yield from (about_match(state), about_stock(state), about_discards(state))
    for side, seats in enumerate(state.game.teams()):
        yield about_score(state, side)
        yield from (about_seat(state, seat) for seat in seats)
        yield about_crew(state, side)
        yield from (about_train(state, train.number) for train in state.trains_of(side))
