"""“Play with your own box” at the real site."""

import zipfile

import pytest
from playwright.sync_api import expect

from browser.harness import wait_until_offline_ready
from browser.player import (
    DESKTOP,
    ONLINE,
    PHONE,
    arrive,
    check_screen,
    click,
    log,
    overlapping_names,
    settle,
    visit,
)
from components.boxes import brittany, built_in, check, files_of, put, renamed, text_of

NAME = "<img src=x> Île"
DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  document.querySelector(".box").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def choose(page, files):
    given = [{"name": name, "mimeType": "text/csv", "buffer": content} for name, content in files.items()]
    page.set_input_files("#box-files", given)


@pytest.mark.slow
def test_a_new_map_is_mended_and_played_offline_then_opened_on_another_device(new_context, site):
    page = new_context(**DESKTOP).new_page()
    visit(page, f"{site.url}#/?pace=0")
    wait_until_offline_ready(page)
    site.down = True
    visit(page, f"{site.url}#/?pace=0")
    page.get_by_role("link", name="Load your components").click()
    page.get_by_role("link", name="Les Aventuriers du Rail France").click()
    expect(page.locator(".preview.game-france")).to_be_visible()

    tables = renamed(brittany(), "Brest", NAME)
    faulty = put(renamed(brittany(), "Brest", NAME), "routes.csv", 4, to="Carhay")
    choose(page, {name: text_of(rows, ";").encode("cp1252") for name, rows in faulty.items()})
    expect(page.locator("#verdict")).to_contain_text(
        "row 4The town 'Carhay' is unknown. Did you mean 'Carhaix'?"
    )
    expect(page.locator("#verdict")).to_be_focused()
    page.evaluate(DROP, ["routes.csv", text_of(tables["routes.csv"])])
    expect(page.locator("#digest")).to_have_text(check(tables).own_set.digest)
    expect(page.locator(".stage .name").first).to_have_text(NAME)
    assert not overlapping_names(page.locator(".stage"), ".town", ".rails", 4)

    page.click("#start")
    arrive(page, "play")
    for _ in range(3):
        click(page, "[data-command=hint]")
        click(page, "[data-command=play-hint]")
    played = log(page)
    assert any("Crampton" in line for line in played)
    page.reload()
    settle(page)
    assert log(page) == played
    page.click("[popovertarget=menu]")
    with page.expect_download() as download:
        page.click("[data-command=export]")

    site.down = False
    other = new_context(**ONLINE).new_page()
    visit(other, f"{site.url}#/saved")
    other.set_input_files("#import", download.value.path())
    arrive(other, "play")
    assert log(other) == played
    other.click("[popovertarget=menu]")
    other.locator("#game-menu a[href^='#/setup']").click()
    arrive(other, "setup")
    other.click("#start")
    arrive(other, "play")
    expect(other.locator(".stage .name").first).to_have_text(NAME)


@pytest.mark.slow
@pytest.mark.parametrize(("device", "theme", "lang"), [(DESKTOP, "light", "en"), (PHONE, "dark", "fr")])
def test_sets_are_downloaded_kept_and_deleted_on_a_screen_that_passes_axe(
    new_context, site, device, theme, lang
):
    page = new_context(**device, service_workers="block").new_page()
    visit(page, f"{site.url}#/setup/fracht?lang={lang}&theme={theme}")
    page.click("#setup [href='#/box/fracht']")
    with page.expect_download() as download:
        page.click("[data-command=download]")
    assert zipfile.ZipFile(download.value.path()).namelist() == ["set.csv", "cards.csv", "layouts.csv"]
    choose(page, {"set.zip": download.value.path().read_bytes()})
    digest = check(built_in("fracht")).own_set.digest
    expect(page.locator("#digest")).to_have_text(digest)
    expect(page.locator(".faces > svg")).to_have_count(50)
    check_screen(page)

    choose(page, {"cards.csv": bytes(2_000_001)})
    expect(page.locator(".refused")).to_contain_text("cards.csv")
    choose(page, {"cards.csv": files_of(put(built_in("fracht"), "cards.csv", 3, to="Z"))["cards.csv"]})
    expect(page.locator(".refused")).to_contain_text("'Z'")
    check_screen(page)

    visit(page, f"{site.url}#/box/fracht")
    expect(page.locator(".saves code")).to_have_text(digest)
    page.click("[data-saved=delete]")
    expect(page.locator(".saves")).to_have_count(0)
