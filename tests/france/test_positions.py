"""Copies and stored positions: nothing is lost, and a damaged one is refused by the name of its field."""

import json
import random
import re
from functools import cache

import pytest

from france.census import census
from france.table import KINDS, TABLES, claiming, new_game, position, random_game
from rotonde.core.errors import BadInput
from rotonde.games.france.game import France
from rotonde.games.france.state import FranceState

GAMES = [("small", 3, 1), ("borders", 4, 2), ("big", 5, 1)]


@cache
def played(name, players, option):
    """A game, and its position before each move."""
    state = new_game(name, players, option=option).state
    return state.game, [json.dumps(state.dump()) for _ in random_game(state, 1)]


def fields(state):
    return {name: getattr(state, name) for name in (*FranceState.__slots__, "seat") if name != "chance"}


def check_game(name, players, option, seed, nth):
    state = new_game(name, players, seed, option).state
    opening = census(state.dump())
    for count, _ in enumerate(random_game(state, seed)):
        if count % nth == 0 or state.seat is None:
            data = state.dump()
            assert census(data) == opening
            for twin in (state.copy(), state.game.load(data)):
                assert (fields(twin), twin.dump(), twin.moves()) == (fields(state), data, state.moves())


@pytest.mark.parametrize(("name", "players", "option"), GAMES)
def test_a_copy_or_a_stored_position_loses_nothing(name, players, option):
    check_game(name, players, option, 1, 3)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "players"), TABLES)
def test_the_same_at_every_table(name, players):
    for seed in range(4):
        check_game(name, players, 1 + seed % 2, seed, 1)


def test_the_counts_that_end_a_game_are_copied_and_stored():
    state = position(passes=1, idle=2, turns_left=3).state
    for twin in (state.copy(), state.game.load(state.dump())):
        assert (twin.passes, twin.idle, twin.turns_left) == (1, 2, 3)


def test_a_copy_shares_nothing_and_plays_the_same_without_events():
    state = new_game("big", 4, option=2).state
    before, twin, quiet = repr(fields(state)), state.copy(), state.copy()
    twin.events, chance = [], state.chance.dump()
    for _ in zip(random_game(twin, 4), random_game(quiet, 4), strict=True):
        pass
    assert twin.dump() == quiet.dump()
    assert (repr(fields(state)), state.chance.dump()) == (before, chance)


def put(data, path, value):
    *parents, last = path
    for key in parents:
        data = data[key]
    data[last] = value


def assert_refused(table, path, value, field):
    data = table.state.dump()
    put(data, [int(key) if key.isdigit() else key for key in path.split(".")], value)
    with pytest.raises(ValueError, match=re.escape(f"position.{field}")):
        table.state.game.load(data)


@pytest.mark.parametrize(
    ("path", "value", "field"),
    [
        ("seat", 4, "seat"),
        ("seat", None, "ended"),
        ("ended", "wagons", "ended"),
        ("turns_left", 0, "turns_left"),
        ("turns_left", 5, "turns_left"),
        ("opening", True, "seats[0].offered"),
        ("row", ["red"], "row"),
        ("row.0", "grey", "row[0]"),
        ("row.0", "red", "deck"),
        ("discards", {"red": -1}, "discards.red"),
        ("discards", {"red": 1}, "deck"),
        ("seats.0.hand", {}, "deck"),
        ("seats.0.seen", {"red": 2}, "seats[0].seen"),
        ("seats.0.wagons", 70, "seats[0].wagons"),
        ("seats.0.wagons", -1, "seats[0].wagons"),
        ("seats.0.routes", ["a-b:1", "a-b:2"], "seats[0].routes[1]"),
        ("seats.0.routes", ["a-italy", "b-italy"], "seats[0].routes[1]"),
        ("seats.0.routes", ["a-z"], "seats[0].routes[0]"),
        ("seats.2.routes", ["a-b:1"], "seats[2].routes[0]"),
        ("seats.0.tickets", [], "box"),
        ("seats.1.tickets", ["a-c"], "box"),
        ("stations", {"a": 1, "b": 1}, "stations.b"),
        ("stations", {"italy": 1}, "stations.italy"),
        ("parallels", {"a-b:1": 0}, "parallels.a-b:1"),
        ("parallels", {"a-b:2": 1}, "parallels.a-b:2"),
        ("parallels", {"b-c": 1}, "parallels.b-c"),
        ("chance", {}, "chance"),
    ],
)
def test_a_position_that_breaks_a_rule_is_refused_by_its_field(path, value, field):
    table = position(
        *("a-b 1 red blue", "b-c 1 red", "a-italy 1 red", "b-italy 1 red"),
        players=4,
        hand="red",
        built={0: ["a-b:1", "b-c"]},
        stations={"a": 1},
        tickets={0: ["a-c 2"]},
    )
    assert_refused(table, path, value, field)


@pytest.mark.parametrize(
    ("path", "value", "field"),
    [
        ("claim.laid", ["pay 2 blue"], "claim.laid[0]"),
        ("claim.laid", [], "claim.turned"),
        ("claim.turned", ["red"] * 4, "claim.turned"),
        ("claim.turned", ["blue"] * 3, "claim.laid"),
        ("claim.turned", None, "claim.laid"),
        ("claim.extra", ["pay 1 red"], "claim.laid"),
        ("claim.extra", ["pay 1 blue"], "claim.extra[0]"),
        ("seats.0.seen", {}, "claim.laid"),
        ("seats.0.wagons", 1, "claim.route"),
        ("second_card", True, "seat"),
    ],
)
def test_so_is_a_payment_that_could_not_have_been_made(path, value, field):
    table = claiming("2 red tunnel", "3 red, 2 blue", deck="red, 2 green").play("pay 2 red")
    assert_refused(table, path, value, field)


def test_so_is_a_second_card_that_cannot_be_drawn():
    assert_refused(position(row="locomotive", short=True), "second_card", True, "second_card")


def test_so_is_a_ticket_in_the_wrong_pile():
    table = position()
    swapped = table.stock | {"long": table.stock["medium"], "medium": table.stock["long"]}
    assert_refused(table, "stock", swapped, "stock.long")


ODD = [
    None,
    True,
    False,
    -1,
    0,
    1,
    2,
    3,
    5,
    15,
    10**30,
    1.5,
    "",
    "wagons",
    "pay 1 red",
    "trio blue",
    [],
    {},
    *KINDS,
]


def paths(value, path=()):
    if path:
        yield path, value
    if isinstance(value, dict | list):
        # The tops of the long lists stand for the rest.
        for key in list(value if isinstance(value, dict) else range(len(value))[:5]):
            yield from paths(value[key], (*path, key))


def damage(data, other, dice):
    """Remove a value, or replace it: by an odd one, by another of the position, or by a later position's."""
    field = dice.choice(
        [name for name in data if name not in ("version", *France({}).heading())] + ["seats"] * 5
    )
    path, old = dice.choice(list(paths({field: data[field]})))
    *parents, last = path
    parent = data
    for key in parents:
        parent = parent[key]
    how = dice.randrange(6)
    if how == 0:
        del parent[last]
    elif how == 1:
        parent[last] = dict(paths(other)).get(path)
    elif how == 2:
        parent[last] = json.loads(json.dumps(dice.choice(list(paths(other)))[1]))
    elif how == 3 and isinstance(old, int):
        parent[last] = not old if isinstance(old, bool) else old + dice.choice([-1, 1])
    else:
        parent[last] = json.loads(json.dumps(dice.choice(ODD)))


def check_damage(table, seeds):
    game, dumps = played(*table)
    paying = [dump for dump in dumps if '"laid"' in dump]
    verdicts = set()
    for seed in seeds:
        dice = random.Random(seed)
        text, other = dice.choices(dice.choice([dumps, paying]), k=2)
        data = json.loads(text)
        for _ in range(dice.choice([1, 1, 2])):
            if "seats" in data:
                damage(data, json.loads(other), dice)
        if data == json.loads(text):
            continue
        try:
            state = game.load(data)
        except BadInput as error:
            verdicts.add("refused" if "position." in str(error) else str(error))
            continue
        verdicts.add("played")
        for seat in (None, state.seat):
            assert state.resample(seat, 1).view(seat) == state.view(seat)
            game.from_view(state.view(seat))
        *_, end = random_game(state, seed)
        assert end.outcome().winners
    assert verdicts == {"refused", "played"}


@pytest.mark.parametrize("table", GAMES)
def test_a_damaged_position_is_refused_by_its_field_or_can_be_played_to_the_end(table):
    check_damage(table, range(200))


@pytest.mark.slow
@pytest.mark.parametrize("table", GAMES)
def test_the_same_for_much_more_damage(table):
    check_damage(table, range(200, 5000))


@pytest.mark.parametrize("field", [{"passes": 3}, {"idle": 15}, {"turns_left": 1}])
def test_counters_that_could_not_stand_in_this_position_are_refused(field):
    with pytest.raises(ValueError, match=next(iter(field))):
        new_game().edit(**field)


def test_a_parallel_needs_a_station_that_would_have_allowed_it():
    board = {"players": 4, "built": {2: ["a-b"]}, "stations": {"a": 1}, "parallels": {"a-b": 0}}
    assert position("a-b 1 red", option=2, **board).parallels == {"a-b": 0}
    with pytest.raises(ValueError, match="parallels"):
        position("a-b 1 red", option=1, **board)
