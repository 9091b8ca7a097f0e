"""What stands on the map: start numbers, cubes, switches, signals and trains."""

from functools import lru_cache

from rotonde.core.moves import Move
from rotonde.games.convoi import tasks
from rotonde.games.convoi.board import art, describe, forecast
from rotonde.games.convoi.board.geometry import CUBE_PITCH, RADIUS
from rotonde.games.convoi.board.layout import Layout
from rotonde.games.convoi.board.riders import Perch, facing, perches
from rotonde.games.convoi.board.selection import JUNCTION, SIGNAL_POST, STATION, TRAIN, Offer
from rotonde.games.convoi.components import (
    COLOURS,
    GOODS,
    SIGNAL,
    START_NUMBERS,
    SWITCH,
    TRAINS,
    TRAINS_PER_COLOUR,
    colour_of,
)
from rotonde.games.convoi.network import NONE
from rotonde.games.convoi.rules import helpers
from rotonde.games.convoi.state import ConvoiState
from rotonde.ui.actions import Action, play
from rotonde.ui.markup import NOTHING, Attribute, Child, Markup, classes, join, number, tag
from rotonde.ui.svg import ORIGIN, at, disc, path, picture, polyline, use
from rotonde.ui.widgets import meaning
from rotonde.ui.words import Words

#: From the bottom up, each with whether it holds things to tap.
LAYERS = {
    "starts": True,
    "cubes": True,
    "way": False,
    "trains": True,
    "switches": True,
    "signals": True,
    "landings": False,
}
_OCTAGON = path("M15 6L6 15H-6L-15 6V-6L-6-15H6L15-6Z")
#: A train's number is on a square of its own colour, since a numbered disc is a seat.
_PLATE = path("M-7.5-9h15v18h-15Z")


def layers(offer: Offer, layout: Layout, words: Words) -> dict[str, Markup]:
    state = offer.state
    way, landings = (
        forecast.on_map(state, offer.train, offer.faces, layout)
        if offer.train != NONE
        else (NOTHING, NOTHING)
    )
    return {
        "starts": _starts(offer, layout, words),
        "cubes": _cubes(state, layout),
        "way": way,
        "trains": join(
            _train(offer, layout, words, train, perch)
            for train, perch in enumerate(perches(layout, state.spots))
        ),
        "switches": join(_switch(offer, layout, words, j) for j in range(len(state.switches))),
        "signals": join(_signal(offer, layout, words, s) for s in range(len(layout.signals))),
        "landings": landings,
    }


def _touch(action: Action, label: str, offered: bool) -> dict[str, Attribute]:
    """A thing that is not on offer still answers a tap, but the keyboard and screen readers skip it."""
    access = {"role": "button", "tabindex": "0", "aria_label": label} if offered else {"aria_hidden": "true"}
    return {**meaning(action, offered), **access}


def _starts(offer: Offer, layout: Layout, words: Words) -> Markup:
    drawn = []
    for n, spot in zip(START_NUMBERS, offer.state.start_spots, strict=True):
        move = Move(helpers.SHUNTER, (str(n),))
        lit = offer.can_place() and move in offer.moves
        touch = (
            _touch(play(move), words.capital(describe.move(offer.state, [move])), True)
            if lit
            else _touch(STATION(layout.network.spot_ids[spot]), "", False)
        )
        body = [disc(RADIUS["start"] + 7, "halo"), _OCTAGON, tag("text", n, y=7)]
        drawn.append(
            at(
                layout.poses[spot].point,
                body,
                id=f"start-{n}",
                class_=classes("start", lit and "lit"),
                **touch,
            )
        )
    return join(drawn)


def port_row(state: ConvoiState, port: int) -> list[str]:
    """The symbols of a port's spaces, filled or not."""
    game, cubes = state.game, state.delivered[port]
    row = [
        f"{'cube' if n < cubes[goods] else 'slot'}-{name}"
        for goods, name in enumerate(GOODS)
        for n in range(game.colour_spaces)
    ]
    extras = [
        f"cube-{name}" for goods, name in enumerate(GOODS) for _ in range(cubes[goods] - game.colour_spaces)
    ]
    return row + extras + ["slot-any"] * (game.extra_spaces - len(extras))


def row_of(symbols: list[str]) -> Child:
    return [use(name, x=(n - (len(symbols) - 1) / 2) * CUBE_PITCH) for n, name in enumerate(symbols)]


def _cubes(state: ConvoiState, layout: Layout) -> Markup:
    """The cubes under each station's name, and an invisible disc that takes the station's taps."""
    network = state.game.network
    rows = [[f"cube-{name}"] * count for name, count in zip(GOODS, state.goods, strict=True)]
    rows += [port_row(state, port) for port in range(len(network.ports))]
    return join(
        (
            at(layout.labels[name].shifted(0, 13), row_of(row), class_="cube-row", aria_hidden="true"),
            at(layout.places[name], disc(RADIUS["city"], "halo"), **_touch(STATION(name), "", False)),
        )
        for name, row in zip(network.spot_ids, rows, strict=False)
    )


@lru_cache(maxsize=512)
def switch_plate(layout: Layout, junction: int, setting: int) -> Markup:
    """The open way as a rail across the plate, and a disc on each closed arm."""
    data = layout.network.junctions[junction]
    arms, radius = layout.arms(junction), RADIUS["junction"]
    a, b = (ORIGIN.towards(arms[arm], radius + 2) for arm in data.settings[setting])
    closed = (arm for index, arm in enumerate(arms) if index not in data.settings[setting])
    return join(
        disc(radius, "plate"),
        path(f"M{a}Q0 0 {b}", "open-way"),
        [disc(5, "switch-disc", ORIGIN.towards(arm, radius - 2)) for arm in closed],
    )


def setting_picture(layout: Layout, junction: int, setting: int) -> Markup:
    """The plate, with a stub of each of its lines."""
    arms = [ORIGIN.towards(arm, 27) for arm in layout.arms(junction)]
    a, b = layout.network.junctions[junction].settings[setting]
    stubs = path("".join(polyline((ORIGIN, arm)) for arm in arms), "line")
    way = path(polyline((arms[a], ORIGIN, arms[b])), "way")
    return picture(56, 56, stubs, way, switch_plate(layout, junction, setting))


def _switch(offer: Offer, layout: Layout, words: Words, junction: int) -> Markup:
    state, selection = offer.state, offer.selection
    name = state.game.network.junctions[junction].id
    offered = offer.is_lit(SWITCH) and offer.can_switch(junction) and not selection.has_target
    label = words.capital(describe.switch(state, junction)) if offered else ""
    return at(
        layout.places[name],
        disc(RADIUS["junction"] + 6, "halo"),
        switch_plate(layout, junction, state.switches[junction]),
        id=f"at-{name}",
        class_=classes(
            "switch", offered and bool(selection.cards) and "lit", selection.junction == junction and "chosen"
        ),
        **_touch(JUNCTION(name), label, offered),
    )


def _signal(offer: Offer, layout: Layout, words: Words, signal: int) -> Markup:
    state, selection, target = offer.state, offer.selection, offer.target_signal
    data, green = state.game.network.signals[signal], state.is_green(signal)
    moves: list[Move] = []
    if green and target != NONE and signal in offer.discs_for(target):
        moves = offer.turn_green(target, signal)
    elif isinstance(offer.task, tasks.Leave) and data.city == state.spots[offer.task.train]:
        moves = [move for move in offer.moves if move == Move("exit", data.ends[1:])]
    offered = not green and not selection.has_target and offer.is_lit(SIGNAL)
    offered = offered and (offer.playing_cards or bool(offer.discs_for(signal)))
    if moves:
        touch = _touch(play(*moves), words.capital(describe.move(state, moves)), True)
    else:
        touch = _touch(
            SIGNAL_POST(data.id), words.capital(describe.signal(state, signal)) if offered else "", offered
        )
    lit = bool(moves) or (offered and bool(selection.cards))
    return at(
        layout.signals[signal].point,
        disc(15, "halo"),
        use("signal-green" if green else "signal-red"),
        id=f"at-{data.id}",
        class_=classes("signal", lit and "lit", signal == target and "chosen"),
        **touch,
    )


def _train(offer: Offer, layout: Layout, words: Words, train: int, perch: Perch) -> Markup:
    """A train in the depot stays in the drawing, invisible, so that its last run can be animated."""
    state, name = offer.state, TRAINS[train]
    spot, cargo = state.spots[train], state.cargo[train]
    point, bearing = layout.poses[spot] if spot != NONE else (ORIGIN, 0.0)
    tilt, mirror = facing(bearing)
    chosen = train == offer.train
    offered = offer.can_choose(train) and not chosen and not offer.selection.has_target
    turned = f"rotate({number(tilt)}) scale({mirror} 1)"
    in_station = spot in state.game.network.stations
    colour = COLOURS[colour_of(train)]
    return at(
        point,
        disc(26, "halo"),
        tag(
            "g", art.token(colour, in_station), id=f"body-{name}", class_=f"livery-{colour}", transform=turned
        ),
        at(
            perch.number,
            _PLATE,
            tag("text", train % TRAINS_PER_COLOUR + 1, y=6),
            class_=f"plate-number livery-{colour}",
        ),
        cargo != NONE and use(f"cube-{GOODS[cargo]}", transform=f"translate({perch.cube}) scale(1.25)"),
        id=f"train-{name}",
        class_=classes(
            "train",
            spot == NONE and "away",
            chosen and "chosen",
            offered and (bool(offer.selection.cards) or not offer.playing_cards) and "lit",
        ),
        **_touch(TRAIN(train), words.capital(describe.train(state, train)) if offered else "", offered),
    )
