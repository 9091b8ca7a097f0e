"""What a puzzle shows in advance: rolls, instructions, start spaces and cards."""

from rotonde.core.messages import listing
from rotonde.core.reading import Json
from rotonde.games.convoi.board import art, score
from rotonde.games.convoi.components import CARD_NAMES, CARDS
from rotonde.games.convoi.game import Convoi
from rotonde.ui.board import Queue
from rotonde.ui.markup import Markup, tag
from rotonde.ui.svg import picture
from rotonde.ui.widgets import die
from rotonde.ui.words import Words


def queues(game: Convoi, coming: Json, words: Words) -> list[Queue]:
    def queue(name: str, items: list[Markup], told: str) -> Queue:
        return Queue(words(f"convoi.puzzle.coming.{name}"), items, told)

    found = [
        queue(colour, [picture(24, 24, die(face, f"die-{colour}")) for face in faces], _figures(faces))
        for colour, faces in coming.get("dice", {}).items()
    ]
    orders = [game.components.instructions[number] for number in coming.get("instructions", ())]
    starts, cards = coming.get("starts", ()), coming.get("cards", ())
    found += [
        queue(
            "instructions",
            [tag("span", score.pictograms(order), class_="instruction-card") for order in orders],
            ". ".join(words.capital(order.describe()) for order in orders),
        ),
        queue("starts", [tag("span", number, class_="start-number") for number in starts], _figures(starts)),
        queue(
            "cards",
            [tag("span", art.card_picture(kind), class_=f"tally card-{CARDS[kind]}") for kind in cards],
            words(listing([CARD_NAMES[kind] for kind in cards])) if cards else "",
        ),
    ]
    return [queue for queue in found if queue.items]


def _figures(numbers: list[int]) -> str:
    return ", ".join(map(str, numbers))
