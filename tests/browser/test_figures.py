"""The files of a figure, from the page and from the command, against what the browser itself draws."""

import base64
from pathlib import Path

import pytest

import rotonde
from browser.player import ONLINE, check_screen, click, visit
from playing import Tab
from rotonde.cli import main

#: In place of the screen, with the page's own style sheets. Gives whether all its lines fit.
SHOW = """async (markup) => {
  document.body.innerHTML = markup;
  await Promise.all(["500 9px Oswald", "600 9px Oswald", "9px Atkinson"].map((f) => document.fonts.load(f)));
  const lines = [...document.querySelectorAll(".fig-caption text, .fig-title text, .fig-label")];
  return lines.every((line) => line.getBoundingClientRect().right < 595);
}"""
#: Of squares 4 pixels wide, so that smoothing is forgiven: the share whose mean colours clearly differ.
DIFFERENCE = """async (pictures) => {
  const [one, other] = await Promise.all(pictures.map(async (text) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(text), (c) => c.charCodeAt(0))]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    const { data, width, height } = pen.getImageData(0, 0, image.width, image.height);
    const means = new Float32Array(3 * (width >> 3) * (height >> 3));
    for (let n = 0; n < 4 * width * (height & ~7); n++) {
      const [x, y] = [(n >> 2) % width, Math.floor((n >> 2) / width)];
      if (n % 4 < 3) means[3 * ((y >> 3) * (width >> 3) + (x >> 3)) + (n % 4)] += data[n] / 64;
    }
    return means;
  }));
  if (one.length !== other.length) return 1;
  return one.filter((v, n) => Math.abs(v - other[n]) > 32).length / one.length;
}"""
GAMES = [pytest.param(it, marks=() if it == "fracht" else pytest.mark.slow) for it in rotonde.GAMES]


@pytest.mark.parametrize("game_id", GAMES)
def test_both_pngs_are_what_the_browser_draws_and_are_light_on_a_dark_page(
    new_context, site, tmp_path, game_id
):
    place = rotonde.puzzle_links(game_id)[-1]
    page = new_context(**ONLINE, device_scale_factor=2).new_page()
    visit(page, f"{site.url}{place}?lang=fr&theme=dark")
    page.click("[popovertarget=menu]")
    click(page, "[data-command=figure]")
    if game_id == "express":
        check_screen(page)
    with page.expect_download() as download:
        page.click("#figure-png")
    assert main(["figure", f"{place}?lang=fr", str(tmp_path / "a.png")]) == 0

    page.evaluate("document.documentElement.dataset.theme = 'light'")
    page.set_viewport_size({"width": 1280, "height": 1200})
    assert page.evaluate(SHOW, Tab(place, lang="fr").ask(do="picture")["figure"]["markup"])
    drawn = page.locator(".fig").screenshot()
    for made in (Path(download.value.path()), tmp_path / "a.png"):
        pictures = [base64.b64encode(data).decode() for data in (drawn, made.read_bytes())]
        assert page.evaluate(DIFFERENCE, pictures) < 0.0003
    # The measure would notice a loss as small as the rows' labels.
    page.locator(".fig-label").evaluate_all("(all) => all.forEach((label) => label.remove())")
    pictures = [base64.b64encode(data).decode() for data in (drawn, page.locator(".fig").screenshot())]
    assert page.evaluate(DIFFERENCE, pictures) > 0.0003
