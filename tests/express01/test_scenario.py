"""Positions as tables, and the editor that makes them."""

import pytest

import rotonde
from components import boxes
from playing import Tab
from rotonde.core.entries import BadEntry, spelled
from rotonde.core.scenario import Telling
from rotonde.games.express01.puzzle.rules import Express01Solo
from rotonde.games.express01.scenario import describe
from rotonde.lessons import examples, link
from rotonde.lessons.lesson import Lesson
from rotonde.puzzles.composing import analyse, composed

GAME = rotonde.game("express01")
HANOVER = {"built": {"013": "601"}}
#: Red Hanover (+1) and Blue Magdeburg, three cards in a row, which pay 3.
LINE = {"built": {"013": "601", "014": "102", "015": "503"}, "shares": "red red red", "hand": 0}
#: Every card of the piles of termini, central stations and through stations of level 3.
THREE_PILES = "461 462 665 561 562 563 564 565"


def arranged(table, game=GAME):
    return Lesson(game, 1, table).arranged()


def built(*cards):
    return {"seats": [{"built": sites} for sites in cards]}


def begun(**more):
    return {"seats": [HANOVER], **more}


def holding(**more):
    return {"seats": [HANOVER | more]}


@pytest.mark.parametrize(
    ("table", "path", "words", "place"),
    [
        (built({"013": "601"}, {"013": "602"}), "seats[1].built.013", "base card in Hanover", "013"),
        (built({"013": "501"}), "seats[0].built.013", "no series of upgrades", "013"),
        (built({"004": "401"}), "seats[0].built.004", "only the other way up", "004"),
        (built({"004": "501"}), "seats[0].built.004", "edge of the map", "004"),
        (built({"013": "601 sideways"}), "seats[0].built.013", "turned", ""),
        (built({"014": "102"}), "seats[0].built.014", "joined to a first station", "014"),
        (built({"013": "601", "014": "101"}), "seats[0].built.014", "would be cut off", "014"),
        (built({"013": "601", "009": "601"}), "seats[0].built.009", "1 in Hanover, 1 in Berlin", "009"),
        (holding(hand="601"), "seats[0].hand[0]", "1 in the hand of Player 1", ""),
        (holding(hand=149), "seats[0].hand", "149 must be dealt", ""),
        (holding(shares="101"), "seats[0].shares[0]", "no locomotive", ""),
        (holding(shares="pink"), "seats[0].shares[0]", "red, blue, green, yellow", ""),
        (holding(shares="red " * 14), "seats[0].shares[13]", "the box has 13", ""),
        (begun(piles={"link1": "201"}), "piles.link1[0]", "cannot hold a link of level 3", ""),
        (begun(order=[0, 1, 1]), "order", "each player once", ""),
        (begun(played=[0]), "played[0]", "already played", ""),
        ({"seat": 1}, "seat", "no station on the map", ""),
        ({"round": 2}, "round", "no station on the map", ""),
        ({"engine": 1}, "engine", "the player who began", ""),
        ({"seats": [{"shares": "red"}]}, "seats[0].shares", "Until a station is built", ""),
        ({"seats": [{"hand": "101"}]}, "seats[0].hand", "6 links of level 3", ""),
        (begun(round=1), "round", "opens on an empty map", ""),
        (begun(round=1, seat=1, engine=2), "engine", "the player who began", ""),
        (built({}, {"013": "601"}) | {"round": 1, "seat": 1}, "seats[1].built", "no turn played", ""),
        (begun(idle_rounds=0), "idle_rounds", "Nobody has played", ""),
        (begun(idle_rounds=2), "idle_rounds", "moved in round 1", ""),
        (begun(last_round=True), "last_round", "once someone has played", ""),
        (holding(hand=THREE_PILES), "seats", "With 3 piles empty", ""),
        (holding(hand=THREE_PILES) | {"seat": 1, "last_round": False}, "last_round", "is the last", ""),
    ],
)
def test_an_impossible_position_says_what_is_wrong_and_where(table, path, words, place):
    with pytest.raises(BadEntry, match=words) as caught:
        arranged(table)
    assert (spelled(caught.value.path[1:]), caught.value.place) == (path, place)


def test_a_card_is_cut_off_if_only_its_upgrade_joins_it_to_the_network():
    """New York's 333 has track to the south, but it replaces only 302, which has none."""
    table = built({"071": "501", "079": "103", "080": "504", "072": "333"})
    tables = boxes.built_in("express01", "usa")
    assert arranged(table, boxes.game_of(tables, map="usa")).moves()
    boxes.put(tables, "usa-bases.csv", 23, start="")
    with pytest.raises(BadEntry, match="New York would be cut off"):
        arranged(table, boxes.game_of(tables, map="usa"))


def test_twelve_places_built_on_make_the_round_the_last_and_so_one_that_has_begun():
    lesson = examples.load("express01", "first-game-4")
    first, *others = lesson.position["seats"]
    table = {"seats": [first | {"built": first["built"] | {"001": "104 turned"}}, *others]}
    assert arranged(table | {"seat": 2}).dump()["last_round"] == "bases"
    with pytest.raises(BadEntry, match="With 12 places built on"):
        arranged(table)


def test_a_player_who_has_swapped_to_the_back_does_not_play_again():
    state = arranged(begun(order=[1, 2, 0], played=[0], round=5))
    state.play("end")
    state.play("end")
    assert state.dump()["round"] == 6


def test_two_rounds_in_which_no_card_moves_end_the_game():
    states = [arranged(begun(seat=2, round=5, idle_rounds=idle)) for idle in (1, 2)]
    for state in states:
        state.play("end")
    assert [state.dump()["ended"] for state in states] == [None, "stalled"]


@pytest.mark.parametrize("is_puzzle", [False, True])
def test_the_chosen_cards_are_taken_in_order(is_puzzle):
    state = arranged({"seats": [LINE], "piles": {"link3": "236 201", "through2": "540"}})
    if is_puzzle:
        state = composed(Express01Solo, state, analyse(Express01Solo, state, 1)).start()
    hands = []
    for move in ("run red", "take link3", "take through2", "take link3"):
        state.play(move)
        hands.append(state.view(0)["seats"][0]["hand"])
    assert hands == [[], ["236"], ["236", "540"], ["201", "236", "540"]]


def test_a_position_is_built_by_taps_alone():
    tab = Tab("#/workshop/express01?players=2")
    lie = {card.number: 2 * n for n, card in reversed(list(enumerate(GAME.deck.cards)))}
    assert "Begin with a station" in tab.tap("spot:014").text("bench")
    tab.tap("spot:013").tap(f"edit:level1:{lie['601']}")
    tab.tap("spot:014").tap(f"edit:level2:{lie['139']}").tap(f"edit:twin:{lie['140']}").tap("edit:holder:1")
    tab.tap("spot:015").tap(f"edit:level1:{lie['502'] + 1}")
    assert "Magdeburg would be cut off" in tab.tap("spot:014").tap("edit:holder:None").text("remark")
    tab.tap("edit:section:seat0").tap("edit:seats.0.shares:open").tap("edit:seats.0.shares:in:red")
    tab.tap("edit:seats.0.hand:empty").tap("edit:seats.0.hand:open").tap("edit:seats.0.hand:in:103")
    tab.tap("edit:section:piles").tap("edit:piles.link2:open").tap("edit:piles.link2:in:145")
    tab.tap("edit:section:turn").tap("edit:order0:1").tap("edit:engine:0").tap("edit:round:plus")
    assert tab.tap("edit:ending:True").reply["draft"]["lesson"]["position"] == {
        "seats": [
            {"built": {"013": "601", "015": "502 turned"}, "shares": "red", "hand": "103"},
            {"built": {"014": "140"}},
        ],
        "piles": {"link2": "145"},
        "order": [1, 0],
        "seat": 0,
        "engine": 0,
        "round": 3,
        "last_round": True,
    }


def test_a_card_that_is_needed_leaves_the_pile_in_which_it_was_said_to_be():
    table = describe(arranged({"seats": [LINE]}), Telling(range(3), 1))
    tab = Tab(f"#/workshop/express01?from={link.write(Lesson(GAME, 1, table))}")
    tab.tap("spot:012").tap("edit:holder:1")
    tab.tap("edit:section:seat1").tap("edit:seats.1.shares:open").tap("edit:seats.1.shares:in:green")
    seat = Lesson.read(tab.reply["draft"]["lesson"]).start().dump()["seats"][1]
    assert (seat["bases"], len(seat["shares"])) == (["012"], 1)
