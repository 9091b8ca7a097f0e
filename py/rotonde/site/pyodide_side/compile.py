"""Runs inside Pyodide, since only its own Python can write its bytecode or parse its library.

Reads `sources.zip`. Writes `compiled.zip`: a `.pyc` for each source, and `imports.json`.
"""

import ast
import importlib.util
import json
import marshal
import zipfile
from collections.abc import Iterator
from types import CodeType

#: The flags of a `.pyc` that is never checked against a source, then a blank where its hash would be.
UNCHECKED = (1).to_bytes(4, "little") + bytes(8)
#: Code that reads its own docstrings, though only to pass them on. They are left blank.
PYODIDE = ("pyodide/", "_pyodide/")
#: The rest loses its docstrings and its assertions, to load faster.
NOT_OPTIMIZED = ("rotonde/", *PYODIDE)
#: How an entry of a line table starts, and the most that it spans, in code units of two bytes.
LINE_ONLY, NO_LINE, LONGEST_ENTRY = 0xE8, 0xF8, 8
NEVER_TRUE = {"TYPE_CHECKING", "typing.TYPE_CHECKING", "__name__ == '__main__'"}


def imports(node: ast.AST, package: str, lazy: bool = False) -> Iterator[tuple[str, bool]]:
    """Each name that may be a module imported below this node, and whether a function does it."""
    if isinstance(node, ast.Import):
        yield from ((alias.name, lazy) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        module = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
        yield module, lazy
        yield from ((f"{module}.{alias.name}", lazy) for alias in node.names)
    elif not isinstance(node, ast.expr):
        dead = isinstance(node, ast.If) and ast.unparse(node.test) in NEVER_TRUE
        lazy = lazy or isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
        for child in node.orelse if dead and isinstance(node, ast.If) else ast.iter_child_nodes(node):
            yield from imports(child, package, lazy)


def drop_unread(tree: ast.AST) -> None:
    """Our code reads no docstring, nor any function's annotations, which compile into one more function."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(node):
            node.body = node.body[1:] or [ast.copy_location(ast.Pass(), node.body[0])]
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None


def blank_docstrings(tree: ast.AST) -> None:
    for node in ast.walk(tree):
        match node:
            case ast.Expr(ast.Constant(str()) as text):
                text.value = ""


def with_short_line_tables(code: CodeType) -> CodeType:
    """Joins the entries of each line, which the compiler writes apart. Every instruction keeps its line."""
    table, previous = bytearray(), code.co_firstlineno
    for start, end, line in code.co_lines():
        for left in range((end - start) // 2, 0, -LONGEST_ENTRY):
            span = min(left, LONGEST_ENTRY) - 1
            if line is None:
                table.append(NO_LINE | span)
            else:
                table.extend([LINE_ONLY | span, *signed_varint(line - previous)])
                previous = line
    constants = (
        with_short_line_tables(item) if isinstance(item, CodeType) else item for item in code.co_consts
    )
    short = code.replace(co_linetable=bytes(table), co_consts=tuple(constants))
    if list(short.co_lines()) != list(code.co_lines()):
        raise ValueError(f"{code.co_filename}: this Python has another format for line tables")
    return short


def signed_varint(number: int) -> Iterator[int]:
    rest = abs(number) << 1 | (number < 0)
    while rest >= 64:
        yield 64 | rest & 63
        rest >>= 6
    yield rest


def main() -> None:
    found = {}
    with zipfile.ZipFile("sources.zip") as sources, zipfile.ZipFile("compiled.zip", "w") as compiled:
        for path in sources.namelist():
            try:
                tree = ast.parse(sources.read(path), path)
                if path.startswith("rotonde/"):
                    drop_unread(tree)
                elif path.startswith(PYODIDE):
                    blank_docstrings(tree)
                optimize = 0 if path.startswith(NOT_OPTIMIZED) else 2
                code = compile(tree, path, "exec", dont_inherit=True, optimize=optimize)
            except SyntaxError as error:
                raise ValueError(f"{path}, line {error.lineno}: {error.msg}") from None
            bytecode = importlib.util.MAGIC_NUMBER + UNCHECKED + marshal.dumps(with_short_line_tables(code))
            compiled.writestr(zipfile.ZipInfo(path + "c"), bytecode)
            found[path + "c"] = sorted(set(imports(tree, path.rpartition("/")[0].replace("/", "."))))
        compiled.writestr(zipfile.ZipInfo("imports.json"), json.dumps(found))


if __name__ == "__main__":
    main()
