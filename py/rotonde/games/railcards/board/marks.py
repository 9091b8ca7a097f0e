"""What is laid over the table: the places that can be chosen, previews, and where wagons are bound."""

from collections import Counter
from functools import lru_cache

from rotonde.core.moves import Move
from rotonde.games.railcards import geometry as geo
from rotonde.games.railcards import places
from rotonde.games.railcards.board import art, describe, layout
from rotonde.games.railcards.board.selection import CELL, JUMPS, SPIN, Offer
from rotonde.games.railcards.game import RailGame
from rotonde.games.railcards.geometry import NONE, OFF
from rotonde.games.railcards.rules import routes, track
from rotonde.games.railcards.rules.routes import Route
from rotonde.ui.actions import Action, play
from rotonde.ui.markup import Attribute, Child, Markup, classes, join, tag
from rotonde.ui.svg import Point, at, disc, path, polyline, use
from rotonde.ui.widgets import meaning
from rotonde.ui.words import Words

_SLOT = join(art.square(46, "slot"), path("M-7 0H7M0-7V7", "plus"))
RING = join(art.square(48, "ring-edge"), art.square(48, "ring"))


def choice(action: Action, name: str, *kinds: str | bool) -> dict[str, Attribute]:
    return {
        **meaning(action, is_offered=True),
        "class_": classes("lit", *kinds),
        "tabindex": "0",
        "role": "button",
        "aria_label": name,
    }


def playing(offer: Offer, move: Move, *kinds: str) -> dict[str, Attribute]:
    """The attributes of a thing that plays a move."""
    return choice(play(move), describe.moves(offer, [move]), *kinds)


def slots(offer: Offer) -> Child:
    state, game = offer.state, offer.game
    actions = {cell: CELL(cell) for cell in offer.placements if track.is_empty(state, cell)}
    actions |= {cell: play(move) for cell, move in offer.founding.items()}
    return [
        _slot(game, state.sites, cell, action, offer.words)
        for cell, action in actions.items()
        if cell != offer.ghost_cell
    ]


@lru_cache(maxsize=256)
def _slot(game: RailGame, sites: tuple[int, ...], cell: int, action: Action, words: Words) -> Markup:
    name = words(game.say("label.slot", place=places.among(game, sites, cell)))
    return at(layout.centre(cell), _SLOT, **choice(action, name))


def orders(offer: Offer) -> Child:
    """On each station, the value of the active train's wagons that are bound for it."""
    state, values = offer.state, Counter[int]()
    for card in state.train if state.seat is not None else ():
        values[offer.game.cards[card].destination] += offer.game.cards[card].value
    return [
        _order(state.sites[station], state.turn, value, bool(offer.theme.guard(state, station)))
        for station, value in values.items()
    ]


@lru_cache(maxsize=64)
def _order(cell: int, seat: int, value: int, is_guarded: bool) -> Markup:
    tab = path("M-16-9H16V7L0 12L-16 7Z", "order")
    return at(
        layout.centre(cell).shifted(*((36, 9) if is_guarded else (0, 1))),
        tab,
        art.label(f"+{value}", "driver", y=6),
        class_=f"seat-{seat}",
    )


def trips(offer: Offer) -> Child:
    """For each card on show, its origin and destination, lit while it is selected or pointed at."""
    state, cards = offer.state, offer.game.cards
    chosen = offer.selection.card
    in_hand = [card for hand in state.hands for card in hand if card != NONE]
    ends = {card: (state.sites[cards[card].origin], state.sites[cards[card].destination]) for card in in_hand}
    ends |= {card: (NONE, state.sites[cards[card].destination]) for train in state.trains for card in train}
    return [_trip(cards[card].id, *cells, card == chosen) for card, cells in ends.items()]


@lru_cache(maxsize=256)
def _trip(card_id: str, origin: int, destination: int, is_on: bool) -> Markup:
    ends = [
        at(
            layout.centre(cell).shifted(0, -44),
            tag("rect", x=-18, y=1, width=36, height=36, rx=7, class_=f"{kind} frame"),
            disc(10.5, kind),
            path("M0 6V-6M-5-1L0-6L5-1" if kind == "origin" else "M0-6V6M-5 1L0 6L5 1", "pointer"),
        )
        for kind, cell in (("origin", origin), ("destination", destination))
        if cell != NONE
    ]
    return tag("g", ends, id=f"trip-{card_id}", class_=classes("trip", is_on and "on"))


def emblem(glyph: str) -> Markup:
    """In the corner of a lit card: what a tap on it would do, or spend."""
    return at(Point(38, -38), disc(15, "medal"), use(f"rc-glyph-{glyph}"), class_="emblem")


def ghost(offer: Offer) -> Child:
    cell = offer.ghost_cell
    if cell == NONE:
        return None
    is_crossing = offer.card != NONE and offer.game.cards[offer.card].is_crossing
    turnable = len(offer.placements[cell]) > 1
    quarters = int(offer.ghost.moves[0].args[0]) // 90 if offer.kind == "rotate" else 0
    markers = [
        layout.tie_on_card(geo.turned_tie(tie, quarters) & 15)[0]
        for tie in sorted(track.markers_on(offer.state, cell))
    ]
    return at(
        layout.centre(cell),
        art.rail_card(offer.ghost.track, is_crossing),
        [at(point, use("rc-check")) for point in markers],
        RING,
        turnable and emblem("spin"),
        **choice(SPIN if turnable else play(*offer.ghost.moves), describe.ghost(offer), "ghost", "chosen"),
    )


def way_id(spot: str) -> str:
    return "way" + spot.replace(",", "_").replace(":", "-")


def _way(route: Route, name: str | None, is_on: bool) -> Markup:
    """Where a route takes each locomotive."""
    lines, ends = [], []
    for seat in (route.mover, *route.pushed):
        poses = [frame[seat] for frame in route.frames]
        points = layout.trail(poses, seat)
        on_rails = [point for point, pose in zip(points, poses, strict=True) if not geo.is_parked(pose)]
        lines.append(path(polyline(on_rails), f"line seat-{seat}"))
        ends.append(
            at(points[-1], use("rc-wreck")) if poses[-1] == OFF else art.locomotive_at(poses[-1], seat)
        )
    return tag("g", lines, ends, id=name, class_=classes("way backdrop", is_on and "on chosen"))


def spots(offer: Offer) -> Child:
    """Every tie in reach, with the route to each shown while it is pointed at; or else the one previewed."""
    if route := offer.route:
        return _way(route, None, is_on=True)
    lit = [*(spot for spot in offer.spots if ":" not in spot), *offer.stops]
    ways = [_way(offer.spots[spot][0], way_id(spot), is_on=False) for spot in lit]
    return [_spot(offer, spot) for spot in offer.stops], ways


def _spot(offer: Offer, spot: str) -> Markup:
    route = offer.spots[spot][0]
    point = layout.trail([frame[route.mover] for frame in route.frames], route.mover)[-1]
    is_wreck, is_risk = bool(route.suffering("derail")), bool(route.incidents or route.pushed)
    mark: Child = (
        disc(11, "dot"),
        art.label("!" if is_wreck else "?" if route.incidents else route.length, "count", y=6),
    )
    if route.end != OFF and routes.occupant(offer.state.poses, route.end) != NONE:
        mark = disc(16, "dot hollow")
    lit = choice(
        offer.spot_action(spot), describe.spot(offer, spot), "spot", is_risk and "risky", is_wreck and "fatal"
    )
    return at(point, mark, data_shows=way_id(spot), **lit)


def landings(offer: Offer) -> Child:
    return [
        at(
            layout.tie_point(pose >> 1),
            disc(13, "dot"),
            art.placed(Point(0, 0), use(f"rc-glyph-{JUMPS[move.verb]}"), scale=0.7),
            **playing(offer, move, "spot"),
        )
        for pose, move in offer.jumps.items()
        if not geo.is_parked(pose)
    ]


def picked_ties(offer: Offer) -> Child:
    return [
        at(
            layout.tie_point(geo.parse_tie(word)),
            disc(8, "dot"),
            **playing(offer, move, "spot"),
        )
        for word, move in offer.picks.items()
        if ":" in word
    ]


def target(offer: Offer) -> Child:
    state, aim = offer.state, offer.aim
    if aim in offer.game.stations:
        point = layout.centre(state.sites[offer.game.stations.index(aim)])
    elif "," in aim:
        point = layout.tie_point(geo.parse_tie(aim)) if ":" in aim else layout.centre(geo.parse_cell(aim))
    else:
        return None
    return at(
        point,
        disc(19, "target"),
        path("M-28 0h16M12 0h16M0-28v16M0 12v16", "target"),
        class_="backdrop chosen",
    )
