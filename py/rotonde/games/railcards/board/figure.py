"""For a figure: the hand, each train with its tokens, and what a puzzle shows to be coming."""

from collections.abc import Sequence

from rotonde.core.messages import seat_name
from rotonde.games.railcards.board import art, layout
from rotonde.games.railcards.board.selection import Offer
from rotonde.games.railcards.geometry import NONE
from rotonde.ui.board import Queue
from rotonde.ui.exhibit import Exhibit, Item, Row, beside, hand_label, pictured, seat_disc, written
from rotonde.ui.markup import Markup, join, tag
from rotonde.ui.svg import disc, picture, use

_INTERFACE = frozenset({"trip", "way", "plot", "beacon"})
#: More cards than this are drawn smaller.
_ONE_ROW = 8
#: As `art.css` paints them.
_SEAT_COLOURS = ("red", "blue", "yellow", "green", "purple", "turquoise", "brown")


def exhibit(offer: Offer, queues: Sequence[Queue]) -> Exhibit:
    state, game = offer.state, offer.game
    seat = state.turn if offer.viewer is None else offer.viewer
    hand = [
        picture(100, 100, art.station_face(n, game.stations[n]), class_="face") for n in state.unplaced[seat]
    ]
    hand += [
        art.card_face(game.cards[card], offer.theme.traction) for card in state.hands[seat] if card != NONE
    ]
    height = 92 if len(hand) <= _ONE_ROW else 74
    rows = [
        Row(hand_label(seat, offer.viewer, offer.words), [pictured(card, height) for card in hand], seat),
        *(_train(offer, driver) for driver in range(game.players)),
        *(Row(queue.label, [pictured(item, 30) for item in queue.items]) for queue in queues),
    ]
    cells = [layout.centre(cell) for cell in (*state.station_at, *state.table)]
    key = [
        (Item(seat_disc(driver), 18, 18), offer.words(f"figure.colour.{colour}"))
        for driver, colour in enumerate(_SEAT_COLOURS[: game.players])
    ]
    return Exhibit(rows, _INTERFACE, {"props": _locomotives(offer)}, cells, key)


def _locomotives(offer: Offer) -> Markup:
    """Again, on pale discs, which set them off from the track in black and white."""
    poses = [(pose, seat) for seat, pose in enumerate(offer.state.poses) if pose != NONE]
    discs = [disc(21, "fig-card", layout.pose_point(*it)) for it in poses]
    return join(discs, [art.locomotive_at(*it) for it in poses])


def _train(offer: Offer, seat: int) -> Row:
    """One with no wagon and no token is only on the table."""
    state, theme = offer.state, offer.theme
    items = [pictured(art.wagon_face(offer.game.cards[c], theme.traction), 42) for c in state.trains[seat]]
    tokens = [(token, f"token.{token}.name") for token in sorted(state.kits[seat])]
    tokens += [(held, f"effect.{held}.name") for held in [theme.effect_held(state, seat)] if held]
    items += [
        beside(pictured(art.glyph(name), 24), written(offer.words.capital(offer.game.say(key)), 14))
        for name, key in tokens
    ]
    engine = tag("g", use("rc-engine"), class_=f"seat-{seat}", transform="translate(0 7)")
    label = offer.words("figure.train" if seat == offer.viewer else "figure.train_of", seat=seat_name(seat))
    return Row(label, [Item(engine, 50, 42), *items] if items else [], seat)
