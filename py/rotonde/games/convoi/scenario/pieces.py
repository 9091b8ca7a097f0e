"""The entries for what stands on the map: trains, cubes, switches, green discs and start numbers."""

from rotonde.core.entries import Entry
from rotonde.core.messages import Message, say
from rotonde.core.reading import Json
from rotonde.core.scenario import Supply
from rotonde.games.convoi.components import GOODS, GOODS_NAMES, START_NUMBERS, TRAIN_NAMES, TRAINS
from rotonde.games.convoi.network import NONE, Network
from rotonde.games.convoi.rules import ports
from rotonde.games.convoi.rules.signals import signal_name
from rotonde.games.convoi.state import ConvoiState

KEYS = ("trains", "cargo", "delivered", "switches", "greens", "starts")


def arrange(state: ConvoiState, table: Entry) -> None:
    _put_trains(state, table["trains"])
    each = state.game.cubes_per_city
    cubes = Supply([*range(len(GOODS))] * each, lambda goods, n: say(f"convoi.count.{GOODS[goods]}", n=n))
    _deliver(state, table["delivered"], cubes)
    _load(state, table["cargo"], cubes)
    state.goods = [cubes.rest.count(goods) for goods in range(len(GOODS))]
    _set_switches(state, table["switches"])
    _put_discs(state, table["greens"])
    _number_starts(state, table["starts"])


def _where(network: Network, spot: int) -> Message:
    if spot < network.starts.stop:
        return say("convoi.position.at", place=network.place_at(spot).name)
    a, b = (network.places[end].name for end in network.heading(spot))
    return say("convoi.signal.line", a=a, b=b)


def _put_trains(state: ConvoiState, trains: Entry) -> None:
    network = state.game.network
    for name, at in trains.pairs(len(TRAINS)):
        train, spot = name.among(TRAINS), at.lookup(network.spots)
        told = {"train": TRAIN_NAMES[train], "where": _where(network, spot)}
        for other, there in enumerate(state.spots):
            if there in (spot, network.opposite.get(spot)):
                shared = say("convoi.position.shared", other=TRAIN_NAMES[other], **told)
                raise at.fault(shared, network.site(spot))
        if spot in network.ports and not state.game.components.open_cities:
            raise at.fault(say("convoi.position.in_port", **told), network.site(spot))
        state.spots[train] = spot


def _load(state: ConvoiState, cargo: Entry, cubes: Supply[int]) -> None:
    network = state.game.network
    for name, cube in cargo.pairs(len(TRAINS)):
        train, goods = name.among(TRAINS), cube.among(GOODS)
        spot, who = state.spots[train], TRAIN_NAMES[train]
        if spot == NONE:
            raise cube.fault(say("convoi.position.in_depot", train=who))
        if spot in network.ports or spot in network.starts:
            told = say("convoi.position.loaded", train=who, where=_where(network, spot))
            raise cube.fault(told, network.site(spot))
        state.cargo[train] = cubes.take(
            goods, cube, say("convoi.position.aboard", train=who), network.site(spot)
        )


def _deliver(state: ConvoiState, delivered: Entry, cubes: Supply[int]) -> None:
    game, network = state.game, state.game.network
    names = [network.spot_ids[port] for port in network.ports]
    for name, counts in delivered.pairs(len(names)):
        port = network.ports[name.among(names)]
        for colour, count in counts.pairs(len(GOODS)):
            goods = colour.among(GOODS)
            for _ in range(count.integer(0, game.goal)):
                cubes.take(goods, count, _where(network, port), name.value)
                if not ports.has_room(state, port, goods):
                    harbour = network.place_at(port).name
                    told = say("convoi.log.no_room", port=harbour, goods=GOODS_NAMES[goods])
                    raise count.fault(told, name.value)
                ports.deliver(state, port, goods)
                if state.cubes_delivered == game.goal:
                    raise count.fault(say("convoi.position.won"), name.value)


def _turned(pair: str) -> str:
    return "-".join(reversed(pair.split("-")))


def _set_switches(state: ConvoiState, switches: Entry) -> None:
    """A setting names its two lines in either order."""
    network = state.game.network
    for name, entry in switches.pairs(len(network.junctions)):
        index = name.lookup(network.junction_index)
        settings, said = network.junctions[index].setting_ids, entry.text()
        if (setting := said if said in settings else _turned(said)) not in settings:
            junction, choices = network.places[name.value].name, ", ".join(settings)
            raise entry.fault(say("convoi.position.setting", junction=junction, choices=choices), name.value)
        state.switches[index] = settings.index(setting)


def _put_discs(state: ConvoiState, entries: Entry) -> None:
    """The discs that are not named stay where they are suggested: first one in each city that needs it."""
    network, usual = state.game.network, state.game.suggested_greens
    on_lines = {_turned(it.id): index for index, it in enumerate(network.signals) if it.city == NONE}
    names = network.signal_index | on_lines
    greens: list[int] = []
    for entry in entries.items(len(network.signals)):
        signal = entry.lookup(names)
        if signal in greens or len(greens) == len(usual):
            key = "two_discs" if signal in greens else "no_disc"
            told = say(f"convoi.position.{key}", signal=signal_name(network, signal), n=len(usual))
            raise entry.fault(told, network.signals[signal].id)
        greens.append(signal)
    served = {network.signals[signal].city for signal in greens} - {NONE}
    for station in (station for station in network.stations if station not in served):
        if len(greens) == len(usual):
            city = network.place_at(station)
            raise entries.fault(say("convoi.position.no_green", city=city.name, n=len(usual)), city.id)
        greens.append(next(signal for signal in usual if signal in network.exits[station]))
    greens += sorted(
        (it for it in usual if it not in greens), key=lambda it: network.signals[it].city in served
    )
    state.greens = sum(1 << signal for signal in greens[: len(usual)])


def _number_starts(state: ConvoiState, starts: Entry) -> None:
    """A start space that is given a number changes places with the one that had it."""
    network, spots = state.game.network, list(state.start_spots)
    names = {network.spot_ids[spot]: spot for spot in network.starts}
    named: list[int] = []
    for name, entry in starts.pairs(len(names)):
        spot, number = name.lookup(names), entry.integer(START_NUMBERS[0], START_NUMBERS[-1])
        old, new = spots.index(spot), START_NUMBERS.index(number)
        here, other = (network.place_at(it).name for it in (spot, spots[new]))
        if old != new and not state.game.options["shuffled_starts"]:
            raise entry.fault(say("convoi.position.printed", place=here, n=START_NUMBERS[old]), name.value)
        if spots[new] in named:
            raise entry.fault(say("convoi.position.same_number", a=other, b=here, n=number), name.value)
        spots[old], spots[new] = spots[new], spot
        named.append(spot)
    state.start_spots = tuple(spots)


def describe(state: ConvoiState) -> Json:
    game, network = state.game, state.game.network
    greens = [signal for signal in range(len(network.signals)) if state.is_green(signal)]
    settings = zip(network.junctions, state.switches, game.components.switches, strict=True)
    starts = zip(state.start_spots, START_NUMBERS, strict=True)
    return {
        "trains": {
            name: network.spot_ids[at] for name, at in zip(TRAINS, state.spots, strict=True) if at != NONE
        },
        "cargo": {
            name: GOODS[goods] for name, goods in zip(TRAINS, state.cargo, strict=True) if goods != NONE
        },
        "delivered": {
            network.spot_ids[port]: {name: n for name, n in zip(GOODS, cubes, strict=True) if n}
            for port, cubes in zip(network.ports, state.delivered, strict=True)
            if any(cubes)
        },
        "switches": {it.id: it.setting_ids[setting] for it, setting, usual in settings if setting != usual},
        "greens": greens != sorted(game.suggested_greens)
        and [network.signals[signal].id for signal in greens],
        "starts": game.options["shuffled_starts"] and {network.spot_ids[spot]: n for spot, n in starts},
    }
