"""The table: stations, rail cards and locomotives."""

from collections.abc import Callable
from functools import lru_cache

from rotonde.games.railcards import geometry as geo
from rotonde.games.railcards import places
from rotonde.games.railcards.board import art, describe, focus, layout, marks
from rotonde.games.railcards.board.selection import CELL, JUMPS, STATION, Offer
from rotonde.games.railcards.game import RailGame
from rotonde.games.railcards.geometry import NONE
from rotonde.games.railcards.state import RailState
from rotonde.ui.markup import Markup, join, tag
from rotonde.ui.svg import Point, at, disc, path, use
from rotonde.ui.widgets import meaning
from rotonde.ui.words import Words

_VEIL = art.square(49, "veil")


def still(offer: Offer) -> Markup:
    """With no camera, it brings its own view box. Nothing is laid round it."""
    return tag("svg", layers(offer), viewBox=str(focus.bounds(offer.state, rim=10)), class_="world")


def layers(offer: Offer) -> Markup:
    state = offer.state
    return join(
        tag("g", [_plot(cell) for cell in sorted(_plots(state))], class_="backdrop"),
        tag("g", marks.slots(offer)),
        tag("g", [_station(offer, cell) for cell in sorted(state.station_at) if cell not in state.table]),
        tag("g", [_rail_card(offer, cell) for cell in sorted(state.table)]),
        tag(
            "g",
            [at(layout.tie_point(tie), use("rc-check")) for tie in sorted(state.checks)],
            class_="backdrop",
        ),
        tag("g", marks.trips(offer), marks.orders(offer), class_="backdrop"),
        tag("g", marks.ghost(offer)),
        tag(
            "g",
            [_locomotive(offer, seat) for seat, pose in enumerate(state.poses) if pose != NONE],
            class_="backdrop",
        ),
        tag("g", marks.spots(offer), marks.landings(offer), marks.picked_ties(offer), marks.target(offer)),
    )


def _plots(state: RailState) -> set[int]:
    """The empty cells between stations, where track is most use."""
    beside = [cell + step for cell in state.station_at for step in geo.STEPS]
    return {cell for cell in beside if beside.count(cell) > 1} - state.table.keys()


@lru_cache(maxsize=256)
def _plot(cell: int) -> Markup:
    return at(layout.centre(cell), art.square(46, "plot"))


def _station(offer: Offer, cell: int) -> Markup:
    state, theme = offer.state, offer.theme
    station, where = state.station_at[cell], geo.cell_name(cell)
    name = offer.game.stations[station]
    attributes, fare = meaning(STATION(name), is_offered=False), None
    if name in offer.picks:
        attributes = marks.playing(offer, offer.picks[name])
    elif where in offer.spots:
        attributes = marks.choice(offer.spot_action(where), describe.spot(offer, where))
        attributes["data_shows"] = marks.way_id(where)
    elif jump := offer.jumps.get(geo.parked(cell)):
        attributes, fare = marks.playing(offer, jump), marks.emblem(JUMPS[jump.verb])
    drawn = _site(offer.game, cell, station, theme.effect_at(state, station), offer.words)
    is_passed_over = bool(offer.spots) and station != state.station
    over = marks.RING if "data_action" in attributes else is_passed_over and _VEIL
    return at(layout.centre(cell), drawn, over, theme.guard(state, station), fare, **attributes)


@lru_cache(maxsize=128)
def _site(game: RailGame, cell: int, station: int, effect: str, words: Words) -> Markup:
    title = effect and words.capital(game.say(f"effect.{effect}.name"))
    return tag("g", art.station_face(station, game.stations[station], effect, title), id=layout.cell_id(cell))


def _rail_card(offer: Offer, cell: int) -> Markup:
    state, where = offer.state, geo.cell_name(cell)
    card, lie = state.table[cell][-1]
    attributes = meaning(CELL(cell), is_offered=False)
    if where in offer.picks:
        attributes = marks.playing(offer, offer.picks[where])
    elif cell in offer.placements and cell != offer.ghost_cell:
        attributes = marks.choice(
            CELL(cell), offer.text("label.cover", place=places.whereabouts(state, cell)), "coverable"
        )
    # Only an effect asks for the traction of a card that is laid.
    traction = offer.theme.traction if offer.has_effects else None
    drawn = _laid(offer.game, traction, cell, card, lie, state.station_at.get(cell, NONE))
    return at(layout.centre(cell), drawn, "data_action" in attributes and marks.RING, **attributes)


@lru_cache(maxsize=256)
def _laid(
    game: RailGame, traction: Callable[[int], Markup] | None, cell: int, card: int, lie: int, closed: int
) -> Markup:
    """A card as it lies, with the sign of the station that it has closed, if any."""
    face = game.cards[card]
    return tag(
        "g",
        art.rail_card(lie, face.is_crossing),
        traction is not None and art.placed(Point(35, 36), traction(face.traction)),
        closed != NONE
        and (
            art.roundel(closed, game.stations[closed], Point(-35, -35), 12),
            path("M-46-24L-24-46", "struck"),
        ),
        id=layout.cell_id(cell),
    )


def _locomotive(offer: Offer, seat: int) -> Markup:
    state, pose, route = offer.state, offer.state.poses[seat], offer.route
    return at(
        layout.pose_point(pose, seat),
        seat == state.turn and state.seat is not None and disc(20, "beacon"),
        art.locomotive(seat, layout.pose_bearing(pose, seat), f"body-{seat}"),
        id=f"loco-{seat}",
        class_="leaving" if route and seat in (route.mover, *route.pushed) else None,
    )
