"""What a puzzle shows of the piles, and of the other players' hands."""

from collections.abc import Sequence

from rotonde.core.messages import listing, say, seat_name
from rotonde.core.reading import Json
from rotonde.games.express.board import art
from rotonde.games.express.cards import CARD, CARDS, LABELS, NAMES
from rotonde.games.express.game import Express
from rotonde.ui.board import Queue
from rotonde.ui.markup import Markup, classes, tag
from rotonde.ui.words import Words


def queues(game: Express, coming: Json, words: Words) -> list[Queue]:
    piles = [(say(f"express.puzzle.{name}"), coming.get(name, ())) for name in ("stock", "discards")]
    repairs: Sequence[tuple[int, str]] = coming.get("repairs", ())
    hands = [
        (
            say("express.puzzle.holds", seat=seat_name(seat)),
            [car for holder, car in repairs if holder == seat],
        )
        for seat in range(game.players)
    ]
    return [
        Queue(
            words.capital(label),
            [_card(game, CARD[name], words) for name in names],
            words(listing([NAMES[CARD[name]] for name in names])),
        )
        for label, names in (*piles, *hands)
        if names
    ]


def _card(game: Express, card: int, words: Words) -> Markup:
    value = game.tariff.values[card]
    label = tag("span", words(LABELS[card]), bool(value) and f" {value}", class_="name")
    return tag("span", art.picture(CARDS[card]), label, class_=classes("next", art.tint(card)))
