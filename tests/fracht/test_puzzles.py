"""Every train starts at A, cell 1,1. E is at 3,1, G at 2,2 and H at 4,2."""

from railcards.posing import best, by_every_move, coming, give, start
from railcards.table import Table, hand, kit, offered, play, train


def test_the_score_is_the_value_delivered():
    table = Table("fracht")
    give(table, 0, hand="B-C", train="A-E F-E C-H")
    table.lay("2,1", "ew")
    state = play(start(table), "move B-C", "go 5 e", "deliver A-E", "deliver F-E", "end")
    assert state.outcome().scores[0] == 5 + 7


def test_a_rival_objects_at_once_and_only_once():
    table = Table("fracht", advanced=True)
    give(table, 0, hand="B-C D-H F-B")
    give(table, 1, hand="A-B")
    table.kit(1, "objection")
    table.lay("2,1", "ew")
    state = play(start(table), "move B-C", "go 5 e")
    assert (offered(state, "use"), kit(state, 1)) == ([], [])
    assert offered(play(state, "move D-H", "go 5 w", "move F-B", "go 5 e"), "use") == ["pillage"]


def test_a_rival_pushed_over_a_crossing_gives_up_the_cheapest_wagon():
    table = Table("fracht")
    give(table, 0, hand="B-C")
    give(table, 1, train="D-F E-G A-D")
    table.lay("2,1", "ns+ew")
    table.put("A", "2,1:we>e")
    table.next_card(traction=2)
    state = play(start(table), "move B-C", "go 2 e")
    assert (state.seat, train(state, 1), state.score) == (0, ["D-F", "A-D"], 0)


def before_pillage():
    table = Table("fracht", players=2, advanced=True)
    give(table, 0, hand="B-C A-G", train="C-H")
    give(table, 1, hand="A-B D-A")
    table.lay("2,1", "ew")
    return start(table)


def test_a_blind_pick_takes_the_first_card_shown():
    state = before_pillage()
    assert coming(state)["hands"] == [["A-B", "D-A"]]
    assert hand(play(state, "move B-C", "go 5 e", "use pillage", "aim p2")) == {"A-G", "A-B"}


def test_the_solver_empties_its_hand_to_pillage_more():
    """Only the second card of the rival's drives as far as H."""
    assert best(before_pillage()) == 6


def test_the_solver_covers_a_card_to_open_a_way():
    """By the curve to G, then to H, once the triangle has added a straight to the curve at 3,2."""
    table = Table("fracht", players=2)
    give(table, 0, hand="B-C F-B D-H", train="C-H")
    table.lay("2,1", "sw")
    table.lay("3,2", "ne")
    assert best(start(table)) == 6


def test_the_solver_lays_a_card_to_land_on():
    """The train is stuck at 6,-1. A flight over two places comes down at 6,2, one straight from H.

    One curve is laid there, the other pays for the flight, and the 7 drives the seven ties that are left.
    """
    table = Table("fracht", advanced=True)
    give(table, 0, hand="E-G I-D J-C", train="C-H")
    table.lay("6,-1", "ne")
    table.lay("5,2", "ew")
    table.put("6,-1:n>n")
    assert best(start(table)) == 0
    table.kit(0, "ticket")
    assert best(start(table)) == 6


def test_pruning_agrees_with_trying_every_move():
    """Only the 5 has a straight towards E, and the 4 cannot drive that far: so the 7 stays aboard."""
    table = Table("fracht", players=2)
    give(table, 0, hand="D-H C-A", train="F-E A-G")
    state = start(table)
    assert best(state) == by_every_move(state) == 2
