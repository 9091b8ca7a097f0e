"""Files made smaller for the site: the markup of pictures that nobody plays on, and Python."""

import ast
import io
import re
import tokenize

_TENTHS = re.compile(r"(?<![\d.])\d{3,}\.\d(?![\d.])")


def rounded(markup: str) -> str:
    """Without tenths of a unit on a map of a thousand. Small shapes keep theirs."""
    return _TENTHS.sub(lambda found: str(round(float(found[0]))), markup)


def bare_source(source: bytes) -> bytes:
    """Without comments and docstrings. Each statement keeps its line, so tracebacks still point right."""
    lines = source.decode().split("\n")
    for token in tokenize.tokenize(io.BytesIO(source).readline):
        if token.type == tokenize.COMMENT:
            row, column = token.start
            lines[row - 1] = lines[row - 1][:column].rstrip()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(node):
            first, last = node.body[0].lineno - 1, node.body[0].end_lineno or 0
            indent = lines[first][: node.body[0].col_offset]
            if not indent.strip():
                lines[first:last] = [indent + '""', *[""] * (last - first - 1)]
    return "\n".join(lines).encode()
