"""The `normal` bot, in positions where a sensible person knows what to do."""

from collections import Counter

import pytest

import rotonde
from hellrail.arrival import arrive, bound_for
from railcards.table import Table, both, places


def its_turn(state, level="normal"):
    """The moves that the bot makes before someone else decides."""
    seat, bot, made = state.seat, rotonde.bot(level, 1), []
    while state.seat == seat:
        made.append(bot.choose(state))
        state.play(made[-1])
    return [move.verb for move in made]


def name_at(table, cell):
    return next(name for name, place in table.data["stations"].items() if place == cell)


@both
def test_it_builds_towards_its_cargo_drives_and_delivers(game_id):
    table = Table(game_id)
    table.put("0,0")
    wagon = table.wagon(destination=name_at(table, "2,0"), where=lambda card: card.value > 4)
    table.hand(card=table.shaped("ns")), table.hand(value=6), table.hands(2)
    state = table.state()
    assert {"lay", "move", "deliver"} <= set(its_turn(state))
    assert wagon in state.dump()["delivered"][0]


@both
def test_it_plans_several_legs_and_fetches_a_wagon_on_the_way(game_id):
    table = Table(game_id)
    table.put("1,1")
    wagon = table.hand(origin=name_at(table, "0,0"), destination=name_at(table, "2,0"))
    table.lay("0,1", "ns+ne"), table.lay("1,0", "ew")
    for _ in range(4):
        table.hand(where=lambda card: card.value > 4 and card.origin > 3)
    state = table.state()
    its_turn(state)
    assert wagon in state.dump()["delivered"][0]


@both
def test_it_rams_a_laden_rival_off_the_rails(game_id):
    table = Table(game_id, players=2)
    table.lay("1,0", "wn")
    table.put("0,0", "1,0:n>n")
    table.wagon(1, value=9), table.wagon(1, value=8), table.hands(0, 5)
    table.hand(value=5), table.hand(value=6)
    state = table.state()
    its_turn(state)
    assert (places(state)[1], state.dump()["trains"][1]) == (table.game.stations[0], [])


@both
@pytest.mark.parametrize(
    ("leader", "level", "ends"), [(0, "normal", True), (1, "normal", False), (0, "easy", False)]
)
def test_it_ends_the_game_only_when_it_is_ahead(game_id, leader, level, ends):
    table = Table(game_id)
    table.rest = "hand"
    table.hand(traction=5, where=lambda card: card.origin != 0)
    table.delivered(leader, value=9)
    table.next_card(), table.next_card()
    state = table.state()
    its_turn(state, level)
    assert (state.outcome() is not None) == ends


def test_it_sends_cerberus_where_its_rivals_stand():
    table = bound_for("guard_duty")
    table.put("1,0:e>e", "8", "8")
    state = arrive(table)
    its_turn(state)
    assert state.dump()["cerberus"] == "8"


@pytest.mark.parametrize(("victim", "answer"), [("p2", "cancel"), ("p3", "allow")])
def test_it_keeps_its_heresy_for_itself(victim, answer):
    table = bound_for("lust")
    table.hands(0, 4, 4)
    table.kit(1, "cancel")
    assert str(rotonde.bot("normal", 1).choose(arrive(table, "use lust", f"aim {victim}"))) == answer


def tournament(game, levels, games):
    """The last state of each game with the winners' levels, and every move made. The seats are rotated."""
    results, made = [], Counter()
    for seed in range(games):
        order = levels[seed % len(levels) :] + levels[: seed % len(levels)]
        state, bots = game.start(seed), [rotonde.bot(level, seed) for level in order]
        while state.seat is not None:
            move = bots[state.seat].choose(state)
            made[move.args[0] if move.verb == "use" else move.verb] += 1
            state.play(move)
        results.append((state, [order[seat] for seat in state.outcome().winners]))
    return results, made


@both
def test_it_beats_random_play(game_id):
    results, _ = tournament(rotonde.game(game_id, players=2), ["normal", "random"], 10)
    assert sum(winners == ["normal"] for _, winners in results) >= 9


@pytest.mark.slow
@both
@pytest.mark.parametrize(("rival", "least"), [("random", 180), ("easy", 130)])
def test_it_wins_most_of_200_games(game_id, rival, least):
    results, _ = tournament(rotonde.game(game_id, players=2), ["normal", rival], 200)
    assert sum(winners == ["normal"] for _, winners in results) >= least


@pytest.mark.slow
@pytest.mark.parametrize("game", [rotonde.game("fracht", advanced=True), rotonde.game("hellrail")], ids=repr)
def test_its_games_end_by_the_printed_rule_with_several_deliveries_each_and_every_effect_used(game):
    results, made = tournament(game, ["normal"] * 3, 60)
    assert {state.outcome().reason for state, _ in results} == {"out_of_cards"}
    assert sum(len(pile) for state, _ in results for pile in state.delivered) / 180 > 5
    assert set(game.components.effects) <= set(made)
