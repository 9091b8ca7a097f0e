"""The drawing of one train, with its locomotive's top left at the origin."""

from functools import lru_cache

from rotonde.games.express.board import art, layout
from rotonde.games.express.cards import CARDS, LABELS, UNSEEN
from rotonde.games.express.components import Tariff
from rotonde.games.express.pieces import Train
from rotonde.games.express.rules import bonuses, scoring
from rotonde.ui.markup import Child, Markup, classes, join, tag
from rotonde.ui.svg import Point, at, disc, use
from rotonde.ui.words import Words

_NUMBER = Point(50, 14)
#: The middle of the line of signs under the rail.
_UNDER = art.HEIGHT + 16
#: In letters: what fits under a locomotive.
_LONGEST_LABEL = 12


def head_id(number: int) -> str:
    return f"head-{number}"


def car_id(number: int, place: int) -> str:
    return f"car-{number}-{place}"


def _locomotive(train: Train, id: str | None) -> Markup:
    body = use("express-diesel" if train.has_diesel else "express-steam")
    number = at(_NUMBER, disc(10.5), tag("text", train.number), class_="number")
    return tag("g", body, number, id=id, class_=classes("locomotive", not train.locomotive and "missing"))


def _plate(train: Train, tariff: Tariff) -> Markup:
    """A train's points or, while it is too short to score, its count of the cars that it needs."""
    is_short = len(train.cars) < tariff.scoring_length
    points = scoring.train_worth(train, tariff).points
    text = f"{len(train.cars)}/{tariff.scoring_length}" if is_short else points
    return at(
        Point((len(train.cars) + 1) * art.WIDTH + layout.PLATE / 2 + 2, 18),
        tag("rect", x=-22, y=-16, width=44, height=32, rx=6),
        tag("text", text),
        class_=classes("plate", is_short and "short"),
    )


def bonus_sign(bonus: str, is_earned: bool) -> Markup:
    return tag("g", disc(10), use(f"express-bonus-{bonus}"), class_=classes("bonus", is_earned and "earned"))


def _bonuses(train: Train, tariff: Tariff) -> Markup:
    earned = scoring.train_worth(train, tariff).bonuses
    signs = [
        at(Point(art.WIDTH + 16 + 24 * n, _UNDER), bonus_sign(bonus, bonus in earned))
        for n, bonus in enumerate(bonuses.within_reach(train.cars))
    ]
    shows_factor = earned and len(train.cars) >= tariff.scoring_length
    x = art.WIDTH + 8 + 24 * len(signs)
    return join(
        signs, (shows_factor and tag("text", f"×{2 ** len(earned)}", x=x, y=_UNDER, class_="factor")) or None
    )


def _buried(train: Train, words: Words) -> Child:
    head = train.locomotive
    if head is None or head.face_up or head.card == UNSEEN:
        return None
    label = words(LABELS[head.card])
    text = label if len(label) <= _LONGEST_LABEL else label.split()[0]
    return tag("text", text, x=art.WIDTH / 2, y=_UNDER, class_="buried")


@lru_cache(maxsize=256)
def drawing(train: Train, tariff: Tariff, words: Words) -> Markup:
    """In the yard: with its points, its bonuses, and the name of its locomotive's card if that is known."""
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
        _plate(train, tariff),
        _buried(train, words),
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
