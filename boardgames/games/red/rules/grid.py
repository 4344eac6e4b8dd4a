"""The endless honeycomb that boards are cut from, and a board's outline as a picture in text."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

Cell = tuple[int, int]
"""A hexagon: its row, and its column in half hexagons. The next in its row is two columns on."""
Corner = tuple[int, int]
"""Half lines down and half hexagons across, so that corners sort in reading order."""

HEXAGON, CORE, GAP = "o", "C", " "
MOST_ROWS, MOST_COLUMNS = 11, 25

_CORNERS = ((-2, 0), (-1, 1), (1, 1), (2, 0), (1, -1), (-1, -1))
_AROUND = ((-1, -1), (-1, 1), (0, -2), (0, 2), (1, -1), (1, 1))


def corners_of(cell: Cell) -> list[Corner]:
    """Clockwise from its top."""
    return [(3 * cell[0] + down, cell[1] + across) for down, across in _CORNERS]


def joined(start: Iterable[Cell], among: Collection[Cell]) -> set[Cell]:
    """`start`, and those of `among` that shared sides lead to."""
    pending = list(start)
    reached = set(pending)
    while pending:
        row, column = pending.pop()
        for down, across in _AROUND:
            if (near := (row + down, column + across)) in among and near not in reached:
                reached.add(near)
                pending.append(near)
    return reached


def cells_like(cell: Cell, rows: range, columns: range) -> list[Cell]:
    """All of the honeycomb that `cell` belongs to, within a frame."""
    return [(r, c) for r in rows for c in columns if (r + c - sum(cell)) % 2 == 0]


def marked(picture: Sequence[str], marks: str = HEXAGON + CORE) -> list[Cell]:
    return [
        (row, column)
        for row, line in enumerate(picture[:MOST_ROWS])
        for column, mark in enumerate(line[:MOST_COLUMNS])
        if mark in marks
    ]


class Outline(NamedTuple):
    cells: frozenset[Cell]
    core: Cell

    @classmethod
    def read(cls, picture: Sequence[str]) -> "Outline":
        """As much of it as makes sense, so that a faulty one can still be shown and mended."""
        found = marked(picture) or [(0, 0)]
        cells = [cell for cell in found if (sum(cell) - sum(found[0])) % 2 == 0]
        cores = (cell for cell in marked(picture, CORE) if cell in cells)
        outline = cls(frozenset(cells), next(cores, cells[len(cells) // 2]))
        top, left = outline.first
        return outline.shifted(-top, -left)

    @classmethod
    def rhombus(cls, size: int) -> "Outline":
        cells = [(row, row + 2 * place) for row in range(size) for place in range(size)]
        return cls(frozenset(cells), cells[len(cells) // 2])

    @property
    def first(self) -> Cell:
        """Its least row and column."""
        return min(row for row, _ in self.cells), min(column for _, column in self.cells)

    @property
    def last(self) -> Cell:
        return max(row for row, _ in self.cells), max(column for _, column in self.cells)

    @property
    def middle(self) -> Cell:
        """Its hexagon that is nearest to its centre; the core, if that is as near as any."""
        (top, left), (bottom, right) = self.first, self.last
        return min(
            [self.core, *sorted(self.cells)],
            key=lambda cell: (
                3 * (2 * cell[0] - top - bottom) ** 2 + (2 * cell[1] - left - right) ** 2
            ),
        )

    def shifted(self, down: int, across: int) -> "Outline":
        cells = frozenset((row + down, column + across) for row, column in self.cells)
        return Outline(cells, (self.core[0] + down, self.core[1] + across))

    @property
    def picture(self) -> tuple[str, ...]:
        (top, left), (bottom, right) = self.first, self.last
        marks = dict.fromkeys(self.cells, HEXAGON) | {self.core: CORE}
        return tuple(
            "".join(marks.get((row, column), GAP) for column in range(left, right + 1)).rstrip()
            for row in range(top, bottom + 1)
        )

    def _absent(self, margin: int) -> set[Cell]:
        """The missing cells in its rows, in `margin` more above and below, and to either side."""
        (top, left), (bottom, right) = self.first, self.last
        rows, columns = range(top - margin, bottom + margin + 1), range(left - 2, right + 3)
        return set(cells_like(self.core, rows, columns)) - self.cells

    @property
    def outside(self) -> set[Cell]:
        absent = self._absent(1)
        return joined([min(absent)], absent)

    @property
    def holes(self) -> set[Cell]:
        return self._absent(1) - self.outside

    def flank(self, way: int) -> set[Cell]:
        """The outside between its first row and its last: to the left for -1, the right for 1."""
        absent = self._absent(0)
        return joined([max(absent, key=lambda cell: way * cell[1])], absent)
