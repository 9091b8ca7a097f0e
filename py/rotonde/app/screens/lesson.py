"""The lesson screen: captions above a board. The reader follows the script, or leaves it."""

from collections.abc import Sequence

from rotonde.app.protocol import Embed
from rotonde.app.screen import Frame
from rotonde.app.screens.common import overlays, table_layout
from rotonde.app.screens.common.interactive import FORCED_PAUSE, InteractiveScreen
from rotonde.app.table.requests import LessonTable
from rotonde.app.table.seat import LessonPage
from rotonde.core.game import State
from rotonde.core.moves import Move
from rotonde.lessons.step import worded
from rotonde.ui import places
from rotonde.ui.account import Deed
from rotonde.ui.board import Drawing, Scene
from rotonde.ui.camera import Framing
from rotonde.ui.markup import Child, Markup, classes, join, tag
from rotonde.ui.widgets import button, icon_button, link
from rotonde.ui.words import Words

#: Between the actions of one step, in milliseconds at the normal pace.
_PAUSE = 600


class LessonScreen(InteractiveScreen):
    name = "example"
    table: LessonTable

    def __init__(self, words: Words, table: LessonTable, paced: bool) -> None:
        super().__init__(words, table, paced)
        #: Whether the rest of this step is being played for the reader.
        self.playing = False
        #: Whether the reader's own moves completed the last task.
        self._has_found = False
        self.run_on()
        self.unsaved = False
        self.orders["printable"] = table.address

    def skeleton(self) -> Markup:
        return table_layout.briefed(self.board, super().skeleton(), self._kind(self.table.page()))

    def deeds(self, scene: Scene[State, object]) -> Sequence[Deed]:
        """The captions tell what the script does."""
        return () if self.table.page().is_on_track else super().deeds(scene)

    def drawing(self, scene: Scene[State, object]) -> Drawing:
        drawing, page = super().drawing(scene), self.table.page()
        step, own = page.step, drawing.framing
        is_marked = page.is_on_track and not page.is_answered and bool(step.marked or step.frame)
        known = self.board.places(scene) if is_marked else {}
        marks = places.marks(known, step.highlights, step.arrows, own.text_size)
        framing = places.framed(own, known, step.frame, step.marked) if self._is_unread else own
        return Drawing(drawing.prompt, {**drawing.panels, "marks": marks}, framing)

    @property
    def _is_unread(self) -> bool:
        """Whether the reader has yet to tap the board at this step."""
        return not self.account.is_read and not self.table.page().is_begun

    def framing(self, scene: Scene[State, object], own: Framing) -> Framing:
        """In an example, the place that the caption names comes first. Another lesson may be a riddle."""
        page = self.table.page()
        is_asked = page.is_example and scene.moves and page.step.is_task and not self.account.is_read
        if not (is_asked and (gesture := self.table.next_gesture())):
            return own
        selection, _ = self.board.suggest(scene, gesture)
        wanted = self.board.draw(scene._replace(selection=selection)).framing
        return own._replace(focus=[*wanted.focus, *own.focus])

    def legend(self, words: Words) -> places.Legend:
        """A reader who has left the script has left its caption and its marks."""
        page = self.table.page()
        step, title = page.step, self._title(page)
        if not page.is_on_track or page.is_answered:
            return super().legend(words)._replace(title=title)
        return places.Legend(title, self._caption(page), step.highlights, step.arrows, step.frame)

    def embed(self) -> Embed:
        """A reader who has left the script is offered the position."""
        page, offer = self.table.page(), super().embed()
        if page.is_on_track:
            captions = [self.words(step.caption) for step in page.steps]
            # Whoever has just read it through wants it from its start.
            step = 0 if page.is_last else page.number
            offer |= {"hasStill": page.is_example, "steps": captions, "step": step}
        return offer

    # What the page asks for.

    def command(self, name: str, hint: Sequence[Move]) -> None:
        if name == "forward" and self.table.page().has_moves_left:
            self.playing, self.selection = True, None
            self.step()
        elif name == "undo" and self.table.can_undo_in_step():
            self.playing = False
            self.table.undo()
            self.after_undo()
        elif name in ("forward", "back", "undo", "rejoin"):
            self._turn_page(name)
        elif name == "print":
            self.orders["print"] = self.table.address
        elif name == "retry":
            self._go_to(0)
        elif name == "play-on" and not self.seat.outcome:
            self.orders["visit"] = self.table.play_address()
        elif name == "hint" and self.table.page().is_corrected:
            self._turn_page("rejoin")
            self.run_on()
            self.command(name, hint)
        elif name == "hint" and self.seat.moves and (told := self.table.page().step.hint):
            self.say(
                self.words(worded(told)), button(self.words("lesson.show_move"), data_command="show-move")
            )
        elif name in ("hint", "show-move") and (gesture := self.table.next_gesture()):
            self.give_hint(gesture)
        elif name == "hint":
            self.say(self.words("ui.example.no_hint"))
        elif name == "play-hint" and hint:
            self.decide(hint)
        else:
            self.menu_command(name)

    def _turn_page(self, name: str) -> None:
        page = self.table.page()
        if name == "forward":
            self._go_to(min(page.number + 1, len(page.steps) - 1))
        elif name != "rejoin" and page.is_on_track and not page.is_begun:
            self._go_to(max(0, page.number - 1))
        else:
            self._go_to(page.number)
        self.orders["announce"] = self._caption(self.table.page())

    def _go_to(self, step: int) -> None:
        self.playing, self.selection = False, None
        self.table.go_to(step)
        self.account.restart(self.seat)
        self.is_pointing = bool(self.table.page().step.frame)
        self.after_change()

    # Playing the script.

    def after_play(self) -> None:
        super().after_play()
        page = self.table.page()
        if page.is_adjusted:
            self.say(self.words("lesson.adjusted"))
        self._has_found = page.is_just_reached and page.steps[page.number - 1].is_task and not self.playing
        if page.is_just_reached or page.is_answered or page.is_corrected:
            self.playing = False
            self.orders["announce"] = self._caption(page)

    def is_automatic(self) -> bool:
        page = self.table.page()
        if not page.is_on_track:
            return super().is_automatic()
        if not page.has_moves_left:
            return False
        return self.playing or ((page.step.is_task or page.is_begun) and not self._is_reader_asked())

    def _is_reader_asked(self) -> bool:
        routine = self.routine()
        return bool(self.seat.moves) and (routine is None or routine != self.table.next_gesture()[0])

    def play_automatic(self) -> None:
        if self.table.page().is_on_track:
            self.table.play_script(whole_gesture=self.playing)
            self.after_play()
        else:
            super().play_automatic()

    def run_on(self) -> None:
        if not self.table.page().is_on_track:
            super().run_on()
        while not self.paced and self.is_automatic():
            self.play_automatic()

    # Drawing.

    def draw(self) -> Frame:
        page, words, is_automatic = self.table.page(), self.words, self.is_automatic()
        if is_automatic:
            self.orders["next"] = {"wait": _PAUSE if self.playing else FORCED_PAUSE}
        if self.unsaved:
            self.unsaved = False
            self.orders["progress"] = self.table.progress()
        outcome, scene = self.seat.outcome, self.scene()
        is_paused = not (outcome or scene.moves or is_automatic)
        parts = {
            "curtain": join(outcome and overlays.ending(outcome, self.board, scene)),
            "brief": self._brief(page, is_paused),
            "remark": self.remark,
            "tools": join(
                table_layout.helping_tools(words), table_layout.common_tools(self.table.game, words)
            ),
            "game-menu": join(
                button(words("ui.example.restart"), data_command="retry"),
                not outcome and button(words("lesson.play_on"), data_command="play-on"),
                button(words("shell.print"), data_command="print"),
                table_layout.board_menu(self.table.game, words),
            ),
        }
        frame = self.frame(parts)
        if is_paused:
            # Nobody is about to move, whatever the board would say.
            paused = words("ui.example.over" if page.is_last and not page.sequel else "ui.example.paused")
            status = table_layout.status(self._kind(page), paused)
            frame = frame._replace(parts={**frame.parts, "status": status})
        state = "over" if outcome else frame.state
        return frame._replace(title=f"{self._title(page)} · {frame.title}", state=state)

    def _kind(self, page: LessonPage) -> str:
        return self.words("ui.example.captions" if page.is_example else "lesson.captions")

    def _title(self, page: LessonPage) -> str:
        return self.words(page.title) or self.words("lesson.unnamed")

    def _caption(self, page: LessonPage) -> str:
        words, step = self.words, page.step
        if page.is_corrected:
            return words(worded(step.wrong))
        if page.is_astray:
            how = "free" if page.is_last else "astray"
            return words(f"ui.example.{how}" if page.is_example else f"lesson.{how}")
        if page.is_answered:
            return words("lesson.answered")
        return words(step.caption) or words("lesson.find") * step.is_task

    def _brief(self, page: LessonPage, is_paused: bool) -> Markup:
        """By its classes, a frame leaves out the hint and the status line where they are of no use."""
        words = self.words
        count = tag("span", f"{page.number + 1}/{len(page.steps)}", class_="caption")
        is_asked = page.step.is_task and not (page.is_astray or page.is_answered)
        is_earned = page.is_just_reached and self._has_found
        badge = "lesson.not_that" if page.is_corrected else "ui.example.your_move" if is_asked else None
        task = tag(
            "div",
            tag(
                "h2",
                is_earned and tag("b", words("lesson.well_done"), class_="badge earned"),
                tag("bdi", self._title(page)),
                count,
            ),
            tag("p", badge and [tag("b", words(badge), class_="badge"), " "], self._caption(page)),
            class_=classes("task told", is_asked and "asked", is_paused and "paused"),
        )
        back = icon_button("back", words("ui.example.back"), data_command="back", id="example-back")
        return join(task, tag("div", back, self._onward(page), class_="pager"))

    def _onward(self, page: LessonPage) -> Child:
        words = self.words
        if not page.is_on_track:
            label = words("lesson.again" if page.is_corrected else "ui.example.rejoin")
            return button(label, kind="primary", data_command="rejoin", id="example-on")
        if not page.is_last:
            is_asked = page.step.is_task and not page.is_answered
            label = words("ui.example.show_me" if is_asked else "ui.example.forward")
            kind = classes(not is_asked and "primary")
            return button(label, kind=kind, data_command="forward", id="example-on")
        if page.sequel is not None:
            return link(page.sequel, words("ui.example.go_on"), kind="primary")
        if self.table.is_in_guide():
            return link(f"#/play/{self.table.game.id}", words("ui.example.play"), kind="primary")
        return button(words("ui.example.restart"), data_command="retry", id="example-on")
