"""Events summed up: one short sentence for each turn, and one for many turns that were alike."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from rotonde.core.bits import each, set_of
from rotonde.core.messages import Message, say, seat_name
from rotonde.core.moves import Event
from rotonde.games.france.board.known import Known
from rotonde.games.france.board.layout import Layout
from rotonde.games.france.cards import CARDS, all_of, card_name, cards_name, counted
from rotonde.games.france.rules import routes
from rotonde.ui.account import Deed, doer
from rotonde.ui.words import Words

#: So many rivals who only took cards, or only chose tickets, share a sentence.
_MANY = 3
#: How far from a route's middle its mark runs.
_LOOP = 16


def deeds(known: Known, layout: Layout, events: Sequence[Event], words: Words) -> list[Deed]:
    setbacks, told = _setbacks(known, events), []
    for seat, turn in _turns(events):
        if drawn := _drawing(seat, turn):
            told.append(("cards_taken", Deed(words(drawn), seat)))
        if on_route := _on_route(known, layout, seat, turn, setbacks, words):
            told.append(("", on_route))
        has_kept = any(event.name == "kept" for event in turn)
        for event in turn:
            if event.name == "station":
                places = (
                    [layout.points[town]] if (town := str(event.args.get("town_id"))) in layout.points else []
                )
                told.append(("", Deed(words(event.message), seat, places)))
            elif event.name == "kept":
                told.append(("tickets_kept", Deed(words(event.message), seat)))
            elif event.name in ("completed", "passed", "last_round") or (
                event.name == "tickets" and not has_kept
            ):
                told.append(("", Deed(words(event.message), seat, is_grave=event.name == "last_round")))
    if replaced := [event for event in events if event.name == "row_replaced"]:
        told.append(("", Deed(words(replaced[-1].message))))
    return _merged(told, known.viewer, words)


def one_line(event: Event, following: Event) -> Event | None:
    """The log tells a blind draw with its card, and two cards taken in the same way together."""
    if event.key not in ("france.log.drew", "france.log.took"):
        return None
    pair, seat = (event.name, following.name), event.args.get("seat", "")
    first, second = event.args.get("card", ""), following.args.get("card", "")
    if pair == ("drew", "drawn"):
        return Event("france.account.drew_these", {"seat": seat, "cards": second})
    if following.args.get("seat") != seat:
        return None
    if pair == ("drew", "drew"):
        return Event("france.account.drew", {"seat": seat, "n": 2})
    if pair != ("took", "took"):
        return None
    kinds = _kinds([event]) if first == second else []
    cards = card_name(kinds[0], 2) if kinds else say("france.and", some=first, last=second)
    return Event("france.account.took", {"seat": seat, "cards": cards})


def _kinds(events: Sequence[Event]) -> list[int]:
    """The cards that were seen to be taken. Only the seat that drew blind has the events that name those."""
    kinds = [event.args.get("kind") for event in events if event.name in ("took", "drawn")]
    return [kind for kind in kinds if isinstance(kind, int) and kind in range(len(CARDS))]


def _turns(events: Sequence[Event]) -> Iterator[tuple[int, list[Event]]]:
    """An event that names no seat belongs to the turn before it."""
    seat, owned = None, []
    for event in events:
        if (seat := seat if (named := doer(event)) is None else named) is not None:
            owned.append((seat, event))
    for owner, run in groupby(owned, lambda pair: pair[0]):
        yield owner, [event for _, event in run]


def _merged(told: Sequence[tuple[str, Deed]], viewer: int | None, words: Words) -> list[Deed]:
    """Each deed comes with the key of the sentence that it may share."""
    shared = []
    for key in ("cards_taken", "tickets_kept"):
        seats = dict.fromkeys(deed.seat for kind, deed in told if kind == key and deed.seat != viewer)
        if len(seats) >= _MANY:
            told = [(kind, deed) for kind, deed in told if kind != key or deed.seat == viewer]
            names = all_of([seat_name(seat or 0) for seat in seats])
            shared.append(Deed(words(f"france.account.{key}", seats=names)))
    return [deed for _, deed in told] + shared


def _drawing(seat: int, turn: Sequence[Event]) -> Message | None:
    seen = _kinds(turn)
    blind = sum((event.name == "drew") - (event.name == "drawn") for event in turn)
    if not (seen or blind):
        return None
    if any(event.name == "took" for event in turn):
        key = "both" if blind else "took"
    else:
        key = "drew_these" if seen else "drew"
    return say(f"france.account.{key}", seat=seat_name(seat), cards=cards_name(counted(seen)), n=blind)


def _route_of(known: Known, event: Event) -> int | None:
    return known.network.route_index.get(str(event.args.get("route_id")))


def _on_route(
    known: Known,
    layout: Layout,
    seat: int,
    turn: Sequence[Event],
    setbacks: Mapping[int, tuple[int, int | None]],
    words: Words,
) -> Deed | None:
    """A route that was built, or a tunnel that was tried."""
    names, network = {event.name for event in turn}, known.network
    found = [route for event in turn if (route := _route_of(known, event)) is not None]
    if not found:
        return next((Deed(words(event.message), seat) for event in turn if event.name == "withdrew"), None)
    route = found[-1]
    ending = next((name for name in ("built", "parallel") if name in names), None)
    key = ending or ("gives_up" if "withdrew" in names else "digs")
    told = say(f"france.account.{key}", seat=seat_name(seat), route=network.span(network.routes[route].ends))
    if is_grave := ending is not None and route in setbacks:
        ticket, extra = setbacks[route]
        span = network.span(known.game.components.tickets[ticket].ends)
        told = say(
            f"france.account.{'detour' if extra else 'cut_off'}", **told.args, ticket=span, n=extra or 0
        )
    places = [layout.middle(route), layout.end(route, 0), layout.end(route, 1)]
    return Deed(words(told), seat, places, is_grave=is_grave, outline=layout.loop(route, _LOOP))


def _setbacks(known: Known, events: Sequence[Event]) -> dict[int, tuple[int, int | None]]:
    """Each of the rivals' new routes that spoils the way of one of the viewer's tickets.

    With it come that ticket, and how many more wagons it now takes: None if no way is left.
    """
    state, network, seat = known.state, known.network, known.viewer
    new = [_route_of(known, e) for e in events if e.name in ("built", "parallel") and doer(e) != seat]
    if seat is None or not new:
        return {}
    lost = set_of(route for route in new if route is not None) & ~state.barred[seat]
    owned, free, found = state.built[seat], routes.open_to(state, seat) | lost, {}
    for ticket in state.tickets[seat]:
        if (missing := known.missing(ticket)) == 0:
            continue
        way = network.cheapest_way(known.game.components.tickets[ticket].ends, owned, free) or 0
        extra = None if missing is None else missing - network.spaces(way & ~owned)
        if extra != 0 and way & lost:
            found[each(way & lost)[0]] = ticket, extra
    return found
