"""The game's poster: an express under a clear signal, at sunrise."""

import math

from rotonde.ui.markup import Markup, tag
from rotonde.ui.svg import Point, disc, path, polyline

_SUN = Point(452, 286)


def poster() -> Markup:
    """Everything runs to one vanishing point, on the horizon to the right."""
    fan = [_SUN.shifted(math.cos(a) * 700, -math.sin(a) * 700) for a in (math.pi * n / 15 for n in range(16))]
    rays = "".join(polyline((_SUN, fan[n], fan[n + 1])) + "Z" for n in range(0, 15, 2))
    sleepers = "".join(
        polyline(
            Point(575 - reach * t, 292 + 150 * t + dy * t)
            for reach, dy in ((960, 0), (470, 0), (486, 7), (1000, 7))
        )
        + "Z"
        for t in (0.1 * 1.26**n for n in range(11))
    )
    wheels = [
        tag("ellipse", cx=x, cy=y, rx=r * 0.5, ry=r, class_="poster-wheel")
        for x, y, r in ((384, 313, 20), (352, 321, 25), (312, 331, 31), (266, 358, 20))
    ]
    windows = "".join(
        polyline(
            Point(575 - 170 * s, 292 - h * s) for s, h in ((t, 44), (t * 0.93, 44), (t * 0.93, 24), (t, 24))
        )
        + "Z"
        for t in (0.92 * 0.875**n for n in range(13))
    )
    return tag(
        "svg",
        path("M0 0H600V440H0Z", "poster-sky"),
        path(rays, "poster-ray"),
        disc(104, "poster-sun", _SUN),
        path("M0 292V226L46 192L98 240L170 214L300 292ZM430 292L520 262L552 276L600 240V292Z", "poster-hill"),
        path("M0 290H600V440H0Z", "poster-ground"),
        path(sleepers, "poster-sleeper"),
        path("M575 292L0 386V395ZM575 292L36 440H66Z", "poster-light"),
        # Smoke, streaming back over the train.
        path(
            "M170 124C150 84 196 50 232 66C244 26 312 18 336 54C366 26 428 42 430 82C472 68 514 96 506 130"
            "C548 126 574 160 560 196C520 160 480 176 450 152C410 164 376 150 352 130C320 146 284 138 262 122"
            "C240 134 220 130 206 126Z",
            "poster-light",
        ),
        # Coaches, cab, boiler.
        path("M412 232L575 290V294L412 322Z", "poster-red"),
        path(windows, "poster-light"),
        path("M366 196L408 214V322L366 330Z", "poster-ink"),
        path("M378 216L398 224V248L378 244Z", "poster-sun"),
        path("M186 166L370 218V290L186 316Z", "poster-boiler"),
        path("M216 186L370 226V234L228 200Z", "poster-gleam"),
        path("M164 172L158 122H214L208 178ZM276 194C274 166 304 170 306 202Z", "poster-ink"),
        path("M230 312L410 286V308L230 366Z", "poster-ink"),
        wheels,
        path("M312 342L384 319", "poster-rod"),
        path("M236 306L410 282V290L236 322Z", "poster-red"),
        # The face: smokebox, lamp, buffer beam and plough.
        tag("ellipse", cx=180, cy=241, rx=68, ry=76, class_="poster-ink"),
        tag("ellipse", cx=172, cy=241, rx=50, ry=57, class_="poster-door"),
        disc(19, "poster-sun", Point(166, 241)),
        disc(12, "poster-light", Point(165, 241)),
        path("M104 306H244V334H104Z", "poster-red"),
        [disc(11, "poster-light", Point(x, 320)) for x in (118, 222)],
        path("M108 334H240L250 384L146 404L84 380Z", "poster-ink"),
        path("M126 342L108 380M146 342L132 390M168 342L160 392M192 342V386M218 342L224 380", "poster-rod"),
        # The signal.
        path("M42 150H50V400H42ZM24 92a22 22 0 0 1 44 0V142a22 22 0 0 1-44 0Z", "poster-ink"),
        disc(11, "poster-door", Point(46, 95)),
        disc(14, "poster-green", Point(46, 138)),
        viewBox="0 0 600 440",
        preserveAspectRatio="xMidYMid slice",
        aria_hidden="true",
        class_="poster",
    )
