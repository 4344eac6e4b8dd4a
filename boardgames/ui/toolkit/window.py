"""The real window and its loop. It draws only when something has changed."""

import gc
import os
import sys
import time
from collections.abc import Callable

import pygame

from boardgames.core.errors import BoardgamesError
from boardgames.core.language import tr
from boardgames.storage import resources
from boardgames.ui.drawing import assets
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.display import DESIGN_SIZE

SMALLEST_SIZE = (800, 480)
_BUSY_RATE, _IDLE_RATE = 60, 10
_IDLE_AFTER = 1.5  # seconds without input or motion
_LONGEST_TICK = 0.25  # seconds; a longer stall is not played out
_HEAVY_UPDATE = 0.0008  # seconds
_MOST_PUT_OFF = 2
_KEY_REPEAT = (350, 60)
_REDRAWN_AFTER = (pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED, pygame.WINDOWSHOWN)


def start_headless() -> None:
    """Prepare pygame to draw into surfaces, with no display and no audio device."""
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    pygame.display.init()
    pygame.display.set_mode((1, 1))  # pygame_gui converts its text to the display's format
    pygame.font.init()


class Window:
    def __init__(self, make_app: Callable[[pygame.Surface], App]) -> None:
        _start_display()
        self._window = pygame.Window(
            "Boardgames", _opening_size(), resizable=True, allow_high_dpi=True, hidden=True
        )
        self._window.minimum_size = SMALLEST_SIZE
        self._window.set_icon(assets.rasterise(resources.sprite_source("logo"), (64, 64)))
        pygame.key.set_repeat(*_KEY_REPEAT)
        pygame.key.stop_text_input()
        self._caret: pygame.Rect | None = None
        self._full_screen = self._drew_last = False
        self._put_off = 0  # ticks for which drawing has waited
        self._woken = False  # by a message, which is drawn without delay
        self._seconds = self._quiet_for = 0.0
        self._size = self._window.get_surface().size
        self.app = make_app(self._window.get_surface())
        self._reader = _reader_for(self._window, self.app)
        self._window.show()
        gc.freeze()  # or a collection in mid-motion would go through every loaded module

    def run(self) -> None:
        try:
            while self.app.running:
                with self.app.guarded():
                    self.tick()
        finally:
            self.app.quit()
            self._window.destroy()

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def tick(self) -> bool:
        """Handle input, move on in time, and draw if need be. Says whether it drew."""
        app, began = self.app, time.perf_counter()
        events = pygame.event.get()
        self._follow_window()
        for event in events:
            if event.type in _REDRAWN_AFTER:
                app.redraw()
            app.handle(self._in_pixels(event))
        app.update(self._seconds)
        # Making a step and drawing it would not fit into one frame, so they take one each.
        heavy = time.perf_counter() - began > _HEAVY_UPDATE and not self._woken
        self._put_off = self._put_off + 1 if heavy and self._put_off < _MOST_PUT_OFF else 0
        drew = app.running and app.needs_drawing and not self._put_off
        if drew:
            app.draw(in_turns=not self._woken)
            self._window.flip()
        self._follow_caret()
        self._reader(drew)
        # Polling costs less than `event.wait`, which polls faster inside.
        # One frame alone, such as a clock's second, is no reason to wake up.
        busy, self._drew_last = events or (drew and self._drew_last), drew or self._put_off > 1
        self._quiet_for = 0.0 if busy else self._quiet_for + self._seconds
        rate = _IDLE_RATE if self._quiet_for > _IDLE_AFTER else _BUSY_RATE
        self._woken = app.wakeup.wait(max(0.0, began + 1 / rate - time.perf_counter()))
        self._seconds = min(time.perf_counter() - began, _LONGEST_TICK)
        return drew

    def _follow_window(self) -> None:
        if self._full_screen != self.app.settings.full_screen:
            self._full_screen = self.app.settings.full_screen
            if self._full_screen:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()
        surface = self._window.get_surface()
        if surface.size != self._size or surface is not self.app.canvas.surface:
            self._size = surface.size
            self.app.resize(surface)

    def _follow_caret(self) -> None:
        """An input method is on only in a field: elsewhere it would swallow the shortcuts."""
        caret = self.app.input.editor.caret
        if caret == self._caret:
            return
        if caret is None:
            pygame.key.stop_text_input()
        else:
            ratio = self._window.size[0] / self._size[0]
            pygame.key.set_text_input_rect([round(side * ratio) for side in caret])
            if self._caret is None:
                pygame.key.start_text_input()
        self._caret = caret

    def _in_pixels(self, event: pygame.Event) -> pygame.Event:
        """On high-density displays the mouse reports points, which are larger than pixels."""
        if not hasattr(event, "pos"):
            return event
        ratio = self._size[0] / self._window.size[0]
        position = round(event.pos[0] * ratio), round(event.pos[1] * ratio)
        return pygame.Event(event.type, {**event.dict, "pos": position})


def _reader_for(window: pygame.Window, app: App) -> Callable[[bool], None]:
    try:
        from boardgames.ui.toolkit.reader import Reader
    except ImportError:  # Wine 8 lacks a library that AccessKit needs
        return lambda has_changed: None
    return Reader(window, app).update


def _start_display() -> None:
    # All drawing is in software; passing it through OpenGL is slower where there is no GPU.
    if sys.platform == "linux" and "WAYLAND_DISPLAY" not in os.environ:
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or Windows shows no list of candidates
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    # SDL's own 32 pixels would make a double click of quick clicks on two neighbouring cells.
    os.environ.setdefault("SDL_MOUSE_DOUBLE_CLICK_RADIUS", "4")
    if not (_may_have_display() and _opens_display()):
        raise BoardgamesError(
            tr(
                "no display was found, so the window cannot open; these commands need none: "
                "games, sim, replay, selftest"
            )
        )
    pygame.display.set_allow_screensaver(True)
    pygame.font.init()


def _may_have_display() -> bool:
    """Asked first, since SDL's search for one prints errors of its own."""
    signs = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    return sys.platform != "linux" or any(os.environ.get(name) for name in signs)


def _opens_display() -> bool:
    try:
        pygame.display.init()
    except pygame.error:
        return False
    # With no display SDL falls back, without a word, to a driver that shows nothing.
    unseen = pygame.display.get_driver() in ("offscreen", "dummy")
    return not unseen or bool(os.environ.get("SDL_VIDEODRIVER"))


def _opening_size() -> tuple[int, int]:
    """The design size, grown on a large desktop and shrunk on a small one."""
    width, height = pygame.display.get_desktop_sizes()[0]
    room = min(width / DESIGN_SIZE[0], (height - 48) / DESIGN_SIZE[1])
    scale = min(room, max(1.0, 0.8 * room))
    return round(DESIGN_SIZE[0] * scale), round(DESIGN_SIZE[1] * scale)
