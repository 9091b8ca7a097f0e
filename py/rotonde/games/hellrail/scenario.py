"""HellRail's positions as tables: those of `railcards`, with the effect tokens and Cerberus."""

from collections.abc import Sequence

from rotonde.core.entries import Entry
from rotonde.core.game import State
from rotonde.core.messages import seat_name
from rotonde.core.reading import Json
from rotonde.core.scenario import Scenario, Supply, Telling
from rotonde.games.hellrail.rules import tokens
from rotonde.games.hellrail.rules.heresy import HERESIES
from rotonde.games.hellrail.state import FACE_DOWN, HellState, as_hell
from rotonde.games.railcards import scenario
from rotonde.games.railcards.geometry import NONE
from rotonde.games.railcards.rules.effects import effect_name
from rotonde.games.railcards.scenario.ground import fault
from rotonde.games.railcards.scenario.scope import Scope
from rotonde.games.railcards.state import RailState

_KEYS = ("checks", "effects", "cerberus", "revealed", "next_effects")
#: It never draws itself, and so is never on a locomotive.
POWER = "infernal_power"
_DRAWING = frozenset({"chaos", POWER, "shift_change"})


def scope(state: RailState) -> Scope:
    supply = state.game.components.supply
    return Scope(supply, lifts_cards=True, turns_cards=True, shows_hands=True, pillages=True)


def arrange(opening: RailState, table: Entry) -> State:
    state = as_hell(scenario.arrange(opening, table, scope(opening), _KEYS, ("effect", "peeked")))
    game, seats = state.game, table["seats"].padded(state.game.players)
    for seat, part in enumerate(seats):
        if state.kits[seat].issuperset(HERESIES):
            raise fault(state, part["tokens"], "heresies", who=seat_name(seat))
    if table["cerberus"].is_given:
        state.cerberus = table["cerberus"].among(game.stations)
    knowing = [*(part["peeked"] for part in seats), table["revealed"]]
    for entry in knowing:
        if _effects(state, entry) and not state.is_secret:
            raise fault(state, entry, "not_secret")
    revealed = frozenset(_effects(state, table["revealed"]))
    state.glimpsed = tuple(revealed.union(_effects(state, entry)) for entry in knowing)
    _put_effects(state, table["effects"], seats, knowing)
    state.next_effects = _effects(state, table["next_effects"])
    return game.load(state.dump())


def _effects(state: HellState, entry: Entry) -> tuple[str, ...]:
    every = state.game.components.effects
    names = [item.name(every) for item in entry.items(len(every))]
    for place, name in enumerate(names):
        if name in names[:place]:
            raise fault(
                state, Entry(name, *entry.path, place), "effect_twice", effect=effect_name(state, name)
            )
    return tuple(names)


def _named_effects(state: HellState, circles: Entry, seats: Sequence[Entry]) -> dict[str, int]:
    """The place of each token that the table names."""
    game, every = state.game, state.game.components.effects
    box = Supply(every, lambda name, _: game.say("position.effect", effect=effect_name(state, name)))
    named = {}
    for name, entry in circles.pairs(len(game.stations)):
        circle = name.among(game.stations[1:]) + 1
        holder = game.say("place.on", station=game.station_name(circle))
        named[box.take(entry.name(every), entry, holder, name.value)] = circle
    for seat, entry in enumerate(part["effect"] for part in seats):
        if entry.value == POWER:
            raise fault(state, entry, "power", effect=effect_name(state, POWER))
        if entry.is_given and entry.value != FACE_DOWN:
            holder = game.say("position.on_locomotive", who=seat_name(seat))
            named[box.take(entry.name(every), entry, holder)] = state.cab(seat)
    return named


def _put_effects(state: HellState, circles: Entry, seats: Sequence[Entry], knowing: Sequence[Entry]) -> None:
    """A token that is named changes places with the one dealt there. One that is only known lies unused."""
    dealt, placed = state.tokens, _named_effects(state, circles, seats)
    known = frozenset[str]().union(*state.glimpsed)
    shuffled = state.chance.copy().shuffled("tokens", state.game.components.effects)
    free = sorted((it for it in shuffled if it not in placed and it not in known), key=dealt.__contains__)

    def draw(but: str = "") -> str:
        for token in (token for token in free if token != but):
            free.remove(token)
            return token
        raise fault(state, next((entry for entry in knowing if entry.value), circles), "too_many_known")

    for seat, part in enumerate(seats):
        if part["effect"].value == FACE_DOWN:
            placed[draw(but=POWER)] = state.cab(seat)
    at = {place: token for token, place in placed.items()}
    for circle in (circle for circle in range(1, len(state.sites)) if circle not in at):
        token = dealt[circle]
        while token in placed:
            token = dealt[placed[token]]
        if token in free:
            free.remove(token)
            at[circle] = token
    is_circle = range(1, len(state.sites)).__contains__
    state.tokens = tuple(at.get(n) or (draw() if is_circle(n) else "") for n in range(len(dealt)))


def describe(position: RailState, telling: Telling) -> Json:
    state, table = as_hell(position), scenario.describe(position, telling)
    if not table:
        return table
    circles, revealed = state.game.stations, state.glimpsed[-1]
    known = revealed.union(*(state.glimpsed[seat] for seat in telling.seats))
    is_open = telling.turns or not state.is_secret
    told = [token if is_open or not token or token in known else FACE_DOWN for token in state.tokens]
    for seat, part in enumerate(table["seats"]):
        peeked = seat in telling.seats and sorted(state.glimpsed[seat] - revealed)
        part |= scenario.given({"effect": told[state.cab(seat)], "peeked": peeked})
    may_draw = telling.turns and not _DRAWING.isdisjoint(state.tokens)
    own = {
        "effects": {name: told[n] for n, name in enumerate(circles) if told[n] not in ("", FACE_DOWN)},
        "cerberus": state.cerberus != NONE and circles[state.cerberus],
        "revealed": sorted(revealed),
        "next_effects": may_draw and tokens.shuffled(state.copy()),
    }
    return table | scenario.given(own)


SCENARIO = Scenario(arrange, describe, scenario.is_at_rest)
