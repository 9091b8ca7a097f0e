"""The fields in which people give their names: at set-up, and in a drawer at the table."""

from collections.abc import Mapping, Sequence

from rotonde.app import people
from rotonde.app.screens.common import table_layout
from rotonde.ui.markup import Attribute, Markup, tag
from rotonde.ui.widgets import seat_mark
from rotonde.ui.words import Words


def field(seat: int, value: str, words: Words, **attributes: Attribute) -> Markup:
    return tag(
        "input",
        value=value,
        placeholder=words("ui.names.hint"),
        aria_label=words("ui.names.of", n=seat + 1),
        maxlength=people.LONGEST_NAME,
        autocomplete="off",
        autocapitalize="words",
        spellcheck="false",
        id=f"name-{seat}",
        **attributes,
    )


def drawer(humans: Sequence[int], names: Sequence[str], words: Words) -> Markup:
    rows = [
        tag("div", seat_mark(seat), field(seat, name, words, name=f"name-{n}"))
        for n, (seat, name) in enumerate(zip(humans, names, strict=True))
    ]
    keep = tag("button", words("ui.names.keep"), type="submit", class_="button primary")
    form = tag("form", rows, tag("p", words("ui.names.help"), class_="help"), keep, class_="names")
    return table_layout.sheet("names", words("ui.names.title", n=len(humans)), form, words)


def read(values: Mapping[str, str]) -> list[str]:
    """Empty if the values are those of another form."""
    return [people.tidy(value) for key, value in values.items() if key.startswith("name-")]
