"""Names, in the reader's grammar, and the account of what happened since a turn."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import rotonde
from playing import Tab
from rotonde.app import people
from rotonde.core import french
from rotonde.core.messages import listing, named, seat_name
from rotonde.ui import faces
from rotonde.ui.words import Words

TURN = named("The turn of Player 1", "Le tour de Joueur 1")


@pytest.mark.parametrize(
    ("preposition", "name", "both"),
    [
        ("de", "Avignon", "d’Avignon"),
        ("de", "Évreux", "d’Évreux"),
        ("que", "Inès", "qu’Inès"),
        ("de", "Le Havre", "du Havre"),
        ("De", "Les Sables", "Des Sables"),
        ("à", "Le Mans", "au Mans"),
        ("à", "Orléans", "à Orléans"),
        ("de", "La Rochelle", "de La Rochelle"),
        ("de", "Hambourg", "de Hambourg"),
        ("de", "Yves", "d’Yves"),
        ("de", "Yann", "de Yann"),
        ("de", "Lens", "de Lens"),
        ("de", "A", "de A"),
        ("de", "8", "de 8"),
    ],
)
def test_french_elides_and_contracts(preposition, name, both):
    assert french.after(preposition, name) == both


def test_a_name_takes_the_place_of_a_seats_number_in_any_message():
    words = Words("fr", names=("Inès", "", "Mikado"))
    everyone = listing([seat_name(seat) for seat in range(4)])
    assert words("ui.end.wins", seats=everyone, n=4) == "Inès, Joueur 2, Mikado, Joueur 4 gagnent\u00a0!"
    assert words(TURN) == "Le tour d’Inès"


def test_a_persons_name_keeps_its_article_and_namesakes_are_told_apart():
    assert Words("fr", names=("Le Gall",))(TURN) == "Le tour de Le Gall"
    assert people.names(["human", "easy", "human"], ["Mikado", ""]) == ("Mikado 1", "Mikado 2", "")


def test_an_address_may_set_the_sound():
    assert Tab("#/play/france?sound=off&vibration=off").reply["screen"] == "play"


def test_every_seat_of_every_game_has_a_bots_name_and_face_of_its_own():
    games = map(rotonde.game, rotonde.GAMES)
    seats = range(max(max(game.schema_for(game.box)[0].values) for game in games))
    assert len({faces.NAMES[seat] for seat in seats}) == len(seats)
    assert len({tuple(re.findall(' d="([^"]*)"', faces.face(seat))) for seat in seats}) == len(seats)


@given(st.one_of(st.text(), st.integers(), st.none(), st.lists(st.text())))
def test_whatever_is_stored_gives_a_short_name_on_one_line(stored):
    name = people.tidy(stored)
    assert len(name) <= 14
    assert name.isprintable()
    assert name == name.strip()


def test_people_take_the_devices_names_in_the_order_of_their_seats():
    progress = {"person:0": "  Ana\tMaría ", "person:1": "<b>Bo\u202e"}
    tab = Tab("#/play/convoi?seed=1&players=3&seats=normal,human,human", progress=progress)
    assert tab.reply["save"]["summary"]["names"] == ["Ana María", "<b>Bo"]
    while "<b>Bo" not in tab.text("status"):
        tab.settle().command("hint").command("play-hint")
    assert "Turn 2: Ana María" in tab.text("log")
    assert "<b>Bo" not in "".join(tab.parts.values())
    assert "Ana" not in tab.record


def test_the_account_tells_the_others_turns_until_the_next_tap():
    tab = Tab("#/play/france?seed=3").command("hint").command("play-hint")
    tab.tap("play:draw")
    assert not tab.text("account")
    tab.tap("play:draw")
    told = tab.text("account")
    assert re.fullmatch(r"Mikado [^.]*\. Crampton [^.]*\.", told)
    assert ["turn", 0] in tab.reply["sounds"]
    assert Tab("#/play/france?save=x", tab.record).text("account") == told
    assert not tab.tap("aim:tickets").text("account")


@pytest.mark.parametrize("game_id", rotonde.GAMES)
@pytest.mark.parametrize("lang", ["en", "fr"])
def test_a_puzzle_gives_three_rules_to_those_who_do_not_know_its_game(game_id, lang):
    link = rotonde.puzzle_links(game_id)[-1]
    tab = Tab(link, lang=lang)
    rules = re.findall("<li>(.*?)</li>", tab.parts["account"])
    assert len(set(rules)) == 3
    assert all(30 < len(rule) < 160 for rule in rules)
    assert tab.found("href", "account") == [f"#/example/{game_id}/first-game"]

    known = Tab(link, lang=lang, progress={f"guided:{game_id}": True})
    assert not known.text("account")
    assert all(rule in known.parts["about-puzzle"] for rule in rules)
