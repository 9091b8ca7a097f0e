"""A position as a table, whose keys `docs/positions.md` gives. A deal is under way."""

from collections import Counter
from collections.abc import Iterable

from rotonde.core.entries import Entry
from rotonde.core.game import State
from rotonde.core.messages import Argument, Message, say, seat_name
from rotonde.core.reading import Json
from rotonde.core.scenario import Scenario, Supply, Telling
from rotonde.games.express import notation
from rotonde.games.express.cards import (
    BREAKAGE,
    CABOOSE,
    CARD,
    CARDS,
    CARS,
    DERAILMENT,
    DIESEL,
    DISASTERS,
    MAINTENANCE,
    NAMES,
    NONE,
    SWAP,
    THEFT,
    TURNTABLE,
    WILD,
    WRECK,
    counted,
)
from rotonde.games.express.pieces import Locomotive, Phase, Train
from rotonde.games.express.puzzle import reach
from rotonde.games.express.rules import coupling, drawing, laying, match
from rotonde.games.express.rules.bonuses import BONUSES
from rotonde.games.express.secrets import DECK
from rotonde.games.express.state import ExpressState

_TURN = ("seat", "drawn", "dealer", "first_round", "clockwise", "idle")
_PILES = ("stock", "stock_size", "discards", "disasters", "wrecked")
_LOCOMOTIVE = ("seat", "locomotive", "face_up", "seen_by")


def _fault(key: str, /, **args: Argument) -> Message:
    return say(f"express.position.{key}", **args)


def is_waiting(state: ExpressState, seat: int) -> bool:
    """Whether a player has yet to draw in this deal, and so holds just what was dealt."""
    before = (seat - state.dealer - 1) % state.game.players
    return before > state.turns or (before == state.turns and state.phase is Phase.DRAW)


class _Arrangement:
    """Every card that is named leaves the box first. A locomotive is NONE until the rest is dealt."""

    def __init__(self, opening: ExpressState, table: Entry) -> None:
        self.state, self.game, self.table = opening.copy(), opening.game, table
        self.box = Supply(opening.chance.copy().shuffled(DECK, opening.stock), counted)
        self.most = len(self.box.rest)
        #: The cards that must have been played for the table to be as it is, each with what calls for it.
        self.causes: list[tuple[int, Entry]] = []

    def position(self) -> State:
        state, game, table = self.state, self.game, self.table
        table.only("seats", "sides", "trains", *_TURN, *_PILES)
        seats = [part.only("hand", "shown", "derailed") for part in table["seats"].padded(game.players)]
        sides = [part.only("maintenance", "scores") for part in table["sides"].padded(game.sides)]
        self._turn()
        self._scores(sides)
        for number, part in enumerate(table["trains"].items(self.most), 1):
            self._train(part.only("number", "cars", *_LOCOMOTIVE), number)
        for side, part in enumerate(sides):
            self._crew(side, part["maintenance"])
        sizes = [self._seat(seat, part) for seat, part in enumerate(seats)]
        top = self._cards(table["stock"], say("core.box.deck"))
        state.discards = self._cards(table["discards"], say("core.box.discards"))
        self._slot()
        # Cards leave the box from its start. Dealing from its end keeps the hands as they were.
        self.box.rest.reverse()
        for seat, (part, size) in enumerate(zip(seats, sizes, strict=True)):
            holder, hand = say("core.box.hand", seat=seat_name(seat)), state.hands[seat]
            state.hands[seat] = sorted(hand + self.box.deal(size - len(hand), part["hand"], holder))
        self._deal_locomotives()
        self._stock(top)
        if state.phase is Phase.LIFT:
            drawing.look_at_locomotives(state)
            entry = seats[state.active]["hand"]
            if isinstance(entry.value, str | list) and drawing.is_misdeal(state):
                raise entry.fault(_fault("misdeal", seat=seat_name(state.active)))
        return game.load(state.dump())

    def _cards(self, entry: Entry, holder: Message, place: str = "") -> list[int]:
        return [self.box.take(item.lookup(CARD), item, holder, place) for item in entry.words(self.most)]

    def _turn(self) -> None:
        state, table, players = self.state, self.table, self.game.players
        state.seat = state.active = table["seat"].integer(0, players - 1, default=0)
        state.dealer = table["dealer"].integer(0, players - 1, default=players - 1)
        state.phase = Phase.LIFT if table["drawn"].flag() else Phase.DRAW
        before = (state.active - state.dealer - 1) % players
        state.turns = before if table["first_round"].flag() else before + players
        idle = table["idle"].integer(0, self.game.components.idle_rounds * players, default=0)
        state.idle = max(idle, int(state.phase is Phase.DRAW))

    def _scores(self, sides: list[Entry]) -> None:
        components, state = self.game.components, self.state
        worth = sum(components.tariff.values[card] for card in components.deck)
        best = worth * 2 ** (len(BONUSES) + 1) + components.going_out_bonus
        columns = [part["scores"].items(components.most_deals - 1) for part in sides]
        for deal in range(max(map(len, columns))):
            entries = [column[deal] if deal < len(column) else Entry(0) for column in columns]
            state.scores += (tuple(entry.integer(-worth, best) for entry in entries),)
            if match.is_won(self.game, totals := match.totals(state)):
                side = totals.index(max(totals))
                name = match.side_name(self.game, side)
                told = _fault("won", side=name, n=max(totals), target=components.target)
                raise next(entry for entry in (entries[side], *entries) if entry.path).fault(told)

    def _played(self, side: int, entry: Entry, place: str) -> int:
        """How many of a side's players have begun a turn. It has nothing on the table until one has."""
        count = sum(not is_waiting(self.state, seat) for seat in self.game.teams()[side])
        if not count:
            raise entry.fault(_fault("not_played", side=match.side_name(self.game, side)), place)
        return count

    def _train(self, part: Entry, usual_number: int) -> None:
        number = part["number"].integer(1, self.most, default=usual_number)
        seat, place = part["seat"].integer(0, self.game.players - 1, default=0), f"train:{number}"
        if number in self.state.trains:
            raise part.fault(_fault("same_number", train=number), place)
        self._played(seat % self.game.sides, part, place)
        cars = tuple(self._cards(part["cars"], _fault("in_train", train=number), place))
        if why := _misfit(cars):
            raise part["cars"].fault(_fault("train", train=number, why=why), place)
        head = self._locomotive(part, _fault("at_head", train=number), f"locomotive:{number}")
        self.state.trains[number] = Train(number, seat % self.game.sides, cars, head, seat)

    def _locomotive(self, part: Entry, holder: Message, place: str = "") -> Locomotive:
        players, sides, named = self.game.players, self.game.sides, part["locomotive"]
        card = self.box.take(named.lookup(CARD), named, holder, place) if named.is_given else NONE
        seat, seen_by = part["seat"].integer(0, players - 1, default=0), part["seen_by"]
        seers = {it.integer(0, players - 1) for it in seen_by.items(players)} if seen_by.is_given else {seat}
        if part["face_up"].flag(default=card == DIESEL):
            if card != DIESEL:
                raise part["face_up"].fault(_fault("face_up"), place)
            return Locomotive(card, True, (1 << players) - 1)
        if not seers:
            raise seen_by.fault(_fault("unseen"), place)
        is_swapped = seat not in seers or any((other - seat) % sides for other in seers)
        if is_swapped and all(cause != SWAP for cause, _ in self.causes):
            self.causes.append((SWAP, seen_by))
        return Locomotive(card, False, sum(1 << other for other in seers))

    def _crew(self, side: int, entry: Entry) -> None:
        name, place = match.side_name(self.game, side), f"maintenance:{side}"
        crew = self.state.crews[side] = tuple(self._cards(entry, _fault("in_crew", side=name), place))
        for car in crew:
            if car not in MAINTENANCE:
                raise entry.fault(_fault("not_maintenance", card=NAMES[car]), place)
        if crew and self.state.is_first_turn and len(crew) > self._played(side, entry, place):
            raise entry.fault(_fault("one_a_turn", side=name), place)

    def _seat(self, seat: int, part: Entry) -> int:
        """Returns the size of the hand, of which only what is named is there yet."""
        state, name, place = self.state, seat_name(seat), f"player:{seat}"
        hand, holder = part["hand"], say("core.box.hand", seat=name)
        is_named = isinstance(hand.value, str | list)
        held = state.hands[seat] = self._cards(hand if is_named else part["shown"], holder, place)
        state.shown[seat] = tuple(sorted(item.lookup(CARD) for item in part["shown"].words(self.most)))
        usual, most = hand_sizes(state, seat)
        size = len(held) if is_named else hand.integer(0, self.most, default=max(usual, len(held)))
        if is_waiting(state, seat):
            size = max(size, usual) if is_named else size
            if size != usual:
                raise hand.fault(_fault("as_dealt", seat=name, n=usual), place)
        if size > most:
            raise hand.fault(_fault("large_hand", seat=name, n=most), place)
        if size < len(held) or Counter(state.shown[seat]) - Counter(held):
            raise part["shown"].fault(_fault("shown", seat=name), place)
        if not size and seat == state.active and state.phase is Phase.LIFT:
            raise hand.fault(_fault("drawn", seat=name), place)
        state.derailed[seat] = part["derailed"].integer(0, self.most, default=0)
        if state.derailed[seat] and seat == state.active:
            raise part["derailed"].fault(_fault("derailed", seat=name), place)
        self.causes += [(DERAILMENT, part["derailed"])] * state.derailed[seat]
        return size

    def _slot(self) -> None:
        """A card that must have been played, and is not named there, goes under the others."""
        state, table, causes, entry = self.state, self.table, self.causes, self.table["disasters"]
        holder, stops = _fault("in_slot"), {car: it for it, car in self.game.components.remedies.items()}
        slot = self._cards(entry, holder)
        wrecked = [part.only(*_LOCOMOTIVE) for part in table["wrecked"].items(self.most)]
        state.scrapped = tuple(self._locomotive(part, holder) for part in wrecked)
        causes += [(WRECK, part) for part in wrecked] + [(stops[car], entry) for car in slot if car in stops]
        is_even = slot.count(TURNTABLE) % 2 == 0
        state.direction = 1 if table["clockwise"].flag(default=is_even) else -1
        if (state.direction == 1) != is_even:
            causes += [(TURNTABLE, table["clockwise"])] * (slot.count(TURNTABLE) + 1)
        if state.is_first_turn and (slot or causes):
            raise (entry if slot else causes[0][1]).fault(_fault("no_disaster_yet"))
        spare = Counter(slot)
        for card, cause in causes:
            spare[card] -= 1
            if spare[card] < 0:
                slot.insert(0, self.box.take(card, cause, _fault("as_cause")))
        lost = [card for card in slot if card in CARS or card in (WILD, CABOOSE)]
        if DIESEL in slot:
            raise entry.fault(_fault("lost_diesel"))
        if WRECK not in slot and (CABOOSE in lost or len(lost) > slot.count(BREAKAGE)):
            raise entry.fault(_fault("lost_cars"))
        state.slot = tuple(slot)

    def _deal_locomotives(self) -> None:
        state, table = self.state, self.table

        def dealt(head: Locomotive | None, entry: Entry) -> Locomotive:
            assert head
            if head.card != NONE:
                return head
            return head._replace(card=self.box.deal(1, entry, _fault("as_locomotive"))[0])

        for number, train in state.trains.items():
            state.trains[number] = train._replace(locomotive=dealt(train.locomotive, table["trains"]))
        state.scrapped = tuple(dealt(head, table["wrecked"]) for head in state.scrapped)

    def _stock(self, top: list[int]) -> None:
        state, table, whole = self.state, self.table, top + self.box.rest
        size = max(len(top), table["stock_size"].integer(0, self.most, default=self.most))
        state.stock, state.discards = whole[:size][::-1], whole[size:] + state.discards
        if state.discards and not state.turns:
            raise table["stock_size" if whole[size:] else "discards"].fault(_fault("no_discard_yet"))
        if state.phase is Phase.DRAW and not drawing.draws(state):
            raise table["stock"].fault(_fault("nothing_to_draw"))


def _misfit(cars: tuple[int, ...]) -> Message | None:
    """Why these cars are no train."""
    tail = coupling.EMPTY
    for car in cars:
        if (longer := coupling.behind(tail, car)) is None:
            if tail == coupling.CLOSED:
                return say("express.why.trains.closed")
            if car in CARS:
                return say("express.why.trains.early_link" if tail.is_wild else "express.why.trains.unlike")
            if car != CABOOSE:
                return say("express.why.trains.not_a_car", card=NAMES[car])
            break
        tail = longer
    return None if any(car in CARS for car in cars[:2]) else say("express.why.trains.one_by_one")


def hand_sizes(state: ExpressState, seat: int) -> tuple[int, int]:
    """The usual size of a hand, and the largest.

    A breakage or a theft may send a locomotive and a wild car back to a hand, and a thief may keep the car.
    """
    components = state.game.components
    drawn = drawing.CARDS_DRAWN if seat == state.active and state.phase is not Phase.DRAW else 0
    if state.is_first_turn:
        size = components.cards_dealt + drawn if drawn or is_waiting(state, seat) else components.hand_limit
        return size, size
    usual = components.hand_limit + drawn
    return usual, usual + 2 * components.deck.count(BREAKAGE) + 3 * components.deck.count(THEFT)


def arrange(opening: ExpressState, table: Entry) -> State:
    return _Arrangement(opening, table).position()


def _spelt(cards: Iterable[int]) -> str:
    return " ".join(CARDS[card] for card in cards)


def _said(**entries: object) -> Json:
    return {key: value for key, value in entries.items() if value}


def _locomotive_table(state: ExpressState, head: Locomotive | None, seat: int, telling: Telling) -> Json:
    assert head
    table = _said(seat=seat)
    if head.face_up or any(map(head.is_known_to, telling.seats)):
        table["locomotive"] = CARDS[head.card]
        table |= {"face_up": False} if head.card == DIESEL and not head.face_up else {}
    if not head.face_up and head.seen != 1 << seat:
        table["seen_by"] = [other for other in range(state.game.players) if head.is_known_to(other)]
    return table


def _dealer(state: ExpressState) -> int:
    """A puzzle does not say who dealt. In a first round, the hands show who has played."""
    players, dealt = state.game.players, state.game.components.cards_dealt
    if not state.is_first_turn:
        return state.dealer
    played = sum(len(hand) != dealt for seat, hand in enumerate(state.hands) if seat != state.active)
    return (state.active - played - 1) % players


def describe(state: ExpressState, telling: Telling) -> Json:
    game, sides = state.game, range(state.game.sides)
    scores = [_said(scores=[deal[side] for deal in state.scores]) for side in sides]
    if state.phase in (Phase.CUT, Phase.SCORED):
        return _said(first_round=True, sides=any(scores) and scores)
    if state.headless:
        state = state.copy()
        for number in state.headless:
            laying.give_locomotive(state, notation.engines(number)[state.hand[0]])
    crews = [_said(maintenance=_spelt(state.crews[side])) | scores[side] for side in sides]
    # Whether a puzzle's disaster is repaired depends on every hand.
    tells_all = telling.turns and any(card in DISASTERS for card in reach.cards(state))
    seats = [
        {"hand": _spelt(hand) if tells_all or seat in telling.seats else len(hand)}
        | _said(shown=_spelt(state.shown[seat]), derailed=state.derailed[seat])
        for seat, hand in enumerate(state.hands)
    ]
    trains = [
        _said(number=number != place and number, cars=_spelt(cars))
        | _locomotive_table(state, head, seat, telling)
        for place, (number, _, cars, head, seat) in enumerate(state.trains.values(), 1)
    ]
    draws = telling.turns and reach.draws_left(state) + (telling.turns - 1) * game.players
    table = _said(
        seat=state.active,
        drawn=state.phase is not Phase.DRAW and bool(state.hand),
        first_round=state.is_first_turn,
        idle=state.idle > (state.phase is Phase.DRAW) and state.idle,
        seats=seats,
        sides=any(crews) and crews,
        trains=trains,
        stock=_spelt(reach.top(state.stock, drawing.CARDS_DRAWN * draws)),
        discards=_spelt(state.discards),
        disasters=_spelt(state.slot),
        wrecked=[_locomotive_table(state, it, it.seen.bit_length() - 1, telling) for it in state.scrapped],
    )
    return table if (dealer := _dealer(state)) == game.players - 1 else table | {"dealer": dealer}


def is_at_rest(state: ExpressState) -> bool:
    """Before the draw, or just after it."""
    is_untouched = state.phase is Phase.LIFT and not state.headless and state.answer is None
    return state.phase is Phase.DRAW or is_untouched


SCENARIO = Scenario(arrange, describe, is_at_rest)
