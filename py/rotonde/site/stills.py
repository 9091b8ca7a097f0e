"""`embed.js`, and the still pictures that it shows until a reader asks to play.

A picture comes in three albums: its game's styles and symbols, its map's ground, and the layers of some
positions on that map. An album is a script, so that it needs no CORS headers, and is deflated, so that
it is small on any host.
"""

import base64
import json
import re
import zlib
from collections.abc import Iterator
from typing import NamedTuple

import rotonde
from rotonde.app.screen import board_for
from rotonde.app.screens.common.table_layout import sprite
from rotonde.core.game import State
from rotonde.core.messages import LANGUAGES, catalogue, seat_name
from rotonde.games import registry
from rotonde.lessons import examples
from rotonde.puzzles import link
from rotonde.site.archive import Files
from rotonde.site.lighten import inert
from rotonde.site.rulespage import game_styles
from rotonde.site.scripts import filled_script
from rotonde.site.styles import lowered
from rotonde.ui.board import poster, scene_of
from rotonde.ui.words import Words

SCRIPT = "embed.js"
_BLANK = 'const BUILT = { text: {}, games: {}, css: "" };'
#: The element's own styles, which travel inside the script.
SHEET = "embed.css"
#: The most that an album of layers may weigh, so that a board loads under 60 kB in all.
_ALBUM_BYTES = 9_000
#: A picture serves readers of both languages, and the games are French.
_WORDS = Words("fr")
#: The poster for an address whose game only Python can tell.
_ANY_GAME = "rotonde"

_STILL_CSS = (
    ".still,.still>svg{position:absolute;inset:0;width:100%;height:100%}"
    ".still{background:var(--game-sea);font-family:Atkinson,system-ui,sans-serif;color:var(--ink)}"
    ".still>.sprite{width:0;height:0}"
)
_LAYER = re.compile(r'<g id="([\w-]+)"></g>')


class Still(NamedTuple):
    key: str
    ground: str
    layers: dict[str, str]


def embedding_files(static: Files) -> Files:
    albums: dict[str, object] = {}
    shelves = {}
    sources = {game_id: _styles(static, game_id) for game_id in registry.MANIFESTS} | {SHEET: static[SHEET]}
    css = {name: sheet.decode() for name, sheet in lowered(sources).items()}
    for game_id in registry.MANIFESTS:
        board = board_for(registry.make(game_id, {}), _WORDS)
        albums[game_id] = {"css": css[game_id], "symbols": sprite(board), "poster": poster(board.game.id)}
        shelves[game_id] = list(_shelve(game_id, albums))
    first = next(iter(registry.MANIFESTS))
    albums[_ANY_GAME] = json.loads(json.dumps(albums[first]).replace(f"game-{first}", f"game-{_ANY_GAME}"))
    files = {f"pictures/{name}.js": _album(content) for name, content in albums.items()}
    return files | {SCRIPT: _script(static[SCRIPT].decode(), shelves, css[SHEET])}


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


def _styles(static: Files, game_id: str) -> bytes:
    """The page's variables and the game's sheets. The element sets the colour scheme."""
    base = static["css/base.css"].decode()
    variables = re.findall(r"^  (--.*;)$", base[base.index(":root,") : base.index(":root[")], re.MULTILINE)
    sheets = "".join(static[f"css/{name}.css"].decode() for name in ("art", *game_styles(game_id)))
    return f":host{{{''.join(variables)}}}{sheets}{_STILL_CSS}".encode()


def _shelve(game_id: str, albums: dict[str, object]) -> Iterator[str]:
    """Adds the albums of a game's positions, and gives the keys that each holds."""
    by_ground: dict[str, list[Still]] = {}
    for still in stills_of(game_id):
        by_ground.setdefault(still.ground, []).append(still)
    count = 0
    for number, (ground, stills) in enumerate(by_ground.items()):
        name = f"{game_id}-ground-{number}"
        albums[name] = ground
        for pictures in _batches(stills):
            albums[f"{game_id}-{count}"] = {"ground": name, "pictures": pictures}
            count += 1
            yield " ".join(pictures)


def _batches(stills: list[Still]) -> Iterator[dict[str, dict[str, str]]]:
    batch: dict[str, dict[str, str]] = {}
    for key, _, layers in stills:
        if batch and len(_album(batch | {key: layers})) > _ALBUM_BYTES:
            yield batch
            batch = {}
        batch[key] = layers
    yield batch


def stills_of(game_id: str) -> Iterator[Still]:
    for name in examples.names(game_id):
        example = examples.load(game_id, name)
        yield _still(name, example.start(), example.viewer)
    for address in rotonde.puzzle_links(game_id):
        puzzle = rotonde.puzzle(address)
        yield _still(link.label(puzzle.code).partition(".")[2], puzzle.start(), 0)


def _still(key: str, state: State, viewer: int) -> Still:
    board = board_for(state.game, _WORDS)
    names = [_WORDS(seat_name(seat)) for seat in range(state.game.players)]
    parts = board.still(scene_of(state.game, state.view(viewer), viewer, (), names))
    ground = inert(board.stage())
    return Still(key, ground, {name: inert(parts[name]) for name in _LAYER.findall(ground) if name in parts})
