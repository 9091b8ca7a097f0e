"""Things, hints and the whole position in words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rotonde.core.bits import each, lowest
from rotonde.core.messages import LANGUAGES, Argument, Message, listing, named, say
from rotonde.core.moves import Move
from rotonde.games.express01.board import proposals
from rotonde.games.express01.board.selection import Offer
from rotonde.games.express01.cards import COMPANIES
from rotonde.games.express01.chart import BASE
from rotonde.games.express01.game import Express01
from rotonde.games.express01.naming import (
    COMPANY_NAMES,
    SEAT_NAMES,
    colour_name,
    graded_name,
    pile_name,
    series,
    site_name,
    where,
)
from rotonde.games.express01.notation import ENGINE, SEATS
from rotonde.games.express01.rules import building, capital, ending, payout, piles
from rotonde.games.express01.state import Express01State
from rotonde.games.express01.track import CORNERS, ENDS
from rotonde.ui.widgets import signed

#: How many rounds a game usually lasts: see `docs/balance.md`.
_ROUNDS = {("germany", "short"): 4, ("germany", "long"): 6, ("usa", "short"): 5, ("usa", "long"): 8}


def tell(key: str, /, **args: Argument) -> Message:
    return say(f"express01.tell.{key}", **args)


def _listed(items: Sequence[Message]) -> Message:
    return listing(items) if items else tell("none")


def _sentences(items: Sequence[Message]) -> Message:
    return named(*(" ".join(item.text(lang) for item in items) for lang in LANGUAGES))


def rounds(game: Express01) -> int:
    return _ROUNDS[game.map, str(game.options["length"])]


def goal(game: Express01) -> Message:
    return say("express01.why.end.about", bases=game.limits.bases, piles=game.limits.piles, n=rounds(game))


def ordinal(state: Express01State, seat: int) -> Message:
    """A seat's place in the turn order."""
    return tell(f"ordinal.{state.order.index(seat) + 1}")


def card_to_lay(game: Express01, card: int) -> Message:
    """An upgrade is told by its level."""
    face = game.deck.cards[card]
    return graded_name(face) if face.level > 1 else game.card_names[card]


def prices(before: Express01State, after: Express01State) -> list[Message]:
    return [
        tell("rises" if new > old else "falls", company=name, n=new)
        for name, old, new in zip(COMPANY_NAMES, before.stations, after.stations, strict=True)
        if new != old
    ]


def gains(amounts: Sequence[int], seat: int) -> Message:
    """What a move does to a player's capital, and to that of the rival who gains most."""
    own, rivals = amounts[seat], {n: gain for n, gain in enumerate(amounts) if n != seat}
    parts = [tell("gain" if own > 0 else "loss" if own else "even", n=abs(own))]
    rival = max(rivals, key=rivals.__getitem__)
    if rivals[rival] > 0:
        parts.append(tell("rival_gain", seat=SEAT_NAMES[rival], n=rivals[rival]))
    return _sentences(parts)


def causes(before: Express01State, after: Express01State) -> Message | None:
    """Where a building's points come from, unless it only costs a card."""
    old, new = (capital.capital(state, before.turn) for state in (before, after))
    changes = {part: b - a for part, a, b in zip(old._fields, old, new, strict=True) if a != b}
    if changes.keys() <= {"hand"}:
        return None
    return series([tell(f"part.{part}", change=signed(n)) for part, n in changes.items()])


def earnings(amounts: Sequence[int], seat: int | None) -> Message:
    """Who would get how many cards."""
    parts = [
        tell("for_you", n=n) if other == seat else say("express01.log.gets", seat=SEAT_NAMES[other], n=n)
        for other, n in sorted(enumerate(amounts), key=lambda each: each[0] != seat)
        if n
    ]
    return tell("earnings", cards=series(parts)) if parts else tell("no_earnings")


def lie(game: Express01, number: int) -> Message:
    """A card as it lies, for those who cannot see it: its name, its track, and whatever else it shows."""
    card, face = game.deck.cards[number >> 1], game.deck.faces[number]
    parts = [graded_name(card)]
    parts += [
        tell("piece", a=tell(f"end.{ENDS[one]}"), b=tell(f"end.{ENDS[other]}")) for one, other in face.pieces
    ]
    if bonus := sum(station.bonus for station in card.stations):
        parts.append(tell("bonus", n=bonus))
    if face.tower is not None:
        parts.append(tell("tower", corner=tell(f"end.{CORNERS[face.tower]}")))
    if card.share is not None:
        parts.append(tell("share", company=COMPANY_NAMES[card.share]))
    return listing(parts)


def _markings(game: Express01, card: int) -> list[Message]:
    """What a card's bonus and its water tower mean."""
    face = game.deck.cards[card]
    parts = [tell("about.bonus", n=n) for n in {station.bonus for station in face.stations} if n]
    return parts + [tell("about.tower")] * (face.faces[0].tower is not None)


def card(game: Express01, index: int) -> Message:
    """What a card is, and what each thing on it means."""
    deck, face = game.deck, game.deck.cards[index]
    parts = [tell("about.card", card=graded_name(face)), *_markings(game, index)]
    if face.share is not None:
        parts.append(tell("about.share", company=COMPANY_NAMES[face.share], n=deck.shares_like(index)))
    heirs = [deck.cards[lowest(deck.numbered[number])] for number in face.upgrades if number in deck.numbered]
    if companies := dict.fromkeys(station.company for heir in heirs for station in heir.stations):
        parts.append(tell("about.upgrades", colours=series([*map(colour_name, companies)], "or")))
    return _sentences(parts)


def standing(state: Express01State, index: int) -> Message:
    """What lies on a site."""
    game, laid = state.game, state.laid[index]
    if laid != BASE:
        name = graded_name(game.deck.cards[laid >> 1])
        parts = [tell("about.laid", card=name, where=where(game.chart, index)), *_markings(game, laid >> 1)]
        return _sentences(parts)
    kind = "town" if game.chart.sites[index].is_town else "country"
    west = [tell("about.west")] * building.earns_western_bonus(state, index)
    return _sentences([tell(f"about.{kind}", place=site_name(game.chart, index)), *west])


def site(game: Express01, index: int, laid: int) -> Message:
    here, place = game.chart.sites[index], site_name(game.chart, index)
    shown = tell("base") if laid == BASE else lie(game, laid)
    return tell("site", place=place, row=here.row + 1, column=here.column + 1, card=shown)


def holder(state: Express01State, card: int) -> int | None:
    """Who has a copy of this card, if no pile has one. The active player comes first."""
    copies = state.game.deck.copies[card]
    if state.stock & copies:
        return None
    if state.hands[state.turn] & copies:
        return state.turn
    seats = range(state.game.players)
    return next((seat for seat in seats if (state.hands[seat] | state.portfolios[seat]) & copies), None)


def whereabouts(state: Express01State, card: int) -> Message:
    deck = state.game.deck
    if state.stock & deck.copies[card]:
        return tell("in_pile", pile=pile_name(deck.piles[deck.cards[card].pile]))
    seat = holder(state, card)
    return tell("on_map") if seat is None else tell("with_seat", seat=SEAT_NAMES[seat])


def payment(words: Sequence[str]) -> Message:
    cards = sum(word != ENGINE for word in words)
    return series([tell("engine")] * (ENGINE in words) + [tell("cards", n=cards)] * bool(cards))


def action(offer: Offer, moves: Sequence[Move]) -> Message:
    """The moves of a hint, in words."""
    game, first = offer.game, moves[0]
    by_verb = {move.verb: move for move in moves}
    paid = [move.args[0] for move in moves if move.verb == "pay"]
    args: dict[str, Argument] = {}
    verb = first.verb
    if "lay" in by_verb:
        index = game.chart.index[first.args[0]] if verb == "build" else offer.state.site or 0
        laid = lowest(game.deck.numbered[by_verb["lay"].args[0]])
        verb, args = "build", {"card": card_to_lay(game, laid), "where": where(game.chart, index)}
    elif verb == "build":
        verb, args = "build_at", {"where": where(game.chart, game.chart.index[first.args[0]])}
    elif verb in ("buy", "run"):
        args = {"company": COMPANY_NAMES[COMPANIES.index(first.args[0])]}
        if (seller := proposals.seller_of(first)) is not None:
            verb, args["seat"] = "force", SEAT_NAMES[seller]
    elif verb == "take":
        args = {"pile": pile_name(first.args[0])}
    elif verb == "swap":
        args = {"seat": SEAT_NAMES[SEATS.index(first.args[0])]}
    elif verb == "bid":
        args = {"number": first.args[0]}
    hint = say(f"express01.hint.{verb}", **args)
    return say("express01.hint.paying", action=hint, cards=payment(paid)) if paid else hint


class Fortune(NamedTuple):
    """All that is told of a player. It can be the key of a cache."""

    seat: int
    cards: int
    shares: tuple[int, ...]
    prices: tuple[int, ...]
    pairs: int
    has_engine: bool
    total: int
    #: In the turn order, from 1. It is 0 before the bids and after the end, where it would pass for a rank.
    place: int
    has_played: bool


def fortune(offer: Offer, seat: int) -> Fortune:
    state, is_playing = offer.state, bool(offer.state.order) and offer.state.seat is not None
    points, cards = capital.capital(state, seat), len(offer.view["seats"][seat]["hand"])
    return Fortune(
        seat,
        cards,
        shares=tuple(capital.holdings(state, seat)),
        prices=tuple(state.stations),
        pairs=points.pairs,
        has_engine=state.engine == seat,
        total=sum(points) - points.hand + cards,
        place=state.order.index(seat) + 1 if is_playing else 0,
        has_played=is_playing and bool(state.played >> seat & 1) and not offer.is_puzzle,
    )


def player(owned: Fortune) -> Message:
    """A player's capital, and what it is made of."""
    parts = [tell("in_hand", n=owned.cards)]
    parts += [
        tell("shares", n=n, company=name, price=price)
        for name, n, price in zip(COMPANY_NAMES, owned.shares, owned.prices, strict=True)
        if n
    ]
    if owned.pairs:
        parts.append(tell("pairs", n=owned.pairs))
    if owned.has_engine:
        parts.append(tell("engine"))
    told = tell("player", name=SEAT_NAMES[owned.seat], n=owned.total, parts=series(parts))
    if not owned.place:
        return told
    return tell("played" if owned.has_played else "order", player=told, place=tell(f"ordinal.{owned.place}"))


class Quote(NamedTuple):
    """A company's price, and how many of its shares the players and the piles have."""

    company: int
    price: int
    held: int
    left: int


def quote(state: Express01State, index: int) -> Quote:
    left = (state.stock & state.game.deck.shares[index]).bit_count()
    return Quote(index, state.stations[index], sum(payout.shareholdings(state, index)), left)


def company(quoted: Quote) -> Message:
    name = COMPANY_NAMES[quoted.company]
    if not quoted.price:
        return tell("idle_company", company=name)
    return tell("company", company=name, n=quoted.price, held=quoted.held, left=quoted.left)


class Stack(NamedTuple):
    """A pile as the viewer sees it. During the bids it has a size, but no top card."""

    name: str
    size: int
    top: int | None


def stack(offer: Offer, index: int) -> Stack:
    name, cards = offer.deck.piles[index], offer.state.piles[index]
    return Stack(name, len(offer.view["piles"][name]), cards[-1] if cards else None)


def pile(game: Express01, seen: Stack) -> Message:
    size = tell("pile", pile=pile_name(seen.name), n=seen.size)
    return size if seen.top is None else listing([size, tell("top", card=game.card_names[seen.top])])


def _hand(game: Express01, cards: int) -> list[Message]:
    """Cards of one name are counted."""
    names = [graded_name(game.deck.cards[index]) for index in each(cards)]
    counts, messages = Counter(name.text() for name in names), {name.text(): name for name in names}
    return [
        tell("times", card=messages[text], n=n) if n > 1 else messages[text] for text, n in counts.items()
    ]


def empty_piles(state: Express01State) -> int:
    """During the bids the piles' cards are hidden, so a state made from a view has none."""
    return 0 if state.is_bidding else piles.exhausted(state)


def _progress(state: Express01State) -> Iterator[Message]:
    yield tell(
        "progress",
        round=max(1, state.round),
        bases=ending.upgraded_bases(state),
        most_bases=state.game.limits.bases,
        piles=empty_piles(state),
        most_piles=state.game.limits.piles,
    )
    if state.last_round:
        yield say("express01.panel.last_round")


def position(offer: Offer) -> Iterator[Message]:
    state, game = offer.state, offer.game
    if not offer.is_puzzle:
        yield from _progress(state)
    for seat in range(game.players):
        yield player(fortune(offer, seat))
        if hand := _hand(game, state.hands[seat]):
            yield tell("hand", name=SEAT_NAMES[seat], cards=series(hand))
    yield from (company(quote(state, index)) for index in range(len(COMPANIES)))
    yield from (site(game, index, laid) for index, laid in enumerate(state.laid) if laid != BASE)
    frontier = [where(game.chart, n) for n, laid in enumerate(state.laid) if laid == BASE and state.fits[n]]
    yield tell("frontier", places=_listed(frontier))
    yield from (pile(game, stack(offer, index)) for index in range(len(game.deck.piles)))
