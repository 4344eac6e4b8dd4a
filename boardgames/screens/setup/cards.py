"""Rows of pictures, of which one is picked."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from boardgames.core.language import tr
from boardgames.core.text import prose, sentence
from boardgames.ui.controls.widgets import Button, Control, Label, Widget
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas, square
from boardgames.ui.drawing.layout import columns, cut_bottom, cut_left, cut_right, cut_top, inset
from boardgames.ui.setup import Painter

HEADING_HEIGHT = 28
_GAP = 10
_LEAST_WIDTH = 104
_UPRIGHT_FROM = 92  # a lower card has its picture beside its words
_EXPLAINS_FROM = 170


class Pick(NamedTuple):
    id: str
    title: str
    about: str
    paint: Painter
    chosen: bool
    choose: Callable[[], object]


class Row(NamedTuple):
    id: str
    heading: str
    picks: Sequence[Pick]
    height: float  # at least; rows share what is left in proportion


@dataclass(eq=False)
class Card(Control):
    pick: Pick
    about_height: float = 0  # with none, its tip explains it
    role = "choice"

    def __post_init__(self) -> None:
        self.name = prose(sentence(self.pick.title), self.pick.about)

    @property
    def is_on(self) -> bool:
        return self.pick.chosen

    def press(self, point: Vector2 | None) -> None:
        self.pick.choose()

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        pick, words, upright = self.pick, inset(self.rect, 4), self.rect.height >= _UPRIGHT_FROM
        fill = theme.HOVER if hovered else theme.RAISED if pick.chosen else theme.PANEL
        edge = theme.ACCENT if pick.chosen else theme.FAINT if hovered else theme.EDGE
        canvas.box(self.rect, fill, edge, edge_width=3 if pick.chosen else 1)
        if upright:
            text_height = 26 + (self.about_height and self.about_height + 12)
            picture = cut_top(words, words.height - text_height)
        else:
            picture = cut_left(words, min(words.height, words.width * 0.36), 2)
        paint_framed(canvas, picture, pick.paint, fill)
        words = inset(words, 4, 4 * bool(self.about_height))
        if self.about_height:
            about = cut_bottom(words, self.about_height)
            canvas.paragraph(pick.about, about, theme.SMALL, "centre" if upright else "left")
        style = canvas.fitted(pick.title, words.width, theme.LABEL)
        title = canvas.shortened(pick.title, words.width, style)  # the tip has all of it
        canvas.text(title, words, style, "centre" if upright else "left")
        if pick.chosen:
            badge = square(Vector2(self.rect.topleft) + Vector2(12, 12), 24)
            canvas.box(badge, theme.ACCENT)
            canvas.sprite("icons/tick", badge.center, 16, theme.INK)


def paint_framed(canvas: Canvas, rect: FRect, paint: Painter, outside: str) -> None:
    with canvas.clipped(rect):
        canvas.box(rect, theme.BACKGROUND, radius=0)
        paint(canvas, rect)
        canvas.rounded_off(rect, theme.RADIUS - 3, outside)


class Rows:
    """Lays rows out, and remembers which page of a long one is on show."""

    def __init__(self) -> None:
        self._pages: dict[str, int] = {}

    def build(self, canvas: Canvas, space: FRect, rows: Sequence[Row]) -> Iterator[Widget]:
        room = space.height - len(rows) * (HEADING_HEIGHT + _GAP) + _GAP
        stretch = max(1, room / sum(row.height for row in rows))
        for row in rows:
            heading = cut_top(space, HEADING_HEIGHT)
            yield Label(heading.move(2, -2), row.heading, theme.Style(17, theme.SEMIBOLD))
            area = cut_top(space, min(int(row.height * stretch), 300), _GAP)
            yield from self._row(canvas, heading, area, row)

    def _row(self, canvas: Canvas, heading: FRect, area: FRect, row: Row) -> Iterator[Widget]:
        across = min(len(row.picks), int((area.width + _GAP) // (_LEAST_WIDTH + _GAP)))
        pages = -(-len(row.picks) // across)
        chosen = next((n for n, pick in enumerate(row.picks) if pick.chosen), 0)
        page = self._pages.get(row.id, chosen // across) % pages
        first = min(page * across, len(row.picks) - across)  # the last page is full too
        picks, places = row.picks[first : first + across], columns(area, across, _GAP)
        about_height = _about_height(canvas, places[0], picks)
        for pick, place in zip(picks, places, strict=True):
            tip = "" if about_height else f"{pick.title}\n{pick.about}".strip()
            yield Card(place, f"{row.id}:{pick.id}", pick, about_height, tip=tip)
        if pages > 1:
            turn, heading = partial(self._pages.__setitem__, row.id), cut_top(heading, 24)
            more, less = cut_right(heading, 36, 4), cut_right(heading, 36, theme.GAP)
            yield Label(
                cut_right(heading, 80),
                tr("{page} of {pages}", page=page + 1, pages=pages),
                theme.SMALL,
                "right",
            )
            yield Button(less, f"earlier {row.id}", "", partial(turn, page - 1), icon="back")
            yield Button(more, f"later {row.id}", "", partial(turn, page + 1), icon="next")


def _about_height(canvas: Canvas, card: FRect, picks: Sequence[Pick]) -> float:
    """What the longest explanation takes, if the cards have room for it."""
    if card.height < _UPRIGHT_FROM:
        width, room = card.width - card.height - 10, card.height - 34
    else:
        width, room = card.width - 16, card.height * 0.4 * (card.height >= _EXPLAINS_FROM)
    if width < 90:
        return 0
    height = max(canvas.paragraph_height(pick.about, width, theme.SMALL) for pick in picks)
    return height if height <= room else 0
