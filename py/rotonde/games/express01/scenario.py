"""A position as a table, whose keys `docs/positions.md` gives. The bids are over."""

from collections.abc import Iterable, Sequence

from rotonde.core.bits import each, lowest, set_of
from rotonde.core.entries import Entry
from rotonde.core.game import State
from rotonde.core.messages import Argument, Message, say
from rotonde.core.reading import Json
from rotonde.core.scenario import Scenario, Supply, Telling
from rotonde.games.express01 import growth
from rotonde.games.express01.cards import COMPANIES, Deck
from rotonde.games.express01.codec import MOST_ROUNDS
from rotonde.games.express01.naming import COMPANY_NAMES, SEAT_NAMES, graded_name, pile_name, where
from rotonde.games.express01.notation import TURNED
from rotonde.games.express01.rules import ending, piles, placement
from rotonde.games.express01.rules.setup import CAPITAL_PILE, STARTING_CAPITAL
from rotonde.games.express01.state import Express01State

KEYS = ("seats", "piles", "order", "seat", "played", "engine", "round", "idle_rounds", "last_round")


def arrange(opening: Express01State, table: Entry) -> State:
    state, game = opening.copy(), opening.game
    table.only(*KEYS)
    seats = [part.only("built", "shares", "hand") for part in table["seats"].padded(game.players)]
    box = _Box(state)
    _build(state, box, seats)
    _read_order(state, table)
    _read_round(state, table)
    _deal(state, box, table["piles"], seats)
    _check_first_round(state, table, seats)
    _read_ending(state, table)
    return game.load(state.dump())


def _told(key: str, /, **args: Argument) -> Message:
    return say(f"express01.position.{key}", **args)


class _Box:
    """Takes cards out of a state's piles, to which the starting capital is first returned."""

    def __init__(self, state: Express01State) -> None:
        self.state, self.deck = state, state.game.deck
        for seat, hand in enumerate(state.hands):
            for card in each(hand):
                piles.discard(state, card)
            state.hands[seat] = 0
        capital = self.deck.piles.index(CAPITAL_PILE)
        stacks = [state.piles[capital], *state.piles[:capital], *state.piles[capital + 1 :]]
        self._supply = Supply(
            (self.deck.cards[card].number for stack in stacks for card in reversed(stack)),
            lambda number, n: _told("such", n=n, card=graded_name(self.deck.cards[self._design(number)])),
        )

    def _design(self, number: str) -> int:
        return lowest(self.deck.numbered[number])

    def take(self, entry: Entry, holder: Message, place: str = "") -> int:
        """The card whose number the entry is."""
        number = self._supply.take(entry.name(self.deck.numbered), entry, holder, place)
        return piles.search(self.state, self._design(number))

    def deal(self, count: int, entry: Entry, holder: Message) -> int:
        """A set of links of level 3, and then of the other piles' cards, each from the top."""
        numbers = self._supply.deal(count, entry, holder)
        return set_of(piles.search(self.state, self._design(number)) for number in numbers)


def _build(state: Express01State, box: _Box, seats: Sequence[Entry]) -> None:
    components, chart = state.game.components, state.game.chart
    laid, plain, entries = list(state.laid), {}, {}
    for seat, part in enumerate(seats):
        for name, entry in part["built"].pairs(len(chart.sites)):
            site = name.lookup(chart.index)
            there = where(chart, site)
            if site in plain:
                raise entry.fault(_told("twice", where=there), name.value)
            number, _, way = entry.text().partition(" ")
            is_turned = bool(way and Entry(way, *entry.path).name([TURNED]))
            lie = 2 * box.take(Entry(number, *entry.path), there, name.value) + is_turned
            plain[site], entries[site] = growth.plain_lie(components, lie), entry
            if plain[site] not in growth.origins(components, site):
                raise entry.fault(_misfit(state, site, plain[site]), name.value)
            laid[site] = lie & ~1 | plain[site] & 1
            state.bases[seat] |= 1 << site
    if strays := growth.strays(components, plain):
        site, key = strays[0], "stray" if len(strays) < len(plain) else "no_first"
        raise entries[site].fault(_told(key, where=where(chart, site)), chart.sites[site].number)
    state.laid = tuple(laid)


def _misfit(state: Express01State, site: int, lie: int) -> Message:
    deck, chart = state.game.components
    if lie ^ 1 in growth.origins(state.game.components, site):
        why = "other_way"
    else:
        why = "unlisted" if placement.stays_on_map(chart.sites[site], deck.exits[lie]) else "edge"
    return _told("misfit", where=where(chart, site), card=graded_name(deck.cards[lie >> 1]), why=_told(why))


def _read_order(state: Express01State, table: Entry) -> None:
    players = state.game.players
    listed = table["order"].items(players, players if table["order"].is_given else 0)
    state.order = tuple(entry.integer(0, players - 1) for entry in listed) or tuple(range(players))
    if len(set(state.order)) < players:
        raise table["order"].fault(_told("order"))
    state.seat = state.turn = table["seat"].integer(0, players - 1, default=state.order[0])
    state.played = set_of(state.order[: state.order.index(state.turn)])
    for entry in table["played"].items(players):
        if entry.integer(0, players - 1) == state.turn:
            raise entry.fault(_told("played", seat=SEAT_NAMES[state.turn]))
        state.played |= 1 << entry.value
    if table["engine"].is_given:
        state.engine = table["engine"].integer(0, players - 1)


def _read_round(state: Express01State, table: Entry) -> None:
    state.round = table["round"].integer(1, MOST_ROUNDS, default=_usual_round(state))
    idle = table["idle_rounds"].integer(0, ending.IDLE_ROUNDS, default=usual_idle_rounds(state))
    if not any(state.bases):
        if state.played:
            raise table["played" if state.turn == state.order[0] else "seat"].fault(_told("not_begun"))
        if state.round > 1:
            raise table["round"].fault(_told("not_begun"))
        if state.engine not in (None, state.turn):
            raise table["engine"].fault(_told("first_engine"))
        state.engine = state.turn
    elif state.round == 1 and not state.played:
        raise table["round"].fault(_told("first_turn"))
    elif state.round == 1 and state.engine is not None and not state.played >> state.engine & 1:
        raise table["engine"].fault(_told("first_engine"))
    if idle < usual_idle_rounds(state):
        raise table["idle_rounds"].fault(_told("nobody_moved"))
    state.moved_in = state.round - idle
    if state.moved_in < any(state.bases):
        raise table["idle_rounds"].fault(_told("first_moved"))


def _usual_round(state: Express01State) -> int:
    return 2 if any(state.bases) else 1


def usual_idle_rounds(state: Express01State) -> int:
    """A card has moved in this round, or else, if nobody has played yet, in the one before."""
    return 0 if state.played else 1


def is_new(state: Express01State, seat: int) -> bool:
    """Whether a player has yet to take a first turn, and so has the starting capital and nothing else."""
    return state.round == 1 and not state.played >> seat & 1


def _deal(state: Express01State, box: _Box, stacks: Entry, seats: Sequence[Entry]) -> None:
    deck, most = state.game.deck, len(state.game.deck.cards)
    in_hand = [say("core.box.hand", seat=name) for name in SEAT_NAMES]
    for seat, part in enumerate(seats):
        if _is_listed(part["hand"]):
            state.hands[seat] = set_of(box.take(word, in_hand[seat]) for word in part["hand"].words(most))
    shares = [(seat, word) for seat, part in enumerate(seats) for word in part["shares"].words(most)]
    for seat, word in shares:
        if word.value not in COMPANIES:
            _give_share(state, box, seat, word)
    tops = [
        _take_top(box, name.among(deck.piles), word)
        for name, entry in stacks.pairs(len(deck.piles))
        for word in entry.words(most)
    ]
    for seat, word in shares:
        if word.value in COMPANIES:
            company = COMPANIES.index(word.value)
            if not (left := state.stock & deck.shares[company]):
                n = deck.shares[company].bit_count()
                raise word.fault(
                    _told("no_share", seat=SEAT_NAMES[seat], company=COMPANY_NAMES[company], n=n)
                )
            _give_share(state, box, seat, Entry(deck.cards[lowest(left)].number, *word.path))
    for seat, hand in enumerate(part["hand"] for part in seats):
        if not _is_listed(hand):
            state.hands[seat] = box.deal(hand.integer(0, most, STARTING_CAPITAL), hand, in_hand[seat])
        elif is_new(state, seat):
            lacking = max(0, STARTING_CAPITAL - state.hands[seat].bit_count())
            state.hands[seat] |= box.deal(lacking, hand, in_hand[seat])
    for card in reversed(tops):
        piles.discard(state, card)


def _is_listed(hand: Entry) -> bool:
    return isinstance(hand.value, str | list)


def _give_share(state: Express01State, box: _Box, seat: int, entry: Entry) -> None:
    deck = state.game.deck
    if entry.text() not in deck.numbered:
        entry.name(COMPANIES)
    card = box.take(entry, _told("in_shares", seat=SEAT_NAMES[seat]))
    if deck.cards[card].share is None:
        raise entry.fault(_told("not_a_share", seat=SEAT_NAMES[seat], card=graded_name(deck.cards[card])))
    state.portfolios[seat] |= 1 << card


def _take_top(box: _Box, pile: int, entry: Entry) -> int:
    name = pile_name(box.deck.piles[pile])
    card = box.take(entry, _told("in_pile", pile=name))
    if box.deck.cards[card].pile != pile:
        raise entry.fault(_told("wrong_pile", pile=name, card=graded_name(box.deck.cards[card])))
    return card


def _check_first_round(state: Express01State, table: Entry, seats: Sequence[Entry]) -> None:
    deck = state.game.deck
    capital = set_of(deck.sorted[deck.piles.index(CAPITAL_PILE)])
    for seat, part in enumerate(seats):
        hand = state.hands[seat]
        faults = {
            "built": state.bases[seat],
            "shares": state.portfolios[seat],
            "hand": hand.bit_count() != STARTING_CAPITAL or hand & ~capital,
        }
        for key in filter(faults.__getitem__, faults if is_new(state, seat) else ()):
            when = _told("in_first_round" if any(state.bases) else "before_first", seat=SEAT_NAMES[seat])
            entry = part[key] if part[key].is_given else table["piles"]
            raise entry.fault(_told("new", when=when, n=STARTING_CAPITAL))


def _read_ending(state: Express01State, table: Entry) -> None:
    """A condition that is met needs no saying. Piles that were empty may have filled again."""
    entry, game = table["last_round"], state.game
    met = ending.condition_met(state) if any(state.bases) else None
    if met and not entry.flag(default=True):
        raise entry.fault(_told("is_last"))
    state.last_round = met or ("piles" if entry.flag() else None)
    # With a box that lacks enough piles, every round is the last.
    if state.last_round is None or state.played or (met and game.deck.sorted.count(()) >= game.limits.piles):
        return
    if entry.is_given:
        raise entry.fault(_told("last_round"))
    if met == "piles":
        raise table["seats"].fault(_told("last_piles", n=piles.exhausted(state)))
    part = max(table["seats"].items(game.players), key=lambda part: len(part["built"].table()))
    raise (
        part["built"].pairs(len(state.laid))[-1][1].fault(_told("last_bases", n=ending.upgraded_bases(state)))
    )


def describe(state: Express01State, telling: Telling) -> Json:
    """Once the bids are shown nothing is secret, but a pile's order is told only as far as it can be seen."""
    deck, seats = state.game.deck, range(state.game.players)

    def numbers(cards: Iterable[int]) -> str:
        return " ".join(deck.cards[card].number for card in cards)

    if state.is_bidding:
        hands = [numbers(each(state.hands[n])) if n in telling.seats else STARTING_CAPITAL for n in seats]
        return {"seats": [{"hand": hand} for hand in hands]}
    parts = []
    for seat in seats:
        built = {
            state.game.chart.sites[n].number: lie_name(deck, state.laid[n]) for n in each(state.bases[seat])
        }
        owned = {"built": built, "shares": numbers(each(state.portfolios[seat]))}
        hand = numbers(each(state.hands[seat])) or 0
        parts.append({key: value for key, value in owned.items() if value} | {"hand": hand})
    depth = None if telling.turns else 1
    stacks = {
        name: numbers(pile[::-1][:depth]) for name, pile in zip(deck.piles, state.piles, strict=True) if pile
    }
    return {"seats": parts, "piles": stacks} | _describe_round(_between_turns(state))


def lie_name(deck: Deck, lie: int) -> str:
    return deck.cards[lie >> 1].number + f" {TURNED}" * (lie & 1)


def _between_turns(state: Express01State) -> Express01State:
    """Mends the round of a puzzle's position, or of one in mid-turn, into one that a game can reach."""
    state = state.copy()
    if any(state.bases) and state.round == 1 and (state.actions or not state.played):
        state.round = state.moved_in = 2
    if not state.played:
        state.last_round = None
        if any(state.bases) and ending.condition_met(state):
            state.order, state.played = (state.order[-1], *state.order[:-1]), 1 << state.order[-1]
    return state


def _describe_round(state: Express01State) -> Json:
    order, idle = list(state.order), state.round - state.moved_in
    entries = {
        "order": (order, sorted(order)),
        "seat": (state.turn, order[0]),
        "played": (sorted(n for n in order[order.index(state.turn) :] if state.played >> n & 1), []),
        "engine": (state.engine if any(state.bases) else None, None),
        "round": (state.round, _usual_round(state)),
        "idle_rounds": (max(idle, usual_idle_rounds(state)), usual_idle_rounds(state)),
        "last_round": (bool(state.last_round and not ending.condition_met(state)), False),
    }
    return {key: value for key, (value, usual) in entries.items() if value != usual}


def is_at_rest(state: Express01State) -> bool:
    return not (state.is_bidding or state.actions)


SCENARIO = Scenario(arrange, describe, is_at_rest)
