"""A set changed at random is either refused with its faults, or plays to its end and draws its board."""

import pytest
from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st

import rotonde
from components.boxes import brittany, built_in, check, drawn, plain, yard
from playing import MOST_MOVES
from rotonde.core.messages import LANGUAGES
from rotonde.games import own, registry

SETS = {
    "brittany": brittany,
    "yard": lambda: yard(5),
    "plain": lambda: plain(5, 4),
    "fracht": lambda: built_in("fracht"),
    "hellrail": lambda: built_in("hellrail"),
    "express": lambda: built_in("express"),
    "borders": lambda: built_in("france", "borders"),
    "america": lambda: built_in("convoi", "america"),
    "usa": lambda: built_in("express01", "usa"),
}
CELLS = (
    st.integers(0, 15).map(str)
    | st.sampled_from(["", "yes", "-1", "0.000001", "99999", "ns", "red"])
    | st.text(max_size=4)
)


def mutate(tables, data):
    rows = tables[data.draw(st.sampled_from([name for name in tables if name != "set.csv"]))]
    row, other = (data.draw(st.integers(min(1, len(rows) - 1), len(rows) - 1)) for _ in range(2))
    column = data.draw(st.integers(0, len(rows[0]) - 1))
    match data.draw(st.sampled_from(["borrow", "type", "fill", "drop", "repeat", "cut"])):
        case "borrow":
            rows[row][column] = rows[other][column]
        case "type":
            rows[row][column] = data.draw(CELLS)
        case "fill":
            cell = data.draw(st.just(rows[other][column]) | CELLS)
            for changed in rows[row:]:
                changed[column] = cell
        case "drop" if row:
            del rows[row]
        case "repeat":
            rows.append(list(rows[row]))
        case "cut":
            del rows[max(row, other) + 1 :]


def refused_or_played(name, data, levels):
    tables = SETS[name]()
    for _ in range(data.draw(st.integers(1, 3))):
        mutate(tables, data)
    report = check(tables)
    for finding in report.faults + report.warnings:
        assert not any("components." in finding.message.text(lang) for lang in LANGUAGES)
    if report.faults:
        assert all(
            fault.file and fault.row <= len(tables.get(fault.file, ())) for fault in report.faults[:99]
        )
        return
    own_set = report.own_set
    assert own.check_texts(own_set.files, report.game_id).own_set.digest == own_set.digest
    players = data.draw(st.sampled_from(own_set.schema[0].values))
    options = {
        option.name: data.draw(st.sampled_from(option.values_for(players))) for option in own_set.schema[1:]
    }
    game = registry.make(report.game_id, options | {"players": players}, own_set)
    state, bots = (
        game.start(1),
        [rotonde.bot(level, 1, seconds=0.02 if level == "strong" else None) for level in levels],
    )
    for move in range(MOST_MOVES):
        if move % 150 == 10 or state.seat is None:
            assert drawn(game.load(state.dump()))
        if state.seat is None:
            return
        state.play(bots[move % len(bots)].choose(state))
    raise AssertionError("the game does not end")


def seeded(examples):
    rules = settings(
        max_examples=examples, deadline=None, database=None, suppress_health_check=list(HealthCheck)
    )
    return lambda test: seed(10)(rules(given(data=st.data())(test)))


@pytest.mark.parametrize("name", list(SETS)[:6])
@seeded(8)
def test_a_changed_set_is_refused_or_plays(name, data):
    refused_or_played(name, data, ["normal", "easy"])


@pytest.mark.slow
@pytest.mark.parametrize("name", SETS)
@seeded(60)
def test_many_changed_sets_are_refused_or_play(name, data):
    refused_or_played(name, data, ["normal"] * 20 + ["easy", "random", "strong"])
