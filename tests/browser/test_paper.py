"""Printing, by the page's menu and by the browser's own."""

import re

import pytest
import zxingcpp

import rotonde
from browser.harness import wait_until
from browser.player import click, visit
from rotonde.games import registry
from rotonde.puzzles.puzzle import Puzzle
from rotonde.puzzles.terms import Terms

#: In points.
A4 = (595, 842)
#: The QR code where it stands on the sheet, in greys.
PIXELS = """async (bytes) => {
  const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
  const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  const { data } = pen.getImageData(0, 0, image.width, image.height);
  return [image.height, image.width, [...data.filter((_, n) => n % 4 === 1)]];
}"""


def page_sizes(page):
    boxes = re.findall(rb"/MediaBox \[0 0 (\S+) (\S+)\]", page.pdf(format="A4"))
    return [(float(width), float(height)) for width, height in boxes]


@pytest.mark.slow
def test_a_puzzle_prints_on_two_pages_with_a_code_of_its_link(new_context, site):
    known = rotonde.puzzle(rotonde.puzzle_links("france")[0])
    terms = Terms(known.turns, known.par, title="Mine")
    address = Puzzle.posed(registry.solo_type("france"), known.start().position, terms).address
    page = new_context(color_scheme="dark", device_scale_factor=2).new_page()
    page.add_init_script("window.print = () => { window.isPrinted = true; }")
    visit(page, site.url + address)

    def has_sheets():
        page.evaluate("dispatchEvent(new Event('beforeprint'))")
        return page.locator(".paper-sheet").count() == 2

    # The browser's own Print finds them ready, but for the search.
    wait_until(page, has_sheets)
    click(page, "[popovertarget=menu]")
    click(page, "[data-command=print]")
    wait_until(page, lambda: page.evaluate("window.isPrinted"))
    assert page.locator(".paper-moves li").count()
    assert not page.is_visible("#paper")
    assert page_sizes(page) == [pytest.approx(A4, abs=2)] * 2

    page.emulate_media(media="print")
    assert not page.is_visible("#table")
    *shape, greys = page.evaluate(PIXELS, list(page.locator("#paper .qr").screenshot()))
    assert zxingcpp.read_barcode(memoryview(bytes(greys)).cast("B", shape)).text == site.url + address
