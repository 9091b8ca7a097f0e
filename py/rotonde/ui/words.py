"""Messages in the reader's language."""

import re
from typing import NamedTuple

from rotonde.core import french
from rotonde.core.messages import Argument, Message, catalogue

#: A seat as `core.seat` words it. Stored logs and the bots' reasons hold that text, so names are put in last.
_SEAT = re.compile(french.PREPOSITION + r"\b(?:Player|Joueur) (\d)\b")


class Words(NamedTuple):
    lang: str
    #: Whether the reader looks at somebody else's seat. An entry that calls its holder "you" then gives way
    #: to its neighbour `<key>_onlooker`.
    is_onlooker: bool = False
    #: What each seat is called. One whose name is empty or missing keeps its number.
    names: tuple[str, ...] = ()

    def __call__(self, message: Message | str, /, **args: Argument) -> str:
        """The text of a message, or of a key and its arguments."""
        if isinstance(message, str):
            message = Message(message, args)
        if self.is_onlooker and (key := f"{message.key}_onlooker") in catalogue(key.partition(".")[0]):
            message = message._replace(key=key)
        text = message.text(self.lang)
        return _SEAT.sub(self._name, text) if self.names and message.args else text

    def _name(self, found: re.Match[str]) -> str:
        seat = int(found[2]) - 1
        name = self.names[seat] if 0 <= seat < len(self.names) else ""
        return french.elided(found[1], name) if name else found[0]

    def capital(self, message: Message | str, /, **args: Argument) -> str:
        """The same, to stand first in a sentence or alone on a button."""
        text = self(message, **args)
        return text[:1].upper() + text[1:]

    def rules_address(self, game_id: str, section: str = "") -> str:
        """A game's rules page, from the site's root."""
        page = "?lang=en" if self.lang == "en" else f"{self.lang}.html"
        return f"rules/{game_id}/{page}" + (f"#{section}" if section else "")
