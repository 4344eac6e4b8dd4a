"""Tables: reading them as people save them, and writing CSV that spreadsheets open safely."""

import codecs
import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path

from msgspec import Struct

from boardgames.core.errors import FileError
from boardgames.core.language import tr
from boardgames.core.text import quote
from boardgames.storage import files
from boardgames.storage.formats import workbooks

SUFFIXES = (".csv", ".tsv", ".txt", *workbooks.SUFFIXES)
OTHER_WORKBOOKS = (".xls", ".xlsm", ".xlsb", ".numbers", ".fods")  # refused, with what to do
HEADER_WITHIN = 50  # rows that are not blank
MOST_COLUMNS = 1000

Value = str | int | float | None

_DELIMITERS = ",;\t|"
_SEP_LINE = re.compile(r'"?sep=([^\w"\n])"?[,;\t ]*\n', re.IGNORECASE)
_END = "\0"  # a last line of our own, which only a quotation mark left open takes into a cell

_MONTH = (
    "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(uary|ruary|ch|il|e|y|ust|t|t?ember|ober)?"
)
# What a spreadsheet would not leave as typed: a formula, an error, a truth value, a number, a date.
# Python 3.11.2 gets `++` after that group wrong, so it is atomic instead.
_CONVERTED = re.compile(
    r"\s*+([-=+@'\uff1d\uff0b\uff0d\uff20].*|#[a-z/0]++[!?]?|true|false"
    rf"|(?=\D*+\d)(?>([\W\d]|{_MONTH}|[ap]m|(?<=\d)[et](?=[-+\d]))+))\s*+",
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
    warn: Callable[[str], None],
    *,
    enough: int,
    size_limit: int,
    row_limit: int,
) -> Table:
    """Read a table whose header is the first row in which `headings` counts `enough` known ones.

    Failing that it is the row with the most, so that the caller can say what is missing. The
    header also settles which sheet of a workbook is meant, and the delimiter of a text file:
    counting commas would be misled by those inside cells.
    """
    sheets: dict[str, list[list[str]]] = {}
    if path.suffix.lower() in workbooks.SUFFIXES:
        sheets = workbooks.read(path, warn)
        readings = {name: _rows(cells) for name, cells in sheets.items()}
    else:
        readings = _delimited(path, size_limit)
    tops = {key: list(islice(rows, HEADER_WITHIN)) for key, rows in readings.items()}
    _, place, chosen = max(
        (
            (min(enough, headings(row.cells[:MOST_COLUMNS])), place, key)
            for key, top in tops.items()
            for place, row in enumerate(top)
        ),
        key=lambda found: (found[0], 0 if sheets else -found[1]),
        default=(0, 0, None),
    )
    rows = [] if chosen is None else [*tops[chosen], *islice(readings[chosen], row_limit + 1)]
    for name in sheets:
        if name != chosen and tops[name]:
            warn(
                tr(
                    "{path}, sheet {name}: not used, since only {chosen} is read",
                    path=path,
                    name=quote(name),
                    chosen=quote(chosen),
                )
            )
    if not rows:
        raise FileError(tr("the file is empty"), path)
    if len(rows) > place + 1 + row_limit:
        raise FileError(
            tr("longer than the limit of {row_limit:,} rows", row_limit=row_limit), path
        )
    for row in rows:
        if any(row.cells[MOST_COLUMNS:]):
            raise FileError(
                tr(
                    "{path}, row {number}: wider than the limit of {most_columns:,} columns",
                    path=path,
                    number=row.number,
                    most_columns=MOST_COLUMNS,
                )
            )
    kept = [Row(row.number, row.cells[:MOST_COLUMNS], row.open_quote) for row in rows]
    delimiter = "," if sheets else str(chosen)
    return Table(delimiter, tuple(kept[:place]), kept[place], tuple(kept[place + 1 :]))


def _delimited(path: Path, limit: int) -> dict[str, Iterator[Row]]:
    """The rows that each delimiter would give."""
    if path.suffix.lower() in OTHER_WORKBOOKS:
        raise FileError(
            tr("this kind of workbook is not read; save it as .xlsx, .ods or CSV"), path
        )
    text, delimiters = files.read_text(path, limit).rstrip("\0\x1a").lstrip("\ufeff"), _DELIMITERS
    if "\0" in text:
        raise FileError(tr("this is not a text file; save the table as .xlsx, .ods or CSV"), path)
    if declared := _SEP_LINE.match(text):
        # Excel hides this line and starts numbering below it.
        text, delimiters = text[declared.end() :], declared[1] + delimiters
    if not text.strip(f"{delimiters} \n"):
        return {}
    return {each: _rows(_records(path, text, each), each) for each in delimiters}


def _records(path: Path, text: str, delimiter: str) -> Iterator[list[str]]:
    reader = csv.reader(io.StringIO(f"{text}\n{_END}"), delimiter=delimiter, skipinitialspace=True)
    begins = 1
    try:
        for cells in reader:
            yield [] if cells == [_END] else cells
            begins = reader.line_num + 1
    except csv.Error as error:
        raise FileError(
            tr(
                '{path}, line {line}: {error}; is a " never closed?',
                path=path,
                line=begins,
                error=error,
            )
        ) from None


def _rows(records: Iterable[list[str]], delimiter: str = "\t") -> Iterator[Row]:
    for number, cells in enumerate(records, 1):
        if any(map(str.strip, cells)):
            unclosed = (
                place
                for place, cell in enumerate(cells)
                if "\n" in cell and (cell.endswith(_END) or _holds_a_row(cell, delimiter))
            )
            yield Row(number, tuple(_unguarded(c.strip()) for c in cells), next(unclosed, None))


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
