"""The game's poster: a goods train under a gantry crane."""

from rotonde.ui.markup import Markup, tag
from rotonde.ui.svg import Point, disc, path


def poster() -> Markup:
    wheels = [
        disc(r, "poster-wheel", Point(x, 356 - r)) for x, r in ((92, 16), (150, 27), (210, 27), (270, 27))
    ]
    trucks = [disc(13, "poster-wheel", Point(x, 343)) for x in (356, 430, 500, 574)]
    sleepers = "".join(f"M{x} 364h22l{(x - 300) // 14} 22h-26z" for x in range(-10, 620, 44))
    lattice = "M330 62" + "".join("l17 24l17-24" for _ in range(8))
    return tag(
        "svg",
        path("M0 0H600V440H0Z", "fracht-sky"),
        disc(150, "poster-ray", Point(210, 230)),
        disc(108, "poster-sky", Point(210, 230)),
        path(
            "M0 300V214L40 190V214L80 190V214L120 190V240H330V170H344V240H372V150H388V240L440 212V240"
            "L492 212V240L544 212V240H600V300Z",
            "poster-hill",
        ),
        path(
            "M322 58H600V64H322ZM322 84H600V90H322ZM548 90H562L580 300H566L555 140L544 300H530Z",
            "poster-ground",
        ),
        path(f"{lattice}M420 90V128L392 152M420 128L448 152", "fracht-cable"),
        path("M384 152H456V204H384Z", "poster-sun"),
        path("M390 158H450V198H390ZL450 198M450 158L390 198", "fracht-batten"),
        [
            disc(r, "poster-light", Point(x, y))
            for x, y, r in ((104, 168, 17), (130, 140, 26), (172, 112, 35), (226, 96, 40), (276, 104, 28))
        ],
        path("M0 300H600V440H0Z", "poster-ground"),
        path(sleepers, "poster-sleeper"),
        path("M0 356H600V364H0ZM0 408H600V414H0Z", "poster-gleam"),
        path(
            "M70 306V246Q70 236 82 236H90L84 190H120L114 236H150Q150 214 168 214T186 236H240V306Z",
            "poster-ink",
        ),
        path("M74 252H240V260H74Z", "poster-gleam"),
        path("M238 316V208H228V196H318V208H308V316Z", "poster-red"),
        path("M254 220H292V252H254ZM58 256H70V276H58Z", "poster-light"),
        path("M34 350L62 304H600V322H70V350Z", "poster-ink"),
        path("M330 306V240Q393 222 456 240V306Z", "poster-sky"),
        path("M372 244H414V300H372ZL414 300M414 244L372 300", "fracht-cable"),
        path("M504 248H528V236H552V248H600V306H504a29 29 0 0 1 0-58Z", "poster-light"),
        path("M512 248h8v58h-8zM562 248h8v58h-8z", "poster-red"),
        wheels,
        trucks,
        path("M110 322L150 338H270", "poster-rod"),
        viewBox="0 0 600 440",
        preserveAspectRatio="xMidYMid slice",
        class_="poster",
        aria_hidden="true",
    )
