"""The puzzle screen: the game's own board, under a brief."""

from collections.abc import Sequence
from typing import cast

from rotonde.app import people
from rotonde.app.progress import Attempts, Progress
from rotonde.app.protocol import Answer, Embed, HostEvent, SolveResult
from rotonde.app.screen import Frame
from rotonde.app.screens.common import puzzle_panels, table_layout
from rotonde.app.screens.common.interactive import FORCED_PAUSE, InteractiveScreen
from rotonde.app.table.requests import PuzzleTable
from rotonde.core.messages import seat_name
from rotonde.core.moves import Move, Outcome
from rotonde.ui.board import poster
from rotonde.ui.markup import NOTHING, Markup, join, tag
from rotonde.ui.motion import Sound
from rotonde.ui.places import Legend
from rotonde.ui.widgets import button
from rotonde.ui.words import Words

#: How long each step of the solution is shown before it is played, in milliseconds at the normal pace.
_SOLUTION_PAUSE = 3000


class PuzzleScreen(InteractiveScreen):
    name = "puzzle"
    table: PuzzleTable

    def __init__(
        self, words: Words, table: PuzzleTable, progress: Progress, paced: bool, is_daily: bool
    ) -> None:
        super().__init__(words, table, paced, people.remembered(progress, 1))
        self.puzzle, self.progress, self.is_daily = table.puzzle, progress, is_daily
        #: Whether the first, vague hint has been given for this position.
        self.nudged = False
        #: Whether a way to par is wanted of the thinking worker. Each drawing asks until it answers.
        self.searching = False
        #: Whether the solution is being played out, and whether any of it was in this try.
        self.showing = self.was_shown = False
        #: Whether nothing has been played since the present try was counted.
        self.is_fresh = False
        self.is_newcomer = not progress.knows(self.puzzle.game_id)
        self.attempts = progress.latest(self.puzzle.code) or Attempts()
        self.orders["printable"] = self.puzzle.address
        table.resume(self.attempts.moves)
        if self.seat.outcome:
            self._retry()
        self.run_on()

    def seat_names(self) -> list[str]:
        you, *rivals = map(seat_name, range(self.table.game.players))
        return [self.words("ui.seat.you", seat=you), *(self.words(rival) for rival in rivals)]

    def skeleton(self) -> Markup:
        title = self.words("puzzle.about")
        about = table_layout.sheet("about", title, tag("div", id="about-puzzle"), self.words)
        return table_layout.briefed(self.board, super().skeleton(), title, about)

    def ending_news(self, outcome: Outcome) -> list[HostEvent]:
        is_solved = outcome.winners and not self.was_shown
        solved = ("solved", {"score": outcome.scores[0], "par": self.puzzle.par})
        return [*([solved] if is_solved else []), *super().ending_news(outcome)]

    def embed(self) -> Embed:
        return super().embed() | {"hasStill": self.puzzle.number is not None, "isDaily": self.is_daily}

    # What the page asks for.

    def act(self, action: str) -> None:
        self.showing = self.searching = False
        super().act(action)

    def command(self, name: str, hint: Sequence[Move]) -> None:
        self.showing &= name == "play-hint"
        self.searching = False
        if name == "print":
            self.orders["print"] = self.puzzle.address
        elif name == "undo":
            self._undo()
        elif name == "retry":
            self._retry()
        elif name == "back-on-track":
            self._count_try()
            self.table.back_on_track()
            self.after_undo()
        elif name == "hint":
            self._ask_for_help()
        elif name == "solution":
            self._retry()
            self.showing = self.was_shown = True
            self._ask_for_help()
        elif name == "play-hint" and hint:
            self.decide(hint)
        elif name in ("share", "share-result"):
            result = self.progress.success(self.puzzle.code) if name == "share-result" else None
            self.orders["share"] = puzzle_panels.sharing(self.puzzle, self.words, result)
        else:
            self.menu_command(name)

    def _undo(self) -> None:
        if self.seat.undo:
            if self.seat.outcome:
                self._count_try()
            self.table.undo()
            self.after_undo()
        else:
            self.say(self.words("ui.table.nothing_to_undo"))

    def _retry(self) -> None:
        self._count_try()
        self.table.restart()
        self.selection, self.was_shown = None, False
        self.after_change()

    def _count_try(self) -> None:
        """A try that is given up, or has ended, is followed by another. Watching the solution is not one."""
        if self.seat.undo and not self.is_fresh and not self.was_shown:
            self.attempts, self.is_fresh = self.attempts._replace(tries=self.attempts.tries + 1), True

    def after_play(self) -> None:
        super().after_play()
        self.is_fresh = False

    def ending_sound(self, outcome: Outcome) -> Sound:
        return "win" if outcome.winners and not self.was_shown else "turn"

    def after_change(self) -> None:
        super().after_change()
        self.nudged = False

    # Hints, and the solution.

    def _ask_for_help(self) -> None:
        if self.seat.outcome:
            self.say(self.words("puzzle.hint.over"))
            return
        self.attempts, self.unsaved = self.attempts._replace(helped=True), True
        if not self.table.next_gesture():
            self.say(self.words("puzzle.hint.wait"))
            self.searching = True
        elif not self.showing:
            self._give_hint()

    def answer(self, request: Answer) -> None:
        words, result, self.searching = self.words, cast(SolveResult, request), False
        if result["score"] >= self.puzzle.par:
            self.table.learn(result)
            self._ask_for_help()
            return
        self.showing = False
        back = button(words("puzzle.hint.back"), kind="primary", data_command="back-on-track")
        best = puzzle_panels.gain(self.puzzle, result["score"])
        told = words("puzzle.hint.lost" if result["proven"] else "puzzle.hint.unsure", n=best)
        self.say(told, bool(self.seat.undo) and back)

    def _give_hint(self) -> None:
        """First the kind of action, then the action itself."""
        if self.nudged:
            self.give_hint(self.table.next_gesture())
            return
        words, (actions, nudge), self.nudged = self.words, self.table.nudge(), True
        more = button(words("puzzle.hint.more"), kind="primary", data_command="hint")
        self.say(f"{words('puzzle.hint.on_track', n=actions)} {words(nudge)}", more)

    def routine(self) -> Move | None:
        if not self.showing:
            return super().routine()
        # The board's routine answer might stray from the solution.
        moves = self.seat.moves
        return moves[0] if len(moves) == 1 else None

    def step(self) -> None:
        if self.showing and self.hint:
            hint, self.hint, self.remark = self.hint, (), NOTHING
            self.play(hint)
        else:
            super().step()

    def _show_next_step(self) -> None:
        if gesture := self.table.next_gesture():
            told = self.propose(gesture)
            forward = button(self.words("puzzle.hint.forward"), kind="primary", data_command="play-hint")
            self.say(self.words("puzzle.hint.step", move=told), forward)
            # With the pace off, each step waits for a click.
            if self.paced:
                self.orders["next"] = {"wait": _SOLUTION_PAUSE}

    # Drawing.

    def headline(self, outcome: Outcome) -> tuple[str, str]:
        how = puzzle_panels.verdict(self.puzzle, outcome.scores[0], self.was_shown)
        gain = puzzle_panels.gain(self.puzzle, outcome.scores[0])
        return self.words(f"puzzle.end.{how}"), self.words("puzzle.end.score", n=gain)

    def legend(self, words: Words) -> Legend:
        standing = self.scene().puzzle
        assert standing is not None
        name = puzzle_panels.name(self.puzzle, words, self.is_daily)
        return Legend(name, puzzle_panels.task(self.puzzle, standing, words))

    def draw(self) -> Frame:
        puzzle, outcome, words = self.puzzle, self.seat.outcome, self.words
        if self.is_automatic():
            self.orders["next"] = {"wait": FORCED_PAUSE}
        elif self.searching and not outcome:
            self.orders["next"] = {"job": self.table.solve_job(), "wait": 0}
        elif self.showing:
            self._show_next_step()
        scene = self.scene()
        if self.unsaved:
            self.unsaved = False
            solved = bool(outcome and outcome.winners) and not self.was_shown
            attempts = self.attempts._replace(moves=() if self.was_shown else self.table.moves_played())
            self.orders["progress"] = self.progress.note(puzzle.code, attempts, solved)
        name = puzzle_panels.name(puzzle, words, self.is_daily)
        assert scene.puzzle is not None
        queues = () if outcome else self.board.coming(scene)
        parts = {
            "brief": puzzle_panels.brief(puzzle, name, scene.puzzle, queues, words, bool(self.seat.undo)),
            "about-puzzle": puzzle_panels.about(puzzle, queues, words),
            "remark": self.remark,
            "curtain": join(
                outcome
                and puzzle_panels.ending(
                    puzzle, outcome.scores[0], self.was_shown, poster(puzzle.game_id), words
                )
            ),
            "tools": self._tools(),
            "game-menu": self._menu(),
        }
        if not self.seat.undo:
            parts["account"] = puzzle_panels.primer(puzzle, words, self.is_newcomer)
        frame = self.frame(parts)
        return frame._replace(title=name, state="over" if outcome else frame.state)

    def _tools(self) -> Markup:
        words = self.words
        return join(
            table_layout.tool("retry", words("puzzle.retry"), data_command="retry", aria_keyshortcuts="R"),
            table_layout.helping_tools(words),
            table_layout.common_tools(self.table.game, words),
        )

    def _menu(self) -> Markup:
        words = self.words
        return join(
            button(words("puzzle.solution"), data_command="solution"),
            button(words("puzzle.share.button"), data_command="share"),
            button(words("shell.print"), data_command="print"),
            table_layout.board_menu(self.table.game, words),
        )
