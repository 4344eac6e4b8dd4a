"""The look of Infinite Strategy: neutral black with two stripes, terrain tiles and counters."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from pygame import FRect, Vector2

from boardgames.games.infinite.content.cards import STATS, Card, Character
from boardgames.games.infinite.content.scenarios import spoken
from boardgames.games.infinite.rules import board
from boardgames.games.infinite.rules.board import Cell
from boardgames.games.infinite.rules.position import Position, Unit
from boardgames.games.infinite.scene.layout import Grid
from boardgames.games.infinite.text import descriptions
from boardgames.storage import resources
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas, square
from boardgames.ui.drawing.cards import CardFace
from boardgames.ui.drawing.theme import Style

BLACK, AMBER = "#0b0c0f", "#ffb02e"
_LABELLED_FROM = 9  # a cell's radius
BACK = "infinite/back"
SEAT_COLOURS = ("#5ab8ff", "#ff7a66", "#86ebac", "#ffd742", "#9f73f8", "#f5f5f5")
KIND_COLOURS = {"character": "#2a2f3a", "equip": "#945f16", "boost": "#0e7d6b", "curse": "#7a2a7d"}
# Each seat's mark, so that no owner is told by colour alone: corners, turn, and inner radius.
_MARKS = ((24, 0, 1), (4, 45, 1), (3, 0, 1), (4, 0, 1), (10, 0, 0.48), (8, 0, 0.38))


def card_face(card: Card, pictures: Mapping[str, bytes]) -> CardFace:
    stats: tuple[tuple[str, int], ...] = ()
    if isinstance(card, Character):
        stats = tuple((stat, getattr(card, stat)) for stat in STATS if getattr(card, stat))
        text = ", ".join(map(descriptions.ability_name, card.abilities))
    else:
        text = descriptions.effect_text(card)
    emblem, colour = descriptions.emblem(card), KIND_COLOURS[card.kind]
    face = CardFace(card.name, card.kind, text, emblem, colour, "", AMBER, str(card.cost))
    return face._replace(stats=stats, photo=pictures.get(card.picture, b""), flavour=card.flavour)


def _polygon(centre: Vector2, radius: float, corners: int, turn: float, inner: float = 1) -> str:
    rays = (
        Vector2(0, -radius * (inner if n % 2 else 1)).rotate(turn + 360 * n / corners)
        for n in range(corners)
    )
    return " ".join(f"{centre.x + ray.x:.1f},{centre.y + ray.y:.1f}" for ray in rays)


def paint_mark(canvas: Canvas, seat: int, centre: Vector2, size: float, opacity: float = 1) -> None:
    def source() -> str:
        shape = _polygon(Vector2(50, 56 if seat == 2 else 50), 46, *_MARKS[seat])
        style = (
            f'fill="{SEAT_COLOURS[seat]}" stroke="{BLACK}" stroke-width="8" stroke-linejoin="round"'
        )
        return resources.svg(100, 100, f'<polygon points="{shape}" {style}/>')

    canvas.drawing(("mark", seat), source, square(centre, size), opacity)


def paint_hex(
    canvas: Canvas, grid: Grid, cell: Cell, colour: str, fill: float, edge: float = 1
) -> None:
    def source() -> str:
        style = f'fill="{colour}" fill-opacity="{fill}" stroke="{colour}" stroke-opacity="{edge}"'
        return resources.svg(
            100,
            100,
            f'<polygon points="{_polygon(Vector2(50), 45, 6, 30)}" {style} stroke-width="5"/>',
        )

    canvas.drawing(("hex", colour, fill, edge), source, square(grid.point(cell), 2 * grid.radius))


class Ground(NamedTuple):
    """Everything on the board that never changes during a game."""

    scenery: frozenset[Cell]
    zones: tuple[tuple[str, tuple[Cell, ...]], ...] = ()
    sides: tuple[int, ...] = ()  # of each seat's hub


def ground_of(position: Position) -> Ground:
    zones = tuple(position.setting.scenario.zones.items())
    return Ground(
        position.setting.scenery, zones, tuple(player.side for player in position.players)
    )


def paint_ground(canvas: Canvas, grid: Grid, ground: Ground) -> None:
    canvas.fill(BLACK)
    body = "".join(_tiles(canvas.area, grid, ground.scenery))
    canvas.drawing("ground", lambda: resources.svg(*canvas.area.size, body), canvas.area)
    for cell in sorted(ground.scenery):
        sprite = f"infinite/rubble-{(cell[0] * 2 + cell[1]) % 3 + 1}"
        canvas.sprite(sprite, grid.point(cell), grid.radius * 1.85)
    for name, cells in ground.zones:
        for cell in set(cells) - ground.scenery:
            paint_hex(canvas, grid, cell, AMBER, 0.16, 0.55)
        style = Style(max(8, grid.radius * 0.45), theme.SEMIBOLD, AMBER)
        if cells and grid.radius >= _LABELLED_FROM:
            canvas.label(spoken(name).upper()[:10], grid.point(cells[len(cells) // 2]), style)
    for seat, side in enumerate(ground.sides):
        for slot, cell in enumerate(board.ENTRIES[side], start=1):
            paint_hex(canvas, grid, cell, SEAT_COLOURS[seat], 0.14, 0.5)
            if grid.radius < _LABELLED_FROM:
                continue
            paint_mark(
                canvas,
                seat,
                grid.point(cell) - Vector2(0, grid.radius * 0.36),
                grid.radius * 0.5,
                0.8,
            )
            style = Style(max(8, grid.radius * 0.5), theme.SEMIBOLD)
            canvas.label(str(slot), grid.point(cell) + Vector2(0, grid.radius * 0.3), style)


def _tiles(area: FRect, grid: Grid, scenery: frozenset[Cell]) -> Iterator[str]:
    for offset, colour, opacity in ((-64, AMBER, 0.16), (8, "#ffffff", 0.09)):
        top, foot = (
            grid.centre.x + area.height * 0.42 + offset,
            grid.centre.x - area.height * 0.5 + offset,
        )
        stripe = f"M{top} 0h52L{foot + 52} {area.height}h-52Z"
        yield f'<path d="{stripe}" fill="{colour}" opacity="{opacity}"/>'
    for cell in board.CELLS:
        shape = _polygon(grid.point(cell), grid.radius * 1.16, 6, 30)
        yield f'<polygon points="{shape}" fill="#060708"/>'
    for cell in board.CELLS:
        fill = (
            "#14161a"
            if cell in scenery
            else ("#262a30", "#2a2f35", "#23272d")[(cell[0] - cell[1]) % 3]
        )
        shape = _polygon(grid.point(cell), grid.radius * 0.94, 6, 30)
        yield f'<polygon points="{shape}" fill="{fill}" stroke="#383e47" stroke-width="0.8"/>'


class Counter(NamedTuple):
    """All that a unit's counter shows, and so the key to its picture."""

    emblem: str
    owner: int
    number: int
    wounds_left: int | None = None
    signs: tuple[str, ...] = ()
    guard: int = 0
    vanished: bool = False


def signs_of(position: Position, unit: Unit) -> tuple[str, ...]:
    holds = {
        "flag": unit.token,
        "broke": unit.broke_away,
        "engaged": position.engaging(unit),
        "gear": unit.equipment,
    }
    return tuple(sign for sign, shown in holds.items() if shown)


def counter_of(position: Position, unit: Unit) -> Counter:
    left, signs = max(0, position.stat(unit, "W") - unit.wounds), signs_of(position, unit)
    return Counter(
        descriptions.emblem(unit.card), unit.owner, unit.id, left, signs, unit.guard, unit.vanished
    )


def paint_counter(
    canvas: Canvas, counter: Counter, centre: Vector2, size: float, opacity: float = 1
) -> None:
    def paint(stamp: Canvas) -> None:
        middle, colour = Vector2(stamp.area.center), SEAT_COLOURS[counter.owner]
        small = Style(max(7.5, size * 0.27), theme.SEMIBOLD)
        stamp.sprite("dot", middle, size, BLACK)
        stamp.sprite("dashed-ring" if counter.vanished else "ring", middle, size, colour)
        stamp.sprite(counter.emblem, middle, size * 0.62, colour, 0.4 if counter.vanished else 1)
        paint_mark(stamp, counter.owner, middle + Vector2(-0.4, 0.22) * size, size * 0.32)
        plate = FRect(0, 0, stamp.text_width(str(counter.number), small) + 3, small.size + 2)
        plate.center = middle + Vector2(0, 0.43 * size)
        stamp.box(plate, colour, radius=3)
        stamp.label(str(counter.number), plate.center, small.tinted(BLACK))
        for sprite, tint, value, side in (
            ("heart", "#c81e30", counter.wounds_left, 1),
            ("guard", "#2f5fb3", counter.guard or None, -1),
        ):
            if value is not None:
                spot = middle + Vector2(0.33 * side, -0.35) * size
                stamp.sprite(f"infinite/{sprite}", spot, small.size * 1.75, tint)
                stamp.label(str(value), spot, small)
        for index, sign in enumerate(counter.signs):
            spot = middle + Vector2(0.44 * size, 0).rotate(
                32 - 38 * index if index < 2 else 180 + 90 * (index - 2)
            )
            stamp.sprite("dot", spot, size * 0.36, BLACK)
            stamp.sprite(f"infinite/{sign}", spot, size * 0.28, AMBER)

    canvas.stamp(counter, centre, (size * 1.34,) * 2, paint, opacity)


def tag(canvas: Canvas, text: str, centre: Vector2, colour: str, size: float = 11) -> None:
    style = Style(size, theme.SEMIBOLD, BLACK)
    rect = FRect(0, 0, canvas.text_width(text, style) + 7, size + 4)
    rect.center = centre
    canvas.box(rect, colour, radius=5)
    canvas.label(text, centre, style)
