"""Where the corridor's squares lie: rows that wind upward, with bands of rooms between them."""

from math import ceil

from pygame import FRect, Vector2

_LEAST_BAND, _MOST_BAND = 0.8, 1.5  # in cells; a band also holds the square that joins two rows
_LARGEST_CELL = 96


class Plan:
    def __init__(self, door: int, area: FRect) -> None:
        def across_for(rows: int) -> int:
            return ceil((door + 2 - rows) / rows)

        def cell_for(rows: int) -> float:
            tall = rows + (rows - 1) * _LEAST_BAND + 0.3
            return min(area.width / (across_for(rows) + 0.3), area.height / tall)

        # Of layouts with nearly equal squares, the one with fewer rows has the roomier rooms.
        rows = max(range(2, 9), key=lambda rows: cell_for(rows) * 0.88**rows)
        across = across_for(rows)
        rows = ceil((door + 1) / (across + 1))
        cell = self.cell = min(_LARGEST_CELL, cell_for(rows), area.width / (across + 0.3))
        band = min(_MOST_BAND * cell, (area.height - (rows + 0.3) * cell) / (rows - 1))
        self.building = FRect(0, 0, across * cell, rows * cell + (rows - 1) * band)
        self.building.center = area.center

        self.squares: list[FRect] = []
        self.bands: list[FRect] = []  # without the joining square
        left = self.building.left
        for row in range(rows):
            top = self.building.bottom - cell - row * (cell + band)
            places = range(across) if row % 2 == 0 else range(across - 1, -1, -1)
            self.squares += [FRect(left + place * cell, top, cell, cell) for place in places]
            self.squares.append(FRect(self.squares[-1].left, top - band, cell, band))
            if row < rows - 1:
                self.bands.append(
                    FRect(left + cell * (row % 2), top - band, (across - 1) * cell, band)
                )
        del self.squares[door + 1 :]

    def point(self, place: float) -> Vector2:
        """The middle of a square, or a point on the way to the next."""
        square = int(place)
        following = self.squares[min(square + 1, len(self.squares) - 1)]
        return Vector2(self.squares[square].center).lerp(following.center, place - square)
