"""The editor's controls at each place of the map."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from rotonde.core.errors import BadInput
from rotonde.core.messages import say
from rotonde.games.convoi.board import options
from rotonde.games.convoi.board.layout import Layout
from rotonde.games.convoi.components import COLOURS, FLEETS, GOODS, START_NUMBERS, TRAINS, colour_of
from rotonde.games.convoi.rules import deployment, signals
from rotonde.games.convoi.state import ConvoiState
from rotonde.ui.controls import Control, Count, Option, Pick, Pile
from rotonde.ui.editor import Sketch
from rotonde.ui.words import Words


class MapEditor:
    def __init__(self, state: ConvoiState, layout: Layout, sketch: Sketch, words: Words) -> None:
        self.state, self.layout, self.sketch, self.words = state, layout, sketch, words
        self.game, self.network = state.game, state.game.network

    def at(self, place: str) -> Sequence[Control]:
        network = self.network
        if place in network.junction_index:
            return [self._switch(place)]
        if place in network.signal_index:
            return self._signal(network.signal_index[place])
        spot = network.spots[place.replace("-", ">")]
        if spot in network.ports:
            return [self._port(place), *(self._train(spot) if self.game.components.open_cities else ())]
        if spot in network.cities:
            return [*self._train(spot), *self._city(spot)]
        if spot in network.starts and self.game.options["shuffled_starts"]:
            return [*self._train(spot), self._start(spot)]
        return self._train(spot)

    def _label(self, name: str) -> str:
        return self.words(f"convoi.editor.{name}")

    # Trains.

    def _ways(self, spot: int) -> list[int]:
        """How a train may stand there. The first leads neither out of a port nor into a start space."""
        network = self.network
        if spot < network.starts.stop:
            return [spot]
        behind, ahead = (network.places[end].kind for end in network.heading(spot))
        ways = [spot, network.opposite[spot]]
        return ways[::-1] if behind == "port" or ahead == "start" else ways

    def _train(self, spot: int) -> list[Control]:
        state, sketch, ways = self.state, self.sketch, self._ways(spot)
        train = next((train for train, at in enumerate(state.spots) if at in ways), None)
        colour = None if train is None else COLOURS[colour_of(train)]
        put = partial(self._put, ways[0], train)
        controls: list[Control] = [
            Pick("train", self._label("train"), options.engines(self.words), colour, put)
        ]
        if train is None:
            return controls
        name = TRAINS[train]
        if len(ways) > 1:
            headings = [options.heading(self.layout, way, colour_of(train), self.words) for way in ways]
            at, turn = sketch.get("trains", name), sketch.setter("trains", name)
            controls.append(Pick("heading", self._label("heading"), headings, at, turn))
        if spot not in self.network.ports and spot not in self.network.starts:
            cubes = [Option(None, self._label("empty")), *options.cubes(self.words)]
            load = sketch.setter("cargo", name)
            controls.append(Pick("cargo", self._label("cargo"), cubes, sketch.get("cargo", name), load))
        numbers = [Option(TRAINS[other], str(n)) for n, other in enumerate(FLEETS[colour_of(train)], 1)]
        return [*controls, Pick("number", self._label("number"), numbers, name, partial(self._swap, name))]

    def _put(self, spot: int, train: int | None, colour: str | None) -> None:
        """A train that takes another's place keeps its heading and its cube."""
        if colour is None:
            if train is not None:
                self.sketch.set(*(((key, TRAINS[train]), None) for key in ("trains", "cargo")))
        elif train is None or colour != COLOURS[colour_of(train)]:
            if not (spare := deployment.in_depot(self.state, COLOURS.index(colour))):
                raise BadInput(say("convoi.editor.all_out", trains=say(f"convoi.fleet.{colour}")))
            if train is None:
                self.sketch.set((("trains", TRAINS[spare[0]]), self.network.spot_ids[spot]))
            else:
                self._swap(TRAINS[train], TRAINS[spare[0]])

    def _swap(self, a: str, b: str) -> None:
        sketch = self.sketch
        sketch.set(
            *(((key, x), sketch.get(key, y)) for key in ("trains", "cargo") for x, y in ((a, b), (b, a)))
        )

    # Towns.

    def _city(self, city: int) -> list[Control]:
        """Its cubes are those that are neither aboard a train nor delivered."""
        network, words, goods = self.network, self.words, GOODS[city]
        waiting = words(f"convoi.count.{goods}", n=self.state.goods[city])
        counts = [
            Count(
                f"delivered.{port.id}",
                words("convoi.editor.delivered_to", place=port.name),
                cubes[city],
                0,
                self.game.cubes_per_city,
                self.sketch.setter("delivered", port.id, goods),
            )
            for port, cubes in zip(map(network.place_at, network.ports), self.state.delivered, strict=True)
        ]
        return [words("convoi.editor.waiting", cubes=waiting), *counts]

    def _port(self, port: str) -> Pile:
        def deliver(cubes: list[str]) -> None:
            self.sketch.set((("delivered", port), dict(Counter(cubes)) or None))

        held = list(Counter(self.sketch.get("delivered", port)).elements())
        return Pile("delivered", self._label("delivered"), options.cubes(self.words), held, deliver, False)

    def _start(self, spot: int) -> Pick:
        spots, names = self.state.start_spots, self.network.spot_ids
        own = START_NUMBERS[spots.index(spot)]

        def swap(number: int) -> None:
            other = deployment.start_spot(self.state, number)
            numbers = {names[it]: n for it, n in zip(spots, START_NUMBERS, strict=True)}
            self.sketch.set((("starts",), numbers | {names[other]: own, names[spot]: number}))

        return Pick("start", self._label("start"), options.STARTS, own, swap)

    # Switches and signals.

    def _switch(self, name: str) -> Pick:
        junction = self.network.junction_index[name]
        settings = options.settings(self.layout, junction, self.words)
        chosen = settings[self.state.switches[junction]].value
        return Pick("switch", self._label("switch"), settings, chosen, self.sketch.setter("switches", name))

    def _signal(self, signal: int) -> list[Control]:
        network, words, is_green = self.network, self.words, self.state.is_green(signal)

        def light(lamp: str) -> None:
            if lamp == "red" and is_green:
                self._turn_red(signal)
            elif lamp == "green" and not is_green:
                self._move_disc(min(self._discs_for(signal), key=self._greens().index), signal)

        def take(disc: str) -> None:
            self._move_disc(network.signal_index[disc], signal)

        lamp = Pick("lamp", self._label("lamp"), options.lamps(words), "green" if is_green else "red", light)
        if is_green:
            return [lamp, self._label("disc_goes")]
        discs = [
            Option(network.signals[disc].id, words.capital(signals.signal_name(network, disc)))
            for disc in self._discs_for(signal)
        ]
        return [
            lamp,
            Pick("disc", self._label("disc"), discs, None, take),
        ]

    def _discs_for(self, signal: int) -> list[int]:
        return signals.movable_discs(self.network, self.state.greens, signal)

    def _greens(self) -> list[int]:
        """Those that the author turned green last come last, and so keep their discs the longest."""
        said, known = self.sketch.said.get("greens") or [], self.network.signals
        greens = filter(self.state.is_green, range(len(known)))
        return sorted(greens, key=lambda it: said.index(known[it].id) if known[it].id in said else -1)

    def _turn_red(self, signal: int) -> None:
        """Its disc goes back to a suggested place if it can."""
        state, usual = self.state, self.game.suggested_greens
        for other in (*usual, *range(len(self.network.signals))):
            if not state.is_green(other) and signal in self._discs_for(other):
                self._write([other, *(green for green in self._greens() if green != signal)])
                return
        raise BadInput(say("convoi.why.actions.last_green"))

    def _move_disc(self, source: int, target: int) -> None:
        self._write([*(green for green in self._greens() if green != source), target])

    def _write(self, greens: list[int]) -> None:
        self.sketch.set((("greens",), [self.network.signals[green].id for green in greens]))
