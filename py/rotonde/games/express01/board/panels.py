"""The panels: the ledger of capital, the share prices and the piles, the hand, and a puzzle's lead."""

from functools import lru_cache

from rotonde.core.bits import each
from rotonde.core.reading import Json
from rotonde.games.express01.board import art, describe, proposals
from rotonde.games.express01.board.selection import CARD, COMPANY, GOAL, PILE, SEAT, Offer
from rotonde.games.express01.cards import COMPANIES, LEVELS
from rotonde.games.express01.game import Express01
from rotonde.games.express01.naming import SEAT_NAMES
from rotonde.games.express01.notation import ENGINE
from rotonde.games.express01.rules import capital, ending
from rotonde.games.express01.state import Express01State
from rotonde.ui import kit
from rotonde.ui.board import Queue
from rotonde.ui.markup import Markup, classes, tag
from rotonde.ui.svg import path
from rotonde.ui.widgets import explained, signed, tappable
from rotonde.ui.words import Words

#: A pile of so few cards is soon emptied.
_LOW = 2


def ledger(offer: Offer, words: Words) -> Markup:
    """The players are listed in turn order."""
    players = [
        _player(
            describe.fortune(offer, seat),
            offer.scene.mark(seat),
            words,
            gain=offer.plan.gains[seat] if offer.plan else 0,
            is_active=seat == offer.state.seat,
            is_chosen=seat == offer.selection.seat,
        )
        for seat in offer.state.order or range(offer.game.players)
    ]
    return kit.score_strip(players, "ledger")


@lru_cache(maxsize=64)
def _player(
    fortune: describe.Fortune, mark: Markup, words: Words, *, gain: int, is_active: bool, is_chosen: bool
) -> kit.Player:
    """A small screen leaves out what is `<small>`."""

    def unit(name: str, n: int) -> Markup:
        return tag("small", words(f"express01.panel.{name}", n=n))

    seat, cards, total = fortune.seat, fortune.cards, fortune.total
    who = [
        bool(fortune.place)
        and tag("small", words(describe.tell(f"ordinal.{fortune.place}")), class_="place"),
        mark,
        tag("span", words(SEAT_NAMES[seat]), class_="called"),
        fortune.has_engine and art.token("engine"),
        fortune.has_played and art.token("done"),
    ]
    owned = [
        [_shares(seat, company, n) for company, n in enumerate(fortune.shares)],
        tag("span", tag("span", cards, id=f"cards-{seat}", class_="fan"), unit("cards", cards)),
        unit("pairs", fortune.pairs),
    ]
    content = (
        tag("span", who, class_="person"),
        tag("span", owned, class_="owned"),
        tag("span", tag("b", total), art.change(gain) if gain else unit("points", total), class_="total"),
    )
    return kit.Player(seat, content, is_active, SEAT(seat), is_chosen, words(describe.player(fortune)))


@lru_cache(maxsize=256)
def _shares(seat: int, company: int, n: int) -> Markup:
    """An empty one keeps its place, for a share to fly to."""
    colour = COMPANIES[company]
    kind = classes(f"of-{colour} held", not n and "none")
    return tag("span", bool(n) and [n, art.sign(company)], id=f"held-{seat}-{colour}", class_=kind)


def supply(offer: Offer, words: Words) -> Markup:
    """On a small screen the piles are folded away, until a card is to be taken from one."""
    state, after = offer.state, offer.plan.after if offer.plan else offer.state
    companies = [
        _company(
            describe.quote(state, company),
            coming,
            words,
            is_lit=offer.takes_card(company),
            is_chosen=company == offer.selection.company,
        )
        for company, coming in enumerate(after.stations)
    ]
    caption = tag("small", words("express01.panel.price"), **explained(words("express01.panel.about_price")))
    proposed, can_take = (offer.selection.pile, _source(offer)), "take" in offer.verbs
    piles = [
        _pile(
            offer.game,
            describe.stack(offer, pile),
            words,
            is_open=can_take and take in offer.moves,
            is_proposed=pile in proposed,
        )
        for pile, take in enumerate(offer.game.notation.take)
    ]
    kinds = [
        tag(
            "div",
            piles[first : first + len(LEVELS)],
            tag("small", words(f"express01.panel.kind.{offer.deck.piles[first][:-1]}"), aria_hidden="true"),
        )
        for first in range(0, len(piles), len(LEVELS))
    ]
    label = words("express01.panel.piles")
    built = words("express01.panel.built", n=ending.upgraded_bases(state), most=offer.game.limits.bases)
    summary = tag("span", label) if offer.is_puzzle else tag("span", _round(state, words), built)
    folded = [not offer.is_puzzle and _progress(offer, words), kit.piles(kinds, label=label)]
    return tag(
        "div",
        tag("div", caption, companies, class_="market"),
        kit.fold("piles", summary, folded, is_needed=can_take),
        class_="stock",
    )


@lru_cache(maxsize=64)
def _company(quote: describe.Quote, coming: int, words: Words, *, is_lit: bool, is_chosen: bool) -> Markup:
    company, colour, price = quote.company, COMPANIES[quote.company], quote.price
    return tappable(
        COMPANY(company),
        is_lit,
        tag("span", art.emblem(company), id=f"emblem-{colour}"),
        tag("b", coming, class_=classes(coming > price and "gain", coming < price and "loss") or None),
        class_=classes("company", not coming and "idle", is_lit and "lit"),
        name=words.capital(describe.company(quote)),
        is_pressed=is_chosen,
    )


def _round(state: Express01State, words: Words) -> Markup:
    if state.last_round or (state.order and ending.condition_met(state)):
        return tag("span", words("express01.panel.last_round"), class_="when last")
    return tag("span", words("express01.panel.round", n=state.round or 1), class_="when")


def _progress(offer: Offer, words: Words) -> Markup:
    state, limits = offer.state, offer.game.limits
    return tappable(
        GOAL,
        False,
        _round(state, words),
        _gauge("bases", ending.upgraded_bases(state), limits.bases, words),
        _gauge("empty", describe.empty_piles(state), limits.piles, words),
        class_="progress",
    )


@lru_cache(maxsize=16)
def _gauge(name: str, n: int, most: int, words: Words) -> Markup:
    def notches(steps: range, kind: str) -> Markup:
        return path("".join(f"M{10 * k} 0h8.5v1h-8.5Z" for k in steps), kind)

    bar = tag(
        "svg",
        notches(range(n, most), "left"),
        notches(range(min(n, most)), "filled"),
        viewBox=f"0 0 {10 * most} 1",
        preserveAspectRatio="none",
        aria_hidden="true",
    )
    text = words(f"express01.panel.{name}"), " ", tag("b", f"{n}/{most}")
    return tag("span", tag("span", text), bar, class_=classes("countdown", n >= most - 1 and "near"))


def _source(offer: Offer) -> int | None:
    """The pile that the proposed card would come from."""
    if offer.lie is not None:
        card = offer.lie >> 1
    elif offer.purchase is not None:
        card = proposals.bought_card(offer.deck, offer.purchase)
    else:
        return None
    return offer.deck.cards[card].pile if offer.state.stock & offer.deck.copies[card] else None


@lru_cache(maxsize=128)
def _pile(
    game: Express01, stack: describe.Stack, words: Words, *, is_open: bool, is_proposed: bool
) -> Markup:
    name, size, top = stack
    face = art.back_picture(int(name[-1])) if top is None else art.card_picture(game.deck, 2 * top)
    return kit.pile(
        PILE(name),
        is_open,
        kit.still_card(face, kind="", id=f"top-{name}") if size else kit.gap(f"top-{name}"),
        tag("b", size),
        look=kit.Look(proposed=is_proposed, lit=is_open),
        kind="low" if size <= _LOW else "",
        id=f"pile-{name}",
        name=words.capital(describe.pile(game, stack)),
        data_drags=is_open and "hand",
    )


@lru_cache(maxsize=512)
def card_button(
    game: Express01,
    card: int,
    words: Words,
    *,
    is_offered: bool,
    is_chosen: bool,
    is_in_hand: bool = False,
    is_numbered: bool = False,
) -> Markup:
    """Only in the hand has a card an id to fly from."""
    face, told = game.deck.cards[card], describe.lie(game, 2 * card)
    return kit.card(
        CARD(face.id),
        is_offered,
        art.card_picture(game.deck, 2 * card, is_numbered),
        look=kit.Look(chosen=is_chosen),
        kind="",
        id=f"card-{face.id}" if is_in_hand else None,
        name=words.capital(describe.tell("numbered", number=face.number, card=told) if is_numbered else told),
        data_drags=is_offered,
    )


def hand(offer: Offer, words: Words) -> Markup:
    """A spectator sees the hand of whoever is playing. The cards that would be spent stand out."""
    state, deck, plan = offer.state, offer.deck, offer.plan
    seat = state.turn if offer.viewer is None else offer.viewer
    payment = plan.payment if plan else []
    chosen = offer.bid if "bid" in offer.verbs else offer.selection.card
    is_offered = not plan.pays_itself if plan and payment else offer.can_spend or "bid" in offer.verbs
    cards = []
    if state.engine == seat:
        is_chosen = ENGINE in payment or offer.selection.engine
        cards.append(_engine(is_offered or "declare" in offer.verbs, is_chosen, words))
    for card in each(state.hands[seat]):
        if is_spent := deck.cards[card].number in payment:
            payment.remove(deck.cards[card].number)
        cards.append(
            card_button(
                offer.game,
                card,
                words,
                is_offered=is_offered,
                is_chosen=is_spent or card == chosen,
                is_in_hand=True,
                is_numbered=state.is_bidding,
            )
        )
    if not cards and state.order:
        return tag("p", words("express01.panel.no_cards"), class_="cards note")
    return kit.hand(cards, words("express01.panel.hand"))


def _engine(is_offered: bool, is_chosen: bool, words: Words) -> Markup:
    return kit.card(
        CARD(ENGINE),
        is_offered,
        art.engine_picture(),
        look=kit.Look(chosen=is_chosen),
        kind="",
        id="card-engine",
        name=words.capital(describe.tell("engine")),
        data_drags=is_offered,
    )


def leads(offer: Offer, coming: Json, words: Words) -> list[Queue]:
    """In a puzzle: the lead that the score counts from, and the lead as it stands."""
    first = coming.get("first_lead")
    if first is None:
        return []
    own, *rivals = capital.totals(offer.state)
    rival, lead = 1 + rivals.index(max(rivals)), own - max(rivals)
    told = words("express01.puzzle.lead_over", lead=signed(lead), seat=SEAT_NAMES[rival])
    about = words("express01.puzzle.about_lead")
    over = tag("b", words("express01.puzzle.over", seat=SEAT_NAMES[rival]))
    return [
        Queue(words("express01.puzzle.first_lead"), [art.change(first)], signed(first), about),
        Queue(words("express01.puzzle.lead"), [art.change(lead), over], told, about),
    ]
