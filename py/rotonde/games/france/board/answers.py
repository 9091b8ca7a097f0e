"""The buttons and notes of which every choice is made."""

from rotonde.core.messages import Message
from rotonde.ui.markup import Attribute, Child, Markup, join, tag
from rotonde.ui.widgets import button, icon_button
from rotonde.ui.words import Words


def answer(action: str, *label: Child, kind: str = "", offered: bool = True, **rest: Attribute) -> Markup:
    """One that is not on offer still answers a tap, with the rule that forbids it."""
    meaning = {"data_action" if offered else "data_inspect": action}
    return button(label, kind=kind if offered else "barred", **meaning, **rest)


def cancel(words: Words) -> Markup:
    return icon_button("close", words("ui.cancel"), data_inspect="cancel", aria_keyshortcuts="Escape")


def panel(words: Words, answers: Child, *notes: Message | None, warning: Message | None = None) -> Markup:
    alarm = warning and tag("span", words(warning), " ", class_="costly")
    told = " ".join(words(note) for note in notes if note)
    return join(tag("div", answers, class_="answers"), tag("p", alarm, told, class_="note"))
