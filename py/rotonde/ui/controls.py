"""The controls of the workshop, as data. Each holds the function that carries out its change."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias

from rotonde.ui.markup import NOTHING, Markup


class Option(NamedTuple):
    #: A text, a number, a flag or None. No two options of a control have the same.
    value: Any
    #: What a search finds and a screen reader says. It is also shown, unless the picture `speaks`.
    label: str
    picture: Markup = NOTHING
    speaks: bool = False


class Pick(NamedTuple):
    """One of some options. Many are folded into a list that can be searched."""

    #: Unique among the controls on screen. At a place, it is the same for the same question at every place.
    name: str
    label: str
    options: Sequence[Option]
    chosen: Any
    change: Callable[[Any], None]
    #: Whether even a few are folded away, as seldom needed.
    is_folded: bool = False


class Count(NamedTuple):
    name: str
    label: str
    value: int
    low: int
    high: int
    change: Callable[[int], None]


class Pile(NamedTuple):
    """Cards, tokens or dice, in order. A tap takes one out, and a list adds one at the end."""

    name: str
    label: str
    options: Sequence[Option]
    #: The value of each thing in it.
    held: Sequence[Any]
    change: Callable[[list[Any]], None]
    #: Whether the order matters. If not, like things are stacked.
    is_ordered: bool = True
    #: For one that may be dealt by chance: what leaves it to chance, and whether it is now.
    unsay: Callable[[], None] | None = None
    is_dealt: bool = False


class Button(NamedTuple):
    name: str
    label: str
    press: Callable[[], None]
    #: Classes of `.button`.
    kind: str = ""
    is_pressed: bool | None = None


class Writing(NamedTuple):
    """A field of text."""

    name: str
    label: str
    value: str
    longest: int
    change: Callable[[str], None]
    rows: int = 1
    lang: str | None = None


#: A text is a line of help. Markup stands as it is, and buttons in a list share a row.
Control: TypeAlias = Pick | Count | Pile | Button | Writing | str | list[Button]


class Section(NamedTuple):
    name: str
    label: str
    controls: Callable[[], Sequence[Control]]
