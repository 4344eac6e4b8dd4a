"""The side bar's small parts: tool buttons, status cards and the house rules in force."""

from collections.abc import Callable

from pygame import FRect

from boardgames.core.match import Match
from boardgames.core.text import counted
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_left, cut_right, cut_top, inset
from boardgames.ui.table.board import Status
from boardgames.ui.table.panels.log import LEAST_HEIGHT
from boardgames.ui.toolkit.widgets import Button, Hotspot, Widget

_MOST_RULE_LINES = 4


def tool(
    name: str,
    text: str,
    act: Callable[[], object],
    keys: tuple[str, ...],
    tip: str,
    enabled: bool = True,
) -> Button:
    """A button for the tool bar, whose icon is also its id."""
    return Button(
        FRect(), name, text, act, icon=name, kind="tool", keys=keys, tip=tip, enabled=enabled
    )


def paint_status(status: Status, canvas: Canvas, rect: FRect) -> None:
    if status.active:
        canvas.box(rect, theme.RAISED, status.colour, edge_width=2)
    else:
        canvas.box(rect, theme.PANEL, theme.EDGE)
    space = inset(rect, 10, (rect.height - 40) / 2)
    canvas.sprite(status.sprite, cut_left(space, 36, 8).center, 40, status.colour)
    first = cut_top(space, 21)
    role = f"▶ {status.role}" if status.active else status.role
    role_place = cut_right(first, canvas.text_width(role, theme.CAPTION), 6)
    canvas.text(role, role_place, theme.CAPTION.tinted(status.colour), "right")
    canvas.text(status.name, first, canvas.fitted(status.name, first.width, theme.LABEL))
    canvas.text(status.detail, space, canvas.fitted(status.detail, space.width, theme.SMALL))


def house_rules(
    canvas: Canvas, side: FRect, match: Match, open_rules: Callable[[], None]
) -> Widget | None:
    """None if there are none, or if they would crowd out the log."""
    changes, label = match.options.house_rules(), match.details.rules
    spare = side.height - LEAST_HEIGHT - theme.GAP - 30
    if not changes or spare < 0:
        return None
    title = f"House rules: {label.name}" if label else "House rules"
    text = ". ".join(changes)
    lines = canvas.lines(text, side.width - 24, theme.SMALL)
    room = min(_MOST_RULE_LINES, int(spare // theme.SMALL.line_height))
    if len(lines) > room:  # the tip and the rules page have them all
        lines = (counted(len(changes), "change"),)[:room]

    def paint(canvas: Canvas, rect: FRect, hovered: bool) -> None:
        canvas.box(rect, theme.RAISED if hovered else theme.PANEL, theme.EDGE)
        space = inset(rect, 11, 6)
        canvas.text(title, cut_top(space, 18), theme.CAPTION.tinted(theme.WARNING))
        canvas.paragraph("\n".join(lines), space, theme.SMALL)

    rect = cut_top(side, 30 + len(lines) * theme.SMALL.line_height, theme.GAP)
    return Hotspot(rect, "house rules", paint, open_rules, tip="\n".join(changes))
