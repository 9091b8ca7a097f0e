"""Les Aventuriers du Rail France at the real site."""

import random

import pytest
from playwright.sync_api import expect

from browser.player import (
    ONLINE,
    PHONE,
    arrive,
    centre,
    check_screen,
    click,
    drag,
    exported,
    log,
    overlapping_names,
    pause,
    settle,
    visit,
)
from france.table import position
from rotonde.app.address import of_position

#: Where the middle of a route is on the screen.
MIDDLE = """(route) => {
  const spine = route.querySelector("[data-spine]");
  const { x, y } = spine.getPointAtLength(spine.getTotalLength() / 2).matrixTransform(spine.getScreenCTM());
  return [x, y];
}"""
TROYES = "[data-action='route:paris-troyes']"
WATCH_FLIGHTS = """() => {
  window.flights = [];
  const note = ({ addedNodes: [card] }) => card && window.flights.push(getComputedStyle(card).position);
  const watcher = new MutationObserver((changes) => changes.forEach(note));
  watcher.observe(document.querySelector(".play"), { childList: true });
}"""


def keep_four_tickets(page):
    for n in range(4):
        click(page, f"#hand .ticket >> nth={n}")
    return click(page, "#choices .primary")


@pytest.mark.slow
def test_a_whole_game_from_set_up_to_the_end_screen(new_context, site):
    page = new_context(**ONLINE).new_page()
    visit(page, f"{site.url}#/?pace=0")
    page.locator(".game-france").get_by_role("link", name="Options").click()
    page.get_by_label("7", exact=True).check()
    expect(page.get_by_label("Big")).to_be_checked()
    expect(page.get_by_label("Small")).to_be_disabled()
    page.get_by_label("3", exact=True).check()
    page.get_by_label("With borders").check()
    page.get_by_text("Choose the deal").click()
    page.get_by_label("Seed").fill("4")
    page.get_by_role("button", name="Start the game").click()
    arrive(page, "play")

    first = page.locator("#hand .ticket").first
    way = page.locator("#" + first.get_attribute("data-shows").split()[1])
    expect(way).to_have_css("opacity", "0")
    first.hover()
    expect(way).to_have_css("opacity", "1")

    state, dice = keep_four_tickets(page), random.Random(1)
    while state == "ready":
        routes = page.locator("#routes [data-action]")
        if page.locator("#choices .primary").count():
            state = click(page, "#choices .primary")
        elif (count := routes.count()) > 25:
            page.mouse.click(*routes.nth(dice.randrange(count)).evaluate(MIDDLE))
            state = settle(page)
        else:
            state = click(page, "#supply [data-action^=play]")
    assert state == "over"
    seats = exported(page)["position"]["seats"]
    assert len(seats[0]["routes"]) > 4
    expect(page.locator(".ending .ticket")).to_have_count(sum(len(seat["tickets"]) for seat in seats))
    expect(page.locator("#paths .path")).to_have_count(3)
    check_screen(page)


@pytest.mark.slow
def test_on_a_phone_a_finger_beside_the_end_of_a_long_route_chooses_it(new_context, site):
    page = new_context(**PHONE, locale="fr-FR", service_workers="block").new_page()
    visit(page, f"{site.url}#/play/france?seed=3&pace=0&theme=dark")
    keep_four_tickets(page)
    for part in (".stage", "#hand", "#supply", "#status"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    check_screen(page)
    page.locator("[data-zoom=fit]").tap()
    pause(page)
    x, y = page.locator("[data-inspect='route:ajaccio-marseille']").evaluate(MIDDLE.replace("/ 2", "/ 5"))
    page.touchscreen.tap(x - 3, y + 7)
    expect(page.locator("#remark")).to_contain_text("Ce ferry demande 6 cartes")


@pytest.mark.slow
def test_a_route_is_built_by_keyboard(new_context, site):
    page = new_context(**ONLINE).new_page()
    visit(page, f"{site.url}#/play/france?seed=3&pace=0")
    keep_four_tickets(page)
    page.get_by_role("button", name="Build", exact=True).focus()
    page.keyboard.press("Enter")
    expect(page.locator("#routes :focus")).to_have_count(1)
    page.keyboard.press("ArrowRight")
    span = page.locator("#routes :focus").get_attribute("aria-label").partition(":")[0]
    page.keyboard.press("Enter")
    expect(page.locator("#status")).to_contain_text(span)
    expect(page.locator("#choices .primary")).to_be_focused()
    page.keyboard.press("Enter")
    settle(page)
    assert any(line.startswith("Player 1") and span in line for line in log(page))


@pytest.mark.slow
def test_a_card_in_flight_moves_nothing_else(new_context, site):
    page = new_context(**ONLINE).new_page()
    visit(page, f"{site.url}#/play/france?seed=3&seats=human,human,human&pace=1")
    for _ in range(3):
        click(page, "[data-command=take-over]")
        keep_four_tickets(page)
    click(page, "[data-command=take-over]")
    page.evaluate(WATCH_FLIGHTS)
    click(page, "#deck")
    assert page.evaluate("window.flights") == ["fixed"]


def test_no_name_on_a_map_overlaps_another_or_hides_a_route(new_context, site):
    page = new_context(**ONLINE).new_page()
    for address in ("", "fr.html"):
        page.goto(f"{site.url}rules/france/{address}")
        # An example's picture is a map too, which arrives later.
        maps = page.locator("figure:not(.example) .map:not(.detail)")
        expect(maps).to_have_count(3)
        for drawing in maps.all():
            assert overlapping_names(drawing, ".town, .gate", ".rails, .wake", reach=6.2) == []


@pytest.mark.slow
def test_on_a_phone_three_tgvs_pay_for_a_route_of_one_space(new_context, site):
    page = new_context(**PHONE, service_workers="block").new_page()
    page.set_viewport_size({"width": 390, "height": 720})
    # The camera opens on the player's own route.
    start = of_position(position(hand="3 tgv", built={0: ["brest-rennes"]}).state, ["human", "easy", "easy"])
    visit(page, f"{site.url}{start}&pace=0")
    page.locator("[data-action='card:tgv']").tap()
    settle(page)
    page.touchscreen.tap(*page.locator("[data-action='route:brest-quimper']").evaluate(MIDDLE))
    expect(page.locator("#choices")).to_contain_text("Three identical cards stand for a locomotive")
    page.locator("#choices .primary").tap()
    settle(page)
    assert exported(page)["moves"][:2] == ["claim brest-quimper", "trio tgv"]


@pytest.mark.slow
def test_a_card_is_dragged_to_a_route_of_another_colour_and_to_the_payment(new_context, site):
    page = new_context(**PHONE, service_workers="block").new_page()
    page.set_viewport_size({"width": 390, "height": 720})
    table = position(map="small", hand="3 red, 3 purple, locomotive", tickets={0: ["lyon-paris"]})
    visit(page, f"{site.url}{of_position(table.state, ['human', 'easy', 'easy'])}&pace=0")
    drag(page, centre(page.locator("#held-red")), lambda: page.locator(TROYES).evaluate(MIDDLE))
    build = page.locator("#choices .primary")
    expect(build).to_have_accessible_name("Build with 2 purple cards and 3 red cards")
    pause(page)
    drag(page, centre(page.locator("#held-locomotive")), centre(build))
    expect(build).to_have_accessible_name("Build with 2 purple cards and a locomotive")
    assert exported(page)["moves"] == []
