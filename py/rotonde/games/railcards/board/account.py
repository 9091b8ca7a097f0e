"""Events summed up: a sentence for each turn and each blow, and what came of the viewer's own move."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from rotonde.core.messages import Argument, Message, listing, seat_name
from rotonde.core.moves import Event
from rotonde.games.railcards import geometry as geo
from rotonde.games.railcards.board import layout
from rotonde.games.railcards.board.theme import Theme
from rotonde.games.railcards.game import RailGame
from rotonde.games.railcards.geometry import NONE, OFF
from rotonde.games.railcards.rules import effects
from rotonde.games.railcards.state import RailState
from rotonde.ui.account import Deed, doer
from rotonde.ui.markup import number
from rotonde.ui.svg import Point
from rotonde.ui.words import Words

#: The clause of a turn's sentence that each event makes or adds to.
_CLAUSES = {
    "found": "found",
    "lay": "lay",
    "cover": "lay",
    "drive": "go",
    "drive_in": "go",
    "jump": "go",
    "use": "use",
    "couple": "couple",
    "deliver": "deliver",
}
#: Only the seat whose turn it is does these.
_OWN = frozenset({*_CLAUSES, "turn", "burn", "stoke"})
_VETOES = ("object", "cancel", "redirect")
#: The log tells these well enough.
_AS_LOGGED = frozenset({*_VETOES, "close", "guard", "abyss", "rotate", "check", "swap", "deal_effects"})
#: What a player cannot foresee of their own move.
_LUCK = frozenset({"turn_up", "shown", "taken", "steal", "no_match", "empower", "peek"})
#: These are luck only once a card has been turned.
_STAKES = frozenset({"deliver", "lose"})


def deeds(state: RailState, viewer: int | None, events: Sequence[Event], words: Words) -> list[Deed]:
    runs: list[list[Event]] = [[]]
    for event in (event for event in events if doer(event) is not None):
        if event.name in ("turn", "found"):
            runs.append([])
        runs[-1].append(event)
    found: list[Deed] = []
    for run, following in zip(runs, [*runs[1:], []], strict=True):
        presumed = ((doer(following[0]) or 0) - 1) % state.game.players if following else state.turn
        actor = next((doer(event) or 0 for event in run if event.name in _OWN), presumed)
        turn = _Turn(state.game, actor, viewer, words)
        told = [*turn.summary(run), *turn.blows(run)]
        is_whole = run and following and run[0].name == "turn"
        found += [turn.deed("passes")] if is_whole and not told else told
    return found


def outcome(state: RailState, events: Sequence[Event], theme: Theme, words: Words) -> list[Deed]:
    """What came of the active seat's last move. It is nobody's deed, so that they are told it."""
    told: list[Message] = []
    has_turned = has_arrived = False
    for event in events:
        if event.name == "turn":
            told, has_turned, has_arrived = [], False, False
        elif event.name in _LUCK or (has_turned and event.name in _STAKES):
            told.append(event.message)
            has_turned |= event.name == "turn_up"
        elif event.name in ("drive_in", "jump", "use"):
            has_arrived = event.name != "use"
    effect = theme.effect_at(state, state.station) if has_arrived and state.station != NONE else ""
    if effect in state.game.rules.effects and not effects.seems_usable(state, effect):
        told.append(state.game.say("note.no_gain", effect=effects.effect_name(state, effect)))
    return [Deed(" ".join(map(words.capital, told)))] if told else []


def _marked(text: str, seat: int | None, places: Sequence[Point], is_grave: bool) -> Deed:
    """Each card gets a frame, since a ring would cross its name and its locomotives."""
    half = layout.CARD / 2
    side = number(layout.CARD)
    frames = "".join(f"M{place.shifted(-half, -half)}h{side}v{side}h-{side}z" for place in places)
    return Deed(text, seat, places, is_grave=is_grave, outline=frames)


def _all_of(game: RailGame, items: Sequence[Message]) -> Message:
    *others, last = items
    return game.say("and", first=listing(others), last=last) if others else last


def _places(event: Event) -> list[Point]:
    """The card that it changed, or the last on which a train ran."""
    trail = [geo.parse_pose(name) for name in str(event.args.get("trail", "")).split()]
    cells = [geo.pose_cell(pose) for pose in trail if pose not in (OFF, NONE)]
    cell = cells[-1] if cells else geo.parse_cell(str(event.args.get("cell", "")))
    return [] if cell == NONE else [layout.centre(cell)]


class _Turn(NamedTuple):
    game: RailGame
    actor: int
    viewer: int | None
    words: Words

    def deed(self, name: str, places: Sequence[Point] = (), victim: Argument = "", **args: Argument) -> Deed:
        """What befalls the viewer is grave, and is told to "you"."""
        is_grave = self.viewer is not None and victim == seat_name(self.viewer)
        key = f"account.{name}_you" if is_grave and not self.words.is_onlooker else f"account.{name}"
        told = self.game.say(key, **{"who": seat_name(self.actor), "other": victim, **args})
        return _marked(self.words.capital(told), self.actor, places, is_grave)

    def summary(self, run: Sequence[Event]) -> list[Deed]:
        """A clause for each kind of thing that was done. Of several drives, the last says it all."""
        kinds: dict[str, list[Event]] = {}
        is_stoked = False
        for event in run:
            # The card that begins every turn goes without saying.
            is_stoked |= event.name == "stoke"
            if kind := "draw" if is_stoked and event.name == "draw" else _CLAUSES.get(event.name):
                if kind == "go":
                    kinds.pop(kind, None)
                kinds.setdefault(kind, []).append(event)
        if not kinds:
            return []
        done = _all_of(self.game, [self._clause(kind, events) for kind, events in kinds.items()])
        marked = [*kinds.get("found", ()), *kinds.get("lay", ()), *kinds.get("go", ())]
        return [self.deed("turn", [place for event in marked for place in _places(event)], done=done)]

    def _clause(self, kind: str, events: Sequence[Event]) -> Message:
        last = events[-1]
        if kind == "use":
            named = (event.args.get("effect") for event in events)
            used = {effect.key: effect for effect in named if isinstance(effect, Message)}
            return self.game.say("account.use", effect=_all_of(self.game, [*used.values()]) if used else "")
        if len(events) == 1:
            return self.game.say(f"account.{last.name}", **last.args)
        return self.game.say(f"account.{kind}_many", n=len(events))

    def blows(self, run: Sequence[Event]) -> list[Deed]:
        """What trains suffered, each with its cause, and what was done to the table."""
        #: By what happened, to whom and why, so that a later event replaces or adds to an earlier one.
        found: dict[object, Deed] = {}
        counts = Counter[object]()
        cause: Argument = ""
        for index, event in enumerate(run):
            name, args, who = event.name, event.args, seat_name(doer(event) or 0)
            key = name, doer(event), str(args.get("other")), str(cause)
            push = "push", doer(event)
            if name == "use":
                cause = args.get("effect", "")
            elif name in ("inspect", "catch"):
                cause = self.game.say(f"account.cause_{name}")
            elif name in ("pushed", "pushed_in"):
                found[push] = self.deed(name, _places(event), who, station=args.get("station", ""))
            elif name == "derail":
                counts["derailed", doer(event)] = 1
                places = found[push].places if push in found else ()
                is_own = doer(event) == self.actor
                found[push] = self.deed("own_derail") if is_own else self.deed(name, places, who)
            elif name == "lose" and not counts["derailed", doer(event)]:
                counts[key] += 1
                many = self.game.say("account.wagons", n=counts[key])
                lost = many if counts[key] > 1 else args.get("card", "")
                found[key] = self._because(self.deed(name, (), who, what=lost), cause)
            elif name in ("take", "steal"):
                counts[key] += n if isinstance(n := args.get("n"), int) else 1
                deed = self.deed(
                    name, (), args.get("other", ""), who=who, n=counts[key], what=args.get("card", "")
                )
                found[key] = self._because(deed, cause)
            elif name == "swap" and index and run[index - 1].name == "aim":
                found[index] = self.deed(name, aim=run[index - 1].args.get("aim", ""))
            elif name in _AS_LOGGED:
                is_grave = name in _VETOES and self.actor == self.viewer
                text = self.words.capital(event.message)
                found[index] = _marked(text, doer(event), _places(event), is_grave)
        return list(found.values())

    def _because(self, deed: Deed, cause: Argument) -> Deed:
        if not cause:
            return deed
        told = self.game.say("account.because", deed=deed.text.removesuffix("."), cause=cause)
        return deed._replace(text=self.words(told))
