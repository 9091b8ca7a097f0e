"""A position of Express 01 in a few lines.

The real faces are designed, not printed, so a test of a rule draws its own map, and plays on it with the
plain cards below. Their "numbers" are words. A position is always read by `load`, so it is a possible one.
"""

from functools import cache
from itertools import zip_longest
from string import ascii_lowercase
from unittest.mock import patch

import pytest

import rotonde
from rotonde.core.messages import PLACEHOLDER, catalogue
from rotonde.games.express01 import components
from rotonde.games.express01.board import diagrams
from rotonde.games.express01.game import Express01

COLOURS = ("red", "blue", "green", "yellow")
KINDS = ["link", "terminus", "through", "central", "double"]
CARDS = [
    *([track, 26, "link", 1, track, "", "", "", ""] for track in ("ns", "ew", "ne", "nw")),
    ["R1", 2, "link", 1, "ew", "", "red", "", ""],
    ["cross", 3, "link", 2, "ns ew", "", "", "", ""],
    ["fork", 3, "link", 2, "ew ne", "", "", "", ""],
    ["bend", 3, "link", 2, "ns ne", "", "", "", ""],
    ["R2", 1, "link", 2, "ew nw", "", "red", "", ""],
    ["cash", 26, "link", 3, "ns ew ne", "", "", "", ""],
    *([colour[0].upper(), 6, "link", 3, "ns ew nw", "", colour, "", ""] for colour in COLOURS),
    *([word, 26, "through", 1, "aw ae", word, "", "", ""] for word in (*COLOURS, "white", "white+1")),
    ["tower", 1, "through", 1, "aw ae", "white", "", "ne", ""],
    ["listed", 1, "through", 1, "aw ae", "red", "", "", "531"],
    ["531", 1, "through", 2, "aw ae an", "blue", "", "", ""],
    ["532", 1, "through", 2, "aw ae an", "red", "", "", ""],
    ["533", 1, "through", 2, "aw ae an", "white", "", "ne", ""],
    ["534", 1, "through", 2, "an as ae", "red", "", "", ""],
    ["561", 1, "through", 3, "aw ae an as", "red", "", "", ""],
    ["stop", 6, "terminus", 1, "as", "white", "", "", ""],
    ["431", 1, "terminus", 2, "aw ae", "white", "", "", ""],
    ["461", 1, "terminus", 3, "aw ae", "white", "", "", ""],
    *([f"6{level}0", 1, "central", level, "aw ae an as", "white", "", "", ""] for level in (1, 2, 3)),
    ["twin", 2, "double", 1, "aw ab be", "green white+1", "", "", ""],
    ["331", 1, "double", 2, "aw ab be an", "red red", "", "", ""],
    ["361", 1, "double", 3, "aw ab be an bs", "red red", "", "", ""],
]
KIND = {row[0]: row[2] for row in CARDS} | {".": "link", "o": "station"}


def sites(picture):
    """Each site of a picture such as ". o / red ew' x", as (name, column, row, word).

    A site is named like "b2". "." and "o" are base cards, "x" is no site, and ' turns a card.
    """
    return [
        (f"{ascii_lowercase[column]}{row + 1}", column, row, word)
        for row, line in enumerate(picture.split("/"))
        for column, word in enumerate(line.split())
        if word != "x"
    ]


@cache
def game_on(picture, players, length, edges, west):
    bases = [
        [name, column, row, "link" if KIND[word.rstrip("'")] == "link" else "station", "", "", edges, ""]
        for name, column, row, word in sites(picture)
    ]
    chart = {"kinds": KINDS, "starts": [], "west": west.split(), "blocks": [], "bases": bases}
    with (
        patch.object(components, "data", lambda _, name: {"cards": CARDS} if name == "box" else chart),
        patch.object(components, "load", components.load.__wrapped__),
    ):
        return Express01({"players": players, "length": length})


def words(text):
    """Each card of "2 cash, R" on its own."""
    found = []
    for *count, word in (part.split() for part in text.split(",") if part.strip()):
        found += [word] * int(*count or [1])
    return found


def table(picture, *hands, shares=(), bases=(), length="short", edges="nesw", west="", **fields):
    """The first round, with seat 0 to play, unless the fields say otherwise.

    There is a seat for each hand, and at least two. A replaced base card that `bases` gives to nobody is the
    last seat's. Track may end at the `edges`.
    """
    players = max(2, len(hands), len(shares))
    game = game_on(picture, players, length, edges, west)
    left = list(game.deck.cards)

    def take(number):
        card = next(card for card in left if card.number == number)
        left.remove(card)
        return card.id

    laid = {
        name: {"card": take(word.rstrip("'")), "turned": word.endswith("'")}
        for name, _, _, word in sites(picture)
        if word not in ".o"
    }
    order, turn = fields.get("order", list(range(players))), fields.get("turn", 0)
    seats = [
        {
            "hand": [take(word) for word in words(hand)],
            "shares": [take(word) for word in words(held)],
            "bases": owned.split(),
            "played": order.index(seat) < order.index(turn),
            "bid": None,
        }
        for seat, hand, held, owned in zip(
            range(players), *([*texts, *[""] * players] for texts in (hands, shares, bases)), strict=False
        )
    ]
    seats[-1]["bases"] += [name for name in laid if name not in " ".join(bases).split()]
    piles = {name: [card.id for card in left if card.pile == n] for n, name in enumerate(game.deck.piles)}
    position = {
        "round": 1,
        "moved_in": 1,
        "order": order,
        "seat": turn,
        "map": laid,
        "piles": piles,
        "seats": seats,
    }
    return Table(game.load(game.start(0).dump() | position | fields))


def opened(seed=0, **options):
    """A game with the real components, just after the bids."""
    state = rotonde.game("express01", **options).start(seed)
    while state.is_bidding:
        state.play(state.moves()[0])
    return Table(state)


class Table:
    """A game under way. Its fields are read as attributes: `table.order` is `dump["order"]`."""

    def __init__(self, state):
        self.state = state
        state.events = []

    def __getattr__(self, name):
        return self.state.dump()[name]

    def play(self, *moves):
        """Each text is one move, or several with commas between them."""
        for move in ",".join(moves).split(","):
            self.state.play(move)
            assert self.state.game.load(self.state.dump()).moves() == self.state.moves()
        return self

    def offered(self, verb=None):
        return [str(move) for move in self.state.moves() if verb in (None, move.verb)]

    def verbs(self):
        return {move.verb for move in self.state.moves()}

    def refusal(self, move):
        """The rule that refuses this move: the key of its message, after `express01.why.`."""
        before = self.state.dump()
        with pytest.raises(rotonde.IllegalMove) as refused:
            self.state.play(move)
        assert self.state.dump() == before
        key, args = refused.value.message
        assert {
            found[1] for text in catalogue("express01")[key] for found in PLACEHOLDER.finditer(text)
        } <= set(args)
        return key.removeprefix("express01.why.")

    def numbers(self, ids):
        deck = self.state.game.deck
        return [deck.cards[deck.index[id_]].number for id_ in ids]

    def held(self, seat=0):
        return self.numbers(self.seats[seat]["shares"])

    def hand_sizes(self):
        return [len(part["hand"]) for part in self.seats]

    def take_all(self, pile="link1"):
        """Everyone who is owed a card takes it. Returns the seats, in the order in which they did."""
        takers = []
        while "take" in self.verbs():
            takers.append(self.seat)
            self.play(f"take {pile}")
        return takers

    def log(self):
        return [event.key.removeprefix("express01.log.") for event in self.state.events]


def arranged(spec, **columns):
    """From a diagram's table. Each of `columns`, such as `hand=[3, 2]`, replaces that entry of every seat."""
    seats = [dict(part) for part in spec["seats"]]
    for key in columns.keys() & {"built", "shares", "hand"}:
        for part, value in zip_longest(seats, columns.pop(key)):
            part[key] = value
    return diagrams.position(spec | columns | {"seats": seats})
