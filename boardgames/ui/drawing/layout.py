"""Cutting rectangles into parts. The `cut_` functions shrink the rectangle that they are given."""

from collections.abc import Sequence

from pygame import FRect

from boardgames.ui.drawing.theme import GAP

CRAMPED_WIDTH = 800  # only the largest text leaves a window narrower than this


def cut_top(rect: FRect, height: float, gap: float = 0) -> FRect:
    part = FRect(rect.left, rect.top, rect.width, height)
    rect.update(rect.left, rect.top + height + gap, rect.width, rect.height - height - gap)
    return part


def cut_bottom(rect: FRect, height: float, gap: float = 0) -> FRect:
    part = FRect(rect.left, rect.bottom - height, rect.width, height)
    rect.height -= height + gap
    return part


def cut_left(rect: FRect, width: float, gap: float = 0) -> FRect:
    part = FRect(rect.left, rect.top, width, rect.height)
    rect.update(rect.left + width + gap, rect.top, rect.width - width - gap, rect.height)
    return part


def cut_right(rect: FRect, width: float, gap: float = 0) -> FRect:
    part = FRect(rect.right - width, rect.top, width, rect.height)
    rect.width -= width + gap
    return part


def inset(rect: FRect, across: float, down: float | None = None) -> FRect:
    return rect.inflate(-2 * across, -2 * (across if down is None else down))


def columns(rect: FRect, count: int, gap: float = GAP) -> list[FRect]:
    width = (rect.width - gap * (count - 1)) / count
    return [
        FRect(rect.left + n * (width + gap), rect.top, width, rect.height) for n in range(count)
    ]


def columns_for(rect: FRect, needs: Sequence[float], gap: float = GAP) -> list[FRect]:
    """Alike in width, unless one of them needs more than that."""
    row, room = rect.copy(), rect.width - gap * (len(needs) - 1)
    if max(needs) * len(needs) <= room:
        return columns(rect, len(needs), gap)
    return [cut_left(row, room * need / sum(needs), gap) for need in needs]


def centred(rect: FRect, width: float, height: float) -> FRect:
    """A rectangle in the middle of `rect`, no larger than it."""
    part = FRect(0, 0, min(width, rect.width), min(height, rect.height))
    part.center = rect.center
    return part


def grid(
    space: FRect, count: int, least_width: float, height: float, gap: float = GAP
) -> list[FRect]:
    """`count` cells in as many columns as fit, cut from the top of `space`."""
    across = max(1, int((space.width + gap) // (least_width + gap)))
    rows = (cut_top(space, height, gap) for _ in range(-(-count // across)))
    return [cell for row in rows for cell in columns(row, across, gap)][:count]
