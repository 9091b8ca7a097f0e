"""`embed.js`, and the figures that it shows until a reader asks to play.

A figure comes in three albums: its game's styles, the fragments that the figures of its map share, and a
shelf of some of them. An album is a script, so that it needs no CORS headers, and is deflated, so that it is
small on any host.
"""

import base64
import json
import zlib
from collections.abc import Iterator
from typing import NamedTuple

from rotonde.app.router import screen_at
from rotonde.core.messages import LANGUAGES, catalogue
from rotonde.games import registry
from rotonde.lessons import examples
from rotonde.puzzles import catalogue as puzzles
from rotonde.puzzles import link
from rotonde.site import figures
from rotonde.site.archive import Files
from rotonde.site.fragments import Fragments, either, merged, merged_text, parsed
from rotonde.site.lighten import rounded
from rotonde.site.scripts import filled_script
from rotonde.site.styles import lowered
from rotonde.ui.board import poster
from rotonde.ui.figure import Figure, scenery
from rotonde.ui.words import Words

SCRIPT = "embed.js"
_BLANK = 'const BUILT = { text: {}, games: {}, css: "" };'
#: The element's own styles, which travel inside the script.
SHEET = "embed.css"
#: The most that a shelf may weigh, so that a board loads under 60 kB in all.
_SHELF_BYTES = 4_000
#: The poster for an address whose game only Python can tell.
_ANY_GAME = "rotonde"
#: Another site's page has not our fonts, so names are set in whichever narrow one the device has.
_STILL_CSS = (
    ".fig,.fig>svg{position:absolute;inset:0;width:100%;height:100%}"
    '.fig{--display:Oswald,"Arial Narrow","Avenir Next Condensed",sans-serif-condensed,'
    "Bahnschrift,sans-serif;font-stretch:condensed}"
)


class Still(NamedTuple):
    key: str
    #: In English, and in French.
    figures: tuple[Figure, ...]
    #: For each language, the pieces of its picture that are the same all over its map.
    grounds: tuple[tuple[str, ...], ...]


def embedding_files(static: Files) -> Files:
    albums: dict[str, object] = {}
    shelves = {}
    for game_id in registry.MANIFESTS:
        albums[game_id] = {"css": figures.styles(static, game_id) + _STILL_CSS, "poster": poster(game_id)}
        shelves[game_id] = list(_shelve(game_id, albums))
    first = next(iter(registry.MANIFESTS))
    albums[_ANY_GAME] = json.loads(json.dumps(albums[first]).replace(f"game-{first}", f"game-{_ANY_GAME}"))
    files = {f"pictures/{name}.js": _album(content) for name, content in albums.items()}
    css = lowered({SHEET: static[SHEET]})[SHEET].decode()
    return files | {SCRIPT: _script(static[SCRIPT].decode(), shelves, css)}


def _script(source: str, shelves: dict[str, list[str]], css: str) -> bytes:
    text = {
        lang: {
            key.partition(".")[2]: Words(lang)(key) for key in (*catalogue("embed"), "shell.failed_browser")
        }
        for lang in LANGUAGES
    }
    built = json.dumps({"text": text, "games": shelves, "css": css}, separators=(",", ":"))
    return filled_script(SCRIPT, source, _BLANK, built).encode()


def _album(content: object) -> bytes:
    deflated = zlib.compress(json.dumps(content, separators=(",", ":"), ensure_ascii=False).encode(), 9)
    return b'document.currentScript.dataset.album = "%s";\n' % base64.b64encode(deflated)


def _shelve(game_id: str, albums: dict[str, object]) -> Iterator[str]:
    """Adds the albums of a game's figures, and gives the keys that each shelf holds."""
    by_ground: dict[object, list[Still]] = {}
    for still in stills_of(game_id):
        by_ground.setdefault(still.grounds, []).append(still)
    count = 0
    for number, stills in enumerate(by_ground.values()):
        name, fragments = f"{game_id}-ground-{number}", Fragments()
        for pictures in _batches(_written(stills, fragments)):
            albums[f"{game_id}-{count}"] = {"ground": name, "pictures": pictures}
            count += 1
            yield " ".join(pictures)
        albums[name] = fragments.table


def _written(stills: list[Still], fragments: Fragments) -> dict[str, list[str]]:
    """By key: the title, the caption and the picture. The stills are all of one map."""
    grounds = stills[0].grounds
    marks = [fragments.share(rounded(merged_text(*pieces))) for pieces in zip(*grounds, strict=True)]

    def own(picture: str, ground: tuple[str, ...]) -> str:
        parts = []
        for piece, mark in zip(ground, marks, strict=True):
            before, _, picture = picture.partition(piece)
            parts += [before, mark]
        return rounded("".join(parts) + picture)

    trees = [
        merged(*(parsed(own(it.picture, ground)) for it, ground in zip(still.figures, grounds, strict=True)))
        for still in stills
    ]
    fragments.count(trees)
    return {
        key: [either(en.title, fr.title), either(en.caption, fr.caption), fragments.written(tree)]
        for (key, (en, fr), _), tree in zip(stills, trees, strict=True)
    }


def _batches(pictures: dict[str, list[str]]) -> Iterator[dict[str, list[str]]]:
    batch: dict[str, list[str]] = {}
    for key, picture in pictures.items():
        if batch and len(_album(batch | {key: picture})) > _SHELF_BYTES:
            yield batch
            batch = {}
        batch[key] = picture
    yield batch


def stills_of(game_id: str) -> Iterator[Still]:
    for name in examples.names(game_id):
        yield _still(name, examples.address(game_id, name))
    for entry in puzzles.entries(game_id) if game_id in registry.with_puzzles() else ():
        yield _still(link.label(entry.code).partition(".")[2], entry.address)


def _still(key: str, address: str) -> Still:
    screen, drawn, grounds = screen_at(address, LANGUAGES[0]), [], []
    for lang in LANGUAGES:
        screen.speak(Words(lang))
        drawn.append(screen.figure())
        pieces = (screen.board.symbols(), *scenery(screen.board.stage()).pieces)
        grounds.append(tuple(filter(None, pieces)))
    return Still(key, tuple(drawn), tuple(grounds))
