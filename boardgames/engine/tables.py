"""Delimited text: reading it as people save it, and writing CSV that spreadsheets open safely."""

import codecs
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count, islice
from pathlib import Path

from msgspec import Struct

from boardgames.engine import files
from boardgames.engine.errors import FileError

HEADER_WITHIN = 50  # rows that are not blank
MOST_COLUMNS = 1000

Value = str | int | float | None

_DELIMITERS = ",;\t|"
_SEP_LINE = re.compile(r'"?sep=([^\w"\n])"?[,;\t ]*\n', re.IGNORECASE)
_WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xlsb", ".xls", ".numbers", ".ods", ".fods")
_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")

_MONTH = (
    "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(uary|ruary|ch|il|e|y|ust|t|t?ember|ober)?"
)
# What a spreadsheet would not leave as typed: a formula, an error, a truth value, a number, a date.
_CONVERTED = re.compile(
    r"\s*+([-=+@'\uff1d\uff0b\uff0d\uff20].*|#[a-z/0]++[!?]?|true|false"
    rf"|(?=\D*+\d)([\W\d]|{_MONTH}|[ap]m|(?<=\d)[et](?=[-+\d]))++)\s*+",
    re.IGNORECASE | re.DOTALL,
)
_NEEDS_QUOTES = re.compile(r'[",;\t\r\n]|^\s|\s$')


class Row(Struct, frozen=True):
    number: int  # as a spreadsheet shows it: blank rows count, and line breaks in a cell do not
    cells: tuple[str, ...]
    open_quote: int | None = None  # the first cell whose quotation mark seems never to close


class Table(Struct, frozen=True):
    """Without its blank rows."""

    delimiter: str
    above: tuple[Row, ...]  # such as a title
    header: Row
    rows: tuple[Row, ...]


def read(
    path: Path,
    headings: Callable[[Sequence[str]], int],
    *,
    enough: int,
    size_limit: int,
    row_limit: int,
) -> Table:
    """Read a table whose header is the first row in which `headings` counts `enough` known ones.

    Failing that it is the row with the most, so that the caller can say what is missing. The
    header also settles the delimiter: counting commas would be misled by those inside cells.
    """
    text, delimiters = _text(path, size_limit), _DELIMITERS
    if declared := _SEP_LINE.match(text):
        # Excel hides this line and starts numbering below it.
        text, delimiters = text[declared.end() :], declared[1] + delimiters
    if not text.strip(f"{delimiters} \n"):
        text = ""
    _, place, delimiter = max(
        (
            (min(enough, headings(row.cells[:MOST_COLUMNS])), place, delimiter)
            for delimiter in delimiters
            for place, row in enumerate(islice(_rows(text, delimiter), HEADER_WITHIN))
        ),
        key=lambda found: (found[0], -found[1]),
        default=(0, 0, ""),
    )
    rows = list(islice(_rows(text, delimiter), place + row_limit + 2)) if delimiter else []
    if not rows:
        raise FileError(f"{path}: the file is empty")
    if len(rows) > place + 1 + row_limit:
        raise FileError(f"{path}: longer than the limit of {row_limit:,} rows")
    for row in rows:
        if any(row.cells[MOST_COLUMNS:]):
            raise FileError(
                f"{path}, row {row.number}: wider than the limit of {MOST_COLUMNS:,} columns"
            )
    kept = [Row(row.number, row.cells[:MOST_COLUMNS], row.open_quote) for row in rows]
    return Table(delimiter, tuple(kept[:place]), kept[place], tuple(kept[place + 1 :]))


def _text(path: Path, limit: int) -> str:
    workbook = FileError(f"{path}: this is a workbook; save or export it as CSV, and use that file")
    if path.suffix.lower() in _WORKBOOK_SUFFIXES:
        raise workbook
    data = files.read_bytes(path, limit)
    if data.startswith(_WORKBOOK_MARKS):
        raise workbook
    text = files.decode(data).rstrip("\0\x1a")
    if "\0" in text:
        raise FileError(f"{path}: this is not a text file; save the table as CSV")
    if line := files.doubtful_line(data):
        raise FileError(
            f"{path}, line {line}: its letters are in an encoding that cannot be told for sure; "
            "save the file as CSV UTF-8"
        )
    return text.lstrip("\ufeff")


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    """The `csv` module would drop the marks of `"Big" Joe`, and let an open one swallow rows."""
    mark, pad = re.escape(delimiter), "" if delimiter == " " else " *+"
    cell = re.compile(rf'(?:{pad}"((?:[^"]|"")*+)"{pad}|([^{mark}\n]*+))({mark}|\n|\Z)')
    blank = re.compile(rf"[\s{mark}]*\n")
    at, number = 0, 0
    while at < len(text):
        if gap := blank.match(text, at):
            at, number = gap.end(), number + gap[0].count("\n")
        cells, open_quote, number = [], None, number + 1
        for place in count():
            found = cell.match(text, at)
            assert found  # the unquoted form matches anything
            at, (quoted, bare, end) = found.end(), found.groups()
            content = bare.strip() if quoted is None else quoted.replace('""', '"')
            if quoted is None:
                unclosed = content.startswith('"') and content.count('"') % 2 == 1
            else:
                unclosed = "\n" in quoted and _holds_a_row(quoted, delimiter)
            if unclosed and open_quote is None:
                open_quote = place
            cells.append(_unguarded(content))
            if end != delimiter:
                break
        if any(map(str.strip, cells)):
            yield Row(number, tuple(cells), open_quote)


def _holds_a_row(quoted: str, delimiter: str) -> bool:
    """Whether a later line of a cell is a run of numbers: two stray marks have paired up."""
    return sum(part.strip().isdigit() for part in quoted.partition("\n")[2].split(delimiter)) > 3


def _unguarded(cell: str) -> str:
    """Undo `_field`, and leave the apostrophe of `'Tis` alone."""
    return cell[1:] if cell.startswith("'") and _CONVERTED.fullmatch(cell, 1) else cell


def lines(rows: Iterable[Iterable[Value]]) -> Iterator[bytes]:
    """A CSV file piece by piece, for `file.writelines`. Strings stay text, and None is empty."""
    yield codecs.BOM_UTF8  # without it Excel assumes a legacy encoding
    yield from map(line, rows)


def line(row: Iterable[Value]) -> bytes:
    """One more row for a file that `lines` began."""
    return f"{','.join(map(_field, row))}\r\n".encode(errors="replace")


def encode(rows: Iterable[Iterable[Value]]) -> bytes:
    return b"".join(lines(rows))


def _field(value: Value) -> str:
    if not isinstance(value, str):
        return "" if value is None else str(value)
    # Quotation marks do not stop a spreadsheet from running `=1+1` or turning `007` into 7.
    text = f"'{value}" if _CONVERTED.fullmatch(value) else value
    return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES.search(text) else text
