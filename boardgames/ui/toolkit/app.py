"""What all scenes share, put together. It draws on any surface, so it needs no window."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import pygame
from msgspec.structs import replace

from boardgames.bots.runner import BotRunner
from boardgames.core.errors import FileError
from boardgames.core.game import FindGame, Game
from boardgames.core.language import speak
from boardgames.core.match import Match
from boardgames.session.wakeup import Wakeup
from boardgames.storage.languages import Languages
from boardgames.storage.user import progress
from boardgames.storage.user.challenges import Challenge, Shelf
from boardgames.storage.user.classroom import Classroom
from boardgames.storage.user.progress import ProgressFile
from boardgames.storage.user.settings import FILE as SETTINGS_FILE
from boardgames.storage.user.settings import Settings, SettingsFile
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.sound import Speaker
from boardgames.ui.toolkit import locales
from boardgames.ui.toolkit.display import Display
from boardgames.ui.toolkit.input import Input
from boardgames.ui.toolkit.layer import Layer
from boardgames.ui.toolkit.narrator import KEYS, Narrator
from boardgames.ui.toolkit.stack import SceneStack


@dataclass(frozen=True)
class Links:
    """What is handed down to the app, since it imports no game and no scene."""

    find_game: FindGame
    settings_screen: Callable[["App"], Layer]
    toggle_keys_page: Callable[["App"], None]
    open_files: Callable[["App", Sequence[Path]], None]
    report_error: Callable[["App", Exception], None]
    open_lab: Callable[["App", Match], object]  # on that position
    set_up: Callable[["App", Game, str], None]  # with that design
    open_challenge: Callable[["App", Challenge, bool], None]  # with its solution, or not
    make_challenge: Callable[["App", Match, int, int | None], None]  # (step, who looks at it)


class App:
    def __init__(
        self,
        surface: pygame.Surface,
        links: Links,
        folder: Path,
        exports: Path,
        classroom: Classroom,
        preferred_languages: Callable[[], Iterable[str]],
    ) -> None:
        self.links, self.classroom = links, classroom
        self.folder, self.saves_folder, self.exports_folder = folder, folder / "saves", exports
        self.last_folder: Path | None = None  # that a file was chosen from
        self.wakeup = Wakeup()  # woken when a message has come, so that it is shown at once
        self.runner = BotRunner(links.find_game)
        self.speaker = Speaker(
            lambda: self.settings.effects_level * classroom.sound,
            lambda: self.settings.music_level * classroom.has_music,
        )
        self.display = display = Display()
        self.stack = stack = SceneStack(display)
        shortcuts = {"f1": lambda: links.toggle_keys_page(self), "f11": self._toggle_full_screen}
        self.narrator = narrator = Narrator(stack, display)
        shortcuts |= {key: partial(narrator.ask, topic) for key, topic in KEYS.items()}
        self.input = Input(stack, display, shortcuts)
        # What scenes ask of the parts all the time.
        self.push, self.pop, self.switch = stack.push, stack.pop, stack.switch
        self.close_above, self.dismiss, self.draw = stack.close_above, stack.dismiss, stack.draw
        self.warn, self.redraw, self.toasts = display.warn, display.redraw, display.toasts
        self.play_sound, self.last_inputs = self.speaker.play, self.input.recent
        self._dropped: list[Path] = []  # the files of one drop come as an event each
        self._settings_file = SettingsFile(folder / SETTINGS_FILE, self.warn)
        self.settings = self._settings_file.load()
        self.languages = Languages(folder, classroom.folder, preferred_languages, self.warn)
        self.fixed_language = locales.fixed(classroom)
        self._choose_language()
        self.progress = ProgressFile(folder / progress.FILE, self.warn, is_on=classroom.progress)
        self.shelf = Shelf(folder, classroom.folder, self.warn)
        self.resize(surface)

    @property
    def running(self) -> bool:
        return bool(self.stack.scenes)

    @property
    def scene(self) -> Layer:
        return self.stack.top

    @property
    def scenes(self) -> list[Layer]:
        """From the bottom up."""
        return list(self.stack.scenes)

    @property
    def canvas(self) -> Canvas:
        return self.display.canvas

    @property
    def needs_drawing(self) -> bool:
        return bool(self.display.stale or self.display.put_off)

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """Offer an unexpected error to the scenes, and otherwise have it reported."""
        try:
            yield
        except Exception as error:
            if not any(scene.rescue(error) for scene in reversed(self.scenes)):
                self.links.report_error(self, error)

    def quit(self) -> None:
        while self.running:
            self.stack.scenes.pop().close()
        self.speaker.accompany("")
        self.runner.close()

    def change_settings(self, settings: Settings) -> None:
        before, self.settings = self.settings, settings
        self._settings_file.save(settings)
        if settings.language != before.language:
            self._choose_language()
        self.resize(self.canvas.surface)

    def take_translation(self, path: Path) -> None:
        """And speak it, so that its translator sees the work so far."""
        try:
            code = self.languages.add(path)
        except FileError as error:
            self.warn(str(error))
            return
        self.change_settings(replace(self.settings, language=code))
        self._choose_language()  # it may be the same language as before, corrected
        self.resize(self.canvas.surface)

    def _choose_language(self) -> None:
        speak(self.languages.choose(self.fixed_language or self.settings.language))

    def _toggle_full_screen(self) -> None:
        self.change_settings(replace(self.settings, full_screen=not self.settings.full_screen))

    def resize(self, surface: pygame.Surface) -> None:
        self.display.resize(surface, self.settings.scale)
        for scene in self.scenes:
            scene.refresh()

    def handle(self, event: pygame.Event) -> None:
        """Take one event, with positions in the surface's pixels."""
        if event.type == pygame.QUIT:
            self.quit()
        elif event.type == pygame.DROPFILE:
            self._dropped.append(Path(event.file))
        elif self.running:
            self.input.handle(event)

    def update(self, seconds: float) -> None:
        if not self.running:
            return
        dropped, self._dropped = self._dropped, []
        if dropped[1:] or (dropped and not self.scene.on_drop(dropped[0])):
            self.links.open_files(self, dropped)
        self.display.update(seconds, self.settings.animation_speed)
        self.input.update(seconds)
        self.stack.update(seconds)
        self.speaker.accompany(next((s.music for s in reversed(self.stack.scenes) if s.music), ""))
