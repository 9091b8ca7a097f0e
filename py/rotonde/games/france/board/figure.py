"""For a figure: light trains on the map, and under it the hand, the tickets and the cards to take."""

from functools import lru_cache

from rotonde.core.bits import each
from rotonde.games.france.board import art, describe, pieces, places
from rotonde.games.france.board.known import Known
from rotonde.games.france.board.layout import Layout
from rotonde.games.france.board.selection import Offer
from rotonde.games.france.cards import CARDS, COLOURS, NO_CARD
from rotonde.games.france.rules import scoring, stations
from rotonde.ui.exhibit import (
    Exhibit,
    Item,
    Row,
    beside,
    box,
    counted,
    hand_label,
    pictured,
    seat_disc,
    text,
    written,
)
from rotonde.ui.markup import NOTHING, Markup, classes, join, tag
from rotonde.ui.svg import Point, at, path
from rotonde.ui.widgets import signed
from rotonde.ui.words import Words

_INTERFACE = frozenset({"pointed"})
_TICKET = Point(112, 38)


def exhibit(offer: Offer, layout: Layout, words: Words) -> Exhibit:
    known, state, seat = offer.known, offer.state, offer.known.viewer
    rows = [] if seat is None else _own(known, seat, words)
    may_take = any(move.verb == "take" for move in offer.moves) or (seat is None and not known.is_over)
    rows += [
        Row(words("figure.face_up"), [_card(card, 46) for card in state.row if card != NO_CARD and may_take]),
        Row(words("france.puzzle.deck"), [_card(card, 46) for card in known.deck]),
        Row(words("france.figure.stock"), [_ticket(known, index, words) for index in known.stock]),
        Row(words("figure.points"), _points(known)),
    ]
    layers = dict.fromkeys(("glow", "ways", "routes"), NOTHING)
    if state.seat is not None and not state.parallels:
        layers["trains"] = _trains(offer, layout)
    to_do = [known.game.components.tickets[index] for index in known.holders if known.missing(index) != 0]
    towns = [end for it in to_do for end in it.ends if end in known.network.towns]
    ends = [point for town in towns for point in (*layout.spots(town), *places.name_ends(layout, town))]
    key = [(_card(card, 30), words(f"figure.colour.{CARDS[card]}")) for card in COLOURS]
    return Exhibit(rows, _INTERFACE, layers, ends, key)


def _trains(offer: Offer, layout: Layout) -> Markup:
    """Much lighter than the table's, since the site ships a figure of every puzzle."""
    state = offer.state
    closed = path("".join(layout.rows[route] for route in each(state.shut & ~state.taken)), "closed")
    return join(
        closed,
        [
            tag("g", [_train(layout, route, seat) for route in each(built)], class_=f"train seat-{seat}")
            for seat, built in enumerate(state.built)
        ],
    )


@lru_cache(maxsize=512)
def _train(layout: Layout, route: int, seat: int) -> Markup:
    row = layout.rows[route]
    return join(tag("g", path(row, "bed"), path(row, "string")), pieces.seat_number(layout, route, seat, 0))


def _card(card: int, height: float) -> Item:
    return pictured(art.card_picture(card), height)


def _own(known: Known, seat: int, words: Words) -> list[Row]:
    state = known.state
    cards = [counted(_card(card, 60), held) for card, held in enumerate(state.hands[seat]) if held]
    left = {"wagons": state.wagons[seat], "stations": stations.left(state, seat)}
    reserve = [beside(pictured(art.token(name), 20), written(n)) for name, n in left.items() if n]
    tickets, offered = (
        [_ticket(known, index, words) for index in group[seat]] for group in (state.tickets, state.offered)
    )
    return [
        Row(hand_label(seat, seat, words), cards or [written("–")], seat),
        Row(words("figure.left"), reserve),
        Row(words("france.panel.tickets"), tickets),
        Row(words("france.panel.offered"), offered),
    ]


def _ticket(known: Known, index: int, words: Words) -> Item:
    ticket, (width, height) = known.game.components.tickets[index], _TICKET
    standing = describe.ticket(known, index).key.rpartition(".")[2]
    mark = {"done": "done", "open": ""}.get(standing, "lost")
    stub, kind = width / 2 - 14, "fig-pale" if mark else ""
    ends = [words(describe.short_name(known.game, end)) for end in ticket.ends]
    drawing = join(
        box(width, height, "fig-card"),
        box(28, height, classes("fig-stub", mark and f"fig-{mark}"), stub),
        [text(end, 13, -14, y, room=width - 34) for end, y in zip(ends, (-8, 8), strict=True)],
        text(ticket.points, 16, stub, 7 if mark else 0, kind),
        mark and at(Point(stub, -9), pictured(art.token(mark), 12).drawing, class_=kind),
    )
    return Item(drawing, width, height)


def _points(known: Known) -> list[Item]:
    """A puzzle has its own score, and until a route is built there is none."""
    state = known.state
    if state.seat is None:
        points = [tally.total for tally in scoring.tallies(state)]
    else:
        points = [scoring.route_points(state, seat) for seat in range(known.game.players)]
    if known.is_puzzle or not any(points):
        return []
    return [
        beside(Item(seat_disc(seat), 18, 18), written(signed(n, plus=False))) for seat, n in enumerate(points)
    ]
