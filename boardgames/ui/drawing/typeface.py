"""One of our fonts at one size, which borrows from others the characters that it lacks."""

from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Surface
from pygame.font import Font
from pygame.typing import ColorLike

from boardgames.storage import fonts

_LEAST_EMBOLDENED = 19  # pixels; in smaller type, thickened strokes run together


@lru_cache(maxsize=96)
def _borrowed(file: Path, pixels: int, script: str, is_right_to_left: bool) -> Font:
    font = Font(file, pixels)
    font.set_script(script)
    font.set_direction(pygame.DIRECTION_RTL if is_right_to_left else pygame.DIRECTION_LTR)
    return font


class Typeface:
    def __init__(self, file: Path, pixels: int) -> None:
        self._file, self._pixels, self._own = file, pixels, Font(file, pixels)
        self._is_bold = "Bold" in file.stem and pixels >= _LEAST_EMBOLDENED
        self.height = self._own.size(" ")[1]

    def _font_of(self, run: fonts.Run) -> Font:
        if run.font == self._file:
            return self._own
        return _borrowed(run.font, self._pixels, run.script, run.is_right_to_left)

    def width(self, line: str) -> int:
        if line.isascii():
            return self._own.size(line)[0]
        return sum(self._font_of(run).size(run.text)[0] for run in fonts.runs(line, self._file))

    def render(self, line: str, colour: ColorLike) -> Surface:
        """Taller letters add as much room below as above, so the baseline keeps its place."""
        parts = [
            (font, font.render(run.text, True, colour))
            for run in fonts.runs(line, self._file)
            if (font := self._font_of(run)).size(run.text)[0]  # SDL refuses text without width
        ]
        if [font for font, _ in parts] == [self._own]:
            return parts[0][1]
        margin, left = self.height // 2, 0
        size = max(1, sum(image.width for _, image in parts)), self.height + 2 * margin
        whole = Surface(size, pygame.SRCALPHA)
        for font, image in parts:
            top = margin + self._own.get_ascent() - font.get_ascent()
            whole.blit(image, (left, top))
            if self._is_bold and font is not self._own:  # SDL's own bold blots Chinese
                whole.blit(image, (left + 1, top))
            left += image.width
        return whole


@lru_cache(maxsize=48)
def typeface(file: str, pixels: int) -> Typeface:
    return Typeface(fonts.FOLDER / file, pixels)
