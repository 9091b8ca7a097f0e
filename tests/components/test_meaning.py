"""What a set means: each fault is told with its file, row and cause, and only once."""

import ast

import pytest

from components.boxes import brittany, built_in, check, faults, game_of, lattice, plain, put, warnings, yard
from rotonde.core.files import PACKAGE
from rotonde.core.messages import catalogue

SETS = {
    "brittany": brittany,
    "borders": lambda: built_in("france", "borders"),
    "europe": lambda: built_in("convoi", "europe"),
    "fracht": lambda: built_in("fracht"),
    "hellrail": lambda: built_in("hellrail"),
    "express": lambda: built_in("express"),
    "germany": lambda: built_in("express01", "germany"),
    "usa": lambda: built_in("express01", "usa"),
}


@pytest.mark.parametrize(
    ("name", "file", "row", "cells", "cause"),
    [
        ("brittany", "routes", 4, {"to": "Carhay"}, "The town 'Carhay' is unknown. Did you mean 'Carhaix'?"),
        ("brittany", "tickets", 4, {"to": "St Malo"}, "Did you mean 'Saint-Malo'?"),
        ("brittany", "routes", 2, {"to": "BREST"}, "The same place is named twice"),
        ("brittany", "routes", 2, {"length": "2.5"}, "not a whole number from 1 to 9"),
        ("brittany", "routes", 2, {"length": 8}, "A route of 8 spaces has no score"),
        ("brittany", "routes", 2, {"colour": "teal"}, "Choose from: purple, white"),
        ("brittany", "routes", 2, {"colour": ""}, "The column “colour” is empty"),
        ("brittany", "routes", 2, {"ferry": 3}, "no more locomotive symbols than spaces"),
        ("brittany", "routes", 13, {"length": 3}, "With row 12 this makes a double route"),
        ("brittany", "routes", 17, {"to": "Lorient"}, "Two routes already join these places"),
        ("brittany", "tickets", 3, {"from": "Nantes", "to": "Brest"}, "This repeats row 2"),
        ("brittany", "towns", 3, {"longitude": -4.49, "latitude": 48.39}, "same coordinates as 'Brest'"),
        ("brittany", "towns", 3, {"latitude": 91}, "not a number from -90 to 90"),
        ("brittany", "towns", 3, {"latitude": ""}, "The column “latitude” is empty"),
        ("brittany", "players", 2, {"keep_most": 4}, "cannot keep 1 to 4 tickets out of 3"),
        ("borders", "borders-tickets", 6, {"from": "Italie"}, "Both ends are countries"),
        ("borders", "borders-routes", 13, {"arrival_latitude": ""}, "The column “arrival latitude” is empty"),
        ("europe", "europe-routes", 2, {"to": "Pariss"}, "Did you mean 'Paris'?"),
        ("europe", "europe-routes", 2, {"signal_after": 1}, "already has a signal"),
        ("europe", "europe-routes", 18, {"signal_after": 4}, "between two spaces, and this route has 4"),
        ("europe", "europe-towns", 8, {"number": 2}, "This repeats row 7 (number)"),
        ("europe", "europe-switches", 2, {"to": "Kiel"}, "A route must join 'Le Mans' to each"),
        ("europe", "europe-switches", 2, {"junction": "Kiel"}, "'Kiel' is not a junction"),
        ("europe", "europe-signals", 2, {"to": "Kiel"}, "no signal between 'Paris' and 'Kiel'"),
        ("europe", "instructions", 2, {"chosen": 2}, "move a colour twice"),
        ("europe", "instructions", 4, {"chosen": 0}, "does nothing"),
        ("europe", "dice", 2, {"face_1": 7}, "from 1 to 6"),
        ("fracht", "cards", 2, {"to": "K"}, "Choose from: A, B, C"),
        ("fracht", "cards", 2, {"to": "a"}, "named twice"),
        ("fracht", "cards", 2, {"crossing": "oui"}, "The track of a crossing is ns+ew"),
        ("hellrail", "cards", 2, {"track": "nn"}, "Choose from: ns, ew"),
        ("hellrail", "layouts", 2, {"column": 9}, "G is not joined to"),
        ("express", "cards", 3, {"card": "Autos"}, "This repeats row 2"),
        ("express", "cards", 2, {"copies": 1}, "The card auto fits nowhere"),
        ("germany", "cards", 2, {"station_a": "red"}, "A card of the kind “link” has 0 stations"),
        ("germany", "cards", 2, {"track": "na"}, "The track must reach"),
        ("germany", "cards", 2, {"upgrades": "121 999"}, "No card has the number 999"),
        ("germany", "cards", 86, {"share": "red"}, "Only a link can be a share"),
        ("germany", "cards", 10, {"track": "ns", "level": 3}, "The card 121 fits nowhere"),
        ("germany", "germany-bases", 2, {"column": 30, "open_sides": "nord / sud"}, "between 001 and 002"),
        ("germany", "germany-bases", 2, {"start": "yes"}, "The first station stands in a town"),
        ("germany", "germany-bases", 2, {"upgrades": "121"}, "No card fits on the base card 001"),
        ("usa", "usa-bases", 2, {"blocked_from": "60"}, "The base card 060 does not lie beside this one"),
    ],
)
def test_a_fault_names_its_file_row_and_cause(name, file, row, cells, cause):
    (fault,) = faults(check(put(SETS[name](), f"{file}.csv", row, **cells)))
    assert fault.startswith(f"{file}.csv, row {row}: ")
    assert cause in fault


@pytest.mark.parametrize(
    ("name", "file", "kept", "cause"),
    [
        ("brittany", "tickets", 8, "Too few tickets for the deal: there are 8, and it needs 9."),
        ("borders", "borders-tickets", 60, "the pile “short” has 2, and 5 players need 5"),
        ("borders", "borders-cards", 2, "Too few cards for the deal: there are 24, and 5 players need 30."),
        ("europe", "instructions", 3, "There are 3 rows, and a game needs 4."),
        ("europe", "dice", 2, "Rows are missing (colour): grey."),
        ("europe", "europe-signals", 4, "'Marseille' has no green signal"),
        ("fracht", "cards", 15, "Too few cards for the deal: there are 15, and 4 players need 16."),
        ("hellrail", "layouts", 19, "Rows are missing (layout, station): sacrilege 9."),
        ("express", "cards", 6, "the standard deck has 56, and 6 players need 58"),
    ],
)
def test_a_table_that_is_too_short(name, file, kept, cause):
    tables = SETS[name]()
    del tables[f"{file}.csv"][kept + 1 :]
    fault = faults(check(tables))[0]
    assert fault.startswith(f"{file}.csv: ")
    assert cause in fault


def test_every_fault_is_told_at_once():
    tables = put(put(brittany(), "tickets.csv", 5, to="Nante"), "towns.csv", 2, longitude="west")
    put(put(tables, "routes.csv", 9, length="two"), "routes.csv", 3, to="Kemper")
    places = [(fault.file, fault.row) for fault in check(tables).faults]
    assert places == [("towns.csv", 2), ("routes.csv", 3), ("routes.csv", 9), ("tickets.csv", 5)]


def test_a_ticket_needs_a_way_that_crosses_no_country():
    tables = brittany()
    tables["countries.csv"] = [["name", "longitude", "latitude"], ["Jersey", "-2.1", "49.2"]]
    tables["towns.csv"].append(["Cherbourg", "-1.62", "49.64"])
    tables["routes.csv"] += [["Jersey", "Cherbourg", "2", "grey"], ["Saint-Malo", "Jersey", "2", "grey"]]
    tables["tickets.csv"] += [["Jersey", "Brest", ""], ["Brest", "Cherbourg", ""]]
    assert faults(check(tables)) == [
        "tickets.csv, row 15: This ticket cannot be completed: no routes join 'Brest' to 'Cherbourg'."
    ]


def test_a_ticket_needs_no_more_wagons_than_a_player_has():
    """Brest to Nantes is 2 + 2 + 2 + 4 spaces, and no other ticket is over 9."""
    assert not check(put(brittany(), "players.csv", 2, wagons=10)).faults
    (fault,) = faults(check(put(brittany(), "players.csv", 2, wagons=9)))
    assert fault.startswith("tickets.csv, row 2: This ticket cannot be completed")


def test_tickets_without_points_are_worth_their_shortest_path_and_sorted_into_piles():
    tables = brittany()
    typed = game_of(tables).components.tickets
    tables["tickets.csv"] = [row[:2] for row in tables["tickets.csv"]]
    assert game_of(tables).components.tickets == typed
    points = [[ticket.points for ticket in typed if ticket.pile == pile] for pile in range(3)]
    assert min(points[0]) >= max(points[1]) >= min(points[1]) >= max(points[2])


def test_towns_and_routes_are_enough_and_play_with_the_printed_wagons():
    tables = lattice(4)
    del tables["tickets.csv"]
    assert "tickets.csv: This file is missing, so 72 tickets were made up from the map." in warnings(
        check(tables)
    )
    assert [game_of(tables, players=n).start(1).wagons[0] for n in (3, 4, 5)] == [45, 40, 35]


def test_a_board_of_convoi_needs_its_places_joined():
    tables = yard(5)
    tables["routes.csv"].remove(["End 1", "J 1 4", 2])
    assert faults(check(tables)) == [
        "towns.csv, row 28: 'End 1' has 0 routes. A place of the kind “start” has 1."
    ]
    tables["routes.csv"].append(["End 1", "End 0", 2])
    assert faults(check(tables)) == ["towns.csv, row 28: No train can go between 'End 1' and 'J 0 0'."]
    assert (
        "There are 3 places of the kind “city”"
        in faults(check(put(yard(5), "towns.csv", 2, kind="junction")))[0]
    )


def test_equal_values_would_never_choose_a_dealer():
    tables = built_in("express")
    for row in range(2, len(tables["cards.csv"]) + 1):
        put(tables, "cards.csv", row, value=1)
    assert "the draw for dealer would never end" in faults(check(tables))[0]


def test_two_rail_cards_may_make_the_same_trip():
    tables = built_in("fracht")
    tables["cards.csv"].append(["A", "B", "9", "2", "so", ""])
    game = game_of(tables)
    assert [card.id for card in game.cards if card.id.startswith("A-B")] == ["A-B", "A-B_2"]


@pytest.mark.parametrize(
    ("name", "file", "cells", "warning"),
    [
        ("borders", "borders-cards", {"copies": 13}, "Cards “purple”: 13, where the printed game has 12."),
        ("express", "cards", {"copies": 7}, "Cards “auto”: 7, where the printed game has 8."),
        ("fracht", "cards", {"track": "ns ew", "crossing": 1}, "Crossings: 6, where the printed game has 5."),
        ("germany", "cards", {"copies": 4}, "Cards: 167, where the printed game has 166."),
        ("hellrail", "cards", None, "Cards: 44, where the printed game has 45."),
        ("europe", "instructions", None, "Instructions: 17, where the printed game has 18."),
    ],
)
def test_a_count_that_differs_from_the_printed_game_is_only_a_warning(name, file, cells, warning):
    tables = SETS[name]()
    put(tables, f"{file}.csv", 2, **cells) if cells else tables[f"{file}.csv"].pop()
    report = check(tables)
    assert (faults(report), warnings(report)) == ([], [f"{file}.csv: {warning}"])


def test_a_small_map_need_not_use_every_built_in_card():
    assert "of the built-in cards fit nowhere on this map" in " ".join(warnings(check(plain(4, 2))))


def test_every_finding_has_words():
    kinds = {"fault": "fault", "give_up": "fault", "warn": "warning", "refusal": "cell"}
    paths = [
        *PACKAGE.glob("components/*.py"),
        *PACKAGE.glob("games/*/tables*.py"),
        *PACKAGE.glob("games/*/tables/*.py"),
    ]
    used = {
        f"components.{kinds[name]}.{cause}"
        for path in paths
        for call in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(call, ast.Call) and (name := ast.unparse(call.func).rpartition(".")[2]) in kinds
        for argument in call.args
        if isinstance(argument, ast.Constant) and isinstance(cause := argument.value, str) and cause
    }
    assert len(used) > 60
    assert used <= catalogue("components").keys()
