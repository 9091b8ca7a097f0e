"""The game's poster: a train on a viaduct, between the Alps and the sea."""

from rotonde.ui.markup import Markup, tag
from rotonde.ui.svg import Point, disc, path

_DECK = 262


def _coach(x: int) -> list[Markup]:
    windows = "".join(f"M{x + 7 + 15 * n} {_DECK - 33}h10v12h-10Z" for n in range(5))
    return [
        path(f"M{x} {_DECK - 7}v-31q42-12 84 0v31Z", "poster-ground"),
        path(windows + f"M{x} {_DECK - 16}h84v2.5h-84Z", "poster-sky"),
        *(disc(5, "poster-ink", Point(x + dx, _DECK - 5)) for dx in (12, 24, 60, 72)),
    ]


def poster() -> Markup:
    arches = "".join(f"M{x} 440V{_DECK + 58}a34 34 0 0 1 68 0V440Z" for x in range(-22, 600, 92))
    shadows = "".join(
        f"M{x} 440V{_DECK + 58}a34 34 0 0 1 34-34a40 40 0 0 0-25 38V440Z" for x in range(-22, 600, 92)
    )
    return tag(
        "svg",
        path("M0 0H600V440H0Z", "poster-gleam"),
        path("M0 120H600V440H0Z", "poster-haze"),
        path("M0 190H600V440H0Z", "poster-ray"),
        disc(58, "poster-sun", Point(500, 150)),
        # The mountains, their snow and their shaded sides.
        path("M0 150L52 96L88 122L168 30L226 96L258 78L340 180L420 330H0Z", "poster-slope"),
        path(
            "M168 30L226 96L258 78L340 180L420 330H230L196 170L206 128L176 96ZM52 96L88 122L120 220L58 150Z",
            "poster-door",
        ),
        path(
            "M168 30L176 96L158 84L146 112L130 94L104 104Z"
            "M52 96L56 130L40 122L18 131ZM258 78L254 108L240 112L226 96Z",
            "poster-light",
        ),
        # The sea, with a sail, and the shore.
        path("M0 330H600V440H0Z", "poster-sea"),
        path("M456 350h70v4h-70ZM470 366h54v4h-54ZM446 384h64v4h-64ZM480 404h40v4h-40Z", "poster-ray"),
        path("M384 384V338L406 384ZM380 384V348L364 384ZM362 388H410L402 396H370Z", "poster-light"),
        path("M0 270C120 280 220 330 290 380C310 400 340 420 400 440H0Z", "poster-hill"),
        path(f"M-30 {_DECK}H630V440H-30Z{arches}", "poster-sun", fill_rule="evenodd"),
        path(shadows + f"M0 {_DECK + 8}H600v5H0Z", "poster-red"),
        path(f"M0 {_DECK}H600v8H0Z", "poster-light"),
        # The train, under its smoke.
        path(
            "M446 200C452 168 420 150 394 160C380 132 332 134 320 156C296 142 262 152 258 172"
            "C230 166 200 176 190 192C240 184 280 196 312 188C350 198 400 182 432 200Z",
            "poster-light",
        ),
        [_coach(x) for x in (-20, 70, 160, 250)],
        path(
            "M340 255V222H336V216H378V222H374V226H396C396 212 412 212 412 226H432L429 204H449"
            "L446 226H458V248L470 260H452V255Z",
            "poster-red",
        ),
        path("M349 226h16v13h-16ZM458 232h6v9h-6Z", "poster-light"),
        [disc(r, "poster-ink", Point(x, _DECK - r)) for x, r in ((360, 12), (386, 12), (412, 12), (440, 7))],
        path("M360 250H412", "poster-rod"),
        # An umbrella pine.
        path("M556 440L562 372L540 340H548L566 362L580 336H587L572 374L574 440Z", "poster-ink"),
        path("M500 346C496 318 528 308 544 314C556 292 596 294 610 312V346Z", "poster-pine"),
        viewBox="0 0 600 440",
        preserveAspectRatio="xMidYMid slice",
        aria_hidden="true",
        class_="poster",
    )
