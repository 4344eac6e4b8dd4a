"""The editor of Hearts and Minds' maps."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect, Vector2

from boardgames.core.language import later, tr
from boardgames.games.village import drawing
from boardgames.games.village.game import GAME
from boardgames.games.village.rules import redrawing
from boardgames.games.village.rules.board import PIECES
from boardgames.games.village.rules.design import (
    MOST_MINES,
    MOST_PLACES,
    NAME_LIMIT,
    VILLAGES,
    Place,
    VillageDesign,
)
from boardgames.games.village.rules.land import Kind
from boardgames.games.village.scene import art
from boardgames.games.village.scene.layout import Layout
from boardgames.games.village.text.names import CARGO, title
from boardgames.ui.controls.fields import Segments, TextField
from boardgames.ui.controls.widgets import Button, Chip, Control, Picture, Widget, flowed
from boardgames.ui.designs.editor import DesignEditor
from boardgames.ui.designs.home import design_workshop
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas, square
from boardgames.ui.drawing.layout import cut_left, cut_right, cut_top, grid
from boardgames.ui.table.board import Spot
from boardgames.ui.toolkit.form import heading
from boardgames.ui.toolkit.sentence import Part, pick, sentence_form

TOOLS = {
    "move": later(
        "Click a place to change it, and drag it to move it. Shift and an arrow moves it too."
    ),
    "link": later("Click two places to link them, or to part them."),
    "start": later("Both sides know where the pieces start."),
}
_TOOL_NAMES = {
    "move": later("Move", context="village map tool"),
    "link": later("Link", context="village map tool"),
    "start": later("Start", context="village map tool"),
}
_ADDED: dict[Kind, str] = {
    "village": later("Village", context="village"),
    "road": later("Road", context="village"),
    "trail": later("Trail", context="village"),
}
_NUDGES = {"shift+left": (-2, 0), "shift+right": (2, 0), "shift+up": (0, -2), "shift+down": (0, 2)}


@dataclass(eq=False)
class _Handle(Spot):
    move_to: Callable[[Vector2], object]
    nudge: Callable[[int, int], object]
    let_go: Callable[[], object]
    draggable = True

    def drag(self, point: Vector2) -> None:
        self.move_to(point)

    def drop(self, over: Control | None) -> None:
        self.let_go()

    def on_key(self, key: str) -> bool:
        if key in _NUDGES:
            self.nudge(*_NUDGES[key])
        return key in _NUDGES


class MapEditor(DesignEditor[VillageDesign]):
    noun, new_title, own_heading = "map", later("My map"), later("Your maps")
    tool = "move"
    _picked: int | None = None
    _typed: str | None = None  # a name that cannot be taken yet

    @staticmethod
    def paint(design: Any, canvas: Canvas, rect: FRect) -> None:
        art.paint_opening(canvas, rect, design.land)

    def form(self, area: FRect) -> Iterator[Widget]:
        if self._picked is not None and self._picked >= len(self.design.places):
            self._pick(None)
        side = cut_left(area, min(350, area.width * 0.42), 12)
        place = cut_top(side, theme.CONTROL_HEIGHT, theme.GAP)
        yield Segments(place, "tool", _TOOL_NAMES, self.tool, self._take_tool)
        parts = [self._starts] if self.tool == "start" else [self._adding, self._place]
        yield from self.panel("side", side, self.naming, self._advice, *parts)
        layout = Layout(area, self.design.land)
        yield Picture(area, partial(art.paint_opening, land=layout.land, least_width=0))
        yield Picture(area, partial(self._paint_picked, layout))
        for number, each in enumerate(self.design.places):
            rect, name = square(layout.points[each.id], 2 * layout.counter), f"place:{number}"
            press = partial(self._press, number)
            if self.tool == "move":
                moves = partial(self._drag, layout, number), partial(self._nudge, number)
                yield _Handle(rect, name, press, *moves, self.history.end_run)
            elif self.tool == "link":
                yield Spot(rect, name, press)

    def _paint_picked(self, layout: Layout, canvas: Canvas, rect: FRect) -> None:
        if self._picked is not None:
            point = layout.points[self.design.places[self._picked].id]
            canvas.sprite("cursor", point, layout.counter * 1.8, drawing.SIDE_INKS[0])

    def _pick(self, number: int | None) -> None:
        self._picked, self._typed = number, None

    def _take_tool(self, tool: str) -> None:
        self.tool = tool
        self._pick(None)

    def _press(self, number: int) -> None:
        if self.tool == "link" and self._picked is not None:
            self.history.change(redrawing.link_toggled(self.design, self._picked, number))
            self._pick(None)
        else:
            self._pick(number)

    def _drag(self, layout: Layout, number: int, point: Vector2) -> None:
        left, top, width, height = layout.sheet
        x, y = 100 * (point.x - left) / width, 100 * (point.y - top) / height
        self.history.change(redrawing.moved(self.design, number, round(x), round(y)), "drag")
        self.refresh()

    def _nudge(self, number: int, across: int, down: int) -> None:
        place = self.design.places[number]
        moved = redrawing.moved(self.design, number, place.x + across, place.y + down)
        self.history.change(moved, f"nudge {number}")

    def _advice(self, space: FRect) -> Iterator[Widget]:
        yield flowed(self.app.canvas, space, TOOLS[self.tool], theme.NOTE, theme.GAP)

    def _add(self, kind: Kind) -> None:
        self.history.change(redrawing.added(self.design, kind))
        self._pick(len(self.design.places) - 1)
        self.tool = "move"

    def _adding(self, space: FRect) -> Iterator[Widget]:
        design, tip = self.design, tr("A road that the Smuggler may use too")
        for kind, place in zip(_ADDED, grid(space, len(_ADDED), 96, 36, 4), strict=True):
            is_full = kind == "village" and len(design.land.villages) >= VILLAGES[-1]
            button = Button(place, f"add:{kind}", _ADDED[kind], partial(self._add, kind))
            button.icon, button.tip = "plus", tip * (kind == "trail")
            button.enabled = len(design.places) < MOST_PLACES and not is_full
            yield button
        cut_top(space, theme.GAP)

    def _replace(self, number: int, new: Place) -> bool:
        changed = redrawing.replaced(self.design, number, new)
        if changed:
            self.history.change(changed, f"name {number}")
        return bool(changed)

    def _place(self, space: FRect) -> Iterator[Widget]:
        if (number := self._picked) is None or not (place := self.design.places[number]).name:
            return

        def rename(name: str) -> None:
            self._typed = None if self._replace(number, replace(place, name=name)) else name

        def remove() -> None:
            self.history.change(redrawing.removed(self.design, number))
            self._pick(None)

        def mine() -> None:
            others = tuple(road for road in self.design.mined if road != place.id)
            self.change(mined=others if is_mined else (*others, place.id))

        yield heading(space, title(place.id))
        row = cut_top(space, theme.CONTROL_HEIGHT, theme.GAP)
        bin_place, name = cut_right(row, 44, 6), place.name if self._typed is None else self._typed
        yield TextField(row, "place name", name, rename, limit=NAME_LIMIT)
        yield Button(bin_place, "remove", "", remove, icon="bin", tip=tr("Remove this place"))
        if self._typed is not None:
            advice = tr("A name has letters, digits and spaces, and is no other place’s.")
            yield flowed(self.app.canvas, space, advice, theme.NOTE.tinted(theme.DANGER), theme.GAP)
        if place.kind != "village":
            is_trail, is_mined = place.kind == "trail", place.id in self.design.mined
            other = partial(
                self._replace, number, replace(place, kind="road" if is_trail else "trail")
            )
            yield Chip(
                cut_top(space, 34, 6), "trail", tr("The Smuggler may use it"), is_trail, other
            )
            can = is_mined or len(self.design.mined) < MOST_MINES
            yield Chip(
                cut_top(space, 34, 6), "mined", tr("It starts mined"), is_mined, mine, enabled=can
            )

    def _starts(self, space: FRect) -> Iterator[Widget]:
        land = self.design.land

        def post(piece: str, field: str, value: object) -> None:
            self.history.change(redrawing.posted(self.design, piece, **{field: value}))

        for piece in PIECES:
            places = [(place, title(place)) for place in land.links if land.may_enter(piece, place)]
            place, loaded = land.posts[piece]
            where = pick(
                f"start:{piece}",
                place,
                [("", tr("At home", context="village")), *places],
                partial(post, piece, "place"),
            )
            parts: list[Part] = [f"{title(piece)}:", where]
            if piece in CARGO:
                loads = (
                    (False, tr("empty", context="village")),
                    (True, tr("with {cargo}", cargo=CARGO[piece])),
                )
                parts.append(pick(f"load:{piece}", loaded, loads, partial(post, piece, "loaded")))
            yield from sentence_form(self.app, self.numbers, space, parts, 2)


def _stops(editor: MapEditor) -> Iterator[str]:
    editor.tool = "start"
    yield "a map’s starts"


WORKSHOP = design_workshop(GAME, MapEditor, _stops)
