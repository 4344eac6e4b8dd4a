"""The floor plan, fitted to its place on the screen."""

from pygame import FRect, Vector2

from boardgames.games.corridor.drawing import Building, rows_needed, squares_across

_LEAST_BAND, _MOST_BAND = 0.8, 1.5  # in cells
_LARGEST_CELL = 96


class Layout:
    def __init__(self, door: int, area: FRect) -> None:
        def cell_for(rows: int) -> float:
            tall = rows + (rows - 1) * _LEAST_BAND + 0.3
            return min(area.width / (squares_across(door, rows) + 0.3), area.height / tall)

        # Of layouts with nearly equal squares, the one with fewer rows has the roomier rooms.
        rows = max(range(2, 9), key=lambda rows: cell_for(rows) * 0.88**rows)
        across = squares_across(door, rows)
        rows = rows_needed(door, across)
        cell = self.cell = min(_LARGEST_CELL, cell_for(rows), area.width / (across + 0.3))
        band = min(_MOST_BAND * cell, (area.height - (rows + 0.3) * cell) / (rows - 1))
        self.building = Building(door, across, cell, band, area.center)
        self.outline = FRect(self.building.outline)
        self.squares = [FRect(square) for square in self.building.squares]

    def point(self, place: float) -> Vector2:
        """The middle of a square, or a point on the way to the next."""
        square = int(place)
        following = self.squares[min(square + 1, len(self.squares) - 1)]
        return Vector2(self.squares[square].center).lerp(following.center, place - square)
