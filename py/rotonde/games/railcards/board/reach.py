"""Why the train cannot be driven to a station that the player has pointed at."""

from rotonde.core.messages import Message
from rotonde.games.railcards import geometry as geo
from rotonde.games.railcards.board.selection import Offer
from rotonde.games.railcards.geometry import NONE, OFF
from rotonde.games.railcards.rules import routes
from rotonde.games.railcards.state import RailState


def obstacle(offer: Offer, station: int) -> Message | None:
    """None unless the player is choosing where to drive."""
    state, game = offer.state, offer.game
    if station == state.station:
        return None
    if not offer.spots:
        return _held_back(offer)
    if offer.kind == "shunt":
        return game.say("rule.reach")
    most = game.cards[offer.card].value if offer.kind == "turn" else offer.task.n
    name, near = game.station_name(station), _next_stops(state, state.poses[state.turn])
    if station in near:
        rule = "rule.too_far" if near[station] > most else "rule.blocked"
        return game.say(rule, station=name, n=near[station], most=most)
    first = _first_stop(state, near, station)
    if first == NONE:
        return game.say("rule.unlinked", station=name)
    return game.say("rule.stop_first", station=name, first=game.station_name(first))


def _held_back(offer: Offer) -> Message | None:
    if offer.kind != "turn" or offer.card == NONE or offer.selection.use or offer.ghost_cell != NONE:
        return None
    traction, load = offer.game.cards[offer.card].traction, offer.state.load(offer.state.turn)
    if traction < load:
        return offer.game.say("rule.too_heavy", n=traction, load=load)
    return offer.game.say("rule.toll_first") if offer.state.toll and offer.allows("move") else None


def _next_stops(state: RailState, start: int) -> dict[int, int]:
    """The stations that one drive could enter, the nearest first, each with the ties that it would take."""
    found, ties, queue = dict[int, int](), {start: 0}, [start]
    for pose in queue:
        for _, there in routes.ahead(state, pose):
            if there == OFF or there in ties:
                continue
            ties[there] = ties[pose] + 1
            if geo.is_parked(there):
                found[state.station_at[geo.pose_cell(there)]] = ties[there]
            else:
                queue.append(there)
    return found


def _first_stop(state: RailState, near: dict[int, int], goal: int) -> int:
    """Which of the near stations begins the way with the fewest stops. NONE if no track leads there."""
    firsts, queue = {station: station for station in near}, [*near]
    for station in queue:
        for further in _next_stops(state, geo.parked(state.sites[station])):
            if further not in firsts:
                firsts[further] = firsts[station]
                queue.append(further)
    return firsts.get(goal, NONE)
