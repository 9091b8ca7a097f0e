"""Why a move is worth playing, in one sentence. Nothing here reads a rival's cards or tickets."""

from collections.abc import Callable

from rotonde.core.game import Line
from rotonde.core.messages import Argument, Message, listing, say
from rotonde.games.france import bills
from rotonde.games.france.bot.chart import Chart, chart_of
from rotonde.games.france.bot.extras import choose_extras
from rotonde.games.france.bot.needs import needs_of
from rotonde.games.france.bot.payment import tunnel_odds
from rotonde.games.france.bot.plan import choose_plan, means_of, plans, tickets_of
from rotonde.games.france.bot.weights import NORMAL
from rotonde.games.france.cards import CARDS, COLOURS, LOCOMOTIVE, TGV, card_name, cards_name
from rotonde.games.france.longest import longest_path
from rotonde.games.france.network import each
from rotonde.games.france.rules import claims, routes, stations, tickets
from rotonde.games.france.rules.flow import LAST_WAGONS
from rotonde.games.france.state import FranceState


def reason(state: FranceState, line: Line) -> Message:
    return _BY_VERB[line[0].verb](chart_of(NORMAL, state), state, line)


def _because(key: str, /, **args: Argument) -> Message:
    return say(f"france.reason.{key}", **args)


def _name(chart: Chart, route: int) -> Message:
    return chart.network.span(chart.network.routes[route].ends)


def _goals(chart: Chart, state: FranceState) -> tuple[int, int]:
    """The routes that the tickets need, and those that the seat would build besides."""
    plan = choose_plan(chart, state)
    return plan.routes, choose_extras(chart, state, plan)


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
    return _because("tickets_done" if is_done else "tickets", towns=towns, n=state.wagons[seat])


def _claim(chart: Chart, state: FranceState, line: Line) -> Message:
    seat, network = state.active, chart.network
    route = network.route_index[line[0].args[0]]
    points, after = chart.points[route], state.copy()
    routes.occupy(after, seat, route)
    before = tickets.completed(state, seat)
    if done := tickets_of(state, [t for t in tickets.completed(after, seat) if t not in before]):
        names = listing([network.span(ticket.ends) for ticket in done])
        return _because("completes", tickets=names, n=len(done), points=sum([t.points for t in done]))
    planned = choose_plan(chart, state).routes
    if state.turns_left is None and (link := planned & network.between[route]):
        return _for_ticket(chart, state, planned, link) or _because("scores", n=points)
    left = state.wagons[seat] - network.routes[route].length
    if state.turns_left is None and left <= LAST_WAGONS:
        return _because("ends", n=points, wagons=left)
    path = longest_path(network, after.built[seat]).length
    if chart.owned and path > longest_path(network, chart.owned).length:
        best = max(longest_path(network, built).length for s, built in enumerate(state.built) if s != seat)
        return _because("path", n=points, path=path, best=best)
    return _because("scores", n=points)


def _for_ticket(chart: Chart, state: FranceState, planned: int, link: int) -> Message | None:
    """The dearest ticket that runs over a planned route, and what it would take to go round."""
    network, elsewhere = chart.network, chart.routes & ~planned & ~chart.owned
    route = each(link)[0]
    for ticket in tickets_of(state, state.tickets[state.active]):
        if (chart.way(ticket.ends, planned, elsewhere) or 0) & link:
            name, held = network.span(ticket.ends), chart.owned | planned & ~link
            way = network.cheapest_way(ticket.ends, held, chart.free & ~network.between[route])
            if way is None:
                return _because("only_way", ticket=name, points=ticket.points)
            extra = network.spaces(way & ~held) - network.routes[route].length
            return _because("detour" if extra > 0 else "on_way", ticket=name, points=ticket.points, n=extra)
    return None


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
        return _because("tunnel", n=round(100 * tunnel_odds(state, claim.route, claim.laid)))
    planned = _goals(chart, state)[0] & ~chart.network.between[claim.route]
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
    planned, extras = _goals(chart, state)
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
    planned, extras = _goals(chart, state)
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
    planned = choose_plan(chart, state).routes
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
