"""What screen and paper share: the pawns, and a floor plan of rows that wind upward."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil

from boardgames.games.corridor.rules.cards import OPPORTUNITY, PUNISHMENT
from boardgames.games.corridor.rules.options import CorridorOptions

SURVIVOR_PAWN = "corridor/pawn-survivor"
INFECTED_PAWN = "corridor/pawn-infected"
MONSTER_PAWNS = ("corridor/pawn-monster-a", "corridor/pawn-monster-b")
MARKERS = ("corridor/marker-a", "corridor/marker-b")
KIND_COLOURS = {OPPORTUNITY: "#268277", PUNISHMENT: "#8e2449"}

Spot = tuple[float, float]
Area = tuple[float, float, float, float]  # left, top, width, height

_FURNITURE = (
    ("bed", "desk"),
    ("lockers", "lockers"),
    ("desk", "bed"),
    ("sofa", "plant"),
    ("shower", "washer"),
    ("bed", "lockers"),
    ("plant", "table"),
)
_ROOM_WIDTH = 2.2  # in cells


def square_sign(options: CorridorOptions, square: int) -> str:
    """The sprite for what a square draws, if it draws anything."""
    draws = options.draw_at(square)
    signs = {"": "", "corridor": "corridor/special", "penalty": "corridor/back-penalty"}
    return signs[draws] if draws in signs else options.cards[draws].sprite


def squares_across(door: int, rows: int) -> int:
    return ceil((door + 2 - rows) / rows)


def rows_needed(door: int, across: int) -> int:
    return ceil((door + 1) / (across + 1))


class Building:
    """Between two rows lies a band of rooms, `band` high, with the square that joins them."""

    def __init__(self, door: int, across: int, cell: float, band: float, middle: Spot) -> None:
        rows = rows_needed(door, across)
        width, height = across * cell, rows * cell + (rows - 1) * band
        left, bottom = middle[0] - width / 2, middle[1] + height / 2
        self.outline: Area = left, bottom - height, width, height
        self.squares: list[Area] = []
        self.rooms: list[Area] = []
        count = max(1, round((across - 1) / _ROOM_WIDTH))
        room = (across - 1) * cell / count
        for row in range(rows):
            top = bottom - cell - row * (cell + band)
            places = range(across) if row % 2 == 0 else range(across - 1, -1, -1)
            self.squares += [(left + place * cell, top, cell, cell) for place in places]
            self.squares.append((self.squares[-1][0], top - band, cell, band))
            if row < rows - 1:
                first = left + cell * (row % 2)
                self.rooms += [(first + n * room, top - band, room, band) for n in range(count)]
        del self.squares[door + 1 :]

    @property
    def exit_sprite(self) -> str:
        """Its arrow points the way that the last step goes."""
        step = self.squares[-1][0] - self.squares[-2][0]
        return "corridor/exit" + ("" if step > 0 else "-left" if step < 0 else "-up")

    def walls(self) -> Iterator[tuple[Spot, Spot]]:
        """Every side of a square that does not lead to the next or the last."""
        for number, (left, top, width, height) in enumerate(self.squares):
            neighbours = self.squares[max(0, number - 1) : number + 2]
            right, bottom = left + width, top + height
            corners = (left, top), (right, top), (right, bottom), (left, bottom), (left, top)
            x, y = left + width / 2, top + height / 2
            beyond = (x, top - 1), (right + 1, y), (x, bottom + 1), (left - 1, y)
            for side, spot in zip(pairwise(corners), beyond, strict=True):
                if not _covers(neighbours, spot):
                    yield side


def _covers(areas: Sequence[Area], spot: Spot) -> bool:
    x, y = spot
    return any(0 < x - left < width and 0 < y - top < height for left, top, width, height in areas)


def furniture(number: int, room: Area) -> Iterator[tuple[str, Spot, float]]:
    """What stands in a room: each sprite, with its middle and size."""
    left, top, width, height = room
    size = min(height * 0.8, width * 0.36)
    pieces = _FURNITURE[number * 3 % len(_FURNITURE)]
    for piece, x in zip(pieces, (left + size * 0.62, left + width - size * 0.62), strict=True):
        yield f"corridor/{piece}", (x, top + height / 2), size


def door_shapes(at_top: bool) -> str:
    """A door as plans draw it, 100 wide: the leaf, and the arc that it sweeps."""
    hinge, sweep = (0, 0) if at_top else (100, 1)
    return (
        f'<path d="M4 {hinge}V{100 - hinge}" stroke="#b58a52" stroke-width="9"/>'
        f'<path d="M4 {100 - hinge}A96 96 0 0 {sweep} 98 {hinge}" fill="none" stroke="#6b7ba1" '
        'stroke-width="4" stroke-dasharray="9 9"/>'
    )
