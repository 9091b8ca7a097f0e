"""The board has half of a phone's screen and can be read, and the smallest screens hold all that is asked."""

import random

import pytest

import rotonde
from browser import room
from browser.player import settle

LANGUAGES = ("fr", "en")


@pytest.fixture
def phone(new_context, site):
    """Opens addresses in one tab, so that Python starts once."""
    size = dict(zip(("width", "height"), room.USUAL, strict=True))
    page = new_context(viewport=size, has_touch=True, is_mobile=True, service_workers="block").new_page()

    def go(address, lang):
        page.evaluate("document.body.dataset.state = 'loading'")
        page.goto(f"{site.url}{address}{'&' if '?' in address else '?'}pace=0&lang={lang}")
        assert settle(page) == "ready"
        return page

    return go


def openings(phone, addresses, languages):
    faults = []
    for address in addresses:
        for lang in languages:
            page = phone(address, lang)
            found = room.opening_faults(page) + room.small_faults(page)
            faults += [f"{address[:44]} {lang}: {fault}" for fault in found]
    return faults


def taps(phone, addresses, count):
    """In French, which is the longer."""
    faults, chance = [], random.Random(1)
    for place, address in enumerate(addresses):
        page = phone(address, "fr")
        for _ in range(count):
            asked = page.inner_text("#status")
            faults += [f"position {place}, {asked!r}: {fault}" for fault in room.small_faults(page)]
            things = page.locator("#table [data-action]")
            things.nth(chance.randrange(things.count())).dispatch_event("click")
            if settle(page) != "ready":
                break
    return faults


def tables(game_id):
    return [f"#/play/{game_id}?seed=3&players={n}" for n in dict.fromkeys(room.table_sizes(game_id))]


@pytest.mark.parametrize(
    "game_id",
    [pytest.param(it, marks=pytest.mark.slow) if n else it for n, it in enumerate(rotonde.GAMES)],
)
def test_a_game_and_its_puzzles_have_room(phone, game_id):
    faults = openings(phone, [*tables(game_id), *rotonde.puzzle_links(game_id)[::14]], LANGUAGES[:1])
    faults += taps(phone, room.positions(game_id, room.table_sizes(game_id)[1], 2)[:1], 4)
    assert not faults, "\n".join(faults)


@pytest.mark.slow
@pytest.mark.parametrize("game_id", rotonde.GAMES)
def test_every_puzzle_has_room(phone, game_id):
    faults = openings(phone, rotonde.puzzle_links(game_id), LANGUAGES[:1])
    faults += openings(phone, [*tables(game_id), *rotonde.puzzle_links(game_id)[::6]], LANGUAGES[1:])
    assert not faults, "\n".join(faults)


@pytest.mark.slow
@pytest.mark.parametrize("game_id", rotonde.GAMES)
def test_a_game_has_room_to_its_end(phone, game_id):
    usual, largest = room.table_sizes(game_id)
    faults = openings(phone, room.positions(game_id, usual, 4), LANGUAGES[:1])
    faults += taps(phone, room.positions(game_id, largest, 5, seed=2), 8)
    assert not faults, "\n".join(faults)
