"""Where a table's panels stand.

The header is above the board, with the side bar on the right. A board with wings has the window's
whole height instead, between two columns; where large text leaves no room for both, they become
one side bar that scrolls.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from pygame import FRect

from boardgames.core.language import tr
from boardgames.ui.controls.widgets import Button, Control, Widget, place_tools
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import CRAMPED_WIDTH, cut_left, cut_right, cut_top, inset
from boardgames.ui.table.board import BOARD_GROUP, Fact
from boardgames.ui.table.panels import header, sidebar
from boardgames.ui.table.panels.header import Header
from boardgames.ui.table.playback import Playback
from boardgames.ui.toolkit.scene import Scene
from boardgames.ui.toolkit.shrunk import scaled, shrunk

Part = Callable[[FRect], Iterable[Widget]]
"""Cuts what it needs from the rectangle that it is given."""
Marks = Callable[[Mapping[str, FRect]], Iterable[Widget]]
"""Given the board's `spots`."""

_PADDING = 12
_LEAST_BOARD = (600, 340)  # what every board can be laid out in
_SCROLLED_HEIGHT, _SCROLLED_LOG_HEIGHT = 900, 240
_LEAST_WINGED = (1200, 700)
_SIDE_WIDTH, _SCROLLED_WING_HEIGHT = 300, 540


def _nothing(area: FRect) -> Iterable[Widget]:
    return ()


class Panels(NamedTuple):
    header: Header
    tools: Sequence[Button]
    centrepiece: Part  # in the side bar, between the status cards and the log
    footer: Part = _nothing  # under the board, or at the foot of the side bar beside wings
    over_board: Part = _nothing  # while it shows anything, the board takes no input
    marks: Marks | None = None  # in place of the board's own tiles
    scrolls: bool = False  # the side bar, with the centrepiece first


def arrange(scene: Scene, table: Playback, panels: Panels, area: FRect) -> Iterator[Widget]:
    space, cramped = inset(area, _PADDING), area.width < CRAMPED_WIDTH
    wings, wing = table.presentation.wings, None
    if wings and area.width >= _LEAST_WINGED[0] and area.height >= _LEAST_WINGED[1]:
        wing, side = cut_left(space, _SIDE_WIDTH, 4), cut_right(space, _SIDE_WIDTH, 4)
        top = cut_top(wing, header.COLUMN_HEIGHT, theme.GAP)
        footer = list(panels.footer(side))
    elif cramped:  # by large text: the lines get the whole width, and the side bar scrolls
        top = cut_top(space, header.HEIGHT, 4)
        footer = list(panels.footer(space))
        side = cut_right(space, 268, theme.GAP)
    else:
        side = cut_right(space, _SIDE_WIDTH if area.width >= 1000 else 268, _PADDING)
        top = cut_top(space, header.HEIGHT, 4)
        footer = list(panels.footer(space))
    above = list(panels.over_board(space))
    for widget in _board(table, panels.marks, area, space, cramped):
        if above and isinstance(widget, Control):
            widget.enabled = False
        yield widget
    yield from above
    yield from table.board.wing(wing) if wing else ()
    yield from footer

    facts = [*panels.header.before, *table.board.facts(), *panels.header.after]
    place_tools(table.app.canvas, cut_top(side, 52, theme.GAP), panels.tools, 4)
    if cramped or panels.scrolls or (wings and not wing):
        side.width -= 8
        tall = FRect(side.topleft, (side.width, _SCROLLED_HEIGHT))
        widgets = list(panels.centrepiece(tall))
        if wings and not wing:
            widgets += table.board.wing(cut_top(tall, _SCROLLED_WING_HEIGHT, theme.GAP))
        widgets += table.board.side_panel(tall)
        widgets += sidebar.statuses(table, tall)
        tall.height = _SCROLLED_LOG_HEIGHT
        yield from scene.scrolled("side", side, [*widgets, *_rules_and_log(table, tall, facts)])
        table.tray.rect = side
        yield from panels.tools
    else:
        yield from sidebar.statuses(table, side)
        yield from table.board.side_panel(side)
        yield from panels.centrepiece(side)
        yield from panels.tools
        yield from _rules_and_log(table, side, facts)
    yield from header.build(table, top, panels.header, facts)


def _board(
    table: Playback, marks: Marks | None, window: FRect, space: FRect, cramped: bool
) -> Iterable[Widget]:
    def build(window: FRect, space: FRect) -> Iterator[Widget]:
        for widget in table.board.build(window, space):
            if marks and isinstance(widget, Control) and widget.group == BOARD_GROUP:
                widget.enabled = False
            yield widget
        yield from marks(table.board.spots()) if marks else ()

    factor = min(space.width / _LEAST_BOARD[0], space.height / _LEAST_BOARD[1])
    if not cramped or factor >= 1:
        return build(window, space)
    return shrunk(build(scaled(window, 1 / factor), scaled(space, 1 / factor)), factor)


def _rules_and_log(table: Playback, side: FRect, facts: list[Fact]) -> Iterator[Widget]:
    """House rules that have no room become one of the `facts`."""
    if (options := table.options).changes_a_rule:
        if panel := sidebar.house_rules(table, side):
            yield panel
        else:
            facts.append(Fact(tr("House rules"), theme.WARNING, "\n".join(options.house_rules())))
    yield from table.log.build(table.app.canvas, side)
