"""What lies beside the map: the players, the supply, the viewer's hand, and a puzzle's queues."""

from rotonde.core.messages import listing, say
from rotonde.core.moves import Move
from rotonde.core.reading import Json
from rotonde.games.france.board import art, describe
from rotonde.games.france.board.known import Known
from rotonde.games.france.board.selection import AIM, CARD, SEAT, TICKET, TICKETS, Offer, Selection
from rotonde.games.france.cards import CARDS, NO_CARD, card_name, counted
from rotonde.games.france.components import Ticket
from rotonde.games.france.rules import drawing, flow, scoring, stations, tickets
from rotonde.games.france.rules.claims import TUNNEL_CARDS
from rotonde.games.france.state import FranceState
from rotonde.ui import kit
from rotonde.ui.actions import play
from rotonde.ui.board import Queue, Scene
from rotonde.ui.markup import Child, Markup, classes, join, tag
from rotonde.ui.svg import picture
from rotonde.ui.widgets import signed, tappable
from rotonde.ui.words import Words

#: With so few wagons, one more route could begin the last round.
_FEW_WAGONS = flow.LAST_WAGONS + 6


def _count(name: str, number: int, kind: str | bool = False) -> Markup:
    return tag("span", art.token(name), number, class_=classes("count", kind))


def players(offer: Offer, scene: Scene[FranceState, Selection], words: Words) -> Markup:
    known, state, names = offer.known, offer.state, scene.names
    is_scored = state.seat is None and not known.is_puzzle
    totals = [tally.total for tally in scoring.tallies(state)] if is_scored else None
    drawn = []
    for seat, part in enumerate(known.view["seats"]):
        points = totals[seat] if totals else scoring.route_points(state, seat)
        held, wagons = sum(part["ticket_backs"].values()), state.wagons[seat]
        counts = [
            _count("wagons", wagons, wagons <= _FEW_WAGONS and "costly"),
            bool(state.game.allowance.stations) and _count("stations", stations.left(state, seat)),
            _count("cards", part["hand_size"]),
            _count("tickets", held),
        ]
        about = {"points": points, "wagons": wagons, "cards": part["hand_size"], "tickets": held}
        label = words("france.panel.player", name=names[seat], **about)
        score = tag("b", scene.mark(seat), tag("span", signed(points, plus=False)))
        content, is_chosen = (score, tag("span", counts, class_="counts")), seat == offer.selection.seat
        kind = "own" if seat == known.viewer else ""
        drawn.append(kit.Player(seat, content, seat == state.seat, SEAT(seat), is_chosen, label, kind))
    return kit.score_strip(drawn)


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
        pile(drawing.DRAW, "deck", deck_label, art.deck_picture(), tag("b", cards)),
        row,
        kit.pile(
            AIM(TICKETS),
            tickets.DRAW_TICKETS in offer.moves,
            kit.still_card(art.token("tickets"), tag("b", stock), kind="stock"),
            id="stock",
            name=words("france.panel.stock", n=stock),
        ),
    )


def cards(offer: Offer, seat: int, words: Words) -> Markup:
    """Every kind has its place, held or not, so that nothing moves under a finger."""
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
                    data_drags=not purchase,
                )
            )
        elif state.game.components.cards[card]:
            drawn.append(kit.still_card(art.card_picture(card), kind="none", id=name))
    return kit.hand(drawn, words("france.panel.cards"))


def ticket(
    known: Known, index: int, words: Words, pressed: bool, offered: bool = False, points: int | None = None
) -> Markup:
    """`points` is what it scored, once the game is over."""
    it, told = known.game.components.tickets[index], describe.ticket(known, index)
    standing = told.key.rpartition(".")[2]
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
        class_=classes("ticket", standing, offered and "offered"),
        name=words(told),
        is_pressed=pressed,
        shows=f"ends-{index} way-{index}",
    )


def hand(offer: Offer, words: Words) -> Markup:
    known, state, selection, seat = offer.known, offer.state, offer.selection, offer.known.viewer
    if seat is None:
        return tag("p", words("france.panel.hidden"), class_="note hidden-hands")
    held = sorted(state.tickets[seat], key=lambda index: known.missing(index) == 0)
    drawn = [
        ticket(known, index, words, index in selection.kept, offer.is_choosing)
        for index in state.offered[seat]
    ]
    drawn += [ticket(known, index, words, index == selection.ticket) for index in held]
    label = words("france.panel.tickets")
    return join(
        cards(offer, seat, words), tag("div", drawn, class_="tickets", role="group", aria_label=label)
    )


def queues(known: Known, coming: Json, words: Words) -> list[Queue]:
    """What a puzzle shows of the deck and of the stock of tickets."""
    components, found = known.game.components, []
    if deck := known.deck:
        cards = [_coming_card(card, place == TUNNEL_CARDS) for place, card in enumerate(deck)]
        found.append(Queue(words("france.puzzle.deck"), cards, words(listing([card_name(c) for c in deck]))))
    if stock := [components.tickets[components.ticket_index[name]] for name in coming.get("tickets", ())]:
        told = [say("france.puzzle.ticket", span=known.network.span(t.ends), points=t.points) for t in stock]
        drawn = [_coming_ticket(known, ticket, words) for ticket in stock]
        found.append(Queue(words("france.puzzle.stock"), drawn, words(listing(told))))
    return found


def _coming_card(card: int, is_apart: bool) -> Markup:
    """A gap follows the cards that a tunnel would turn up."""
    kind = classes(f"next hue-{CARDS[card]}", is_apart and "apart")
    return tag("span", picture(15, 12, art.sign(CARDS[card])), class_=kind)


def _coming_ticket(known: Known, ticket: Ticket, words: Words) -> Markup:
    ends = [tag("span", words(describe.short_name(known.game, end))) for end in ticket.ends]
    return tag("span", tag("span", ends), tag("strong", ticket.points), class_="next-ticket")
