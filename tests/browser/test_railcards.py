"""FrachtExpress and HellRail, from set-up to the end screen, by clicks on the cards and the table."""

import pytest
from playwright.sync_api import expect

from browser.player import ONLINE, PHONE, arrive, click, drag, exported, settle, visit
from hellrail.arrival import at_the_switch, checked, gorging
from railcards.table import Table
from rotonde.app import address

#: What a simple player does: the first of these that is on screen.
HABITS = (
    "#choices [data-action^='play:deliver']",
    "#choices [data-action^='play:couple']",
    "#choices [data-action='play:pass']",
    "#choices [data-action='play:allow']",
)


def lay_and_drive(page, cell):
    """The opening: a card beside the start, turned right round, and a drive along it."""
    click(page, "#hand [data-action]")
    click(page, f"#world [data-action='cell:{cell}']")
    confirm = page.locator("#choices .primary")
    proposed = confirm.get_attribute("data-action")
    click(page, "#world .ghost")
    expect(confirm).not_to_have_attribute("data-action", proposed)
    while confirm.get_attribute("data-action") != proposed:
        click(page, "#choices [data-action=spin]")
    click(page, "#choices .primary")
    click(page, "#hand [data-action]")
    click(page, "#choices [data-action='use:move']")
    return click(page, "#world .spot")


def take_a_step(page):
    for habit in HABITS:
        if page.locator(habit).count():
            return click(page, habit)
    if page.locator("#choices [data-action='use:draw']").count():
        click(page, "#choices [data-action='use:draw']")
    return click(page, "#choices [data-action], #hand .lit, #world .lit")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game_id", "option", "cell", "device"),
    [
        ("fracht", "advanced", "1,0", ONLINE),
        (
            "hellrail",
            "secret",
            "1,0",
            {**PHONE, "service_workers": "block", "locale": "fr"},
        ),
    ],
    ids=["fracht", "hellrail"],
)
def test_a_whole_game_from_set_up_to_the_end_screen(new_context, site, game_id, option, cell, device):
    page = new_context(**device).new_page()
    visit(page, f"{site.url}#/setup/{game_id}?seed=4&pace=0")
    page.check("#players-2")
    expect(page.locator("#seat-2")).to_have_count(0)
    settle(page)
    page.check(f"#{option}-true")
    page.click("#start")
    assert arrive(page, "play") == "ready"
    for part in ("#loco-0", "#hand .card"):
        expect(page.locator(part).first).to_be_in_viewport()

    state = lay_and_drive(page, cell)
    for _ in range(8):
        click(page, "[data-command=hint]")
        state = click(page, "[data-command=play-hint]")
    while state == "ready":
        state = take_a_step(page)

    assert state == "over"
    record = exported(page)
    assert (record["options"][option], record["position"]["result"]) == (True, "out_of_cards")
    assert [move.split()[0] for move in record["moves"][:4]] == ["lay", "place", "move", "go"]
    delivered = sum(map(len, record["position"]["delivered"]))
    sums = " ".join(page.locator(".ending tr:not(.columns) td:first-of-type").all_text_contents())
    assert sum(word.isdigit() for word in sums.split()) == delivered > 0


@pytest.fixture
def phone(new_context, site):
    """Opens a position on a small phone, with a person in the seat that decides."""

    def opened(state):
        page = new_context(
            **PHONE | {"viewport": {"width": 390, "height": 720}}, service_workers="block"
        ).new_page()
        seats = ["human" if seat == state.seat else "normal" for seat in range(state.game.players)]
        visit(page, f"{site.url}{address.of_position(state, seats)}&pace=0")
        return page

    return opened


def tap(page, name):
    button = page.locator("#choices").get_by_role("button", name=name)
    expect(button).to_be_in_viewport(ratio=1)
    button.tap()
    settle(page)


def middle(page, selector):
    box = page.locator(selector).first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.slow
def test_cards_are_dragged_to_the_train_the_table_and_the_discards(phone):
    table = Table("fracht")
    wagon, rails = table.hand(origin="A", destination="E"), table.hand(card=table.shaped("ew"))
    fuel, last = table.hand(value=5), table.hand()
    page = phone(table.state())

    def carry(thing, target):
        drag(page, middle(page, thing), lambda: middle(page, target))
        settle(page)

    carry(f"#hand-{wagon}", "#train-0")
    carry(f"#hand-{rails}", "#world [data-action='cell:2,1']")
    tap(page, "Lay it so")
    carry(f"#hand-{fuel}", "#driver-0")
    tap(page, "To station E")
    carry("#wagon-0-0", "#cell3_1")
    carry(f"#hand-{last}", "#discards")
    tap(page, "Draw")
    moves = [move.split()[0] for move in exported(page)["moves"]]
    assert moves[:7] == ["couple", "lay", "place", "move", "go", "deliver", "draw"]


@pytest.mark.slow
def test_a_pushed_trains_owner_drops_the_tender_at_a_check(phone):
    page = phone(checked(1, cars=1, traction=1)[0])
    tap(page, "Drop the Tender")
    assert exported(page)["moves"][0] == "lose tender"


@pytest.mark.slow
def test_a_rammer_is_shown_the_one_way_that_follows_his_victim(phone):
    page = phone(at_the_switch("1,0:w>e").state())
    click(page, "#hand [data-action]")
    click(page, "#world [data-action='spot:1,1']")
    expect(page.locator("#choices [data-action=variant]")).to_have_count(0)
    tap(page, "Ram")
    assert exported(page)["moves"][:2] == ["move 7-9", "go 4 e s s"]


@pytest.mark.slow
def test_a_redirect_keeps_the_rest_of_a_hand_from_gluttony(phone):
    page = phone(gorging(1, 5, 3))
    tap(page, "Turn it on")
    record = exported(page)
    assert record["moves"][:2] == ["redirect p3", "aim p3"]
    assert "aim p2" not in record["moves"]
