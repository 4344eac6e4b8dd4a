"""The player's preferences, and the file that keeps them. See docs/formats.md."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import msgspec

from boardgames.engine import files
from boardgames.engine.errors import BoardgamesError, FileError
from boardgames.engine.options import OneOf, Options, Switch

FORMAT = 1
SIZE_LIMIT = 64 * 1024

_ANIMATION_SPEED = {"full": 1.0, "fast": 2.5, "off": float("inf")}
_BOT_PAUSE = {"slow": 1.4, "normal": 0.6, "fast": 0.15, "instant": 0.0}


class Settings(Options, frozen=True):
    sound: Annotated[bool, Switch("Sound", "Dice, captures and fanfares.")] = True
    motion: Annotated[
        str,
        OneOf(
            "Motion",
            "Any click or key skips an animation.",
            {name: name.capitalize() for name in _ANIMATION_SPEED},
        ),
    ] = "full"
    bot_pace: Annotated[
        str,
        OneOf(
            "Bot pace",
            "How long a bot pauses before it acts.",
            {name: name.capitalize() for name in _BOT_PAUSE},
        ),
    ] = "normal"
    scale: Annotated[
        int,
        OneOf(
            "Text size",
            "The controls grow with it.",
            {percent: f"{percent}%" for percent in (80, 100, 125, 150, 200)},
        ),
    ] = 100
    clocks: Annotated[
        bool, Switch("Clocks", "Off: nobody runs out of time, whatever a game’s rules say.")
    ] = True
    full_screen: Annotated[bool, Switch("Full screen", "F11 switches it on any screen.")] = False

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
        self._damaged = False

    def load(self) -> Settings:
        if not files.exists(self._path):
            return Settings()
        try:
            return self._parse(files.read_text(self._path, SIZE_LIMIT))
        except FileError as error:
            self._damaged = True
            self._warn(f"{error}. The file is kept, and default settings are in use.")
            return Settings()

    def _parse(self, text: str) -> Settings:
        try:
            fields = files.read_object(text)
            files.check_format(fields, FORMAT)
            return Settings.read({k: v for k, v in fields.items() if k in Settings.declared()})
        except (BoardgamesError, msgspec.DecodeError) as error:
            raise FileError(f"{self._path}{files.line_of(error, text)}: damaged: {error}") from None

    def save(self, settings: Settings) -> None:
        data = msgspec.json.encode({"format": FORMAT, **settings.as_dict()})
        try:
            if self._damaged:
                kept = files.set_aside(self._path)
                self._damaged = False
                self._warn(f"The damaged settings file is kept as {kept}.")
            files.write_atomically(self._path, msgspec.json.format(data) + b"\n")
        except FileError as error:
            self._warn(f"{error}. The settings hold until you quit.")
