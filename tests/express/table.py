"""Positions of Express in a few lines. Cards are named as in moves, and `tank*3` is three of them."""

from collections import Counter

import pytest

import rotonde


def cards(text):
    runs = (word.partition("*") for word in text.split())
    return [name for name, _, count in runs for _ in range(int(count or 1))]


def _train(number, text, sides):
    """`[seat:] [locomotive |] cars`. The locomotive is a boxcar unless named; `DIESEL` lies face up."""
    seat, _, rest = text.rpartition(":")
    head, _, cars = rest.rpartition("|")
    seat, head = int(seat or 0), head.strip() or "boxcar"
    locomotive = {"card": head.lower(), "face_up": head == "DIESEL", "seen_by": [seat]}
    return {
        "number": number,
        "side": seat % sides,
        "cars": cards(cars),
        "locomotive": locomotive,
        "driver": seat,
    }


def table(*hands, trains=(), crews=(), discards="", stock=None, top="", options=None, **changes):
    """Seat 0 has drawn, on a later turn. There is a seat for each hand, and two at least.

    The cards not named lie in the stock, under `top`; or in the disaster slot, if `stock` is given.
    """
    game = rotonde.game("express", players=max(2, len(hands)), **(options or {}))
    data, sides = game.start(0).dump(), len(game.teams())
    data["hands"] = [cards(hand) for hand in (*hands, "hopper")[: game.players]]
    data["trains"] = [_train(number, text, sides) for number, text in enumerate(trains, 1)]
    data["maintenance"] = [cards(crew) for crew in (*crews, *[""] * sides)[:sides]]
    data["discards"] = cards(discards)
    named = Counter(cards(stock or "") + cards(top) + data["discards"])
    for pile in (*data["hands"], *data["maintenance"]):
        named.update(pile)
    for train in data["trains"]:
        named.update([*train["cars"], train["locomotive"]["card"]])
    rest = list((Counter(data["stock"]) - named).elements())
    data["stock"], data["slot"] = (rest + cards(top)[::-1], []) if stock is None else (cards(stock), rest)
    state = game.load(data | {"phase": "lift", "turns": game.players} | changes)
    state.events = []
    return state


def play(state, *moves):
    for move in moves:
        state.play(move)
    return state


def moves(state, verb=None):
    return [str(move) for move in state.moves() if verb in (None, move.verb)]


def hand(state, seat=0):
    return state.dump()["hands"][seat]


def train(state, number):
    return next((found for found in state.dump()["trains"] if found["number"] == number), None)


def refusal(state, move):
    """The key of the rule that forbids a move."""
    with pytest.raises(rotonde.IllegalMove) as refused:
        state.play(move)
    return refused.value.message.key.removeprefix("express.why.")


def log(state, seat=None):
    return [event.message.text() for event in state.events if event.visible_to(seat)]


def scored(*hands, **position):
    """What each side scores when seat 0 plays a turntable and leaves nothing to draw."""
    first, *others = hands or ("", "")
    return play(table(f"{first} turntable", *others, stock="", **position), "turntable").dump()["scores"][-1]


def points(one_train, **options):
    return scored("", "", trains=[one_train], options=options)[0]
