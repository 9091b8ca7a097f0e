"""A position of Convoi Express in a few lines, with dice that roll what a test asks for.

A position is an edited `dump`, read back by `load`, so the engine runs unpatched. Tests read the lengths of
lines from the board's file, and find instructions by what they say: both are designed, not printed.
"""

import tomllib
from collections import Counter
from functools import cache
from itertools import count, pairwise

import pytest

import rotonde
from rotonde.core.chance import Chance
from rotonde.core.files import RULES

DICE = {"black": (2, 3, 3, 4, 4, 5), "brown": (1, 2, 2, 3, 3, 4), "grey": (1, 1, 1, 2, 2, 3)}
COLOURS = tuple(DICE)
CARDS = ("signal", "switch", "move")
GOODS = ("red", "blue", "yellow", "green")
#: Cities that tests keep away from, whose exits hold the green discs that a position does not need.
SIDINGS = {"europe": ("amsterdam", "nuremberg"), "america": ("dallas", "atlanta")}


@cache
def read(name):
    return tomllib.loads((RULES / "convoi" / "set1" / f"{name}.toml").read_text("utf-8"))


class Board:
    """A board as its file gives it, without the engine's help."""

    def __init__(self, name):
        self.name = name
        self.places = read(name)["places"]
        self.lines = read(name)["lines"]
        self.cities, self.ports, self.starts, self.junctions = (
            [key for key, place in self.places.items() if place["kind"] == kind]
            for kind in ("city", "port", "start", "junction")
        )
        self.stations = self.cities + self.ports
        self._lines = {frozenset((line["from"], line["to"])): line for line in self.lines}

    def neighbours(self, place):
        return sorted(other for ends in self._lines if place in ends for other in ends - {place})

    def exits(self, station):
        return [f"{station}-{other}" for other in self.neighbours(station)]

    def spaces(self, *places):
        """The track spaces along these places, in order, facing the last place."""
        return [
            f"{a}>{b}:{n + 1}"
            for a, b in pairwise(places)
            for n in range(self._lines[frozenset((a, b))]["spaces"])
        ]

    def last(self, a, b):
        """The space on the line from `a` that touches `b`."""
        return self.spaces(a, b)[-1]

    def signals(self, *places):
        """The signals along these places."""
        found = []
        for a, b in pairwise(places):
            line = self._lines[frozenset((a, b))]
            found += [f"{near}-{far}" for near, far in ((a, b), (b, a)) if near in self.stations]
            if line.get("signal_after"):
                found.append(f"{line['from']}-{line['to']}")
        return found


EUROPE, AMERICA = Board("europe"), Board("america")
BOARDS = {board.name: board for board in (EUROPE, AMERICA)}

#: What each instruction says, under its number. The first instruction, number 0, is not among them.
INSTRUCTIONS = {
    number: {"deploy": 0, "move": [], "wild": 0} | card
    for number, card in enumerate(read("box")["instructions"], 1)
}


def instruction(**says):
    """The number of an instruction that says this, and perhaps more."""
    return next(number for number, card in INSTRUCTIONS.items() if card | says == card)


DEPLOY_BLACK_GREY = instruction(deploy=1, move=["black", "grey"], wild=0)


def setting(a, b):
    """The name of the setting that joins the lines to these two places."""
    return "-".join(sorted((a, b)))


@cache
def stream_that_rolls(die, results):
    """A state of a die's stream from which these results come next. For "start", they are sums."""

    def roll(chance):
        if die == "start":
            return chance.below(die, 6) + chance.below(die, 6) + 2
        return chance.pick(die, DICE[die])

    assert set(results) <= set(DICE.get(die, range(2, 13))), "no such face"
    for seed in count():
        chance = Chance.seeded(seed, [die])
        state = chance.dump()[die]
        if all(roll(chance) == result for result in results):
            return state
    raise AssertionError


class Table:
    """A game under way. What it shows is read as attributes: `table.clock` is `view["clock"]`."""

    def __init__(self, state):
        self.state = state

    def __getattr__(self, name):
        return self.state.view(None)[name]

    def play(self, *moves):
        for move in moves:
            self.state.play(move)
        return self

    def edit(self, **fields):
        self.state = self.state.game.load(self.state.dump() | fields)
        return self

    def rolls(self, **results):
        """Fix the next results of some dice: `rolls(black=[4, 3], start=[6])`."""
        streams = {die: stream_that_rolls(die, tuple(faces)) for die, faces in results.items()}
        return self.edit(chance=self.state.dump()["chance"] | streams)

    def run(self, train, roll):
        """Play a Move card on this train, which rolls this."""
        return self.rolls(**{train[:-1]: [roll]}).play("play move", f"move {train}")

    def reveal_moves_only(self):
        """Reveal the instruction, and leave out any deployment on it."""
        self.play("reveal")
        return self.edit(pending=[task for task in self.pending if task["task"] != "choose_deployment"])

    def finish_instruction(self):
        """Take the first choice offered, until cards may be played."""
        while not self.moves("end"):
            self.play(self.moves()[0])
        return self

    def moves(self, verb=None):
        return [str(move) for move in self.state.moves() if verb in (None, move.verb)]

    def refusal(self, move):
        """The rule that refuses this move: the key of its message, after `convoi.why.`."""
        with pytest.raises(rotonde.IllegalMove) as refused:
            self.state.play(move)
        message = refused.value.message
        assert message.text() != message.key, "the message has no text"
        return message.key.removeprefix("convoi.why.")

    def at(self, train):
        return self.trains[train]["at"] if train in self.trains else "depot"

    def cargo(self, train):
        return self.trains[train]["cargo"]

    def hand(self, seat=0):
        return +Counter(self.hands[seat])

    @property
    def pile(self):
        """The face-down instructions, the top one first."""
        return self.state.dump()["pile"][::-1]

    @property
    def outcome(self):
        return self.state.outcome()


def new_game(seed=1, **options):
    return Table(rotonde.game("convoi", **options).start(seed))


def position(
    trains=None,
    *,
    cargo=None,
    route=(),
    green=(),
    red=(),
    switches=None,
    hand="move move move move move",
    delivered=None,
    helpers=(),
    reveal=None,
    left=10,
    clock=None,
    **options,
):
    """The first player is about to play cards or, given `reveal`, to turn over that instruction.

    `route` is a list of places, along which every switch is open and every signal green, save those in `red`.
    Any other signal on a line is red, and a city that needs a disc has it on its first exit. `left` counts
    the face-down instructions, besides the one to reveal. Only the `helpers` named are still unused.
    """
    table = new_game(**options)
    board = BOARDS[options.get("board", "europe")]
    data = table.state.dump()
    cargo = cargo or {}

    data["trains"] = {name: {"at": at, "cargo": cargo.get(name)} for name, at in (trains or {}).items()}
    for before, place, after in zip(route, route[1:], route[2:], strict=False):
        if place in board.junctions:
            data["switches"][place] = setting(before, after)
    data["switches"] |= switches or {}
    data["greens"] = _greens(board, [*green, *board.signals(*route)], red, len(data["greens"]))

    for port, cubes in (delivered or {}).items():
        data["delivered"][port] |= cubes
    for goods in GOODS:
        in_port = sum(cubes[goods] for cubes in data["delivered"].values())
        data["goods"][goods] -= in_port + list(cargo.values()).count(goods)

    data["hands"][0] = {card: hand.split().count(card) for card in CARDS}
    unseen = {card: 27 - sum(held[card] for held in data["hands"]) for card in CARDS}
    data["deck"] = [card for n in range(27) for card in CARDS if n < unseen[card]]

    pile = [number for number in INSTRUCTIONS if number != reveal][:left] + ([reveal] if reveal else [])
    data |= {
        "pile": pile,
        "instructions_left": len(pile),
        "revealed": [0],
        "pending": [{"task": "reveal" if reveal else "actions"}],
        "helpers": list(helpers),
        "clock": clock or data["clock"],
    }
    return table.edit(**data)


def _greens(board, wanted, red, discs):
    greens = {signal for signal in wanted if signal not in red}
    for station in board.stations:
        if greens.isdisjoint(board.exits(station)):
            greens.add(next(signal for signal in board.exits(station) if signal not in red))
    spare = [s for city in SIDINGS[board.name] for s in board.exits(city) if s not in greens and s not in red]
    assert len(greens) <= discs, "the position needs too many green discs"
    return sorted(greens) + spare[: discs - len(greens)]
