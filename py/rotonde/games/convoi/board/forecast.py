"""Where each roll would take a train, and what it would cost."""

from collections.abc import Sequence
from typing import NamedTuple

from rotonde.core.messages import Message, say
from rotonde.games.convoi import tasks
from rotonde.games.convoi.board.layout import Layout
from rotonde.games.convoi.board.riders import beside
from rotonde.games.convoi.components import COLOURS, TRAIN_NAMES, colour_of
from rotonde.games.convoi.network import NONE
from rotonde.games.convoi.rules import movement, ports, track
from rotonde.games.convoi.state import ConvoiState
from rotonde.ui.markup import NOTHING, Child, Markup, classes, join, tag
from rotonde.ui.svg import at, path, picture, polyline
from rotonde.ui.widgets import die, explained, signed
from rotonde.ui.words import Words


class Prospect(NamedTuple):
    """A train's run for each number of points, by one exit if it is in a city."""

    #: The place that a city's exit leads to; None for a train that is not in a city.
    towards: str | None
    runs: dict[int, track.Run]


def prospects(state: ConvoiState, train: int, faces: Sequence[int] | None = None) -> list[Prospect]:
    """The runs for these faces, by default all of the train's die; after a roll, for the points rolled."""
    network, spot = state.game.network, state.spots[train]
    entry = NONE
    if faces is None:
        faces = state.game.components.dice[colour_of(train)]
    task = state.pending[-1] if state.pending else None
    if isinstance(task, tasks.Rolled | tasks.Leave) and task.train == train:
        faces, entry = (task.points,), task.entry if isinstance(task, tasks.Leave) else NONE
    if not faces:
        return []
    if spot in network.stations:
        exits = track.green_exits(state, spot, entry)
        ways = [(network.signals[signal].ends[1], network.way_out[signal]) for signal in exits]
        return [Prospect(to, {n: track.run(state, train, way, n) for n in faces}) for to, way in ways]
    return [Prospect(None, {n: track.run(state, train, network.ahead[spot], n) for n in faces})]


def is_wasteful(state: ConvoiState, train: int, run: track.Run) -> bool:
    """Whether a run costs time, or ends at a port with nothing that can be delivered."""
    if run.stop == track.STATION and movement.ends_at_port(state, train, run.path[-1]):
        return state.cargo[train] == NONE or not ports.has_room(state, run.path[-1], state.cargo[train])
    return run.penalty > 0


def is_at_risk(state: ConvoiState, train: int, faces: Sequence[int]) -> bool:
    """Whether one of these rolls is wasteful by every way out, with the other trains where they stand."""
    ways = prospects(state, train, faces)
    return any(all(is_wasteful(state, train, way.runs[face]) for way in ways) for face in set(faces))


def _outcome(state: ConvoiState, train: int, run: track.Run) -> tuple[str, Message | str]:
    """The word for how a run ends, and its station."""
    if run.stop != track.STATION:
        return run.stop, ""
    name = state.game.network.place_at(run.path[-1]).name
    if not movement.ends_at_port(state, train, run.path[-1]):
        return "city", name
    return "wasted" if is_wasteful(state, train, run) else "delivers", name


def ending(state: ConvoiState, train: int, run: track.Run, is_worst: bool = False) -> Message:
    """With `is_worst`, it stands for lower rolls too, which cost less."""
    word, city = _outcome(state, train, run)
    lost = say("convoi.run.up_to", n=run.penalty) if is_worst else run.penalty
    return say(f"convoi.run.{word}", n=lost, spaces=len(run.path), city=city)


def short_ending(state: ConvoiState, train: int, run: track.Run) -> Message:
    word, city = _outcome(state, train, run)
    return say(
        "convoi.run.short.costly" if run.penalty else f"convoi.run.short.{word}", n=run.penalty, city=city
    )


def _groups(state: ConvoiState, train: int, runs: dict[int, track.Run]) -> dict[tuple[int, bool], list[int]]:
    """The rolls, by how far they go and whether they waste anything."""
    groups: dict[tuple[int, bool], list[int]] = {}
    for points, run in runs.items():
        groups.setdefault((len(run.path), is_wasteful(state, train, run)), []).append(points)
    return groups


def on_map(state: ConvoiState, train: int, faces: Sequence[int], layout: Layout) -> tuple[Markup, Markup]:
    """The train's way, and the rolls that end on each space."""
    lines: list[Child] = []
    marks: list[Child] = []
    for _, runs in prospects(state, train, faces):
        longest = runs[max(runs)]
        lines.append(path(polyline(layout.route([state.spots[train], *longest.path])), "way"))
        groups = _groups(state, train, runs)
        for (spaces, is_costly), group in groups.items():
            run = runs[group[-1]]
            end = layout.poses[run.path[-1]].point if run.path else beside(layout, state.spots, train)
            label = str(group[0]) if len(group) == 1 else f"{group[0]}–{group[-1]}"
            half = 4.5 * len(label) + 6.5
            box = tag("rect", x=-half, y=-11, width=2 * half, height=22, rx=5)
            # The mark stands aside from that of a lower roll which ends on the same space.
            aside = 23 if is_costly and (spaces, False) in groups else 0
            kind = classes("landing", is_costly and "costly")
            marks.append(at(end.shifted(0, aside), box, tag("text", label, y=7), class_=kind))
    return join(lines), tag("g", marks, aria_hidden="true", class_="landings")


def table(
    state: ConvoiState, train: int, faces: Sequence[int], words: Words, names_train: bool = False
) -> Markup:
    """The faces of the die, each with its cost by the best way out, and what they come to in a sentence."""
    ways = prospects(state, train, faces)
    if not ways:
        return NOTHING
    best = {
        points: min((way.runs[points] for way in ways), key=lambda run: _harm(state, train, run))
        for points in sorted(ways[0].runs)
    }
    cells = [_face(state, train, face, best[face], words) for face in (faces if len(best) > 1 else best)]
    told = _summary(state, train, best)
    if len(ways) > 1:
        told = say("convoi.run.best_exit", told=told)
    if names_train:
        told = say("convoi.run.of_train", train=TRAIN_NAMES[train], told=told)
    return tag("div", tag("ul", cells), tag("p", words.capital(told)), class_="forecast")


def _harm(state: ConvoiState, train: int, run: track.Run) -> tuple[int, bool]:
    return run.penalty, is_wasteful(state, train, run)


def _summary(state: ConvoiState, train: int, runs: dict[int, track.Run]) -> Message:
    """How the highest roll ends, and from which roll it ends so."""
    highest, last = max(runs), runs[max(runs)]
    if len(runs) == 1:
        return say("convoi.run.on", n=highest, ending=ending(state, train, last))
    if last.stop == track.SPENT:
        return say("convoi.run.clear")
    lowest = min(points for points, run in runs.items() if run.stop == last.stop)
    key = "on" if lowest == highest else "always" if lowest == min(runs) else "from"
    told = ending(state, train, last, is_worst=runs[lowest].penalty < last.penalty)
    return say(f"convoi.run.{key}", n=lowest, ending=told)


def _face(state: ConvoiState, train: int, face: int, run: track.Run, words: Words) -> Markup:
    told = words.capital("convoi.run.on", n=face, ending=ending(state, train, run))
    return tag(
        "li",
        picture(24, 24, die(face, f"die-{COLOURS[colour_of(train)]}")),
        run.penalty > 0 and tag("b", signed(-run.penalty), aria_hidden="true"),
        tag("span", told, class_="unseen"),
        title=told,
        **explained(told),
    )
