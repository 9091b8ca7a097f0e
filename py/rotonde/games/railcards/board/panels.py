"""Beside the table: the piles, the hand, and what a puzzle shows to be coming."""

from collections.abc import Sequence

from rotonde.core.messages import listing, seat_name
from rotonde.core.reading import Json
from rotonde.games.railcards.board import art, describe
from rotonde.games.railcards.board.selection import CARD, SITE, STOCK, TOKEN, USE, Offer
from rotonde.games.railcards.geometry import NONE
from rotonde.games.railcards.rules import cargo, effects, piles
from rotonde.ui import kit
from rotonde.ui.actions import play
from rotonde.ui.board import Queue
from rotonde.ui.markup import NOTHING, Child, Markup, classes, tag
from rotonde.ui.svg import picture, use
from rotonde.ui.widgets import tappable

#: With so few cards left to draw, one redraw may end the game.
LOW_STOCK = 5
#: The most cards that a phone shows at their full height.
_ONE_ROW = 6
_BACK = picture(22, 28, use("rc-back"), class_="back")


def supply(offer: Offer) -> Markup:
    """A puzzle has no use for it: nothing is drawn, and its brief shows the cards that will be turned."""
    if offer.is_puzzle:
        return NOTHING
    state = offer.state
    top = (
        art.card_face(offer.game.cards[state.discards[-1]], offer.theme.traction) if state.discards else None
    )
    return kit.piles(
        _pile(offer, "deck", len(state.deck), _BACK if state.deck else None),
        _pile(offer, "discards", len(state.discards), top),
        _spare_tokens(offer),
        kind="low" if state.stock < LOW_STOCK else "",
    )


def _pile(offer: Offer, name: str, count: int, top: Markup | None) -> Markup:
    """The discards take the selected card, to draw with it."""
    takes_card = name == "discards" and offer.allows("draw") and offer.selection.use != "draw"
    return kit.pile(
        USE("draw") if takes_card else STOCK,
        takes_card,
        kit.still_card(top, kind="", id=f"{name}-top") if top else kit.gap(f"{name}-top"),
        tag("b", count),
        tag("span", offer.text(f"label.{name}")),
        id=name,
        name=offer.text("label.to_draw") if takes_card else offer.words.capital(describe.stock(offer)),
        data_drop=takes_card,
    )


def _spare_tokens(offer: Offer) -> Child:
    if not offer.has_effects:
        return None
    counts = {token: effects.in_supply(offer.state, token) for token in offer.game.components.supply}
    tokens = [
        tappable(
            TOKEN(token),
            False,
            art.glyph(token),
            tag("b", count),
            name=offer.words.capital(describe.tokens_left(offer.state, token)),
            class_=classes("token", not count and "spent"),
        )
        for token, count in counts.items()
    ]
    return tag("div", tag("span", offer.text("label.tokens")), tokens, class_="kit")


def _card_in_hand(offer: Offer, card: int, is_one_of_many: bool) -> Markup:
    """On the viewer's turn a tap selects it. At other times, it plays the move that names it."""
    state, face, is_turn = offer.state, offer.game.cards[card], offer.kind == "turn"
    name, move = (
        describe.card_label(offer.game, card, offer.words),
        None if is_turn else offer.picks.get(face.id),
    )
    drags: bool | str = is_turn
    if is_turn:
        look = kit.Look(chosen=card == offer.card, lit=card in cargo.waiting(state))
    else:
        look = kit.Look(chosen=card == offer.selection.card or None, lit=move is not None)
    if move:
        drags = f"train-{state.turn}" if move.verb == "couple" else offer.bin
    return kit.card(
        play(move) if move else CARD(face.id),
        is_turn or move is not None,
        art.card_face(face, offer.theme.traction),
        is_one_of_many and art.tile_face(face, offer.theme.traction),
        look=look,
        kind="",
        id=f"hand-{face.id}",
        name=f"{describe.moves(offer, [move])}. {name}" if move else name,
        title=None if is_turn else name,
        shows=f"trip-{face.id}",
        data_drags=drags,
    )


def _station_in_hand(offer: Offer, station: int) -> Markup:
    name = offer.game.stations[station]
    is_chosen = any(move.args[0] == name for move in offer.founding.values())
    return kit.card(
        SITE(name),
        offer.may_found(name),
        picture(100, 100, art.station_face(station, name), class_="face"),
        look=kit.Look(chosen=is_chosen),
        kind="",
        name=offer.words.capital(offer.game.station_name(station)),
        title=None,
        data_drags=offer.may_found(name),
    )


def hand(offer: Offer) -> Markup:
    state = offer.state
    seat = state.turn if offer.viewer is None else offer.viewer
    is_large = (
        len(state.hands[seat]) > _ONE_ROW and NONE not in state.hands[seat] and not state.unplaced[seat]
    )
    held: list[Markup] = [_station_in_hand(offer, station) for station in state.unplaced[seat]]
    held += [
        kit.still_card(_BACK, kind="") if card == NONE else _card_in_hand(offer, card, is_large)
        for card in state.hands[seat]
    ]
    if is_large:
        held = [tag("div", held, class_="large-hand")]
    name = offer.text("label.hand", who=seat_name(seat))
    return kit.hand(held or tag("p", offer.text("note.empty_hand"), class_="note"), name, id="cards")


def queues(offer: Offer, coming: Json) -> list[Queue]:
    """What a puzzle shows and a game would hide: the deck, rivals' hands, and effect tokens."""
    return [
        _deck_queue(offer, coming.get("deck", ())),
        *(_hand_queue(offer, seat, hand) for seat, hand in enumerate(coming.get("hands", ()), 1)),
        *(_token_queue(offer, name, coming[name]) for name in ("pile", "deal") if name in coming),
    ]


def _deck_queue(offer: Offer, tractions: Sequence[int]) -> Queue:
    return Queue(
        offer.text("coming.deck_label"),
        [picture(28, 28, offer.theme.traction(n), class_="face") for n in tractions],
        offer.text("coming.deck", values=", ".join(map(str, tractions))),
        offer.text("coming.deck_about"),
    )


def _hand_queue(offer: Offer, seat: int, words: Sequence[str]) -> Queue:
    cards = [piles.card_of(offer.state, word) for word in words]
    told = " ".join(describe.card_label(offer.game, card, offer.words) + "." for card in cards)
    return Queue(
        offer.text("coming.hand_label", who=seat_name(seat)),
        [art.strip_face(offer.game.cards[card], offer.theme.traction) for card in cards],
        told,
        offer.text("coming.hand_about", who=seat_name(seat)),
    )


def _token_queue(offer: Offer, name: str, tokens: Sequence[str]) -> Queue:
    names = [effects.effect_name(offer.state, token) for token in tokens]
    return Queue(
        offer.text(f"coming.{name}_label"),
        [art.glyph(token) for token in tokens],
        offer.text(f"coming.{name}", tokens=listing(names)) if names else "",
    )
