"""The summary of a game on the screen, where players rate it and pass it on."""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from boardgames.core.details import NOTE_LIMIT, RATINGS, Feedback
from boardgames.core.language import said, tr
from boardgames.core.match import Match
from boardgames.lab.reports import summary, summary_html
from boardgames.storage import record
from boardgames.storage.user import saves
from boardgames.ui.controls.fields import TextField
from boardgames.ui.controls.widgets import (
    Button,
    Hotspot,
    Label,
    Panel,
    Paragraph,
    Picture,
    Widget,
    flowed,
)
from boardgames.ui.dialogs.exports import export
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import columns, cut_bottom, cut_left, cut_right, cut_top, inset
from boardgames.ui.table.board import presentation_of
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.page import Page

_SEAT_HEIGHT = 226
_LEAST_SEAT_WIDTH = 300


class SummaryPage(Page):
    widest = 1100

    def __init__(
        self,
        app: App,
        match: Match,
        give: Callable[[Feedback], None] | None,
        away: Collection[int] = (),
    ) -> None:
        """`give` takes ratings and comments, but for the seats that are `away` on other laptops."""
        super().__init__(app)
        self.title = summary.result_title(match)
        self._match, self._give, self._away = match, give, away
        self._seats = summary.seats(match)
        presentation = presentation_of(match.game)
        self._face_sprite, self._has_dice = presentation.face_sprite, presentation.has_dice

    def content(self, area: FRect) -> Iterator[Widget]:
        footer = cut_bottom(area, 44, 12)
        yield from self.panel(
            "summary", area, self._result, self._players, self._ratings, self._lists
        )
        page, whole = cut_right(footer, 200, theme.GAP), cut_right(footer, 200)
        if self._match.game.has_secrets and not self._match.outcome:
            yield Label(footer, tr("The record holds both sides’ secrets."), theme.NOTE)
        yield Button(whole, "export", tr("Export the record"), self._export_record, icon="share")
        yield Button(
            page, "page", tr("Save as a page"), self._export_page, icon="page", kind="primary"
        )

    def _export_page(self) -> None:
        name = saves.export_name(self._match, ".html")
        export(self.app, name, summary_html.page(self._match).encode())

    def _export_record(self) -> None:
        name = saves.export_name(self._match, record.SUFFIX)
        export(self.app, name, record.encode(self._match))

    def _result(self, space: FRect) -> Iterator[Widget]:
        canvas = self.app.canvas
        yield flowed(canvas, space, summary.result_detail(self._match), theme.LABEL, gap=2)
        yield flowed(
            canvas, space, "  ·  ".join(map(said, summary.facts(self._match))), theme.NOTE, gap=12
        )

    def _players(self, space: FRect) -> Iterator[Widget]:
        across = max(1, min(len(self._seats), int(space.width // _LEAST_SEAT_WIDTH)))
        for first in range(0, len(self._seats), across):
            row = columns(cut_top(space, _SEAT_HEIGHT if self._has_dice else 68, theme.GAP), across)
            for seat, rect in zip(self._seats[first:], row, strict=False):
                yield Panel(rect, theme.BACKGROUND, theme.FOCUS if seat.won else theme.EDGE)
                inner = inset(rect, 14, 10)
                line = cut_top(inner, 24)
                standing = cut_right(line, self.app.canvas.text_width(seat.standing, theme.CAPTION))
                yield Label(line, seat.name, theme.LABEL)
                yield Label(standing, seat.standing, theme.CAPTION)
                yield Label(cut_top(inner, 20, 4), seat.time, theme.NOTE)
                if self._has_dice:
                    yield Paragraph(cut_bottom(inner, 36, 4), seat.dice.verdict, theme.SMALL)
                    yield Picture(inner, partial(self._paint_dice, seat.dice))

    def _paint_dice(self, dice: summary.Dice, canvas: Canvas, rect: FRect) -> None:
        """A bar for each face's count, with a line across it where fair dice would be."""
        if not dice.expected:
            return
        most, space = max(*dice.rolled.values(), *dice.expected.values()), rect.copy()
        legend = cut_right(space, 66)
        for top, text, colour in (
            (0, tr("rolled", context="dice chart"), theme.ACCENT),
            (18, tr("expected", context="dice chart"), theme.FOCUS),
        ):
            place = FRect(legend.left, legend.bottom - 62 + top, legend.width, 18)
            canvas.text(text, place, theme.CAPTION.tinted(colour), "right")
        cells = columns(space, len(dice.expected), 4)
        for (face, due), cell in zip(dice.expected.items(), cells, strict=True):
            canvas.sprite(self._face_sprite(face), cut_bottom(cell, 22, 4).center, 22)
            unit, half = (cell.height - 18) / most, min(16, cell.width / 2 - 4)
            height, level = dice.rolled[face] * unit, cell.bottom - due * unit
            canvas.box(
                FRect(cell.centerx - half, cell.bottom - height, 2 * half, height),
                theme.ACCENT,
                radius=3,
            )
            canvas.box(
                FRect(cell.centerx - half - 4, level - 1, 2 * half + 8, 2), theme.FOCUS, radius=0
            )
            above = min(level, cell.bottom - height) - 10
            canvas.label(
                str(dice.rolled[face]), (cell.centerx, above), theme.CAPTION.tinted(theme.TEXT)
            )

    def _ratings(self, space: FRect) -> Iterator[Widget]:
        match, give = self._match, self._give
        if give is None:
            yield from self._list(space, tr("Ratings and comments"), summary.feedback(match))
            return
        yield Label(cut_top(space, 34), tr("How was it?"), theme.LABEL.tinted(theme.ACCENT))
        people: list[int | None] = [
            seat
            for seat, sitter in enumerate(match.seats)
            if not (sitter.bot or seat in self._away)
        ]
        for seat in people or [None]:
            given = next((f for f in match.details.feedback if f.seat == seat), Feedback(seat))
            row = cut_top(space, theme.CONTROL_HEIGHT, theme.GAP)
            yield Label(
                cut_left(row, 150, 8), tr("Onlooker") if seat is None else match.names[seat]
            )
            for stars in RATINGS:
                rate = partial(
                    give, replace(given, rating=None if stars == given.rating else stars)
                )
                paint, place = partial(_paint_star, stars <= (given.rating or 0)), cut_left(row, 34)
                yield Hotspot(
                    place,
                    f"rate:{seat}:{stars}",
                    paint,
                    rate,
                    tip=tr("{number} of {total}", number=stars, total=max(RATINGS)),
                )
            cut_left(row, 12)
            comment = partial(_comment, give, given)
            yield TextField(
                row,
                f"comment:{seat}",
                given.comment,
                comment,
                placeholder=tr("A comment"),
                limit=NOTE_LIMIT,
            )
        told = zip(match.details.feedback, summary.feedback(match), strict=True)
        yield from self._list(space, tr("The others"), (t for f, t in told if f.seat in self._away))

    def _lists(self, space: FRect) -> Iterator[Widget]:
        yield from self._list(space, tr("Notes"), summary.notes(self._match))
        yield from self._list(space, tr("House rules"), summary.house_rules(self._match))

    def _list(self, space: FRect, heading: str, items: Iterable[str]) -> Iterator[Widget]:
        for index, item in enumerate(items):
            if index == 0:
                yield Label(cut_top(space, 34), heading, theme.LABEL.tinted(theme.ACCENT))
            yield flowed(self.app.canvas, space, item, theme.BODY, gap=4)


def _comment(give: Callable[[Feedback], None], given: Feedback, text: str) -> None:
    give(replace(given, comment=text))


def _paint_star(lit: bool, canvas: Canvas, rect: FRect, hovered: bool) -> None:
    colour = theme.FOCUS if lit or hovered else theme.FAINT
    canvas.sprite("icons/star-full" if lit else "icons/star", rect.center, 28, colour)
