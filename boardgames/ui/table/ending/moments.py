"""A page of a few moments of a game: a curve, and a card with the board for each."""

from abc import abstractmethod
from collections.abc import Iterator
from functools import partial
from typing import Any

from pygame import FRect, Surface, Vector2

from boardgames.core.language import said, tr
from boardgames.core.match import Match
from boardgames.core.text import sentence
from boardgames.lab.review.moments import Moment, Story
from boardgames.lab.review.words import when
from boardgames.storage import resources
from boardgames.ui.controls.widgets import (
    Button,
    Hotspot,
    Label,
    Meter,
    Panel,
    Paragraph,
    Picture,
    Widget,
    flowed,
)
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.assets import svg_path
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import (
    centred,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
)
from boardgames.ui.table.pages.review_graph import paint_number
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.page import Page
from boardgames.ui.toolkit.waiting import Watch

_THREE_COLUMNS = 1000  # the least width for them
_TOLD = theme.Style(14.5)
_ADVICE = _TOLD.tinted(theme.WARNING)
_BELOW_TEXT = 90  # a card's figures and buttons


class MomentsPage(Page):
    none = ""  # said in place of any moments

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self.match = match.until(len(match.history))  # the table's own may be played on
        self._pictures: dict[tuple[int, tuple[int, int]], Surface] = {}
        self._wanted: list[tuple[int, tuple[int, int]]] = []
        self.watch: Watch[Any] | None = None

    @property
    @abstractmethod
    def story(self) -> Story | None: ...

    @abstractmethod
    def picture(self, step: int, pixels: tuple[int, int]) -> Surface: ...

    @abstractmethod
    def see(self, moment: Moment) -> None: ...

    @abstractmethod
    def offer(self, number: int, moment: Moment, foot: FRect) -> Iterator[Widget]:
        """What else can be done with it."""

    @property
    def is_looking(self) -> bool:
        return self.watch is not None and self.watch.running

    def close(self) -> None:
        if self.watch:
            self.watch.job.cancel()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.watch:
            self.watch.update(seconds)
        if self._wanted:  # one a tick, since each takes a frame's time
            key = self._wanted.pop(0)
            kept = {old: made for old, made in self._pictures.items() if old[0] != key[0]}
            self._pictures = kept | {key: self.picture(*key)}
            self.app.redraw()

    def tools(self, header: FRect) -> Iterator[Widget]:
        if self.watch and self.watch.running:
            latest = self.watch.latest
            yield Meter(cut_right(header, 70, 10), latest.progress if latest else 0)

    def content(self, area: FRect) -> Iterator[Widget]:
        story, self._wanted = self.story, []
        if story is None or not story.moments:
            problem = self.watch.job.problem if self.watch else ""
            none = self.none if story and not self.is_looking else tr("Looking through the game…")
            if story:
                yield Picture(cut_top(area, 110, 12), partial(_paint_curve, story))
            yield Panel(area)
            text = sentence(problem) if problem else none
            yield Paragraph(centred(inset(area, 24), 520, 64), text, theme.BODY, "centre")
        elif area.width < _THREE_COLUMNS:
            yield from self.panel("story", area, partial(self._rows, story))
        else:
            yield from self._columns(story, area)

    def _columns(self, story: Story, area: FRect) -> Iterator[Widget]:
        foot = self.app.canvas.paragraph_height(story.method, area.width, theme.SMALL)
        yield Paragraph(cut_bottom(area, foot, 8), story.method, theme.SMALL, "centre")
        yield Picture(cut_top(area, 110, 12), partial(_paint_curve, story))
        width, count = (area.width + 12) / 3, len(story.moments)
        cards = columns(centred(area, width * count - 12, min(area.height, 560)), count, 12)
        needed = max(self._height(moment, cards[0].width - 28) for moment in story.moments)
        for number, (moment, card) in enumerate(zip(story.moments, cards, strict=True), start=1):
            yield Panel(card)
            space = inset(card, 14, 12)
            picture = cut_top(space, space.height - needed - 10, 10)
            yield from self._card(number, moment, picture, space)

    def _rows(self, story: Story, space: FRect) -> Iterator[Widget]:
        yield Picture(cut_top(space, 84, 14), partial(_paint_curve, story))
        for number, moment in enumerate(story.moments, start=1):
            width = space.width * 0.36
            row = cut_top(space, max(170, self._height(moment, space.width - width - 14)), 20)
            yield from self._card(number, moment, cut_left(row, width, 14), row)
        yield flowed(self.app.canvas, space, story.method, theme.SMALL)

    def _height(self, moment: Moment, width: float) -> float:
        text = " \n".join(map(said, filter(None, (moment.text, moment.advice))))
        return 28 + self.app.canvas.paragraph_height(text, width, _TOLD) + _BELOW_TEXT

    def _card(self, number: int, moment: Moment, picture: FRect, space: FRect) -> Iterator[Widget]:
        canvas, match = self.app.canvas, self.match
        key = moment.step, canvas.to_pixels(FRect((0, 0), picture.size)).size
        if key not in self._pictures:
            self._wanted.append(key)
        yield Hotspot(
            picture,
            f"moment:{number}",
            partial(self._paint_board, key),
            partial(self.see, moment),
            keys=(str(number),),
            tip=tr("See the board at moment {number} ({number})", number=number),
        )
        head = cut_top(space, 24, 4)
        time = when(match, moment.step)
        yield Label(cut_right(head, canvas.text_width(time, theme.NOTE), 4), time, theme.NOTE)
        yield Picture(
            cut_left(head, 22, 8), lambda on, at: paint_number(on, at.center, number, True)
        )
        yield Label(head, moment.kind, theme.HEADING)
        yield flowed(canvas, space, moment.text, _TOLD)
        if moment.advice:
            yield flowed(canvas, space, moment.advice, _ADVICE)
        foot, figures = cut_bottom(space, 40, 8), cut_bottom(space, 32)
        colour = theme.GOOD if moment.gain > 0 else theme.DANGER if moment.gain else theme.TEXT
        style = theme.Style(22, theme.DISPLAY, colour)
        yield Label(
            cut_right(figures, canvas.text_width(moment.change, style), 8), moment.change, style
        )
        yield Label(
            figures, canvas.shortened(moment.measure, figures.width, theme.NOTE), theme.NOTE
        )
        see = partial(self.see, moment)
        yield Button(
            cut_left(foot, 112, theme.GAP), f"see:{number}", tr("See it"), see, icon="replay"
        )
        yield from self.offer(number, moment, foot)

    def _paint_board(
        self, key: tuple[int, tuple[int, int]], canvas: Canvas, rect: FRect, lit: bool
    ) -> None:
        if picture := self._pictures.get(key):
            canvas.surface.blit(picture, canvas.to_pixels(rect))
            canvas.rounded_off(rect, 8, theme.PANEL)
        canvas.box(rect, None, theme.ACCENT if lit else theme.EDGE, radius=8, edge_width=2)


def _paint_curve(story: Story, canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect, theme.PANEL, theme.EDGE)
    plot, last = inset(rect, 20, 14), max(1, len(story.curve) - 1)
    cut_top(plot, 10)
    points = [
        Vector2(plot.width * n / last, 2 + (plot.height - 4) * (1 - value))
        for n, value in enumerate(story.curve)
    ]
    line, level = svg_path(points), plot.height / 2
    shapes = (
        f'<path d="{line}V{level}H0Z" fill="{theme.ACCENT}" opacity="0.2"/>'
        f'<path d="M0 {level}H{plot.width}" stroke="{theme.FAINT}" stroke-dasharray="4 5"/>'
        f'<path d="{line}" fill="none" stroke="{theme.ACCENT}" stroke-width="2" '
        'stroke-linejoin="round"/>'
    )
    canvas.drawing(shapes, lambda: resources.svg(*plot.size, shapes), plot)
    caption = FRect(plot.left, rect.top + 5, plot.width, 17)
    canvas.text(canvas.shortened(story.measure, plot.width, theme.CAPTION), caption, theme.CAPTION)
    free = plot.right  # moments that lie close together stand side by side
    for number, moment in reversed(list(enumerate(story.moments, start=1))):
        place = points[moment.step - story.first] + plot.topleft
        paint_number(canvas, (min(free, place.x), place.y), number, True)
        free = min(free, place.x) - 24
