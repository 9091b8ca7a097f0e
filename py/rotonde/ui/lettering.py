"""Text in SVG, which breaks no lines by itself: how wide it is in our two faces, and where it must break."""

import unicodedata
from typing import TypeAlias

#: The width of each character from the space to the tilde, in hundredths of the font's size.
Face: TypeAlias = bytes

#: Oswald 500, and Atkinson Hyperlegible Next 400.
DISPLAY: Face = bytes.fromhex(
    "18172033315f3b0f201e292b151f1628352632323231342933341819272b27305d343836382b29383b1c21352a443738"
    "353838312b39344732312a2228202e241d2c302c2f2d1e2f3019192f19482f2e302f2328212f283b2a2a252219232e"
)
PROSE: Face = bytes.fromhex(
    "1c1d1e413b5c49101e1e303d152415274129373a3d3b3c333e3c1515373f37304e3f3d40433937454527333f36524547"
    "3b483d3b38453b563e393d20272237251834393038361f38371918311a5437373939232f21362e44302d2e22182238"
)
_ALIKE = {"’": ",", "·": ",", "«": "<", "»": ">", "×": "+", "−": "+"}


def _width(letter: str, face: Face) -> int:
    """An accent adds nothing, and a letter of another alphabet is taken to be wide."""
    if unicodedata.combining(letter):
        return 0
    parts = unicodedata.normalize("NFKD", _ALIKE.get(letter, letter))
    known = sum(face[ord(part) - 32] for part in parts if " " <= part <= "~")
    return known or (125 if unicodedata.east_asian_width(letter) in "WF" else 80)


def width(text: str, size: float, face: Face = DISPLAY) -> float:
    return sum(_width(letter, face) for letter in text) * size / 100


def wrapped(text: str, size: float, room: float, face: Face = DISPLAY) -> list[str]:
    """It breaks at plain spaces, and within a word only if that is longer than a line."""
    lines: list[str] = []
    used = room
    for word in filter(None, text.split(" ")):
        used += width(" ", size, face)
        if used + width(word, size, face) > room:
            lines.append("")
            used = 0
        else:
            lines[-1] += " "
        for letter in word:
            step = width(letter, size, face)
            if used + step > room and lines[-1]:
                lines.append("")
                used = 0
            lines[-1] += letter
            used += step
    return lines
