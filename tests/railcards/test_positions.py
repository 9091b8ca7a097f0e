"""Stored positions, what each seat knows, and the designed components."""

import copy
import random
import re
from collections import Counter
from itertools import combinations

import pytest

import rotonde
from playing import positions
from railcards.table import Table, both
from rotonde.core.errors import BadInput
from rotonde.core.messages import PLACEHOLDER, catalogue
from rotonde.games.railcards import geometry as geo


@both
@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"discards": ["Z-Z"]}, "discards[0]"),
        ({"deck": []}, "deck"),
        ({"locomotives": ["1,0:ne>e", "0,0", "0,0"]}, "locomotives[0]"),
        ({"locomotives": ["0,0", "9,9", "0,0"]}, "locomotives[1]"),
        ({"checks": ["1,0:n"]}, "checks"),
        ({"kits": [["wings"], [], []]}, "kits[0][0]"),
        ({"pending": [{"task": "drive", "seat": 0, "n": 4}]}, "pending"),
        ({"pending": [{"task": "place", "seat": 0}]}, "pending"),
        ({"pending": [{"task": "nap", "seat": 0}]}, "pending[0].task"),
        ({"stations": {}}, "stations"),
    ],
)
def test_a_damaged_position_is_refused_with_its_field(game_id, change, field):
    game = rotonde.game(game_id, players=3)
    with pytest.raises(BadInput, match=re.escape(f"position.{field}")):
        game.load(game.start(1).dump() | change)


def check_grafts(game, seed, tries):
    """Positions with one part taken from another moment of play are refused, or can be played on."""
    dice = random.Random(seed)
    dumps = [state.dump() for n in range(3) for state in positions(game, seed + n, "easy")]
    tasks = [task for dump in dumps for task in dump["pending"]]
    rare = list({(task["task"], task.get("effect")): task for task in tasks}.values())
    loaded = 0
    for _ in range(tries):
        data = copy.deepcopy(dice.choice(dumps))
        if dice.random() < 0.3:
            name = dice.choice(list(data))
            data[name] = dice.choice(dumps)[name]
        else:
            task = dict(dice.choice(rare), seat=dice.choice([data["turn"], 0]))
            task |= dict(dice.sample(list(dice.choice(rare).items()), dice.randrange(2)))
            data["pending"].insert(dice.choice([0, len(data["pending"])]), task)
        try:
            state = game.load(data)
        except BadInput:
            continue
        loaded += 1
        state.events, bot = [], rotonde.bot(dice.choice(["random", "easy"]), 1)
        for _ in range(6):
            if state.seat is not None:
                state.play(bot.choose(state))
    assert loaded > tries / 10


GRAFTED = pytest.mark.parametrize(
    "game",
    [rotonde.game("fracht", advanced=True, shunting="B"), rotonde.game("hellrail", secret=True)],
    ids=["fracht", "hellrail"],
)


@GRAFTED
def test_a_position_that_loads_can_be_played_on(game):
    check_grafts(game, 1, 400)


@pytest.mark.slow
@GRAFTED
def test_many_positions_that_load_can_be_played_on(game):
    for seed in range(10, 22, 3):
        check_grafts(game, seed, 1500)


@both
def test_a_resample_keeps_ones_hand_and_the_deliveries_and_deals_the_rest_afresh(game_id):
    table = Table(game_id)
    table.hands(3, 3, 3)
    table.delivered(1)
    state = table.state()
    real, twins = state.dump(), [state.resample(0, seed).dump() for seed in range(5)]
    assert all(
        (twin["hands"][0], twin["delivered"]) == (real["hands"][0], real["delivered"]) for twin in twins
    )
    assert len({tuple(twin["hands"][1]) for twin in twins}) == 5


@pytest.mark.parametrize(("game_id", "cards", "crossings"), [("fracht", 50, 5), ("hellrail", 45, 0)])
def test_the_decks_keep_to_the_printed_facts(game_id, cards, crossings):
    deck = rotonde.game(game_id).cards
    assert len({card.id for card in deck}) == len(deck) == cards
    assert sum(card.is_crossing for card in deck) == crossings
    assert {card.value for card in deck} == set(range(2, 10))
    assert {card.traction for card in deck} == set(range(1, 6))
    assert all(card.origin != card.destination for card in deck)
    for ends in (Counter(card.origin for card in deck), Counter(card.destination for card in deck)):
        assert len(ends) == 10


@both
def test_a_wagon_is_worth_more_the_further_it_must_go(game_id):
    game = rotonde.game(game_id)

    def ties(card):
        (x, y), (a, b) = (geo.coordinates(game.layout[end]) for end in (card.origin, card.destination))
        diagonals, longer = sorted((abs(x - a), abs(y - b)))
        return 4 * diagonals + 5 * (longer - diagonals) // 2

    assert all(a.value <= b.value for a in game.cards for b in game.cards if ties(a) < ties(b))


@both
def test_stations_touch_by_corners_and_never_by_sides(game_id):
    for cells in rotonde.game(game_id).components.layouts.values():
        gaps = {
            (a, b): sorted(abs(p - q) for p, q in zip(*map(geo.coordinates, (a, b)), strict=True))
            for a, b in combinations(cells, 2)
        }
        assert [0, 1] not in gaps.values()
        assert {cell for pair, gap in gaps.items() if gap == [1, 1] for cell in pair} == set(cells)


def test_the_shared_words_take_the_same_arguments_in_both_languages():
    for key, texts in catalogue("railcards").items():
        english, french = ({found[1] for found in PLACEHOLDER.finditer(text)} for text in texts)
        assert english == french, key


@both
def test_every_task_verb_effect_and_token_has_its_words(game_id):
    game = rotonde.game(game_id)
    rules = game.rules
    names = [f"task.{kind}" for kind in rules.decisions] + [f"move.{verb}" for verb in game.verbs]
    names += [f"effect.{name}.{part}" for name in rules.effects for part in ("name", "help")]
    names += [f"token.{name}.{part}" for name in game.components.supply for part in ("name", "one", "help")]
    known = catalogue(game_id) | catalogue("railcards")
    assert [name for name in names if game.key(name) not in known] == []
