"""The best route: each rule, and a brute force that shares no code with the engine."""

import random
from itertools import pairwise

import pytest

import rotonde
from express01.table import COLOURS, table
from rotonde.games.express01 import benchmark, components
from rotonde.games.express01.chart import BASE
from rotonde.games.express01.routes import Network

HEADINGS = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
ACROSS = str.maketrans("nesw", "swne")


def bonus(picture, reach, company="red"):
    state = table(picture).state
    return Network(state.game.components, state.laid).best_route(COLOURS.index(company), reach).bonus


def test_each_station_brings_a_point_and_its_additional_points():
    assert bonus("red white blue white+1", 4) == 5


def test_a_route_joins_two_different_stations():
    assert bonus("red ew ew", 9) == 0
    assert bonus("nw' ew ne' / ne red nw", 9) == 0, "a loop back to the same station"


def test_the_cards_at_both_ends_count():
    assert [bonus("red ew white", reach) for reach in (2, 3)] == [0, 2]


def test_a_route_needs_a_station_of_the_company_anywhere_on_it():
    assert bonus("red ew ew ew white+1 white+1", 2) == 0
    assert bonus("white red white", 3) == bonus("white white red", 3) == 3


def test_the_richest_route_is_taken_and_not_the_longest():
    assert bonus("white white red white+1 white+1", 3) == 5


def test_a_station_is_visited_once():
    assert bonus("x stop x / white 532 white", 9) == 3


def test_a_train_does_not_turn_back_at_a_switch():
    assert bonus("x stop x x x / red fork ew ew white", 4) == 0


def test_a_train_does_not_turn_at_a_crossing():
    assert bonus("x nw' ne' / red cross nw / x stop' x", 4) == 0
    assert bonus("x nw' ne' / red cross nw / x stop' x", 7) == 2, (
        "round the loop, and over the crossing again"
    )


def test_a_train_reverses_at_a_station_and_uses_track_again_counting_each_card_twice():
    picture = "x stop x / red fork white"
    assert [bonus(picture, reach) for reach in (3, 4, 5)] == [2, 2, 3]


def test_a_double_station_is_two_stations_on_one_card_with_the_bonus_on_its_own():
    assert bonus("twin", 1, "green") == 3
    assert bonus("red twin", 2) == 4


def plain_map(game, laid):
    """The map in the words of the component file: by column and row, its pieces and its stations."""
    rows = {row[0]: row for row in components.data(game.component_set, "box")["cards"]}
    found = {}
    for (_, column, row, *_), lie in zip(
        components.data(game.component_set, game.map)["bases"], laid, strict=True
    ):
        if lie != BASE:
            track, stations = rows[game.deck.cards[lie // 2].number][4:6]
            pieces = (track.translate(ACROSS) if lie % 2 else track).split()
            found[column, row] = pieces, dict(zip("ab", stations.split(), strict=False))
    return found


def brute_force(cards, colour, reach):
    """Every walk of the train, piece by piece."""

    def points(stops):
        words = [cards[place][1][end].partition("+") for place, end in stops]
        is_route = len(words) > 1 and any(word[0] == colour for word in words)
        return sum(1 + int(word[2] or 0) for word in words) if is_route else 0

    def walk(place, start, stops, left):
        for end in (piece.replace(start, "") for piece in cards[place][0] if start in piece):
            if end in HEADINGS:
                beyond = place[0] + HEADINGS[end][0], place[1] + HEADINGS[end][1]
                if left and beyond in cards:
                    yield from walk(beyond, end.translate(ACROSS), stops, left - 1)
            elif (place, end) not in stops:
                yield points([*stops, (place, end)])
                yield from walk(place, end, [*stops, (place, end)], left)

    starts = [(place, end) for place, (_, stations) in cards.items() for end in stations]
    return max((found for stop in starts for found in walk(*stop, [stop], reach - 1)), default=0)


def check_can_be_run(game, cards, route, colour, reach):
    """The legs follow one another, along real track, through the stops."""
    sites = game.chart.sites
    legs = [
        ((sites[site].column, sites[site].row), "neswab"[start], "neswab"[end])
        for site, start, end in route.legs
    ]
    assert all({start, end} in map(set, cards[place][0]) for place, start, end in legs)
    for (place, _, end), (beyond, start, _) in pairwise(legs):
        step = HEADINGS.get(end, (0, 0))
        assert (beyond, start) == ((place[0] + step[0], place[1] + step[1]), end.translate(ACROSS))
    stops = [legs[0][:2], *((place, end) for place, _, end in legs if end in "ab")]
    words = [cards[place][1][end].partition("+") for place, end in stops]
    assert len(set(stops)) == len(stops) == len(route.stops)
    assert colour in [word[0] for word in words]
    assert sum(1 + int(word[2] or 0) for word in words) == route.bonus
    assert route.cards == 1 + sum(end in HEADINGS for _, _, end in legs) <= reach


def compare(map_id, seeds):
    game, paying = rotonde.game("express01", map=map_id), 0
    for seed in seeds:
        dice = random.Random(seed)
        holes = dice.choice([0, 0.1, 0.3])
        laid = [
            BASE if dice.random() < holes else lie for lie in benchmark.fully_built(game.components, seed)
        ]
        cards, network = plain_map(game, laid), Network(game.components, laid)
        for company, colour in enumerate(COLOURS):
            reach = dice.randint(1, 13)
            route = network.best_route(company, reach)
            assert route.bonus == brute_force(cards, colour, reach), (seed, colour, reach)
            if route.bonus:
                check_can_be_run(game, cards, route, colour, reach)
                paying += 1
    assert paying > 2 * len(seeds)


@pytest.mark.parametrize("map_id", ["germany", "usa"])
def test_the_best_route_is_that_of_a_brute_force_on_random_networks(map_id):
    compare(map_id, range(15))


@pytest.mark.slow
@pytest.mark.parametrize("map_id", ["germany", "usa"])
def test_the_same_on_many_more(map_id):
    compare(map_id, range(100, 400))
