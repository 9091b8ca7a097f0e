"""One table as CSV: reads the usual encodings and separators, and writes one standard form."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from itertools import islice

from rotonde.components.cells import fold, spellings, tidy
from rotonde.components.tables import Column, Row, Sheet
from rotonde.core.decoding import decode
from rotonde.core.errors import BadInput, quoted

MAX_COLUMNS = 100
#: How many non-empty rows are searched for the header.
_TOP_ROWS = 20
_SEPARATORS = ",;\t"
#: Appended to the text. If it is not read as a row of its own, a quotation mark was left open.
_END = "\x1a"
#: Where a spreadsheet could see a formula begin, whichever separator it expects.
_FORMULA = r"""(^|[,;] ?){}(?=['"]*[=+\-@＝＋－＠])"""
_BARE, _GUARDED = (re.compile(_FORMULA.format(mark)) for mark in ("", "'"))
_SPLIT_DECIMAL = re.compile(r"[-−]?[0-9]+,[0-9]+")


def read(sheet: Sheet, content: bytes) -> bool:
    """Fill a sheet from its file. False if the file could not be split into rows and columns."""
    sheet.is_given = True
    try:
        text = decode(content)
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text or content.startswith(b"PK\3\4"):
        sheet.fault("not_text")
        return False
    try:
        return _read_rows(sheet, text)
    except csv.Error:
        sheet.fault("long_cell")
        return False


def _records(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """The rows that are not empty, with their numbers."""
    rows = csv.reader(io.StringIO(f"{text}\n{_END}", newline=""), delimiter=separator, skipinitialspace=True)
    return ((number, cells) for number, cells in enumerate(rows, 1) if "".join(cells).strip())


def _read_rows(sheet: Sheet, text: str) -> bool:
    table = sheet.table
    known = spellings({column.name: column.aliases for column in table.columns})

    def headings(cells: Sequence[str]) -> list[str]:
        return [known.get(fold(cell[:80]), "") for cell in cells[:MAX_COLUMNS]]

    # The header is the row, under any separator, that names the most columns.
    tops = [(mark, *top) for mark in _SEPARATORS for top in islice(_records(text, mark), _TOP_ROWS)]
    separator, first, header = max(tops, key=lambda top: len(set(headings(top[2])) - {""}))
    names = headings(header)
    if not _check_header(Row(sheet, first, {}), header, names):
        return False
    places = [
        (column, names.index(column.name) if column.name in names else None) for column in table.columns
    ]
    for number, cells in _records(text, separator):
        if cells == [_END]:
            return True
        row = Row(sheet, number, {})
        if cells[-1].endswith(_END):
            row.fault("open_quote")
        elif number > first and cells != header:
            _read_row(row, cells, places, separator, len(header))
        if len(sheet.rows) > table.most_rows:
            raise sheet.report.give_up(sheet.file, "rows", limit=table.most_rows)
    return False


def _check_header(row: Row, header: Sequence[str], names: Sequence[str]) -> bool:
    columns = row.sheet.table.columns
    missing = [column for column in columns if column.name not in names]
    if len(missing) == len(columns):
        row.sheet.fault("no_header", columns=", ".join(column.name for column in missing if column.is_needed))
        return False
    if "".join(header[MAX_COLUMNS:]).strip():
        row.fault("columns", limit=MAX_COLUMNS)
    strangers = {fold(cell[:80]): cell for cell, name in zip(header, names, strict=False) if not name}
    for column in missing:
        if column.is_needed:
            row.fault("no_column", column=column.name)
        elif close := get_close_matches(fold(column.name), strangers, 1, 0.8):
            row.warn("column", value=quoted(strangers[close[0]]), column=column.name)
    for column in columns:
        if names.count(column.name) > 1:
            twins = (quoted(cell) for cell, name in zip(header, names, strict=False) if name == column.name)
            row.fault("two_columns", column=column.name, headings=", ".join(islice(twins, 3)))
    return row.is_sound


def _read_row(
    row: Row,
    cells: list[str],
    places: Sequence[tuple[Column[object], int | None]],
    separator: str,
    width: int,
) -> None:
    texts = [tidy(cells[place]) if place is not None and place < len(cells) else "" for _, place in places]
    if not any(texts):
        return
    row.sheet.rows.append(row)
    if len(cells) > width:
        pairs = (
            ",".join(cells[at : at + 2]) for column, at in places if column.is_decimal and at is not None
        )
        if separator == "," and (split := next(filter(_SPLIT_DECIMAL.fullmatch, pairs), None)):
            row.fault("decimal_comma", value=quoted(split))
        elif "".join(cells[width:]).strip():
            row.fault("extra_cells", n=len(cells), columns=width, separator=quoted(separator))
    is_shifted = not row.is_sound
    for (column, _), text in zip(places, texts, strict=True):
        if column.is_decimal and separator == ";":
            text = text.replace(",", ".")
        try:
            if text and (column.is_needed or text != "-"):
                row[column] = column.read(_GUARDED.sub(r"\1", text))
            elif column.is_needed and not is_shifted:
                row.fault("empty", column=column.name)
        except BadInput as error:
            if not is_shifted:
                row.fault("cell", column=column.name, cause=error.message)


def spelled(value: object, point: str = ".") -> str:
    """A cell's value as it is written."""
    if value is None or isinstance(value, bool):
        return "yes" if value else ""
    if isinstance(value, float):
        return f"{value:.6f}".rstrip("0").removesuffix(".").replace(".", point)
    # With spaces alone between them, a spreadsheet would take several numbers for one.
    text = " / ".join(map(str, value)) if isinstance(value, tuple) else str(value)
    return _BARE.sub(r"\1'", text) if isinstance(value, str | tuple) else text


def write(sheet: Sheet, lang: str = "en") -> str:
    """In French, with the semicolons and decimal commas that a French spreadsheet expects."""
    separator, point = ";," if lang == "fr" else ",."
    columns = [c for c in sheet.table.columns if c.is_shown or any(row[c] is not None for row in sheet.rows)]
    out = io.StringIO()
    writer = csv.writer(out, delimiter=separator, lineterminator="\n")
    writer.writerow(column.name for column in columns)
    writer.writerows([spelled(row[column], point) for column in columns] for row in sheet.rows)
    return out.getvalue()
