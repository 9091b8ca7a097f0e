"""A position as a table, whose keys `docs/positions.md` gives. The first tickets have been chosen."""

from collections.abc import Sequence

from rotonde.core.entries import Entry
from rotonde.core.game import State
from rotonde.core.messages import Message, say, seat_name
from rotonde.core.reading import Json
from rotonde.core.scenario import Scenario, Supply, Telling
from rotonde.games.france.cards import CARDS, LOCOMOTIVE, NO_CARD, card_name, counted, spread
from rotonde.games.france.components import PILES
from rotonde.games.france.puzzle.codec import reach
from rotonde.games.france.rules import drawing, flow, routes, stations
from rotonde.games.france.state import FranceState


def arrange(opening: FranceState, table: Entry) -> State:
    board, cards = ("stations", "parallels"), ("row", "deck", "discards", "stock", "stock_sizes")
    table.only("seats", "seat", "turns_left", *board, *cards)
    state, game = opening.copy(), opening.game
    seats = [part.only("hand", "tickets", "routes", "wagons") for part in table["seats"].padded(game.players)]
    state.opening, state.seat = False, table["seat"].integer(0, game.players - 1, default=0)
    if table["turns_left"].is_given:
        state.turns_left = table["turns_left"].integer(1, game.players)
    _build(state, table, seats)
    _count_wagons(state, seats)
    _deal_cards(state, table, seats)
    _deal_tickets(state, table, seats)
    return game.load(state.dump())


def _fault(key: str, /, **args: int | Message) -> Message:
    return say(f"france.position.{key}", **args)


def _build(state: FranceState, table: Entry, seats: Sequence[Entry]) -> None:
    game, network = state.game, state.game.network
    for seat, part in enumerate(seats):
        for entry in part["routes"].items(len(network.routes)):
            _claim(state, seat, entry, is_parallel=False)
    towns = {network.places[town].id: town for town in network.towns}
    for name, owner in table["stations"].pairs(len(towns)):
        town, seat = name.lookup(towns), owner.integer(0, game.players - 1)
        if not stations.left(state, seat):
            told = _fault(
                "stations", seat=seat_name(seat), n=game.allowance.stations, town=network.places[town].name
            )
            raise name.fault(told if game.allowance.stations else say("france.why.stations.none"), name.value)
        state.stations = tuple(sorted((*state.stations, (town, seat))))
    for name, owner in table["parallels"].pairs(len(network.routes)):
        _claim(state, owner.integer(0, game.players - 1), name, is_parallel=True)


def _claim(state: FranceState, seat: int, entry: Entry, is_parallel: bool) -> None:
    network = state.game.network
    route = entry.lookup(network.route_index)
    bit, ends = 1 << route, network.routes[route].ends
    # A rival's station may have come later, and so does not count against a parallel.
    has_station = any(
        town in ends and (owner == seat or state.game.shared_stations) for town, owner in state.stations
    )
    causes = {
        "both_halves": state.built[seat] & network.between[route],
        "one_country": state.barred[seat] & bit,
        "taken": not is_parallel and state.taken & bit,
        "one_half": not is_parallel and state.shut & bit,
        "no_first": is_parallel and not state.taken & bit,
        "one_parallel": is_parallel and stations.doubled(state) & bit,
        "no_station": is_parallel and not has_station,
        "too_long": network.spaces(state.built[seat] | bit) > state.game.allowance.wagons,
    }
    for cause in filter(causes.__getitem__, causes):
        why = _fault(cause, n=state.game.allowance.wagons)
        raise entry.fault(
            _fault("route", seat=seat_name(seat), route=network.span(ends), why=why), entry.value
        )
    routes.occupy(state, seat, route)


def _count_wagons(state: FranceState, seats: Sequence[Entry]) -> None:
    game = state.game
    for seat, part in enumerate(seats):
        most = game.allowance.wagons - game.network.spaces(state.built[seat])
        state.wagons[seat] = part["wagons"].integer(0, game.allowance.wagons, default=most)
        if state.wagons[seat] > most:
            raise part["wagons"].fault(_fault("wagons", seat=seat_name(seat), n=most))
        if state.wagons[seat] <= flow.LAST_WAGONS and state.turns_left is None:
            raise part.fault(_fault("last_round", seat=seat_name(seat), n=state.wagons[seat]))


def _deal_cards(state: FranceState, table: Entry, seats: Sequence[Entry]) -> None:
    held = [spread(hand) for hand in state.hands]
    loose = [*reversed(state.deck), *(card for card in state.row if card != NO_CARD), *spread(state.discards)]
    box = Supply(loose + [card for hand in held for card in hand], card_name)
    total = len(box.rest)

    def listed(entry: Entry, most: int, holder: Message) -> list[int]:
        return [box.take(item.among(CARDS), item, holder) for item in entry.items(most)]

    def by_kind(entry: Entry, holder: Message) -> list[int]:
        counts = [(name.among(CARDS), count) for name, count in entry.pairs(len(CARDS))]
        return counted(box.take(card, n, holder) for card, n in counts for _ in range(n.integer(0, total)))

    in_row = say("france.position.in_row")
    row = listed(table["row"], drawing.ROW, in_row)
    top = listed(table["deck"], total, say("core.box.deck"))
    state.discards = by_kind(table["discards"], say("core.box.discards"))
    hands = [
        (seat, part["hand"], say("core.box.hand", seat=seat_name(seat))) for seat, part in enumerate(seats)
    ]
    for seat, hand, holder in sorted(hands, key=lambda it: not isinstance(it[1].value, dict)):
        if isinstance(hand.value, dict):
            state.hands[seat] = by_kind(hand, holder)
        else:
            size = hand.integer(0, total, default=len(held[seat]))
            state.hands[seat] = counted(box.deal(size, hand, holder, held[seat]))
    gaps = min(drawing.ROW - len(row), len(box.rest))
    # Plain cards fill a row that was begun, so that chance never makes it impossible.
    usual = [card for card in box.rest if card < LOCOMOTIVE] if row else state.row
    state.row = (row + box.deal(gaps, table["row"], in_row, usual) + [NO_CARD] * drawing.ROW)[: drawing.ROW]
    state.deck = (top + box.rest)[::-1]
    if row and drawing.must_replace_row(state):
        raise table["row"].fault(_fault("row"))
    drawing.settle_row(state)


def _deal_tickets(state: FranceState, table: Entry, seats: Sequence[Entry]) -> None:
    """A seat whose tickets are not given keeps as few of its first ones as it may."""
    game, components = state.game, state.game.components
    count, index = len(components.tickets), components.ticket_index
    spare = [*state.box, *(ticket for pile in (*state.offered, *state.stock) for ticket in reversed(pile))]
    box = Supply(
        spare, lambda ticket, _: _fault("ticket", span=game.network.span(components.tickets[ticket].ends))
    )

    def listed(entry: Entry, holder: Message) -> list[int]:
        return [box.take(item.lookup(index), item, holder) for item in entry.items(count)]

    top = listed(table["stock"], _fault("in_stock"))
    for seat, part in sorted(enumerate(seats), key=lambda it: not isinstance(it[1]["tickets"].value, list)):
        entry, holder = part["tickets"], say("core.box.hand", seat=seat_name(seat))
        if isinstance(entry.value, list):
            held = listed(entry, holder)
        else:
            held = box.deal(
                entry.integer(0, count, game.allowance.keep[0]), entry, holder, state.offered[seat]
            )
        state.tickets[seat], state.offered[seat] = tuple(sorted(held)), ()
    piles = []
    for pile, size in enumerate(table["stock_sizes"].only(*PILES)[name] for name in PILES):
        usual = [ticket for ticket in state.stock[pile] if ticket in box.rest]
        first, others = (
            [t for t in group if components.tickets[t].pile == pile] for group in (top, box.rest)
        )
        whole = list(dict.fromkeys(first + usual + others))
        piles.append(tuple(whole[: max(len(first), size.integer(0, count, default=len(first + usual)))]))
    state.stock = tuple(piles)
    state.box = tuple(sorted(set(box.rest).difference(*piles)))


def describe(state: FranceState, telling: Telling) -> Json:
    dump, components = state.dump(), state.game.components
    network = components.network
    seats = []
    for seat, part in enumerate(dump["seats"]):
        is_told, laid = seat in telling.seats, network.spaces(state.built[seat])
        seats.append(
            {
                "hand": part["hand"] if is_told else sum(state.hands[seat]),
                "tickets": part["tickets"] if is_told else len(part["tickets"]),
                **({"routes": part["routes"]} if part["routes"] else {}),
                **(
                    {"wagons": part["wagons"]} if part["wagons"] + laid != state.game.allowance.wagons else {}
                ),
            }
        )
    table = {key: dump[key] for key in ("seat", "turns_left", "stations", "parallels", "discards")}
    table |= {"seats": seats, "row": list(filter(None, dump["row"]))}
    table["stock_sizes"] = {name: len(pile) for name, pile in dump["stock"].items()}
    if telling.turns:
        table["deck"] = dump["deck"][: reach(state.row, state.deck[::-1], telling.turns)]
        table["stock"] = [
            t for name, n in zip(PILES, components.draw, strict=True) for t in dump["stock"][name][:n]
        ]
    return {key: value for key, value in table.items() if value}


def is_at_rest(state: FranceState) -> bool:
    return not (state.opening or state.second_card or state.claim or state.offered[state.active])


SCENARIO = Scenario(arrange, describe, is_at_rest)
