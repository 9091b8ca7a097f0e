from rotonde.site.lighten import bare_source

SOURCE = '''"""A module.

Of two paragraphs.
"""

#: A comment.
MARK = "é # not a comment"  # but this is


def documented():
    """Nothing but a docstring."""


def line():
    """Two
    lines."""
    import inspect

    return inspect.currentframe().f_lineno
'''


def test_bare_source_loses_its_prose_and_keeps_its_lines():
    bare, names = bare_source(SOURCE.encode()).decode(), {}
    exec(bare, names)
    assert (names["MARK"], names["documented"](), names["line"]()) == ("é # not a comment", None, 19)
    assert not any(word in bare for word in ("module", "paragraphs", "A comment", "but this", "Two"))
