"""Why a line of moves is worth playing, in a sentence."""

from collections.abc import Callable, Sequence

from rotonde.core.game import Line
from rotonde.core.messages import Message, seat_name
from rotonde.core.moves import Move
from rotonde.games.railcards import geometry as geo
from rotonde.games.railcards import names
from rotonde.games.railcards.bot.chart import chart_of
from rotonde.games.railcards.bot.driver import DRIVES, Driver
from rotonde.games.railcards.bot.outlook import Style
from rotonde.games.railcards.bot.temper import Temper
from rotonde.games.railcards.bot.tours import WIDE, Planner
from rotonde.games.railcards.components import START
from rotonde.games.railcards.rules import effects, piles, routes
from rotonde.games.railcards.state import RailState


def reason(state: RailState, line: Line, style: Style, temper: Temper) -> Message:
    """An action is explained by the best that the turn can then bring, and any other answer by what it is."""
    first = line[0]
    if explain := _ANSWERS.get(first.verb):
        return explain(state, first)
    after = _foreseen(state, line)
    if found := _ending(state, after) or _ram(state, line):
        return found
    if first.verb in _CLOSINGS:
        return _CLOSINGS[first.verb](state, first)
    delivered, coupled, stations = _sequel(state, after, style, temper)
    if first.verb in ("couple", "steal") and (card := piles.card_of(state, first.args[0])) not in delivered:
        return _coupling(state, card)
    if delivered:
        return _deliveries(state, delivered)
    if coupled:
        return _coupling(state, _dearest(state, coupled))
    for station in stations:
        if (name := style.effect_at(state, station)) in (style.card_theft, style.pillage, *style.weighed):
            place, effect = state.game.station_name(station), effects.effect_name(state, name)
            return state.game.say("reason.lure", station=place, effect=effect)
    return _journey(state, after, first)


def _foreseen(state: RailState, line: Line) -> RailState:
    """Where the line leads, up to the first thing that the seat cannot know."""
    after = state.copy()
    after.events = []
    for move in line:
        if after.seat != state.seat or move not in after.moves() or any(e.reveals for e in after.events):
            break
        after.play(move)
    return after


def _sequel(
    state: RailState, after: RailState, style: Style, temper: Temper
) -> tuple[list[int], list[int], list[int]]:
    """The wagons that the best turn from there delivers and couples, and the stations that it comes to."""
    seat = state.turn
    if after.turn != seat or after.task.card != geo.NONE:
        return [], [], []
    stations = [after.station] if after.station not in (geo.NONE, state.station) else []
    onward = after.copy()
    onward.seat, onward._moves = seat, None
    onward.pending = [task for task in after.pending if task.kind in DRIVES]
    driver = Driver(onward, style, temper)
    driver.deliver()
    delivered, coupled = list(onward.delivered[seat][len(state.delivered[seat]) :]), []
    for turn in Planner(driver.keen()).turns(WIDE)[:1]:
        coupled = [step for step in turn.tour.steps if isinstance(step, int)]
        stations += [step.leg.to for step in turn.tour.steps if not isinstance(step, int)]
        delivered += [card for card in (*onward.train, *coupled) if card not in turn.tour.train]
    return delivered, coupled, stations


def _wagon(state: RailState, card: int) -> Message:
    return names.wagon(state.game, card)


def _home(state: RailState, card: int) -> Message:
    return state.game.station_name(state.game.cards[card].destination)


def _dearest(state: RailState, cards: Sequence[int]) -> int:
    return max(cards, key=lambda card: state.game.cards[card].value)


def _ending(state: RailState, after: RailState) -> Message | None:
    if after.result is None:
        return None
    own, best = after.standing(state.turn)[0], max(map(after.standing, state.rivals()))[0]
    return state.game.say("reason.wins" if own > best else "reason.ends", n=own, best=best)


def _ram(state: RailState, line: Line) -> Message | None:
    if line[0].verb == "move" and line[1:] and line[1].verb == "go":
        go, mover = line[1], state.turn
    elif line[0].verb == "go":
        go, mover = line[0], state.task.target if state.task.kind == "shunt" else state.turn
    else:
        return None
    route = routes.follow(state, mover, int(go.args[0]), "".join(go.args[1:]))
    for seat in route.suffering("derail"):
        lost = len(state.hands[seat]) + len(state.trains[seat])
        if seat != state.turn:
            return state.game.say("reason.derails", who=seat_name(seat), n=lost)
        return _restart(state)
    if mover != state.turn or (route.rammed and not geo.is_parked(route.end) and len(line) <= 2):
        victim = route.rammed[0] if mover == state.turn else mover
        return state.game.say("reason.pushes", who=seat_name(victim), n=state.worth(state.trains[victim]))
    return None


def _restart(state: RailState, _: Move | None = None) -> Message:
    return state.game.say("reason.restart", station=state.game.station_name(START))


def _deliveries(state: RailState, wagons: Sequence[int]) -> Message:
    if len(wagons) > 1:
        return state.game.say("reason.deliveries", count=len(wagons), n=state.worth(wagons))
    return state.game.say("reason.delivery", wagon=_wagon(state, wagons[0]))


def _scoring(state: RailState, move: Move) -> Message:
    """Earlier deliveries lie face down, so it gives no total."""
    return state.game.say("reason.scores", n=state.worth([piles.card_of(state, move.args[0])]))


def _coupling(state: RailState, card: int) -> Message:
    return state.game.say("reason.coupling", wagon=_wagon(state, card))


def _journey(state: RailState, after: RailState, move: Move) -> Message:
    """Laying, driving and jumping: by the wagon that it brings nearer to its goal, if there is one."""
    game, seat = state.game, state.turn
    before, now = (chart_of(each).distances(each.poses[seat]) for each in (state, after))
    if nearer := [
        c for c in state.train if now[game.cards[c].destination] < before[game.cards[c].destination]
    ]:
        card = _dearest(state, nearer)
        return game.say("reason.nearer", n=state.worth([card]), station=_home(state, card))
    kept = [card for card in state.hand if card in after.hands[seat]]
    if nearer := [c for c in kept if now[game.cards[c].origin] < before[game.cards[c].origin]]:
        card = _dearest(state, nearer)
        origin = game.station_name(game.cards[card].origin)
        return game.say("reason.fetch", wagon=_wagon(state, card), station=origin)
    if after.poses[seat] != state.poses[seat] and (station := after.station_of(seat)) != geo.NONE:
        return game.say("reason.shelter", station=game.station_name(station))
    if move.verb == "move":
        face = game.cards[piles.card_of(state, move.args[0])]
        return game.say("reason.fuel", n=face.value)
    return _spare(state, move)


def _spare(state: RailState, move: Move) -> Message:
    is_spent = bool(move.args) and move.verb != "aim" and move.args[0] in state.game.components.card_index
    return state.game.say("reason.spare", n=len(state.hand) - is_spent)


def _draw(state: RailState, move: Move) -> Message:
    drawn = state.game.cards[piles.card_of(state, move.args[0])].traction
    stock = max(0, state.stock + 1 - drawn)
    return state.game.say("reason.draw", n=len(state.hand) + state.stock - stock, stock=stock)


def _end(state: RailState, move: Move) -> Message:
    if state.hand and not state.gorged:
        return state.game.say("reason.wait", n=len(state.hand), stock=state.stock)
    return state.game.say("reason.spent")


def _loss(state: RailState, move: Move) -> Message:
    train = state.trains[state.task.seat]
    if move.args[0] in state.game.rules.tenders:
        return state.game.say("reason.tender_for_car", n=state.worth(train))
    rest = piles.without(train, piles.card_of(state, move.args[0]))
    return state.game.say("reason.loss" if rest else "reason.last_wagon", n=state.worth(rest))


def _effect(state: RailState, move: Move) -> Message:
    """By what is at stake: a rival's cards or cargo, a wagon, or nothing of one's own."""
    game, name = state.game, move.args[0] if move.verb == "use" else state.task.effect
    effect, aim = effects.effect_name(state, name), "" if move.verb == "use" else move.args[0]
    if aim in game.components.card_index:
        card = piles.card_of(state, aim)
        return game.say("reason.wagon_at_stake", effect=effect, wagon=_wagon(state, card))
    if aim in effects.PLAYERS or name in _ON_RIVALS:
        richest = max(
            state.rivals(), key=lambda seat: len(state.hands[seat]) + state.worth(state.trains[seat])
        )
        seat = effects.PLAYERS.index(aim) if aim in effects.PLAYERS else richest
        return _stakes(state, "rival_at_stake", seat, effect=effect)
    key = "costly_effect" if game.rules.effects[name].payers else "free_effect"
    return game.say(f"reason.{key}", effect=effect)


def _stakes(state: RailState, key: str, seat: int, **args: Message) -> Message:
    cards, cargo = len(state.hands[seat]), state.worth(state.trains[seat])
    return state.game.say(f"reason.{key}", who=seat_name(seat), cards=cards, n=cargo, **args)


def _veto(state: RailState, move: Move) -> Message:
    name = state.task.effect or state.game.rules.effects_here(state)[0]
    key = "redirect" if move.verb == "redirect" else "veto"
    return state.game.say(f"reason.{key}", who=seat_name(state.turn), effect=effects.effect_name(state, name))


def _catch(state: RailState, move: Move) -> Message:
    victim = state.task.target
    return state.game.say(
        "reason.catch", who=seat_name(victim), wagon=_wagon(state, state.trains[victim][-1])
    )


def _plain(key: str) -> Callable[[RailState, Move], Message]:
    return lambda state, move: state.game.say(f"reason.{key}")


_ON_RIVALS = frozenset({"card_theft", "pillage", "wagon_theft", "lust", "gluttony", "thievery"})
_CLOSINGS = {"draw": _draw, "end": _end}
_ANSWERS: dict[str, Callable[[RailState, Move], Message]] = {
    "found": lambda state, move: state.game.say(
        "reason.found", station=effects.aim_name(state, move.args[0])
    ),
    "deliver": _scoring,
    "lose": _loss,
    "give": _loss,
    "use": _effect,
    "aim": _effect,
    "pay": _spare,
    "discard": _spare,
    "pass": lambda state, move: _stakes(state, "decline", state.turn),
    "object": _veto,
    "cancel": _veto,
    "redirect": _veto,
    "allow": _plain("allow"),
    "catch": _catch,
    "derail": _restart,
    "keep": _plain("keep"),
    "drop": _plain("drop"),
    "rotate": _plain("rotate"),
    "lift": _plain("lift"),
}
