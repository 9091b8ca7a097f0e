"""The game's poster: a horned engine on a viaduct, over the circles of Hell."""

from rotonde.ui.markup import Markup, tag
from rotonde.ui.svg import Point, disc, path

_PIT = Point(330, 400)


def _flames(base: int, height: int, shift: int) -> str:
    tongues = "".join(
        f"q22-{tall // 3} 18-{tall}q30 {tall // 2} 42 {tall}"
        for n in range(12)
        for tall in [height + (n * 37 + shift) % 44]
    )
    return f"M{-shift} 440V{base}{tongues}V440Z"


def poster() -> Markup:
    rings = [disc(radius, f"hellrail-ring-{n}", _PIT) for n, radius in enumerate((400, 335, 270, 205))]
    arches = "".join(f"M{x} 480V352q0-36 40-52q40 16 40 52V480Z" for x in range(-40, 660, 110))
    souls = "".join(f"M{x} 236v-20a9 9 0 0 1 18 0v20z" for x in (362, 392, 422, 498, 528, 558))
    eyes = "".join(f"M{x + 4} 215h3v5h-3zM{x + 11} 215h3v5h-3z" for x in (362, 392, 422, 498, 528, 558))
    bars = "".join(f"M{x} 196h4v44h-4z" for x in (350, 384, 414, 448, 486, 520, 550, 584))
    wheels = [
        disc(r, "poster-wheel", Point(x, 280 - r))
        for x, r in ((118, 14), (176, 25), (232, 25), (288, 25), (372, 11), (430, 11), (508, 11), (566, 11))
    ]
    return tag(
        "svg",
        path("M0 0H600V440H0Z", "hellrail-night"),
        rings,
        path(
            "M0 0H600V30L570 84L548 26L512 58L486 18L440 44L400 12L150 10L118 52L92 20L56 96L30 34L0 60Z",
            "poster-ink",
        ),
        path(_flames(410, 50, 25), "poster-sky"),
        tag(
            "g",
            path(f"M-60 280H680V480H-60Z{arches}", "poster-ink", fill_rule="evenodd"),
            path(
                "M122 128Q104 92 140 74Q138 92 156 88Q160 56 204 52Q186 72 214 78Q240 74 256 58"
                "Q252 104 196 108Q160 110 146 128Z",
                "poster-sky",
            ),
            path(
                "M96 240V186Q66 172 70 136Q84 166 108 168H122L114 126H154L146 168H182L196 144L210 168H250"
                "V140L236 112L266 130H312L342 112L328 140V240Z",
                "poster-ink",
            ),
            path("M270 148H310V182H270ZM102 190L134 200L102 208Z", "poster-sky"),
            path("M150 184H250V190H150Z", "poster-red"),
            path("M52 278L92 232H640V254H104V278Z", "poster-ink"),
            path(souls, "poster-light"),
            path(
                f"{eyes}{bars}M344 198V180L356 188H446L458 180V198ZM480 198V180L492 188H582L594 180V198Z",
                "poster-ink",
            ),
            wheels,
            path("M136 248L176 264H288", "poster-rod"),
            transform="rotate(-5 300 280)",
        ),
        path(_flames(446, 26, 5), "poster-sun"),
        viewBox="0 0 600 440",
        preserveAspectRatio="xMidYMid slice",
        class_="poster",
        aria_hidden="true",
    )
