"""Many pictures in little room: both languages in one markup, and what they have in common written once.

`static/embed.js` undoes both. Neither of the marks that they use is in any of our own text.
"""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

#: The character that stands for the first shared fragment. The others follow it, in a private-use area.
_FIRST = 0xE000
#: A fragment is shared if it has this many characters, and is found in this many different others.
_LONG, _COMMON = 16, 3
_TOKEN = re.compile(r"<[^>]*>|[^<]+")


class Node(NamedTuple):
    """An element, or a run of text, which is all `opening`."""

    opening: str
    children: tuple["Node", ...] = ()
    closing: str = ""

    def __str__(self) -> str:
        return self.opening + "".join(map(str, self.children)) + self.closing


def parsed(markup: str) -> Node:
    """Every element has its closing tag."""
    stack: list[tuple[str, list[Node]]] = [("", [])]
    for token in _TOKEN.findall(markup):
        if token.startswith("</"):
            opening, children = stack.pop()
            stack[-1][1].append(Node(opening, tuple(children), token))
        elif token.startswith("<"):
            stack.append((token, []))
        else:
            stack[-1][1].append(Node(token))
    return Node("", tuple(stack[0][1]))


def either(english: str, french: str) -> str:
    return english if english == french else f"⟦{english}¦{french}⟧"


def merged(english: Node, french: Node) -> Node:
    if english == french:
        return english
    if english.closing != french.closing or len(english.children) != len(french.children):
        return Node(either(str(english), str(french)))
    children = tuple(map(merged, english.children, french.children))
    return Node(either(english.opening, french.opening), children, english.closing)


def merged_text(english: str, french: str) -> str:
    """The same for markup whose tags need not be balanced."""
    tokens = _TOKEN.findall(english), _TOKEN.findall(french)
    return "".join(map(either, *tokens)) if len(tokens[0]) == len(tokens[1]) else either(english, french)


class Fragments:
    """What the pictures of one map have in common."""

    def __init__(self) -> None:
        self.table: list[str] = []
        self._marks: dict[Node, str] = {}
        self._uses = Counter[Node]()

    def share(self, text: str) -> str:
        """The character that stands for it from now on."""
        self.table.append(text)
        return chr(_FIRST + len(self.table) - 1)

    def count(self, nodes: Iterable[Node]) -> None:
        """All the pictures are counted before any is written."""
        for node in dict.fromkeys(nodes):
            self._uses[node] += 1
            if self._uses[node] == 1:
                self.count(node.children)

    def written(self, node: Node) -> str:
        if node in self._marks:
            return self._marks[node]
        text = node.opening + "".join(map(self.written, node.children)) + node.closing
        if self._uses[node] >= _COMMON and len(text) >= _LONG:
            text = self._marks[node] = self.share(text)
        return text
