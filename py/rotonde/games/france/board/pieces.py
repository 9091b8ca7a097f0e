"""What changes on the map: wagons and stations, the ways of tickets, and what can be tapped."""

from collections.abc import Mapping
from functools import lru_cache

from rotonde.core.bits import each
from rotonde.core.messages import seat_name
from rotonde.games.france.board import art, describe
from rotonde.games.france.board.backdrop import outline
from rotonde.games.france.board.layout import Layout
from rotonde.games.france.board.selection import ROUTE, STATION, TOWN, Offer
from rotonde.games.france.cards import all_of
from rotonde.games.france.game import France
from rotonde.games.france.longest import Path, longest_path
from rotonde.ui.markup import Child, Markup, classes, join, tag
from rotonde.ui.svg import at, disc, path, polyline
from rotonde.ui.widgets import explained, meaning
from rotonde.ui.words import Words

#: The layers that lie under the spaces, those that answer taps, and all that lie over the spaces.
UNDER = ("glow", "ways", "choice")
TAPPED = ("routes", "towns")
OVER = ("trains", "paths", "pins", *TAPPED)

#: Half the width of a wagon, and of one that shares its route with a parallel.
_WAGON, _NARROW = 8, 5.4
#: How far from the middle of the route each of two parallel trains stands.
_ASIDE = _NARROW + 0.6
#: Wagons stop this far from the middle of a town.
_PLATFORM = 10
#: The radius of the ring on a ticket's end. A town's keeps clear of its name, and a gate's of its letters.
_TOWN_RING, _GATE_RING = 15, 21


def layers(offer: Offer, layout: Layout, words: Words) -> dict[str, Markup]:
    ways, pins = _tickets(offer, layout, words)
    paths = _shown_paths(offer)
    return {
        "glow": _glow(offer, layout),
        "ways": ways,
        "choice": _choice(offer, layout),
        "trains": _trains(offer, layout, paths),
        "paths": join(
            _path(offer, layout, seat, longest) for seat, longest in paths.items() if longest.routes
        ),
        "pins": pins,
        "routes": _routes(offer, layout, words),
        "towns": _towns(offer, layout, words),
    }


def _glow(offer: Offer, layout: Layout) -> Markup:
    """What rivals built in their last turns, and what can be built now."""
    news = [
        path(layout.rows[route], f"news seat-{seat}")
        for seat, latest in enumerate(offer.state.latest)
        if seat != offer.known.viewer and offer.state.seat is not None
        for route in each(latest)
    ]
    lit, faint = ("".join(layout.rows[n] for n in each(routes)) for routes in (offer.lit, offer.lit_for_trio))
    return join(news, path(faint, "glow faint"), path(lit, "glow"))


def _choice(offer: Offer, layout: Layout) -> Markup:
    """The route that is chosen. It lies over a ticket's way, on which it often is."""
    rows = [] if offer.route is None else [layout.rows[offer.route]]
    return join(path(row, kind) for row in rows for kind in ("glow rim", "glow strong"))


def _tickets(offer: Offer, layout: Layout, words: Words) -> tuple[Markup, Markup]:
    """Each ticket's way and towns are drawn, and hidden until it is pointed at or chosen."""
    known, state, selection = offer.known, offer.state, offer.selection
    ways, pins = [], []
    goals: dict[int, tuple[int, ...]] = {}
    if offer.is_choosing and selection.kept:
        ways.append(
            path(
                layout.trace(known.plan(state.active, (*state.tickets[state.active], *selection.kept))),
                "plan",
            )
        )
    for ticket, seat in known.holders.items():
        ends, way = known.game.components.tickets[ticket].ends, known.way(ticket) or 0
        if state.seat is None:
            way = 0 if known.missing(ticket) else way
        elif known.missing(ticket) != 0 and (ticket in state.tickets[seat] or ticket in selection.kept):
            goals |= {end: (*goals.get(end, ()), ticket) for end in ends if end in known.network.towns}
        kind = classes("pointed", ticket == selection.ticket and "pinned")
        if ticket == selection.ticket and way & state.built[seat]:
            ways.append(path(layout.trace(way & ~state.built[seat]), "lacking"))
        ways.append(path(layout.trace(way), f"way {kind}", id=f"way-{ticket}"))
        marks = [
            at(spot, disc(radius, "target"), disc(radius, "target inner"))
            for end in ends
            for radius in [_TOWN_RING if end in known.network.towns else _GATE_RING]
            for spot in layout.spots(end)
        ]
        pins.append(tag("g", marks, class_=kind, id=f"ends-{ticket}"))
    dots = [_goal(known.game, layout, words, town, goals[town]) for town in sorted(goals)]
    return join(ways), join(dots, pins)


@lru_cache(maxsize=256)
def _goal(game: France, layout: Layout, words: Words, town: int, tickets: tuple[int, ...]) -> Markup:
    """The dot on a town that these tickets still have to reach."""
    spans = all_of([game.network.span(game.components.tickets[ticket].ends) for ticket in tickets])
    about = words("france.about.goal", town=game.network.places[town].name, tickets=spans, n=len(tickets))
    return at(layout.spots(town)[0], disc(6.5, "goal"), **explained(about))


def train_id(route: int, seat: int) -> str:
    return f"train-{route}-{seat}"


def _side(parallels: Mapping[int, int], route: int, seat: int) -> int:
    """-1 or 1 where two trains share the route."""
    return 0 if route not in parallels else 1 if parallels[route] == seat else -1


@lru_cache(maxsize=512)
def seat_number(layout: Layout, route: int, seat: int, side: int) -> Markup:
    """The middle wagon bears its seat's number, for those who cannot tell colours apart."""
    spaces = layout.spaces[route]
    wagon = spaces[len(spaces) // 2]
    point = wagon.middle.towards(wagon.end, side * 9, side * _ASIDE)
    return at(point, disc(11, "wagons"), tag("text", seat + 1, y=7.6))


@lru_cache(maxsize=512)
def _train(layout: Layout, route: int, seat: int, side: int, shade: str) -> Markup:
    half, aside, spaces = _NARROW if side else _WAGON, side * _ASIDE, layout.spaces[route]
    first, *joints, last = layout.courses[route]
    ends = ((first, joints[0]), (last, joints[-1]))
    coupling = "".join(polyline((town.towards(joint, _PLATFORM), joint)) for town, joint in ends)
    middle = spaces[len(spaces) // 2]
    roofs = "".join(outline(space, half * 0.3, 6, aside) for space in spaces if space is not middle)
    return tag(
        "g",
        path(coupling, "coupling"),
        side <= 0 and path(layout.rows[route], classes("bed", bool(side) and "shared")),
        path("".join(outline(space, half, 1.6, aside) for space in spaces), "wagons"),
        path(roofs, "roofs"),
        seat_number(layout, route, seat, side),
        id=train_id(route, seat),
        class_=classes(f"train seat-{seat}", shade),
    )


def _shown_paths(offer: Offer) -> dict[int, Path]:
    """The longest path of the seat that is looked at or, at the end, of every seat."""
    state, watched = offer.state, offer.selection.seat
    seats = [watched] if watched is not None else range(state.game.players) if state.seat is None else []
    return {seat: longest_path(offer.network, state.built[seat]) for seat in seats}


def _trains(offer: Offer, layout: Layout, paths: dict[int, Path]) -> Markup:
    """While paths are shown, the rest of the map is dimmed."""
    state, second = offer.state, dict(offer.state.parallels)
    drawn = []
    for seat, built in enumerate(state.built):
        for route in each(built):
            side = _side(second, route, seat)
            on_path = seat in paths and paths[seat].routes >> route & 1
            shade = "" if on_path or not paths else "aside" if seat in paths else "faded"
            drawn.append((side, _train(layout, route, seat, side, shade)))
    closed = state.game.all_routes if paths else state.shut & ~state.taken
    veil = path(
        "".join(layout.rows[route] for route in each(closed)), classes("closed", bool(paths) and "wide")
    )
    return join(veil, [train for _, train in sorted(drawn, key=lambda item: item[0])])


def _path(offer: Offer, layout: Layout, seat: int, longest: Path) -> Markup:
    """A line along it, the numbers that the line would strike out, and its length."""
    second = dict(offer.state.parallels)
    numbers = [seat_number(layout, route, seat, _side(second, route, seat)) for route in each(longest.routes)]
    plate = layout.middle(max(each(longest.routes), key=lambda route: layout.network.routes[route].length))
    return tag(
        "g",
        path(layout.trace(longest.routes), "longest"),
        tag("g", numbers, class_="train"),
        at(plate, tag("rect", x=-22, y=-17, width=44, height=34, rx=8), tag("text", longest.length, y=9.5)),
        id=f"path-{seat}",
        class_=f"path seat-{seat}",
    )


@lru_cache(maxsize=1024)
def _route(game: France, layout: Layout, words: Words, route: int, offered: bool, kind: str) -> Markup:
    action, spine = (
        ROUTE(game.network.routes[route].id),
        path(layout.rows[route], "spine", data_spine=True),
    )
    # Once chosen it is another element, so that the keyboard goes on to the payment.
    name = "chosen-route" if kind == "chosen" else f"route-{route}"
    if not offered:
        return tag("g", spine, id=name, class_=kind or None, data_inspect=action)
    label = words(describe.route(game, route))
    return tag(
        "g",
        spine,
        id=name,
        class_=kind or None,
        data_action=action,
        tabindex="0",
        role="button",
        aria_label=label,
    )


def _routes(offer: Offer, layout: Layout, words: Words) -> Markup:
    game, claimable, lit, chosen = (
        offer.state.game,
        offer.claimable,
        offer.lit | offer.lit_for_trio,
        offer.route,
    )
    return join(
        _route(
            game,
            layout,
            words,
            n,
            bool(claimable >> n & 1),
            "chosen" if n == chosen else "lit" * (lit >> n & 1),
        )
        for n in range(len(layout.rows))
    )


def station(seat: int) -> Child:
    return [path(art.STATION, "wagons"), tag("text", seat + 1, y=6)]


@lru_cache(maxsize=128)
def _about_station(game: France, words: Words, town: int, seat: int) -> str:
    return words("france.about.station", seat=seat_name(seat), town=game.network.places[town].name)


def _towns(offer: Offer, layout: Layout, words: Words) -> Markup:
    """Towns can be chosen only while a station is being placed, so that they steal no tap from a route."""
    state, selection, owners = offer.state, offer.selection, dict(offer.state.stations)
    is_placing = offer.may_place and (selection.aim == STATION or selection.town is not None)
    drawn = []
    for town in offer.network.towns:
        key, name, _ = offer.network.places[town]
        if town in owners:
            seat = owners[town]
            building = tag("g", station(seat), id=f"station-{key}", class_=f"station seat-{seat}")
            about = _about_station(state.game, words, town, seat)
            tap = meaning(TOWN(key), False) if is_placing else explained(about)
            drawn.append(at(layout.points[key], building, **tap))
        elif is_placing:
            ghost = town == selection.town and tag(
                "g", station(state.active), class_=f"station seat-{state.active}"
            )
            drawn.append(
                at(
                    layout.points[key],
                    disc(17, "halo"),
                    ghost,
                    id="chosen-town" if ghost else f"town-{key}",
                    class_="chosen" if ghost else "lit",
                    data_action=TOWN(key),
                    tabindex="0",
                    role="button",
                    aria_label=words(name),
                )
            )
    return join(drawn)
