"""RED's look: a dark circuit board with glowing traces and a pulsing core."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import sin
from random import Random

from pygame import FRect, Vector2
from pygame.typing import Point

from boardgames.core.language import tr
from boardgames.games.red.drawing import lines_along
from boardgames.games.red.rules.board import Rhombus, mask, nodes_in
from boardgames.games.red.rules.position import Position
from boardgames.games.red.scene.layout import Layout
from boardgames.storage import resources
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.assets import svg_path
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.theme import Style

SEAT_COLOURS = ("#8fe3ff", "#ffc15e")
RED = "#ff5964"
GOAL = "#4fe0a6"
_NUMBER_INK = {"white": "#33425a", "black": "#e8dcc3", "red": "#ffffff"}
_FACE_COLOURS = {"W": "white", "B": "black", "R": "red"}
_SMALLEST_NUMBER = 8.5


def face_sprite(face: str) -> str:
    return f"red/face-{_FACE_COLOURS[face]}"


def circuit_shapes(area: FRect, layout: Layout | None, goal: str | None) -> str:
    """The circuit board, with the honeycomb and its goals etched into it."""
    heart = layout.core if layout else Vector2(area.center)
    parts = [
        f'<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="{heart.x}" cy="{heart.y}" '
        f'r="{area.width * 0.62}"><stop offset="0" stop-color="#10283a"/>'
        '<stop offset="1" stop-color="#060b13"/></radialGradient>'
        f'<rect width="{area.width}" height="{area.height}" fill="url(#g)"/>',
        *_stray_traces(area),
        *(_goals(layout, goal) if layout and goal else ()),
        *(_honeycomb(layout) if layout else ()),
    ]
    return "".join(parts)


def _paint_ground(canvas: Canvas, layout: Layout | None, goal: str | None) -> None:
    area, shapes = canvas.area, circuit_shapes(canvas.area, layout, goal)
    canvas.fill("#060b13")
    canvas.drawing("circuit", lambda: resources.svg(area.width, area.height, shapes), area)


def paint_circuit(canvas: Canvas, layout: Layout | None, goal: str | None = None) -> None:
    _paint_ground(canvas, layout, goal)
    if layout and goal:
        _label_goals(canvas, layout, goal)


def _stroke(path: str, colour: str, width: float, opacity: float = 1) -> str:
    return (
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width:.2f}" '
        f'opacity="{opacity}" stroke-linecap="round" stroke-linejoin="round"/>'
    )


def _glowing(path: str, colour: str, width: float) -> str:
    layers = ((4.5, 0.07), (2.6, 0.14), (1, 0.95))
    return "".join(_stroke(path, colour, width * wider, opacity) for wider, opacity in layers)


def _pad(centre: Vector2, radius: float, colour: str) -> str:
    return (
        f'<circle cx="{centre.x:.1f}" cy="{centre.y:.1f}" r="{radius:.1f}" fill="#08131e" '
        f'stroke="{colour}" stroke-width="{radius * 0.5:.1f}"/>'
    )


def _stray_traces(area: FRect) -> Iterable[str]:
    """Bundles of parallel traces, one to a cell of a coarse grid so that none cross."""
    rng, colour, cell = Random(2021), "#143044", 150
    for left in range(0, int(area.width), cell):
        for top in range(0, int(area.height), cell):
            heading = Vector2(1, 0).rotate(90 * rng.randrange(4))
            bend = heading.rotate(rng.choice((-45, 45)))
            start = Vector2(left, top) + Vector2(cell / 2) - heading * 50 - bend * 14
            first, second = rng.uniform(18, 44), rng.uniform(16, 30)
            for lane in range(rng.randint(1, 4)):
                a = start + (heading + bend).normalize().rotate(90) * 11 * (lane - 1.5)
                b = a + heading * first
                c = b + bend * second
                d = c + heading * rng.uniform(12, 36)
                yield _stroke(svg_path((a, b, c, d)), colour, 1.5)
                yield _pad(a, 2.6, colour) + _pad(d, 2.6, colour)


def _honeycomb(layout: Layout) -> Iterable[str]:
    edge = layout.edge
    for centre, corners in zip(layout.centres, layout.board.hexagons, strict=True):
        core = mask(corners) == layout.board.core
        outer = [layout.points[node] for node in corners]
        inner = svg_path(centre.lerp(point, 0.8) for point in outer)
        yield f'<path d="{svg_path(outer)}Z" fill="{"#26090f" if core else "#0a1826"}"/>'
        yield f'<path d="{inner}Z" fill="{"#380b14" if core else "#0d2032"}"/>'
    traces = "".join(svg_path((layout.points[a], layout.points[b])) for a, b in layout.board.lines)
    yield _glowing(traces, "#2f7ba3", edge * 0.04)
    board = layout.board
    core_outline = svg_path(
        layout.points[n] for n in board.hexagons[board.cells.index(board.outline.core)]
    )
    yield _glowing(f"{core_outline}Z", "#e02c3d", edge * 0.045)
    for point in layout.points.values():
        yield _pad(point, edge * 0.085, "#3d8fba")


def _goal_sides(layout: Layout, goal: str) -> list[tuple[int, Vector2, str, str]]:
    """Each goal side: its nodes, which way is out, its colour and its caption."""
    board, up = layout.board, Vector2(0, -1)
    left = Vector2(-1, 0).rotate(-30 if isinstance(board, Rhombus) else 0)
    if goal == "facing":
        return [
            (board.top, up, GOAL, tr("GOAL", context="red")),
            (board.bottom, -up, GOAL, tr("GOAL", context="red")),
        ]
    white, black = SEAT_COLOURS
    return [
        (board.top, up, white, tr("WHITE", context="red")),
        (board.bottom, -up, white, tr("WHITE", context="red")),
        (board.left, left, black, tr("BLACK", context="red")),
        (board.right, -left, black, tr("BLACK", context="red")),
    ]


def _bus(layout: Layout, nodes: int, out: Vector2) -> list[tuple[Vector2, Vector2]]:
    """A side's nodes, each with the point where it joins a straight bar outside the board."""
    points = [layout.points[node] for node in nodes_in(nodes)]
    reach = max(point.dot(out) for point in points) + layout.edge * 0.52
    return [(point, point + out * (reach - point.dot(out))) for point in points]


def _goals(layout: Layout, goal: str) -> Iterable[str]:
    for nodes, out, colour, _ in _goal_sides(layout, goal):
        if out.x and not isinstance(layout.board, Rhombus):  # no straight bar fits such a side
            lines = lines_along(layout.board, nodes)
            edge = "".join(svg_path((layout.points[a], layout.points[b])) for a, b in lines)
            yield _glowing(edge, colour, layout.edge * 0.26)
            continue
        leads = _bus(layout, nodes, out)
        feet = sorted((foot for _, foot in leads), key=lambda foot: foot.x)
        yield _stroke("".join(map(svg_path, leads)), colour, layout.edge * 0.03, 0.55)
        yield _glowing(svg_path((feet[0], feet[-1])), colour, layout.edge * 0.06)


def _label_goals(canvas: Canvas, layout: Layout, goal: str) -> None:
    for nodes, out, colour, caption in _goal_sides(layout, goal):
        feet = sorted((foot for _, foot in _bus(layout, nodes, out)), key=lambda foot: foot.x)
        if out.x:
            place = feet[0].lerp(feet[-1], 0.5) + out * 34
        elif out.y > 0 and isinstance(layout.board, Rhombus):  # where it leaves room
            place = feet[0] - Vector2(34, 0)
        else:
            place = feet[-1] + Vector2(34, 0)
        canvas.label(caption, place, theme.CAPTION.tinted(colour))


def paint_core(canvas: Canvas, layout: Layout, clock: float) -> None:
    pulse = 0.5 + 0.5 * sin(clock * 3.5)
    canvas.sprite("glow", layout.core, layout.edge * 2.1, "#ff2438", 0.25 + 0.45 * pulse)
    canvas.sprite("red/core", layout.core, layout.edge * 1.12)
    canvas.sprite("glow", layout.core, layout.edge * 0.7, "#ffd9c9", 0.35 * pulse)


def paint_stone(
    canvas: Canvas, centre: Point, size: float, colour: str, node: int = 0, opacity: float = 1
) -> None:
    def paint(stone: Canvas) -> None:
        stone.sprite(f"red/stone-{colour}", stone.area.center, size)
        if node:
            stone.label(str(node), stone.area.center, _number_style(size, _NUMBER_INK[colour]))

    canvas.stamp((colour, node), centre, (size, size), paint, opacity)


def paint_empty_number(canvas: Canvas, layout: Layout, node: int) -> None:
    canvas.sprite("dot", layout.points[node], layout.stone * 0.62, theme.BACKGROUND)
    canvas.label(str(node), layout.points[node], _number_style(layout.stone, theme.MUTED))


def _number_style(stone: float, ink: str) -> Style:
    size = min(16, max(_SMALLEST_NUMBER, round(stone * 0.29)), stone * 0.4)
    return Style(size, theme.SEMIBOLD, ink)


def paint_stones(canvas: Canvas, layout: Layout, position: Position) -> None:
    for node, point in layout.points.items():
        if colour := position.colour_at(node):
            paint_stone(canvas, point, layout.stone, colour)


def paint_board(canvas: Canvas, rect: FRect, position: Position, goal: str = "facing") -> None:
    """A picture of a position, at any size."""

    def paint(layer: Canvas) -> None:
        layout = Layout(position.shape, layer.area.scale_by(0.95))
        _paint_ground(layer, layout, goal)
        paint_core(layer, layout, clock=0.4)
        paint_stones(layer, layout, position)

    canvas.layer(("red board", position, goal), rect, paint)


def paint_route(
    canvas: Canvas, layout: Layout, nodes: Sequence[int], colour: str, dashes: int, shift: float
) -> None:
    """A thin path beside the traces. Routes differ in `dashes` a line as well as in colour."""
    aside = Vector2(shift * layout.edge, 0)
    for a, b in pairwise(layout.points[node] + aside for node in nodes):
        for dash in range(dashes):
            gap = 0.22 if dashes > 1 else 0
            start, end = (dash + gap) / dashes, (dash + 1 - gap) / dashes
            canvas.line(a.lerp(b, start), a.lerp(b, end), colour, max(2, layout.edge * 0.05))


def paint_chain(
    canvas: Canvas, layout: Layout, nodes: Sequence[int], colour: str, progress: float = 1
) -> None:
    """A finished chain, lit from its first node up to `progress`."""
    points = [layout.points[node] for node in nodes]
    lit = progress * (len(points) - 1)
    for index, (a, b) in enumerate(pairwise(points)):
        if index < lit:
            end = a.lerp(b, min(1, lit - index))
            for share in (0.25, 0.5, 0.75):
                canvas.sprite("glow", a.lerp(end, share), layout.edge * 0.62, colour, 0.5)
            canvas.line(a, end, colour, layout.edge * 0.13)
            canvas.line(a, end, "#ffffff", layout.edge * 0.04)
    for point in points[: int(lit) + 1]:
        canvas.sprite("glow", point, layout.stone * 1.7, colour, 0.8)
        canvas.sprite("dot", point, layout.edge * 0.2, "#ffffff")
