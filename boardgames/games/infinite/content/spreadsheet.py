"""Cards to and from the spreadsheets in which designers keep them."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from pathlib import Path

from boardgames.core.errors import FileError, RowErrors, Warn
from boardgames.core.language import plural, tr
from boardgames.core.text import labelled, listing, quote, series
from boardgames.games.infinite.content import spellings
from boardgames.games.infinite.content.card_rows import ALL_STATS, CardRow
from boardgames.games.infinite.content.cards import ABILITIES, STATS, Card, Character, Entry
from boardgames.games.infinite.content.limits import unused
from boardgames.storage.formats import tables
from boardgames.storage.formats.tables import Row, Table, Value

SIZE_LIMIT = 1024 * 1024

_ROW_LIMIT = 5000
_REQUIRED = ("name", *STATS, "abilities")
_SUMS = ("total", "totals", "sum")
_COST = "cost"
_WRITTEN = (*_REQUIRED, "copies", "flavour", "emblem", "kind", "parts", "rounds", _COST)


def read(path: Path, warn: Warn) -> list[Entry]:
    """Its cards, in order. `RowErrors` has every bad row; `warn` is told what is not used."""
    table = tables.read(
        path, _known, warn, enough=len(_REQUIRED) - 1, size_limit=SIZE_LIMIT, row_limit=_ROW_LIMIT
    )
    sheet = _Sheet(path, table, warn)
    entries = list(sheet.entries())
    if sheet.problems:
        raise RowErrors(sheet.problems)
    if not entries:
        raise FileError(
            tr(
                "{file}: there are no cards below the header in row {row}",
                file=path,
                row=table.header.number,
            )
        )
    return entries


def encode(entries: Sequence[Entry]) -> bytes:
    rows = (_values(e.card) | {"copies": e.copies, _COST: e.card.cost} for e in entries)
    return tables.encode([_WRITTEN, *([row.get(column) for column in _WRITTEN] for row in rows)])


def _values(card: Card) -> dict[str, Value]:
    values: dict[str, Value] = {"name": card.name, "flavour": card.flavour, "emblem": card.emblem}
    if isinstance(card, Character):
        stats: dict[str, Value] = {stat: getattr(card, stat) for stat in STATS}
        return values | stats | {"abilities": " ".join(card.abilities)}
    return values | {
        "kind": card.kind,
        "parts": "+".join(card.parts),
        "rounds": card.rounds or None,
    }


def _known(cells: Sequence[str]) -> int:
    return len(set(spellings.columns(cells)).intersection(_REQUIRED))


def _is_abilities(cell: str) -> bool:
    words = spellings.terms(cell)
    return bool(words) and set(words).issubset(ABILITIES)


class _Sheet:
    """Lines each row's cells up with the header, and collects what is wrong."""

    def __init__(self, path: Path, table: Table, warn: Warn) -> None:
        self._warn = warn
        self._path, self._table, self._headings = path, table, table.header.cells
        self._columns = spellings.columns(self._headings)
        if "parts" not in self._columns:  # then `kind` and `rounds` are the designer's own
            self._columns = ["" if c in ("kind", "rounds") else c for c in self._columns]
        self._check_header()
        self._last_ability = max(n for n, c in enumerate(self._columns) if c == "abilities")
        self.problems: list[str] = []
        self._name_unused_columns()

    def _check_header(self) -> None:
        place = tr("{file}, row {row}", file=self._path, row=self._table.header.number)
        needed = ",".join(_REQUIRED)
        missing = [column for column in _REQUIRED if column not in self._columns]
        if len(missing) > len(_REQUIRED) - 2:
            raise FileError(
                tr(
                    "{file}: no header was found in the first {rows} rows; a row must name the "
                    "columns {columns}",
                    file=self._path,
                    rows=tables.HEADER_WITHIN,
                    columns=needed,
                )
            )
        for column in dict.fromkeys(self._columns):
            twins = [h for h, c in zip(self._headings, self._columns, strict=True) if c == column]
            if len(twins) > 1 and column not in ("", "abilities"):
                raise FileError(
                    tr(
                        "{place}: the columns {headings} both mean {column}; rename or delete one",
                        place=place,
                        headings=listing(map(quote, twins[:2])),
                        column=column,
                    )
                )
        if missing:
            raise FileError(
                tr(
                    "{place}: the header has no column for {missing}; it needs {columns}",
                    place=place,
                    missing=listing(missing, "or"),
                    columns=needed,
                )
            )

    def _name_unused_columns(self) -> None:
        for place, (heading, column) in enumerate(zip(self._headings, self._columns, strict=True)):
            if column or heading == _COST:
                continue
            cells = (cell for row in self._table.rows for cell in row.cells[place : place + 1])
            where = tr(
                "{file}, column {column}",
                file=self._path,
                column=quote(heading) if heading else place + 1,
            )
            if heading:
                meant = spellings.columns([heading])[0]
                if meant in self._columns and meant:
                    proper = quote(self._headings[self._columns.index(meant)])
                    cause = tr("{heading} gives {column}", heading=proper, column=meant)
                elif meant:
                    cause = tr("it goes with a column parts")
                else:
                    cause = tr("it is none of {columns}", columns=series(_WRITTEN[:-1]))
                self._warn(unused(where, cause))
            elif any(cell and not self._is_spilt(place, cell) for cell in cells):
                self._warn(unused(where, tr("it has no heading")))

    def _is_spilt(self, place: int, cell: str) -> bool:
        """Whether a cell under no heading is read as an ability."""
        at = self._last_ability
        return place > at and not any(self._headings[at + 1 : place]) and _is_abilities(cell)

    def _skip(self, row: Row, cause: str) -> None:
        begins = quote(next(filter(None, row.cells), ""))
        place = tr("{file}, row {row} ({start})", file=self._path, row=row.number, start=begins)
        self._warn(unused(place, cause))

    def _name_unused_cells(self, row: Row, parsed: CardRow, card: Card) -> None:
        causes = dict.fromkeys(parsed.unused, tr("it is for effects"))
        if _COST in self._headings:  # as exports have it: nothing is lost while it is right
            typed = dict(zip(self._headings, self._rejoined(row), strict=False)).get(_COST)
            if typed and typed != str(card.cost):
                causes[_COST] = tr("the rules make it {cost}", cost=card.cost)
        for column, cause in causes.items():
            self._warn(unused(self._place(row, column), cause))

    def entries(self) -> Iterator[Entry]:
        for row in self._table.above:
            if CardRow(dict(zip(self._columns, row.cells, strict=False))).entry:
                self._report(row, "name", tr("this card is above the header; move it below"))
            else:
                self._skip(row, tr("it is above the header"))
        named: dict[str, tuple[int, Card]] = {}
        speeds = 0
        for row in self._table.rows:
            cells = self._lined_up(row)
            if not cells:
                continue
            parsed = CardRow(cells)
            if not parsed.entry and _is_sum(cells, speeds):
                self._skip(row, tr("it holds totals"))
                continue
            for column, cause in parsed.faults:
                self._report(row, column, cause)
            if not parsed.entry:
                continue
            card = parsed.entry.card
            self._name_unused_cells(row, parsed, card)
            speeds += card.S if isinstance(card, Character) else 0
            number, first = named.setdefault(card.name.casefold(), (row.number, card))
            if first != card:
                old, new = _values(first), _values(card)
                changed = listing(c for c in _WRITTEN if old.get(c) != new.get(c))
                cause = tr(
                    "{card} is in row {row} too, but differs in {columns}; make them the same, or "
                    "rename one",
                    card=quote(card.name),
                    row=number,
                    columns=changed,
                )
                self._report(row, "name", cause)
            yield parsed.entry

    def _lined_up(self, row: Row) -> dict[str, str]:
        """The row's cells by column; nothing for a row that is no card or cannot be lined up."""
        if row.open_quote is not None:
            self._report(row, row.open_quote, tr('its opening " is never closed'))
            return {}
        if _known(row.cells) == len(_REQUIRED):  # the header again, as on each printed page
            if _trimmed(spellings.columns(row.cells)) != _trimmed(
                spellings.columns(self._headings)
            ):
                self._report(
                    row, 0, tr("a second header has other columns; keep one table in a file")
                )
            else:
                self._skip(row, tr("it repeats the header"))
            return {}
        cells: dict[str, str] = {}
        problems = len(self.problems)
        for column, cell in zip(self._columns, self._rejoined(row), strict=False):
            if column and cell:
                cells[column] = f"{cells[column]},{cell}" if column in cells else cell
        if _is_remark(row, cells):
            self._skip(row, tr("it is a comment"))
            return {}
        if not cells and len(self.problems) == problems:
            self._skip(row, tr("it has nothing in a card's columns"))
        return cells

    def _rejoined(self, row: Row) -> Sequence[str]:
        """With abilities that were typed with bare delimiters between them back in one cell."""
        cells, width, at = list(row.cells), len(self._headings), self._last_ability
        if at >= len(cells):
            return cells
        if not any(self._headings[at + 1 :]):
            # Past the header's end all is abilities. Under an empty heading it may be a note.
            rest = (c for n, c in enumerate(cells) if n > at and (n >= width or _near_ability(c)))
            return [*cells[:at], ",".join(filter(None, (cells[at], *rest)))]
        run = 0
        while cells[at] and at + run + 1 < len(cells) and _is_abilities(cells[at + run + 1]):
            run += 1
        following = self._columns[at + 1]
        if following in ("", "name", "flavour", "emblem", "kind") and self._headings[at + 1]:
            # A word may belong in that column, so only the count of cells can tell.
            moved = min(run, max(0, len(cells) - width))
            own = spellings.terms(",".join(cells[at : at + moved + 1]))
            if moved < run and following != "name" and spellings.term(cells[at + run]) not in own:
                cause = tr(
                    "{given} may be an ability or belong to {heading}; join abilities with +, or "
                    "reword it",
                    given=quote(cells[at + run]),
                    heading=quote(self._headings[at + 1]),
                )
                self._report(row, at, cause)
                return ()
            run = moved
        joined = ",".join(cells[at : at + run + 1])
        stay = 0 if self._headings[at + 1] or len(cells) > width else run  # saved with the spill
        cells[at : at + run + 1] = [joined, *[""] * stay]
        if extra := len(_trimmed(cells[width:])):
            cause = plural(
                "the row has {n} cell more than the header; check its abilities, and put text "
                'with {delimiter} in it between " marks',
                "the row has {n} cells more than the header; check its abilities, and put text "
                'with {delimiter} in it between " marks',
                extra,
                delimiter=quote(self._table.delimiter),
            )
            self._report(row, width, cause)
            return ()
        return cells

    def _report(self, row: Row, column: str | int, cause: str) -> None:
        self.problems.append(labelled(self._place(row, column), cause))

    def _place(self, row: Row, column: str | int) -> str:
        if column == ALL_STATS:
            return tr("{file}, row {row}, columns S to abilities", file=self._path, row=row.number)
        if isinstance(column, str) and column not in self._columns:
            name = quote(column)
        else:
            place = self._columns.index(column) if isinstance(column, str) else column
            heading = self._headings[place] if place < len(self._headings) else ""
            name = quote(heading) if heading else str(place + 1)
        return tr(
            "{file}, row {row}, column {column}", file=self._path, row=row.number, column=name
        )


def _is_remark(row: Row, cells: dict[str, str]) -> bool:
    """A comment, or the fence of a table copied from a chat. `#1 Fan` with stats is a card."""
    designed = "parts" in cells or any(spellings.is_number(cells.get(s, "")) for s in STATS)
    return row.cells[0].startswith(("#", "```")) and not designed


def _is_sum(cells: dict[str, str], speeds: int) -> bool:
    """A row of totals, as against a faulty card that happens to be called Total."""
    named = spellings.term(cells.get("name", "")) in _SUMS
    return named and (cells.keys().isdisjoint((*STATS, "parts")) or cells.get("S") == str(speeds))


def _near_ability(cell: str) -> bool:
    """A misspelt one too, which must be reported and not dropped."""
    if not 0 < len(cell) < 60:
        return False
    return _is_abilities(cell) or bool(get_close_matches(cell.lower(), ABILITIES, 1, 0.8))


def _trimmed(cells: Sequence[str]) -> Sequence[str]:
    return cells[: max((place + 1 for place, cell in enumerate(cells) if cell), default=0)]
