"""The game's poster: a streamliner at dusk, under towers that climb like the price of a share."""

from rotonde.ui.markup import Markup, tag
from rotonde.ui.svg import Point, disc, path

#: The left side and the height of each tower.
_TOWERS = ((14, 40), (62, 62), (110, 54), (158, 92), (206, 118), (254, 108), (302, 150), (350, 176))
_HORIZON = 290


def _tower(x: int, height: int) -> str:
    return f"M{x} {_HORIZON}v{-height}h7v-9h9l5-14l5 14h9v9h7V{_HORIZON}Z"


def _window(x: float) -> str:
    """They grow with the train, from its vanishing point at the left."""
    near = x * 1.1 + 3

    def top(at: float) -> float:
        return 279 - at * 0.2

    def foot(at: float) -> float:
        return 284 - at * 0.125

    return f"M{x:.0f} {top(x):.0f}L{near:.0f} {top(near):.0f}V{foot(near):.0f}L{x:.0f} {foot(x):.0f}Z"


def poster() -> Markup:
    lights = "".join(
        f"M{x + dx} {_HORIZON - height + 8}h3V{_HORIZON}h-3Z" for x, height in _TOWERS for dx in (11, 19, 27)
    )
    sleepers = "".join(
        f"M{x} {297 + x * 0.16:.0f}l{12 + x * 0.2:.0f} {-2 - x * 0.035:.0f}h{3 + x * 0.04:.0f}"
        f"l{-12 - x * 0.2:.0f} {3 + x * 0.042:.0f}Z"
        for x in (10, 40, 76, 118, 168, 226, 294, 372, 462, 562)
    )
    return tag(
        "svg",
        path("M0 0H600V440H0Z", "poster-plum"),
        path("M0 110H600V440H0Z", "poster-rose"),
        path("M0 185H600V440H0Z", "poster-coral"),
        disc(104, "poster-sky", Point(478, 176)),
        path("".join(_tower(*tower) for tower in _TOWERS), "poster-dusk"),
        path(lights, "poster-rose"),
        path("M35 210L83 184L131 194L179 152L227 128L275 138L323 98L371 74", "poster-chart"),
        path("M392 62L364 64L377 87Z", "poster-light"),
        path(f"M0 {_HORIZON}H600V440H0Z", "poster-ink"),
        path(sleepers, "poster-dusk"),
        path("M0 294L600 384v7L0 296ZM400 338L600 356v5L400 342Z", "poster-coral"),
        # The train: its shell, its skirt, its stripes, its windows and its lamp.
        path("M0 274L420 156C490 138 544 190 552 290L554 336L470 358L0 292Z", "poster-light"),
        path("M0 286L420 268C470 268 500 290 520 345L470 358L0 292Z", "poster-red"),
        path("M500 166C532 190 548 234 552 290L554 336L520 345C524 270 520 210 500 166Z", "poster-ray"),
        path("M0 290L476 338L554 324V338L470 360L0 294Z", "poster-plum"),
        path("M0 285L420 254C476 252 506 274 521 306V318C500 280 470 260 420 261Z", "poster-red"),
        path(
            "".join(_window(x) for x in (30, 42, 56, 72, 90, 112, 137, 166, 199, 237, 280, 329)),
            "poster-dusk",
        ),
        path("M396 196L452 184V222L396 230ZM460 183C480 180 498 186 508 216L460 221Z", "poster-dusk"),
        path("M536 256L600 226V296Z", "poster-beam"),
        disc(13, "poster-red", Point(534, 258)),
        disc(8, "poster-light", Point(535, 258)),
        viewBox="0 0 600 440",
        preserveAspectRatio="xMidYMid slice",
        aria_hidden="true",
        class_="poster",
    )
