"""`rotonde figure`. `tests/browser/test_figures.py` compares its pictures with a browser's."""

from xml.etree import ElementTree

import pytest

import rotonde
from rotonde.cli import main
from rotonde.site.flatten import flattened

PUZZLE = rotonde.puzzle_links("fracht")[0]


@pytest.mark.parametrize(
    ("link", "options", "hand"),
    [
        (PUZZLE, [], "Your hand"),
        (f"https://example.org/rotonde/?lang=fr{PUZZLE[:40]}\n{PUZZLE[40:]}", [], "Votre main"),
        ("#/play/fracht?seed=1&lang=fr", ["--lang", "en"], "Your hand"),
    ],
)
def test_an_svg_stands_alone_in_the_language_asked_for(tmp_path, link, options, hand):
    assert main(["figure", link, str(tmp_path / "a.SVG"), *options]) == 0
    shapes = list(ElementTree.parse(tmp_path / "a.SVG").iter())
    assert hand in [shape.text for shape in shapes]
    assert not [shape for shape in shapes if shape.tag.endswith("use") or "class" in shape.attrib]
    assert not [value for shape in shapes for value in shape.attrib.values() if "var(" in value]


@pytest.mark.parametrize(
    ("link", "name", "says"),
    [
        ("convoi", "old.svg", "no #"),
        ("#/play/chess", "old.svg", "chess"),
        (PUZZLE[:-5], "old.svg", "5 characters"),
        ("#/setup/convoi", "old.svg", "no board"),
        ("#/play/convoi?save=abc", "old.svg", "only one browser"),
        ("#/example/convoi/first-game?step=x", "old.svg", "step"),
        (PUZZLE, "old.gif", ".svg or .png"),
        (PUZZLE, "none/a.png", "folder"),
    ],
)
def test_bad_input_gets_one_line_and_overwrites_nothing(tmp_path, capsys, link, name, says):
    (tmp_path / "old.svg").write_text("mine")
    assert main(["figure", link, str(tmp_path / name)]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert says in line
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"old.svg": "mine"}


def test_styles_become_attributes_as_css_defines_them():
    css = """.a{--ink:#f00;--off:initial;color:#00f}.a .s{fill:#0f0}.s{fill:var(--off,var(--ink))}
    .t{font:500 20px/1 Oswald;letter-spacing:.1em;text-transform:uppercase;stroke:currentColor;scale:2;
    fill:color-mix(in srgb,var(--ink)25%,transparent)}"""
    markup = """<svg class="a"><defs><path id="p" class="s"/></defs>
    <use href="#p" x="3" transform="rotate(9)"/><text class="t" transform="rotate(1)">été</text></svg>"""
    used, text = flattened(markup, css)
    assert (used.get("transform"), used[0].get("fill")) == ("rotate(9) translate(3 0)", "#ff0000")
    assert (text.text, text.get("transform")) == ("ÉTÉ", "scale(2) rotate(1)")
    assert [text.get(name) for name in ("fill", "stroke", "font-size", "letter-spacing")] == [
        "rgba(255, 0, 0, 0.25)",
        "#0000ff",
        "20",
        "2",
    ]
