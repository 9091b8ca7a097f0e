"""Express in a real browser: a whole match by clicks, two people on one phone, and a turn by dragging."""

import pytest
from playwright.sync_api import expect

from browser.player import ONLINE, PHONE, arrive, click, drag, exported, log, settle, visit
from express.table import table
from rotonde.app.address import of_position


def follow_the_hint(page):
    """Make the hinted move on the table itself where it is marked there, or else by its button."""
    click(page, "[data-command=hint]")
    marked = ".yard .lit.chosen, .pile.lit.chosen"
    return click(page, marked if page.locator(marked).count() else "#choices .primary")


@pytest.mark.slow
def test_a_whole_match_from_set_up_to_the_end_screen(new_context, site):
    page = new_context(**ONLINE).new_page()
    visit(page, f"{site.url}#/setup/express?pace=0")
    page.locator("#seat-1").select_option("Easy bot")
    page.get_by_text("Difficulty and variants").click()
    page.get_by_label("Seed").fill("19")
    page.get_by_role("button", name="Start the game").click()
    state, sheets = arrive(page, "play"), 0
    while state == "ready":
        if page.locator("#choices .deal-sheet").count():
            sheets += 1
            expect(page.get_by_role("button", name="Next deal")).to_be_in_viewport()
            state = click(page, "#choices .primary")
        else:
            state = follow_the_hint(page)

    assert state == "over"
    record = exported(page)
    scores = record["position"]["scores"]
    assert (record["seats"], sheets) == (["human", "easy"], len(scores) - 1)
    best = max(map(sum, zip(*scores, strict=True)))
    assert best >= 50
    expect(page.locator(".ending .totals b").first).to_have_text(str(best))
    expect(page.locator(".ending .rake")).to_have_count(len(record["position"]["trains"]))
    expect(page.get_by_role("link", name="Play again")).to_be_in_viewport()


@pytest.mark.slow
def test_a_turn_is_played_by_dragging(new_context, site):
    page = new_context(**PHONE, service_workers="block").new_page()
    state = table(
        "tank coal*2 office dome theft", trains=["tank*2", "1: auto*3"], phase="draw", discards="auto"
    )
    visit(page, f"{site.url}{of_position(state, ['human', 'normal'])}&pace=0")

    def middle(selector):
        box = page.locator(selector).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    for card, place in (
        ("#pile-discards", "#hand"),
        ("#card-tank", "[data-action='train:1']"),
        ("#card-coal", "[data-action^='play:train coal;']"),
        ("#card-auto", "[data-action='head:3']"),
        ("#card-office", "#crew-0"),
        ("#card-theft", "[data-action='train:2']"),
    ):
        drag(page, middle(card), lambda place=place: middle(place))
    expect(page.locator("#status")).to_contain_text("Play a theft on train B?")
    laid = ["couple 1 tank", "train coal", "couple 3 coal", "engine 3 auto", "maintain office"]
    assert exported(page)["moves"] == ["take", *laid]


def cards_in_the_page(page):
    stacks = page.locator("#hand [id^=card-]")
    return stacks.count() + sum(int(text[1:]) - 1 for text in stacks.locator(".copies").all_text_contents())


@pytest.mark.slow
def test_two_people_pass_a_phone_and_neither_sees_the_others_cards(new_context, site):
    page = new_context(**PHONE).new_page()
    visit(page, f"{site.url}#/play/express?seed=3&seats=human,human&pace=0")
    expect(page.locator(".hand-over")).to_contain_text("Pass the device to Player 1.")
    assert cards_in_the_page(page) == 0

    def tap(selector):
        page.locator(selector).first.tap()
        settle(page)

    tap("[data-command=take-over]")
    assert cards_in_the_page(page) == 12
    for selector in (
        *("#card-tank", "[data-action=new]"),
        *("#card-tank", "[data-action='train:1']") * 2,
        *("#card-auto", "[data-action='head:1']"),
        *("#card-gondola", "[data-action^='play:train gondola;']"),
        *("#card-trailer", "[data-action='head:2']"),
    ):
        tap(selector)
    buried = [card.get_attribute("href") for card in page.locator(".buried use").all()]
    assert buried == ["#express-auto", "#express-trailer"]
    tap("#card-boxcar")
    tap("#pile-discards")

    # The screen covers the whole table, and the page behind it holds no secret.
    expect(page.locator(".hand-over")).to_contain_text("Pass the device to Player 2.")
    assert page.locator(".hand-over").bounding_box() == page.locator("#table").bounding_box()
    assert (cards_in_the_page(page), page.locator(".buried").count()) == (0, 0)
    assert not [line for line in log(page) if "You drew" in line]
    tap("[data-command=take-over]")
    assert (cards_in_the_page(page), page.locator(".buried").count()) == (10, 0)
    tap("#pile-stock")
    assert cards_in_the_page(page) == 12


@pytest.mark.slow
def test_on_a_phone_a_locomotive_comes_back_after_a_lay_and_the_last_card_need_not_go_out(new_context, site):
    page = new_context(**PHONE, service_workers="block").new_page()
    page.set_viewport_size({"width": 390, "height": 720})
    state = table("tank dome wreck", "", trains=["tank*4", "coal | coal*3", "1: auto*8"], scores=[[0, 40]])
    visit(page, f"{site.url}{of_position(state, ['human', 'normal'])}&pace=0")

    def tap(*selectors):
        for selector in selectors:
            page.locator(selector).first.tap()
            settle(page)

    tap("#card-tank", "[data-action='train:1']", "[data-action='head:2']")
    tap("#card-coal", "[data-action='train:2']", "#card-dome", "[data-action='head:2']")
    expect(page.locator("#status")).to_contain_text("Go out, or tap your last card")
    tap("#card-wreck", "#pile-discards")
    for name in ("Go out", "Discard"):
        expect(page.locator("#choices").get_by_role("button", name=name)).to_be_in_viewport(ratio=1)
    tap("#choices [data-inspect=cancel]", "[data-action='train:3']", "#choices .primary")
    record = exported(page)
    assert record["moves"][:5] == ["couple 1 tank", "lift 2", "couple 2 coal", "engine 2 dome", "wreck 3"]
    assert record["position"]["scores"] == [[0, 40]]
