"""What is drawn on the ground and over the units, to tell what may happen."""

from collections.abc import Collection, Iterable

from pygame import FRect, Vector2

from boardgames.core.language import tr
from boardgames.core.text import shortened
from boardgames.games.infinite.content.scenarios import spoken
from boardgames.games.infinite.rules import board
from boardgames.games.infinite.rules.board import Cell
from boardgames.games.infinite.rules.odds import Odds
from boardgames.games.infinite.rules.position import Position, Unit
from boardgames.games.infinite.scene import terrain, tokens
from boardgames.games.infinite.scene.layout import Layout
from boardgames.games.infinite.text import prompts
from boardgames.storage import resources
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas, square
from boardgames.ui.drawing.theme import Style

MOVE, REACH, HIT, GOLD = "#1479ff", "#7a35e8", "#e01f1f", "#ffc61a"
_LABELLED_FROM = 11  # a cell's radius
_SPAN = range(-board.RADIUS, board.RADIUS + 1)
_STRIPES = resources.svg(
    100,
    100,
    f'<path d="M14 56L56 14M25 75L75 25M44 86L86 44" stroke="{HIT}" stroke-width="7" '
    'stroke-linecap="round" opacity="0.7"/>',
)


def wash(
    canvas: Canvas, grid: Layout, cells: Iterable[Cell], colour: str, fill: float, edge: float = 1
) -> None:
    for cell in cells:
        terrain.paint_hex(canvas, grid.point(cell), grid.radius, colour, fill, edge)


def hatch(canvas: Canvas, grid: Layout, cells: Collection[Cell]) -> None:
    wash(canvas, grid, cells, HIT, 0.2, 0)
    for cell in cells:
        canvas.drawing("stripes", lambda: _STRIPES, square(grid.point(cell), 1.7 * grid.radius))


def tag(
    canvas: Canvas,
    text: str,
    centre: Vector2,
    fill: str,
    size: float = 11,
    ink: str = theme.INK,
    edge: str = theme.INK,
) -> None:
    style = Style(size, theme.SEMIBOLD, ink)
    rect = FRect(0, 0, canvas.text_width(text, style) + 8, size + 6)
    rect.center = centre
    canvas.box(rect, fill, edge, radius=5)
    canvas.label(text, centre, style)


def arrow(canvas: Canvas, grid: Layout, start: Cell, end: Cell, colour: str) -> None:
    tail, tip = grid.point(start), grid.point(end)
    way = (tip - tail).normalize() * grid.radius
    tail, tip = tail + way * 0.4, tip - way * 0.6
    for ink, width in ((theme.INK, 5), (colour, 3)):
        for point in (tail, *(tip - way.rotate(turn) * 0.36 for turn in (-32, 32))):
            canvas.line(point, tip, ink, width)


def ring(canvas: Canvas, grid: Layout, cell: Cell, scale: float = 1) -> None:
    for tint, size in ((theme.INK, 2.35), ("#ffffff", 2.2)):
        canvas.sprite("ring", grid.point(cell), grid.radius * size * scale, tint)


def tag_place(grid: Layout, centre: Vector2, others: Iterable[Cell]) -> Vector2:
    """Over a unit's head, but lower where that would hide the wounds of a unit above it."""
    above = centre - Vector2(0, grid.radius * 1.7)
    crowded = any(above.distance_to(grid.point(cell)) < grid.radius for cell in others)
    return centre - Vector2(0, grid.radius * (0.56 if crowded else 0.9))


def _caption(canvas: Canvas, grid: Layout, place: Vector2, text: str, fill: str, ink: str) -> None:
    tag(canvas, text, place, fill, max(8, min(15, round(grid.radius * 0.38))), ink, ink)


def chance(canvas: Canvas, grid: Layout, position: Position, target: Unit, odds: Odds) -> None:
    """Of being wounded at all."""
    text = prompts.percents((1 - odds[0], odds[0], odds[0]))[0]
    place = tag_place(grid, grid.point(target.cell), (u.cell for u in position.units.values()))
    _caption(canvas, grid, place, tr("hit {chance}", chance=text), "#ffffff", theme.INK)


def name(
    canvas: Canvas, grid: Layout, place: Vector2, unit: Unit, acting: bool, in_danger: bool
) -> None:
    """Over a unit that a panel names: for its turn, its danger, or its part in a goal."""
    text = f"{'▶ ' * acting}{'! ' * in_danger}{shortened(spoken(unit.tag), 12) or f'#{unit.id}'}"
    colours = ("#b80f1b", "#ffffff") if in_danger else (GOLD, theme.INK)
    _caption(canvas, grid, place, text, *colours)


def number(canvas: Canvas, grid: Layout, place: Vector2, unit: Unit) -> None:
    _caption(canvas, grid, place, f"#{unit.id}", "#ffffff", theme.INK)


def subject(canvas: Canvas, grid: Layout, place: Vector2, unit: Unit) -> None:
    _caption(canvas, grid, place, f"★ {unit}", "#5b21b6", "#ffffff")


def paint_fixed(canvas: Canvas, grid: Layout, position: Position) -> None:
    """Zones, entry cells and coordinates."""
    labelled, size = grid.radius >= _LABELLED_FROM, max(9, min(13, grid.radius * 0.38))
    for title, zone in position.setting.scenario.zones.items():
        cells = [cell for cell in zone if cell not in position.setting.blocked]
        wash(canvas, grid, cells, GOLD, 0.25, 0.9)
        if labelled and cells:
            # The coordinates reach into the cells of the rim.
            inner = [cell for cell in cells if board.distance(cell, board.CENTRE) < board.RADIUS]
            top = min(map(grid.point, inner or cells), key=lambda point: point.y)
            lift = Vector2(0, grid.radius * 0.5 * bool(inner))
            tag(canvas, shortened(spoken(title), 16).upper(), top - lift, GOLD, size)
    for seat, player in enumerate(position.players):
        colour = tokens.team_colour(seat, player.team)
        wash(canvas, grid, board.ENTRIES[player.side], colour, 0.3, 0.8)
        for slot, cell in enumerate(board.ENTRIES[player.side] * labelled, start=1):
            tokens.team_mark(canvas, grid.point(cell), size * 1.7, seat, player.team)
            canvas.label(str(slot), grid.point(cell), Style(size, theme.SEMIBOLD, theme.INK))
    for n in _SPAN if labelled else ():
        # A cell's first number heads its column, and its second ends the row that slopes down.
        for text, cell, way in (
            (f"{n},", (n, -board.RADIUS - min(0, n)), Vector2(0, -1.2)),
            (f",{n}", (board.RADIUS - max(0, n), n), Vector2(1.15, 0.7 + 0.35 * (n > 0))),
        ):
            tag(
                canvas,
                text,
                grid.point(cell) + way * grid.radius,
                theme.PANEL,
                size - 1,
                theme.TEXT,
            )
