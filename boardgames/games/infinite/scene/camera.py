"""Zooming and panning the board, and the controls of the cells in view."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Vector2

from boardgames.core.language import later, said, tr
from boardgames.games.infinite.rules import board
from boardgames.games.infinite.rules.board import Cell
from boardgames.games.infinite.scene.layout import Layout
from boardgames.games.infinite.scene.spots import cell_id, pointed_cell
from boardgames.ui.controls import focus
from boardgames.ui.controls.widgets import Button, Control
from boardgames.ui.drawing.canvas import Canvas, square
from boardgames.ui.drawing.layout import inset
from boardgames.ui.table.board import Spot, Table

CORNER = Vector2(150, 80)  # what the board leaves free for buttons, in each corner
_ZOOMS = (1.0, 1.4, 2.0)
_HALF = Vector2(10.6, 11.85)  # of the board with its coordinates, in radii of a cell
_SLOPE = 0.577  # of the board's upper and lower edges
_SLIP = 6  # how far the mouse may move in a click
_PAN_ICONS = {"left": "back", "right": "next", "up": "up", "down": "down"}
_PAN_TIPS = {
    "left": later("Look left (Shift+Left, or drag the board)"),
    "right": later("Look right (Shift+Right, or drag the board)"),
    "up": later("Look up (Shift+Up, or drag the board)"),
    "down": later("Look down (Shift+Down, or drag the board)"),
}


class Camera(Layout):
    """`pick` is told of a chosen cell, and `offers` says whether a cell is a lit choice."""

    def __init__(
        self, table: Table, pick: Callable[[Cell], None], offers: Callable[[Cell], bool]
    ) -> None:
        self.table, self.pick, self.offers = table, pick, offers
        self.area, self._level = FRect(0, 0, 640, 696), 0
        self._middle = Vector2()  # what is in the middle of the view, in radii
        self.grip: Vector2 | None = None  # where the mouse holds the board
        self.dragged = False
        self._place()

    @property
    def zoomed(self) -> bool:
        return self._level > 0

    def fit(self, area: FRect) -> None:
        if area != self.area:
            self.area = area.copy()
            self._place()

    def _place(self) -> None:
        half = Vector2(self.area.size) / 2
        clear = half.y - CORNER.y + _SLOPE * (half.x - CORNER.x)
        whole = min(half.x / _HALF.x, min(half.y, clear) / _HALF.y)
        self.radius = max(4, whole) * _ZOOMS[self._level]
        self.counter = round(self.radius * 1.5)
        for axis in (0, 1):
            spare = max(0, _HALF[axis] + 2 * self.zoomed - half[axis] / self.radius)
            self._middle[axis] = max(-spare, min(spare, self._middle[axis]))
        self.centre = self.area.center - self._middle * self.radius
        self._spots: list[CellSpot] = []

    def zoom(self, step: int, about: Cell | None) -> None:
        """The cell stays where it is on the screen."""
        held = self.point(about or board.CENTRE)
        self._level = max(0, min(len(_ZOOMS) - 1, self._level + step))
        self._place()
        if about:
            self.pan(self.point(about) - held)

    def pan(self, distance: Vector2) -> None:
        self._middle += distance / self.radius
        self._place()

    def reveal(self, cell: Cell) -> None:
        place = square(self.point(cell), 5 * self.radius)
        if self.zoomed and not self.area.contains(place):
            self.pan(Vector2(place.center) - place.clamp(self.area).center)

    def revealed(self, control_id: str) -> str:
        """Only a cell in view can take the focus."""
        if cell := pointed_cell(control_id):
            self.reveal(cell)
        return control_id

    def all_spots(self) -> list["CellSpot"]:
        """Kept until the view changes."""
        self._spots = self._spots or [
            CellSpot(
                square(self.point(cell), self.radius * 1.8),
                cell_id(cell),
                partial(self.pick, cell),
                self,
                cell,
            )
            for cell in board.CELLS
        ]
        return self._spots

    def spots(self) -> Iterator["CellSpot"]:
        for spot in self.all_spots():
            if not self.zoomed or self.area.collidepoint(spot.rect.center):
                spot.rect = spot.rect.clip(self.area)
                yield spot

    def buttons(self, about: Cell | None) -> Iterator[Button]:
        """They zoom in on that cell."""

        def zoom(step: int) -> None:
            self.zoom(step, None)
            self.pan(self.point(about or board.CENTRE) - self.area.center)

        for name, icon, step, keys, tip in (
            ("out", "minus", -1, ("-", "shift+z"), tr("Zoom out (– or the wheel)")),
            ("in", "plus", 1, ("z", "+", "=", "shift+="), tr("Zoom in (Z, + or the wheel)")),
        ):
            rect = FRect(self.area.right - 60 + 20 * step, self.area.top, 36, 36)
            can = 0 <= self._level + step < len(_ZOOMS)
            act = partial(zoom, step)
            yield Button(rect, f"view:{name}", "", act, icon=icon, keys=keys, tip=tip, enabled=can)
        for name, way in focus.ARROWS.items() if self.zoomed else ():
            far = Vector2(way) * 9999 + self.area.center
            yield Button(
                square(far, 32).clamp(inset(self.area, 4, 0)),
                f"view:{name}",
                "",
                partial(self.pan, Vector2(way) * 3 * self.radius),
                icon=_PAN_ICONS[name],
                keys=(f"shift+{name}",),
                tip=said(_PAN_TIPS[name]),
            )


@dataclass(eq=False)
class CellSpot(Spot):
    """On a zoomed board, a cell that is not lit waits to see whether the click is a drag."""

    camera: Camera
    cell: Cell
    over_focus: Callable[[Canvas], None] | None = None  # what the cursor must not hide
    draggable = True

    def press(self, point: Vector2 | None) -> None:
        camera = self.camera
        waits = camera.zoomed and not camera.offers(self.cell)
        camera.grip, camera.dragged = point if waits else None, False
        if camera.grip is None:
            self.on_press()

    def drag(self, point: Vector2) -> None:
        camera = self.camera
        if camera.grip is not None and (camera.dragged or point.distance_to(camera.grip) > _SLIP):
            camera.pan(camera.grip - point)
            camera.grip, camera.dragged = point, True
            camera.table.app.scene.refresh()

    def drop(self, over: Control | None) -> None:
        held, self.camera.grip = self.camera.grip, None
        if held is not None and not self.camera.dragged:
            self.on_press()

    def on_wheel(self, notches: float) -> bool:
        self.camera.zoom((notches > 0) - (notches < 0), self.cell)
        return True

    def on_key(self, key: str) -> bool:
        """The arrows take a zoomed view along."""
        if not (self.camera.zoomed and key in focus.ARROWS):
            return False
        there = focus.after_arrow(self.camera.all_spots(), self, key)
        assert isinstance(there, CellSpot)
        self.camera.table.focus_id = there.id
        self.camera.reveal(there.cell)
        return True

    def draw_focus(self, canvas: Canvas) -> None:
        canvas.sprite("cursor", self.rect.center, self.rect.width * 1.27, "#08111c")
        super().draw_focus(canvas)
        if self.over_focus:
            self.over_focus(canvas)
