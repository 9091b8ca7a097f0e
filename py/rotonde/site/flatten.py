"""An SVG and its style sheets, made into one whose look is all in attributes.

`static/js/picture.js` does the same with a browser's help. This knows as much CSS as the boards' art uses.
"""

import re
from collections.abc import Iterator
from typing import Any, TypeAlias
from xml.etree.ElementTree import Element, SubElement, fromstring

import cssselect2
import tinycss2
from tinycss2.color4 import parse_color

from rotonde.site.styles import NOT_INHERITED, PAINTS

#: Values by property, custom ones included.
_Style: TypeAlias = dict[str, str]

_DROPPED = {"class", "id", "href", *PAINTS}
_FONT = re.compile(r"(?:(\d00) +)?([\d.]+px)(?: */ *\S+)? +(.+)")
_MIX = re.compile(r"color-mix\(in srgb, *(.+?) +([\d.]+)% *, *(.+)\)")


def flattened(markup: str, css: str) -> Element:
    """`css` is as `styles.for_drawings` gives it."""
    matcher = cssselect2.Matcher()
    for selector, declarations in _rules(css):
        matcher.add_selector(selector, declarations)
    root = cssselect2.ElementWrapper.from_xml_root(fromstring(markup))
    # As in a browser, no selector reaches into a symbol from where it is used.
    symbols = {
        symbol.id: symbol
        for defs in root.query_all("defs")
        for symbol in cssselect2.ElementWrapper.from_xml_root(defs.etree_element).iter_children()
    }
    holder = Element("holder")
    _Flattener(matcher, symbols).copy(root, {}, holder)
    holder[0].set("xmlns", "http://www.w3.org/2000/svg")
    return holder[0]


def _rules(css: str) -> Iterator[tuple[Any, dict[str, list[Any]]]]:
    for rule in tinycss2.parse_stylesheet(css, skip_comments=True, skip_whitespace=True):
        declarations = {
            it.name: it.value
            for it in tinycss2.parse_blocks_contents(rule.content)
            if it.type == "declaration"
        }
        try:
            selectors = cssselect2.compile_selector_list(rule.prelude)
        except cssselect2.SelectorError:
            # One such as `:focus-visible`, which holds of nothing in a picture.
            continue
        yield from ((selector, declarations) for selector in selectors if not selector.pseudo_element)


class _Flattener:
    def __init__(self, matcher: Any, symbols: dict[str, Any]) -> None:
        self._matcher, self._symbols = matcher, symbols

    def copy(self, node: Any, above: _Style, parent: Element) -> None:
        source, name = node.etree_element, node.local_name
        style = self._style(node, above)
        if name == "defs" or _is_hidden(style):
            return
        attributes = {key: value for key, value in source.attrib.items() if key not in _DROPPED}
        transforms = [f"scale({style['scale']})" if "scale" in style else "", attributes.pop("transform", "")]
        if name == "use" and {"x", "y"} & attributes.keys():
            transforms.append(f"translate({attributes.pop('x', 0)} {attributes.pop('y', 0)})")
        attributes |= {"transform": " ".join(transforms).strip(), "opacity": style.get("opacity", "")}
        attributes |= _look(style, above, name)
        made = SubElement(parent, "g" if name == "use" else name, {k: v for k, v in attributes.items() if v})
        made.text, made.tail = _cased(source.text, style), _cased(source.tail, above)
        for child in [self._symbols[source.get("href")[1:]]] if name == "use" else node.iter_children():
            self.copy(child, style, made)

    def _style(self, node: Any, above: _Style) -> _Style:
        style = {name: value for name, value in above.items() if name not in NOT_INHERITED}
        style |= {name: value for name, value in node.etree_element.attrib.items() if name in PAINTS}
        # The matches come in the order of the cascade, and a shorthand must keep its place in it.
        declared: dict[str, list[Any]] = {}
        for *_, declarations in self._matcher.match(node):
            declared = {k: v for k, v in declared.items() if k not in declarations} | declarations
        variables = _Variables(above, {k: v for k, v in declared.items() if k.startswith("--")})
        for name, tokens in declared.items():
            value = variables.get(name) if name.startswith("--") else variables.filled(tokens)
            if value is None and name.startswith("--"):
                style.pop(name, None)
            elif name == "font" and (font := _FONT.fullmatch(value or "")):
                style |= {"font-weight": font[1] or "400", "font-size": font[2], "font-family": font[3]}
            elif value not in (None, "inherit"):
                style[name] = value or ""
        spacing = style.get("letter-spacing", "")
        if spacing.endswith("em"):
            size = float(style.get("font-size", "16").removesuffix("px"))
            style["letter-spacing"] = f"{float(spacing.removesuffix('em')) * size:.3g}"
        return style


class _Variables:
    """The custom properties at one element. None stands for one that has no value."""

    def __init__(self, inherited: _Style, declared: dict[str, list[Any]]) -> None:
        self._inherited, self._declared = inherited, declared

    def get(self, name: str) -> str | None:
        value = self.filled(self._declared[name]) if name in self._declared else self._inherited.get(name)
        return None if value == "initial" else value

    def filled(self, tokens: list[Any]) -> str | None:
        parts = [self._token(token) for token in tokens]
        return None if None in parts else " ".join("".join(filter(None, parts)).split())

    def _token(self, token: Any) -> str | None:
        if token.type != "function":
            return str(token.serialize())
        if token.lower_name != "var":
            inner = self.filled(token.arguments)
            return inner and f"{token.name}({inner})"
        name, *rest = token.arguments
        value = self.get(name.value)
        if value is None and rest:
            value = self.filled(rest[1:])
        # Minified CSS counts on a variable's value being tokens of its own.
        return value and f"{value} "


def _is_hidden(style: _Style) -> bool:
    return (
        style.get("display") == "none" or style.get("opacity") == "0" or style.get("visibility") == "hidden"
    )


def _cased(text: str | None, style: _Style) -> str | None:
    return text.upper() if text and style.get("text-transform") == "uppercase" else text


def _look(style: _Style, above: _Style, element: str) -> Iterator[tuple[str, str]]:
    for name in PAINTS:
        value = _plain(style, name)
        # Some programs let no text inherit its baseline.
        if value != _plain(above, name) or (element, name) == ("text", "dominant-baseline"):
            yield name, value


def _plain(style: _Style, name: str) -> str:
    value = style.get(name, "")
    if name not in ("fill", "stroke") or value in ("", "none"):
        return re.sub(r"(\d)px", r"\1", value)
    *channels, alpha = _colour(style["color"] if value.lower() == "currentcolor" else value)
    red, green, blue = (round(255 * channel) for channel in channels)
    return f"#{red:02x}{green:02x}{blue:02x}" if alpha == 1 else f"rgba({red}, {green}, {blue}, {alpha:.3g})"


def _colour(value: str) -> tuple[float, ...]:
    """Red, green, blue and alpha, from 0 to 1."""
    if mix := _MIX.fullmatch(value):
        one, other, share = _colour(mix[1]), _colour(mix[3]), float(mix[2]) / 100
        first, second = one[3] * share, other[3] * (1 - share)
        alpha = round(first + second, 6)
        return *(
            (a * first + b * second) / (alpha or 1) for a, b in zip(one[:3], other[:3], strict=True)
        ), alpha
    colour = parse_color(value).to("srgb")
    return *colour.coordinates, colour.alpha
