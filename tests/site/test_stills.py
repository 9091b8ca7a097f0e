"""The still pictures of `embed.js`."""

import base64
import json
import re
import zlib

import pytest

import rotonde
from playing import Tab
from rotonde.lessons import examples
from rotonde.site.lighten import rounded


def album(site_files, name):
    return json.loads(zlib.decompress(base64.b64decode(site_files[f"pictures/{name}.js"].split(b'"')[1])))


@pytest.mark.parametrize("game_id", rotonde.GAMES)
def test_every_example_and_puzzle_has_its_own_picture_within_60_kilobytes(site_files, game_id):
    script = site_files["embed.js"].decode()
    shelves = json.JSONDecoder().raw_decode(script, script.index('{"text":'))[0]["games"][game_id]
    pictures = {}
    for shelf, keys in enumerate(shelves):
        content = album(site_files, f"{game_id}-{shelf}")
        assert list(content["pictures"]) == keys.split()
        loaded = [f"pictures/{name}.js" for name in (game_id, f"{game_id}-{shelf}", content["ground"])]
        assert sum(len(site_files[path]) for path in ("embed.js", *loaded)) < 60_000
        pictures |= {key: figure[2] for key, figure in content["pictures"].items()}
    checksums = [address.rpartition(".")[2][2:8] for address in rotonde.puzzle_links(game_id)]
    assert pictures.keys() == {*examples.names(game_id), *checksums}
    assert len({pictures[key] for key in checksums}) == len(checksums)


def unpacked(text, fragments, lang):
    while (mark := re.search("[\ue000-\uf8ff]", text)) is not None:
        text = text.replace(mark[0], fragments[ord(mark[0]) - 0xE000])
    return re.sub("⟦(.*?)¦(.*?)⟧", r"\1" if lang == "en" else r"\2", text)


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("game_id", rotonde.GAMES)
def test_a_still_is_the_figure_that_its_page_gives(site_files, game_id, lang):
    content = album(site_files, f"{game_id}-0")
    name, packed = next(iter(content["pictures"].items()))
    title, caption, picture = (unpacked(it, album(site_files, content["ground"]), lang) for it in packed)
    figure = Tab(examples.address(game_id, name), lang=lang).ask(do="picture")["figure"]
    assert (title, caption) == (figure["title"], figure["caption"])
    assert picture.endswith("</svg>")
    assert picture in rounded(figure["markup"])


def test_a_still_loses_tenths_of_large_numbers():
    assert rounded('<path d="M120.6-33.5l.5 1000.25"></path>') == '<path d="M121-33.5l.5 1000.25"></path>'
