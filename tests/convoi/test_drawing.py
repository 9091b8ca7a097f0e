"""The stored drawings of the released boards."""

import math
from itertools import combinations

import pytest
import shapely

from rotonde.games.convoi.board import auto_layout, layout, riders
from rotonde.games.convoi.board.geometry import RADIUS, name_size

BOARDS = pytest.mark.parametrize("board", ["europe", "america"])


@BOARDS
def test_no_lines_cross_and_every_space_can_hold_a_train(board):
    plan = layout.load("set1", board)
    for a, b in combinations(plan.network.lines, 2):
        if not set(a.ends) & set(b.ends):
            one, other = (shapely.LineString([plan.places[end] for end in line.ends]) for line in (a, b))
            assert one.distance(other) > 30, (a, b)
    assert min(math.dist(*space) for space in plan.spaces) >= 24
    assert min(math.dist(a.point, b.point) for a, b in combinations(plan.signals.values(), 2)) >= 17


@BOARDS
def test_the_drawing_has_every_place_name_space_and_signal_of_the_board(board):
    plan, frame = layout.load("set1", board), auto_layout.FRAMES[board]
    network = plan.network
    assert plan.size == (frame.width, frame.height)
    assert plan.places.keys() == plan.labels.keys() == network.places.keys()
    assert len(plan.spaces) == sum(line.spaces for line in network.lines)
    assert plan.poses.keys() == set(network.spots.values())
    assert plan.signals.keys() == set(network.signal_index.values())
    for key, place in network.places.items():
        assert math.dist(plan.places[key], frame.project(place.longitude, place.latitude)) < 16, key


@BOARDS
def test_names_lie_on_the_page_and_cover_nothing(board):
    plan = layout.load("set1", board)
    places, names = plan.network.places, {}
    for key, place in places.items():
        (x, y), width, height = auto_layout.label(place, plan.labels[key], len(plan.network.ports))
        names[key] = shapely.box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)
    track = shapely.MultiLineString([[plan.places[end] for end in line.ends] for line in plan.network.lines])
    discs = [shapely.Point(plan.places[key]).buffer(RADIUS[place.kind]) for key, place in places.items()]
    taken = shapely.union_all([track.buffer(14), *discs])
    assert [key for key, name in names.items() if not shapely.box(0, 0, *plan.size).contains(name)] == []
    assert [key for key, name in names.items() if name.intersects(taken)] == []
    assert [(a, b) for a, b in combinations(names, 2) if names[a].intersects(names[b])] == []


def riding(plan, spots):
    """The squares of these trains' numbers and cubes."""
    return [
        shapely.Point(plan.poses[spot].point.shifted(*offset)).buffer(9, cap_style="square")
        for spot, perch in zip(spots, riders.perches(plan, spots), strict=True)
        for offset in perch
    ]


@BOARDS
def test_a_train_s_number_and_cube_cover_no_name(board):
    plan, names = layout.load("set1", board), []
    for key, (x, y) in plan.labels.items():
        width, height = name_size(plan.network.places[key], len(plan.network.ports))
        names.append(shapely.box(x - width / 2, y - height / 2, x + width / 2, y + height / 2))
    names = shapely.union_all(names)
    assert [
        key for key, spot in plan.network.spots.items() if any(names.intersects(riding(plan, [spot])))
    ] == []


def test_two_trains_nose_to_tail_keep_their_numbers_and_cubes_apart():
    plan = layout.load("set1", "europe")
    squares = riding(plan, [plan.network.spots[f"lyon>marseille:{n}"] for n in (1, 2)])
    assert not any(a.intersects(b) for a in squares[:2] for b in squares[2:])
