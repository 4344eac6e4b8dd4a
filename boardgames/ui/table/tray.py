"""The dice tray: the last throw, or the dice that wait to be thrown."""

from collections.abc import Callable

from pygame import FRect

from boardgames.core.chance import TOTAL, Die, Result, Throw
from boardgames.core.game import Rolled
from boardgames.core.language import tr
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.dice import FaceSprite, draw_die
from boardgames.ui.drawing.layout import centred, columns
from boardgames.ui.drawing.motion import Cue, Script, Tween, linear

_LARGEST_DIE = 46


class Tray:
    def __init__(
        self, face_sprite: FaceSprite, words: Callable[[Rolled], str], redraw: Callable[[], None]
    ) -> None:
        self._redraw, self._words = redraw, words
        self._face_sprite = face_sprite
        self._dice: tuple[Die, ...] = ()
        self._faces: Result = ()
        self._progress = 1.0
        self._throws = 0
        self.caption = ""
        self.rect = FRect()  # all that tumbling dice can reach

    def show(self, last: Rolled | None, awaited: Throw | None) -> None:
        if last and (awaited is None or awaited.dice == last.dice):
            self._dice, self._faces, self.caption = last.dice, last.faces, self._words(last)
        else:
            self._dice = awaited.dice if awaited else ()
            self._faces, self.caption = tuple(die[0] for die in self._dice), ""

    def throw(self, rolled: Rolled, tumble: bool) -> Script:
        """Dice that were thrown on a real table are only laid down."""
        self._dice, self._faces, self.caption = rolled.dice, rolled.faces, ""
        self._throws += 1
        if tumble:
            yield Cue("dice")
            yield Tween(0.5, self._tumble, linear)
        self.caption = self._words(rolled)
        self._redraw()
        yield Tween(0.3)

    @property
    def tumbling(self) -> bool:
        return self._progress < 1

    def _tumble(self, progress: float) -> None:
        self._progress = progress

    def paint_dice(self, canvas: Canvas, rect: FRect) -> None:
        if not self._dice:
            canvas.sprite("icons/dice", rect.center, min(40, rect.height), theme.FAINT)
            return
        if self._faces[0] == TOTAL:
            canvas.label(self._faces[1], rect.center, theme.HERO)
            return
        count = len(self._dice)
        edge = min(_LARGEST_DIE, rect.height * 0.72, rect.width / count / 1.4)
        cells = columns(centred(rect, count * edge * 1.55, rect.height), count, gap=0)
        for number, (cell, die, face) in enumerate(
            zip(cells, self._dice, self._faces, strict=True)
        ):
            draw_die(
                canvas,
                cell.center,
                edge,
                die,
                face,
                self._face_sprite,
                progress=self._progress,
                variant=number + self._throws,
            )

    def paint_caption(self, canvas: Canvas, rect: FRect) -> None:
        if self._dice:
            style = canvas.fitted(self.caption, rect.width, theme.LABEL)
            canvas.text(self.caption, rect, style, "centre")
        else:
            canvas.text(tr("The dice land here"), rect, theme.NOTE, "centre")
