"""The `strong` bot, where it sees further than `normal`, and the reasons of its hints."""

import pytest

import rotonde
from conformance.test_engine import assert_translated
from hellrail.arrival import arrive, bound_for
from railcards.posing import give
from railcards.table import Table, both, places
from railcards.test_bot import its_turn, name_at, tournament
from rotonde.bots import coach
from rotonde.core.moves import Move


def reason(state, *moves):
    return coach.reason(state, tuple(map(Move.parse, moves)), 1).text()


def round_the_corner(hand, train=""):
    """FrachtExpress, in B, with track to C and from there to E."""
    table = Table("fracht", players=2)
    give(table, 0, hand, train)
    table.lay("1,0", "ew"), table.lay("3,0", "sw")
    table.put("B", "J")
    return table


def test_it_spends_its_hand_on_the_deliveries_that_win_and_then_ends_the_game():
    table = round_the_corner("C-E H-B F-D D-H", train="G-C")
    table.delivered(1, value=8)
    table.rest = "hand"
    table.next_card(), table.next_card()
    state = table.state()
    its_turn(state, "strong")
    assert state.outcome() == ((9, 8), (0,), "out_of_cards")


@both
def test_it_does_not_end_a_game_that_it_would_lose(game_id):
    table = Table(game_id, players=2)
    table.rest = "hand"
    table.hand(traction=5, where=lambda card: card.origin != 0)
    table.delivered(1, value=9)
    table.next_card(), table.next_card()
    state = table.state()
    its_turn(state, "strong")
    assert state.outcome() is None


@both
def test_it_goes_on_drawing_with_eight_cards_in_hand(game_id):
    table = Table(game_id, players=2)
    if game_id == "hellrail":
        table.data["effects"] = bound_for("chaos").data["effects"]
    table.hand(traction=5, where=lambda card: card.origin != 0)
    for _ in range(7):
        table.hand(where=lambda card: card.origin > 3 and card.traction < 4)
    assert its_turn(table.state(), "strong")[-1] == "draw"


def test_it_goes_out_of_its_way_to_pillage_a_large_hand():
    table = bound_for("gluttony", players=2)
    table.put("G", "9")
    table.hand(value=6), table.hands(0, 12)
    state = table.state()
    its_turn(state, "strong")
    assert len(state.dump()["hands"][1]) <= 7


@both
def test_it_rams_a_laden_rival_off_the_rails(game_id):
    table = Table(game_id, players=2)
    table.lay("1,0", "wn")
    table.put("0,0", "1,0:n>n")
    table.wagon(1, value=9), table.wagon(1, value=8), table.hands(0, 5)
    fuel = table.hand(value=5)
    table.hand(value=6)
    state = table.state()
    assert (
        reason(state, f"move {fuel}", "go 3 e")
        == "It derails Player 2, who loses 7 cards from hand and train."
    )
    its_turn(state, "strong")
    assert (places(state)[1], state.dump()["trains"][1]) == (table.game.stations[0], [])


@both
def test_a_card_that_is_being_laid_goes_where_the_cargo_needs_it(game_id):
    table = Table(game_id, players=2)
    table.put("0,0")
    table.wagon(destination=name_at(table, "2,0"), where=lambda card: card.value > 4)
    straight = table.hand(card=table.shaped("ns", value=6 if game_id == "fracht" else 5))
    table.hand(value=9)
    state = table.play(f"lay {straight}")
    assert str(rotonde.bot("strong", 1).choose(state)) == "place 1,0 ew"


def test_the_reason_for_a_drive_is_what_the_whole_turn_can_score():
    state = round_the_corner("B-C H-B D-H I-E", train="G-C").state()
    assert reason(state, "couple B-C") == "This turn can make 2 deliveries, for 10 points in all."
    assert reason(state, "move H-B", "go 5 e") == "This turn can deliver the 5-point wagon for station C."


def test_the_reason_for_drawing_counts_the_hand_and_the_stock_or_tells_of_the_win():
    table = round_the_corner("D-H H-B")
    assert reason(table.state(), "draw D-H") == (
        "You will hold 6 cards for a later trip, with 42 left to draw."
    )
    table.rest = "hand"
    table.delivered(0, value=9), table.delivered(1, value=4), table.next_card()
    assert reason(table.state(), "draw D-H") == "This ends the game while you lead, by 9 to 4."


def test_the_reason_for_a_delivery_does_not_tell_what_lies_face_down():
    table = Table("hellrail")
    table.delivered(0, value=9)
    car = table.wagon(value=5, destination="G")
    assert reason(table.state(), f"deliver {car}") == "It scores 5 points."


def test_the_reason_for_a_theft_names_what_the_victim_holds():
    table = bound_for("lust")
    table.hands(0, 1, 4), table.wagon(2, value=7)
    assert reason(arrive(table, "use lust"), "aim p3") == (
        "Lust can strike Player 3, who holds 4 cards and a train worth 7."
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    "game",
    [
        rotonde.game("fracht", advanced=True, shunting="G", layout="players"),
        rotonde.game("hellrail", players=4, secret=True),
    ],
    ids=repr,
)
def test_every_kind_of_answer_has_a_reason_in_both_languages(game):
    for seed in range(3):
        state, bot = game.start(seed), rotonde.bot("easy", seed)
        while state.seat is not None:
            for move in {move.verb: move for move in state.moves()}.values():
                assert_translated(coach.reason(state, (move,), seed))
            state.play(bot.choose(state))


@pytest.mark.slow
@both
def test_it_beats_normal(game_id):
    results, _ = tournament(rotonde.game(game_id, players=2), ["strong", "normal"], 20)
    assert sum(winners == ["strong"] for _, winners in results) >= 13


@both
@pytest.mark.parametrize(("points", "says"), [(8, "you lead, by 8 to 7"), (7, "7 for you against 7")])
def test_a_hint_calls_only_more_points_a_lead(game_id, points, says):
    table = Table(game_id, players=2)
    table.rest = "hand"
    table.delivered(0, value=points), table.delivered(1, value=7), table.wagon(0, value=5)
    assert says in reason(table.state(), "end")
