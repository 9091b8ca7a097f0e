"""Pieces, moves and whole positions in words."""

from collections.abc import Sequence

from rotonde.core.messages import Message, listing, say, seat_name
from rotonde.core.moves import Move
from rotonde.games.convoi.components import (
    CARDS,
    COLOURS,
    FIRST_INSTRUCTION,
    GOODS,
    GOODS_NAMES,
    START_NUMBERS,
    TRAIN_INDEX,
    TRAIN_NAMES,
)
from rotonde.games.convoi.network import NONE
from rotonde.games.convoi.rules import deployment, helpers
from rotonde.games.convoi.rules.signals import signal_name
from rotonde.games.convoi.state import ConvoiState


def series(items: Sequence[Message]) -> Message:
    """With "and" before the last."""
    if len(items) < 2:
        return items[0] if items else say("convoi.where.nothing")
    return say("convoi.where.both", a=listing(items[:-1]), b=items[-1])


def train(state: ConvoiState, index: int, exactly: bool = False) -> Message:
    network, spot, cargo = state.game.network, state.spots[index], state.cargo[index]
    if spot == NONE:
        return say("convoi.where.depot", train=TRAIN_NAMES[index])
    load = (
        say("convoi.where.empty") if cargo == NONE else say("convoi.where.loaded", goods=GOODS_NAMES[cargo])
    )
    if spot < network.starts.stop:
        return say(
            "convoi.where.place", train=TRAIN_NAMES[index], load=load, place=network.place_at(spot).name
        )
    line, _, n = network.spot_ids[spot].partition(":")
    a, b = (network.places[end].name for end in line.split(">"))
    return say(
        "convoi.where.track" if exactly else "convoi.where.heading",
        train=TRAIN_NAMES[index],
        load=load,
        n=int(n),
        a=a,
        b=b,
    )


def switch(state: ConvoiState, junction: int, form: str = "where") -> Message:
    """As a name or, in the form "about", as a sentence."""
    places, data = state.game.network.places, state.game.network.junctions[junction]
    a, b = (places[data.arms[arm]].name for arm in data.settings[state.switches[junction]])
    return say(f"convoi.{form}.switch", junction=places[data.id].name, a=a, b=b)


def signal(state: ConvoiState, index: int, form: str = "where") -> Message:
    key = f"convoi.{form}.green" if state.is_green(index) else f"convoi.{form}.red"
    return say(key, signal=signal_name(state.game.network, index))


def instruction(state: ConvoiState) -> Message:
    if not state.revealed:
        return say("convoi.instruction.none")
    if state.revealed[-1] == FIRST_INSTRUCTION:
        return say("convoi.instruction.first")
    return state.game.components.instructions[state.revealed[-1]].describe()


def place(state: ConvoiState, name: str) -> Message:
    """What a city, a port or a start space is for."""
    network = state.game.network
    spot, data = network.spots[name], network.places[name]
    if data.kind == "city":
        return say("convoi.about.city", place=data.name, cubes=cubes(_waiting(state, spot)))
    if data.kind == "port":
        delivered = state.delivered[spot - network.ports.start]
        return say("convoi.about.harbour", place=data.name, cubes=cubes(delivered))
    return say("convoi.about.start", place=data.name, n=START_NUMBERS[state.start_spots.index(spot)])


def _waiting(state: ConvoiState, city: int) -> list[int]:
    return [count * (goods == city) for goods, count in enumerate(state.goods)]


def meter(state: ConvoiState, name: str) -> Message:
    key = f"convoi.about.{name}"
    match name:
        case "clock":
            return say(key, n=state.clock)
        case "pile":
            return say(key, n=len(state.pile))
        case "port":
            return say(key, n=state.cubes_delivered, goal=state.game.goal)
        case "depot":
            counts = [len(deployment.in_depot(state, colour)) for colour in range(len(COLOURS))]
            return say(key, trains=_counted(COLOURS, counts))
    return say(key, card=instruction(state))


def _counted(kinds: Sequence[str], counts: Sequence[int]) -> Message:
    return series([say(f"convoi.count.{kind}", n=n) for kind, n in zip(kinds, counts, strict=True) if n])


def cards(hand: Sequence[int]) -> Message:
    return _counted(CARDS, hand)


def cubes(counts: Sequence[int]) -> Message:
    return _counted(GOODS, counts)


def move(state: ConvoiState, moves: Sequence[Move]) -> Message:
    """One whole action, described by its last move."""
    network = state.game.network
    verb, args = moves[-1]
    key = f"convoi.do.{verb}"
    if verb in ("move", "load", helpers.SECTION_CHIEF):
        return say(key, train=TRAIN_NAMES[TRAIN_INDEX[args[0]]])
    if verb == "deploy":
        return say(key, colour=say(f"convoi.colour.{args[0]}"))
    if verb in ("colour", helpers.CONDUCTOR):
        return say(key, colour=say(f"convoi.fleet.{args[0]}"))
    if verb == "exit":
        return say(key, place=network.places[args[0]].name)
    if verb == helpers.SHUNTER:
        return say(key, n=args[0], place=network.place_at(deployment.start_spot(state, int(args[0]))).name)
    if verb == "switch":
        a, b = (network.places[end].name for end in args[1].split("-"))
        return say(key, junction=network.places[args[0]].name, a=a, b=b)
    if verb == "green":
        return say("convoi.do.only_green", green=signal_name(network, network.signal_index[args[0]]))
    if verb == "red":
        red = signal_name(network, network.signal_index[args[0]])
        if len(moves) == 1:
            return say(key, red=red)
        return say(
            "convoi.do.green", green=signal_name(network, network.signal_index[moves[-2].args[0]]), red=red
        )
    if verb == "start" and state.game.start_tokens:
        return say("convoi.do.start_token")
    return say(key)


def paid_move(state: ConvoiState, moves: Sequence[Move]) -> Message:
    """With the cards that pay for it, if they are not its own: they tell two such actions apart."""
    verb, args = moves[0]
    if verb not in ("load", "buy"):
        return move(state, moves)
    return say("convoi.do.paid", action=move(state, moves), cards=cards([args[1:].count(it) for it in CARDS]))


def position(state: ConvoiState, alone: bool = False) -> list[Message]:
    network = state.game.network
    told = [
        say("convoi.where.time", tokens=state.clock, n=len(state.pile)),
        say("convoi.log.instruction", card=instruction(state)),
        *(train(state, index, exactly=True) for index in range(len(TRAIN_NAMES))),
        *(
            say("convoi.where.hand", seat=seat_name(seat), cards=cards(hand))
            for seat, hand in enumerate(state.hands[:1] if alone else state.hands)
        ),
    ]
    for city in network.cities:
        waiting = _waiting(state, city)
        told.append(say("convoi.where.waiting", place=network.place_at(city).name, cubes=cubes(waiting)))
    for port, delivered in zip(network.ports, state.delivered, strict=True):
        told.append(say("convoi.where.delivered", place=network.place_at(port).name, cubes=cubes(delivered)))
    told += [
        signal(state, index)
        for index in sorted(range(len(network.signals)), key=state.is_green, reverse=True)
    ]
    told += [switch(state, junction) for junction in range(len(network.junctions))]
    for n, spot in zip(START_NUMBERS, state.start_spots, strict=True):
        start = network.place_at(spot)
        told.append(
            say("convoi.where.start", n=n, place=start.name, to=network.places[start.neighbours[0]].name)
        )
    for line in network.lines:
        a, b = (network.places[end].name for end in line.ends)
        told.append(say("convoi.where.line", a=a, b=b, n=line.spaces))
    return told
