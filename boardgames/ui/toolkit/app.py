"""The scene stack and what all scenes share. It draws on any surface, so it needs no window."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from math import floor
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from msgspec.structs import replace

from boardgames.bots.runner import BotRunner
from boardgames.core.details import RulesLabel
from boardgames.core.game import FindGame, Game
from boardgames.core.options import Options
from boardgames.session.wakeup import Wakeup
from boardgames.storage.user.classroom import Classroom
from boardgames.storage.user.settings import Settings, SettingsFile
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.sound import Speaker
from boardgames.ui.toolkit.keys import key_name
from boardgames.ui.toolkit.keys_page import KeysPage
from boardgames.ui.toolkit.scene import Scene
from boardgames.ui.toolkit.toasts import Toasts
from boardgames.ui.toolkit.widgets import TextField

if TYPE_CHECKING:
    from boardgames.ui.table.board import Presentation
    from boardgames.ui.toolkit.editor import LineEditor

DESIGN_SIZE = (1280, 720)
_SCALE_STEPS = 20  # per unit of scale: few enough that resizing does not load endless fonts
_EVERYTHING = pygame.FRect(0, 0, 50_000, 50_000)
_FADE_SECONDS = 0.18
_KEYS_THAT_LEAVE_A_FIELD = (
    *(
        "tab",
        "shift+tab",
        "ctrl+tab",
        "ctrl+shift+tab",
        "up",
        "down",
        "escape",
        "page up",
        "page down",
    ),
    *("ctrl+z", "ctrl+shift+z", "ctrl+y", "ctrl+s", "ctrl+p", "f2", "f5", "f6"),
)
_UNREPEATED_KEYS = ("space", "return")  # held down, they would play whole turns


@dataclass(frozen=True)
class Links:
    """What the layers above hand down, since `ui` imports neither games nor screens."""

    find_game: FindGame
    presentation: Callable[[Game], "Presentation"]
    settings_screen: Callable[["App"], Scene]
    open_files: Callable[["App", Sequence[Path]], None]
    kit_pdf: Callable[[Game, Options, str, RulesLabel | None], bytes]
    report_error: Callable[["App", Exception], None]


class App:
    def __init__(
        self,
        surface: pygame.Surface,
        links: Links,
        folder: Path,
        exports: Path,
        classroom: Classroom,
    ) -> None:
        self.links, self.classroom = links, classroom
        self.last_inputs: deque[str] = deque(maxlen=12)  # for the report of an error
        self.folder = folder
        self.saves_folder = folder / "saves"
        self.exports_folder = exports
        self.last_folder: Path | None = None  # that a file was chosen from
        self.wakeup = Wakeup()  # rung when a message has come, so that it is shown at once
        self.toasts = Toasts()
        self.runner = BotRunner(links.find_game)
        self.using_keys = False  # focus rings show only while the keyboard is in use
        self.has_focus = True  # the window, among those on the desktop
        self._stale: pygame.FRect | None = None  # the part of the surface to draw again
        self._stack: list[Scene] = []
        self._speaker = Speaker()
        self._editor: LineEditor | None = None
        self._dropped: list[Path] = []  # the files of one drop come as an event each
        self._fade = 0.0
        self._key_was_spent = False  # a shortcut that opens a field must not also type into it
        self._held_key: int | None = None
        self._clicked: tuple[Scene, str] | None = None  # by the first of a run of quick clicks
        self._pointer = pygame.Vector2(-1, -1)
        self._settings_file = SettingsFile(folder / "settings.json", self.warn)
        self.settings = self._settings_file.load()
        self.resize(surface)

    @property
    def running(self) -> bool:
        return bool(self._stack)

    @property
    def scene(self) -> Scene:
        return self._stack[-1]

    @property
    def scenes(self) -> list[Scene]:
        """From the bottom up."""
        return list(self._stack)

    def push(self, scene: Scene) -> None:
        if self._stack:
            self.scene.pause()
            self._fade = 0.0 if scene.overlay else 1.0
        self._stack.append(scene)
        scene.resume()

    def pop(self) -> None:
        closed = self._stack.pop()
        closed.close()
        if self._stack:
            self._fade = 0.0 if closed.overlay else 1.0
            self.scene.resume()

    def switch(self, scene: Scene | None = None) -> None:
        """Close scenes down to the first, or to one that `stays`, and open `scene` over that."""
        while len(self._stack) > 1 and not self.scene.stays:
            self._stack.pop().close()
        self._fade = 1.0
        if scene:
            self.push(scene)
        else:
            self.scene.resume()

    def close_above(self, scene: Scene) -> None:
        while self.scene is not scene:
            self.pop()

    def close_lists_above(self, scene: Scene) -> None:
        while self.scene is not scene and not self.scene.pauses:
            self.pop()

    def dismiss(self, scene: Scene) -> None:
        """Close it, with all that lies over it."""
        if scene in self._stack:
            self.close_above(scene)
            self.pop()

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """Offer an unexpected error to the scenes, and otherwise have it reported."""
        try:
            yield
        except Exception as error:
            if not any(scene.rescue(error) for scene in reversed(self.scenes)):
                self.links.report_error(self, error)

    def abandon_scenes(self) -> None:
        """Close all but the first, even those that fail to."""
        while len(self._stack) > 1:
            with suppress(Exception):
                self._stack.pop().close()
        self.scene.resume()

    def quit(self) -> None:
        while self._stack:
            self._stack.pop().close()
        self.runner.close()

    def warn(self, text: str) -> None:
        self.toasts.add(text)
        self.redraw()

    @property
    def needs_drawing(self) -> bool:
        return self._stale is not None

    def redraw(self, rect: pygame.FRect | None = None) -> None:
        rect = rect or _EVERYTHING
        self._stale = rect.union(self._stale or rect)

    def prepare_sound(self) -> None:
        """Do the slow start of audio now, so that it falls into no animation."""
        if self.settings.sound and self.classroom.sound:
            self._speaker.open()

    def play_sound(self, name: str) -> None:
        if self.settings.sound and self.classroom.sound:
            self._speaker.play(name)

    def change_settings(self, settings: Settings) -> None:
        self.settings = settings
        self._settings_file.save(settings)
        self.resize(self.canvas.surface)

    def resize(self, surface: pygame.Surface) -> None:
        fit = min(surface.width / DESIGN_SIZE[0], surface.height / DESIGN_SIZE[1])
        stepped = max(1, floor(fit * _SCALE_STEPS + 1e-6)) / _SCALE_STEPS
        self.canvas = Canvas(surface, stepped * self.settings.scale / 100)
        for scene in self._stack:
            scene.refresh()

    def handle(self, event: pygame.Event) -> None:
        """Take one event, with positions in the surface's pixels."""
        if not self.running:
            return
        if event.type == pygame.QUIT:
            self.quit()
        elif event.type == pygame.DROPFILE:
            self._dropped.append(Path(event.file))
        elif event.type == pygame.KEYDOWN:
            self._on_key(event)
        elif event.type == pygame.TEXTINPUT:
            if not self._key_was_spent:
                self.scene.on_text(event.text)
                self._edit(event)
        elif event.type == pygame.KEYUP:
            self._key_was_spent, self._held_key = False, None
        elif event.type == pygame.MOUSEWHEEL:
            self.scene.on_wheel(self._pointer, event.y)
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._on_mouse(event)
        elif event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self.has_focus = event.type == pygame.WINDOWFOCUSGAINED
            if not self.has_focus:  # the button will come up in another window
                self.scene.end_drag()
            self.scene.refresh()

    def _on_mouse(self, event: pygame.Event) -> None:
        self._pointer = self.canvas.to_units(event.pos)
        if self.using_keys:
            self.using_keys = False
            self.redraw()
        self.scene.on_move(self._pointer)
        if event.type == pygame.MOUSEMOTION or event.button != pygame.BUTTON_LEFT:
            if self._field():
                self.redraw()
            return
        self.redraw()
        already_editing = self._field()
        if event.type == pygame.MOUSEBUTTONUP:
            self.scene.on_release()
        elif self._is_echo(getattr(event, "clicks", 1)):
            return
        elif self.toasts.dismiss_at(self._pointer):
            self._clicked = None
        else:
            self._fade = 0.0
            self.scene.on_click(self._pointer)
        if already_editing:  # the click that enters a field leaves its text selected
            self._edit(event)

    def _is_echo(self, clicks: int) -> bool:
        """Whether a click only completes a double click. `clicks` counts the quick run so far.

        A run never reaches what its first click brought up. Where it stays on one control,
        each pair is one press, unless that control `repeats`.
        """
        control = self.scene.control_at(self._pointer)
        target = (self.scene, control.id) if control else None
        if clicks <= 1:
            self._clicked = target
            return False
        if control is None or target != self._clicked:
            return True
        return clicks % 2 == 0 and not (control.repeats or control.takes_text)

    def _on_key(self, event: pygame.Event) -> None:
        key = key_name(event)
        if key in _UNREPEATED_KEYS and event.key == self._held_key and not self._field():
            return
        self._held_key = event.key
        self.using_keys, self._fade = True, 0.0
        self.redraw()
        field = self._field()
        self._key_was_spent = not (self.scene.focused and self.scene.focused.takes_text)
        if self._key_was_spent:  # what is typed stays private
            self.last_inputs.append(f"{key} on {type(self.scene).__name__}")
        if key == "f11":
            self.change_settings(replace(self.settings, full_screen=not self.settings.full_screen))
        elif key == "f1" and isinstance(self.scene, KeysPage):
            self.pop()
        elif key == "f1":
            self.push(KeysPage(self.scene))
        elif key == "escape" and self.toasts.dismiss_all():
            pass
        elif field and key == "return":
            if field.on_enter:
                field.on_enter()
            else:
                self.scene.on_key("tab")
        elif field and key not in _KEYS_THAT_LEAVE_A_FIELD:
            self._edit(event)
        else:
            self.scene.on_key(key)

    def _field(self) -> TextField | None:
        focused = self.scene.focused if self.running else None
        return focused if isinstance(focused, TextField) else None

    def _active_editor(self) -> "LineEditor | None":
        """The editor, laid over the focused text field, if there is one."""
        field = self._field()
        if field and self._editor is None:
            from boardgames.ui.toolkit.editor import LineEditor

            self._editor = LineEditor(self.canvas)
        if self._editor:
            self._editor.follow(field, self.canvas)
        return self._editor if field else None

    def _edit(self, event: pygame.Event) -> None:
        if (editor := self._active_editor()) and (field := self._field()):
            editor.handle(event, field)
            self.scene.refresh()

    def draw_editor(self) -> None:
        if editor := self._active_editor():
            editor.draw(self.canvas)

    def update(self, seconds: float) -> None:
        if not self.running:
            return
        dropped, self._dropped = self._dropped, []
        if dropped[1:] or (dropped and not self.scene.on_drop(dropped[0])):
            self.links.open_files(self, dropped)
        if self._fade > 0:
            speed = self.settings.animation_speed
            self._fade = max(0.0, self._fade - speed * max(seconds, 1e-6) / _FADE_SECONDS)
            self.redraw()
        if self.toasts.update(seconds):
            self.redraw()
        if self._editor and (editor := self._active_editor()) and editor.update(seconds):
            self.redraw()
        top, below = self.scene, self._stack[-2:-1]
        for scene in list(self._stack):
            due = scene is top or scene.runs_on or (scene in below and not top.pauses)
            if due and scene in self._stack:
                scene.update(seconds)
        if self.running:
            self.scene.lay_out()

    def draw(self) -> None:
        """Bring the surface up to date."""
        stale, self._stale = self._stale, None
        if stale:
            with self.canvas.clipped(stale):
                self._draw_scenes()

    def _draw_scenes(self) -> None:
        first = max(n for n, scene in enumerate(self._stack) if not scene.overlay)
        for scene in self._stack[first:]:
            if scene.overlay:
                self.canvas.veil(scene.dimming)
            scene.draw(self.canvas)
        if self._fade > 0:
            self.canvas.veil(self._fade)
        self.toasts.draw(self.canvas)
