"""Addresses, set-up, the list of saved games, and markup."""

import base64
import json
import re
from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st

import rotonde
from playing import Tab, random_record
from rotonde.core import record as records
from rotonde.core.files import DATA
from rotonde.ui.markup import tag


def test_an_address_sets_options_seats_and_seed():
    saved = Tab(
        "#/play/convoi?seed=7&seats=human,Easy,normal&board=america&start_tokens=1&utm_source=x"
    ).saved
    assert (saved["base"]["seed"], saved["seats"]) == (7, ["human", "easy", "normal"])
    assert {"players": 3, "board": "america", "start_tokens": True}.items() <= saved["options"].items()


def test_by_default_one_person_plays_with_normal_bots():
    assert Tab("#/play/convoi?players=3").saved["seats"] == ["human", "normal", "normal"]


@pytest.mark.parametrize(
    ("place", "says"),
    [
        ("#/play/chess", "no game 'chess'. Choose from: convoi"),
        ("#/play/convoi?players=9", "players cannot be '9'. Choose from: 2, 3, 4"),
        (
            "#/play/france?players=6&map=small",
            "With 6 players, the option map cannot be 'small'. Choose from: big",
        ),
        ("#/play/convoi?map=big", "no option 'map'"),
        ("#/play/convoi?seed=-1", "A seed is a whole number from 0"),
        ("#/play/convoi?seed=" + "9" * 5000, "A seed is a whole number from 0"),
        ("#/play/convoi?players=3&seats=human,human", "2 seats are named, for 3 players"),
        ("#/play/convoi?seats=human,cat", "cannot be held by 'cat'"),
        ("#/replay/1.abc", "damaged or cut short"),
        ("#/replay?save=gone", "not on this device"),
        ("#/nowhere", "no page at the address '#/nowhere'"),
    ],
    ids=lambda value: value[:40],
)
def test_a_bad_address_is_explained_and_saves_nothing(place, says):
    tab = Tab(place)
    assert says in tab.text("content")
    assert (tab.state, tab.record) == ("error", None)


@given(
    st.sampled_from(["", "play/convoi?", "setup/convoi?", "setup/convoi?seed=", "replay/"]),
    st.text(max_size=40),
)
def test_no_address_breaks_the_page_or_becomes_markup(start, rest):
    tab = Tab(f"#/{start}{rest}<script>")
    assert "<script" not in "".join(tab.parts.values())


def test_set_up_has_a_control_for_every_option_and_a_row_for_every_seat():
    tab = Tab("#/setup/convoi?players=4&seats=easy,human")
    assert set(tab.found("name")) == {*Tab("#/play/convoi").saved["options"], "seats", "seed"}
    assert tab.found("name").count("seats") == 4


def test_one_damaged_save_leaves_the_others_in_the_list():
    good = Tab("#/play/convoi?board=america").reply["save"]["summary"]
    summaries = [None, good, good | {"game": "<b>"}, good | {"options": 3}]
    saves = [{"id": f"s{n}", "summary": summary, "when": "today"} for n, summary in enumerate(summaries)]
    tab = Tab("#/saved", saves=saves)
    assert tab.text("content").count("A game that cannot be read") == 3
    assert tab.found("data-saved").count("export") == tab.found("data-saved").count("delete") == 4
    assert "Convoi Express · North America" in Tab("#/", saves=saves).text("resume")


@pytest.mark.parametrize(
    ("page", "shown"), [("", (0, 25)), ("2", (25, 50)), ("3", (50, 51)), ("9" * 30, (50, 51)), ("x", (0, 25))]
)
def test_the_list_of_saves_has_25_to_a_page(page, shown):
    saves = [{"id": str(n), "summary": None, "when": "today"} for n in range(51)]
    listed = Tab(f"#/saved?page={page}", saves=saves).found("data-id")
    assert sorted(set(map(int, listed))) == list(range(*shown))


def test_text_in_an_imported_log_stays_text(with_forgotten_keys):
    data = Tab("#/play/convoi?seed=7").saved
    data["log"].insert(0, ['"><img src=x>', {}, None, False])
    data["base"]["logged"] = 1
    content = json.dumps(data).encode("utf-16")
    reply = Tab("#/").ask(do="import", size=len(content), content=base64.b64encode(content).decode())
    tab = Tab(reply["address"], reply["save"]["record"])
    assert "<img" not in tab.parts["log"]
    assert tab.text("log").startswith('"><img src=x>')


def test_a_line_of_the_log_has_the_colour_of_the_seat_that_it_names():
    tab = Tab("#/play/france?seed=3")
    for _ in range(4):
        tab.command("hint").command("play-hint")
    names = ["Player 1", "Mikado", "Crampton"]
    lines = re.findall(f"<li([^>]*)>({'|'.join(names)})", tab.parts["log"])
    assert {name for _, name in lines} == set(names)
    assert all(f'class="seat-{names.index(name)}"' in attributes for attributes, name in lines)


def test_the_end_screen_celebrates_unless_bots_have_beaten_every_person():
    history = random_record(rotonde.game("express01", players=2), seed=1).history
    (winner,) = history.state.outcome().winners

    def ending(winning, losing):
        seats = (losing, winning) if winner else (winning, losing)
        tab = Tab("#/play/express01", records.write(records.Record(history, seats)))
        return re.search("<h2>(.*?)</h2>", tab.parts["curtain"])[1], "ending won" in tab.found("class")

    person, bot = f"Player {winner + 1} wins!", f"{('Rocket', 'Mikado')[winner]} wins!"
    assert ending("human", "easy") == ("You win!", True)
    assert ending("easy", "human") == (bot, False)
    assert ending("human", "human") == (person, True)
    assert ending("easy", "easy") == (bot, True)


@given(st.text(st.characters(exclude_categories=("Cc", "Cs")), min_size=1))
def test_the_builder_gives_back_any_text_as_text(text):
    seen = []

    class Reader(HTMLParser):
        def handle_starttag(self, name, attributes):
            seen.append((name, attributes))

        def handle_data(self, data):
            seen.append(data)

    Reader().feed(tag("p", [None, False, [text]], data_text=text, hidden=True, id=None))
    assert seen == [("p", [("data-text", text), ("hidden", None)]), text]


def test_an_option_that_does_not_suit_the_table_gives_way_unless_it_is_asked_for_in_play():
    assert Tab("#/play/france?players=7").saved["options"]["map"] == "big"
    form = Tab("#/setup/france?players=6&map=borders").parts["content"]
    assert 'value="big" checked' in form
    assert 'value="borders" disabled' in form


@pytest.mark.parametrize(
    ("query", "offered"),
    [("players=7&map=big", "players=7&seats="), ("players=4&map=big", "players=4&map=big&seats=")],
)
def test_a_new_game_is_offered_with_the_options_chosen_and_not_those_forced(query, offered):
    links = Tab(f"#/play/france?{query}").found("href", "game-menu")
    assert any(link.startswith(f"#/setup/france?{offered}") for link in links)


def test_a_released_address_of_a_position_still_opens():
    saved = Tab((DATA / "tests/stored/position-v1-convoi.txt").read_text("utf-8").strip()).saved
    assert (saved["options"]["board"], saved["seats"]) == ("america", ["human", "human"])
    assert saved["base"]["position"]["revealed"] == [0]
