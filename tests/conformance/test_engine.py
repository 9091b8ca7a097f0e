"""What every game's engine must do. A new game is tried here as soon as it is in the registry.

It must supply `tests/<id>/census.py`, which counts the pieces of a dumped position.
"""

import json
import random
from importlib import import_module
from itertools import islice

import pytest

import rotonde
from conformance.tables import end_tables, every_table, main_tables, stride
from playing import positions, random_record
from rotonde.bots.bot import LEVELS
from rotonde.core import record as records
from rotonde.core.messages import LANGUAGES, PLACEHOLDER, Message, catalogue
from rotonde.core.moves import Move
from rotonde.games import registry

pytestmark = pytest.mark.usefixtures("with_toy")


def every(nth, game, seed):
    return islice(positions(game, seed), 0, None, nth * stride(game))


def after(state, move):
    state = state.copy()
    state.events = []
    state.play(move)
    return state


def assert_translated(message):
    if message.key.startswith("toy."):
        return
    if message.key:
        entry = catalogue(message.key.partition(".")[0])[message.key]
        assert {found[1] for text in entry for found in PLACEHOLDER.finditer(text)} <= set(message.args)
    else:
        assert set(message.args) == set(LANGUAGES)
    for value in message.args.values():
        if isinstance(value, Message):
            assert_translated(value)


def check_whole_game(game, seed, level="random"):
    census = import_module(f"{game.id}.census").census
    opening = census(game.start(seed).dump())
    for state in positions(game, seed, level):
        assert census(state.dump()) == opening
        assert (state.seat is None) == (not state.moves()) == (state.outcome() is not None)
        assert state.seat is None or 0 <= state.seat < game.players
    outcome = state.outcome()
    assert len(outcome.scores) == game.players
    assert outcome.reason
    for event in state.events:
        assert_translated(event.message)
    assert all(
        set(team) <= set(outcome.winners) or set(team).isdisjoint(outcome.winners) for team in game.teams()
    )


def check_round_trips(game, seed, level="random"):
    for state in positions(game, seed, level):
        moves = state.moves()
        assert [Move.parse(str(move)) for move in moves] == list(moves)
        assert len(set(moves)) == len(moves)
        data = json.loads(json.dumps(state.dump()))
        assert data == state.dump()
        loaded = game.load(data)
        assert (loaded.dump(), loaded.moves(), loaded.outcome()) == (data, moves, state.outcome())


@every_table
def test_random_games_end_with_nothing_created_or_lost(game):
    for seed in range(3):
        check_whole_game(game, seed)


@every_table
def test_notation_and_positions_round_trip(game):
    check_round_trips(game, 3)


@end_tables
def test_games_between_bots_pass_the_same_checks(game):
    """Random play seldom scores, so it leaves some rules untouched."""
    check_whole_game(game, 1, "normal")
    check_round_trips(game, 2, "easy")


@pytest.mark.slow
@every_table
def test_many_random_games(game):
    for seed in range(100, 160):
        check_whole_game(game, seed)
        check_round_trips(game, seed)


@every_table
def test_records_round_trip(game):
    for length in (0, 25, 10**4):
        record = random_record(game, 4, length)
        text = records.write(record)
        again = records.read(text, registry.from_heading)
        assert not again.rebased
        assert again.history.log == record.history.log
        assert records.write(again) == text


@every_table
def test_copies_and_loaded_positions_have_the_same_future_and_share_nothing(game):
    moves = [step.move for step in random_record(game, 5).history.steps]
    state = game.start(5)
    twins = []
    for count, move in enumerate(moves):
        if count % (15 * stride(game)) == 0:
            twins += [(count, state.copy()), (count, game.load(state.dump()))]
        state.play(move)
    for count, twin in twins:
        for move in moves[count:]:
            twin.play(str(move))
        assert twin.dump() == state.dump()


@every_table
def test_a_refused_move_names_a_rule_and_changes_nothing(game):
    dice = random.Random(6)
    known = sorted({move for seed in (6, 7) for state in positions(game, seed) for move in state.moves()})
    words = sorted({word for move in known for word in move.args})
    for state in every(3, game, 6):
        before, legal = state.dump(), state.moves()
        near = [Move(m.verb, tuple(dice.sample(words, dice.randrange(4)))) for m in legal[:2] + legal[-2:]]
        for move in [
            *dice.choices(known, k=12),
            *near,
            *(Move(verb) for verb in sorted(game.verbs)),
            "",
            "?",
            7,
        ]:
            if move not in legal:
                with pytest.raises(rotonde.IllegalMove) as refusal:
                    state.play(move)
                assert_translated(refusal.value.message)
        assert (state.dump(), state.moves()) == (before, legal)


@every_table
def test_a_resampled_state_depends_only_on_what_the_seat_knows(game):
    differed = False
    for state in every(4, game, 8):
        before = state.dump()
        for seat in (None, *range(game.players)):
            twin = state.resample(seat, 1)
            assert twin.view(seat) == state.view(seat) == json.loads(json.dumps(state.view(seat)))
            assert twin.resample(seat, 2).dump() == state.resample(seat, 2).dump()
            assert game.load(twin.dump()).dump() == twin.dump()
            assert seat != state.seat or twin.moves() == state.moves()
            differed |= twin.dump() != state.resample(seat, 2).dump()
        assert state.dump() == before
    assert differed or game.start(1).dump() == game.start(2).dump(), "only a game without chance is exempt"


@every_table
def test_a_move_that_shows_its_player_something_new_says_so(game):
    """Free undo rests on this."""
    dice = random.Random(9)
    for state in positions(game, 9):
        if (seat := state.seat) is not None:
            move = dice.choice(state.moves())
            real, twin = after(state, move), after(state.resample(seat, 3), move)
            if not any(event.reveals for event in real.events):
                assert real.view(seat) == twin.view(seat)


@every_table
def test_the_log_tells_no_secret(game):
    """Whenever a seat cannot tell two steps apart on the table, it cannot by their events either."""
    dice, compared = random.Random(10), 0
    for state in every(2, game, 10):
        if state.seat is None:
            break
        move = dice.choice(state.moves())
        for seat in (None, *range(game.players)):
            twin = state.resample(seat, 4)
            other = move if move in twin.moves() else twin.moves()[0]
            steps = after(state, move), after(twin, other)
            logs = [[event for event in step.events if event.visible_to(seat)] for step in steps]
            if steps[0].view(seat) == steps[1].view(seat) and not any(event.reveals for event in logs[0]):
                assert logs[0] == logs[1]
                compared += 1
    assert compared or not game.has_secrets


@main_tables
@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_uses_no_secret_and_leaves_the_state_alone(game, level):
    for state in every(47 if level == "strong" else 11, game, 11):
        if state.seat is not None:
            before = state.dump()
            move = rotonde.bot(level, seed=5).choose(state)
            assert move in state.moves()
            assert rotonde.bot(level, seed=5).choose(state.resample(state.seat, 6)) == move
            assert state.dump() == before
