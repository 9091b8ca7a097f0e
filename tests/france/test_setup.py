"""The start of a game, and the tickets. Every table here is typed from the rulebook."""

from collections import Counter
from itertools import combinations

import pytest

from france.census import census
from france.table import COLOURS, KINDS, PILES, TABLES, new_game, position, read
from rotonde.games.france.game import France

WAGONS = {
    "big": {3: 90, 4: 70, 5: 55, 6: 45, 7: 40},
    "small": {3: 45, 4: 40, 5: 35},
    "borders": {3: 50, 4: 45, 5: 40},
}
STATIONS = {3: 0, 4: 1, 5: 2, 6: 3, 7: 3}
KEEP = {3: (4, 5), 4: (3, 4), 5: (2, 3), 6: (1, 2), 7: (1, 2)}
#: Long, medium and short.
SMALL_DEAL = {3: (3, 2, 1), 4: (3, 1, 1), 5: (2, 1, 1)}
DEAL = {
    "big": {3: (3, 0, 3), 4: (3, 1, 2), 5: (2, 1, 2), 6: (1, 1, 1), 7: (1, 1, 1)},
    "small": SMALL_DEAL,
    "borders": SMALL_DEAL,
}
STOCK = {
    "big": {3: (14, 28, 0), 4: (12, 24, 0), 5: (12, 24, 0), 6: (11, 22, 0), 7: (11, 22, 0)},
    # The cell for four players is a ruling.
    "small": {3: (0, 13, 26), 4: (0, 12, 24), 5: (0, 12, 24)},
    "borders": dict.fromkeys((3, 4, 5), (15, 15, 15)),
}
DRAW = {"big": (1, 2, 0), "small": (0, 1, 2), "borders": (1, 1, 1)}

every_table = pytest.mark.parametrize(("name", "players"), TABLES)
every_map = pytest.mark.parametrize("name", DRAW)


def by_pile(name, tickets):
    return tuple(sum(f"{a}-{b}" in tickets for a, b, _ in read(name)["tickets"][pile]) for pile in PILES)


@pytest.mark.parametrize(("name", "players"), [("small", 6), ("borders", 6), ("big", 8), ("big", 2)])
def test_a_map_seats_only_the_numbers_in_its_tables(name, players):
    with pytest.raises(ValueError, match="option"):
        France({"map": name, "players": players})


@pytest.mark.parametrize(
    ("name", "each_colour", "tgvs", "total"),
    [("small", 12, 0, 110), ("borders", 12, 0, 110), ("big", 11, 6, 108)],
)
def test_the_cards_of_each_map(name, each_colour, tgvs, total):
    pieces = census(new_game(name).state.dump())
    assert [pieces[kind] for kind in KINDS] == [*[each_colour] * len(COLOURS), 14, tgvs]
    assert sum(pieces[kind] for kind in KINDS) == total


@every_table
def test_each_player_starts_with_four_cards_and_five_lie_face_up(name, players):
    table = new_game(name, players)
    assert [table.hand(seat).total() for seat in range(players)] == [4] * players
    assert len(list(filter(None, table.row))) == 5


def test_the_first_row_is_replaced_at_three_locomotives():
    openings = [new_game("big", seed=seed).state.dump() for seed in range(80)]
    assert all(sum(card not in COLOURS for card in opening["row"]) < 3 for opening in openings)
    assert any(opening["discards"] for opening in openings)


def test_cards_and_tickets_are_shuffled_by_the_seed():
    one, same, other = (new_game(seed=seed) for seed in (1, 1, 2))
    assert one.state.dump() == same.state.dump()
    assert one.deck != other.deck
    assert one.stock != other.stock
    assert one.seats[0]["offered"] != other.seats[0]["offered"]


@every_table
def test_the_table_of_wagons(name, players):
    assert [part["wagons"] for part in new_game(name, players).seats] == [WAGONS[name][players]] * players


@every_table
def test_the_table_of_stations(name, players):
    table = new_game(name, players).finish_opening()
    while table.moves("station"):
        table.play(table.moves("station")[0])
    assert Counter(table.stations.values()) == Counter(dict.fromkeys(range(players), STATIONS[players]))


@every_table
def test_the_table_of_tickets_dealt(name, players):
    dealt = [part["offered"] for part in new_game(name, players).seats]
    assert [by_pile(name, tickets) for tickets in dealt] == [DEAL[name][players]] * players
    assert len({ticket for tickets in dealt for ticket in tickets}) == players * sum(DEAL[name][players])


@every_table
def test_the_opening_choice_has_a_maximum_as_well_as_a_minimum(name, players):
    table = new_game(name, players)
    for seat in range(players):
        assert table.seat == seat
        dealt = table.seats[seat]["offered"]
        choices = [" ".join(["keep", *kept]) for n in KEEP[players] for kept in combinations(dealt, n)]
        assert sorted(table.moves()) == sorted(choices)
        table.play(choices[-1])
        assert table.seats[seat]["tickets"] == choices[-1].split()[1:]
    assert (table.seat, table.opening) == (0, False)
    assert "draw" in table.moves()


@every_table
def test_the_table_of_the_stock_which_the_opening_choice_leaves_alone(name, players):
    table = new_game(name, players)
    stock = table.stock
    assert tuple(len(stock[pile]) for pile in PILES) == STOCK[name][players]
    assert by_pile(name, [ticket for pile in stock.values() for ticket in pile]) == STOCK[name][players]
    assert table.finish_opening().stock == stock


@every_map
def test_new_tickets_are_three_from_the_tops_of_the_piles(name):
    table = position(map=name)
    tops = [ticket for pile, n in zip(PILES, DRAW[name], strict=True) for ticket in table.stock[pile][:n]]
    assert sorted(table.play("tickets").seats[0]["offered"]) == sorted(tops)


@every_map
def test_at_least_one_new_ticket_is_kept_and_all_may_be(name):
    table = position(map=name, players=5).play("tickets")
    assert Counter(len(move.split()) - 1 for move in table.moves()) == {1: 3, 2: 3, 3: 1}
    assert table.moves() == table.moves("keep")


def test_drawing_tickets_is_a_whole_turn_and_adds_to_those_held():
    table = new_game().finish_opening()
    before = table.seats[0]["tickets"]
    new = table.play("tickets").seats[0]["offered"][1]
    table.play(f"keep {new}")
    assert sorted(table.seats[0]["tickets"]) == sorted([*before, new])
    assert table.seat == 1


@every_table
def test_tickets_given_up_never_return_so_the_stock_runs_out(name, players):
    table, drawn = new_game(name, players).finish_opening(), []
    while table.moves("tickets"):
        drawn += table.play("tickets").seats[table.seat]["offered"]
        table.play(table.moves()[0])
    assert len(drawn) == len(set(drawn)) == sum(STOCK[name][players])
    assert table.refusal("tickets") == "tickets.exhausted"


def test_a_short_stock_gives_what_there_is():
    table = position(map="small")
    last, *others = table.stock["short"]
    table = table.edit(
        stock={"long": [], "medium": [], "short": [last]}, box=table.box + table.stock["medium"] + others
    )
    assert table.play("tickets").moves() == [f"keep {last}"]
