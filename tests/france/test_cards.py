"""Drawing wagon cards: the deck, the discards and the face-up row."""

from collections import Counter

import pytest

from france.census import census
from france.table import KINDS, cards, held, position

ROUTE = "a-b 3 red"
either_locomotive = pytest.mark.parametrize("engine", ["locomotive", "tgv"])


@pytest.mark.parametrize(
    ("moves", "hand"),
    [
        (["draw", "draw"], "red, blue"),
        (["draw", "take 2 white"], "red, white"),
        (["take 2 white", "draw"], "white, blue"),
        (["take 2 white", "take 1 purple"], "white, purple"),
    ],
)
def test_a_draw_is_two_cards_face_up_or_blind(moves, hand):
    table = position(ROUTE, deck="red, blue")
    assert table.play(moves[0]).seat == 0
    assert table.play(moves[1]).seat == 1
    assert table.hand() == held(hand)


def test_the_row_is_refilled_after_each_card():
    table = position(ROUTE, deck="red, blue").play("take 2 white")
    assert table.row == cards("purple, red, yellow, orange, black")
    assert table.play("take 2 red").row == cards("purple, blue, yellow, orange, black")


def test_after_one_card_a_player_can_only_take_another():
    table = position(players=4, hand="8 red, 8 locomotive")
    assert {move.split()[0] for move in table.moves()} == {"take", "draw", "claim", "tickets", "station"}
    assert {move.split()[0] for move in table.play("draw").moves()} == {"take", "draw"}


@either_locomotive
def test_a_face_up_locomotive_is_the_whole_draw(engine):
    table = position(ROUTE, row=f"{engine}, 4 white").play(f"take 1 {engine}")
    assert (table.seat, table.hand()) == (1, held(engine))


@either_locomotive
@pytest.mark.parametrize("first", ["draw", "take 2 white"])
def test_a_face_up_locomotive_cannot_be_the_second_card(engine, first):
    table = position(ROUTE, row=f"{engine}, 4 white").play(first)
    assert table.refusal(f"take 1 {engine}") == "drawing.locomotive"
    assert f"take 1 {engine}" in table.play("draw").moves()


@either_locomotive
def test_nor_can_one_that_has_just_been_turned_up(engine):
    table = position(ROUTE, deck=engine).play("take 1 purple")
    assert table.refusal(f"take 1 {engine}") == "drawing.locomotive"


@either_locomotive
def test_a_blind_locomotive_counts_as_one_card(engine):
    table = position(ROUTE, deck=f"2 {engine}").play("draw", "draw")
    assert (table.seat, table.hand()) == (1, held(f"2 {engine}"))


@pytest.mark.parametrize(
    ("two", "third"), [("2 locomotive", "locomotive"), ("2 tgv", "tgv"), ("locomotive, tgv", "locomotive")]
)
def test_three_locomotives_of_either_kind_replace_the_whole_row(two, third):
    table = position(ROUTE, row=f"{two}, 3 white", deck=f"{third}, 5 green").play("take 3 white")
    assert table.row == cards("5 green")
    assert table.discards == held(f"{two}, {third}, 2 white")
    assert (table.seat, table.second_card) == (0, True)
    assert "row_replaced" in table.log()


def test_two_locomotives_do_not():
    table = position(ROUTE, row="locomotive, 4 white", deck="tgv").play("take 2 white")
    assert table.row == cards("locomotive, tgv, 3 white")


def test_a_new_row_with_three_locomotives_is_replaced_in_its_turn():
    table = position(ROUTE, row="2 locomotive, 3 white", deck="4 locomotive, 2 red, 5 green")
    assert table.play("take 3 white").row == cards("5 green")


def test_the_row_is_not_replaced_for_ever_when_fewer_than_three_other_cards_are_left():
    table = position(ROUTE, row="2 locomotive, 3 white", deck="6 locomotive", short=True).play("take 3 white")
    assert table.row == cards("3 locomotive, 2 white")
    assert table.discards == {}


@pytest.mark.parametrize(
    "where", [{"deck": "9 locomotive, red"}, {"deck": "9 locomotive", "discards": "red"}]
)
def test_the_row_is_replaced_when_three_other_cards_are_left_anywhere(where):
    table = position(ROUTE, row="2 locomotive, 3 white", short=True, **where).play("take 3 white")
    assert Counter(table.row) == held("2 locomotive, 2 white, red")


def test_a_row_of_locomotives_is_replaced_once_a_payment_brings_other_cards():
    table = position(ROUTE, hand="3 red", row="5 locomotive", short=True).play("claim a-b", "pay 3 red")
    assert Counter(table.row) == held("3 red, 2 locomotive")


def test_an_empty_deck_is_rebuilt_from_the_discards_and_no_card_is_duplicated():
    table = position(ROUTE, deck="white", discards="6 red, 6 blue, 6 green", short=True)
    before = census(table.state.dump())
    assert table.play("draw").hand() == held("white")
    table.play("draw")
    assert table.discards == {}
    assert Counter(table.deck) + table.hand() == held("white, 6 red, 6 blue, 6 green")
    assert census(table.state.dump()) == before


def test_the_new_deck_is_shuffled():
    deck = position(ROUTE, discards="6 red, 6 blue, 6 green", short=True).play("draw").deck
    assert sorted(deck, key=KINDS.index) not in (deck, deck[::-1])


def test_the_row_is_refilled_from_the_discards_too():
    assert position(ROUTE, discards="red", short=True).play("take 1 purple").row[0] == "red"


def test_without_deck_or_discards_only_the_row_is_left_and_it_shrinks():
    table = position(ROUTE, short=True)
    assert table.refusal("draw") == "drawing.empty"
    assert table.play("take 1 purple", "take 3 yellow").row == [None, "white", None, "orange", "black"]
    assert table.moves() == ["take 2 white", "take 4 orange", "take 5 black"]


@pytest.mark.parametrize("row", ["white", "white, locomotive, tgv"])
def test_a_draw_ends_at_one_card_if_no_second_can_be_taken(row):
    assert position(ROUTE, row=row, short=True).play("take 1 white").seat == 1


def test_a_payment_fills_the_gaps_in_the_row():
    table = position(ROUTE, hand="3 red", row="white", short=True).play("claim a-b", "pay 3 red")
    assert table.row == [*cards("white, 3 red"), None]
