"""The workshop in a browser: by touch and by keyboard, with its drafts and its files."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from browser.player import ONLINE, arrive, centre, check_screen, click, settle, visit
from rotonde.games import registry
from rotonde.lessons import file

PHONE = {
    "viewport": {"width": 390, "height": 720},
    "has_touch": True,
    "is_mobile": True,
    "service_workers": "block",
}
SAMPLE = Path(__file__).parents[1] / "lessons" / "sample.toml"


def press(page, name):
    page.get_by_role("button", name=name).first.click()
    settle(page)


def go(page, address, screen):
    page.evaluate("(address) => { location.hash = address }", address)
    arrive(page, screen)


def titles(page):
    go(page, "#/workshop", "drafts")
    return page.locator(".saves b").all_text_contents()


def test_a_windows_file_is_opened_changed_on_a_phone_kept_and_read_as_a_lesson(new_context, site, tmp_path):
    page = new_context(**PHONE).new_page()
    visit(page, f"{site.url}#/workshop?pace=0")
    (path := tmp_path / "lesson.toml").write_text(SAMPLE.read_text("utf-8").replace("= 4", "= ?"), "cp1252")
    page.set_input_files("#import-lesson", path)
    expect(page.locator("#notice-import")).to_contain_text("Line 3: this cannot be read as TOML")
    path.write_bytes(SAMPLE.read_text("utf-8").replace("\n", "\r\n").encode("cp1252"))
    page.set_input_files("#import-lesson", path)
    arrive(page, "workshop")

    caption = "<b>Tours</b> & retour, à toute vapeur"
    field = page.get_by_label("Caption, read before the moves, in English")
    field.clear()
    field.press_sequentially(caption)
    press(page, "Position")
    page.touchscreen.tap(*centre(page.locator("[data-action='spot:bourges-orleans']")))
    expect(page.locator("#bench h3")).to_contain_text("Bourges – Orléans")
    click(page, "[data-action='edit:wagons:2']")
    check_screen(page)

    page.reload()
    arrive(page, "workshop")
    press(page, "Share")
    with page.expect_download() as download:
        press(page, "Download its file")
    lesson = file.read(download.value.path().read_bytes())
    assert (lesson.title, lesson.steps[0].say[0]) == ("L’été à Orléans", caption)
    assert lesson.position["seats"][2] == {"routes": ["bourges-orleans"]}
    page.get_by_role("link", name="Read it as a reader").click()
    arrive(page, "example")
    expect(page.locator("#brief p")).to_have_text(caption)
    expect(page.locator("#marks .mark-highlight").first).to_be_in_viewport()
    press(page, "Edit")
    arrive(page, "workshop")
    assert titles(page) == ["L’été à Orléans"]


@pytest.mark.slow
def test_no_draft_is_lost_to_another_tab_a_deletion_or_a_backup(new_context, site, tmp_path):
    context = new_context(**ONLINE)
    page, other = context.new_page(), context.new_page()
    visit(page, f"{site.url}#/workshop/france?tab=lesson")
    page.get_by_label("Title").fill("First")
    settle(page)
    visit(other, page.url)
    draft = page.evaluate("location.hash")
    for tab, title in ((page, "Mine"), (other, "Theirs")):
        tab.get_by_label("Title").fill(title)
        settle(tab)
    expect(other.locator("#notice-forked")).to_contain_text("goes on as a copy")
    assert titles(page) == ["Theirs", "Mine"]

    with page.expect_download() as backup:
        page.locator("#content [data-saved=backup]").click()
    page.locator(".saves li", has_text="Theirs").get_by_role("button", name="Delete").click()
    expect(page.locator(".trash b")).to_have_text("Theirs")
    page.locator("[data-saved=restore]").click()
    expect(page.locator(".saves li")).to_have_count(2)
    check_screen(page)

    go(page, draft, "workshop")
    page.get_by_label("Title").fill("Later")
    settle(page)
    for told in ("Drafts: 1", "already has all"):
        go(page, "#/saved", "saved")
        page.set_input_files("#import", backup.value.path())
        expect(page.locator("#notice-import")).to_contain_text(told)
        assert sorted(titles(page)) == ["Later", "Mine", "Theirs"]


@pytest.mark.slow
@pytest.mark.parametrize("game_id", registry.with_editors())
def test_each_editor_is_worked_by_keyboard_and_passes_axe(new_context, site, game_id):
    page = new_context(**ONLINE, color_scheme="dark").new_page()
    visit(page, f"{site.url}#/workshop/{game_id}?pace=0")
    for _ in range(30):
        page.keyboard.press("Tab")
        if page.locator("#spots :focus").count():
            break
    first = page.get_attribute("#spots :focus", "data-action")
    for key in ("ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"):
        if page.get_attribute("#spots :focus", "data-action") == first:
            page.keyboard.press(key)
    label = page.get_attribute("#spots :focus", "aria-label")
    assert page.get_attribute("#spots :focus", "data-action") != first
    page.keyboard.press("Enter")
    expect(page.locator("#bench h3").first).to_have_text(label)
    check_screen(page)
    for section in page.locator("#bench .bench-tab").all()[1:]:
        section.press("Enter")
        settle(page)
        if not section.text_content().endswith(("2", "3")):
            check_screen(page)
    page.locator("[data-action='edit:section:game']").press("Enter")
    page.get_by_role("button", name="Deal the rest again").press("Enter")
    settle(page)
    page.keyboard.press("Control+z")
    expect(page.locator("#announcer")).to_contain_text("Undone.")
    page.keyboard.press("Control+y")
    expect(page.locator("#announcer")).to_contain_text("Redone.")
    for tab in ("lesson", "puzzle", "share"):
        page.locator(f"[data-action='edit:tab:{tab}']").press("Enter")
        settle(page)
        check_screen(page)
