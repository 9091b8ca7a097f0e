"""What the check of a set shows: its faults, or its board and cards."""

from collections.abc import Sequence

from rotonde.app.screen import board_for
from rotonde.app.screens.common import table_layout
from rotonde.components.report import Finding, Report
from rotonde.core.game import Game
from rotonde.core.messages import seat_name
from rotonde.ui.board import scene_of
from rotonde.ui.markup import Child, Markup, join, tag
from rotonde.ui.words import Words


def _findings(findings: Sequence[Finding], words: Words) -> Markup:
    def place(finding: Finding) -> Child:
        row = bool(finding.row) and tag("span", words("components.screen.row", n=finding.row))
        return bool(finding.file) and tag("p", tag("code", finding.file), row, class_="where")

    return tag(
        "ul", [tag("li", place(found), tag("p", words(found.cause))) for found in findings], class_="findings"
    )


def _warnings(report: Report, words: Words) -> Child:
    title = words("components.screen.warnings", n=len(report.warnings))
    is_short = len(report.warnings) <= 2 and not report.faults
    return report.warnings and tag(
        "details", tag("summary", title), _findings(report.warnings, words), open=is_short
    )


def _card(kind: str, *children: Child) -> Markup:
    return tag("section", children, id="verdict", class_=f"verdict {kind}", tabindex="-1")


def refusal(report: Report, words: Words) -> Markup:
    return _card(
        "refused",
        tag("h2", words("components.screen.faults", n=len(report.faults))),
        tag("p", words("components.screen.mend"), class_="help"),
        _findings(report.faults, words),
        _warnings(report, words),
    )


def verdict(report: Report | None, actions: Child, words: Words) -> Markup:
    """With no report, it is the built-in set that is shown."""
    if report is None or report.own_set is None:
        return _card("built-in", tag("h2", words("components.screen.built_in")))
    digest = tag("p", words("components.digest", digest=""), tag("code", report.own_set.digest, id="digest"))
    head = tag("div", tag("h2", words("components.screen.ready")), digest)
    return _card(
        "ready", tag("header", head, tag("div", actions, class_="buttons")), _warnings(report, words)
    )


def sizes(report: Report, words: Words) -> Markup:
    rows = [words("components.rows", file=file, n=rows) for file, rows in report.sizes.items()]
    return tag("p", " · ".join(rows), class_="help")


def preview(game: Game, words: Words) -> tuple[Markup, dict[str, Markup]]:
    """The board as a game begins and each card's face, and then the layers that go into that board."""
    board, layers = board_for(game, words), {}
    stage: Child = None
    if board.has_map:
        names = [words(seat_name(seat)) for seat in range(game.players)]
        stage = join(
            tag("div", table_layout.zoom_buttons(words.lang), class_="zoom"), table_layout.stage(board)
        )
        parts = board.still(scene_of(game, game.start(0).view(None), None, (), names))
        layers = {name: part for name, part in parts.items() if f' id="{name}"' in stage}
    cards = board.specimens()
    faces = cards and tag("div", cards, class_="faces", role="img", aria_label=words("components.what.cards"))
    return tag("div", table_layout.sprite(board), stage, faces, class_=f"preview game-{game.id}"), layers
