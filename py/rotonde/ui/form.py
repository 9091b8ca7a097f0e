"""Draws controls, and gives each tap or text to the control that was drawn for it."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial

from rotonde.ui.controls import Button, Control, Count, Option, Pick, Pile, Writing
from rotonde.ui.markup import Attribute, Child, Markup, classes, join, tag
from rotonde.ui.widgets import button, icon
from rotonde.ui.words import Words

#: So many options are laid out with no list to open: of words, and of pictures that speak for themselves.
_FEW, _FEW_PICTURES = 8, 48
#: A long list shows so many at a time: of words, and of pictures, which take a page far longer to draw.
_SHOWN, _SHOWN_PICTURES = 60, 18
_LONGEST_SEARCH = 40


@lru_cache(maxsize=4096)
def _plain(text: str) -> str:
    """In lower case, and without accents."""
    return "".join(c for c in unicodedata.normalize("NFD", text.lower()) if not unicodedata.combining(c))


def _is_few(options: Sequence[Option]) -> bool:
    return len(options) <= _FEW or (len(options) <= _FEW_PICTURES and options[-1].speaks)


class Form:
    """It lasts as long as its screen, and remembers which list is open."""

    def __init__(self, words: Words) -> None:
        self.words = words
        self._taps: dict[str, Callable[[], None]] = {}
        self._fields: dict[str, Callable[[str], None]] = {}
        self._open: str | None = None
        self._search, self._pages = "", 1
        #: In the id of each field. The page leaves alone the text of a field that has the focus.
        self._edition = 0

    def begin(self) -> None:
        """Call before each drawing: what is no longer on screen must answer nothing."""
        self._taps, self._fields = {}, {}

    def reset(self) -> None:
        """Close the list, and have the page take each field's text afresh."""
        self._open = None
        self._edition += 1

    def tap(self, action: str) -> bool:
        """Returns whether it was meant for this form."""
        if action in self._taps:
            self._taps[action]()
        return action.startswith("edit:")

    def write(self, command: str, text: str) -> None:
        if command in self._fields:
            self._fields[command](text)

    def action(self, name: str, work: Callable[[], None]) -> str:
        self._taps[action := f"edit:{name}"] = work
        return action

    def draw(self, controls: Iterable[Control]) -> Markup:
        return join(map(self._control, controls))

    def _control(self, control: Control) -> Markup:
        match control:
            case Markup():
                return control
            case str():
                return tag("p", control, class_="help")
            case list():
                return tag("div", map(self.button, control), class_="buttons")
            case Button():
                return tag("div", self.button(control), class_="buttons")
            case Writing():
                return self._writing(control)
            case Count():
                return self._count(control)
            case Pick():
                return self._pick(control)
            case Pile():
                return self._pile(control)

    def button(self, it: Button, **more: Attribute) -> Markup:
        action = self.action(it.name, it.press)
        pressed = None if it.is_pressed is None else str(it.is_pressed).lower()
        return button(it.label, kind=it.kind, id=action, data_action=action, aria_pressed=pressed, **more)

    def _field(self, name: str, change: Callable[[str], None]) -> dict[str, Attribute]:
        self._fields[command := f"write:{name}"] = change
        return {"id": f"{command}:{self._edition}", "data_command": command, "autocomplete": "off"}

    def _writing(self, it: Writing) -> Markup:
        own = self._field(it.name, it.change) | {"maxlength": it.longest, "lang": it.lang}
        field = (
            tag("textarea", it.value, rows=it.rows, **own)
            if it.rows > 1
            else tag("input", value=it.value, **own)
        )
        return tag("div", tag("label", it.label, for_=own["id"]), field, class_="field")

    def _count(self, it: Count) -> Markup:
        def typed(text: str) -> None:
            digits = text.strip().replace("−", "-")
            if digits.removeprefix("-").isdecimal() and len(digits) < 10:
                it.change(int(digits))

        def stepped(value: int) -> None:
            self._edition += 1
            it.change(value)

        def step(name: str, value: int) -> Markup:
            is_possible = it.low <= value <= it.high
            action = self.action(
                f"{it.name}:{name}", partial(stepped, value) if is_possible else lambda: None
            )
            return button(
                icon(name),
                kind="round",
                id=action,
                data_action=action,
                data_repeats=True,
                aria_label=self.words(f"workshop.form.{name}", what=it.label),
                aria_disabled=not is_possible and "true",
            )

        own = self._field(it.name, typed)
        field = tag("input", value=str(it.value), inputmode="numeric" if it.low >= 0 else None, **own)
        stepper = [step("minus", it.value - 1), field, step("plus", it.value + 1)]
        return tag("div", tag("label", it.label, for_=own["id"]), stepper, class_="count-field")

    def _option(
        self, name: str, option: Option, work: Callable[[], None], *more: Child, **own: Attribute
    ) -> Markup:
        action = self.action(name, work)
        face = option.picture if option.speaks else [option.picture, tag("span", option.label)]
        said: dict[str, Attribute] = (
            {"aria_label": option.label, "title": option.label} if option.speaks else {}
        )
        kind = classes("option", option.speaks and "pictured")
        return tag(
            "button", face, more, type="button", class_=kind, id=action, data_action=action, **said | own
        )

    def _group(self, label: str, *content: Child) -> Markup:
        return tag("fieldset", tag("legend", label), content)

    def _pick(self, it: Pick) -> Markup:
        def choose(value: object) -> None:
            self._open = None
            it.change(value)

        def draw(option: Option) -> Markup:
            is_chosen = str(option.value == it.chosen).lower()
            name = f"{it.name}:{option.value}"
            return self._option(name, option, partial(choose, option.value), aria_pressed=is_chosen)

        if _is_few(it.options) and not it.is_folded:
            return self._group(it.label, tag("div", map(draw, it.options), class_="options"))
        chosen = next((option for option in it.options if option.value == it.chosen), None)
        face = [chosen.picture, chosen.label] if chosen else self.words("workshop.form.choose")
        return self._group(it.label, self._opener(it.name, face, icon("down")), self._list(it, draw))

    def _pile(self, it: Pile) -> Markup:
        words, by_value, held = self.words, {option.value: option for option in it.options}, list(it.held)

        def taken_out(name: object, place: int, count: int) -> Markup:
            option = by_value[held[place]]
            return self._option(
                f"{it.name}:out:{name}",
                option,
                partial(it.change, held[:place] + held[place + 1 :]),
                count > 1 and tag("b", count),
                icon("close"),
                aria_label=words("workshop.form.take_out", what=option.label, n=count),
                data_repeats=count > 1,
            )

        def added(option: Option) -> Markup:
            work = partial(it.change, [*held, option.value])
            return self._option(f"{it.name}:in:{option.value}", option, work, data_repeats=True)

        if it.is_ordered:
            things = [taken_out(f"{place}:{value}", place, 1) for place, value in enumerate(held)]
        else:
            things = [taken_out(value, held.index(value), count) for value, count in Counter(held).items()]
        buttons = [
            self._opener(it.name, icon("plus"), words("workshop.form.add")),
            bool(held)
            and self.button(Button(f"{it.name}:empty", words("workshop.form.empty"), partial(it.change, []))),
            it.unsay
            and not it.is_dealt
            and self.button(Button(f"{it.name}:unsay", words("workshop.form.unsay"), it.unsay)),
        ]
        # What is added comes below the list, so that the list keeps still under a finger.
        return self._group(
            words("workshop.form.dealt", what=it.label) if it.is_dealt else it.label,
            tag("div", buttons, class_="buttons"),
            self._list(it, added),
            tag(
                "div",
                things or tag("span", words("workshop.form.nothing"), class_="help"),
                class_="options in-pile",
            ),
        )

    def _opener(self, name: str, *face: Child) -> Markup:
        def toggle() -> None:
            self._open, self._search, self._pages = None if self._open == name else name, "", 1

        action, is_open = self.action(f"{name}:open", toggle), self._open == name
        return button(face, kind="opener", id=action, data_action=action, aria_pressed=str(is_open).lower())

    def _list(self, it: Pick | Pile, draw: Callable[[Option], Markup]) -> Child:
        if self._open != it.name:
            return None

        def search(text: str) -> None:
            self._search, self._pages = text[:_LONGEST_SEARCH], 1

        def show_more() -> None:
            self._pages *= 3

        words, wanted = self.words, _plain(self._search).split()
        found = [option for option in it.options if all(word in _plain(option.label) for word in wanted)]
        is_heavy = not _is_few(it.options) and bool(it.options[-1].picture)
        shown = self._pages * (_SHOWN_PICTURES if is_heavy else _SHOWN)
        label = words("workshop.form.search")
        own = self._field(f"{it.name}:search", search)
        field = not _is_few(it.options) and tag(
            "input", placeholder=label, aria_label=label, value=self._search, **own
        )
        more = Button(f"{it.name}:more", words("workshop.form.more", n=len(found) - shown), show_more)
        options = [
            map(draw, found[:shown]),
            len(found) > shown and self.button(more),
            not found and tag("span", words("workshop.form.not_found"), class_="help"),
        ]
        return tag("div", field, tag("div", options, class_="options"), class_="list", data_reveal=True)
