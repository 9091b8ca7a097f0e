"""A figure: one `<svg>` of a position, for a rulebook.

From the top: the title, the stage cropped to what matters, the board's rows, and the caption.
`static/css/figure.css` styles it, with the game's own sheets.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from rotonde.core.game import State
from rotonde.ui import lettering, places
from rotonde.ui.board import Board, Scene
from rotonde.ui.camera import Box, Framing
from rotonde.ui.exhibit import Item, Row, seat_disc
from rotonde.ui.markup import Markup, join, tag
from rotonde.ui.places import Legend
from rotonde.ui.svg import Point, at

#: In pixels, as are all sizes but the stage's own.
WIDTH = 600
_MARGIN = 12
_ROOM = WIDTH - 2 * _MARGIN
#: The height of the stage: the least, the usual most, and the most when its text would be too small.
_LOW, _HIGH, _HIGHEST = 280, 500, 660
#: Round what is framed, in the stage's units.
_AIR = 14
#: The size of the stage's text.
_SMALLEST, _LARGEST = 11, 22
#: Sizes of text, and a line's height for each unit of them.
_TITLE, _CAPTION, _LABEL, _LEADING = 24, 17, 14, 1.35
#: Between items, and between rows that stand side by side.
_GAP, _APART = 4, 20

_TAG = re.compile(r"(<[^>]*>)")
_LIVE = re.compile(r' (?:aria-\w+|data-[\w-]+|role|tabindex|id)(?:="[^"]*")?(?=[ >])')
_CLASS = re.compile(r' class="([^"]*)"')
_SHEET = re.compile(r'<svg [^>]*?viewBox="([^"]*)" class="([^"]*)"[^>]*>')
_LAYER = re.compile(r'<g id="([\w-]+)"[^>]*></g>')


class Figure(NamedTuple):
    game_id: str
    title: str
    caption: str
    #: An `<svg>` of the stage and the rows, without the words round them, and how high it is.
    picture: Markup
    height: int
    #: That of the stage alone.
    stage_height: int

    def alone(self, has_rows: bool = True) -> Markup:
        """Without its words, to be fitted to whatever room a page gives it."""
        height = self.height if has_rows else self.stage_height
        return tag(
            "svg",
            tag("svg", self.picture, width=WIDTH, height=height),
            tag("rect", x=0.5, y=0.5, width=WIDTH - 1, height=height - 1, class_="fig-edge"),
            viewBox=f"0 0 {WIDTH} {height}",
            preserveAspectRatio="xMidYMin",
            class_=f"fig game-{self.game_id}",
        )

    def svg(self) -> Markup:
        title, top = _paragraph(self.title, "fig-title", _TITLE, lettering.DISPLAY, 0)
        caption, height = _paragraph(
            self.caption, "fig-caption", _CAPTION, lettering.PROSE, top + self.height
        )
        return tag(
            "svg",
            tag("title", self.title),
            tag("rect", width=WIDTH, height=height, class_="fig-paper"),
            title,
            at(Point(0, top), self.picture),
            caption,
            tag("rect", x=0.5, y=0.5, width=WIDTH - 1, height=height - 1, class_="fig-edge"),
            xmlns="http://www.w3.org/2000/svg",
            viewBox=f"0 0 {WIDTH} {height}",
            width=WIDTH,
            height=height,
            class_=f"fig game-{self.game_id}",
        )


def figure(
    board: Board[State, object], scene: Scene[State, object], legend: Legend, needed: Collection[str] = ()
) -> Figure:
    """The view is widened to any places that are `needed`."""
    scene = scene._replace(selection=None)
    exhibit, drawing = board.exhibit(scene), board.draw(scene._replace(moves=()))
    own = drawing.framing._replace(focus=[*drawing.framing.focus, *exhibit.context])
    marked = [*legend.highlights, *(end for arrow in legend.arrows for end in arrow)]
    known = board.places(scene) if marked or legend.frame or needed else {}
    ground, layers = scenery(board.stage()), {**drawing.panels, **exhibit.layers}
    view = crop(places.framed(own, known, legend.frame, marked), own.bounds or ground.whole)
    if missed := [name for name in needed if name in known and not _holds(view, known[name])]:
        wider, inset = places.framed(own, known, missed, ()), own.margin + _AIR
        x, y, across, down = view
        seen = [Point(x + inset, y + inset), Point(x + across - inset, y + down - inset)]
        view = crop(wider._replace(focus=[*wider.focus, *seen]), wider.bounds or ground.whole)
    height = round(view.height * WIDTH / view.width)
    stage = tag(
        "svg",
        [
            (Markup(piece), _bare(layers.get(name, ""), exhibit.interface))
            for piece, name in zip_longest(ground.pieces, ground.layers, fillvalue="")
        ],
        places.marks(known, legend.highlights, legend.arrows, own.text_size),
        width=WIDTH,
        height=height,
        viewBox=str(view),
        preserveAspectRatio="xMidYMid slice",
    )
    rows, foot = _rows([row for row in exhibit.rows if row.items], height)
    picture = tag(
        "svg",
        board.symbols(),
        tag("rect", width=WIDTH, height=foot, class_="fig-tray"),
        tag("rect", width=WIDTH, height=height, class_="fig-sea"),
        stage,
        rows,
        width=WIDTH,
        height=foot,
        viewBox=f"0 0 {WIDTH} {foot}",
        class_="fig-picture",
    )
    return Figure(board.game.id, legend.title, legend.caption, picture, foot, height)


# The stage.


class Scenery(NamedTuple):
    """What never changes on a stage, with its sheets as groups."""

    #: Its markup, cut where each of the layers goes.
    pieces: Sequence[str]
    layers: Sequence[str]
    whole: Box


@lru_cache(maxsize=4)
def scenery(stage: Markup) -> Scenery:
    whole = Box(*map(float, _SHEET.findall(stage)[0][0].split()))
    cut = _LAYER.split(_SHEET.sub(r'<g class="\2">', stage).replace("</svg>", "</g>"))
    return Scenery([_TAG.sub(lambda found: _LIVE.sub("", found[0]), it) for it in cut[::2]], cut[1::2], whole)


def _bare(markup: str, interface: frozenset[str]) -> Markup:
    """Without the elements of these classes, what makes a thing answer a tap, and empty groups."""
    kept: list[str] = []
    skipped = 0
    for token in filter(None, _TAG.split(markup)):
        is_end = token.startswith("</")
        is_start = token.startswith("<") and not is_end
        if skipped or (is_start and _is_interface(token, interface)):
            skipped += is_start - is_end
        elif token == "</g>" and kept[-1].startswith(("<g ", "<g>")):
            kept.pop()
        else:
            kept.append(_LIVE.sub("", token) if is_start else token)
    return Markup("".join(kept))


def _is_interface(opening: str, interface: frozenset[str]) -> bool:
    named = _CLASS.search(opening)
    return " data-spine" in opening or bool(named and interface.intersection(named[1].split()))


def _holds(view: Box, place: places.Place) -> bool:
    return all(
        place.radius <= x - view.x <= view.width - place.radius
        and place.radius <= y - view.y <= view.height - place.radius
        for x, y in (place.point, *place.ends)
    )


def _round(points: Sequence[Point], margin: float) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs) - margin, min(ys) - margin, *(max(zs) - min(zs) + 2 * margin for zs in (xs, ys)))


def crop(framing: Framing, whole: Box) -> Box:
    """The part of the stage to show: as many of the points as leave its text readable, or all if it must."""
    least, most = _SMALLEST / framing.text_size, _LARGEST / framing.text_size
    margin = framing.margin + _AIR
    held: list[Point] = []
    for point in framing.focus:
        wanted = _round([*held, point], margin)
        if framing.shows_all or not held or min(WIDTH / wanted.width, _HIGHEST / wanted.height) >= least:
            held.append(point)
    wanted = _round(held, margin) if held else whole
    across, down = min(wanted.width, whole.width), min(wanted.height, whole.height)
    scale = min(WIDTH / across, max(_HIGH / down, least), _HIGHEST / down, most)
    if not (held and framing.shows_all):
        scale = max(scale, least)
    # A sliver is not worth cutting off.
    if WIDTH / scale > 0.93 * whole.width:
        scale = min(scale, WIDTH / whole.width)
    # A board is not left with empty sides for the sake of a little height.
    if WIDTH / whole.width > scale and wanted.height * WIDTH / whole.width <= _HIGHEST:
        scale = min(WIDTH / whole.width, max(most, scale))
    width, height = WIDTH / scale, min(max(wanted.height, _LOW / scale), whole.height, _HIGHEST / scale)
    x = _within(wanted.x + (wanted.width - width) / 2, width, whole.x, whole.width)
    y = _within(wanted.y + (wanted.height - height) / 2, height, whole.y, whole.height)
    return Box(*map(round, (x, y, width, height)))


def _within(start: float, length: float, edge: float, room: float) -> float:
    return edge + (room - length) / 2 if length > room else min(max(start, edge), edge + room - length)


# What is above it and under it.


def _paragraph(text: str, kind: str, size: int, face: lettering.Face, top: int) -> tuple[Markup, int]:
    """With where it ends."""
    lines, leading = lettering.wrapped(text, size, _ROOM, face), round(size * _LEADING)
    drawn = [tag("text", line, x=_MARGIN, y=top + 8 + size + n * leading) for n, line in enumerate(lines)]
    return tag("g", drawn, font_size=size, class_=kind), top + len(lines) * leading + 16 * bool(lines)


def _lines(items: Sequence[Item]) -> Iterator[list[Item]]:
    line: list[Item] = []
    for item in items:
        if line and sum(it.width + _GAP for it in line) + item.width > _ROOM:
            yield line
            line = []
        line.append(item)
    yield line


def _row(row: Row) -> Item:
    """Its label over its items, with the origin at its top left."""
    indent = 0 if row.seat is None else 22
    label = tag("text", row.label, x=indent or None, y=_LABEL, font_size=_LABEL, class_="fig-label")
    drawn = [label, row.seat is not None and at(Point(9, 9), seat_disc(row.seat))]
    width, y = indent + lettering.width(row.label, _LABEL, lettering.PROSE), _LABEL + 10.0
    for line in _lines(row.items):
        x, height = 0.0, max(item.height for item in line)
        for item in line:
            drawn.append(at(Point(round(x + item.width / 2), round(y + height / 2)), item.drawing))
            x += item.width + _GAP
        width, y = max(width, x - _GAP), y + height + _GAP
    return Item(join(drawn), width, y - _GAP)


def _rows(rows: Sequence[Row], top: int) -> tuple[Markup, int]:
    """Side by side where they fit, in order. With where they end."""
    drawn, x, y, foot = [], 0.0, top + 8, top
    for row in map(_row, rows):
        if x and x + row.width > _ROOM:
            x, y = 0, foot - 2
        drawn.append(at(Point(round(_MARGIN + x), y), row.drawing))
        x, foot = x + row.width + _APART, max(foot, round(y + row.height + 10))
    return join(drawn), foot
