"""The table: stations, rail cards and locomotives, and what is lit on them. The view follows its growth."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from rotonde.games.railcards import geometry as geo
from rotonde.games.railcards.board import art, faces, naming, shapes
from rotonde.games.railcards.board.offer import JUMPS, Offer, playing
from rotonde.games.railcards.geometry import NONE, OFF
from rotonde.games.railcards.rules import routes, track
from rotonde.games.railcards.rules.routes import Route
from rotonde.games.railcards.state import RailState
from rotonde.ui.markup import Attribute, Child, Markup, classes, join, tag
from rotonde.ui.svg import Point, at, disc, path, polyline, use

#: Round the cards: enough of the next cell to tap it.
_MARGIN = 52
_SLOT = join(art.square(46, "slot"), path("M-7 0H7M0-7V7", "plus"))
_RING = join(art.square(48, "ring-edge"), art.square(48, "ring"))
_VEIL = art.square(49, "veil")


def view_box(cells: Iterable[int], margin: float = _MARGIN) -> str:
    xs, ys = zip(*map(shapes.centre, cells), strict=True)
    reach = shapes.CARD / 2 + margin
    corner = Point(min(xs) - reach, min(ys) - reach)
    return f"{corner} {Point(max(xs) + reach - corner.x, max(ys) + reach - corner.y)}"


def framing(state: RailState, more: Iterable[int] = ()) -> str:
    cells = [*state.station_at, *state.table, *more]
    if any(state.unplaced):
        cells = [cell + corner for cell in cells or [geo.ORIGIN] for corner in geo.CORNERS]
    return view_box(cells)


def cell_id(cell: int) -> str:
    return "cell" + geo.cell_name(cell).replace(",", "_")


def draw(offer: Offer) -> Markup:
    ghost = [] if offer.ghost_cell == NONE else [offer.ghost_cell]
    return tag("svg", pieces(offer), viewBox=framing(offer.state, ghost), class_="world")


def pieces(offer: Offer) -> Markup:
    state = offer.state
    return join(
        tag("g", [_plot(cell) for cell in sorted(_plots(state))], class_="backdrop"),
        tag("g", _slots(offer)),
        tag("g", [_station(offer, cell) for cell in sorted(state.station_at) if cell not in state.table]),
        tag("g", [_rail_card(offer, cell) for cell in sorted(state.table)]),
        tag(
            "g",
            [at(shapes.tie_point(tie), use("rc-check")) for tie in sorted(state.checks)],
            class_="backdrop",
        ),
        tag("g", _trips(offer), _orders(offer), class_="backdrop"),
        tag("g", _ghost(offer)),
        tag(
            "g",
            [_locomotive(offer, seat) for seat, pose in enumerate(state.poses) if pose != NONE],
            class_="backdrop",
        ),
        tag("g", _spots(offer), _landings(offer), _picked_ties(offer), _target(offer)),
    )


def _choice(action: str, name: str, *kinds: str | bool) -> dict[str, Attribute]:
    return {
        "data_action": action,
        "class_": classes("lit", *kinds),
        "tabindex": "0",
        "role": "button",
        "aria_label": name,
    }


def _plots(state: RailState) -> set[int]:
    """The empty cells between stations, where track is most use."""
    beside = [cell + step for cell in state.station_at for step in geo.STEPS]
    return {cell for cell in beside if beside.count(cell) > 1} - state.table.keys()


@lru_cache(maxsize=256)
def _plot(cell: int) -> Markup:
    return at(shapes.centre(cell), art.square(46, "plot"))


def _slots(offer: Offer) -> Child:
    state = offer.state
    actions = {
        cell: f"cell:{geo.cell_name(cell)}" for cell in offer.placements if track.is_empty(state, cell)
    }
    actions |= {cell: playing(move) for cell, move in offer.founding.items()}
    return [
        _slot(cell, action, naming.cell(offer, "label.slot", cell))
        for cell, action in actions.items()
        if cell != offer.ghost_cell
    ]


@lru_cache(maxsize=256)
def _slot(cell: int, action: str, name: str) -> Markup:
    return at(shapes.centre(cell), _SLOT, **_choice(action, name))


def _station(offer: Offer, cell: int) -> Markup:
    state, theme = offer.state, offer.theme
    station, where = state.station_at[cell], geo.cell_name(cell)
    name, effect = offer.game.stations[station], theme.effect_at(state, station)
    face = faces.station_face(station, name, effect, effect and offer.text(f"effect.{effect}.name"))
    attributes: dict[str, Attribute] = {"data_inspect": f"station:{name}"}
    if name in offer.picks:
        attributes = _choice(playing(offer.picks[name]), naming.moves(offer, [offer.picks[name]]))
    elif where in offer.spots:
        attributes = _choice(offer.spot_action(where), naming.spot(offer, where))
        attributes["data_shows"] = _way_id(where)
    elif jump := offer.jumps.get(geo.parked(cell)):
        attributes = _choice(playing(jump), naming.moves(offer, [jump]))
    drawn = tag("g", face, id=cell_id(cell))
    is_passed_over = bool(offer.spots) and station != state.station
    over = _RING if "data_action" in attributes else is_passed_over and _VEIL
    return at(shapes.centre(cell), drawn, over, theme.guard(state, station), **attributes)


def _rail_card(offer: Offer, cell: int) -> Markup:
    state, where = offer.state, geo.cell_name(cell)
    card, lie = state.table[cell][-1]
    face = offer.game.cards[card]
    attributes: dict[str, Attribute] = {"data_inspect": f"cell:{where}"}
    if where in offer.picks:
        attributes = _choice(playing(offer.picks[where]), naming.moves(offer, [offer.picks[where]]))
    elif cell in offer.placements and cell != offer.ghost_cell:
        attributes = _choice(f"cell:{where}", naming.cell(offer, "label.cover", cell), "coverable")
    station = state.station_at.get(cell, NONE)
    drawn = tag(
        "g",
        art.rail_card(lie, face.is_crossing),
        art.placed(Point(37, 37), offer.theme.traction(face.traction), scale=0.7, class_="corner"),
        station != NONE
        and (
            art.roundel(station, offer.game.stations[station], Point(-35, -35), 12),
            path("M-46-24L-24-46", "struck"),
        ),
        id=cell_id(cell),
    )
    return at(shapes.centre(cell), drawn, "data_action" in attributes and _RING, **attributes)


def _orders(offer: Offer) -> Child:
    """On each station, the value that the active train has for it."""
    state, values = offer.state, Counter[int]()
    for card in state.train if state.seat is not None else ():
        values[offer.game.cards[card].destination] += offer.game.cards[card].value
    return [_order(state.sites[station], state.turn, value) for station, value in values.items()]


@lru_cache(maxsize=64)
def _order(cell: int, seat: int, value: int) -> Markup:
    tab = path("M-14-8H14V5L0 11L-14 5Z", "order")
    return at(
        shapes.centre(cell).shifted(0, 2), tab, art.label(f"+{value}", "driver", y=5), class_=f"seat-{seat}"
    )


def _trips(offer: Offer) -> Child:
    """For each card on show, its origin and destination, lit while it is selected or pointed at."""
    state, cards = offer.state, offer.game.cards
    chosen = offer.draft.card
    in_hand = [card for hand in state.hands for card in hand if card != NONE]
    ends = {card: (state.sites[cards[card].origin], state.sites[cards[card].destination]) for card in in_hand}
    ends |= {card: (NONE, state.sites[cards[card].destination]) for train in state.trains for card in train}
    return [_trip(cards[card].id, *cells, card == chosen) for card, cells in ends.items()]


@lru_cache(maxsize=256)
def _trip(card_id: str, origin: int, destination: int, is_on: bool) -> Markup:
    marks = [
        at(
            shapes.centre(cell).shifted(0, -44),
            tag("circle", cy=22, r=20.5, class_=f"{kind} halo"),
            disc(10.5, kind),
            path("M0 6V-6M-5-1L0-6L5-1" if kind == "origin" else "M0-6V6M-5 1L0 6L5 1", "pointer"),
        )
        for kind, cell in (("origin", origin), ("destination", destination))
        if cell != NONE
    ]
    return tag("g", marks, id=f"trip-{card_id}", class_=classes("trip", is_on and "on"))


def _ghost(offer: Offer) -> Child:
    cell = offer.ghost_cell
    if cell == NONE:
        return None
    is_crossing = offer.card != NONE and offer.game.cards[offer.card].is_crossing
    turnable = len(offer.placements[cell]) > 1
    quarters = int(offer.ghost.moves[0].args[0]) // 90 if offer.kind == "rotate" else 0
    markers = [
        shapes.tie_on_card(geo.turned_tie(tie, quarters) & 15)[0]
        for tie in sorted(track.markers_on(offer.state, cell))
    ]
    return at(
        shapes.centre(cell),
        art.rail_card(offer.ghost.track, is_crossing),
        [at(point, use("rc-check")) for point in markers],
        _RING,
        turnable and at(Point(38, -38), disc(15, "medal"), use("rc-glyph-spin"), class_="emblem"),
        **_choice(
            "spin" if turnable else playing(*offer.ghost.moves), naming.ghost(offer), "ghost", "chosen"
        ),
    )


def _locomotive(offer: Offer, seat: int) -> Markup:
    state, pose, route = offer.state, offer.state.poses[seat], offer.route
    return at(
        shapes.pose_point(pose, seat),
        seat == state.turn and state.seat is not None and disc(20, "beacon"),
        art.locomotive(seat, shapes.pose_bearing(pose, seat), f"body-{seat}"),
        id=f"loco-{seat}",
        class_="leaving" if route and seat in (route.mover, *route.pushed) else None,
    )


def _way_id(spot: str) -> str:
    return "way" + spot.replace(",", "_").replace(":", "-")


def way(route: Route, name: str | None, is_on: bool) -> Markup:
    """Where a route takes each locomotive."""
    lines, ends = [], []
    for seat in (route.mover, *route.pushed):
        poses = [frame[seat] for frame in route.frames]
        points = shapes.trail(poses, seat)
        on_rails = [point for point, pose in zip(points, poses, strict=True) if not geo.is_parked(pose)]
        lines.append(path(polyline(on_rails), f"line seat-{seat}"))
        ends.append(
            at(points[-1], use("rc-wreck")) if poses[-1] == OFF else art.locomotive_at(poses[-1], seat)
        )
    return tag("g", lines, ends, id=name, class_=classes("way backdrop", is_on and "on chosen"))


def _spots(offer: Offer) -> Child:
    """Every tie in reach, with the route to each shown while it is pointed at; or else the one previewed."""
    if route := offer.route:
        return way(route, None, is_on=True)
    ways = [way(route, _way_id(spot), is_on=False) for spot, (route, *_) in offer.spots.items()]
    return [_spot(offer, spot) for spot in offer.spots if ":" in spot], ways


def _spot(offer: Offer, spot: str) -> Markup:
    route = offer.spots[spot][0]
    point = shapes.trail([frame[route.mover] for frame in route.frames], route.mover)[-1]
    is_wreck, is_risk = bool(route.suffering("derail")), bool(route.incidents or route.pushed)
    mark: Child = (
        disc(9.5, "dot"),
        art.label("!" if is_wreck else "?" if route.incidents else route.length, "count", y=4.3),
    )
    if route.end != OFF and routes.occupant(offer.state.poses, route.end) != NONE:
        mark = disc(16, "dot hollow")
    choice = _choice(
        offer.spot_action(spot), naming.spot(offer, spot), "spot", is_risk and "risky", is_wreck and "fatal"
    )
    return at(point, mark, data_shows=_way_id(spot), **choice)


def _landings(offer: Offer) -> Child:
    return [
        at(
            shapes.tie_point(pose >> 1),
            disc(13, "dot"),
            art.placed(Point(0, 0), use(f"rc-glyph-{JUMPS[move.verb]}"), scale=0.7),
            **_choice(playing(move), naming.moves(offer, [move]), "spot"),
        )
        for pose, move in offer.jumps.items()
        if not geo.is_parked(pose)
    ]


def _target(offer: Offer) -> Child:
    """What an effect has been aimed at, or what a hint would aim it at."""
    state, aim = offer.state, offer.draft.aim or (offer.task.aim if offer.task.effect else "")
    if aim in offer.game.stations:
        point = shapes.centre(state.sites[offer.game.stations.index(aim)])
    elif "," in aim:
        point = shapes.tie_point(geo.parse_tie(aim)) if ":" in aim else shapes.centre(geo.parse_cell(aim))
    else:
        return None
    return at(
        point,
        disc(19, "target"),
        path("M-28 0h16M12 0h16M0-28v16M0 12v16", "target"),
        class_="backdrop chosen",
    )


def _picked_ties(offer: Offer) -> Child:
    return [
        at(
            shapes.tie_point(geo.parse_tie(word)),
            disc(8, "dot"),
            **_choice(playing(move), naming.moves(offer, [move]), "spot"),
        )
        for word, move in offer.picks.items()
        if ":" in word
    ]
