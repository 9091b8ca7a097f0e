"""The drawing of one train, with its locomotive's top left at the origin."""

from functools import lru_cache

from rotonde.core.messages import letters
from rotonde.games.express.board import art, layout
from rotonde.games.express.cards import CARDS, UNSEEN
from rotonde.games.express.components import Tariff
from rotonde.games.express.pieces import Train
from rotonde.games.express.rules import bonuses, scoring
from rotonde.ui.markup import Child, Markup, classes, join, tag
from rotonde.ui.svg import Point, at, disc, use
from rotonde.ui.words import Words

#: The middle of the plate on the locomotive's cab.
_LETTER = Point(50, 13)


def head_id(number: int) -> str:
    return f"head-{number}"


def car_id(number: int, place: int) -> str:
    return f"car-{number}-{place}"


def _locomotive(train: Train, id: str | None) -> Markup:
    body = use("express-diesel" if train.has_diesel else "express-steam")
    plate = tag("rect", x=-11.5, y=-11.5, width=23, height=23, rx=2)
    letter = at(_LETTER, plate, tag("text", letters(train.number)), class_="letter")
    return tag("g", body, letter, id=id, class_=classes("locomotive", not train.locomotive and "missing"))


def _plate(train: Train, tariff: Tariff, words: Words) -> Markup:
    """A train's points or, while it is too short to score, its count of the cars that it needs."""
    is_short = len(train.cars) < tariff.scoring_length
    points = scoring.train_worth(train, tariff).points
    unit = points < 100 and tag("tspan", words("express.text.points", n=points))
    return at(
        Point((len(train.cars) + 1) * art.WIDTH + layout.PLATE / 2 + 2, 18),
        tag("rect", x=-26, y=-14, width=52, height=28, rx=14),
        tag("text", f"{len(train.cars)}/{tariff.scoring_length}" if is_short else [points, unit]),
        class_=classes("plate", is_short and "short"),
    )


def bonus_sign(bonus: str, is_earned: bool) -> Markup:
    return tag("g", disc(10), use(f"express-bonus-{bonus}"), class_=classes("bonus", is_earned and "earned"))


def _bonuses(train: Train, tariff: Tariff) -> Markup:
    """After the points, two by two."""
    earned = scoring.train_worth(train, tariff).bonuses
    left = (len(train.cars) + 1) * art.WIDTH + layout.PLATE + 13
    return join(
        at(Point(left + 22 * (n // 2), 7 + 22 * (n % 2)), bonus_sign(bonus, bonus in earned))
        for n, bonus in enumerate(bonuses.within_reach(train.cars))
    )


def _buried(train: Train) -> Child:
    """The face-down card that is the locomotive, drawn before it as a card, for those who have seen it."""
    head = train.locomotive
    if head is None or head.face_up or head.card == UNSEEN:
        return None
    return tag(
        "g",
        tag("rect", x=-19, y=-21, width=38, height=42, rx=4),
        tag("rect", x=-19, y=13, width=38, height=8, rx=3, class_="foot"),
        use(f"express-{CARDS[head.card]}", transform="translate(-17.5 -12) scale(.55)"),
        transform="translate(-21 18) rotate(-5)",
        class_=f"buried {art.tint(head.card)}",
    )


@lru_cache(maxsize=256)
def drawing(train: Train, tariff: Tariff, words: Words) -> Markup:
    """In the yard: with its points, its bonuses, and its locomotive's card if that is known."""
    return join(
        _locomotive(train, head_id(train.number)),
        [
            tag(
                "use",
                href=f"#express-{CARDS[car]}",
                x=(place + 1) * art.WIDTH,
                id=car_id(train.number, place),
            )
            for place, car in enumerate(train.cars)
        ],
        _plate(train, tariff, words),
        _buried(train),
        _bonuses(train, tariff),
    )


def picture(train: Train) -> Markup:
    """On a score sheet: the locomotive and the cars alone."""
    cars = [use(f"express-{CARDS[car]}", x=(place + 1) * art.WIDTH) for place, car in enumerate(train.cars)]
    width = (len(cars) + 1) * art.WIDTH
    return tag(
        "svg",
        _locomotive(train, None),
        cars,
        viewBox=f"0 0 {width} {art.HEIGHT}",
        preserveAspectRatio="xMinYMax",
        class_=f"rake seat-{train.side}",
        aria_hidden="true",
    )
