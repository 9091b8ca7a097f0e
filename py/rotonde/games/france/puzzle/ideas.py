"""The plain way to play a position, and how a solution departs from it."""

from collections.abc import Sequence

from rotonde.core.moves import Event
from rotonde.games.france.cards import CARDS, GREY, LOCOMOTIVE
from rotonde.games.france.network import each, set_of
from rotonde.games.france.rules import claims, routes
from rotonde.games.france.state import FranceState
from rotonde.puzzles.solo import Line

#: What each seems worth, in points. A face-up locomotive seems less than a card that leaves a second to draw.
_SPACE, _CARD, _LOCOMOTIVE = 8, 4, 3.9
_BUILDING = ("france.log.built", "france.log.parallel")


def plain_ways(state: FranceState) -> int:
    """The routes still to build on each ticket's cheapest way, which is the one that the board points out."""
    game, built, wanted = state.game, state.built[0], 0
    for ticket in state.tickets[0]:
        ends = game.components.tickets[ticket].ends
        wanted |= game.network.cheapest_way(ends, built, routes.open_to(state, 0)) or 0
    return wanted & ~built


def progress(state: FranceState, wanted: int) -> float:
    """How far the wanted routes have come: their spaces that are built, and the cards held for the rest."""
    network, hand = state.game.network, state.hands[0][:]
    needed = [network.routes[route] for route in each(wanted & ~state.barred[0])]
    held = 0
    for route in sorted(needed, key=lambda route: route.colour):
        colour = hand.index(max(hand[:LOCOMOTIVE])) if route.colour == GREY else route.colour
        cards = min(hand[colour], route.length - route.ferry)
        hand[colour] -= cards
        held += cards
    built = network.spaces(wanted & state.barred[0])
    return _SPACE * built + _CARD * held + _LOCOMOTIVE * sum(hand[LOCOMOTIVE:])


def idea(opening: FranceState, solution: Line, events: Sequence[Event]) -> str:
    network, verbs = opening.game.network, [move.verb for move in solution]
    built = set_of(network.route_index[e.args["route_id"]] for e in events if e.key in _BUILDING)
    wanted, last_build = plain_ways(opening), max((n for n, v in enumerate(verbs) if v == "claim"), default=0)
    findings = {
        "sounding": "withdraw" in verbs,
        "tickets": "tickets" in verbs,
        "parallel": built & opening.taken,
        "tunnel": _dodges_surcharge(opening, solution),
        "ferry": built & network.ferries,
        "trio": "trio" in verbs,
        "detour": built & ~wanted
        and wanted & ~built
        and any(e.key == "france.log.completed" for e in events),
        "wagons": network.spaces(built) == opening.wagons[0],
        "draw": {"take", "draw"} & set(verbs[:last_build]),
    }
    return next((name for name, holds in findings.items() if holds), "payment")


def _dodges_surcharge(opening: FranceState, solution: Line) -> bool:
    """Whether a tunnel is dug with cards that would have cost more at the start."""
    network, top = opening.game.network, opening.deck[-claims.TUNNEL_CARDS :]
    return any(
        move.verb == "claim"
        and network.routes[network.route_index[move.args[0]]].is_tunnel
        and CARDS.index(solution[place + 1].args[-1]) in top
        for place, move in enumerate(solution)
    )
