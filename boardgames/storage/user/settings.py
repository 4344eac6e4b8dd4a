"""The player's preferences, and the file that keeps them. See docs/formats.md."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import msgspec

from boardgames.core.errors import FileError
from boardgames.core.language import later, tr
from boardgames.core.options import Named, OneOf, Options, Switch, Whole
from boardgames.storage import files, languages
from boardgames.storage.formats import json_keys
from boardgames.storage.shared_files import Lock

FORMAT = 1
FILE = "settings.json"
SIZE_LIMIT = 64 * 1024

_ANIMATION_SPEED = {"full": 1.0, "fast": 2.5, "off": float("inf")}
_BOT_PAUSE = {"slow": 1.4, "normal": 0.6, "fast": 0.15, "instant": 0.0}


class Volume(Whole):
    """In per cent. A form shows it as a slider."""


class Settings(Options, frozen=True):
    language: Annotated[
        str, Named(later("Language"), later("Chinese and Italian are model-translated."), {})
    ] = languages.SYSTEM
    sound: Annotated[bool, Switch(later("Sound"), later("Off: no effects and no music."))] = True
    effects_volume: Annotated[
        int,
        Volume(later("Effects", context="sound"), later("Dice, captures and fanfares."), 0, 100),
    ] = 100
    music_volume: Annotated[
        int, Volume(later("Music"), later("Each game has its own."), 0, 100)
    ] = 60
    motion: Annotated[
        str,
        OneOf(
            later("Motion", context="setting"),
            later("Any click or key skips an animation."),
            {
                "full": later("Full", context="motion"),
                "fast": later("Fast"),
                "off": later("Off", context="motion"),
            },
        ),
    ] = "full"
    bot_pace: Annotated[
        str,
        OneOf(
            later("Bot pace"),
            later("How long a bot pauses before it acts."),
            {
                "slow": later("Slow"),
                "normal": later("Normal", context="pace"),
                "fast": later("Fast"),
                "instant": later("Instant"),
            },
        ),
    ] = "normal"
    scale: Annotated[
        int,
        OneOf(
            later("Text size"),
            later("The controls grow with it."),
            {percent: f"{percent}%" for percent in (80, 100, 125, 150, 200)},
        ),
    ] = 100
    clocks: Annotated[
        bool,
        Switch(
            later("Clocks"), later("Off: nobody runs out of time, whatever a game’s rules say.")
        ),
    ] = True
    remarks: Annotated[
        bool, Switch(later("Rivals talk"), later("Off: they keep their remarks to themselves."))
    ] = True
    full_screen: Annotated[
        bool, Switch(later("Full screen"), later("F11 switches it on any screen."))
    ] = False

    # Squared, since the ear hears equal steps of amplitude as ever smaller.
    @property
    def effects_level(self) -> float:
        return self.sound * (self.effects_volume / 100) ** 2

    @property
    def music_level(self) -> float:
        return self.sound * (self.music_volume / 100) ** 2

    @property
    def animation_speed(self) -> float:
        return _ANIMATION_SPEED[self.motion]

    @property
    def bot_pause(self) -> float:
        return _BOT_PAUSE[self.bot_pace]


class SettingsFile:
    """Loads and saves settings. Trouble is reported through `warn` and stops nothing."""

    def __init__(self, path: Path, warn: Callable[[str], None]) -> None:
        self._path = path
        self._warn = warn
        self._held = Settings()  # as this window last loaded or saved them

    def load(self) -> Settings:
        readers = {name: option.read for name, option in Settings.declared().items()}
        try:
            self._held = Settings.read(json_keys.usable(self._fields(), readers, self._leave_out))
        except FileError as error:
            self._warn(
                tr("{error}. The file is kept, and default settings are in use.", error=error)
            )
        return self._held

    def _leave_out(self, problem: str) -> None:
        self._warn(
            tr(
                "{path}: {problem}. The other settings are in use.",
                path=self._path,
                problem=problem,
            )
        )

    def _fields(self) -> dict[str, Any]:
        if not files.exists(self._path):
            return {}
        text = files.read_text(self._path, SIZE_LIMIT)
        try:
            fields = files.read_object(text)
            files.check_format(fields, FORMAT)
        except (FileError, msgspec.DecodeError) as error:
            place = f"{self._path}{files.line_of(error, text)}"
            raise FileError(tr("damaged: {problem}", problem=error), place) from None
        return fields

    def save(self, settings: Settings) -> None:
        """Only what this window has changed replaces what the file says."""
        values, held = settings.as_dict(), self._held.as_dict()
        changes = {name: value for name, value in values.items() if value != held[name]}
        try:
            with Lock(self._path):
                try:
                    fields = self._fields()
                except FileError:
                    fields, kept = {}, files.set_aside(self._path)
                    self._warn(tr("The damaged settings file is kept as {kept}.", kept=kept))
                data = msgspec.json.encode({"format": FORMAT, **values, **fields, **changes})
                files.write_atomically(self._path, msgspec.json.format(data) + b"\n")
            self._held = settings
        except FileError as error:
            self._warn(tr("{error}. The settings hold until you quit.", error=error))
