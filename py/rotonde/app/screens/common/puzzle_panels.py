"""What is said about a puzzle: above the board, at its end, and to those it is shared with."""

from collections.abc import Sequence

from rotonde.app.progress import Attempts
from rotonde.app.protocol import Share
from rotonde.app.screens.common import banner, narration
from rotonde.app.table.seat import PuzzleFacts
from rotonde.core.messages import seat_name
from rotonde.puzzles import catalogue
from rotonde.puzzles.terms import GRADES
from rotonde.ui.board import Queue, Standing
from rotonde.ui.markup import Child, Markup, classes, join, tag
from rotonde.ui.widgets import button, explained, icon_button, link, seat_mark, signed
from rotonde.ui.words import Words


def name(puzzle: PuzzleFacts, words: Words, is_daily: bool = False) -> str:
    place = puzzle.number
    own = words("puzzle.numbered", n=place) if place else puzzle.title or words("puzzle.unnamed")
    own = words("shell.daily") if is_daily else own
    return f"{own} · {words(f'{puzzle.game_id}.title')}"


def grade(difficulty: int, words: Words) -> Markup:
    told = words("puzzle.grade", n=difficulty, top=GRADES[-1])
    pips = [tag("i", class_="on" if step <= difficulty else None) for step in GRADES]
    return tag("span", pips, class_="grade", role="img", aria_label=told, title=told, **explained(told))


def gain(puzzle: PuzzleFacts, score: int) -> str:
    return signed(score - puzzle.zero)


def summary(puzzle: PuzzleFacts, words: Words) -> str:
    par = words("puzzle.par_proven" if puzzle.proven else "puzzle.par_found", n=gain(puzzle, puzzle.par))
    return f"{par} {words('puzzle.grade', n=puzzle.difficulty, top=GRADES[-1])}."


def task(puzzle: PuzzleFacts, standing: Standing, words: Words) -> str:
    """The goal and its terms, for a figure."""
    told = [
        puzzle.intro,
        words(f"{puzzle.game_id}.puzzle.goal"),
        puzzle.turns > 1 and standing.turns and words("puzzle.horizon", n=standing.turns),
        words("figure.par", n=gain(puzzle, puzzle.par)),
        not standing.turns and words("puzzle.end.score", n=gain(puzzle, standing.score)),
    ]
    return " ".join(line for line in told if line and isinstance(line, str))


def idea(puzzle: PuzzleFacts, words: Words) -> str | None:
    return None if puzzle.idea is None else words(f"{puzzle.game_id}.puzzle.idea.{puzzle.idea}")


def brief(
    puzzle: PuzzleFacts,
    heading: str,
    standing: Standing,
    queues: Sequence[Queue],
    words: Words,
    is_begun: bool,
) -> Markup:
    figures = [
        _figure(
            words("puzzle.score"), gain(puzzle, standing.score), words(f"{puzzle.game_id}.puzzle.scoring")
        ),
        _figure(
            words("puzzle.par" if puzzle.proven else "puzzle.best_found"),
            gain(puzzle, puzzle.par),
            summary(puzzle, words),
        ),
        puzzle.turns > 1
        and _figure(words("puzzle.turns"), str(standing.turns), words("puzzle.turns_left", n=standing.turns)),
    ]
    task = tag(
        "div",
        tag("h2", tag("bdi", heading), grade(puzzle.difficulty, words)),
        bool(puzzle.intro) and not is_begun and tag("p", tag("i", puzzle.intro)),
        tag("p", words(f"{puzzle.game_id}.puzzle.goal")),
        class_="task",
    )
    return join(
        task,
        tag("dl", figures),
        icon_button("about", words("puzzle.about"), popovertarget="about"),
        icon_button("share", words("puzzle.share.button"), data_command="share"),
        bool(queues) and tag("ul", map(_queue, queues), class_="coming", aria_label=words("puzzle.coming")),
    )


def _figure(label: str, value: str, about: str) -> Markup:
    return tag("div", tag("dt", label), tag("dd", value), **explained(about))


def _queue(queue: Queue) -> Markup:
    items = tag("span", queue.items, class_="items", role="img", aria_label=queue.told, title=queue.told)
    return tag("li", tag("b", queue.label), items, **explained(f"{queue.about} {queue.told}".strip()))


def essentials(game_id: str, words: Words) -> list[Markup]:
    return [tag("li", words(f"{game_id}.puzzle.essential.{n}")) for n in (1, 2, 3)]


def primer(puzzle: PuzzleFacts, words: Words, is_newcomer: bool) -> Markup:
    """What is said before the first move: a game's three essential rules, and an easy puzzle's idea."""
    tip = puzzle.difficulty == GRADES[0] and idea(puzzle, words)
    lines = join(is_newcomer and essentials(puzzle.game_id, words), tip and tag("li", tip, class_="tip"))
    guide = is_newcomer and puzzle.guide and tag("a", words("puzzle.guide"), href=puzzle.guide)
    return lines and narration.strip(
        lines, words("puzzle.primer" if is_newcomer else "puzzle.tip"), words, guide
    )


def about(puzzle: PuzzleFacts, queues: Sequence[Queue], words: Words) -> Markup:
    key = f"{puzzle.game_id}.puzzle"
    counted = words(
        "puzzle.counted", zero=signed(puzzle.zero, plus=False), par=signed(puzzle.par, plus=False)
    )
    lines = [
        puzzle.intro,
        f"{words(f'{key}.goal')} {words('puzzle.horizon', n=puzzle.turns)}",
        words(f"{key}.scoring"),
        f"{summary(puzzle, words)} {counted if puzzle.zero else ''}",
        words(f"{key}.rivals"),
        words("puzzle.open"),
    ]
    coming = [tag("li", tag("b", queue.label), " ", queue.told) for queue in queues]
    return join(
        tag("h3", tag("bdi", name(puzzle, words))),
        [tag("p", line) for line in lines if line],
        bool(coming) and tag("ul", coming),
        tag("h3", words("puzzle.essentials")),
        tag("ol", essentials(puzzle.game_id, words)),
        puzzle.guide and link(puzzle.guide, words("ui.example.guide")),
    )


def verdict(puzzle: PuzzleFacts, score: int, was_shown: bool) -> str:
    if score < puzzle.par:
        return "missed"
    return "shown" if was_shown else "solved" if score == puzzle.par else "beaten"


def ending(puzzle: PuzzleFacts, score: int, was_shown: bool, poster: Markup, words: Words) -> Markup:
    how = verdict(puzzle, score, was_shown)
    retry = button(words("puzzle.retry"), kind=classes(how == "missed" and "primary"), data_command="retry")
    buttons: list[Child] = [retry, button(words("puzzle.solution"), data_command="solution")]
    if how != "missed":
        result = how != "shown" and button(words("puzzle.share.result"), data_command="share-result")
        buttons = [_onward(puzzle, words), result, retry]
    lesson = how != "missed" and idea(puzzle, words)
    title, is_won = words(f"puzzle.end.{how}"), how in ("solved", "beaten")
    bravo = words("ui.end.bravo", seats=seat_name(0)) if any(words.names[:1]) else ""
    return tag(
        "section",
        banner.prize(title, [seat_mark(0)], bravo) if is_won else banner.plain(title, poster),
        tag("p", words("puzzle.end.score", n=gain(puzzle, score)), " ", summary(puzzle, words)),
        lesson and tag("p", lesson, class_="lesson"),
        tag("div", buttons, class_="buttons"),
        class_=classes("ending", is_won and "won"),
    )


def _onward(puzzle: PuzzleFacts, words: Words) -> Markup:
    later = catalogue.entries(puzzle.game_id)[puzzle.number :] if puzzle.number else ()
    if later:
        return link(later[0].address, words("puzzle.next"), kind="primary")
    return link(f"#/puzzles/{puzzle.game_id}", words("puzzle.more"), kind="primary")


def sharing(puzzle: PuzzleFacts, words: Words, result: Attempts | None = None) -> Share:
    """An order for `static/js/share.js`. A result tells how it went, and nothing of the moves."""
    text = f"Rotonde · {name(puzzle, words)} · {words('puzzle.grade', n=puzzle.difficulty, top=GRADES[-1])}"
    if result is not None:
        helped = "with_help" if result.helped else "alone"
        text += "\n" + words(f"puzzle.share.{helped}", n=result.tries)
    return {"link": puzzle.address, "text": text, "isResult": result is not None}
