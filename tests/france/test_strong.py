"""The `strong` bot: what it reads in its rivals' routes, what it does about it, and the reasons it gives."""

import json
import random
from itertools import islice

import pytest

import rotonde
from france.table import TABLES, new_game, position, random_game
from rotonde.bots.search import tried
from rotonde.core.chance import Chance
from rotonde.core.messages import LANGUAGES, PLACEHOLDER, catalogue
from rotonde.core.moves import Move
from rotonde.games.france.bot import STRATEGY
from rotonde.games.france.bot.strong import craft, rivals
from rotonde.games.france.bot.strong.imagining import imagine
from rotonde.tools import france_tuning

#: Once a-b and c-d are built, only b-c can join them. The other routes score more.
GAP = ("a-b 4 blue", "b-c 2 red", "c-d 4 green", "x-y 3 red", "y-z 5 white")
RIVAL = {"built": {1: ["a-b", "c-d"]}, "tickets": {1: ["a-d 10"]}}
#: On the small map: Paris to Dijon, and Lyon to Marseille.
PARIS_MARSEILLE = ["amiens-paris:1", "paris-troyes", "dijon-troyes", "avignon-lyon:1", "avignon-marseille:1"]


def choice(table, level="strong"):
    return str(rotonde.bot(level, seed=1).choose(table.state))


def reason(table, *moves):
    return STRATEGY.reason(table.state, tuple(map(Move.parse, moves))).text()


def test_claims_the_one_route_that_would_join_a_rivals_networks():
    table = position(*GAP, hand="3 red", **RIVAL)
    assert choice(table) == "claim b-c" != choice(table, "normal")


def test_does_not_block_a_rival_who_has_a_station_left():
    assert choice(position(*GAP, players=4, hand="3 red", **RIVAL)) != "claim b-c"


def test_does_not_block_with_the_wagons_that_its_own_ticket_needs():
    tickets = {0: ["x-z 20"], 1: ["a-d 10"]}
    table = position(*GAP, hand="3 red, 5 white", built=RIVAL["built"], tickets=tickets, wagons={0: 8})
    assert choice(table) in ("claim x-y", "claim y-z")


def test_in_the_last_round_it_takes_fewer_points_to_deny_a_rival_the_win():
    # With x-y it loses by 13 to 34. With b-c, which cuts the rival's ticket and path, it wins by 21 to 2.
    built = {0: ["y-z"], 1: ["a-b", "c-d"]}
    table = position(
        *GAP, hand="3 red", built=built, tickets=RIVAL["tickets"], hands={1: "2 red"}, turns_left=2
    )
    seats = table.seats
    seats[1]["seen"] = {"red": 2}
    table = table.edit(seats=seats)
    assert (choice(table, "normal"), choice(table)) == ("claim x-y", "claim b-c")


def test_it_reads_the_missing_link_from_a_rivals_routes_whatever_its_ticket():
    states = [
        position(map="small", built={1: PARIS_MARSEILLE}, tickets={1: [ticket]}).state
        for ticket in ("amiens-marseille", "besancon-brest")
    ]
    wanted = [rivals.read(state, 0, 1).wanted for state in states]
    assert wanted[0] == wanted[1]
    assert wanted[0][states[0].game.network.route_index["dijon-lyon:1"]] > 0.8


def test_imagined_tickets_fit_the_routes_and_change_nothing_that_the_seat_sees():
    table = position(map="small", built={1: PARIS_MARSEILLE}, tickets={1: ["besancon-brest"]})
    world = table.state.copy()
    imagine(world, 0, Chance.seeded(1, ["bot"]))
    assert world.dump()["seats"][1]["tickets"] == ["amiens-marseille"]
    assert world.game.load(world.dump()).view(0) == table.state.view(0)


def test_a_cut_ticket_lowers_its_holders_chance():
    table = position(*GAP, hand="3 red", **RIVAL)
    blocked, spared = (
        STRATEGY.win_probabilities(table.edit().play(*moves).state)
        for moves in (("claim b-c", "pay 2 red"), ("claim x-y", "pay 3 red"))
    )
    assert blocked[1] < spared[1]
    assert sum(blocked) == pytest.approx(1)


def test_the_reason_for_a_block_names_the_rival_and_a_likely_ticket():
    table = position(*GAP, hand="3 red", **RIVAL)
    assert reason(table, "claim b-c") == "Player 2 seems to need it, for a ticket such as a – d."


def test_the_reason_for_a_route_counts_the_wagons_of_its_detour():
    table = position(
        "a-b 2 red", "b-c 2 blue", "a-d 3 green", "c-d 4 yellow", hand="2 red", tickets={0: ["a-c 9"]}
    )
    assert reason(table, "claim a-b").endswith("ticket a – c needs it: going round would take 3 more wagons.")


def test_the_reason_for_a_card_counts_those_that_are_missing():
    table = position("a-b 4 white", hand="white", tickets={0: ["a-b 9"]}, wagons={0: 4})
    assert reason(table, "take 2 white") == "You still lack 3 white cards to build a – b."


def check_any_move(name, players, step):
    dice = random.Random(players)
    for state in islice(random_game(new_game(name, players, option=1 + players % 2).state, 1), 2, None, step):
        if state.seat is None:
            break
        assert rotonde.bot("strong", seed=1, seconds=0.01).choose(state) in state.moves()
        world, line = state.resample(state.seat, 1), (dice.choice(state.moves()),)
        message = STRATEGY.reason(world, line)
        texts = catalogue("france")[message.key]
        assert len(texts) == len(LANGUAGES)
        assert {found[1] for text in texts for found in PLACEHOLDER.finditer(text)} <= set(message.args)
        after = tried(STRATEGY, world, line, 1)
        assert after.game.load(after.dump()).seat != state.seat
        assert 0 <= STRATEGY.win_probability(after, state.seat) <= 1


def test_any_move_has_a_reason_and_can_be_weighed():
    check_any_move("borders", 4, 43)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "players"), TABLES)
def test_any_move_has_a_reason_and_can_be_weighed_at_every_table(name, players):
    check_any_move(name, players, 13)


def test_tuning_moves_a_number_towards_the_side_that_wins():
    dice, played = random.Random(1), []
    for seed in range(200):
        more = dice.random() < 0.5
        numbers = {"claim": 2.7 if more else 1.3, "wagon": dice.choice((1.0, 1.5))}
        played.append(
            {"seed": seed, "seat": 0, "scores": [110 if more else 90, 100, 100], "numbers": numbers}
        )
    values = {name: value for name, _, _, value in france_tuning.fit(played)}
    assert values["claim"] == pytest.approx(2.7, abs=0.1)
    assert values["wagon"] == pytest.approx(1.25, abs=0.05)


def test_tuning_writes_the_numbers_that_the_bot_reads(tmp_path):
    trials, out = tmp_path / "trials.jsonl", tmp_path / "planner.json"
    in_use = {name: getattr(craft.STRONG, name) for name in france_tuning.SPREADS}
    # Two games in which nobody is varied leave every number where it is.
    played = [{"seed": seed, "seat": 0, "scores": [90, 99, 99], "numbers": in_use} for seed in (1, 2)]
    trials.write_text("".join(json.dumps(trial) + "\n" for trial in played))
    france_tuning.main([str(trials), "--out", str(out)])
    assert out.read_text() == craft.FILE.read_text()
