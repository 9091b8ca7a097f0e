"""For a figure: the hand and the top discard, and what a puzzle shows of the piles and of other hands."""

from collections import Counter

from rotonde.core.messages import seat_name
from rotonde.core.reading import Json
from rotonde.games.express.board import art, layout, panels
from rotonde.games.express.board.selection import Offer
from rotonde.games.express.cards import CARDS, LABELS, PASSENGER, UNSEEN
from rotonde.games.express.game import Express
from rotonde.ui import lettering
from rotonde.ui.exhibit import Exhibit, Item, Row, box, counted, hand_label, text
from rotonde.ui.markup import join, tag
from rotonde.ui.svg import Point, use
from rotonde.ui.words import Words

_WIDTH, _HEIGHT = 64, 84


def exhibit(offer: Offer, coming: Json | None, words: Words) -> Exhibit:
    state, game = offer.state, offer.state.game
    seat = state.active if offer.viewer is None else offer.viewer
    held = Counter(card for card in state.hands[seat] if card != UNSEEN)
    hand = [counted(_card(game, card, words), copies) for card, copies in held.items()]
    piles = [("discards", 0, state.discards[-1:])] if coming is None else panels.shown(game, coming)
    rows = [
        Row(
            words.capital(f"express.puzzle.{key}", seat=seat_name(holder)),
            [_card(game, card, words) for card in cards if card != UNSEEN],
        )
        for key, holder, cards in piles
    ]
    return Exhibit([Row(hand_label(seat, offer.viewer, words), hand), *rows], context=_yard(offer))


def _yard(offer: Offer) -> list[Point]:
    """Every side's platform, and both ends of its trains."""
    plan, half = layout.plan(offer.state, offer.own_side), layout.TRACK / 2
    corners = []
    for (x, y, width, _), spots in plan.bands.values():
        foot = max((spot.y + half - layout.HEADROOM for spot in spots.values()), default=y + half)
        corners += [Point(x + half, y + half), Point(x + width - half, foot)]
    return corners


def _card(game: Express, card: int, words: Words) -> Item:
    """As at the table: its value, and a passenger car's place in the order or the disaster that it stops."""
    rank = PASSENGER.index(card) + 1 if card in PASSENGER else 0
    pips = [
        box(4, 13, "fig-band", 6 + 5 * n, -31, 0) if n < rank else box(4, 5, "fig-faint", 6 + 5 * n, -27, 0)
        for n in range(len(PASSENGER) if rank else 0)
    ]
    stopped = [CARDS[disaster] for disaster, car in game.components.remedies.items() if car == card]
    lines = lettering.wrapped(words(LABELS[card]), 12, _WIDTH + 24)
    if len(lines) == 1 and lettering.width(lines[0], 12) > _WIDTH - 4:
        lines = lines[0].rsplit(" ", 1)
    face = join(
        box(_WIDTH, _HEIGHT, "fig-card"),
        bool(game.tariff.values[card]) and text(game.tariff.values[card], 17, -21, -31),
        pips,
        [use(f"express-{name}", transform="translate(3 -39)scale(.42)") for name in stopped],
        use(f"express-{CARDS[card]}", transform="translate(-30 -21)scale(.94)"),
        box(_WIDTH, 27, "fig-band", y=28.5),
        [
            text(line, 12, y=34.5 + 12 * n - 6 * len(lines), kind="fig-on-band", room=_WIDTH - 4)
            for n, line in enumerate(lines)
        ],
    )
    return Item(tag("g", face, class_=art.tint(card)), _WIDTH, _HEIGHT)
