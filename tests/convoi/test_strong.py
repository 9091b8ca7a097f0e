"""The strong bot: what it sees that matters, its reasons, its evaluation, and its tuning."""

import json
import math
from fractions import Fraction

import pytest

import rotonde
from convoi.table import DEPLOY_BLACK_GREY, EUROPE, GOODS, instruction, new_game, position
from rotonde.core.chance import Chance
from rotonde.core.messages import LANGUAGES
from rotonde.core.moves import Move
from rotonde.games.convoi.bot import STRATEGY
from rotonde.games.convoi.bot.strong import fares, judge, weights
from rotonde.tools import convoi_planner

TO_MARSEILLE = ("dijon", "lyon", "marseille")
AT_THE_PORT = EUROPE.last("lyon", "marseille")
BEFORE_LYON = EUROPE.last("dijon", "lyon")


def all_but(**missing):
    return {"marseille": {goods: 2 - missing.get(goods, 0) for goods in GOODS}}


def loaded(at, **more):
    return position({"black1": at}, cargo={"black1": "red"}, **more)


def play_cards(table):
    bot, moves = rotonde.bot("strong", 1), []
    while table.state.seat is not None and (move := str(bot.choose(table.state))) != "end":
        moves.append(move)
        table.play(move)
    return moves


def reason(table, *moves):
    return STRATEGY.reason(table.state, tuple(map(Move.parse, moves))).text()


def test_a_leg_takes_whole_rolls():
    # With 2, 3, 3, 4, 4, 5: three spaces take a second roll after a 2, and four after a 2 or a 3.
    expected = [0, 1, 1, Fraction(7, 6), Fraction(3, 2)]
    assert fares.rolls_to_run((2, 3, 3, 4, 4, 5), 4) == pytest.approx(expected)


def test_a_token_is_dearest_when_it_is_the_last_and_the_end_is_near():
    last, spare = (judge.fines(weights.tuned(), 1, clock, 7, 1)[1] for clock in (1, 7))
    assert last > 3 * spare


def test_spends_exactly_its_last_cards_on_the_victory():
    hand = "switch switch switch switch"
    table = loaded(AT_THE_PORT, red=["marseille-lyon"], delivered=all_but(red=1), hand=hand, left=0)
    play_cards(table)
    assert table.outcome.reason == "delivered"


def test_hurries_the_train_that_the_instructions_will_not_bring_home():
    trains = {"black1": EUROPE.spaces("lyon", "marseille")[0], "grey1": EUROPE.spaces("paris", "dijon")[0]}
    table = position(
        trains,
        cargo={"black1": "blue", "grey1": "red"},
        route=("paris", *TO_MARSEILLE),
        delivered=all_but(red=1, blue=1),
        hand="move",
        left=1,
    )
    assert play_cards(table) == ["play move", "move grey1"]


def test_a_cube_without_a_train_weighs_more_as_the_turns_run_out():
    def cost(left):
        table = position(delivered=all_but(blue=1), left=left)
        return judge.study(table.state, weights.tuned())[0].plan.baseline()

    assert cost(1) > cost(3) > cost(6)


def test_finishes_an_action_that_a_person_began():
    table = loaded(AT_THE_PORT, red=["marseille-lyon"], hand="signal").play("play signal")
    assert play_cards(table)[0] == "green marseille-lyon"


def test_chances_rise_with_time_and_with_progress():
    def chance(at, left):
        table = loaded(at, route=("paris", *TO_MARSEILLE), delivered=all_but(red=1, blue=1), left=left)
        return STRATEGY.win_probability(table.state, 0)

    assert chance("paris", 2) < chance("paris", 8) < chance(AT_THE_PORT, 8)


def test_chances_before_the_first_trains_lie_among_those_after():
    before = new_game(1).state
    after = [
        new_game(1).rolls(start=numbers).finish_instruction().state for numbers in ([2, 12, 3], [6, 7, 8])
    ]
    far, near = (STRATEGY.win_probability(state, 0) for state in after)
    assert far < STRATEGY.win_probability(before, 0) < near


def test_reason_for_a_switch_names_the_train_and_the_distance():
    table = loaded(EUROPE.spaces("dijon", "lyon")[0], route=("basel", "lyon", "marseille"), hand="switch")
    told = reason(table, "play switch", "switch lyon dijon-marseille")
    assert told == "black train 1 needs it in 1 space, on its way to Marseille."


def test_reason_for_a_disc_counts_no_spaces_when_the_train_stands_at_its_signal():
    table = loaded(AT_THE_PORT, route=TO_MARSEILLE, hand="signal").play("play signal", "green paris-dijon")
    told = reason(table, "red marseille-lyon")
    assert told == "black train 1 stands right at the signal from Marseille to Lyon."


def test_reason_for_a_roll_counts_the_faces_that_deliver():
    # Four spaces from the port, which 4, 4 and 5 reach.
    told = reason(loaded(BEFORE_LYON, route=TO_MARSEILLE), "play move", "move black1")
    assert told == "black train 1 delivers its cube to Marseille on 3 of its die’s 6 faces."


def test_reason_for_holding_a_colour_gives_the_worst_loss():
    card = instruction(deploy=0, move=["black", "brown"])
    table = loaded(AT_THE_PORT, red=["marseille-lyon"], helpers=["conductor"], reveal=card).play("reveal")
    assert reason(table, "conductor black") == "If it moved, black train 1 could lose up to 5 time tokens."


def test_reason_for_a_deployment_counts_the_cubes_without_a_train():
    table = loaded("paris", delivered=all_but(red=1, blue=2), reveal=DEPLOY_BLACK_GREY).play("reveal")
    assert reason(table, "deploy brown") == "2 cubes have no train yet, and a brown train rolls 1 to 4."


@pytest.mark.parametrize(
    "options",
    [
        {"placing": "free", "players": 3, "removed": 14, "time_tokens": 10},
        pytest.param(
            {"board": "america", "goods": 10, "start_tokens": True, "shuffled_starts": True, "removed": 14},
            marks=pytest.mark.slow,
        ),
        {"board": "america", "removed": 16},
    ],
    ids=lambda options: "+".join(options),
)
def test_plays_and_explains_whatever_a_careless_partner_has_done(options):
    state, chance = new_game(5, **options).state, Chance.seeded(5, ["who"])
    bots = [rotonde.bot(level, 5) for level in ("random", "strong")]
    while state.seat is not None:
        assert 0 <= STRATEGY.win_probability(state, 0) <= 1
        told = STRATEGY.reason(state, (chance.pick("who", state.moves()),))
        assert all(told.text(lang) != told.key and "  " not in told.text(lang) for lang in LANGUAGES)
        state.play(chance.pick("who", bots).choose(state))


def test_tuning_finds_the_top_of_a_known_hill():
    def play(values, seed):
        return -(math.log(values["idle"] / 2) ** 2) - math.log(values["gate"][1] / 0.5) ** 2

    found = convoi_planner.search({"idle": 1.0, "gate": [1.0, 1.0]}, play, range(400), 0.5)
    found = json.loads(convoi_planner.written(found))
    assert (found["idle"], found["gate"][1]) == (2, 0.5)


def test_margin_of_a_lost_game_counts_the_spaces_left():
    table = loaded(BEFORE_LYON, delivered=all_but(red=1), left=0).play("end")
    assert convoi_planner.margin(table.state) == -4 / convoi_planner.SPACES_PER_TURN
