"""Our typeface as pygame_gui takes one, so that a field shows every script."""

from pygame import BLEND_PREMULTIPLIED, SRCALPHA, Color, Rect, Surface
from pygame_gui.core.gui_font_pygame import GUIFontPygame

from boardgames.storage import fonts
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.typeface import typeface


class EntryFont(GUIFontPygame):
    def __init__(self, pixels: int) -> None:
        super().__init__(fonts.FOLDER / theme.BODY.font, pixels)
        self._face, self._ascent = typeface(theme.BODY.font, pixels), super().get_rect("x").top

    def get_rect(self, text: str) -> Rect:
        return Rect(0, self._ascent, self._face.width(text), self._face.height) if text else Rect()

    def get_metrics(self, text: str) -> list[tuple[int, ...]]:
        """It is only asked whether a character can be typed."""
        return [(0, 0, 0, 0, self._face.width(char)) for char in text]

    def render_premul_to(
        self,
        text: str,
        text_colour: Color,
        surf_size: tuple[int, int],
        surf_position: tuple[int, int],
    ) -> Surface:
        image = self._face.render(text, text_colour).convert_alpha().premul_alpha()
        top = surf_position[1] - self._ascent - (image.height - self._face.height) // 2
        surface = Surface(surf_size, SRCALPHA)
        surface.blit(image, (surf_position[0], top), special_flags=BLEND_PREMULTIPLIED)
        return surface
