"""The track as the bots see it: steps from spot to spot, and the gates that each step needs open.

A *gate* is a green signal or one setting of a switch. A *layout* is an integer with one bit for each
occupied spot and one for each open gate, which makes a position cheap to change and to remember.
"""

from functools import lru_cache
from typing import NamedTuple

from rotonde.games.convoi.components import SIGNAL, SWITCH
from rotonde.games.convoi.network import NONE, Network, Way
from rotonde.games.convoi.rules.clock import FLAT_PENALTY
from rotonde.games.convoi.state import ConvoiState

#: The sorts of gate. An open one lasts longest at a switch, and least on a line, whose disc is soon wanted.
AT_SWITCH, AT_CITY, ON_LINE = range(3)


class Gate(NamedTuple):
    bit: int
    #: The bits of all the gates in the same place: a switch's settings, or a city's exits.
    group: int
    sort: int
    #: The card that opens it.
    card: int
    #: The signal, or the junction and its setting.
    number: int
    setting: int


class Step(NamedTuple):
    to: int
    gates: tuple[Gate, ...]
    #: The bits of those gates.
    needs: int


class End(NamedTuple):
    """Where a roll leaves a train: NONE after a crash or a start space."""

    spot: int
    tokens: int
    #: Whether it is held up by the back of another train.
    queued: bool = False


class Chart:
    def __init__(self, network: Network, open_cities: bool) -> None:
        self.network = network
        self.open_cities = open_cities
        self.spots = range(len(network.spot_ids))
        self.signals = self._signal_gates()
        self.signal_bits = sum(gate.bit for gate in self.signals)
        self.switches = self._switch_gates()
        self.steps = [self._steps(spot) for spot in self.spots]
        #: For each spot, the bit of a train that would face one entering it.
        self.head_on = [1 << network.opposite[s] if s in network.opposite else 0 for s in self.spots]
        #: For each track space, the first space of its line in that direction; NONE elsewhere.
        self.line = [network.spots.get(name.partition(":")[0] + ":1", NONE) for name in network.spot_ids]
        #: For each spot, the bits of the trains that would be coming the other way on the rest of its line.
        self.oncoming = [self._oncoming(spot) for spot in self.spots]
        self._reaches: dict[tuple[int, int], int] = {}
        self._distances: dict[int, dict[int, int]] = {}

    def layout(self, state: ConvoiState) -> int:
        bits = state.greens << len(self.spots)
        for settings, setting in zip(self.switches, state.switches, strict=True):
            bits |= settings[setting].bit
        return bits | sum(1 << spot for spot in state.spots if spot != NONE)

    def leaves_board(self, spot: int, loaded: bool) -> bool:
        return spot in self.network.ports and (loaded or not self.open_cities)

    def ends(self, layout: int, spot: int, points: int, loaded: bool, crossing: bool) -> list[End]:
        """The ends of a roll that the player can choose from. The train itself is not in the layout."""
        found: list[End] = []
        for step in self.steps[spot]:
            if layout & step.needs == step.needs:
                found += self.ends_by(layout, spot, step, points, loaded, crossing)
        return found or [End(spot, points)]

    def ends_by(
        self, layout: int, spot: int, step: Step, points: int, loaded: bool, crossing: bool
    ) -> list[End]:
        """The same, for a train that sets off by this open step."""
        stations, starts = self.network.stations.stop, self.network.starts.stop
        while True:
            to = step.to
            if layout & self.head_on[to]:
                return [End(NONE, 2 * points)]
            if layout >> to & 1:
                return [End(spot, points, True)]
            points -= 1
            if to < stations:
                found = [End(to, 0)]
                if points and crossing and not self.leaves_board(to, loaded):
                    for onward in self.steps[to]:
                        if layout & onward.needs and onward.needs != step.needs:
                            found += self.ends_by(layout, to, onward, points, loaded, crossing)
                return found
            if to < starts:
                return [End(NONE, FLAT_PENALTY)]
            if not points:
                return [End(to, 0)]
            spot = to
            for step in self.steps[spot]:
                if layout & step.needs == step.needs:
                    break
            else:
                return [End(spot, points)]

    def reach(self, spot: int, points: int) -> int:
        """The bits of a layout that can bear on a roll of up to so many points, and on where it ends."""
        if (bits := self._reaches.get((spot, points))) is None:
            bits = self.oncoming[spot]
            for step in self.steps[spot] if points else ():
                bits |= step.needs | 1 << step.to | self.head_on[step.to]
                if step.to not in self.network.starts:
                    bits |= self.reach(step.to, points - 1)
            self._reaches[spot, points] = bits
        return bits

    def distances(self, origin: int) -> dict[int, int]:
        """The fewest steps from a spot to each of those that it leads to."""
        if (found := self._distances.get(origin)) is None:
            found = self._distances[origin] = {origin: 0}
            queue = [origin]
            for spot in queue:
                for step in self.steps[spot]:
                    if step.to not in found:
                        found[step.to] = found[spot] + 1
                        queue.append(step.to)
        return found

    def _signal_gates(self) -> list[Gate]:
        first, gates = len(self.spots), []
        for index, signal in enumerate(self.network.signals):
            bit = 1 << first + index
            if signal.city == NONE:
                gates.append(Gate(bit, bit, ON_LINE, SIGNAL, index, NONE))
            else:
                exits = self.network.exit_masks[signal.city] << first
                gates.append(Gate(bit, exits, AT_CITY, SIGNAL, index, NONE))
        return gates

    def _switch_gates(self) -> list[list[Gate]]:
        first, gates = len(self.spots) + len(self.signals), []
        for index, junction in enumerate(self.network.junctions):
            count = len(junction.settings)
            group = (1 << count) - 1 << first
            gates.append([Gate(1 << first + n, group, AT_SWITCH, SWITCH, index, n) for n in range(count)])
            first += count
        return gates

    def _steps(self, spot: int) -> list[Step]:
        network = self.network
        if spot in network.stations:
            return [step for signal in network.exits[spot] for step in self._by(network.way_out[signal])]
        return self._by(network.ahead[spot])

    def _by(self, way: Way) -> list[Step]:
        signal: tuple[Gate, ...] = () if way.signal == NONE else (self.signals[way.signal],)
        if way.junction == NONE:
            branches = [(way.to, signal)]
        else:
            through = self.network.junctions[way.junction].through
            branches = [(through[g.setting][way.arm], (*signal, g)) for g in self.switches[way.junction]]
        return [Step(to, gates, sum(gate.bit for gate in gates)) for to, gates in branches if to != NONE]

    def _oncoming(self, spot: int) -> int:
        line = self.line[spot]
        if line == NONE:
            return 0
        bits = 0
        while self.line[spot := self.steps[spot][0].to] == line:
            bits |= self.head_on[spot]
        return bits


@lru_cache(maxsize=4)
def chart_of(network: Network, open_cities: bool) -> Chart:
    return Chart(network, open_cities)
