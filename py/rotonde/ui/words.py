"""Messages in the reader's language."""

from typing import NamedTuple

from rotonde.core.messages import Argument, Message


class Words(NamedTuple):
    lang: str

    def __call__(self, message: Message | str, /, **args: Argument) -> str:
        """The text of a message, or of a key and its arguments."""
        return (Message(message, args) if isinstance(message, str) else message).text(self.lang)

    def capital(self, message: Message | str, /, **args: Argument) -> str:
        """The same, to stand first in a sentence or alone on a button."""
        text = self(message, **args)
        return text[:1].upper() + text[1:]

    def rules_address(self, game_id: str, section: str = "") -> str:
        """A game's rules page, from the site's root."""
        page = "?lang=en" if self.lang == "en" else f"{self.lang}.html"
        return f"rules/{game_id}/{page}" + (f"#{section}" if section else "")
