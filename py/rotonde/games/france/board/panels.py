"""What lies beside the map: the players, the supply, the viewer's hand, and a puzzle's queues."""

from functools import lru_cache
from itertools import groupby

from rotonde.core.messages import listing, seat_name
from rotonde.core.moves import Move
from rotonde.games.france.board import art, describe
from rotonde.games.france.board.known import Known
from rotonde.games.france.board.selection import AIM, CARD, SEAT, TICKET, TICKETS, Offer, Selection
from rotonde.games.france.cards import CARDS, NO_CARD, card_name, counted
from rotonde.games.france.rules import drawing, flow, scoring, stations, tickets
from rotonde.games.france.rules.claims import TUNNEL_CARDS
from rotonde.games.france.state import FranceState
from rotonde.ui import kit
from rotonde.ui.actions import play
from rotonde.ui.board import Queue, Scene
from rotonde.ui.markup import NOTHING, Child, Markup, classes, join, tag
from rotonde.ui.svg import picture
from rotonde.ui.widgets import explained, signed, tappable
from rotonde.ui.words import Words

#: With so few wagons, one more route could begin the last round.
_FEW_WAGONS = flow.LAST_WAGONS + 6


def _count(name: str, number: int, kind: str | bool = False) -> Markup:
    return tag("span", art.token(name), number, class_=classes("count", f"of-{name}", kind))


def players(offer: Offer, scene: Scene[FranceState, Selection], words: Words) -> Markup:
    """A puzzle has a score of its own, and rivals who do not play, so it has no strip."""
    known, state, names = offer.known, offer.state, scene.names
    if known.is_puzzle:
        return NOTHING
    totals = [tally.total for tally in scoring.tallies(state)] if state.seat is None else None
    drawn = []
    for seat, part in enumerate(known.view["seats"]):
        points = totals[seat] if totals else scoring.route_points(state, seat)
        held, wagons = sum(part["ticket_backs"].values()), state.wagons[seat]
        counts = [
            _count("wagons", wagons, wagons <= _FEW_WAGONS and "costly"),
            _count("cards", part["hand_size"]),
            _count("tickets", held),
            bool(state.game.allowance.stations) and _count("stations", stations.left(state, seat)),
        ]
        about = {"points": points, "wagons": wagons, "cards": part["hand_size"], "tickets": held}
        label = words("france.panel.player", name=names[seat], **about)
        content = (
            scene.mark(seat),
            tag("bdi", words(seat_name(seat))),
            tag("b", signed(points, plus=False)),
            tag("span", counts, class_="counts"),
        )
        is_chosen, kind = seat == offer.selection.seat, "own" if seat == known.viewer else ""
        drawn.append(kit.Player(seat, content, seat == state.seat, SEAT(seat), is_chosen, label, kind))
    return kit.score_strip(drawn)


@lru_cache(maxsize=64)
def _left(words: Words, name: str, number: int) -> Markup:
    """The wagons or the stations that a puzzle's player has left."""
    label, about = words(f"france.panel.{name}", n=number), words(f"france.about.{name}", n=number)
    return tag("span", art.token(name), tag("b", number), label, **explained(about))


def _reserve(state: FranceState, words: Words) -> Markup:
    left = bool(state.game.allowance.stations) and _left(words, "stations", stations.left(state, 0))
    return tag("span", _left(words, "wagons", state.wagons[0]), left, class_="reserve")


def supply(offer: Offer, words: Words) -> Markup:
    state = offer.state

    def pile(move: Move, name: str, label: str, *face: Child) -> Markup:
        is_offered = move in offer.moves
        is_barred = state.second_card and bool(offer.moves) and not is_offered
        return kit.pile(
            play(move),
            is_offered,
            kit.still_card(face, kind=""),
            look=kit.Look(proposed=move == offer.selection.hinted, barred=is_barred),
            id=name,
            name=label,
            repeats=offer.repeats(move),
            data_drags="hand",
        )

    row = [
        kit.gap(f"row-{place}")
        if card == NO_CARD
        else pile(
            drawing.TAKE[place][card],
            f"row-{place}",
            words.capital("france.move.take", card=card_name(card)),
            art.card_picture(card),
        )
        for place, card in enumerate(state.row)
    ]
    cards, stock = len(state.deck), sum(map(len, state.stock))
    deck_label = words("france.panel.deck", n=cards, discards=sum(state.discards))
    return kit.piles(
        not offer.known.is_puzzle and tag("i", words("france.panel.to_take"), aria_hidden="true"),
        pile(drawing.DRAW, "deck", deck_label, art.deck_picture(), tag("b", cards)),
        row,
        kit.pile(
            AIM(TICKETS),
            tickets.DRAW_TICKETS in offer.moves,
            kit.still_card(art.token("tickets"), tag("b", stock), kind="stock"),
            id="stock",
            name=words("france.panel.stock", n=stock),
            data_drags="hand",
        ),
        offer.known.is_puzzle and _reserve(state, words),
    )


def cards(offer: Offer, seat: int, words: Words) -> Markup:
    """Every kind has its place, held or not, so that it is always found in the same order."""
    state, purchase = offer.state, offer.purchase
    spent = purchase.cards if purchase else counted(())
    drawn = []
    for card, held in enumerate(state.hands[seat]):
        name = f"held-{CARDS[card]}"
        if held:
            label, is_chosen = words(card_name(card, held)), card == offer.selection.card and not purchase
            drawn.append(
                kit.card(
                    CARD(card),
                    bool(offer.claimable or purchase),
                    art.card_picture(card),
                    tag("b", held if offer.selection.laid is None else held - spent[card]),
                    look=kit.Look(chosen=is_chosen, proposed=spent[card] > 0),
                    kind="",
                    id=name,
                    name=label,
                    aria_keyshortcuts="Escape" if is_chosen else None,
                    data_drags="choices" if purchase else True,
                )
            )
        elif state.game.components.cards[card]:
            drawn.append(_empty_place(words, card))
    return kit.hand(drawn, words("france.panel.cards"))


@lru_cache(maxsize=64)
def _empty_place(words: Words, card: int) -> Markup:
    about = words("france.about.place", card=card_name(card))
    return kit.still_card(art.card_picture(card), kind="none", id=f"held-{CARDS[card]}", about=about)


def ticket(
    known: Known, index: int, words: Words, pressed: bool, offered: bool = False, points: int | None = None
) -> Markup:
    """`points` is what it scored, once the game is over."""
    it, told = known.game.components.tickets[index], describe.ticket(known, index)
    standing, is_coming = told.key.rpartition(".")[2], index in known.stock
    mark = {"done": art.token("done"), "open": None}.get(standing, art.token("lost"))
    return tappable(
        TICKET(it.id),
        offered,
        tag(
            "span",
            [tag("span", words(describe.short_name(known.game, end))) for end in it.ends],
            class_="ends",
        ),
        tag(
            "b",
            art.token("done") if offered and pressed else mark,
            it.points if points is None else signed(points),
        ),
        id=f"ticket-{index}" if points is None else f"scored-{index}",
        class_=classes("ticket", standing, (offered or is_coming) and "offered"),
        name=words("france.about.coming", ticket=told) if is_coming else words(told),
        is_pressed=pressed,
        shows=f"ends-{index} way-{index}",
    )


def hand(offer: Offer, words: Words) -> Markup:
    known, state, selection, seat = offer.known, offer.state, offer.selection, offer.known.viewer
    if seat is None:
        return tag("p", words("france.panel.hidden"), class_="note hidden-hands")
    offered = [ticket(known, n, words, n in selection.kept, offer.is_choosing) for n in state.offered[seat]]
    done = [index for index in state.tickets[seat] if known.missing(index) == 0]
    to_do = [index for index in state.tickets[seat] if index not in done]
    first, coming, last = (
        [ticket(known, index, words, index == selection.ticket) for index in group]
        for group in (to_do, known.stock, done)
    )
    stock = bool(coming) and tag("span", tag("i", words("france.panel.in_stock")), coming, class_="to-draw")
    return join(
        cards(offer, seat, words),
        bool(offered) and _tickets(offered, "on-offer", words("france.panel.offered")),
        bool(first or coming or last)
        and _tickets([first, stock, last], "scrolls", words("france.panel.tickets")),
    )


def _tickets(drawn: Child, kind: str, label: str) -> Markup:
    return tag("div", drawn, class_=f"tickets {kind}", role="group", aria_label=label)


def queues(known: Known, words: Words) -> list[Queue]:
    """What a puzzle shows of the deck. Its stock lies among the tickets, where a tap shows each one's way."""
    if not known.deck:
        return []
    cards = [_coming_card(card, place == TUNNEL_CARDS) for place, card in enumerate(known.deck)]
    told = listing([card_name(card, len(list(run))) for card, run in groupby(known.deck)])
    return [Queue(words("france.puzzle.deck"), cards, words(told), words("france.puzzle.deck_about"))]


def _coming_card(card: int, is_apart: bool) -> Markup:
    """A gap follows the cards that a tunnel would turn up."""
    kind = classes(f"next hue-{CARDS[card]}", is_apart and "apart")
    return tag("span", picture(15, 12, art.sign(CARDS[card])), class_=kind)
