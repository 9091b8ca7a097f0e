"""A screen's figure: what it shows, what it leaves out, and how it is cropped."""

import tomllib
from pathlib import Path
from xml.etree import ElementTree

import pytest

import rotonde
from playing import Tab, random_record
from rotonde.app import address
from rotonde.core import links
from rotonde.lessons import examples, file, link
from rotonde.ui.camera import Box, Framing
from rotonde.ui.figure import crop
from rotonde.ui.svg import Point

SAMPLE = (Path(__file__).parents[1] / "lessons" / "sample.toml").read_text("utf-8")
LESSON = link.address(file.read(SAMPLE.encode()))
MAP = Box(0, 0, 4000, 4000)


def figure(tab):
    return ElementTree.fromstring(tab.send(do="command", name="figure").reply["figure"]["markup"])


def of_class(root, name):
    return [shape for shape in root.iter() if name in shape.get("class", "").split()]


def texts(root):
    return [shape.text for shape in root.iter() if shape.tag.endswith("}text")]


def caption(root):
    return " ".join(texts(of_class(root, "fig-caption")[0]))


@pytest.mark.parametrize("game_id", rotonde.GAMES)
def test_every_kind_of_board_has_a_figure_without_the_interface(game_id):
    replay = f"#/replay/{links.replay_code(random_record(rotonde.game(game_id), 1, moves=40))}?at=9"
    places = [f"#/play/{game_id}?seed=2", f"#/workshop/{game_id}", replay]
    for place in [*places, examples.address(game_id), rotonde.puzzle_links(game_id)[-1]]:
        tab = Tab(place, lang="fr", progress={"person:0": "Zoé"})
        assert "figure" in tab.found("data-command", "game-menu")
        root = figure(tab)
        assert not [
            name for shape in root.iter() for name in shape.attrib if name.startswith(("data-", "tab"))
        ]
        assert not [name for name in ("lit", "glow", "chosen") if of_class(root, name)]
        assert "Zoé" not in "".join(root.itertext())
        used = {shape.get("href") for shape in root.iter()} - {None}
        assert used <= {f"#{shape.get('id')}" for shape in root.iter()}


@pytest.mark.parametrize("game_id", rotonde.GAMES)
def test_a_figure_does_not_depend_on_what_its_viewer_cannot_see(game_id):
    state = random_record(rotonde.game(game_id), 3, moves=30).history.state
    while len(state.moves()) < 2:
        state.play(state.moves()[0])
    seats = ["human" if seat == state.seat else "easy" for seat in range(state.game.players)]
    tabs = [Tab(address.of_position(it, seats), paced=True) for it in (state, state.resample(state.seat, 9))]
    one, other = (tab.ask(do="picture")["figure"] for tab in tabs)
    assert one == other


def test_a_lesson_gives_the_step_asked_for_with_its_marks_and_the_hand():
    steps = tomllib.loads(SAMPLE)["steps"]
    first, second = figure(Tab(LESSON)), figure(Tab(f"{LESSON}?step=2"))
    assert (caption(first), caption(second)) == (steps[0]["say"][0], steps[1]["say"])
    assert [
        len(of_class(it, mark)) for it in (first, second) for mark in ("mark-highlight", "mark-arrow")
    ] == [2, 0, 0, 1]
    assert {"L’été à Orléans", "Your hand", "×2", "Your tickets"} <= set(texts(first))
    assert "Votre main" in texts(figure(Tab(LESSON, lang="fr")))
    drafted = figure(Tab(f"#/workshop/france?from={LESSON.rpartition('/')[2]}&step=2"))
    assert (caption(drafted), len(of_class(drafted, "mark-arrow"))) == (steps[1]["say"], 1)


def test_an_authors_words_stay_text_and_are_wrapped():
    said = '</text><script>alert("a")</script> data-a id="b" &amp; ' + "W" * 200
    source = SAMPLE.replace('"Voilà : 2 points."', f"'{said}'")
    root = figure(Tab(f"{link.address(file.read(source.encode()))}?step=3"))
    assert caption(root).replace(" ", "") == said.replace(" ", "")
    # In this face a W is 0.86 of its size, which is 17 pixels.
    assert max(line.count("W") for line in texts(root)) * 0.86 * 17 < 600


def test_a_puzzle_gives_its_goal_and_its_dice_in_order():
    place = rotonde.puzzle_links("convoi")[-1]
    root = figure(Tab(place))
    assert caption(root).startswith("Deliver the most cubes")
    for colour, faces in rotonde.puzzle(place).start().view(0)["puzzle"]["coming"]["dice"].items():
        assert [len(die) - 1 for die in of_class(root, f"die-{colour}")] == faces


def test_a_screen_with_no_board_has_no_figure():
    assert Tab("#/saved").ask(do="picture") == {}


def holds(box, point):
    return box.x <= point.x <= box.x + box.width and box.y <= point.y <= box.y + box.height


def test_the_crop_gives_up_far_points_to_stay_readable_unless_all_must_be_seen():
    points = [Point(100, 100), Point(3900, 3900), Point(700, 600)]
    view = crop(Framing(points, text_size=20), MAP)
    assert [holds(view, point) for point in points] == [True, False, True]
    assert 20 * 600 / view.width >= 11
    assert all(holds(crop(Framing(points, shows_all=True), MAP), point) for point in points)


def test_the_crop_stays_on_the_board_and_does_not_blow_up_one_place():
    view = crop(Framing([Point(5, 3995)], text_size=20, shows_all=True), MAP)
    assert (view.x, view.y + view.height) == (0, 4000)
    assert 20 * 600 / view.width < 23
