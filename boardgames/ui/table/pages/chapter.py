"""Before a chapter: its map, its story, and the new cards to pick from."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from boardgames.core.game import Game, Sequel
from boardgames.core.language import said, tr, tr_stored
from boardgames.ui.controls.widgets import Button, Hotspot, Label, Picture, Widget, flowed
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas, square
from boardgames.ui.drawing.cards import ASPECT, CardFace, card_rect, draw_card
from boardgames.ui.drawing.layout import centred, columns, cut_bottom, cut_left, cut_right, cut_top
from boardgames.ui.table.board import presentation_of
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.page import Page

_MAP_BESIDE_FROM = 900
_CARD_HEIGHT = 300


class ChapterPage(Page):
    """`begin` is given the place of the gift that was picked."""

    def __init__(
        self, app: App, game: Game, sequel: Sequel, begin: Callable[[int], object]
    ) -> None:
        super().__init__(app)
        chapters = presentation_of(game).chapters
        assert chapters is not None
        self._chapters, self._sequel, self._begin = chapters, sequel, begin
        self._gift: int | None = None if sequel.gifts else 0
        self.title, self.focus_id = tr_stored(sequel.title), "gift:0" if sequel.gifts else "begin"

    def content(self, area: FRect) -> Iterator[Widget]:
        told, footer = self._chapters.briefing(self._sequel.options), cut_bottom(area, 46, 12)
        if area.width >= _MAP_BESIDE_FROM and told.picture:
            rect = cut_left(area, area.width * (0.4 if self._sequel.gifts else 0.5), theme.MARGIN)
            yield Picture(rect, partial(_paint_map, told.picture))
        yield from self.panel("chapter", area, partial(self._words, told.text), self._gifts)
        text = tr("Pick a card first") if self._gift is None else tr("Begin")
        yield Button(
            cut_right(footer, 220),
            "begin",
            text,
            partial(self._begin, self._gift or 0),
            icon="play",
            kind="primary",
            keys=("b",),
            enabled=self._gift is not None,
        )

    def _words(self, text: str, space: FRect) -> Iterator[Widget]:
        story, *facts = said(text).split("\n")
        yield flowed(self.app.canvas, space, story, theme.Style(18), 16)
        yield flowed(
            self.app.canvas, space, "\n".join(facts), theme.BODY.tinted(theme.FOCUS), theme.GAP
        )

    def _gifts(self, space: FRect) -> Iterator[Widget]:
        if not (gifts := self._sequel.gifts):
            return
        yield Label(cut_top(space, 28, 6), tr("Pick one for your deck"), theme.HEADING)
        height = min(
            _CARD_HEIGHT, max(230, space.height - 2), (space.width / len(gifts) - 16) / ASPECT
        )
        row = centred(cut_top(space, height), (height * ASPECT + 16) * len(gifts), height)
        for number, (gift, rect) in enumerate(zip(gifts, columns(row, len(gifts)), strict=True)):
            face = self._chapters.face(gift.card, gift.options)
            yield Hotspot(
                rect,
                f"gift:{number}",
                partial(_paint_gift, face, number == self._gift),
                partial(self._pick, number),
                keys=(str(number + 1),),
                tip=f"{face.title}\n{face.text}\n{face.flavour}".strip(),
            )

    def _pick(self, number: int) -> None:
        self._gift, self.focus_id = number, "begin"
        self.app.play_sound("deal")


def _paint_map(paint: Callable[[Canvas, FRect], None], canvas: Canvas, rect: FRect) -> None:
    with canvas.clipped(rect):
        paint(canvas, rect)
        canvas.rounded_off(rect, theme.RADIUS, theme.BACKGROUND)


def _paint_gift(face: CardFace, picked: bool, canvas: Canvas, rect: FRect, hovered: bool) -> None:
    if picked or hovered:
        canvas.box(rect, theme.ACCENT if picked else theme.HOVER, radius=16)
    draw_card(canvas, face, card_rect(rect.center, rect.height - 10))
    if picked:
        badge = square((rect.right - 16, rect.top + 16), 28)
        canvas.box(badge, theme.ACCENT, radius=14)
        canvas.sprite("icons/tick", badge.center, 18, theme.INK)
