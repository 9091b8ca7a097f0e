"""The contents of the box, read from a component set and shared by every game that uses them.

The released boards are designed so that the `normal` bot wins 30% to 70% of its games, and random play
under 2% (`docs/balance.md`). Europe is hard because its one port is far from Berlin and Amsterdam, and trains
stop at every city. America has two ports and open cities, so it is given longer trunk lines and more signals,
some on the lines from the start spaces. Those of the likeliest starts, 6, 7 and 8, begin green.
"""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from rotonde.core.files import RULES
from rotonde.core.messages import Message, listing, say
from rotonde.core.sets import KEPT, Box, contents
from rotonde.games.convoi.network import Network

COLOURS = ("black", "brown", "grey")
CARDS = ("signal", "switch", "move")
SIGNAL, SWITCH, MOVE = range(3)
#: In the order of a board's goods cities.
GOODS = ("red", "blue", "yellow", "green")
#: The numbers on the start spaces and on the start tokens.
START_NUMBERS = range(2, 13)
#: The streams of chance: one for each die and each pile.
STREAMS = (*COLOURS, "start", "cards", "instructions")

TRAINS_PER_COLOUR = 3
TRAINS = tuple(f"{colour}{n + 1}" for colour in COLOURS for n in range(TRAINS_PER_COLOUR))
TRAIN_INDEX = {name: train for train, name in enumerate(TRAINS)}
#: The trains of each colour.
FLEETS = tuple(range(first, first + TRAINS_PER_COLOUR) for first in range(0, len(TRAINS), TRAINS_PER_COLOUR))

COLOUR_NAMES = tuple(say(f"convoi.colour.{colour}") for colour in COLOURS)
CARD_NAMES = tuple(say(f"convoi.card.{card}") for card in CARDS)
GOODS_NAMES = tuple(say(f"convoi.goods.{goods}") for goods in GOODS)
TRAIN_NAMES = tuple(
    say("convoi.train", colour=colour, n=n + 1) for colour in COLOUR_NAMES for n in range(TRAINS_PER_COLOUR)
)


def colour_of(train: int) -> int:
    return train // TRAINS_PER_COLOUR


class Instruction(NamedTuple):
    """An instruction card: trains to deploy, then colours to move, then colours of the player's choice."""

    deploy: int
    colours: tuple[int, ...]
    wild: int

    def describe(self) -> Message:
        parts = [say("convoi.instruction.deploy", n=self.deploy)] if self.deploy else []
        parts += [
            say(
                "convoi.instruction.then" if n else "convoi.instruction.move",
                colour=say(f"convoi.fleet.{COLOURS[c]}"),
            )
            for n, c in enumerate(self.colours)
        ]
        if self.wild:
            parts.append(say(f"convoi.instruction.wild{self.wild}"))
        return listing(parts)


#: The number of the first instruction, which deploys one train of each colour.
FIRST_INSTRUCTION = 0


class Components(NamedTuple):
    network: Network
    #: The faces of each colour's die.
    dice: tuple[tuple[int, ...], ...]
    cards_per_kind: int
    instructions: tuple[Instruction, ...]
    helpers: tuple[str, ...]
    #: Whether trains may cross cities, and empty ones ports, without a helper.
    open_cities: bool
    #: The suggested setting of each junction, the suggested green signals, and where an extra one goes.
    switches: tuple[int, ...]
    greens: tuple[int, ...]
    extra_green: int


def folder(component_set: str) -> Path:
    return RULES / "convoi" / component_set


@lru_cache(maxsize=KEPT)
def load(source: Box, board: str) -> Components:
    box, side = (contents("convoi", source, name) for name in ("box", board))
    network = Network(side)
    suggested = side["suggested"]
    instructions = [Instruction(len(COLOURS), (), 0)] + [
        Instruction(
            card.get("deploy", 0), tuple(map(COLOURS.index, card.get("move", ()))), card.get("wild", 0)
        )
        for card in box["instructions"]
    ]
    return Components(
        network=network,
        dice=tuple(tuple(box["dice"][colour]) for colour in COLOURS),
        cards_per_kind=box["cards_per_kind"],
        instructions=tuple(instructions),
        helpers=tuple(side["helpers"]),
        open_cities=side["open_cities"],
        switches=tuple(j.setting_ids.index(suggested["switches"][j.id]) for j in network.junctions),
        greens=tuple(network.signal_index[signal] for signal in suggested["greens"]),
        extra_green=network.signal_index[suggested["extra_green"]],
    )
