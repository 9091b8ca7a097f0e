"""A rules page, from `rules/<id>/rules.<lang>.md`.

Beyond CommonMark and tables, `## Title {#anchor}` names a section, and a paragraph that is only
`![Caption](diagram:name)` is drawn by the game's board.
One that is only `![](example:name)` is a live example.
"""

import re
from collections import Counter
from collections.abc import Callable

from markdown_it import MarkdownIt

from rotonde.app.screen import board_for
from rotonde.app.screens.common.table_layout import sprite
from rotonde.core import french
from rotonde.core.files import DATA, RULES
from rotonde.games import registry
from rotonde.lessons import examples
from rotonde.lessons.step import worded
from rotonde.site.lighten import rounded
from rotonde.ui.markup import Markup, join, tag
from rotonde.ui.widgets import link
from rotonde.ui.words import Words

_ROOT = "../../"
_SECTION = re.compile(r"<h2>(.*?) \{#([\w-]+)\}</h2>")
_DIAGRAM = re.compile(r'<p><img src="diagram:([\w-]+)" alt="(.*?)" /></p>')
_EXAMPLE = re.compile(r'<p><img src="example:([\w-]+)" alt="" /></p>')
#: The layers of a board have ids, which two diagrams on one page must not share.
_ID = re.compile(r' id="[^"]*"')
_OUTLINE = re.compile(r'<path d="([^"]{500,})"([^>]*)></path>')


def style_sheets(root: str, *names: str) -> Markup:
    return join(
        tag("link", rel="stylesheet", href=f"{root}static/css/{name}.css")
        for name in ("base", "site", "art", "kit", *names)
    )


def game_styles(game_id: str) -> list[str]:
    shared = registry.manifest(game_id).board().shared_styles
    return [
        f"games/{folder}/{path.stem}"
        for folder in (*shared, game_id)
        for path in sorted((DATA / "static" / "css" / "games" / folder).glob("*.css"))
    ]


def _share_outlines(html: str) -> tuple[str, Markup]:
    """Diagrams of one map repeat its outlines. Returns the page that refers to them, and one of each."""
    counts = Counter(found[1] for found in _OUTLINE.finditer(html))
    names = {outline: f"outline-{n}" for n, (outline, count) in enumerate(counts.items()) if count > 1}
    html = _OUTLINE.sub(
        lambda found: f'<use href="#{names[found[1]]}"{found[2]}></use>' if found[1] in names else found[0],
        html,
    )
    shared = tag("defs", [tag("path", d=outline, id=name) for outline, name in names.items()])
    return html, tag("svg", shared, class_="sprite", aria_hidden="true")


def _example(game_id: str, name: str, words: Words) -> Markup:
    """Its captions are there as text too, for paper and for a reader without JavaScript."""
    example = examples.load(game_id, name)
    title = words("shell.example", title=worded(example.title))
    steps = [tag("li", words(step.caption)) for step in example.steps]
    board = tag("rotonde-board", src=examples.address(game_id, name), title=title)
    return tag(
        "figure",
        tag("figcaption", title),
        board,
        tag("ol", steps),
        class_="example",
        id=f"example-{name}",
    )


def rules_page(game_id: str, words: Words, head: Callable[[str], str]) -> str:
    board = board_for(registry.make(game_id, {}), words)
    source = (RULES / game_id / f"rules.{words.lang}.md").read_text("utf-8")
    html = MarkdownIt("commonmark", {"html": False}).enable("table").render(source)
    html = french.spaced(html) if words.lang == "fr" else html
    contents = [
        tag("li", tag("a", Markup(title), href=f"#{anchor}")) for title, anchor in _SECTION.findall(html)
    ]
    html = _SECTION.sub(r'<h2 id="\2">\1</h2>', html)
    html = _DIAGRAM.sub(
        lambda found: tag(
            "figure",
            Markup(rounded(_ID.sub("", board.diagram(found[1])))),
            tag("figcaption", Markup(found[2])),
        ),
        html,
    )

    html = _EXAMPLE.sub(lambda found: _example(game_id, found[1], words), html)
    html, outlines = _share_outlines(html)

    title = words("shell.rules_of", game=words(f"{game_id}.title"))
    other, other_name = ("fr", "Français") if words.lang == "en" else ("en", "English")
    twin = _ROOT + Words(other).rules_address(game_id)
    masthead = tag(
        "header",
        tag(
            "a",
            tag("img", src=f"{_ROOT}static/icons/icon.svg", alt="", width=32, height=32),
            "Rotonde",
            href=_ROOT,
            class_="brand",
        ),
        link(twin, other_name, kind="tool resume", lang=other, hreflang=other),
        class_="masthead",
    )
    guide = examples.guide_address(game_id)
    main = tag(
        "main",
        sprite(board),
        outlines,
        tag("h1", title),
        tag(
            "p",
            link(f"{_ROOT}#/play/{game_id}", words("shell.play"), kind="primary large"),
            guide and link(_ROOT + guide, words("ui.example.guide"), kind="large"),
            class_="buttons",
        ),
        tag("nav", tag("ol", contents), aria_label=words("shell.contents")),
        Markup(html),
        class_=f"page rules game-{game_id}",
    )
    return "<!doctype html>\n" + tag(
        "html",
        tag(
            "head",
            Markup(head(_ROOT)),
            tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
            tag("title", f"{title} · Rotonde"),
            tag("script", src=f"{_ROOT}static/js/preferences.js"),
            tag("script", src=f"{_ROOT}embed.js", defer=True),
            style_sheets(_ROOT, *game_styles(game_id), "rules"),
        ),
        tag("body", masthead, main),
        lang=words.lang,
        data_twin=twin,
        data_translation=words.lang != "en",
    )
