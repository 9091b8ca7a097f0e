"""A position as a table, whose keys `docs/positions.md` gives. The seat that is to play has drawn."""

from collections.abc import Iterable, Sequence

from rotonde.core.chance import MOST_LOADED, Loaded
from rotonde.core.entries import Entry
from rotonde.core.messages import Message, say, seat_name
from rotonde.core.reading import Json
from rotonde.core.scenario import Supply, Telling
from rotonde.games.railcards import geometry as geo
from rotonde.games.railcards import names
from rotonde.games.railcards.components import START
from rotonde.games.railcards.puzzle.foresight import DECK
from rotonde.games.railcards.rules import effects, layout, turn
from rotonde.games.railcards.scenario import ground
from rotonde.games.railcards.scenario.ground import fault
from rotonde.games.railcards.scenario.scope import Scope
from rotonde.games.railcards.state import RailState

_KEYS = ("seats", "seat", "stations", "track", "deck", "discards", "blind", "pillaged", "idle")
_SEAT_KEYS = ("locomotive", "hand", "train", "delivered", "tokens", "shown")
#: As at the opening.
USUAL_IDLE = 1


def arrange(
    opening: RailState, table: Entry, scope: Scope, keys: Sequence[str] = (), seat_keys: Sequence[str] = ()
) -> RailState:
    """A game adds its own `keys` and `seat_keys`, and then loads the position."""
    state, game = opening.copy(), opening.game
    table.only(*_KEYS, *keys)
    seats = [part.only(*_SEAT_KEYS, *seat_keys) for part in table["seats"].padded(game.players)]
    state.seat = state.turn = table["seat"].integer(0, game.players - 1, default=0)
    ground.lay_stations(state, table["stations"])
    _deal(state, table, seats, scope)
    ground.put_checks(state, table["checks"])
    ground.put_locomotives(state, [part["locomotive"] for part in seats])
    for seat, part in enumerate(seats):
        _equip(state, seat, part["tokens"], scope)
        _show(state, seat, part["shown"], scope)
        _bar(state, seat, part["barred"], scope)
    state.idle = table["idle"].integer(0, turn.IDLE_ROUNDS * game.players, default=USUAL_IDLE)
    state.gorged = table["pillaged"].flag()
    picks = tuple(item.integer(0, len(game.cards) - 1) for item in table["blind"].items(MOST_LOADED))
    if (state.gorged or picks) and not scope.pillages:
        raise fault(state, table["blind" if picks else "pillaged"], "no_pillage")
    if picks:
        state.chance = Loaded(state.chance.streams, {"blind": picks})
    return state


def _deal(state: RailState, table: Entry, seats: Sequence[Entry], scope: Scope) -> None:
    game, total = state.game, len(state.game.cards)
    box = Supply([*sum(state.hands, ()), *reversed(state.deck)], lambda card, _: _card_name(state, card))

    def taken(items: Iterable[Entry], holder: Message) -> list[int]:
        return [box.take(item.lookup(game.components.card_index), item, holder) for item in items]

    # Each of these is a list of cards, or a number to deal.
    piles = [
        *((part["hand"], say("core.box.hand", seat=seat_name(n))) for n, part in enumerate(seats)),
        *(
            (part["delivered"], game.say("position.in_pile", who=seat_name(n)))
            for n, part in enumerate(seats)
        ),
        (table["discards"], say("core.box.discards")),
    ]
    held = [[] if type(entry.value) is int else taken(entry.items(total), holder) for entry, holder in piles]
    for seat, part in enumerate(seats):
        if not isinstance(part["hand"].value, list):
            held[seat] = taken((name for name, _ in part["shown"].pairs(total)), piles[seat][1])
        wagons = taken(part["train"].items(total), game.say("position.in_train", who=seat_name(seat)))
        if len(wagons) > game.rules.longest_train:
            raise fault(state, part["train"], "long_train", who=seat_name(seat), n=game.rules.longest_train)
        state.trains[seat] = tuple(wagons)
    top = taken(table["deck"].items(total), say("core.box.deck"))
    ground.lay_track(state, table["track"], box, scope)

    owed = [
        entry.integer(len(cards), total) - len(cards) if type(entry.value) is int else 0
        for (entry, _), cards in zip(piles, held, strict=True)
    ]
    for n, (entry, holder) in enumerate(piles):
        if n < game.players and not entry.is_given:
            usual = layout.FIRST_HAND + (n == state.turn) - len(held[n])
            owed[n] = max(0, min(usual, len(box.rest) - sum(owed[n:])))
        held[n] += box.deal(owed[n], entry, holder)
    state.hands = [tuple(sorted(cards)) for cards in held[: game.players]]
    state.delivered = [tuple(cards) for cards in held[game.players : -1]]
    state.discards, state.deck = held[-1], (top + box.rest)[::-1]


def _card_name(state: RailState, card: int) -> Message:
    game, face = state.game, state.game.cards[card]
    origin, destination = (
        names.station(game, "from", face.origin),
        names.station(game, "to", face.destination),
    )
    return game.say("position.card", n=face.value, origin=origin, destination=destination)


def _equip(state: RailState, seat: int, entry: Entry, scope: Scope) -> None:
    supply = state.game.components.supply
    for item in entry.items(len(supply) + 1):
        token = item.name(supply)
        causes = {
            "no_token": token not in scope.tokens,
            "token_twice": token in state.kits[seat],
            "tokens_spent": not effects.in_supply(state, token),
        }
        for cause in filter(causes.__getitem__, causes):
            named = state.game.say(f"token.{token}.one")
            raise fault(state, item, cause, who=seat_name(seat), token=named, n=supply[token])
        state.kits[seat] |= {token}


def _show(state: RailState, seat: int, entry: Entry, scope: Scope) -> None:
    game = state.game
    for name, rivals in entry.pairs(len(game.cards)):
        card = name.lookup(game.components.card_index)
        if not scope.shows_hands:
            raise fault(state, entry, "never_shown")
        others = [rival.integer(0, game.players - 1) for rival in rivals.items(game.players - 1)]
        if card not in state.hands[seat] or seat in others:
            raise fault(state, name, "shown", who=seat_name(seat))
        for other in others:
            state.seen[other] |= {card}


def barrable(state: RailState, seat: int, scope: Scope) -> list[int]:
    """The wagons that may have been coupled where their train stands, for that very station."""
    cards, station = state.game.cards, state.station_of(seat)
    return [card for card in state.trains[seat] if cards[card].destination == station == scope.barring]


def _bar(state: RailState, seat: int, entry: Entry, scope: Scope) -> None:
    for item in entry.items(state.game.rules.longest_train):
        card = item.lookup(state.game.components.card_index)
        if card not in barrable(state, seat, scope):
            raise fault(state, item, "barred", who=seat_name(seat))
        state.barred |= {card}


def _ids(state: RailState, cards: Iterable[int]) -> list[str]:
    return [state.game.cards[card].id for card in cards]


def _seat(state: RailState, seat: int, telling: Telling) -> Json:
    hand, delivered, is_told = state.hands[seat], state.delivered[seat], seat in telling.seats
    seen_by = {card: [other for other in telling.seats if card in state.seen[other]] for card in hand}
    table = {
        "locomotive": state.station_of(seat) != START and ground.pose_name(state, state.poses[seat]),
        "train": _ids(state, state.trains[seat]),
        "delivered": _ids(state, delivered) if is_told else len(delivered),
        "tokens": sorted(state.kits[seat]),
        "shown": {state.game.cards[card].id: others for card, others in seen_by.items() if others},
        "barred": _ids(state, (card for card in state.trains[seat] if card in state.barred)),
    }
    # A puzzle can draw on the rivals' hands.
    return {"hand": _ids(state, hand) if is_told or telling.turns else len(hand)} | given(table)


def given(table: Json) -> Json:
    return {key: value for key, value in table.items() if value}


def describe(state: RailState, telling: Telling) -> Json:
    """Empty until all the stations are laid."""
    game = state.game
    if any(state.unplaced):
        return {}
    stacks = {
        geo.cell_name(cell): [f"{game.cards[card].id} {geo.TRACK_NAMES[lie]}" for card, lie in stack]
        for cell, stack in sorted(state.table.items())
    }
    table = {
        "seat": state.turn,
        "seats": [_seat(state, seat, telling) for seat in range(game.players)],
        "stations": not game.layout
        and dict(zip(game.stations, map(geo.cell_name, state.sites), strict=True)),
        "track": {where: stack if stack[1:] else stack[0] for where, stack in stacks.items()},
        "checks": [geo.tie_name(tie) for tie in sorted(state.checks)],
        "deck": _ids(state, state.deck[::-1][: DECK * telling.turns]),
        # A puzzle's are only all the cards that it does not use.
        "discards": len(state.discards) if state.is_last_turn else _ids(state, state.discards),
        "pillaged": state.gorged,
    }
    return given(table) | ({} if state.idle == USUAL_IDLE else {"idle": state.idle})


def is_at_rest(state: RailState) -> bool:
    return not state.pending
