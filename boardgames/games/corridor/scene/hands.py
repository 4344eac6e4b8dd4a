"""The variant's two hands, and the squares that they reach."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import FRect

from boardgames.core.language import tr
from boardgames.games.corridor import drawing
from boardgames.games.corridor.rules.actions import CorridorAction, Use
from boardgames.games.corridor.rules.position import Position
from boardgames.games.corridor.scene import art
from boardgames.games.corridor.scene.layout import Layout
from boardgames.ui.controls.widgets import Hotspot, Icon, Panel, Picture, Widget
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, columns, cut_bottom, cut_left, inset
from boardgames.ui.table.board import BOARD_GROUP

_HEIGHT, _DIE = 54, 46
_LOOKS = (
    (drawing.SURVIVOR_PAWN, art.SURVIVOR_COLOUR),
    (drawing.MONSTER_PAWNS[0], art.MONSTER_COLOURS[0]),
)


def build(
    area: FRect,
    hands: Sequence[Sequence[int]],
    now: Position,
    actions: Sequence[CorridorAction],
    hinted: CorridorAction | None,
    submit: Callable[[CorridorAction], None],
) -> Iterator[Widget]:
    """Cut from the bottom of `area`."""
    for pawn, rect in enumerate(columns(cut_bottom(area, _HEIGHT, 4), 2, 4)):
        sprite, colour = _LOOKS[pawn]
        yield Panel(rect, theme.PANEL, colour if pawn == now.turn else theme.EDGE)
        row = centred(rect, 5 * (_DIE + 6), _DIE)
        yield Icon(cut_left(row, _DIE, 6), sprite)
        for place, die in enumerate(hands[pawn]):
            spot, use = cut_left(row, _DIE, 6), Use(die)
            if pawn == now.turn and use in actions and place == hands[pawn].index(die):
                paint = partial(_paint_die, die, theme.GOOD if use == hinted else theme.ACCENT)
                yield Hotspot(
                    spot,
                    str(use),
                    paint,
                    partial(submit, use),
                    keys=(str(die),),
                    group=BOARD_GROUP,
                    tip=tr("Use the {die}", die=die),
                )
            else:
                yield Picture(spot, partial(_paint_die, die, None))


def _paint_die(
    die: int, colour: str | None, canvas: Canvas, rect: FRect, hovered: bool = False
) -> None:
    if colour:
        canvas.box(rect, colour if hovered else None, colour, edge_width=3)
    canvas.sprite(f"dice/{die}", rect.center, rect.width - 8)


def paint_reach(
    canvas: Canvas, layout: Layout, now: Position, tried: CorridorAction | None
) -> None:
    """A cross wherever the monster can land, and a ring round where a number would lead."""
    door, steps = now.options.door, partial(now.steps_for, side="monsters")
    for square in {min(door, now.leading_monster + steps(die)) for die in now.hands[1]}:
        canvas.sprite(
            "cross", layout.squares[square].center, layout.cell * 0.5, art.MONSTER_COLOURS[0], 0.8
        )
    if isinstance(tried, Use):
        ends = [min(door, now.leading_monster + steps(tried.die))]
        for square in ends if now.turn else now.legal_squares(now.steps_for(tried.die)):
            canvas.box(inset(layout.squares[square], 2), None, theme.FOCUS, radius=6, edge_width=3)
