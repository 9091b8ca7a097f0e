"""One seat's cards, in a stack of each kind, and a tally of each other seat's: hands are open."""

from rotonde.core.messages import seat_name
from rotonde.games.convoi.board import art, describe
from rotonde.games.convoi.board.selection import CARD, STACK, Offer, Selection
from rotonde.games.convoi.components import CARD_NAMES, CARDS
from rotonde.games.convoi.state import ConvoiState
from rotonde.ui import kit
from rotonde.ui.board import Scene
from rotonde.ui.markup import Markup, classes, tag
from rotonde.ui.widgets import explained
from rotonde.ui.words import Words


def hand(offer: Offer, holder: int, name: str, words: Words) -> Markup:
    stacks = [_stack(offer, holder, kind, words) for kind in range(len(CARDS))]
    return kit.hand(stacks, words("convoi.panel.hand", seat=name))


def _stack(offer: Offer, holder: int, kind: int, words: Words) -> Markup:
    """A tap takes a card from it, or puts back the one that was taken."""
    count = offer.state.hands[holder][kind]
    chosen = [card for card in offer.selection.cards if offer.cards[card] == kind]
    card = None if not offer.playing_cards else chosen[-1] if chosen else offer.unchosen(kind)
    return kit.card(
        STACK(kind) if card is None else CARD(card),
        card is not None,
        art.card_picture(kind),
        tag("span", words.capital(CARD_NAMES[kind])),
        tag("b", f"×{count}"),
        look=kit.Look(bool(chosen), proposed=any(offer.cards[paid] == kind for paid in offer.proposed)),
        kind=classes(f"plain card-{CARDS[kind]}", count > 1 and "stacked", not count and "none-held"),
        id=f"card-{holder}-{CARDS[kind]}",
        title=words(f"convoi.about.{CARDS[kind]}_card"),
        data_drags=card is not None,
    )


def team(scene: Scene[ConvoiState, Selection], holder: int, words: Words) -> Markup:
    """The other seats, in the order of play."""
    seats = len(scene.names)
    return kit.score_strip([_tally(scene, (holder + n) % seats, words) for n in range(1, seats)], "others")


def _tally(scene: Scene[ConvoiState, Selection], seat: int, words: Words) -> kit.Player:
    held, name = scene.state.hands[seat], seat_name(seat)
    told = words.capital("convoi.where.hand", seat=name, cards=describe.cards(held)) + "."
    counts = [
        tag(
            "span", art.card_picture(kind), held[kind], class_=f"tally card-{card}", id=f"tally-{seat}-{card}"
        )
        for kind, card in enumerate(CARDS)
    ]
    shown = scene.mark(seat), tag("span", words(name), class_="holder"), counts
    content = tag("div", shown, aria_hidden="true", **explained(told)), tag("span", told, class_="unseen")
    return kit.Player(seat, content, seat == scene.state.seat, name=told)
