"""The sheets that a puzzle or a lesson prints."""

import random
import re
import string
from html import unescape
from pathlib import Path

import pytest

import rotonde
from playing import Tab
from rotonde.games import registry
from rotonde.lessons import examples, file, link
from rotonde.lessons.step import Step
from rotonde.puzzles import catalogue
from rotonde.puzzles.extras import Extras
from rotonde.puzzles.puzzle import Puzzle
from rotonde.puzzles.terms import Terms

SAMPLE = file.read((Path(__file__).parents[1] / "lessons" / "sample.toml").read_bytes())


def sheets(tab, address, **more):
    while not (reply := tab.ask(do="sheets", address=address, **more)):
        pass
    return reply["sheets"]


def pages(made):
    return re.findall(r"<section .*?</section>", made["markup"])


def printed(address, lang="en"):
    tab = Tab(address, lang=lang)
    assert tab.reply["printable"] == address
    assert "print" in tab.found("data-command", "game-menu")
    return pages(sheets(tab, tab.command("print").reply["print"]))


def text(markup):
    return unescape(re.sub(r"<[^>]*>", "", re.sub(r"<defs>.*?</defs>", "", markup)))


def moves(page):
    lists = re.findall(r'<ol class="paper-moves">(.*?)</ol>', page)
    return [unescape(line) for line in re.findall(r"<li>(.*?)\.</li>", "".join(lists))]


def figures(page):
    return page.count('class="fig-picture"')


def shown_solution(address):
    """What the screen says at each step of "Show the solution", which must end at par."""
    tab, told = Tab(address).command("solution"), []
    while tab.state != "over":
        told.append(re.search(r"Solution: (.*)\. Next", tab.text("remark"))[1])
        tab.command("play-hint")
    assert "The solution" in tab.text("curtain")
    return told, re.search(r"The gain is \S+\.", tab.text("curtain"))[0]


@pytest.mark.parametrize("game_id", registry.with_puzzles())
def test_a_puzzles_solution_reaches_par_and_is_only_on_the_second_page(game_id):
    address = catalogue.entries(game_id)[8].address
    (question, answer), (told, gain) = printed(address), shown_solution(address)
    assert moves(answer) == told
    assert gain in text(answer)
    assert f"Gain {gain.split()[-1][:-1]} in " in text(question)
    assert figures(question) == question.count('id="paper-qr"') == 1
    idea = text(answer).partition("The idea")[2]
    assert not [line for line in [*told, idea] if f"{line}." in text(question) or line == ""]
    assert idea not in text(question)
    assert " style=" not in question + answer


def test_the_figure_takes_in_the_places_of_the_solution():
    entry = catalogue.entries("france")[17]
    assert "claim ajaccio-bastia" in entry.solution
    view = re.search(r'viewBox="([^"]*)" preserveAspectRatio="xMidYMid slice', printed(entry.address)[0])
    x, y, width, height = map(float, view[1].split())
    screen = Tab(entry.address).session.screen
    bastia = screen.board.places(screen.scene())["bastia"].point
    assert x < bastia.x < x + width
    assert y < bastia.y < y + height


def test_an_unlisted_solution_is_searched_for_and_the_player_is_left_alone():
    known = rotonde.puzzle(catalogue.entries("france")[0].address)
    terms = Terms(known.turns, known.par, title="<b>Mine")
    address = Puzzle.posed(
        registry.solo_type("france"), known.start().position, terms, Extras("<i>Go")
    ).address
    tab = Tab(address)
    before = dict(tab.parts), dict(tab.progress)
    unsolved = sheets(tab, tab.command("print").reply["print"])
    assert "yet to be worked out" in unsolved["markup"]
    made = sheets(tab, address, solved=tab.ask(**unsolved["job"]))
    question, answer = pages(made)
    assert "job" not in made
    assert moves(answer) == shown_solution(address)[0]
    assert "<b>Mine" in text(question)
    assert "<i>Go" in text(question)
    assert (tab.send(do="draw").parts, tab.progress) == before

    beyond = Puzzle.posed(
        registry.solo_type("france"), known.start().position, terms._replace(par=999)
    ).address
    made = sheets(tab, beyond, solved=tab.ask(**sheets(tab, beyond)["job"]))
    assert "No way to par was found" in made["markup"]


def test_a_lessons_answers_and_the_figure_that_shows_them_come_last():
    steps, answers = printed(link.address(SAMPLE))
    assert "Your ticket is Paris – Tours." in text(steps)
    assert (figures(steps), moves(steps), steps.count("mark-arrow")) == (2, [], 1)
    own, other = moves(answers)
    assert "Tours" in own
    assert "Paris" in other
    assert figures(answers) == 1


def test_a_lesson_without_tasks_tells_its_moves_and_repeats_no_figure():
    shown = Step("<b>Two", SAMPLE.steps[1].moves)
    (page,) = printed(link.address(SAMPLE._replace(steps=(Step("One"), shown))))
    assert "<b>Two" in text(page)
    assert (figures(page), len(moves(page))) == (2, 1)


def test_a_link_too_long_for_a_code_gets_a_sentence():
    dice = random.Random(1)
    steps = tuple(Step("".join(dice.choices(string.ascii_letters, k=400))) for _ in range(6))
    (page,) = printed(link.address(SAMPLE._replace(steps=steps)))
    assert "too long for a QR code" in page
    assert "paper-qr" not in page


def check_example(game_id, name):
    steps, *answers = printed(examples.address(game_id, name), "fr")
    lesson = examples.load(game_id, name)
    assert all(step.caption.text("fr") in text(steps) for step in lesson.steps)
    assert "".join(answers).count("<h2>Étape") == sum(step.is_task for step in lesson.steps)
    assert steps.count("paper-moves") == sum(bool(step.moves) and not step.is_task for step in lesson.steps)
    assert all(line and line == line.strip() for page in (steps, *answers) for line in moves(page))


@pytest.mark.parametrize("game_id", registry.with_editors())
def test_an_example_prints(game_id):
    check_example(game_id, examples.names(game_id)[0])


@pytest.mark.slow
@pytest.mark.parametrize("game_id", registry.with_editors())
def test_every_example_and_every_listed_puzzle_prints(game_id):
    for name in examples.names(game_id):
        check_example(game_id, name)
    tab = Tab("#/puzzles", lang="fr")
    assert all(moves(sheets(tab, entry.address)["markup"]) for entry in catalogue.entries(game_id))
