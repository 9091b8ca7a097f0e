"""Which characters of an author's words can be shown."""

import unicodedata

#: The marks that turn the text after them round.
_TURNING = ("LRE", "RLE", "LRO", "RLO", "LRI", "RLI", "FSI", "PDF", "PDI")


def is_showable(letter: str) -> bool:
    """Control codes and lone surrogates are not."""
    return (
        unicodedata.category(letter) not in ("Cc", "Cs") and unicodedata.bidirectional(letter) not in _TURNING
    )
