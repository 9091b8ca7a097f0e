"""The site's HTML: the shell, with its posters, and the rules pages."""

import json
import re
from collections.abc import Callable

from rotonde.core.files import DATA
from rotonde.core.messages import LANGUAGES, catalogue
from rotonde.games import registry
from rotonde.lessons import examples
from rotonde.site.rulespage import game_styles, rules_page, style_sheets
from rotonde.ui.board import poster
from rotonde.ui.markup import Markup, join, tag
from rotonde.ui.widgets import link
from rotonde.ui.words import Words

_BLANK = re.compile(r"\{\{([\w.]+)\}\}")


def render_pages(head: Callable[[str], str]) -> dict[str, str]:
    """HTML by path. Given the way from a page to the site's root, `head` writes its first tags."""
    pages = {"index.html": _shell(head(""))}
    for game_id in registry.MANIFESTS:
        for lang in LANGUAGES:
            name = "index" if lang == "en" else lang
            pages[f"rules/{game_id}/{name}.html"] = rules_page(game_id, Words(lang), head)
    return pages


def _both(key: str, **args: int) -> Markup:
    """Both languages, of which the style sheet shows one."""
    return join(tag("span", Words(lang)(key, **args), data_lang=lang) for lang in LANGUAGES)


def _shell(head: str) -> str:
    text = {
        lang: {key.partition(".")[2]: Words(lang)(key) for key in catalogue("shell") | catalogue("device")}
        for lang in LANGUAGES
    }
    blanks = {
        "head": head,
        "styles": style_sheets(
            "",
            "pages",
            "statistics",
            "prompt",
            "account",
            "table",
            "stage",
            "curtain",
            "ending",
            "puzzles",
            "box",
            "workshop",
            "figure",
            "embedding",
            *dict.fromkeys(name for game_id in registry.MANIFESTS for name in game_styles(game_id)),
        ),
        "text": json.dumps(text, ensure_ascii=False).replace("<", "\\u003c"),
        "posters": join(billboard(game_id) for game_id in registry.MANIFESTS),
    }
    template = (DATA / "index.html").read_text("utf-8")
    return _BLANK.sub(lambda found: blanks[found[1]] if found[1] in blanks else _both(found[1]), template)


def billboard(game_id: str) -> Markup:
    game = registry.make(game_id, {})
    counts = [int(count) for count in game.schema[0].values]
    facts = [
        _both(f"{game_id}.kind"),
        " · ",
        _both("ui.players", low=min(counts), high=max(counts)),
        " · ",
        _both(f"{game_id}.length"),
    ]
    guide = examples.guide_address(game_id)
    ways_in = [
        link(f"#/play/{game_id}", _both("shell.play"), kind="primary large"),
        guide and link(guide, _both("shell.learn"), kind="large"),
    ]
    others = [
        link(f"#/setup/{game_id}", _both("shell.options")),
        game_id in registry.with_puzzles() and link(f"#/puzzles/{game_id}", _both("shell.puzzles")),
        link(f"rules/{game_id}/", _both("ui.rules")),
    ]
    about = tag(
        "div",
        tag("h2", _both(f"{game_id}.title")),
        tag("p", facts, class_="facts"),
        tag("p", _both(f"{game_id}.pitch")),
        tag("div", ways_in, class_="buttons"),
        tag("div", others, class_="buttons"),
        tag("p", _both(f"{game_id}.credit"), class_="help"),
    )
    return tag("article", poster(game.id), about, class_=f"billboard game-{game_id}")
