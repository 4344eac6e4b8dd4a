"""The sheets of an `.xlsx` or `.ods` file, as text."""

import re
from collections.abc import Callable, Iterator
from io import BytesIO
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, fromstring
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from boardgames.core.errors import FileError
from boardgames.core.language import tr
from boardgames.core.text import quote
from boardgames.storage import files
from boardgames.storage.formats import archives

SUFFIXES = (".xlsx", ".ods")
MOST_BYTES = 20 * 1024 * 1024  # of the file, of its XML, and of the text in its cells
MOST_CELLS = 2_000_000  # from A1 to the last that is filled, in all sheets
MOST_SHEETS = 100

_MOST_PARTS = 5000
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"


def read(path: Path, warn: Callable[[str], None]) -> dict[str, list[list[str]]]:
    """Each sheet's rows from A1 on, by its name. Hidden sheets come last."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        book = CalamineWorkbook.from_filelike(_within_limits(path, warn))
        if len(book.sheet_names) > MOST_SHEETS:
            raise _too_large(path)
        sheets = sorted(book.sheets_metadata, key=lambda s: s.visible != SheetVisibleEnum.Visible)
        return {
            sheet.name: [
                list(map(_text, row))
                for row in book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
            ]
            for sheet in sheets
        }
    except (CalamineError, ParseError, LookupError, OSError, *archives.DAMAGE):
        raise FileError(
            tr("not a workbook, or one that is damaged or needs a password; save it again"), path
        ) from None


def _text(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _too_large(path: Path) -> FileError:
    return FileError(
        tr(
            "past a workbook's limit of {megabytes} MB unpacked, {most_sheets} sheets or "
            "{most_cells:,} cells from A1 to the last; copy the table to a new file",
            megabytes=MOST_BYTES >> 20,
            most_sheets=MOST_SHEETS,
            most_cells=MOST_CELLS,
        ),
        path,
    )


def _within_limits(path: Path, warn: Callable[[str], None]) -> BytesIO:
    """A copy of the parts that were measured.

    Calamine lays out the whole rectangle of a sheet, and ends the process if memory runs out:
    a file of 2 kB with one cell in the far corner would do that.
    """
    with ZipFile(BytesIO(files.read_bytes(path, MOST_BYTES))) as given:
        parts = [p for p in given.infolist() if p.filename.endswith((".xml", ".rels", "mimetype"))]
        if len(parts) > _MOST_PARTS or sum(part.file_size for part in parts) > MOST_BYTES:
            raise _too_large(path)
        if any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in parts):
            raise ValueError
        held = {part.filename: given.open(part).read(part.file_size) for part in parts}
    roots = [fromstring(data) for name, data in held.items() if data and name != "mimetype"]
    shared = [_length(text) for root in roots for text in root.iterfind("{*}si")]
    cells, letters = sum(abs(int(root.get("uniqueCount", 0))) for root in roots), 0
    for root in roots:
        for more_cells, more_letters in (*_xlsx_sizes(root, shared), *_ods_sizes(root)):
            cells, letters = cells + more_cells, letters + more_letters
        for cell in root.iterfind("{*}sheetData/{*}row/{*}c[{*}f]"):
            if cell.get("t") == "e" or (cell.get("t") != "str" and not cell.findtext("{*}v")):
                place = tr("{path}, cell {cell}", path=path, cell=quote(cell.get("r", "?")))
                warn(tr("{place}: read as empty, since its formula has no result", place=place))
    if cells > MOST_CELLS or letters > MOST_BYTES:
        raise _too_large(path)
    copy = BytesIO()
    with ZipFile(copy, "w") as measured:
        for name, data in held.items():
            measured.writestr(name, data)
    copy.seek(0)
    return copy


def _length(element: Element) -> int:
    return sum(map(len, element.itertext()))


def _xlsx_sizes(root: Element, shared: list[int]) -> Iterator[tuple[int, int]]:
    """The cells and the letters of the sheet that this part is, if it is one."""
    height = width = letters = number = 0
    for row in root.iterfind(".//{*}row"):
        number, column = int(row.get("r", number + 1)), 0
        for cell in row:
            column, down = column + 1, number
            if place := re.fullmatch(r"([A-Z]{1,3})([0-9]+)", cell.get("r", "").upper()):
                column = sum((ord(c) - 64) * 26**n for n, c in enumerate(reversed(place[1])))
                down = int(place[2])
            elif cell.get("r"):
                raise ValueError
            if len(cell):
                height, width = max(height, down), max(width, column)
                if cell.get("t") == "s" and (index := cell.findtext("{*}v")):
                    letters += shared[int(index)]
    yield height * width, letters


def _ods_sizes(root: Element) -> Iterator[tuple[int, int]]:
    """The cells and the letters of each sheet, with its repeats written out."""
    for sheet in root.iter(f"{_TABLE}table"):
        height = width = letters = down = gaps = 0
        for row in sheet.iter(f"{_TABLE}table-row"):
            rows, across, start = abs(int(row.get(f"{_TABLE}number-rows-repeated", 1))), 0, 0
            down += rows
            for cell in row:
                columns = abs(int(cell.get(f"{_TABLE}number-columns-repeated", 1)))
                start, across = across, across + columns
                if len(cell) or any(key.endswith(("value", "formula")) for key in cell.attrib):
                    height, width = down, max(width, across)
                    spaces = sum(abs(int(s.get(f"{_TEXT}c", 1))) for s in cell.iter(f"{_TEXT}s"))
                    size = _length(cell) + spaces + len(max(("", *cell.attrib.values()), key=len))
                    letters += max(1, rows) * max(1, columns) * size
            gaps += start  # only a row's last run of empty cells costs nothing
        yield max(height * width, gaps), letters
