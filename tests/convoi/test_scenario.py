"""Positions as tables, and the editor that writes them."""

import math

import pytest

import rotonde
from playing import Tab
from rotonde.app.screen import board_for
from rotonde.core.entries import BadEntry, spelled
from rotonde.core.moves import Move
from rotonde.core.scenario import Telling
from rotonde.games.convoi import scenario
from rotonde.games.convoi.puzzle.rules import ConvoiSolo
from rotonde.lessons.lesson import Lesson
from rotonde.puzzles.composing import analyse
from rotonde.puzzles.puzzle import Puzzle
from rotonde.puzzles.terms import Terms
from rotonde.ui.board import scene_of
from rotonde.ui.words import Words

AMERICA, TOKENS, FREE = {"board": "america"}, {"start_tokens": True}, {"placing": "free"}
IN_PARIS = {"trains": {"black1": "paris"}}
ON_LINES = ["dijon-lyon", "metz-dijon", "lyon-basel", "mons-metz"]
EXITS_OF_PARIS = ["paris-calais", "paris-dijon", "paris-mons", "paris-vierzon"]


def arranged(table, **options):
    return Lesson(rotonde.game("convoi", **options), 1, table).arranged()


def logged(state, key, *moves):
    state.events = []
    for move in moves:
        state.play(move)
    return [event.args["n"] for event in state.events if event.key == f"convoi.log.{key}"]


# fmt: off
IMPOSSIBLE = [
    ({"trains": {"black1": "paris>dijon:1", "grey2": "dijon>paris:3"}}, {}, "trains.grey2", "paris-dijon:1",
     "black train 1 and grey train 2 are on the same one, between Dijon and Paris"),
    ({"trains": {"black1": "paris", "black2": "paris"}}, {}, "trains.black2", "paris", "never share"),
    ({"trains": {"black1": "marseille"}}, {}, "trains.black1", "marseille", "cannot stand at Marseille"),
    ({"cargo": {"brown1": "red"}}, {}, "cargo.brown1", "", "in the depot carries nothing"),
    ({"trains": {"grey1": "calais"}, "cargo": {"grey1": "red"}}, {}, "cargo.grey1", "calais", "at Calais"),
    ({"trains": {"grey1": "newyork"}, "cargo": {"grey1": "red"}}, AMERICA, "cargo.grey1", "newyork", "depot"),
    (IN_PARIS | {"cargo": {"black1": "red"}, "delivered": {"marseille": {"red": 2}}}, {}, "cargo.black1",
     "paris", "only 2 red cubes. This would take 2 at Marseille, 1 aboard black train 1"),
    ({"delivered": {"newyork": {"red": 2}}}, AMERICA, "delivered.newyork.red", "newyork", "no room"),
    ({"delivered": {"marseille": {"red": 2, "blue": 2, "yellow": 2, "green": 2}}}, {},
     "delivered.marseille.green", "marseille", "already be won"),
    ({"switches": {"lyon": "paris-dijon"}}, {}, "switches.lyon", "lyon", "Lyon joins two of its lines"),
    ({"greens": ["dijon-lyon", "lyon-dijon"]}, {}, "greens[1]", "dijon-lyon", "two green discs"),
    ({"greens": [*ON_LINES, *EXITS_OF_PARIS, "basel-como"]}, {}, "greens[8]", "basel-como", "only 8"),
    ({"greens": ON_LINES}, {}, "greens", "marseille", "Marseille must keep a green signal"),
    ({"starts": {"calais": 7}}, {}, "starts.calais", "calais", "Calais is start space 6"),
    ({"starts": {"calais": 7, "kiel": 7}}, {"shuffled_starts": True}, "starts.kiel", "kiel", "both"),
    ({"followed": ["any-any-any"], "instructions": ["any-any-any"]}, {}, "instructions[0]", "",
     "only 1 instruction “move all three colours”"),
    ({"followed": ["any"], "lost": 16}, {}, "lost", "", "has 16 instructions after the first"),
    ({"instructions": ["any"], "instructions_left": 0}, {}, "instructions_left", "", "would hold only 0"),
    ({"phase": "instruction", "instructions_left": 0}, {}, "phase", "", "no instruction left"),
    ({"put_under": "any"}, {}, "put_under", "", "works on the other board"),
    ({"crossing": True, "phase": "instruction"}, {}, "crossing", "", "until the end of a turn"),
    ({"seats": [{"hand": 11}]}, {}, "seats[0].hand", "", "Player 1 cannot hold more than 10"),
    ({"seats": [{}, {"hand": {"move": 4}}]}, {}, "seats[1].hand", "", "at least 5"),
    ({"discards": {"move": 27}, "deck": ["move"]}, {}, "discards.move", "", "only 27 Move cards"),
    ({"clock": 8}, {}, "clock", "", "from 1 to 7"),
    ({"rolls": {"grey": [1, 4]}}, {}, "rolls.grey[1]", "", "The grey die has no 4"),
    ({"tokens_drawn": [7]}, {}, "tokens_drawn", "", "has no start tokens"),
    ({"tokens_drawn": [7], "rolls": {"start": [7]}}, TOKENS, "rolls.start[0]", "", "one start token 7"),
    ({"tokens_drawn": list(range(2, 13))}, TOKENS, "tokens_drawn", "", "shuffled again"),
    ({"phase": "placing"}, {}, "phase", "", "not placed freely"),
    (IN_PARIS | {"phase": "opening"}, {}, "trains", "", "every train is in the depot"),
    ({"phase": "opening", "greens": ["paris-dijon"]}, {}, "greens", "", "as suggested"),
    ({"phase": "opening", "greens": EXITS_OF_PARIS[:2]}, FREE, "greens", "", "three are on the lines"),
]
# fmt: on


@pytest.mark.parametrize(("table", "options", "path", "place", "words"), IMPOSSIBLE)
def test_an_impossible_position_says_what_is_wrong_and_where(table, options, path, place, words):
    with pytest.raises(BadEntry) as caught:
        arranged(table, **options)
    fault = caught.value
    assert (spelled(fault.path[1:]), fault.place) == (path, place)
    assert words in fault.message.text("en")
    assert "{" not in fault.message.text("fr")


def test_a_green_exit_takes_the_disc_of_its_own_city():
    usual, changed = (set(arranged(table).dump()["greens"]) for table in ({}, {"greens": ["paris-dijon"]}))
    assert (changed - usual, usual - changed) == ({"paris-dijon"}, {"paris-calais"})


def test_instructions_that_are_neither_left_nor_lost_were_carried_out():
    position = arranged({"followed": ["any-any-any"], "lost": 2, "instructions_left": 10}).dump()
    # The first, three others, and the third card of the box.
    assert (len(position["revealed"]), position["revealed"][-1], len(position["pile"])) == (5, 3, 10)


COMING = {
    "trains": {"black1": "calais"},
    "phase": "instruction",
    "seats": [{"hand": {"move": 1}}],
    "helpers_used": ["logistician", "dispatcher", "conductor"],
    "instructions": ["deploy-black", "deploy-grey"],
    "deck": ["switch", "switch", "switch", "switch", "signal"],
    "rolls": {"black": [2, 5], "grey": [3], "start": [12, 3]},
}


@pytest.mark.parametrize("options", [{}, TOKENS])
def test_chosen_draws_come_up_in_order(options):
    state = arranged(COMING, **options)
    assert logged(state, "deployed", "reveal", "deploy grey", "start") == [12]
    assert logged(state, "rolled", "move black1", "play move", "move black1", "end") == [2, 5]
    assert state.dump()["hands"][0] == {"signal": 1, "switch": 4, "move": 0}
    assert logged(state, "deployed", "reveal", "deploy brown", "start") == [3]
    assert logged(state, "rolled", "move grey1") == [3]


def test_chosen_draws_are_those_of_the_puzzle():
    puzzle = Puzzle.posed(ConvoiSolo, arranged(COMING), Terms(2))
    told = scenario.describe(puzzle.start().position, Telling((0,), 2))
    assert (told["instructions"], told["deck"]) == (COMING["instructions"], COMING["deck"])
    assert {die: told["rolls"][die][: len(faces)] for die, faces in COMING["rolls"].items()} == COMING[
        "rolls"
    ]
    assert logged(puzzle.start(), "rolled", "reveal", "deploy grey", "start", "move black1") == [2]


def test_chosen_start_tokens_go_on_through_the_next_shuffle():
    table = {"phase": "instruction", "instructions": ["deploy-deploy-brown"], "rolls": {"start": [12, 4]}}
    state = arranged(table | {"tokens_drawn": list(range(2, 12))}, **TOKENS)
    assert logged(state, "deployed", "reveal", "deploy black", "start", "deploy grey", "start") == [12, 4]
    state = arranged({"phase": "opening", "rolls": {"start": [2, 3, 4, 3, 9]}}, **TOKENS)
    assert logged(state, "deployed", "reveal", "start", "start", "start") == [2, 3, 4]
    assert state.dump()["tokens"][-2:] == [9, 3]


def test_every_puzzle_of_the_catalogue_is_a_position():
    for puzzle in map(rotonde.puzzle, rotonde.puzzle_links("convoi")):
        position = puzzle.start().position
        again = Lesson(puzzle.game, 1, scenario.describe(position, Telling((0,), puzzle.turns))).arranged()
        assert (again.spots, again.cargo, again.hand) == (position.spots, position.cargo, position.hand)


@pytest.mark.parametrize("options", [{}, AMERICA])
def test_no_round_place_covers_the_middle_of_another_place(options):
    state = arranged({}, **options)
    places = (
        board_for(state.game, Words("en")).places(scene_of(state.game, state.view(0), 0, (), ())).values()
    )
    for ring in (place for place in places if not place.spine):
        assert [it.label for it in places if math.dist(it.point, ring.point) < ring.radius + 4] == [
            ring.label
        ]


def test_a_position_is_built_by_taps_alone():
    tab = Tab("#/workshop/convoi")
    taps = """
        spot:paris-dijon:2 edit:train:brown edit:heading:dijon>paris:2 edit:cargo:blue edit:number:brown2
        edit:train:grey spot:berlin edit:train:grey edit:delivered.marseille:plus
        spot:lyon edit:switch:basel-clermont
        spot:paris-dijon edit:lamp:green spot:paris-mons edit:lamp:green spot:dijon-lyon edit:lamp:red
        spot:basel-como edit:disc:metz-dijon
        edit:section:turn edit:clock:minus edit:left:minus
        edit:section:helpers edit:dispatcher:working
        edit:section:dice edit:rolls.grey:open edit:rolls.grey:in:3
    """
    for action in taps.split():
        assert not tab.tap(action).text("remark"), action
    state = tab.session.screen.table.history.state.copy()
    position = state.dump()
    assert position["trains"] == {
        "grey1": {"at": "dijon>paris:2", "cargo": "blue"},
        "grey2": {"at": "berlin", "cargo": None},
    }
    assert position["goods"] == {"red": 2, "blue": 1, "yellow": 1, "green": 2}
    assert position["switches"]["lyon"] == "basel-clermont"
    assert {"paris-dijon", "paris-mons", "basel-como"} <= set(position["greens"])
    assert not {"dijon-lyon", "metz-dijon"} & set(position["greens"])
    assert (position["clock"], position["instructions_left"], position["crossing"]) == (6, 15, True)
    state.play(next(move for move in state.moves() if move.args[:1] == ("move",)))
    assert logged(state, "rolled", "move grey2") == [3]


def test_a_fourth_train_of_a_colour_is_refused():
    tab = Tab("#/workshop/convoi").tap("spot:calais").tap("edit:train:black").tap("edit:repeat")
    for place in ("kiel", "linz", "genoa"):
        tab.tap(f"spot:{place}")
    assert "All of the black trains are on the board" in tab.text("remark")
    assert list(tab.session.screen.table.history.state.dump()["trains"]) == ["black1", "black2", "black3"]


def test_a_composed_solution_keeps_a_roll_that_already_delivers():
    """The port is two spaces away, so a 3 is enough."""
    loaded = {"trains": {"black1": "millau>marseille:1"}, "cargo": {"black1": "red"}}
    state = arranged(loaded | {"seats": [{"hand": {"signal": 2, "move": 2}}], "rolls": {"black": [3, 4]}})
    ways = analyse(ConvoiSolo, state, 1).ways
    assert [way[-2:] for way in ways.values()] == [(Move("keep"), Move("end"))] * len(ways)
    assert "reroll" not in ways


@pytest.mark.parametrize(
    ("line", "told"),
    [
        (["load black1 switch"], "Load a cube onto black train 1, for 1 Switch card"),
        (["buy move switch switch", "move black1"], "Roll for black train 1, for 2 Switch cards"),
        (["play move", "move black1"], "Roll for black train 1"),
    ],
)
def test_an_action_names_the_cards_that_pay_for_it_unless_they_are_its_own(line, told):
    state = arranged(IN_PARIS | {"seats": [{"hand": {"switch": 2, "move": 1}}]})
    scene = scene_of(state.game, state.view(0), 0, state.moves(), ("A", "B"))
    assert board_for(state.game, Words("en")).suggest(scene, [Move.parse(it) for it in line])[1] == told
