"""One worker's conversation with the page: a JSON request in, a JSON reply out.

`protocol.py` gives their types, and `static/js/client.js` is the other side.
"""

import base64
import contextlib
import json
from collections.abc import Iterator
from typing import cast

from rotonde.app import address, jobs, router
from rotonde.app.protocol import (
    Drawn,
    Import,
    Job,
    NewDraft,
    NewGame,
    Open,
    Orders,
    Paper,
    Picture,
    Refusal,
    Reply,
    Request,
    Result,
    Sheets,
)
from rotonde.app.screen import Frame, Screen
from rotonde.app.screens.common.board_screen import BoardScreen
from rotonde.app.screens.play import PlayScreen
from rotonde.app.table.referee import Referee
from rotonde.core import record as records
from rotonde.core.errors import BadInput, TooLong
from rotonde.ui.words import Words


class _Blank(Screen):
    """What is open before the first address."""

    name = "home"

    def draw(self) -> Frame:
        return Frame(self.words("shell.tagline"), {})


class Session:
    def __init__(self) -> None:
        self.screen: Screen = _Blank(Words("en"))
        #: The parts that the page holds, so that only changes are sent.
        self._parts: dict[str, str] = {}
        #: The sheets that are being made, and the request that began them.
        self._making: tuple[Paper, Iterator[Sheets | None]] | None = None

    def handle(self, text: str) -> str:
        return records.compact(self.answer(json.loads(text)))

    def answer(self, request: Request | Job) -> Reply | Result:
        if request["do"] in jobs.NAMES:
            return jobs.run(cast(Job, request))
        return self._respond(cast(Request, request))

    def _respond(self, request: Request) -> Reply:
        words = Words(request["lang"])
        if request["do"] == "import":
            return _import(request, words)
        if request["do"] == "import-lesson":
            return _import_lesson(request, words)
        if request["do"] == "open":
            return self._open(request, words)
        if request["do"] == "picture":
            return self._picture(request)
        if request["do"] == "sheets":
            return self._sheets(request, words)
        translated = words.lang != self.screen.words.lang
        if translated:
            self.screen.speak(words)
        return self._reply(self.screen.handle(request), anew=translated)

    def _sheets(self, request: Paper, words: Words) -> Reply:
        # Imported late, so that no game waits for it.
        from rotonde.app import paper

        making, self._making = self._making, None
        if making is None or making[0] != request:
            making = request, paper.making(request["address"], words, request.get("solved"))
        if sheets := next(making[1]):
            return {"sheets": sheets}
        self._making = making
        return {}

    def _picture(self, request: Picture) -> Orders:
        screen = self.screen
        if "address" in request:
            try:
                screen = router.screen_at(request["address"], request["lang"], request.get("today"))
            except BadInput:
                return {}
        return {"figure": screen.figure_order()} if isinstance(screen, BoardScreen) else {}

    def _open(self, request: Open, words: Words) -> Drawn:
        before, self.screen = self.screen, router.open_screen(request, words)
        # Set-up is opened again as its form changes, and is morphed so that the form keeps its focus.
        reply = self._reply(self.screen.draw(), anew=not before.name == self.screen.name == "setup")
        if isinstance(self.screen, PlayScreen):
            if request["record"] is None and "save" not in reply:
                reply["save"] = self.screen.saved()
            # A game from another device brings its set, which a rematch will ask for.
            if (game := self.screen.table.game).own_set:
                reply["keep"] = address.kept_set(game.id, game.own_set)
        return reply

    def _reply(self, frame: Frame, anew: bool) -> Drawn:
        heading = {"screen": self.screen.name, "title": frame.title, "state": frame.state}
        reply = cast(Drawn, {**heading, **frame.orders})
        parts: dict[str, str] = dict(frame.parts)
        if anew or frame.anew:
            # The header's slots outlive a screen.
            parts = {"zoom": "", "tools": "", "game-menu": "", **parts}
            self._parts = {}
            reply["skeleton"] = self.screen.skeleton()
        reply["parts"] = {name: markup for name, markup in parts.items() if self._parts.get(name) != markup}
        self._parts |= parts
        return reply


def _import(request: Import, words: Words) -> NewGame | Refusal:
    """Check a file. The page sends its size, and its content only if that is within the limit."""
    try:
        records.check_size(request["size"])
        text = records.decode(base64.b64decode(request["content"]))
        return Referee(router.read_record(text)).as_new(text)
    except BadInput as error:
        return {"refused": words(error.message)}


def _import_lesson(request: Import, words: Words) -> NewDraft | Refusal:
    # Imported late, so that no game waits for them.
    from rotonde.app.table import drafts
    from rotonde.lessons import file

    try:
        file.check_size(request["size"])
        lesson = file.read(base64.b64decode(request["content"]))
    except BadInput as error:
        refusal: Refusal = {"refused": words(error.message)}
        if isinstance(error, file.Unplayable):
            with contextlib.suppress(TooLong):
                refusal["mend"] = drafts.address(error.lesson, tab="lesson")
        return refusal
    return {"draft": drafts.Draft(lesson).kept(), "address": f"#/workshop/{lesson.game.id}?tab=lesson"}
