"""Every game's scenario, places and editor."""

import copy
import json
import random
from itertools import islice

import pytest

import rotonde
from playing import Tab, positions
from rotonde.app.screen import board_for
from rotonde.core.entries import BadEntry
from rotonde.core.messages import LANGUAGES
from rotonde.core.scenario import Telling
from rotonde.games import registry
from rotonde.lessons import examples, link
from rotonde.lessons.lesson import Lesson
from rotonde.ui.board import scene_of
from rotonde.ui.words import Words

every_game = pytest.mark.parametrize("game_id", registry.with_editors())
ODD = [
    None,
    True,
    -1,
    0,
    1,
    2,
    7,
    10**9,
    1.5,
    "",
    "x",
    "0,0",
    "1 2",
    [],
    [[]],
    [1],
    ["x"],
    [{}],
    {},
    {"x": 1},
]


def tables_of(game_id):
    """The usual table, the largest, and each value of each other option that has few."""
    players, *others = registry.game_type(game_id).schema
    yield rotonde.game(game_id)
    yield rotonde.game(game_id, players=players.values[-1])
    for option in others:
        for value in [value for value in option.values if value != option.default][:2]:
            count = next(n for n in players.values if value in option.values_for(n))
            yield rotonde.game(game_id, players=count, **{option.name: value})


def resting(game, seed, most):
    """A few positions of one game, spread over it."""
    scenario = registry.scenario(game.id)
    played = islice(positions(game, seed), 600)
    found = [state.copy() for state in played if state.seat is not None and scenario.is_at_rest(state)]
    assert found
    return found[:: -(-len(found) // most)]


def described(state, seats=None, turns=2):
    seats = range(state.game.players) if seats is None else seats
    return json.loads(json.dumps(registry.scenario(state.game.id).describe(state, Telling(seats, turns))))


def arranged(game, table, seed=5):
    return Lesson(game, seed, table).arranged()


@every_game
def test_a_position_that_is_described_and_arranged_again_offers_the_same_moves(game_id):
    for number, game in enumerate(tables_of(game_id)):
        for state in resting(game, number, 4):
            table = described(state)
            again = arranged(game, table)
            assert (again.seat, set(again.moves())) == (state.seat, set(state.moves())), game
            assert described(again, turns=0) == described(state, turns=0), game


@every_game
def test_a_description_for_one_seat_tells_no_secret(game_id):
    for game in islice(tables_of(game_id), 3):
        for seed, state in enumerate(resting(game, 1, 4)):
            for seats in [(), (0,)]:
                other = state.resample(seats[0] if seats else None, seed)
                table = described(state, seats, turns=0)
                assert described(other, seats, turns=0) == table
                assert arranged(game, table).seat == state.seat


@every_game
def test_an_empty_table_can_be_played_and_depends_on_its_seed(game_id):
    for game in tables_of(game_id):
        first, same, other = (arranged(game, {}, seed) for seed in (1, 1, 2))
        assert first.moves()
        assert first.dump() == same.dump() != other.dump()


@every_game
def test_every_puzzle_opens_in_the_workshop_as_the_same_puzzle(game_id):
    for address in rotonde.puzzle_links(game_id)[::5]:
        puzzle = rotonde.puzzle(address)
        state = link.read(Tab(address).command("workshop").reply["visit"].partition("from=")[2]).start()
        posed = type(puzzle).posed(registry.solo_type(game_id), state, puzzle.terms).start()
        for move in puzzle.solution:
            posed.play(move)
        assert posed.outcome().scores[0] == puzzle.par


def spoilt(table, dice):
    """With one entry changed, doubled or taken out, at any depth."""
    table = copy.deepcopy(table)
    holder = table
    while True:
        key = dice.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (isinstance(holder[key], dict | list) and holder[key]) or dice.random() < 0.25:
            break
        holder = holder[key]
    siblings = list(holder.values()) if isinstance(holder, dict) else holder
    match dice.randrange(5):
        case 0:
            del holder[key]
        case 1:
            holder[key] = copy.deepcopy(dice.choice(siblings))
        case 2 if isinstance(holder, list):
            holder += [copy.deepcopy(holder[key])] * dice.choice([1, 1, 30])
        case 2:
            holder[dice.choice(["x", "", "0,0", f"{key}x"])] = holder.pop(key)
        case _:
            holder[key] = copy.deepcopy(dice.choice(ODD))
    return table


@every_game
def test_a_spoilt_table_is_refused_with_its_place_or_can_be_played(game_id):
    dice, game = random.Random(game_id), rotonde.game(game_id)
    tables, refused = [described(state) for state in resting(game, 2, 5)], []
    for _ in range(250):
        table = spoilt(dice.choice(tables), dice)
        try:
            state = arranged(game, table)
        except BadEntry as fault:
            refused.append(fault)
            continue
        board_for(game, Words("en")).draw(scene_of(game, state.view(0), 0, (), ["name"] * game.players))
        for _ in range(12):
            if state.seat is not None:
                state.play(dice.choice(state.moves()))
        game.load(state.dump())
    assert 50 < len(refused) < 245
    assert [str(fault) for fault in refused if len(fault.path) < 2] == []
    assert all(fault.message.text(lang) for fault in refused for lang in LANGUAGES)


@every_game
def test_each_place_has_words_of_its_own(game_id):
    for game in islice(tables_of(game_id), 4):
        state = resting(game, 3, 2)[-1]
        board, scene = board_for(game, Words("fr")), scene_of(game, state.view(0), 0, (), ())
        places = board.places(scene)
        assert places is board.places(scene)
        assert len({place.label for place in places.values()}) > 0.8 * len(places) > 0


@every_game
def test_every_example_opens_in_the_workshop_and_gives_its_own_link(game_id):
    for name in examples.names(game_id):
        tab = Tab(Tab(examples.address(game_id, name)).command("workshop").reply["visit"])
        address = tab.tap("edit:tab:share").found("href", "bench")[0]
        assert link.read(address).write() == examples.load(game_id, name)._replace(next=None).write()


@every_game
@pytest.mark.parametrize("lang", LANGUAGES)
def test_any_taps_leave_a_draft_that_opens_again_and_can_all_be_undone(game_id, lang):
    dice = random.Random(game_id + lang)
    players = registry.game_type(game_id).schema[0].values[-(lang == "fr")]
    tab = Tab(f"#/workshop/{game_id}?players={players}", lang=lang)
    first, tables = tab.session.screen.table.history.state.dump(), set()
    for _ in range(220):
        actions = [it for it in tab.found("data-action", "bench") if not it.startswith("edit:option")]
        changes = [it for it in actions if not it.startswith("edit:section")]
        tab.tap(
            dice.choice(dice.choice([tab.found("data-action", "spots"), actions, *[changes or actions] * 4]))
        )
        if "draft" in tab.reply:
            lesson = Lesson.read(tab.reply["draft"]["lesson"])
            assert lesson.start().dump() == tab.session.screen.table.history.state.dump()
            tables.add(json.dumps(lesson.position))
    assert len(tables) > 15
    while "draft" in tab.command("undo").reply:
        pass
    assert tab.session.screen.table.history.state.dump() == first


@every_game
def test_every_option_can_be_changed_under_a_full_table(game_id):
    game = list(tables_of(game_id))[1]
    lesson = Lesson(game, 1, described(resting(game, 4, 3)[-1]))
    tab = Tab(f"#/workshop/{game_id}?from={link.write(lesson)}").tap("edit:section:game")
    choices = [it for it in tab.found("data-action", "bench") if it.startswith("edit:option")]
    for action in [it for it in choices if not it.endswith(":open")]:
        if "draft" in tab.tap(action).reply:
            _, _, name, value = action.split(":")
            assert str(Lesson.read(tab.reply["draft"]["lesson"]).game.options[name]) == value
            tab.command("undo")
        assert not tab.text("remark")
