"""A teacher's folder beside the executable. See docs/class.md."""

import json
import shutil
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from boardgames.engine import files, rulesets
from boardgames.engine.errors import BoardgamesError, FileError
from boardgames.engine.extras import Stockroom, Warn
from boardgames.engine.game import FindGame, Game, RuleSet
from boardgames.engine.options import Switch
from boardgames.engine.rulesets import Shelf
from boardgames.engine.text import quote

FORMAT = 1
SIZE_LIMIT = 64 * 1024
FILE = "class.json"
_KEYS = ("format", "games", "sound", "open", "lesson")
_PORTABLE_NOTE = (
    "Boardgames keeps games and settings here. Without this folder it uses the user's own.\n"
)


@dataclass(frozen=True)
class Classroom:
    """With no `folder`, there is no class."""

    folder: Path | None = None
    games: tuple[str, ...] = ()  # none means all
    sound: bool = True
    opens: str = ""  # a game
    lesson: bool = False  # whether it opens with that game's lesson

    def shown(self, games: Iterable[Game]) -> list[Game]:
        return [game for game in games if game.id in self.games or not self.games]

    def shelf(self, home: Path, game: Game, find_game: FindGame, warn: Warn) -> Shelf:
        return Shelf(home / "rules", game, find_game, warn, self.folder and self.folder / "rules")

    def stockroom(self, home: Path, game: Game, packs: Sequence[Path], warn: Warn) -> Stockroom:
        """A damaged pack of the class's is left out, since no student could mend it."""
        stockroom, suffix = game.stockroom(home, packs, warn), game.stockroom.suffix
        for path in files.listed(self.folder / "packs", suffix) if self.folder and suffix else ():
            try:
                stockroom.add_pack(path)
            except FileError as error:
                warn(f"{error}. The class’s pack is left out.")
        return stockroom


def load(folder: Path, find_game: FindGame, warn: Warn) -> Classroom:
    if not files.exists(folder):
        return Classroom()
    path = next((each for each in files.listed(folder, ".json") if each.name.lower() == FILE), None)
    text = ""
    try:
        text = files.read_text(path, SIZE_LIMIT) if path else '{"format": 1}'
        return _parse(folder, files.read_object(text), find_game)
    except (BoardgamesError, msgspec.DecodeError) as error:
        warn(f"{path}{files.line_of(error, text)}: {files.brief(error)}. All games are shown.")
        return Classroom(folder)


def _parse(folder: Path, fields: dict[str, Any], find_game: FindGame) -> Classroom:
    files.check_format(fields, FORMAT)
    for key in fields.keys() - set(_KEYS):
        raise FileError(f"unknown key {quote(key)}; there are {', '.join(_KEYS)}")

    def switch(key: str, default: bool) -> bool:
        value = Switch("", "").read(str(fields.get(key, default)).strip())
        if value is None:
            raise FileError(f"{key} must be true or false, not {quote(fields[key])}")
        return value

    given = fields.get("games", [])
    names = given if isinstance(given, list) else str(given).replace(";", ",").split(",")
    games = tuple(find_game(str(name)).id for name in names if str(name).strip())
    opens = find_game(str(fields["open"])).id if fields.get("open") else ""
    return Classroom(folder, games, switch("sound", True), opens, switch("lesson", False))


def write(
    folder: Path,
    classroom: Classroom,
    rules: Iterable[RuleSet],
    packs: Mapping[str, bytes],
    *,
    portable: bool,
) -> None:
    """A new folder, whole or not at all."""
    values = FORMAT, classroom.games, classroom.sound, classroom.opens, classroom.lesson
    content = {FILE: json.dumps(dict(zip(_KEYS, values, strict=True)), indent=2).encode() + b"\n"}
    content |= {f"rules/{rulesets.file_name(each)}": rulesets.encode(each) for each in rules}
    content |= {f"packs/{name}": data for name, data in packs.items()}
    if portable:  # with a file in it, since some archives drop an empty folder
        content[f"{files.PORTABLE_FOLDER}/README.txt"] = _PORTABLE_NOTE.encode()
    draft = files.unused_path(folder.with_name(f".{folder.name}-draft"))
    try:
        for name, data in content.items():
            files.write_atomically(draft / name, data)
        draft.rename(folder)
    except OSError as error:
        raise FileError(f"{folder}: cannot be written: {files.cause(error)}") from None
    finally:
        with suppress(OSError):
            shutil.rmtree(draft)
