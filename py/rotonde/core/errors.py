"""Errors that a user can cause. Each carries a message, so the site can show it in either language."""

from rotonde.core.messages import Message

_QUOTED = 40


class BadInput(ValueError):
    """A move, option, position, file or link that cannot be used."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message

    def __str__(self) -> str:
        return self.message.text()


class IllegalMove(BadInput):
    """A move that the rules forbid here. Its text names the rule."""


class UnreadableMove(IllegalMove):
    """Text that is not a move of this game at all."""


class TooLong(BadInput):
    """What was to be packed would make a link that could not be opened."""


def quoted(value: object) -> str:
    """A user's value, short enough for a one-line error."""
    if isinstance(value, list | dict | tuple) or (isinstance(value, int) and value.bit_length() > 128):
        return f"<{type(value).__name__}>"
    text = repr(value)
    return text if len(text) <= _QUOTED else text[:_QUOTED] + "…"
