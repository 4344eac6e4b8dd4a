"""Delimited text, whatever it holds."""

import csv
import io
from random import Random

import pytest

from boardgames.core.errors import FileError
from boardgames.storage.formats import tables

CONVERTED = ["=1+1", "+1", "-x", "@SUM(A1)", " =1", "007", "1/2", "Mar 3", "TRUE", "1e5", "'Tis"]


@pytest.fixture
def read(tmp_path):
    def read(data, name="table.csv"):
        (tmp_path / name).write_bytes(data)
        return tables.read(
            tmp_path / name,
            lambda cells: len({"a", "b"}.intersection(cells)),
            pytest.fail,
            enough=2,
            size_limit=2**16,
            row_limit=1000,
        )

    return read


def test_text_that_a_spreadsheet_would_convert_is_guarded():
    written = tables.encode([[*CONVERTED, "R2 Unit", 7, None]]).decode("utf-8-sig")
    guarded = [f"'{text}" for text in CONVERTED]
    assert next(csv.reader(io.StringIO(written))) == [*guarded, "R2 Unit", "7", ""]


def test_any_text_survives_the_way_back(read):
    rng = Random(1)
    texts = ["".join(rng.choices("=+'\",;\t|# 1eé", k=rng.randint(1, 6))) for _ in range(900)]
    rows = [("x", text) for text in (*CONVERTED, *map(str.strip, texts))]
    assert [row.cells for row in read(tables.encode([("a", "b"), *rows])).rows] == rows


def test_rows_are_numbered_as_a_spreadsheet_shows_them(read):
    table = read(b'sep=;\r\nTitle, with commas, too\r\n\r\na;b\r\n"two\r\nlines";1\r\n;\r\nx;2')
    assert (table.delimiter, table.header.number) == (";", 3)
    assert [(row.number, row.cells[0]) for row in table.rows] == [(4, "two\nlines"), (6, "x")]


@pytest.mark.parametrize("rest", [b"", b"\ny,2\n", b'\n1,2,3,4,shut"\n'])
def test_a_quotation_mark_that_swallows_rows_is_found(read, rest):
    rows = read(b'a,b\nBig "Joe",1\nx,"open' + rest).rows
    assert [(row.cells[0], row.open_quote) for row in rows] == [('Big "Joe"', None), ("x", 1)]


BAD = {
    "the file is empty": b" \n,,\n",
    "not (a )?text": b"a,b\nxx\0x,12",
    "limit of 64 kB": b"a,b\n" * 20_000,
    "limit of 1,000 rows": b"a,b\n" * 1002,
    "row 2: wider than the limit of 1,000 columns": b"a,b\n" + b"x," * 1001,
}


@pytest.mark.parametrize(("cause", "data"), BAD.items(), ids=BAD)
def test_what_is_no_table_is_refused(read, cause, data):
    with pytest.raises(FileError, match=f"table.csv.*{cause}"):
        read(data)
