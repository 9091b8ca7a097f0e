"""The layout round any board: the slots of its panels, the tools, the menu and the log."""

from collections.abc import Sequence
from functools import cache

from rotonde.app.table.seat import HUMAN, Seat
from rotonde.core.game import Game, State
from rotonde.core.messages import Message, listing, seat_name
from rotonde.core.moves import Event, Outcome
from rotonde.games import registry
from rotonde.ui.account import doer
from rotonde.ui.board import Board
from rotonde.ui.markup import Attribute, Child, Markup, classes, join, tag
from rotonde.ui.widgets import button, icon, icon_button, link
from rotonde.ui.words import Words


def sprite(board: Board[State, object]) -> Markup:
    return tag("svg", board.symbols(), class_="sprite", aria_hidden="true")


def stage(board: Board[State, object]) -> Markup:
    return tag("div", tag("div", tag("div", board.stage(), class_="zoomed"), class_="lens"), class_="stage")


@cache
def zoom_buttons(lang: str) -> Markup:
    words = Words(lang)
    return join(
        icon_button("minus", words("ui.table.zoom_out"), data_zoom="out", data_repeats=True),
        icon_button("plus", words("ui.table.zoom_in"), data_zoom="in", data_repeats=True),
        icon_button("fit", words("ui.table.zoom_fit"), data_zoom="fit", aria_pressed="false"),
    )


def skeleton(board: Board[State, object], *more: Child, within: Child = None) -> Markup:
    """`more` stands beside the table, and `within` in it."""
    words = board.words
    table = tag(
        "div",
        tag("p", id="status", class_="status"),
        tag("div", id="choices", class_="choices"),
        tag("div", id="hand", class_="hand"),
        tag("div", id="supply", class_="supply"),
        tag(
            "div",
            tag("div", id="score", class_="score"),
            stage(board),
            tag("div", id="account", class_="account"),
            class_="outlook",
        ),
        within,
        id="table",
    )
    return tag(
        "div",
        tag("h1", words(f"{board.game.id}.title"), class_="unseen"),
        sprite(board),
        table,
        tag("div", id="remark", class_="remark"),
        tag("div", id="curtain", class_="curtain"),
        more,
        tag("section", tag("ol", id="log"), class_="log", tabindex="0", aria_label=words("ui.table.log")),
        sheet("described", words("ui.table.describe"), tag("ul", id="description"), words),
        class_=f"play game-{board.game.id}",
    )


def briefed(board: Board[State, object], table: Markup, label: str, *more: Child) -> Markup:
    """A table under a strip of words, for a puzzle or an example."""
    brief = tag("section", id="brief", class_="brief", aria_label=label)
    return tag("div", brief, table, more, class_=f"briefed game-{board.game.id}")


def sheet(name: str, title: str, content: Markup, words: Words) -> Markup:
    close = icon_button("close", words("ui.close"), popovertarget=name, popovertargetaction="hide")
    head = tag("header", tag("h2", title), close)
    return tag(
        "div",
        head,
        content,
        id=name,
        popover="auto",
        class_="drawer",
        role="dialog",
        tabindex="0",
        aria_label=title,
    )


def tool(name: str, label: str, kind: str = "", **attributes: Attribute) -> Markup:
    return button(icon(name), tag("span", label), kind=classes("tool", kind), **attributes)


def common_tools(game: Game, words: Words) -> Child:
    rules = [icon("rules"), tag("span", words("ui.rules"))]
    return [
        tool("log", words("ui.table.log"), "log-tool", data_toggle="log"),
        tag("a", rules, href=words.rules_address(game.id), target="rules", class_="button tool rules-tool"),
    ]


def helping_tools(words: Words, undo_repeats: bool = True) -> Child:
    return [
        tool(
            "undo",
            words("ui.table.undo"),
            data_command="undo",
            aria_keyshortcuts="U",
            data_repeats=undo_repeats,
        ),
        tool("hint", words("ui.table.hint"), data_command="hint", aria_keyshortcuts="H"),
    ]


def board_menu(game: Game, words: Words) -> Child:
    """It has the tools for which a narrow masthead may lack room."""
    return [
        link(words.rules_address(game.id), words("ui.rules"), kind="spare", target="rules"),
        button(words("ui.table.log"), kind="spare", data_toggle="log"),
        button(words("ui.table.describe"), popovertarget="described", data_command="describe"),
        button(words("shell.embed"), data_command="embed"),
        button(words("shell.figure"), data_command="figure"),
        game.id in registry.with_editors() and button(words("ui.table.workshop"), data_command="workshop"),
    ]


def game_menu(game: Game, words: Words) -> Child:
    return [
        board_menu(game, words),
        game.id in registry.with_puzzles() and button(words("puzzle.make.title"), data_command="compose"),
        button(words("ui.table.export"), data_command="export"),
    ]


def seat_names(seats: Sequence[str], words: Words) -> list[str]:
    alone = seats.count(HUMAN) == 1
    return [
        words(seat_name(seat))
        if sitter == HUMAN and not alone
        else words("ui.seat.you" if sitter == HUMAN else "ui.seat.bot", seat=seat_name(seat))
        for seat, sitter in enumerate(seats)
    ]


def status(
    who: str, question: str, mark: Child = None, yours: bool = False, is_alone: bool = False
) -> Markup:
    """A small screen leaves out the name of a person who `is_alone` at the device, but not their `mark`."""
    kind = classes("who", yours and "yours", is_alone and "alone")
    return join(tag("b", mark, tag("span", who), class_=kind), " ", tag("span", question))


def verdict(outcome: Outcome, words: Words) -> str:
    if not outcome.winners:
        return words("ui.end.all_lose")
    if len(outcome.winners) == len(outcome.scores):
        return words("ui.end.all_win")
    return words(
        "ui.end.wins", seats=listing([seat_name(seat) for seat in outcome.winners]), n=len(outcome.winners)
    )


def rule_link(refusal: Message, words: Words) -> Child:
    """The link to the section that a key `<game>.why.<section>.…` names."""
    game_id, kind, section, *_ = refusal.key.split(".")
    return kind == "why" and tag(
        "a", words("ui.table.rule"), href=words.rules_address(game_id, section), target="rules"
    )


def told(element: str, event: Event, words: Words, name: str | None = None) -> Markup:
    """An event's line, marked with its kind for a game's style sheet, and with the first seat it names."""
    colour = None if (seat := doer(event)) is None else f"seat-{seat}"
    kind = event.key.rpartition(".")[2]
    return tag(element, words.capital(event.message), id=name, class_=colour, data_event=kind)


class Log:
    """The log's markup. Each entry is put into words once."""

    def __init__(self, board: Board[State, object]) -> None:
        self.words, self._merged = board.words, board.merged
        self._entries: dict[int, tuple[Event, Markup]] = {}

    def draw(self, seat: Seat) -> Markup:
        entries = {}
        for index, event in self._lines(seat):
            known = self._entries.get(index)
            entries[index] = known if known and known[0] == event else (event, self._entry(index, event))
        self._entries = entries
        more = seat.has_earlier_log and tag(
            "li", button(self.words("ui.table.whole_log"), data_command="whole-log"), id="log-more"
        )
        return join(more, [markup for _, markup in entries.values()])

    def _lines(self, seat: Seat) -> list[tuple[int, Event]]:
        lines: list[tuple[int, Event]] = []
        for line in seat.log:
            if lines and (both := self._merged(lines[-1][1], line[1])):
                line = (lines.pop()[0], both)
            lines.append(line)
        return lines

    def _entry(self, index: int, event: Event) -> Markup:
        return told("li", event, self.words, f"log-{index}")
