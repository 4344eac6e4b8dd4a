"""Drawing screens with no display: `replay --png` and the self-test."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from boardgames.core.match import Match
from boardgames.screens.launch import make_app
from boardgames.ui.table.play import open_replay
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.window import start_headless


@contextmanager
def headless_app(size: tuple[int, int]) -> Iterator[App]:
    """An app with default settings, which neither reads nor touches the user's folder."""
    start_headless()
    with TemporaryDirectory() as folder:
        app = make_app(pygame.Surface(size, depth=32), Path(folder))
        try:
            yield app
        finally:
            app.quit()


def picture(match: Match, step: int | None, seat: int | None, size: tuple[int, int]) -> bytes:
    """The screen at that step, as a PNG file."""
    with headless_app(size) as app:
        open_replay(app, match, step, seat)
        app.update(1.0)  # past the fade-in
        app.draw()
        image = io.BytesIO()
        pygame.image.save(app.canvas.surface, image, "png")
    return image.getvalue()
