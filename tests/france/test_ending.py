"""The last round, passes and stalls; the score, and who wins."""

import pytest

from france.table import claiming, position

POINTS = {"big": (1, 2, 4, 6, 9, 12, 15, 18), "small": (1, 2, 4, 7, 10, 15), "borders": (1, 2, 4, 7, 10, 15)}
BONUS = 10


def running_low(left, **more):
    return claiming("1 red", "red", wagons={0: left + 1}, **more).play("pay 1 red")


@pytest.mark.parametrize("players", [3, 7])
@pytest.mark.parametrize("left", [0, 1, 2])
def test_at_two_wagons_or_fewer_everyone_plays_once_more_that_player_included(players, left):
    table = running_low(left, players=players).draw_turns(players - 1)
    assert (table.seat, table.outcome) == (0, None)
    assert table.draw_turns(1).outcome.reason == "wagons"
    assert (table.seat, table.moves()) == (None, [])


def test_three_wagons_do_not_begin_the_last_round():
    assert running_low(3).draw_turns(7).turns_left is None


def test_the_last_round_is_counted_from_whoever_runs_low():
    table = position("a-b 1 red", hands={1: "red"}, wagons={1: 3}, seat=1).play("claim a-b", "pay 1 red")
    assert table.draw_turns(2).seat == 1
    assert table.draw_turns(1).seat is None


def test_a_second_player_running_low_does_not_postpone_the_end():
    table = position("a-b 1 red", "b-c 1 red", hands={0: "red", 1: "red"}, wagons={0: 3, 1: 1})
    table.play("claim a-b", "pay 1 red", "claim b-c", "pay 1 red").draw_turns(2)
    assert table.outcome.reason == "wagons"
    assert table.log().count("last_round") == 1


def test_tickets_drawn_in_the_last_turn_are_still_chosen_and_count():
    table = position(turns_left=1).play("tickets")
    assert table.outcome is None
    assert table.play(table.moves()[0]).outcome.scores[0] < 0


def test_a_tunnel_given_up_uses_a_turn_of_the_last_round():
    table = claiming("1 red tunnel", "red", deck="3 red", turns_left=1).play("pay 1 red", "withdraw")
    assert table.outcome.reason == "wagons"


def stuck(*routes, players=3, **more):
    """No card is left to draw, and the last seat, who holds them, has too few wagons for a route of 8."""
    return position(*routes, row="", short=True, players=players, wagons={players - 1: 3}, **more)


def test_only_a_player_with_no_legal_move_passes():
    assert stuck("a-b 8 red").moves() == ["pass"]
    assert stuck("a-b 8 red", hand="8 red").moves() == ["claim a-b"]
    assert stuck("a-b 8 red", players=4).moves() == ["station a", "station b"]
    assert stuck().moves() == ["tickets"]


@pytest.mark.parametrize(("players", "stations"), [(3, {}), (4, {"a": 0, "b": 1, "c": 2, "d": 3})])
def test_a_full_round_of_passes_ends_the_game(players, stations):
    table = stuck("a-b 8 red", "c-d 8 red", players=players, stations=stations).play(
        *["pass"] * (players - 1)
    )
    assert table.outcome is None
    assert table.play("pass").outcome.reason == "passes"


def test_any_other_turn_starts_the_count_of_passes_again():
    table = stuck("a-b 8 red", players=4, passes=3, idle=3).play("station a")
    assert (table.passes, table.idle, table.outcome) == (0, 0, None)


@pytest.mark.parametrize("players", [3, 5])
def test_five_rounds_in_which_nothing_changes_hands_end_the_game(players):
    hands = dict.fromkeys(range(players), "red")
    table = position("a-b 1 red tunnel", players=players, hands=hands, deck="3 red", short=True)
    for _ in range(5 * players):
        assert table.outcome is None
        table.play("claim a-b", "pay 1 red", "withdraw")
    assert table.outcome.reason == "stalled"


def test_a_pass_is_a_turn_in_which_nothing_changes_hands():
    assert stuck("a-b 8 red", idle=14).play("pass").outcome.reason == "stalled"


def test_a_tunnel_given_up_is_not_a_pass():
    table = claiming("1 red tunnel", "red", deck="3 red", passes=2, idle=2).play("pay 1 red", "withdraw")
    assert (table.passes, table.idle, table.outcome) == (0, 3, None)


def test_drawing_cards_or_tickets_or_building_is_no_stall():
    assert position(idle=14).draw_turns(1).idle == 0
    assert claiming("1 red", "red", idle=14).play("pay 1 red").idle == 0
    table = position(idle=14).play("tickets")
    assert table.play(table.moves()[0]).idle == 0


def final(built, parallels=None, **more):
    """The outcome when each seat owns these routes, given as "a-b 3"."""
    routes = [f"{route} red" for owned in built.values() for route in owned]
    ids = {seat: [route.split()[0] for route in owned] for seat, owned in built.items()}
    table = position(*routes, built=ids, parallels=parallels or {}, turns_left=1, **more)
    return table.draw_turns(1).outcome


@pytest.mark.parametrize(
    ("name", "length", "points"),
    [(name, length, points) for name, scale in POINTS.items() for length, points in enumerate(scale, 1)],
)
def test_the_two_scales_of_points(name, length, points):
    assert final({0: [f"a-b {length}"]}, map=name).scores == (points + BONUS, 0, 0)


#: It takes the bonus, and scores 28.
LONGEST = {2: ["y-z 8"]}


def test_a_ticket_adds_its_value_if_its_towns_are_joined_and_subtracts_it_if_not():
    built = {0: ["a-b 1", "c-b 1", "d-e 1"]} | LONGEST
    assert final(built, tickets={0: ["a-c 20"]}).scores[0] == 3 + 20
    assert final(built, tickets={0: ["a-e 7"]}).scores[0] == 3 - 7
    assert final(built, tickets={0: ["a-c 20", "a-e 7", "b-c 5"]}).scores[0] == 3 + 20 - 7 + 5


def test_two_pieces_that_a_later_route_joins_complete_a_ticket():
    built = {0: ["a-b 1", "c-d 1", "e-f 1", "d-e 1", "b-c 1"]} | LONGEST
    assert final(built, tickets={0: ["a-f 20"]}).scores[0] == 5 + 20


@pytest.mark.parametrize("option", [1, 2])
def test_a_station_lends_no_route(option):
    built = {0: ["a-b 1"], 1: ["b-c 1"]} | LONGEST
    outcome = final(built, players=4, option=option, stations={"b": 0}, tickets={0: ["a-c 7"]})
    assert outcome.scores[0] == 1 - 7


def test_a_parallel_scores_as_its_route_and_counts_for_tickets_and_the_longest_path():
    built = {0: ["a-b 1"], 1: ["b-c 3"]}
    outcome = final(built, {"b-c": 0}, players=4, stations={"b": 0}, tickets={0: ["a-c 7"]})
    assert outcome.scores[:2] == (1 + 4 + 7 + BONUS, 4)


def test_a_station_scores_nothing_placed_or_not():
    assert final(LONGEST, players=5, stations={"y": 0}).scores == (0, 0, 28, 0, 0)


def abroad(*tickets):
    """What these tickets score for a player whose routes join a, b, Italy and Spain."""
    built = {0: ["a-b 1", "b-italy 1", "a-spain 1"], 2: ["y-z 6"]}
    return final(built, map="borders", tickets={0: tickets}).scores[0] - 3


def test_each_country_scores_only_its_best_completed_ticket():
    assert abroad("a-italy 9", "b-italy 5") == abroad("a-italy 5", "b-italy 9") == 9
    assert abroad("a-italy 9", "b-italy 9") == 9
    assert abroad("a-italy 9", "b-italy 5", "b-spain 4") == 9 + 4


def test_failed_tickets_to_a_country_all_subtract():
    assert abroad("y-italy 12", "a-italy 9", "z-italy 4") == -12 + 9 - 4


def test_several_tickets_to_one_town_all_score():
    built = {0: ["a-c 1", "b-c 1"], 2: ["y-z 6"]}
    assert final(built, map="borders", tickets={0: ["a-c 9", "b-c 5"]}).scores[0] == 2 + 9 + 5


def test_the_longest_path_is_counted_in_spaces_and_is_continuous():
    built = {0: ["a-b 1", "b-c 1", "c-d 1"], 1: ["e-f 4"], 2: ["g-h 3", "i-j 3"]}
    assert final(built).scores == (3, 6 + BONUS, 8)


def test_all_who_tie_for_the_longest_path_get_the_bonus():
    assert final({0: ["a-b 2", "b-c 2"], 1: ["d-e 4"], 2: ["f-g 3"]}).scores == (4 + BONUS, 6 + BONUS, 4)


def test_no_path_no_bonus():
    assert position(turns_left=1).draw_turns(1).outcome.scores == (0, 0, 0)


def test_the_highest_score_wins_whatever_the_tie_breaks_say():
    outcome = final({0: ["a-b 3"], 1: ["c-d 2", "e-f 2", "g-h 2"]}, tickets={0: ["a-b 1", "a-h 10"]})
    assert (outcome.scores, outcome.winners) == ((5, 6, 0), (1,))


#: Two players with the same points for routes, the first with the longer path. The third has the bonus.
TIED = {0: ["a-b 2"], 1: ["c-d 1", "e-f 1"], 2: ["y-z 3"]}
SUNK = {2: ["a-z 30"]}


def test_a_tie_goes_first_to_the_most_completed_tickets():
    tickets = {0: ["a-b 6"], 1: ["c-d 2", "e-f 4"]} | SUNK
    outcome = final(TIED, players=4, tickets=tickets, stations={"a": 1})
    assert (outcome.scores[:2], outcome.winners) == ((8, 8), (1,))


def test_failed_tickets_break_no_tie():
    outcome = final(TIED, tickets={0: ["a-b 6"], 1: ["c-d 9", "c-f 3"]} | SUNK)
    assert (outcome.scores[:2], outcome.winners) == ((8, 8), (0,))


def test_a_second_ticket_to_a_country_scores_nothing_but_is_completed():
    built = {0: ["a-b 1", "b-italy 1"], 1: ["c-d 2"], 2: ["y-z 3"]}
    outcome = final(built, map="borders", tickets={0: ["a-italy 6", "b-italy 3"], 1: ["c-d 6"]} | SUNK)
    assert (outcome.scores[:2], outcome.winners) == ((8, 8), (0,))


def test_then_to_the_fewest_stations_placed():
    outcome = final(TIED, players=4, tickets=SUNK, stations={"a": 0})
    assert (outcome.scores[:2], outcome.winners) == ((2, 2), (1,))


def test_then_to_the_longer_path_even_without_the_bonus():
    outcome = final(TIED, tickets=SUNK)
    assert (outcome.scores[:2], outcome.winners) == ((2, 2), (0,))


def test_players_who_tie_on_everything_share_the_win():
    assert final({0: ["a-b 2"], 2: ["c-d 2"]}).winners == (0, 2)
