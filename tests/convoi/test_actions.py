"""The second and third parts of a turn: playing action cards, and drawing."""

from collections import Counter
from itertools import combinations, combinations_with_replacement

import pytest

from convoi.table import CARDS, DEPLOY_BLACK_GREY, EUROPE, GOODS, position, setting

#: The verb that follows each action, once it is paid for.
ASKS = {"signal": "green", "switch": "switch", "move": "move"}


def verbs(table):
    return {move.split()[0] for move in table.moves()}


@pytest.mark.parametrize("card", CARDS)
def test_card_pays_for_its_own_action_and_is_discarded(card):
    table = position({"black1": "calais"}, hand=card)
    assert table.moves() == [f"play {card}", "end"]
    table.play(f"play {card}")
    assert (verbs(table), table.hand(), +Counter(table.discards)) == ({ASKS[card]}, {}, {card: 1})


@pytest.mark.parametrize("pair", [" ".join(pair) for pair in combinations_with_replacement(CARDS, 2)])
def test_any_two_cards_buy_any_action(pair):
    for action in CARDS:
        table = position({"black1": "calais"}, hand=pair)
        assert table.moves("buy") == [f"buy {any_action} {pair}" for any_action in CARDS]
        table.play(f"buy {action} {pair}")
        assert (verbs(table), table.hand()) == ({ASKS[action]}, {})
        assert Counter(table.discards) == Counter(pair.split())


def test_one_payment_buys_one_action():
    for card in CARDS:
        table = position({"black1": "calais", "black2": "kiel"}, hand=card).play(f"play {card}")
        table.play(table.moves()[0])
        if card == "signal":
            table.play(table.moves()[0])
        assert table.moves() == ["end"]


def test_cards_are_played_only_after_the_instruction():
    table = position({"black1": "calais"}, reveal=DEPLOY_BLACK_GREY).play("reveal")
    assert verbs(table) == {"deploy"}
    assert verbs(table.play("deploy brown", "start")) == {"move"}
    assert verbs(table.rolls(black=[2]).play("move black1")) == {"play", "buy", "end"}


def test_signal_card_moves_a_disc_and_never_adds_one():
    table = position(hand="signal", green=["paris-calais", "berlin-leipzig", "berlin-brunswick"])
    before = set(table.greens)
    table.play("play signal", "green paris-dijon", "red berlin-leipzig")
    assert set(table.greens) == before - {"berlin-leipzig"} | {"paris-dijon"}


def test_disc_on_a_line_may_go_to_a_city_and_back():
    line = next(f"{line['from']}-{line['to']}" for line in EUROPE.lines if line.get("signal_after"))
    table = position(hand="signal signal", green=[line, "paris-calais"])
    before = table.greens
    table.play("play signal", "green paris-dijon", f"red {line}")
    assert line not in table.greens
    assert table.play("play signal", f"green {line}", "red paris-dijon").greens == before


def test_every_city_and_the_port_keep_one_green_disc():
    spare = [
        "amsterdam-cologne",
        "amsterdam-mons",
        "amsterdam-osnabruck",
        "berlin-brunswick",
        "berlin-leipzig",
    ]
    table = position(hand="signal", green=[*spare, "paris-calais", "nuremberg-leipzig", "marseille-lyon"])
    table.play("play signal", "green paris-dijon")
    assert set(table.moves()) == {f"red {signal}" for signal in [*spare, "paris-calais"]}


def test_a_citys_only_disc_may_move_to_another_of_its_exits():
    table = position(hand="signal", green=["marseille-lyon"])
    table.play("play signal", "green marseille-turin", "red marseille-lyon")
    assert set(table.greens).intersection(EUROPE.exits("marseille")) == {"marseille-turin"}


def test_only_a_red_signal_can_be_turned_green():
    table = position(hand="signal").play("play signal")
    assert not {f"green {signal}" for signal in table.greens}.intersection(table.moves())


@pytest.mark.parametrize(("junction", "settings"), [("lemans", 3), ("vierzon", 6)])
def test_one_card_gives_a_switch_any_other_of_its_three_or_six_settings(junction, settings):
    now, *others = (setting(*pair) for pair in combinations(EUROPE.neighbours(junction), 2))
    assert len(others) == settings - 1
    for other in others:
        table = position(hand="switch", switches={junction: now}).play("play switch")
        before = table.switches
        offered = [move.split()[2] for move in table.moves() if move.split()[1] == junction]
        assert offered == others
        assert table.play(f"switch {junction} {other}").switches == before | {junction: other}


def test_move_card_moves_one_train_of_choice_outside_the_depot():
    table = position({"black2": "paris", "grey1": "calais", "grey3": "kiel"}).rolls(grey=[1])
    assert table.play("play move").moves() == ["move black2", "move grey1", "move grey3"]
    table.play("move grey1")
    assert [table.at(name) for name in table.trains] == ["paris", "calais>paris:1", "kiel"]


def test_same_train_may_be_moved_again_by_another_card():
    table = position({"grey1": "calais"}).run("grey1", 1).run("grey1", 1)
    assert table.at("grey1") == "calais>paris:2"


def test_move_cannot_be_paid_for_with_every_train_in_the_depot():
    assert position(hand="move move").moves() == ["buy signal move move", "buy switch move move", "end"]


@pytest.mark.parametrize("card", CARDS)
def test_any_one_card_loads_one_cube(card):
    table = position({"black1": "paris"}, hand=card)
    assert table.moves("load") == [f"load black1 {card}"]
    table.play(f"load black1 {card}")
    assert (table.cargo("black1"), table.goods["red"]) == ("red", 1)
    assert (table.hand(), table.discards[card]) == ({}, 1)


@pytest.mark.parametrize(("city", "goods"), list(zip(EUROPE.cities, GOODS, strict=True)))
def test_each_city_loads_its_own_colour(city, goods):
    table = position({"grey2": city}).play("load grey2 move")
    assert (table.cargo("grey2"), table.goods) == (goods, dict.fromkeys(GOODS, 2) | {goods: 1})


def test_loaded_train_can_neither_take_another_cube_nor_swap_its_own():
    assert position({"black1": "paris"}, cargo={"black1": "blue"}).moves("load") == []


def test_train_is_loaded_only_in_a_goods_city():
    assert position({"black1": "calais>paris:2", "grey1": "kiel"}).moves("load") == []


def test_city_with_no_goods_left_loads_nothing():
    assert position({"black1": "paris"}, delivered={"marseille": {"red": 2}}).moves("load") == []


def test_loading_takes_a_card():
    assert position({"black1": "paris"}, hand="").moves() == ["end"]


@pytest.mark.parametrize(("kept", "held"), [(0, 5), (1, 6), (5, 10), (6, 10), (9, 10), (10, 10)])
def test_player_draws_five_more_cards_up_to_ten_in_hand(kept, held):
    table = position(hand="switch " * kept)
    deck, other = table.state.dump()["deck"], table.hand(1)
    table.play("end")
    left = len(deck) - (held - kept)
    assert table.hand(0) == Counter(["switch"] * kept + deck[left:])
    assert (table.state.dump()["deck"], table.hand(1)) == (deck[:left], other)


def test_empty_deck_is_remade_from_the_shuffled_discards():
    table = position(hand="")
    deck = table.state.dump()["deck"]
    discards = Counter(deck[2:])
    table.edit(deck=deck[:2], discards=dict(discards)).play("end")
    new_deck = table.state.dump()["deck"]
    assert (table.hand(0).total(), sum(table.discards.values())) == (5, 0)
    assert Counter(new_deck) + table.hand(0) == Counter(deck)
    assert new_deck != sorted(new_deck, key=CARDS.index)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_turn_passes_round_the_table(players):
    table = position(players=players)
    for seat in range(players):
        assert table.edit(seat=seat, pending=[{"task": "actions"}]).play("end").seat == (seat + 1) % players


def test_active_player_pays_and_draws_with_their_own_hand():
    table = position({"black1": "paris"}, hand="move").edit(seat=1)
    table.play(table.moves("load")[0])
    assert (table.hand(0).total(), table.hand(1).total()) == (1, 4)
    table.play("end")
    assert (table.hand(0).total(), table.hand(1).total()) == (1, 9)
