"""Reading a position or a view back, refusing whatever could not be played on."""

from rotonde.core.reading import Field
from rotonde.games.france import bills
from rotonde.games.france.cards import CARDS, NO_CARD, counted
from rotonde.games.france.components import PILES
from rotonde.games.france.rules import claims, drawing, flow, routes, stations
from rotonde.games.france.state import FranceState


def read_position(state: FranceState, stored: Field) -> None:
    components = state.game.components
    _table(state, stored)
    for seat, part in enumerate(stored["seats"].items(state.game.players)):
        _secrets(state, seat, part)
    state.deck = [card.among(CARDS) for card in reversed(stored["deck"].items(0, sum(components.cards)))]
    state.stock = tuple(_tickets(state, stored["stock"][name]) for name in PILES)
    state.box = tuple(sorted(_tickets(state, stored["box"])))
    for pile, name in enumerate(PILES):
        stored["stock"][name].require(all(components.tickets[t].pile == pile for t in state.stock[pile]))
    groups = (*state.stock, state.box, *state.tickets, *state.offered, *state.returned)
    stored["box"].require(
        sorted(t for group in groups for t in group) == list(range(len(components.tickets)))
    )

    _claim(state, stored["claim"])
    loose = [*state.deck, *state.row, *((state.claim and state.claim.turned) or ())]
    piles = (counted(card for card in loose if card != NO_CARD), state.discards, *state.hands)
    stored["deck"].require(tuple(map(sum, zip(*piles, strict=True))) == components.cards)
    _check_turn(state, stored)


def read_view(state: FranceState, view: Field) -> None:
    """Of a hidden hand there is only what was seen, and the deck and the stock have only their sizes."""
    _table(state, view)
    parts = view["seats"].items(state.game.players)
    for seat, part in enumerate(parts):
        state.hands[seat] = state.seen[seat][:]
        if "hand" in part.table():
            _secrets(state, seat, part)
        elif "tickets" in part.table():
            state.tickets[seat] = _tickets(state, part["tickets"])
    state.deck = [0] * view["deck_size"].integer(0, sum(state.game.components.cards))
    most = len(state.game.components.tickets)
    state.stock = tuple((0,) * view["stock_sizes"][name].integer(0, most) for name in PILES)
    _claim(state, view["claim"])


def _table(state: FranceState, stored: Field) -> None:
    players = state.game.players
    state.seat = None if stored["seat"].value is None else stored["seat"].integer(0, players - 1)
    state.ended = None if state.seat is not None else flow.ENDINGS[stored["ended"].among(flow.ENDINGS)]
    stored["ended"].require(stored["ended"].value == state.ended)
    state.opening, state.second_card = stored["opening"].flag(), stored["second_card"].flag()
    if stored["turns_left"].value is not None:
        state.turns_left = stored["turns_left"].integer(0 if state.ended else 1, players)
        stored["turns_left"].require(not state.opening)
    # At their limits, these two end the game.
    state.passes = stored["passes"].integer(0, players - (not state.ended))
    state.idle = stored["idle"].integer(0, players * flow.IDLE_ROUNDS - (not state.ended))
    state.row = [
        NO_CARD if card.value is None else card.among(CARDS) for card in stored["row"].items(drawing.ROW)
    ]
    state.discards = _cards(state, stored["discards"])
    _board(state, stored)


def _board(state: FranceState, stored: Field) -> None:
    game, network = state.game, state.game.network
    parts = stored["seats"].items(game.players)
    for seat, part in enumerate(parts):
        for field in part["routes"].items(0, len(network.routes)):
            route = field.lookup(network.route_index)
            field.require(routes.open_to(state, seat) >> route & 1)
            routes.occupy(state, seat, route)
    for name in stored["stations"].table():
        town, field = (
            Field(name, stored["stations"].path).lookup(network.place_index),
            stored["stations"][name],
        )
        seat = field.integer(0, game.players - 1)
        field.require(town in network.towns and stations.left(state, seat))
        state.stations = tuple(sorted((*state.stations, (town, seat))))
    for name in stored["parallels"].table():
        route, field = (
            Field(name, stored["parallels"].path).lookup(network.route_index),
            stored["parallels"][name],
        )
        seat = field.integer(0, game.players - 1)
        field.require((state.taken & ~state.barred[seat] & ~stations.doubled(state)) >> route & 1)
        owners = [owner for town, owner in state.stations if town in network.routes[route].ends]
        field.require(owners if game.shared_stations else seat in owners)
        routes.occupy(state, seat, route)
    for seat, part in enumerate(parts):
        state.wagons[seat] = part["wagons"].integer(
            0, game.allowance.wagons - network.spaces(state.built[seat])
        )
        state.seen[seat] = _cards(state, part["seen"])
        if part["just_built"].value is not None:
            state.latest[seat] = 1 << part["just_built"].lookup(network.route_index)
            part["just_built"].require(state.latest[seat] & state.built[seat])


def _secrets(state: FranceState, seat: int, part: Field) -> None:
    state.hands[seat] = _cards(state, part["hand"])
    part["seen"].require(
        all(seen <= held for seen, held in zip(state.seen[seat], state.hands[seat], strict=True))
    )
    state.tickets[seat], state.offered[seat], state.returned[seat] = (
        tuple(sorted(_tickets(state, part[name]))) for name in ("tickets", "offered", "returned")
    )


def _claim(state: FranceState, stored: Field) -> None:
    """Each of its steps must have been on offer."""
    if stored.value is None:
        return
    network = state.game.network
    claim = claims.Claim(stored["route"].lookup(network.route_index))
    stored["route"].require(state.seat is not None and claims.claimable(state) >> claim.route & 1)

    def paid(claim: claims.Claim, steps: Field) -> claims.Claim:
        for field in steps.items(0, network.longest):
            offered = bills.steps(claims.bill_of(state, claim), claims.spare_cards(state, claim))
            claim = claim.adding(field.lookup({str(step.move): step for step in offered}))
        return claim

    claim = paid(claim, stored["laid"])
    if stored["turned"].value is None:
        stored["extra"].items(0)
    else:
        stored["turned"].require(
            network.routes[claim.route].is_tunnel and not claims.bill_of(state, claim).owed
        )
        stored["laid"].require(min(bills.without(state.seen[state.active], *claim.laid)) >= 0)
        turned = tuple(card.among(CARDS) for card in stored["turned"].items(0, claims.TUNNEL_CARDS))
        claim = paid(claim._replace(turned=turned), stored["extra"])
    stored["laid"].require(claims.bill_of(state, claim).owed)
    state.claim = claim


def _check_turn(state: FranceState, stored: Field) -> None:
    game = state.game
    for seat, part in enumerate(stored["seats"].items(game.players)):
        if state.opening:
            sizes = [sum(game.allowance.deal) if seat >= state.active else 0]
        else:
            sizes = list(range(sum(game.components.draw) + 1)) if seat == state.seat else [0]
        part["offered"].require(len(state.offered[seat]) in sizes)
    under_way = [
        state.second_card,
        state.claim is not None,
        bool(state.offered[state.active]),
        state.seat is None,
    ]
    stored["seat"].require(sum(under_way) <= 1)
    stored["second_card"].require(not state.second_card or drawing.moves(state))


def _cards(state: FranceState, stored: Field) -> list[int]:
    cards = [0] * len(CARDS)
    for name in stored.table():
        card = Field(name, stored.path).among(CARDS)
        cards[card] = stored[name].integer(0, state.game.components.cards[card])
    return cards


def _tickets(state: FranceState, stored: Field) -> tuple[int, ...]:
    index = state.game.components.ticket_index
    return tuple(field.lookup(index) for field in stored.items(0, len(index)))
