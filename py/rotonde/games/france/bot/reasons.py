"""Why a move is worth playing, in one sentence. Nothing here reads a rival's cards or tickets."""

from collections.abc import Callable

from rotonde.core.bits import each
from rotonde.core.game import Line
from rotonde.core.messages import Argument, Message, listing, say, seat_name
from rotonde.games.france import bills
from rotonde.games.france.bot import clock
from rotonde.games.france.bot.chart import Chart, chart_of
from rotonde.games.france.bot.needs import needs_of
from rotonde.games.france.bot.payment import tunnel_odds
from rotonde.games.france.bot.plan import means_of, plans, tickets_of
from rotonde.games.france.bot.strong import blocks, rivals
from rotonde.games.france.bot.strong.craft import STRONG
from rotonde.games.france.bot.strong.planning import choose_plan
from rotonde.games.france.bot.strong.turn import BLOCK, Turn
from rotonde.games.france.cards import CARDS, COLOURS, LOCOMOTIVE, TGV, card_name, cards_name
from rotonde.games.france.longest import longest_path
from rotonde.games.france.rules import claims, routes, scoring, stations, tickets
from rotonde.games.france.rules.flow import LAST_WAGONS
from rotonde.games.france.state import FranceState


def reason(state: FranceState, line: Line) -> Message:
    return _BY_VERB[line[0].verb](chart_of(STRONG, state), state, line)


def _because(key: str, /, **args: Argument) -> Message:
    return say(f"france.reason.{key}", **args)


def _name(chart: Chart, route: int) -> Message:
    return chart.network.span(chart.network.routes[route].ends)


def _planned(chart: Chart, state: FranceState) -> int:
    return choose_plan(STRONG, chart, state)[1].routes


def _goals(state: FranceState) -> tuple[int, int]:
    """The routes that the tickets need, and those that the seat would build besides."""
    turn = Turn(STRONG, state)
    return turn.plan.routes, turn.fillers


def _keep(chart: Chart, state: FranceState, line: Line) -> Message:
    seat, index = state.active, state.game.components.ticket_index
    kept = [index[name] for name in line[0].args]
    points, wagons = sum([ticket.points for ticket in tickets_of(state, kept)]), state.wagons[seat]

    def joined(built: int) -> bool:
        group = chart.network.groups(built)
        return all(group[a] == group[b] for _, (a, b), _, _ in tickets_of(state, kept))

    if joined(chart.owned):
        return _because("keep_done", n=len(kept), points=points)
    options = plans(chart, tickets_of(state, (*state.tickets[seat], *kept)), means_of(state))
    for plan in options:
        if joined(chart.owned | plan.routes):
            spaces = chart.network.spaces(plan.routes)
            return _because("keep", n=len(kept), points=points, spaces=spaces, wagons=wagons)
    return _because("keep_loss", n=len(kept), points=points)


def _tickets(chart: Chart, state: FranceState, line: Line) -> Message:
    seat, network = state.active, chart.network
    towns = sum([network.touching[town] & chart.owned != 0 for town in network.towns])
    is_done = len(tickets.completed(state, seat)) == len(state.tickets[seat])
    if clock.is_last_turn(state):
        return _because("tickets_last", towns=towns)
    return _because("tickets_done" if is_done else "tickets", towns=towns, n=state.wagons[seat])


def _claim(chart: Chart, state: FranceState, line: Line) -> Message:
    seat, network = state.active, chart.network
    route = network.route_index[line[0].args[0]]
    points, after = chart.points[route], state.copy()
    routes.occupy(after, seat, route)
    before = tickets.completed(state, seat)
    if done := [t for t in scoring.ticket_scores(after, seat) if t.is_completed and t.ticket not in before]:
        names = listing([network.span(state.game.components.tickets[t.ticket].ends) for t in done])
        return _because("completes", tickets=names, points=sum([t.points for t in done]))
    planned, block = _planned(chart, state), _against_rival(state, route)
    if block and not planned & network.between[route]:
        return block
    if state.turns_left is None and (needed := _for_ticket(chart, state, planned, route)):
        return needed
    left = state.wagons[seat] - network.routes[route].length
    if state.turns_left is None and left <= LAST_WAGONS:
        return _because("ends", n=points, wagons=left)
    path = longest_path(network, after.built[seat]).length
    if chart.owned and path > longest_path(network, chart.owned).length:
        best = max(longest_path(network, built).length for s, built in enumerate(state.built) if s != seat)
        return _because("path", n=points, path=path, best=best)
    return _because("scores", n=points)


def _for_ticket(chart: Chart, state: FranceState, planned: int, route: int) -> Message | None:
    """The dearest ticket whose planned or shortest way takes the route, and what going round would take."""
    network, owned, link = chart.network, chart.owned, chart.network.between[route]
    for ticket in tickets_of(state, state.tickets[state.active]):
        way = network.cheapest_way(ticket.ends, owned, chart.free)
        if ((way or 0) | (chart.way(ticket.ends, planned, chart.routes & ~planned & ~owned) or 0)) & link:
            key, extra = "on_way", 0
            if way is not None:
                other = network.cheapest_way(ticket.ends, owned, chart.free & ~link)
                extra = network.spaces((other or 0) & ~owned) - network.spaces(way & ~owned)
                key = "only_way" if other is None else "detour" if extra > 0 else key
            return _because(key, ticket=network.span(ticket.ends), points=ticket.points, n=extra)
    return None


def _against_rival(state: FranceState, route: int) -> Message | None:
    """The rival who seems to need the route most, if one does, and the ticket that it is suspected of."""
    between, tickets = state.game.network.between[route], state.game.components.tickets
    found = []
    for rival in clock.rivals(state):
        reading = rivals.read(state, state.active, rival)
        for half, prize in blocks.prizes(STRONG, state, {rival: reading}, between).items():
            if prize >= BLOCK and clock.has_turn_left(state, rival):
                found.append((prize, rival, blocks.suspect(reading, tickets, half)))
    if not found:
        return None
    _, rival, ticket = max(found)
    return _because("block", seat=seat_name(rival), ticket=state.game.network.span(ticket.ends))


def _pay(chart: Chart, state: FranceState, line: Line) -> Message:
    claim = state.claim
    assert claim is not None
    for move in line:
        if move.verb in ("pay", "trio") and claims.bill_of(state, claim).owed:
            claim = claim.adding(bills.Step.of(move))
    name, spare = _name(chart, claim.route), claims.spare_cards(state, claim)
    if claim.turned is not None:
        return _because("surcharge", route=name, n=chart.points[claim.route])
    if chart.network.routes[claim.route].is_tunnel and not claims.bill_of(state, claim).owed:
        odds = tunnel_odds(state, claim.route, claim.laid)
        return (
            _because("tunnel", n=min(99, round(100 * odds)))
            if odds < 1 - 1e-9
            else _because("safe", route=name)
        )
    planned = _planned(chart, state) & ~chart.network.between[claim.route]
    wanted = needs_of(chart, planned, state.hands[state.active], cautious=False).wanted
    saved = [*map(min, spare, wanted), *spare[LOCOMOTIVE:]]
    if any(saved):
        return _because("spares", cards=cards_name(saved))
    return _because("pays", route=name, n=chart.points[claim.route])


def _withdraw(chart: Chart, state: FranceState, line: Line) -> Message:
    assert state.claim is not None
    key = "withdraw" if len(state.moves()) > 1 else "cannot_pay"
    owed, laid = claims.bill_of(state, state.claim).owed, bills.cards_of(state.claim.laid)
    return _because(key, n=owed, cards=cards_name(laid))


def _take(chart: Chart, state: FranceState, line: Line) -> Message:
    card, hand = CARDS.index(line[0].args[1]), state.hands[state.active]
    if state.turns_left is not None:
        return _because("too_late")
    if card == TGV:
        return _because("tgv", n=bills.TGV_LENGTH)
    planned, extras = _goals(state)
    if card == LOCOMOTIVE:
        if ferries := (planned | extras) & chart.network.ferries:
            ferry = each(ferries)[0]
            return _because("ferry", route=_name(chart, ferry), n=chart.network.routes[ferry].ferry)
        return _because("locomotive", n=hand[card] + 1)
    for goals in (planned, planned | extras):
        if missing := needs_of(chart, goals, hand, cautious=False).missing[card]:
            coloured = chart.network.of_colour[card]
            uses = [route for route in each(goals) if chart.halves(route) & coloured]
            if uses:
                names = listing([_name(chart, route) for route in uses])
                return _because("lacks", cards=card_name(card, missing), routes=names)
            return _because("lacks_grey", cards=card_name(card, missing))
    return _because("suit", cards=card_name(card, hand[card] + 1))


def _draw(chart: Chart, state: FranceState, line: Line) -> Message:
    if state.turns_left is not None:
        return _because("too_late")
    planned, extras = _goals(state)
    missing = needs_of(chart, planned or extras, state.hands[state.active], cautious=False).missing
    if not any(missing):
        return _because("blind", n=sum(state.hands[state.active]), wagons=state.wagons[state.active])
    if any(missing[card] for card in state.row if card in COLOURS):
        return _because("blind_wide", n=sum([count > 0 for count in missing]))
    return _because("blind_row", cards=cards_name(missing))


def _station(chart: Chart, state: FranceState, line: Line) -> Message:
    seat, after = state.active, state.copy()
    stations.place(after, chart.network.place_index[line[0].args[0]])
    opened = routes.open_to(after, seat) & ~chart.free
    planned = _planned(chart, state)
    needed = [route for route in each(opened) if chart.network.between[route] & planned]
    if not opened:
        return _because("station_idle")
    route = max(needed or each(opened), key=chart.points.__getitem__)
    key = "station_needed" if needed else "station"
    return _because(key, route=_name(chart, route), n=chart.points[route])


_BY_VERB: dict[str, Callable[[Chart, FranceState, Line], Message]] = {
    "keep": _keep,
    "tickets": _tickets,
    "claim": _claim,
    "pay": _pay,
    "trio": _pay,
    "withdraw": _withdraw,
    "take": _take,
    "draw": _draw,
    "station": _station,
    "pass": lambda chart, state, line: _because("pass"),
}
