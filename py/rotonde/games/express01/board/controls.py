"""The buttons and figures that the panels share."""

from collections.abc import Sequence

from rotonde.ui.markup import Attribute, Child, Markup, classes, tag
from rotonde.ui.widgets import seat_mark


def tappable(action: str, is_offered: bool, *children: Child, **attributes: Attribute) -> Markup:
    """What is not on offer still answers a tap, with a look or with the rule that forbids it."""
    meaning = {"data_action" if is_offered else "data_inspect": action}
    return tag("button", children, type="button", **attributes, **meaning)


def pressed(is_pressed: bool) -> str:
    return "true" if is_pressed else "false"


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def change(points: int) -> Markup:
    return tag("b", signed(points), class_=classes("change", points > 0 and "gain", points < 0 and "loss"))


def gains(caption: str, amounts: Sequence[int], names: Sequence[str]) -> Markup:
    """What each player would gain."""
    figures = [
        tag("span", seat_mark(seat), tag("span", names[seat], class_="unseen"), change(amount))
        for seat, amount in enumerate(amounts)
    ]
    return tag("p", tag("small", caption), figures, class_="gains")
