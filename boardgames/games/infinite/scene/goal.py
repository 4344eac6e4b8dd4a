"""The panel that says how the game is won, who is ahead and which units are in danger."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect, Vector2

from boardgames.core.language import plural, tr
from boardgames.core.text import series
from boardgames.games.infinite.rules.position import Position, Unit
from boardgames.games.infinite.scene import tokens
from boardgames.games.infinite.text import descriptions, progress, tips
from boardgames.games.infinite.text.progress import MOST_SPELLED_OUT, Standing
from boardgames.ui.controls.widgets import Panel, Picture, Widget
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_bottom, cut_left, cut_right, cut_top, inset
from boardgames.ui.table.board import Legend

_AIM = theme.Style(13, theme.SEMIBOLD)
_PLAIN = theme.SMALL.tinted(theme.TEXT)


def build(
    canvas: Canvas, space: FRect, position: Position, names: Sequence[str], danger: Sequence[Unit]
) -> Iterator[Widget]:
    """Cut from the top of `space`. Its height stays the same through a game."""
    rows, width = progress.standings(position, names), space.width - 24
    aims = [
        _two_lines(canvas, tr("Goal: {aim}", aim=aim), width)
        for _, aim in descriptions.aims(position.setting.scenario)
    ]
    row_height = 44 if len(rows) <= MOST_SPELLED_OUT else 22
    height = sum(map(len, aims)) * _AIM.line_height + len(rows) * row_height + 40
    rect = cut_top(space, height, theme.GAP)
    yield Panel(rect)
    yield Picture(inset(rect, 12, 8), partial(_paint, rows, aims, row_height, danger))
    yield Legend(rect.copy(), "aims", tip=tips.aims(position, rows), group="aims")


def _two_lines(canvas: Canvas, text: str, width: float) -> list[str]:
    """The tip has all of it."""
    first, *rest = canvas.lines(text, width, _AIM)
    return [first, canvas.shortened(" ".join(rest), width, _AIM)] if rest else [first]


def write(canvas: Canvas, text: str, rect: FRect, style: theme.Style) -> None:
    """A line with users' words in it, which is made smaller, and then shorter, until it fits."""
    style = canvas.fitted(text, rect.width, style)
    canvas.text(canvas.shortened(text, rect.width, style), rect, style)


def _paint(
    rows: Sequence[Standing],
    aims: Sequence[list[str]],
    row_height: float,
    danger: Sequence[Unit],
    canvas: Canvas,
    rect: FRect,
) -> None:
    space, shared = rect.copy(), len(aims) == 1
    foot = cut_bottom(space, 20)
    for text in aims[0] * shared:
        canvas.text(text, cut_top(space, _AIM.line_height), _AIM.tinted(theme.FOCUS))
    cut_top(space, 3 * shared)
    for row in rows:
        colour = tokens.team_colour(row.seat, row.team)
        roomy = len(rows) <= MOST_SPELLED_OUT
        line = cut_top(space, 21 if roomy else row_height)
        if not roomy:
            _paint_bar(canvas, cut_bottom(line, 3), row.share, colour)
            write(canvas, row.progress, cut_right(line, 116, 3), _PLAIN._replace(size=11.5))
        tokens.team_mark(canvas, Vector2(cut_left(line, 16, 5).center), 16, row.seat, row.team)
        if row.verdict:
            style = theme.Style(11 if roomy else 9, theme.SEMIBOLD, theme.INK)
            word = row.verdict.upper()
            badge = inset(cut_right(line, canvas.text_width(word, style) + 8, 3), 0, 2)
            canvas.box(badge, theme.GOOD if row.leads else theme.MUTED, radius=4)
            canvas.label(word, badge.center, style)
        write(canvas, row.name, line, theme.Style(14.5 if roomy else 12, theme.SEMIBOLD, colour))
        for text in () if shared else aims[row.team]:
            canvas.text(text, cut_top(space, _AIM.line_height), _AIM.tinted(theme.FOCUS))
        if roomy:
            line = cut_top(space, 18, 5)
            _paint_bar(canvas, inset(cut_left(line, 76, 7), 0, 5), row.share, colour)
            write(canvas, row.progress, line, _PLAIN)
    if danger:
        canvas.sprite("icons/warning", cut_left(foot, 16, 5).center, 16, theme.DANGER)
        text = tr("In danger: {units}", units=series(danger))
        if canvas.text_width(text, _AIM) > foot.width and danger[1:]:
            text = plural(
                "In danger: {unit} and {n} more",
                "In danger: {unit} and {n} more",
                len(danger) - 1,
                unit=danger[0],
            )
        write(canvas, text, foot, _AIM.tinted(theme.DANGER))
    else:
        text = tr("No unit of yours is in danger.") if rows[2:] else tr("No unit is in danger.")
        canvas.text(text, foot, theme.SMALL)


def _paint_bar(canvas: Canvas, track: FRect, share: float, colour: str) -> None:
    canvas.box(track, theme.HOVER, radius=3)
    canvas.box(FRect(track.topleft, (track.width * share, track.height)), colour, radius=3)
