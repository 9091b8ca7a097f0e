"""Things, moves and the position, in words."""

from collections.abc import Iterator, Sequence

from rotonde.core.bits import each
from rotonde.core.messages import Message, listing, named, say, seat_name
from rotonde.core.moves import Move
from rotonde.games.france import bills, components
from rotonde.games.france.board.known import Known
from rotonde.games.france.cards import (
    CARDS,
    LOCOMOTIVE,
    NO_CARD,
    ROUTE_COLOURS,
    all_of,
    card_name,
    cards_name,
)
from rotonde.games.france.game import France
from rotonde.games.france.longest import longest_path
from rotonde.games.france.rules import refusals, scoring, stations
from rotonde.games.france.state import FranceState


def short_name(game: France, place: int) -> Message:
    """A place's name as the map writes it."""
    key, name, _ = game.network.places[place]
    short = components.data(game.box, game.map)["towns"].get(key, {}).get("short")
    return named(short, short) if short else name


def route(game: France, index: int) -> Message:
    """Its ends, its kind, its price and its points."""
    it = game.network.routes[index]
    return say(
        "france.route.ferry" if it.ferry else "france.route.tunnel" if it.is_tunnel else "france.route.plain",
        span=game.network.span(it.ends),
        n=it.length,
        colour=say(f"france.spaces.{ROUTE_COLOURS[it.colour]}", n=it.length),
        symbols=it.ferry,
        points=game.components.points[index],
    )


def about_route(state: FranceState, index: int) -> Message:
    owners = [seat_name(seat) for seat, built in enumerate(state.built) if built >> index & 1]
    if owners:
        return say("france.about.built", route=route(state.game, index), seats=all_of(owners), n=len(owners))
    return say("france.about.route", route=route(state.game, index))


def refused_route(state: FranceState, index: int) -> Message:
    """Which route was tapped, and why it cannot be built. The key links to that rule's section."""
    it, rule = state.game.network.routes[index], refusals.claim(state, state.active, index)
    span, section = state.game.network.span(it.ends), rule.key.split(".")[2]
    name = say("france.route.the_tunnel", span=span) if it.is_tunnel else span
    return refusals.why(f"{section}.at", route=name, n=state.game.components.points[index], rule=rule)


def about_card(card: int, count: int = 1) -> Message:
    """Its name, which needs words before it, and its use."""
    kind = CARDS[card] if card >= LOCOMOTIVE else "colour"
    return say(f"france.about.{kind}", cards=card_name(card, count))


def about_pile(state: FranceState, move: Move) -> Message:
    """The deck, the face-up card or the stock from which a move would draw."""
    if move.verb == "take":
        return say("france.about.face_up", card=about_card(CARDS.index(move.args[1])))
    if move.verb == "draw":
        return say("france.about.deck", n=len(state.deck), discards=sum(state.discards))
    return say("france.about.stock", n=sum(map(len, state.stock)))


def about_seat(known: Known, seat: int) -> Message:
    state, part = known.state, known.view["seats"][seat]
    told = say(
        "france.about.seat",
        seat=seat_name(seat),
        points=scoring.route_points(state, seat),
        wagons=state.wagons[seat],
        tickets=sum(part["ticket_backs"].values()),
        cards=part["hand_size"],
    )
    path, left = longest_path(known.network, state.built[seat]).length, stations.left(state, seat)
    for is_worth_saying, more in (
        (any(state.seen[seat]), say("france.about.seen", cards=cards_name(state.seen[seat]))),
        (path, say("france.about.path", n=path)),
        (left, say("france.about.to_place", n=left)),
    ):
        if is_worth_saying:
            told = say("france.about.sentences", first=told, second=more)
    return told


def ticket(known: Known, index: int) -> Message:
    """Its ends, its value, and how it stands."""
    it, missing = known.game.components.tickets[index], known.missing(index)
    if missing == 0:
        standing = "done"
    elif known.is_over:
        standing = "failed"
    elif missing is None:
        standing = "cut_off"
    else:
        standing = "too_far" if missing > known.state.wagons[known.holders[index]] else "open"
    return say(
        f"france.ticket.{standing}", span=known.network.span(it.ends), points=it.points, n=missing or 0
    )


def about_ticket(known: Known, index: int) -> Message:
    told = ticket(known, index)
    return say("france.about.coming", ticket=told) if index in known.stock else told


def spans(known: Known, routes: int) -> Message:
    network = known.network
    return listing([network.span(network.routes[index].ends) for index in each(routes)])


def action(state: FranceState, moves: Sequence[Move]) -> Message:
    """What a hint suggests."""
    game, (verb, args) = state.game, moves[0]
    paid = cards_name(bills.cards_of(bills.Step.of(move) for move in moves if move.verb in ("pay", "trio")))
    if verb == "claim":
        ends = game.network.routes[game.network.route_index[args[0]]].ends
        return say("france.move.claim", route=game.network.span(ends), cards=paid)
    if verb in ("pay", "trio"):
        return say("france.move.pay", cards=paid)
    if verb == "take":
        return say("france.move.take", card=card_name(CARDS.index(args[1])))
    if verb == "keep":
        kept = (game.components.tickets[game.components.ticket_index[name]] for name in args)
        return say("france.move.keep", tickets=all_of([game.network.span(it.ends) for it in kept]))
    if verb == "station":
        return say("france.move.station", town=game.network.places[game.network.place_index[args[0]]].name)
    return say(f"france.move.{verb}")


def position(known: Known) -> Iterator[Message]:
    state, network = known.state, known.network
    row = [card_name(card) for card in state.row if card != NO_CARD] or [say("france.card.none")]
    yield say("france.text.supply", row=listing(row), deck=len(state.deck), discards=sum(state.discards))
    if known.viewer is not None:
        yield say("france.text.hand", cards=cards_name(state.hands[known.viewer]))
    for index, seat in known.holders.items():
        left = (known.way(index) or 0) & ~state.built[seat]
        held = say("france.text.ticket", seat=seat_name(seat), ticket=ticket(known, index))
        yield about_ticket(known, index) if index in known.stock else held
        if left and state.seat is not None:
            yield say("france.text.way", routes=spans(known, left))
    for seat, built in enumerate(state.built):
        yield about_seat(known, seat)
        if built:
            yield say("france.text.routes", seat=seat_name(seat), routes=spans(known, built))
    for town, seat in state.stations:
        yield say("france.text.station", seat=seat_name(seat), town=network.places[town].name)
    for index in each(known.game.all_routes & ~state.shut):
        yield say("france.text.free", route=route(known.game, index))
