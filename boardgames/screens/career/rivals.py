"""The ladder of rivals."""

from collections.abc import Iterator
from functools import cached_property, partial

from pygame import FRect

from boardgames.core.ladder import Ladder, Rival, ladder_of
from boardgames.core.language import later, tr, tr_stored
from boardgames.core.text import prose, quoted
from boardgames.lab.progress.bouts import rival_match
from boardgames.screens.career.tab import Tab, paint_badge, paint_tile
from boardgames.ui.controls.fields import Segments
from boardgames.ui.controls.widgets import Button, Hotspot, Label, Widget, flowed
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_bottom, cut_right, cut_top, grid, inset
from boardgames.ui.table.play import open_table

_BELOW = 216  # the height that the picked one's words take


class RivalsTab(Tab):
    title = later("Rivals")
    _seat: int | None = None  # None takes the sides in turn

    @cached_property
    def _ladder(self) -> Ladder:
        ladder = ladder_of(self.game)
        assert ladder is not None
        return ladder

    @property
    def _own_seat(self) -> int:
        return len(self.standing.outings) % 2 if self._seat is None else self._seat

    def begin(self) -> None:
        rival, name = self._ladder.rivals[self.picked], self.standing.player.name
        open_table(self.app, rival_match(self.game, self._ladder, rival, name, self._own_seat))

    def build(self, space: FRect) -> Iterator[Widget]:
        rivals, height = self._ladder.rivals, max(130, min(310, space.height - _BELOW))
        least = max(110, space.width / len(rivals) - theme.GAP - 0.1)
        for number, (rival, rect) in enumerate(
            zip(rivals, grid(space, len(rivals), least, height), strict=True)
        ):
            pick = partial(setattr, self, "picked", number)
            yield Hotspot(
                rect,
                f"rival:{number}",
                partial(self._paint, number, rival),
                pick,
                tip=rival.bot.summary,
            )
        cut_top(space, theme.GAP)
        yield from self._about(rivals[self.picked], space)

    def _paint(self, number: int, rival: Rival, canvas: Canvas, rect: FRect, hovered: bool) -> None:
        paint_tile(canvas, rect, number == self.picked, hovered)
        space, is_beaten = inset(rect, 6), self.standing.against(rival.bot_name)["won"] > 0
        rating = tr("Rating {rating}", rating=self._ladder.ratings[rival.bot_name])
        canvas.text(rating, cut_bottom(space, 20), theme.SMALL, "centre")
        place, name = cut_bottom(space, 24, 2), tr_stored(rival.name)
        style = canvas.fitted(name, place.width, theme.LABEL)
        canvas.text(canvas.shortened(name, place.width, style), place, style, "centre")
        size = min(space.size)
        canvas.sprite(
            "glow", space.center, size * 1.05, theme.GOOD if is_beaten else theme.ACCENT, 0.3
        )
        canvas.sprite(f"rivals/{rival.id}", space.center, size * 0.9)
        paint_badge(canvas, rect, number + 1, is_beaten)

    def _about(self, rival: Rival, space: FRect) -> Iterator[Widget]:
        canvas, score = self.app.canvas, self.standing.against(rival.bot_name)
        side = cut_right(space, 260, 24) if space.width > 640 else space
        yield Label(cut_top(space, 34), tr_stored(rival.name), theme.TITLE)
        yield flowed(
            canvas,
            space,
            quoted(rival.lines.hello[0]),
            theme.BODY.tinted(theme.FOCUS),
            8,
        )
        yield flowed(canvas, space, rival.bot.summary, theme.BODY, 4)
        yield flowed(
            canvas,
            space,
            tr("How to win: {weakness}", weakness=rival.weakness),
            theme.BODY.tinted(theme.GOOD),
            8,
        )
        terms = prose(self._ladder.terms, tr("One win without a hint or an undo beats a rival."))
        yield flowed(canvas, space, terms, theme.NOTE, 8)
        told = (
            tr("Won {won}, lost {lost}", won=score["won"], lost=score["lost"])
            if score
            else tr("You have not met yet")
        )
        yield Label(cut_top(side, 34), told, theme.NOTE, "centre")
        match = rival_match(self.game, self._ladder, rival, "", 0)
        sides = [match.options.role_name(role) for role in match.state.roles]
        if len(set(sides)) > 1:
            change = partial(setattr, self, "_seat")
            yield Segments(
                cut_top(side, 40, theme.GAP), "side", dict(enumerate(sides)), self._own_seat, change
            )
        yield Button(
            cut_top(side, 48),
            "begin",
            tr("Play", context="a game"),
            self.begin,
            icon="play",
            kind="primary",
            keys=("p",),
        )
