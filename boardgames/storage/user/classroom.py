"""A teacher's folder beside the executable. See docs/teacher/class.md."""

import json
import shutil
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Any

import msgspec

from boardgames.core.content import ContentFinder
from boardgames.core.errors import BoardgamesError, FileError, Warn
from boardgames.core.game import FindGame, Game, RuleSet
from boardgames.core.language import later, tr
from boardgames.core.options import Switch
from boardgames.core.text import listing, quote, shortened
from boardgames.storage import files, languages
from boardgames.storage.formats import json_keys
from boardgames.storage.user import challenges, rulesets
from boardgames.storage.user.rulesets import Library

FORMAT = 1
SIZE_LIMIT = 64 * 1024
FILE = "class.json"
_KEYS = ("format", "games", "sound", "open", "lesson", "music", "progress", "language")
_OWN_ENTRIES = ("rules", "packs", files.PORTABLE_FOLDER)
_SYSTEM_FILES = ("thumbs.db", "desktop.ini")
_PORTABLE_NOTE = later(
    "Boardgames keeps games and settings here. Without this folder it uses the user's own."
)


@dataclass(frozen=True)
class Classroom:
    """With no `folder`, there is no class."""

    folder: Path | None = None
    games: tuple[str, ...] = ()  # none means all
    sound: bool = True
    opens: str = ""  # a game
    lesson: bool = False  # whether it opens with that game's lesson
    music: bool = False
    progress: bool = True  # players, rivals, challenges and the campaign
    language: str = ""  # one that students cannot change

    @property
    def has_music(self) -> bool:
        return self.sound and (self.music or not self.folder)

    def shown(self, games: Iterable[Game]) -> list[Game]:
        return [game for game in games if game.id in self.games or not self.games]

    def library(self, home: Path, game: Game, find_game: FindGame, warn: Warn) -> Library:
        if game.source:  # apart, since reading house rules needs their game
            return Library(home / "rules" / "own" / game.id, game, lambda name: game, warn)
        return Library(home / "rules", game, find_game, warn, self.folder and self.folder / "rules")

    def finder(self, home: Path, game: Game, packs: Sequence[Path], warn: Warn) -> ContentFinder:
        """A damaged pack of the class's is left out, since no student could mend it."""
        finder, suffix = game.finder(home, packs, warn), game.finder.suffix
        for path in files.listed(self.folder / "packs", suffix) if self.folder and suffix else ():
            try:
                finder.add_pack(path)
            except FileError as error:
                warn(tr("{error}. The class’s pack is left out.", error=error))
        return finder


def load(folder: Path, find_game: FindGame, warn: Warn) -> Classroom:
    if not files.exists(folder):
        return Classroom()
    path, text = _class_file(folder), ""

    def leave_out(problem: str) -> None:
        warn(tr("{path}: {problem}. The rest of the file is used.", path=path, problem=problem))

    try:
        text = files.read_text(path, SIZE_LIMIT) if path else '{"format": 1}'
        return _parse(folder, files.read_object(text), find_game, leave_out)
    except (BoardgamesError, msgspec.DecodeError) as error:
        place = f"{path}{files.line_of(error, text)}"
        warn(
            tr("{place}: {problem}. All games are shown.", place=place, problem=files.brief(error))
        )
        return Classroom(folder)


def _class_file(folder: Path) -> Path | None:
    return next((each for each in files.listed(folder, ".json") if each.name.lower() == FILE), None)


def _parse(folder: Path, fields: dict[str, Any], find_game: FindGame, warn: Warn) -> Classroom:
    def game(name: object) -> str:
        return find_game(str(name)).id if name else ""

    def games(given: object) -> tuple[str, ...]:
        names = given if isinstance(given, list) else str(given).replace(";", ",").split(",")
        wanted = dict.fromkeys(filter(None, (str(name).strip() for name in names)))
        found = (json_keys.usable({"games": name}, {"games": game}, warn) for name in wanted)
        return tuple(each["games"] for each in found if each)

    files.check_format(fields, FORMAT)
    switches = dict.fromkeys(("sound", "lesson", "music", "progress"), _switch)
    readers: dict[str, Callable[[object], object]] = {
        "games": games,
        "open": game,
        **switches,
        "language": lambda name: str(name or "").strip(),
    }
    values = json_keys.usable(fields, readers, warn)
    if values.get("lesson") and not values.get("open"):
        warn(tr("key 'lesson' needs a game under 'open'"))
    return Classroom(folder, opens=values.pop("open", ""), **values)


def _switch(given: object) -> bool:
    value = Switch("", "").read(str(given).strip())
    if value is None:
        raise FileError(tr("it must be true or false, not {given}", given=quote(given)))
    return value


def unused_files(folder: Path, games: Iterable[Game]) -> Iterator[str]:
    """A warning for each place in a class folder that holds something which nothing reads."""
    pack_suffixes = sorted({challenges.SUFFIX, *(game.finder.suffix for game in games)} - {""})
    read = [FILE, f"*{languages.SUFFIX}", *(f"{name}/" for name in _OWN_ENTRIES)]
    own = {_class_file(folder), *(folder / name for name in _OWN_ENTRIES)}
    for place, suffixes, reason in (
        (
            folder,
            [languages.SUFFIX],
            tr("only {names} are read", names=listing(read)),
        ),
        (
            folder / "rules",
            [rulesets.SUFFIX],
            tr("house rules end in {suffix}", suffix=rulesets.SUFFIX),
        ),
        (
            folder / "packs",
            pack_suffixes,
            tr("packs end in {suffixes}", suffixes=listing(pack_suffixes)),
        ),
    ):
        with suppress(OSError):
            unused = [
                quote(path.name)
                for path in sorted(set(place.iterdir()) - own)
                if path.suffix.lower() not in suffixes
                and not (path.name.startswith(".") or path.name.lower() in _SYSTEM_FILES)
            ]
            if unused:
                yield tr(
                    "{place}: not used: {unused}, since {reason}.",
                    place=place,
                    unused=shortened(listing(unused), 200),
                    reason=reason,
                )


def write(
    folder: Path,
    classroom: Classroom,
    rules: Iterable[RuleSet],
    packs: Mapping[str, bytes],
    *,
    portable: bool,
    translations: Iterable[Path] = (),
) -> None:
    """A new folder, whole or not at all."""
    values = FORMAT, *astuple(classroom)[1:]
    content = {FILE: json.dumps(dict(zip(_KEYS, values, strict=True)), indent=2).encode() + b"\n"}
    content |= {f"rules/{rulesets.file_name(each)}": rulesets.encode(each) for each in rules}
    content |= {f"packs/{name}": data for name, data in packs.items()}
    content |= {each.name: files.read_bytes(each, languages.SIZE_LIMIT) for each in translations}
    if portable:  # with a file in it, since some archives drop an empty folder
        content[f"{files.PORTABLE_FOLDER}/README.txt"] = f"{_PORTABLE_NOTE}\n".encode()
    draft = files.unused_path(folder.with_name(f".{folder.name}-draft"))
    try:
        for name, data in content.items():
            files.write_atomically(draft / name, data)
        draft.rename(folder)
    except OSError as error:
        raise FileError(
            tr("{folder}: cannot be written: {cause}", folder=folder, cause=files.cause(error))
        ) from None
    finally:
        with suppress(OSError):
            shutil.rmtree(draft)
