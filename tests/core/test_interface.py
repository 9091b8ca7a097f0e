"""The public interface, and the documents that show it."""

import doctest
import pickle

import pytest

import rotonde
from rotonde.core.errors import UnreadableMove
from rotonde.core.files import DATA


@pytest.mark.parametrize("document", ["README.md", "docs/python.md"])
def test_the_examples_in_the_documents_run(document):
    text = (DATA / document).read_text("utf-8").replace("```", "\n")
    test = doctest.DocTestParser().get_doctest(text, {}, document, document, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert attempted
    assert not failed


@pytest.mark.parametrize(
    ("call", "says"),
    [
        (lambda: rotonde.game("chess"), "no game 'chess'.*convoi"),
        (lambda: rotonde.game(["convoi"]), "no game"),
        (lambda: rotonde.game("convoi", board="asia"), "board cannot be 'asia'.*europe, america"),
        (lambda: rotonde.game("convoi", players=5), "players cannot be 5.*2, 3, 4"),
        (lambda: rotonde.game("convoi", players="2"), "players cannot be '2'"),
        (lambda: rotonde.game("convoi", removed=True), "removed cannot be True"),
        (lambda: rotonde.game("convoi", extra_green=1), "extra_green cannot be 1.*False, True"),
        (lambda: rotonde.game("convoi", map="big"), "no option 'map'.*players, board"),
        (lambda: rotonde.game("convoi").start(seed="7"), "seed is a whole number"),
        (lambda: rotonde.game("convoi").start(7).view(2), "seat is a number from 0 to 1"),
        (lambda: rotonde.game("convoi").start(7).resample(-1, 0), "seat is a number from 0 to 1"),
        (lambda: rotonde.game("convoi").load([]), "position cannot be"),
        (lambda: rotonde.game("convoi").load({"version": 2}), "newer version"),
        (
            lambda: rotonde.game("convoi").load(rotonde.game("convoi", goods=10).start(1).dump()),
            "other options",
        ),
        (lambda: rotonde.bot("clever"), "no bot 'clever'.*random, easy, normal"),
        (lambda: rotonde.bot("normal", seconds=0), "seconds above 0"),
    ],
)
def test_bad_input_is_a_value_error_that_names_the_cause(call, says):
    with pytest.raises(ValueError, match=says):
        call()


def test_an_error_quotes_little_of_a_huge_value():
    with pytest.raises(ValueError, match="board cannot be") as error:
        rotonde.game("convoi", board="x\n" * 10**6)
    assert len(str(error.value)) < 200
    assert "\n" not in str(error.value)


def test_unreadable_and_forbidden_moves_are_different_errors():
    state = rotonde.game("convoi").start(7)
    with pytest.raises(UnreadableMove):
        state.play("castle")
    with pytest.raises(rotonde.IllegalMove) as error:
        state.play("end")
    assert not isinstance(error.value, UnreadableMove)
    assert str(pickle.loads(pickle.dumps(error.value))) == str(error.value)


def test_games_without_a_seed_differ():
    game = rotonde.game("convoi")
    assert game.start().dump() != game.start().dump()


def test_nobody_can_move_once_the_game_is_over():
    state, bot = rotonde.game("convoi", removed=17).start(1), rotonde.bot("random", seed=1)
    while state.seat is not None:
        state.play(bot.choose(state))
    for call in (lambda: state.play("end"), lambda: bot.choose(state)):
        with pytest.raises(ValueError, match="The game is over"):
            call()
