"""The way into the workshop: a new position for each game, a lesson's file, and the drafts on this device."""

from collections.abc import Sequence
from typing import cast
from urllib.parse import quote

from rotonde.app.protocol import Open, StoredGame
from rotonde.app.screen import Frame, Screen
from rotonde.app.screens.saved import trash, unread
from rotonde.core.entries import Entry
from rotonde.core.errors import BadInput
from rotonde.games import registry
from rotonde.lessons.step import MAX_CAPTION, MAX_FILE_BYTES, MAX_STEPS, read_text, worded
from rotonde.ui.board import poster
from rotonde.ui.markup import Markup, join, tag
from rotonde.ui.widgets import button, link
from rotonde.ui.words import Words

#: In characters: how much of a first caption stands for a missing title.
_SHOWN = 80


class DraftsScreen(Screen):
    name = "drafts"

    def __init__(self, words: Words, request: Open) -> None:
        super().__init__(words)
        self.request = request

    def draw(self) -> Frame:
        words, request = self.words, self.request
        games = [
            tag(
                "a",
                poster(game_id),
                tag("b", words(f"{game_id}.title")),
                href=f"#/workshop/{game_id}",
                class_=f"game-{game_id}",
            )
            for game_id in registry.with_editors()
        ]
        own = [
            link(
                f"#/workshop/{it['game']}?set={quote(it['id'])}",
                f"{words(it['game'] + '.title')} · {words('ui.box.own')} {it['id'][:6]}",
            )
            for it in request.get("sets", ())
            if it["game"] in registry.with_editors()
        ]
        picker = tag(
            "input", type="file", id="import-lesson", class_="unseen", data_limit=str(MAX_FILE_BYTES)
        )
        buttons = [
            tag("label", picker, words("workshop.list.import"), class_="button"),
            button(words("ui.saved.back_up"), data_saved="backup"),
        ]
        rows, failure = [self._row(draft) for draft in request.get("drafts", ())], unread(request, words)
        deleted = cast("Sequence[StoredGame]", request.get("deleted", ()))
        starts = join(
            tag("h2", words("workshop.list.new")),
            tag("div", games, class_="starts"),
            bool(own) and tag("p", own, class_="buttons"),
            tag("p", words("workshop.list.from_game"), class_="help"),
        )
        kept = join(
            tag("h2", words("workshop.drafts")),
            tag("p", buttons, class_="buttons"),
            failure,
            tag("ul", rows, class_="saves")
            if rows
            else not failure and tag("p", words("workshop.list.none")),
        )
        content = join(
            tag("h1", words("workshop.title")),
            tag("p", words("workshop.list.intro"), class_="intro"),
            (kept, starts) if rows else (starts, kept),
            trash("draft", [(draft["id"], self._about(draft)[1]) for draft in deleted], words),
        )
        return Frame(words("workshop.title"), {"content": content})

    def _about(self, draft: StoredGame) -> tuple[str | None, Markup]:
        """Its game, unless it is damaged, and its description."""
        words, summary = self.words, Entry(draft["summary"])
        try:
            game_id = summary["game"].name(registry.with_editors())
            title = words(worded(read_text(summary["title"], MAX_CAPTION))) or words("workshop.list.untitled")
            facts = [
                words(f"{game_id}.title"),
                words("workshop.list.steps", n=summary["steps"].integer(1, MAX_STEPS)),
            ]
        except BadInput:
            game_id, title, facts = None, words("workshop.list.damaged"), []
        name = tag("b", tag("bdi", title if len(title) <= _SHOWN else f"{title[:_SHOWN]}…"))
        return game_id, tag("div", name, tag("span", " · ".join([*facts, draft["when"]]), class_="help"))

    def _row(self, draft: StoredGame) -> Markup:
        words, key = self.words, draft["id"]
        game_id, about = self._about(draft)
        buttons = [
            game_id
            and link(
                f"#/workshop/{game_id}?draft={quote(key, safe='')}", words("ui.saved.open"), kind="primary"
            ),
            button(words("ui.saved.delete"), data_saved="delete", data_kind="draft", data_id=key),
        ]
        return tag("li", about, tag("div", buttons, class_="buttons"), id=f"draft-{key}")
