"""Runs inside Pyodide, since only its own Python can write its bytecode or parse its library.

Reads `sources.zip`. Writes `compiled.zip`: a `.pyc` for each source, and `imports.json`.
"""

import ast
import importlib.util
import json
import marshal
import zipfile
from collections.abc import Iterator

#: The flags of a `.pyc` that is never checked against a source, then a blank where its hash would be.
UNCHECKED = (1).to_bytes(4, "little") + bytes(8)
#: Code that reads its own docstrings, or whose assertions we want. The rest loses both, to load faster.
KEPT_WHOLE = ("rotonde/", "pyodide/", "_pyodide/")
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


def main() -> None:
    found = {}
    with zipfile.ZipFile("sources.zip") as sources, zipfile.ZipFile("compiled.zip", "w") as compiled:
        for path in sources.namelist():
            try:
                tree = ast.parse(sources.read(path), path)
                if path.startswith("rotonde/"):
                    drop_unread(tree)
                optimize = 0 if path.startswith(KEPT_WHOLE) else 2
                code = compile(tree, path, "exec", dont_inherit=True, optimize=optimize)
            except SyntaxError as error:
                raise ValueError(f"{path}, line {error.lineno}: {error.msg}") from None
            bytecode = importlib.util.MAGIC_NUMBER + UNCHECKED + marshal.dumps(code)
            compiled.writestr(zipfile.ZipInfo(path + "c"), bytecode)
            found[path + "c"] = sorted(set(imports(tree, path.rpartition("/")[0].replace("/", "."))))
        compiled.writestr(zipfile.ZipInfo("imports.json"), json.dumps(found))


if __name__ == "__main__":
    main()
