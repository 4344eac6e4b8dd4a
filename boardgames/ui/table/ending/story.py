"""The story of a game: the moments that decided it, to look at or to play on from."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect, Surface, Vector2

from boardgames.core.text import sentence
from boardgames.lab.review import moments
from boardgames.lab.review.analysis import Review, review
from boardgames.lab.review.moments import Moment, Story
from boardgames.lab.review.words import when
from boardgames.lab.run.background import Background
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
    CRAMPED_WIDTH,
    centred,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
)
from boardgames.ui.table.ending.aftermath import Aftermath, rematch_button
from boardgames.ui.table.ending.contract import ending_of
from boardgames.ui.table.ending.pictures import board_picture
from boardgames.ui.table.pages.review import ReviewPage
from boardgames.ui.table.pages.review_graph import paint_number
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.page import Page
from boardgames.ui.toolkit.waiting import Watch

_THREE_COLUMNS = 1000  # the least width for them
_TOLD = theme.Style(14.5)
_ADVICE = _TOLD.tinted(theme.WARNING)
_BELOW_TEXT = 90  # a card's figures and buttons


class StoryPage(Page):
    title = "What decided it"

    def __init__(self, app: App, after: Aftermath) -> None:
        super().__init__(app)
        self._after, self._match = after, after.match.until(len(after.match.history))
        self._hero = moments.hero_of(self._match, after.people)
        self._pictures: dict[tuple[int, tuple[int, int]], Surface] = {}
        self._wanted: list[tuple[int, tuple[int, int]]] = []
        self.watch: Watch[Review] | None = None
        self._lead = ending_of(self._match.game).lead
        if not self._lead:
            self.watch = Watch(self, Background(partial(review, self._match)))

    @property
    def story(self) -> Story | None:
        if self._lead:
            return moments.by_lead(self._match, self._lead(self._match), self._hero)
        latest = self.watch and self.watch.latest
        return moments.by_chances(self._match, latest, self._hero) if latest else None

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
            self._pictures = kept | {key: board_picture(self, self._match, *key)}
            self.app.redraw()

    def tools(self, header: FRect) -> Iterator[Widget]:
        app, after, cramped = self.app, self._after, self.app.canvas.area.width < CRAMPED_WIDTH
        rematch = cut_right(header, 150, theme.GAP) if after.rematch else FRect()
        links = [("summary", "Summary", after.summary, "s", "The dice, times and ratings (S)")]
        if self.watch:
            page = partial(ReviewPage, app, self._match, after.replay_at)
            tip = "The chances at every step, and luck against choice (G)"
            links.append(("review", "Review", lambda: app.push(page()), "g", tip))
        room = cut_right(header, (52 if cramped else 136) * len(links) - theme.GAP, theme.GAP)
        for (name, text, act, key, tip), rect in zip(links, columns(room, len(links)), strict=True):
            yield Button(rect, name, "" if cramped else text, act, icon=name, keys=(key,), tip=tip)
        if after.rematch:
            yield rematch_button(rematch, after, "primary")
        if self.watch and self.watch.running:
            latest = self.watch.latest
            yield Meter(cut_right(header, 70, 10), latest.progress if latest else 0)

    def content(self, area: FRect) -> Iterator[Widget]:
        story, self._wanted = self.story, []
        if story is None or not story.moments:
            problem = self.watch.job.problem if self.watch else ""
            none = "No single step moved the game much." if story else "Looking through the game…"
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
        text = " \n".join(filter(None, (moment.text, moment.advice)))
        return 28 + self.app.canvas.paragraph_height(text, width, _TOLD) + _BELOW_TEXT

    def _card(self, number: int, moment: Moment, picture: FRect, space: FRect) -> Iterator[Widget]:
        canvas, match, after = self.app.canvas, self._match, self._after
        key = moment.step, canvas.to_pixels(FRect((0, 0), picture.size)).size
        if key not in self._pictures:
            self._wanted.append(key)
        yield Hotspot(
            picture,
            f"moment:{number}",
            partial(self._paint_board, key),
            partial(after.replay_at, moment.step),
            keys=(str(number),),
            tip=f"See the board at moment {number} ({number})",
        )
        head = cut_top(space, 24, 4)
        yield Label(cut_right(head, 90), when(match, moment.step), theme.NOTE, "right")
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
        see = partial(after.replay_at, moment.step)
        yield Button(cut_left(foot, 112, theme.GAP), f"see:{number}", "See it", see, icon="replay")
        choice = moments.last_choice(match, moment.step, after.people)
        if choice is not None:
            yield Button(
                foot,
                f"retry:{number}",
                "Try again from here",
                partial(after.retry_from, choice),
                icon="branch",
                keys=(f"ctrl+{number}",),
                tip=f"Try again from your last choice before moment {number} (Ctrl+{number})\n"
                "It is a new game on this laptop, and the same dice and cards will come.",
            )
        elif after.people:
            yield Label(foot, "You had made no choice yet.", theme.NOTE, "centre")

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
