"""What a table puts on the board: stations, rail cards, Check markers and locomotives."""

from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise

from rotonde.core.entries import BadEntry, Entry
from rotonde.core.errors import quoted
from rotonde.core.messages import Argument, seat_name
from rotonde.core.scenario import Supply
from rotonde.games.railcards import geometry as geo
from rotonde.games.railcards import names, places
from rotonde.games.railcards.components import START
from rotonde.games.railcards.geometry import NONE
from rotonde.games.railcards.rules import layout, track
from rotonde.games.railcards.rules.track import Laid
from rotonde.games.railcards.scenario.scope import Scope
from rotonde.games.railcards.state import RailState

#: No cell is further from the origin, either way.
_FAR = 99
#: A segment may be named from either end.
_SEGMENTS = {way: geo.TRACKS[name] for name in geo.SEGMENTS for way in (name, name[::-1])}


def fault(state: RailState, entry: Entry, key: str, cell: int = NONE, /, **args: Argument) -> BadEntry:
    if cell == NONE:
        return entry.fault(state.game.say(f"position.{key}", **args))
    told = state.game.say(f"position.{key}", place=places.whereabouts(state, cell), **args)
    return entry.fault(told, places.name(state, cell))


def _near(state: RailState, entry: Entry, cell: int, kind: str) -> int:
    if cell < 0 or max(map(abs, geo.coordinates(cell))) > _FAR:
        raise fault(state, entry, f"bad_{kind}", value=quoted(entry.value), n=_FAR)
    return cell


def _cell(state: RailState, entry: Entry) -> int:
    return _near(state, entry, geo.parse_cell(entry.text()), "cell")


def _joined(start: Iterable[int], cells: Collection[int], steps: Sequence[int]) -> set[int]:
    found = list(start)
    for cell in found:
        found += [cell + step for step in steps if cell + step in cells and cell + step not in found]
    return set(found)


def lay_stations(state: RailState, entry: Entry) -> None:
    """Where the players build the layout, a station that is not given lies as in the standard one.

    HellRail's limit of two corners needs no check: any linked stations can be laid in an order that keeps it.
    """
    game = state.game
    if game.layout:
        if entry.table():
            raise fault(state, entry, "fixed_layout")
        return
    sites = list(game.components.layouts["standard"])
    for name, where in entry.pairs(len(sites)):
        sites[name.among(game.stations)] = _cell(state, where)
    for station, site in enumerate(sites):
        for other in range(station):
            if geo.distance(site, sites[other]) < 2:
                first, second = game.station_name(other), game.station_name(station)
                told = game.say("position.side_by_side", first=first, second=second)
                raise entry.fault(told, game.stations[station])
    linked = _joined([sites[START]], sites, geo.CORNERS)
    for station in (station for station, site in enumerate(sites) if site not in linked):
        told = game.say(
            "position.no_corner", first=game.station_name(station), second=game.station_name(START)
        )
        raise entry.fault(told, game.stations[station])
    layout.put_stations(state, tuple(sites))
    state.unplaced, state.pending = ((),) * game.players, []
    game.rules.furnish(state)


def cards_with(state: RailState, cards: Iterable[int], lie: int) -> list[int]:
    """Those of these cards whose track can lie so."""
    return [card for card in cards if lie in geo.orientations(state.game.cards[card].track)]


def _laid(state: RailState, entry: Entry, cell: int, box: Supply[int]) -> Laid:
    """Its card is NONE if only the shape is given."""
    game, (name, _, shape) = state.game, entry.text().rpartition(" ")
    if not all(segment in _SEGMENTS for segment in shape.split("+")):
        raise fault(state, entry, "bad_track", cell, value=quoted(entry.value))
    lie = sum({_SEGMENTS[segment] for segment in shape.split("+")})
    if not name:
        return Laid(NONE, lie)
    card = Entry(name, *entry.path).lookup(game.components.card_index)
    if not cards_with(state, [card], lie):
        raise fault(state, entry, "orientation", cell, track=names.tracks(game, lie))
    return Laid(box.take(card, entry, places.whereabouts(state, cell), places.name(state, cell)), lie)


def lay_track(state: RailState, entry: Entry, box: Supply[int], scope: Scope) -> None:
    """It comes after all other cards that are named, since a shape takes any that is left."""
    cards, entries, stacks = state.game.cards, dict[int, Entry](), dict[int, list[Laid]]()
    for where, said in entry.pairs(len(cards)):
        cell = _cell(state, where)
        items = said.items(len(cards), 1) if isinstance(said.value, list) else [said]
        entries[cell], stacks[cell] = said, [_laid(state, item, cell, box) for item in items]

    def may_cross(cell: int) -> bool:
        return len(stacks[cell]) == 1 and cell not in state.station_at

    def spare(cell: int, lie: int) -> int:
        found = cards_with(state, box.rest, lie)
        if not found:
            key = "shape_spent" if cards_with(state, range(len(cards)), lie) else "no_shape"
            raise fault(state, entries[cell], key, cell, track=names.tracks(state.game, lie))
        card = found[0] if may_cross(cell) else min(found, key=lambda card: cards[card].is_crossing)
        return box.take(card, entries[cell], places.whereabouts(state, cell))

    for cell in sorted(stacks, key=may_cross):
        stack = tuple(Laid(spare(cell, lie) if card == NONE else card, lie) for card, lie in stacks[cell])
        if key := _stack_fault(state, cell, stack, scope):
            raise fault(state, entries[cell], key, cell)
        track.put(state, cell, stack)
    linked = stacks.keys() if scope.lifts_cards else _joined(state.sites, stacks, geo.STEPS)
    for cell in (cell for cell in stacks if cell not in linked):
        raise fault(state, entries[cell], "apart", cell)


def may_cover(state: RailState, lie: int, under: int, scope: Scope) -> bool:
    lies = track.coverings(lie, state.game.rules.cover_must_add)[under]
    return bool(lies) if scope.turns_cards else lie in lies


def _stack_fault(state: RailState, cell: int, stack: Sequence[Laid], scope: Scope) -> str | None:
    has_crossing = any(state.game.cards[card].is_crossing for card, _ in stack)
    if cell in state.station_at:
        if state.station_at[cell] not in scope.closable:
            return "on_station"
        if any(site in state.table for site in state.sites):
            return "one_closed"
    if has_crossing and (len(stack) > 1 or cell in state.station_at):
        return "crossing"
    is_sound = all(may_cover(state, top.track, under.track, scope) for under, top in pairwise(stack))
    return None if is_sound else "cover"


def put_checks(state: RailState, entry: Entry) -> None:
    most = state.game.components.checks
    for marker in entry.items(len(state.game.cards) + most):
        tie = geo.parse_tie(marker.text())
        cell = _near(state, marker, geo.tie_cell(tie), "tie")
        if not track.has_tie(state, tie):
            raise fault(state, marker, "check_off_track", cell)
        if tie in state.checks:
            raise fault(state, marker, "check_twice", cell)
        if len(state.checks) == most:
            raise fault(state, marker, "checks", cell, n=most)
        state.checks |= {tie}


def put_locomotives(state: RailState, entries: Sequence[Entry]) -> None:
    poses: list[int] = []
    for seat, entry in enumerate(entries):
        pose, who = _pose(state, entry), seat_name(seat)
        cell = geo.pose_cell(pose)
        if geo.is_parked(pose):
            if not track.is_open_station(state, cell):
                raise fault(state, entry, "not_parked", cell, who=who)
        elif not track.has_tie(state, pose >> 1):
            raise fault(state, entry, "off_track", cell, who=who)
        elif pose in poses or pose ^ 1 in poses:
            raise fault(state, entry, "same_tie", cell, who=who)
        poses.append(pose)
    state.poses = tuple(poses)


def _pose(state: RailState, entry: Entry) -> int:
    stations = state.game.stations
    name = entry.text() if entry.is_given else stations[START]
    if name in stations:
        return geo.parked(state.sites[stations.index(name)])
    pose = geo.parse_pose(name)
    _near(state, entry, geo.pose_cell(pose), "pose")
    return pose


def pose_name(state: RailState, pose: int) -> str:
    return places.name(state, geo.pose_cell(pose)) if geo.is_parked(pose) else geo.pose_name(pose)
