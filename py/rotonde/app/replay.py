"""The replay screen: a game's positions under a slider."""

from typing import Any

from rotonde.app import tableau
from rotonde.app.screen import Frame, Screen, board_for
from rotonde.core import record as records
from rotonde.core.moves import Event
from rotonde.core.reading import Json
from rotonde.core.record import HUMAN, Record
from rotonde.ui.board import Scene
from rotonde.ui.markup import Markup, join, tag
from rotonde.ui.widgets import icon_button, link
from rotonde.ui.words import Words

_PAUSE = 350


class ReplayScreen(Screen):
    name = "replay"

    def __init__(self, words: Words, record: Record, resume: str | None) -> None:
        """`resume` is the address of the saved game that is being replayed, if it is one."""
        self.record = record
        self.resume = resume
        steps = record.history.steps
        #: How many moves lead to each stop of the slider. It never stops in the middle of an action.
        self.stops = [n for n, step in enumerate(steps) if n == 0 or not step.is_mid_action] + [len(steps)]
        # A replay shows no more than the table did: one person's view, or else a spectator's.
        self.viewer = record.seats.index(HUMAN) if record.seats.count(HUMAN) == 1 else None
        self.draft: Any = None
        self.playing = False
        self.paced = True
        self.describing = False
        self._events: list[Event] = []
        self._orders: Json = {}
        self.speak(words)
        self._seek(0)

    def speak(self, words: Words) -> None:
        self.words = words
        self.board = board_for(self.record.history.game, words)
        self.log = tableau.Log(words)
        self.names = tableau.seat_names(self.record.seats, words)

    def skeleton(self) -> Markup:
        return tableau.skeleton(self.board)

    def scene(self) -> Scene:
        return Scene(self.view, self.viewer, (), self.draft, self.names)

    def handle(self, request: Json) -> Frame:
        self.paced = request["paced"]
        name: str = request.get("name") or request["do"]
        if request["do"] == "action":
            self.draft = self.board.gesture(self.scene(), name).draft
        elif name == "play":
            self.playing = not self.playing
            if self.playing and self.index == len(self.stops) - 1:
                self._seek(0)
        elif name in ("step", "forward", "back", "seek"):
            self.playing &= name == "step"
            self._seek(
                int(request["value"]) if name == "seek" else self.index + (-1 if name == "back" else 1)
            )
            if name in ("step", "forward"):
                history = self.record.history
                first, last = (
                    history.logged_after(self.stops[max(0, n)]) for n in (self.index - 1, self.index)
                )
                self._events = [event for event in history.log[first:last] if event.visible_to(self.viewer)]
        elif name == "describe":
            self.describing = True
        elif name == "export":
            self._orders["download"] = records.write(self.record)
        return self.draw()

    def _seek(self, index: int) -> None:
        self.index = max(0, min(index, len(self.stops) - 1))
        self.playing &= self.index < len(self.stops) - 1
        self.state = self.record.history.state_after(self.stops[self.index])
        self.view = self.state.view(self.viewer)
        self.draft = None

    def draw(self) -> Frame:
        words, history, scene = self.words, self.record.history, self.scene()
        drawing, outcome = self.board.draw(scene), self.state.outcome()
        if outcome is not None:
            status = tableau.status(words("ui.end.over"), tableau.verdict(outcome, words))
        else:
            status = tableau.status(self.names[self.state.seat or 0], drawing.question)
        parts = {
            **drawing.parts,
            "status": status,
            "choices": join(self._controls(), drawing.parts["choices"]),
            "remark": join(self.record.rebased and tag("div", tag("p", words("core.rebased")))),
            "log": self.log.draw(history.log, history.logged_after(self.stops[self.index]), self.viewer),
            "description": join(self.describing and [tag("li", line) for line in self.board.describe(scene)]),
            "tools": join(
                self.resume and link(self.resume, words("ui.replay.resume"), kind="tool resume"),
                tableau.common_tools(history.game, words),
            ),
            "game-menu": join(tableau.common_menu(words)),
        }
        orders, self._orders = self._orders, {}
        if self._events and self.paced:
            motion = self.board.animate(scene, self._events)
            parts["props"] = join(motion.props)
            orders["motion"] = {"cues": motion.cues, "length": motion.now}
        orders["announce"] = " ".join(words.capital(event.message) for event in self._events)
        self._events = []
        if self.playing:
            orders["next"] = {"wait": _PAUSE}
        title = f"{words('ui.replay.title')} · {words(f'{history.game.id}.title')}"
        return Frame(title, parts, "thinking" if self.playing else "ready", orders)

    def _controls(self) -> Markup:
        words, last = self.words, len(self.stops) - 1
        place = words("ui.replay.at", n=self.index, total=last)
        toggle = "pause" if self.playing else "play"
        slider = tag(
            "input",
            type="range",
            min="0",
            max=last,
            value=str(self.index),
            id="slider",
            data_command="seek",
            aria_label=words("ui.replay.slider"),
            aria_valuetext=place,
        )
        return tag(
            "div",
            slider,
            icon_button("back", words("ui.replay.back"), data_command="back", id="replay-back"),
            icon_button(toggle, words(f"ui.replay.{toggle}"), data_command="play", id="replay-play"),
            icon_button("forward", words("ui.replay.forward"), data_command="forward", id="replay-forward"),
            tag("span", place, class_="caption"),
            class_="transport",
        )
