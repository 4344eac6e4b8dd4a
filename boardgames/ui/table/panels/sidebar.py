"""The side bar's parts: tool buttons, status cards, the dice tray and the house rules."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from pygame import FRect

from boardgames.core.language import plural, tr, tr_stored
from boardgames.core.text import prose, sentence
from boardgames.lab.reports import summary
from boardgames.ui.controls.widgets import Button, Control, Hotspot, Panel, Picture, Widget
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_bottom, cut_left, cut_right, cut_top, inset
from boardgames.ui.table.board import Status
from boardgames.ui.table.log import LEAST_HEIGHT
from boardgames.ui.table.pages.rules import RulesPage
from boardgames.ui.table.playback import Playback

_MOST_RULE_LINES = 4
_ROOMY_HEIGHT = 600
_TRAY_HEIGHTS = (112, 138)  # in a low window, and in a roomy one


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


def _open_rules(table: Playback) -> None:
    changes = summary.house_rules(table.seen)
    table.app.push(RulesPage(table.app, table.seen.game, changes, table.options))


def rules_tool(table: Playback) -> Button:
    keys = ("f2",) if table.seen.details.own_dice else ("r", "f2")  # R may be a die's face
    tip = tr("How to play ({key})", key=keys[0].upper())
    return tool("rules", tr("Rules", context="tool bar"), partial(_open_rules, table), keys, tip)


def _is_roomy(canvas: Canvas) -> bool:
    return canvas.area.height >= _ROOMY_HEIGHT


def tray_height(canvas: Canvas) -> float:
    return _TRAY_HEIGHTS[_is_roomy(canvas)]


def tray(
    table: Playback, side: FRect, buttons: Callable[[FRect], Iterable[Widget]] = lambda rect: ()
) -> Iterator[Widget]:
    if table.presentation.has_dice:
        roomy = _is_roomy(table.app.canvas) and not table.presentation.wings
        rect = cut_top(side, _TRAY_HEIGHTS[roomy], theme.GAP)
        table.tray.rect = rect.inflate(0, 40)
        yield Panel(rect)
        space = inset(rect, 10)
        foot = cut_bottom(space, 38 if roomy else 34)
        yield Picture(space, table.tray.paint_dice)
        yield from list(buttons(foot)) or [Picture(foot, table.tray.paint_caption)]


def statuses(table: Playback, side: FRect) -> Iterator[Widget]:
    for number, status in enumerate(table.board.statuses()):
        rect = cut_top(side, 58 if _is_roomy(table.app.canvas) else 50, 6)
        yield Picture(rect, partial(paint_status, status))
        if status.tip:
            yield Control(rect.copy(), f"status:{number}", tip=status.tip, group="statuses")
    cut_top(side, 2)


def paint_status(status: Status, canvas: Canvas, rect: FRect) -> None:
    if status.active:
        canvas.box(rect, theme.RAISED, status.colour, edge_width=2)
    else:
        canvas.box(rect, theme.PANEL, theme.EDGE)
    space = inset(rect, 10, (rect.height - 40) / 2)
    canvas.sprite(status.sprite, cut_left(space, 36, 8).center, 40, status.colour)
    first = cut_top(space, 21)
    role = f"▶ {status.role}" if status.active else status.role
    spare = first.width - 0.8 * canvas.text_width(status.name, theme.LABEL) - 6
    style = canvas.fitted(role, spare, theme.CAPTION.tinted(status.colour))
    canvas.text(role, cut_right(first, canvas.text_width(role, style), 6), style, "right")
    canvas.text(status.name, first, canvas.fitted(status.name, first.width, theme.LABEL))
    canvas.text(status.detail, space, canvas.fitted(status.detail, space.width, theme.SMALL))


def house_rules(table: Playback, side: FRect) -> Widget | None:
    """None if there are none, or if they would crowd out the log."""
    canvas, changes, label = table.app.canvas, table.options.house_rules(), table.seen.details.rules
    spare = side.height - LEAST_HEIGHT - theme.GAP - 30
    if not changes or spare < 0:
        return None
    title = tr("House rules: {name}", name=tr_stored(label.name)) if label else tr("House rules")
    text = prose(*map(sentence, changes))
    lines = canvas.lines(text, side.width - 24, theme.SMALL)
    room = min(_MOST_RULE_LINES, int(spare // theme.SMALL.line_height))
    if len(lines) > room:  # the tip and the rules page have them all
        lines = (plural("{n} change", "{n} changes", len(changes)),)[:room]

    def paint(canvas: Canvas, rect: FRect, hovered: bool) -> None:
        canvas.box(rect, theme.RAISED if hovered else theme.PANEL, theme.EDGE)
        space = inset(rect, 11, 6)
        canvas.text(title, cut_top(space, 18), theme.CAPTION.tinted(theme.WARNING))
        canvas.paragraph("\n".join(lines), space, theme.SMALL)

    rect = cut_top(side, 30 + len(lines) * theme.SMALL.line_height, theme.GAP)
    return Hotspot(rect, "house rules", paint, partial(_open_rules, table), tip="\n".join(changes))
