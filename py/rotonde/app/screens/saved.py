"""The list of saved games, and the few that the home page offers to carry on."""

import math
from collections.abc import Sequence
from typing import cast

from rotonde.app import address
from rotonde.app.protocol import (
    Open,
    StoredGame,
)
from rotonde.app.screen import Frame, Screen
from rotonde.core.errors import BadInput
from rotonde.core.limits import MAX_BYTES, MAX_SEED
from rotonde.core.messages import say
from rotonde.core.reading import Field
from rotonde.core.sets import OWN
from rotonde.games import registry
from rotonde.ui.markup import Child, Markup, join, tag
from rotonde.ui.widgets import button, link
from rotonde.ui.words import Words

STANDINGS = ("playing", "won", "lost", "ended")
_ON_HOME_PAGE, _TO_A_PAGE = 3, 25


class HomeScreen(Screen):
    """The posters are in the page already; this adds the games in progress."""

    name = "home"

    def __init__(self, words: Words, request: Open) -> None:
        super().__init__(words)
        self.saves: Sequence[StoredGame] = request["saves"]
        self.request = request

    def draw(self) -> Frame:
        words = self.words
        playing = [
            s
            for s in self.saves
            if isinstance(s["summary"], dict) and s["summary"].get("standing") == "playing"
        ]
        rows = [_row(save, words, manage=False) for save in playing[:_ON_HOME_PAGE]]
        content = join(
            tag("h2", words("ui.saved.continue")),
            tag("ul", rows, class_="saves"),
            tag("a", words("ui.saved.all"), href="#/saved"),
        )
        # The latest game is also offered in the masthead, where it moves nothing as it appears.
        latest = rows and _read(playing[0], words)[2][:1]
        resume = join(unread(self.request, words), rows and content)
        return Frame(words("shell.tagline"), {"resume": resume, "tools": join(latest)})


class SavedScreen(HomeScreen):
    name = "saved"

    def __init__(self, words: Words, request: Open, page: str) -> None:
        super().__init__(words, request)
        self.pages = max(1, math.ceil(len(self.saves) / _TO_A_PAGE))
        # The last page may have gone with its last game.
        self.page = max(1, min(int(page[:9]), self.pages)) if page.isdecimal() else 1

    def _pager(self) -> Child:
        words, page = self.words, self.page
        return self.pages > 1 and tag(
            "p",
            page > 1 and link(f"#/saved?page={page - 1}", words("ui.saved.newer")),
            tag("span", words("ui.saved.page", n=page, of=self.pages)),
            page < self.pages and link(f"#/saved?page={page + 1}", words("ui.saved.older")),
            class_="buttons leaves",
        )

    def draw(self) -> Frame:
        words, first = self.words, (self.page - 1) * _TO_A_PAGE
        rows = [_row(save, words, manage=True) for save in self.saves[first : first + _TO_A_PAGE]]
        picker = tag("input", type="file", id="import", class_="unseen", data_limit=str(MAX_BYTES))
        failure, is_at_risk = unread(self.request, words), not self.request.get("isPersistent")
        buttons = [
            button(words("ui.saved.back_up"), data_saved="backup"),
            tag("label", picker, words("ui.saved.import"), class_="button"),
            is_at_risk and button(words("device.install_title"), kind="install", data_saved="install"),
        ]
        in_trash = cast("Sequence[StoredGame]", self.request.get("deleted", ()))
        deleted = [(save["id"], _about(save, *_read(save, words)[:2])) for save in in_trash]
        content = join(
            tag("header", tag("h1", words("ui.saved.title")), link("#/stats", words("shell.stats"))),
            tag("p", words("ui.saved.help"), is_at_risk and [" ", words("ui.saved.at_risk")], class_="help"),
            tag("p", buttons, class_="buttons"),
            failure,
            self._pager(),
            tag("ul", rows, class_="saves") if rows else not failure and tag("p", words("ui.saved.none")),
            trash("game", deleted, words),
        )
        return Frame(words("ui.saved.title"), {"content": content})


def unread(request: Open, words: Words) -> Child:
    """The notice that replaces a list when storage could not be read."""
    if not (reason := request.get("unread")):
        return None
    told = words("ui.error.unread", cause=say(f"device.storage_{reason}"))
    again = button(words("shell.retry"), data_saved="reopen")
    return tag("div", tag("p", told, role="alert", class_="cause"), again, class_="unread")


def trash(kind: str, deleted: Sequence[tuple[str, Markup]], words: Words) -> Child:
    """The games or the sets that were deleted, each given by its id and its description."""

    def row(key: str, about: Markup) -> Markup:
        buttons = [
            button(words(f"ui.saved.{verb}"), data_saved=verb, data_kind=kind, data_id=key)
            for verb in ("restore", "erase")
        ]
        return tag("li", about, tag("div", buttons, class_="buttons"))

    return bool(deleted) and tag(
        "section",
        tag("h2", words("ui.saved.trash")),
        tag("p", words("ui.saved.trash_help"), class_="help"),
        tag("ul", [row(*entry) for entry in deleted]),
        class_="trash",
    )


def _about(save: StoredGame, title: str, facts: Sequence[str]) -> Markup:
    return tag("div", tag("b", title), tag("span", " · ".join([*facts, save["when"]]), class_="help"))


def _row(save: StoredGame, words: Words, manage: bool) -> Markup:
    key = save["id"]
    title, facts, links = _read(save, words)
    buttons: Child = links[:1]
    if manage:
        buttons = [
            links,
            button(words("ui.saved.export"), data_saved="export", data_id=key),
            button(words("ui.saved.delete"), data_saved="delete", data_id=key),
        ]
    about = _about(save, title, [words("ui.saved.unstored"), *facts] if save.get("isUnstored") else facts)
    return tag(
        "li", about, tag("div", buttons, class_="buttons"), id=f"{'save' if manage else 'resume'}-{key}"
    )


def _read(save: StoredGame, words: Words) -> tuple[str, list[str], list[Markup]]:
    """A title, facts and links. A damaged entry spoils no other, and can still be exported and deleted."""
    try:
        return _describe(Field(save["summary"], "summary"), save["id"], words)
    except BadInput:
        return words("ui.saved.damaged"), [], []


def _describe(summary: Field, key: str, words: Words) -> tuple[str, list[str], list[Markup]]:
    kind = registry.game_type(summary["game"].value)
    values = [
        (option, option.check(summary["options"][option.name].value)) for option in kind.schema if option.main
    ]
    names = [
        words(f"{kind.id}.option.{option.name}.{value}") for option, value in values if isinstance(value, str)
    ]
    # A user's map is not the one that its option is named after.
    if (components := str(summary.table().get("components"))).startswith(OWN):
        names = [f"{words('ui.box.own')} {components.removeprefix(OWN)[:6]}"]
    standing = STANDINGS[summary["standing"].among(STANDINGS)]
    seats = address.checked_seats([seat.text() for seat in summary["seats"].items(1, 99)])
    facts = [
        words(f"ui.saved.{standing}"),
        *([words("ui.table.practice")] if summary["practice"].flag() else []),
        ", ".join(words(f"ui.seat.{seat}") for seat in seats),
        words("ui.saved.moves", n=summary["moves"].integer(0, MAX_SEED)),
    ]
    verb = words("ui.saved.resume" if standing == "playing" else "ui.saved.open")
    links = [
        link(address.of_save(kind.id, key), verb, kind="primary"),
        link(address.of_replay(key), words("ui.table.replay")),
    ]
    return " · ".join([words(f"{kind.id}.title"), *names]), facts, links
