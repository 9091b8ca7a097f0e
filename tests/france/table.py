"""A position of Les Aventuriers du Rail France in a few lines.

A position is an edited `dump`, read back by `load`. The maps are designed, not printed, so a test of a rule
draws the few routes that it needs, and plays on them with the cards and the tables of a real map.
"""

import random
import tomllib
from collections import Counter
from functools import cache
from unittest.mock import patch

import pytest

import rotonde
from rotonde.core.files import RULES
from rotonde.core.messages import LANGUAGES, PLACEHOLDER, catalogue
from rotonde.games.france import components
from rotonde.games.france.game import France

COLOURS = ("purple", "white", "blue", "yellow", "orange", "black", "red", "green")
KINDS = (*COLOURS, "locomotive", "tgv")
PILES = ("long", "medium", "short")
PLAYERS = {"small": (3, 4, 5), "borders": (3, 4, 5), "big": (3, 4, 5, 6, 7)}
TABLES = [(name, players) for name, counts in PLAYERS.items() for players in counts]
#: On a test's own map, these places are countries.
COUNTRIES = ("italy", "spain")
ROW = "purple, white, yellow, orange, black"
#: No game lasts anything like this long.
MOST_MOVES = 5_000


@cache
def read(name):
    return tomllib.loads((RULES / "france" / "set1" / f"{name}.toml").read_text("utf-8"))


def cards(text):
    """Each card of "2 red, locomotive" on its own, in order."""
    found = []
    for *number, name in (part.split() for part in text.split(",") if part):
        found += [name] * int(*number or [1])
    return found


def held(text):
    return Counter(cards(text))


def chart(routes, tickets=()):
    """A map's data, from routes such as "a-b 5 red", "a-b 2 red blue", "a-b 4 grey tunnel" and
    "a-b 3 grey ferry=1", and tickets such as "a-c 7".
    """
    entries = []
    for ends, length, *words in map(str.split, routes):
        entries.append(
            {
                "ends": ends.split("-"),
                "length": int(length),
                "colours": [word for word in words if word in (*COLOURS, "grey")],
                "tunnel": "tunnel" in words,
                "ferry": sum(int(word.removeprefix("ferry=")) for word in words if "=" in word),
            }
        )
    short = [[*ends.split("-"), int(points)] for ends, points in map(str.split, tickets)]
    places = sorted({place for ends in [e["ends"] for e in entries] + short for place in ends[:2]})
    return {
        "routes": entries,
        "tickets": {"long": [], "medium": [], "short": short},
        "towns": {place: {"name": place} for place in places if place not in COUNTRIES},
        "countries": {place: {"name": [place, place]} for place in places if place in COUNTRIES},
    }


def game_on(data, options):
    """A game that reads this data in place of its map's file."""
    with (
        patch.object(components, "data", lambda _, name: read(name) if name == "box" else data),
        patch.object(components, "load", components.load.__wrapped__),
    ):
        return France(options)


class Table:
    """A game under way. Its fields are read as attributes: `table.row` is `dump["row"]`."""

    def __init__(self, state):
        self.state = state
        state.events = []

    def __getattr__(self, name):
        return self.state.dump()[name]

    def play(self, *moves):
        for move in moves:
            self.state.play(move)
        return self

    def edit(self, **fields):
        return Table(self.state.game.load(self.state.dump() | fields))

    def draw_turns(self, turns):
        """So many turns of two blind cards."""
        return self.play(*["draw"] * 2 * turns)

    def finish_opening(self):
        while self.opening:
            self.play(self.moves()[0])
        return self

    def moves(self, verb=None):
        return [str(move) for move in self.state.moves() if verb in (None, move.verb)]

    def can_claim(self, route):
        return f"claim {route}" in self.moves()

    def refusal(self, move):
        """The rule that refuses this move: the key of its message, after `france.why.`."""
        return self.refused(move).key.removeprefix("france.why.")

    def refused(self, move):
        before = self.state.dump()
        with pytest.raises(rotonde.IllegalMove) as refused:
            self.state.play(move)
        assert self.state.dump() == before
        message = refused.value.message
        texts = catalogue(message.key.partition(".")[0])[message.key]
        assert len(texts) == len(LANGUAGES)
        assert {found[1] for text in texts for found in PLACEHOLDER.finditer(text)} <= set(message.args)
        return message

    def hand(self, seat=0):
        return Counter(self.seats[seat]["hand"])

    def log(self, seat=None):
        """The keys of the events that this seat has seen, after `france.log.`."""
        events = self.state.events
        return [event.key.removeprefix("france.log.") for event in events if event.visible_to(seat)]

    @property
    def outcome(self):
        return self.state.outcome()


def new_game(map="small", players=3, seed=1, option=1):
    return Table(France({"map": map, "players": players, "stations": option}).start(seed))


def position(
    *routes,
    map="big",
    players=3,
    option=1,
    hand="",
    hands=None,
    row=ROW,
    deck="",
    discards="",
    short=False,
    built=None,
    wagons=None,
    tickets=None,
    **fields,
):
    """The first player is about to play, on these routes, or on the real map if none is given.

    `deck` is the top of the deck. Cards not named lie under it or, if the deck is `short`, in the last seat's
    hand. `hands`, `built`, `wagons` and `tickets` are by seat. A ticket is "a-c 7" on a test's own map, which
    has no stock, and an id on a real one. Other `fields`, such as `stations`, go into the dump as they are.
    """
    options, tickets = {"map": map, "players": players, "stations": option}, tickets or {}
    named = [ticket for kept in tickets.values() for ticket in kept]
    game = game_on(chart(routes, named), options) if routes else France(options)
    data = game.start(1).dump() | {"opening": False, "parallels": {}} | fields

    hands = {0: hand} | (hands or {})
    rest = Counter(dict(zip(KINDS, game.components.cards, strict=True)))
    for text in (*hands.values(), row, deck, discards):
        rest.subtract(cards(text))
    data["row"] = [*cards(row), *[None] * 5][:5]
    data["deck"] = cards(deck) + ([] if short else list(rest.elements()))
    data["discards"] = dict(held(discards))

    length = {route.id: route.length for route in game.network.routes}
    for seat, part in enumerate(data["seats"]):
        part["hand"] = dict(
            held(hands.get(seat, "")) + (rest if short and seat == players - 1 else Counter())
        )
        part["routes"] = list((built or {}).get(seat, ()))
        laid = part["routes"] + [route for route, owner in data["parallels"].items() if owner == seat]
        part["wagons"] = (wagons or {}).get(seat, part["wagons"] - sum(length[route] for route in laid))
        part["tickets"] = [ticket.split()[0] for ticket in tickets.get(seat, ())]
        part["offered"] = []

    free = [t.id for t in game.components.tickets if t.id not in {ticket.split()[0] for ticket in named}]
    data["stock"] = {name: [t for t in pile if t in free] for name, pile in data["stock"].items()}
    data["box"] = [t for t in free if not any(t in pile for pile in data["stock"].values())]
    return Table(game.load(data))


def claiming(route, hand, **more):
    """The first player has chosen a route such as "5 red", which joins a to b, and is about to pay."""
    return position(f"a-b {route}", hand=hand, **more).play("claim a-b")


def random_game(state, seed):
    """The state before each move, and at the end. Each verb is as likely as another, so routes get built."""
    dice = random.Random(seed)
    for _ in range(MOST_MOVES):
        yield state
        if state.seat is None:
            return
        verb = dice.choice(sorted({move.verb for move in state.moves()}))
        state.play(dice.choice([move for move in state.moves() if move.verb == verb]))
    raise AssertionError("the game does not end")
