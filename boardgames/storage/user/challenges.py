"""Packs of challenges: the stock, the class's and the user's own. See docs/formats.md."""

import json
import re
from collections.abc import Iterable, Sequence
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from boardgames.core.details import Details
from boardgames.core.errors import BoardgamesError, FileError, Warn
from boardgames.core.game import FindGame
from boardgames.core.language import later, stored, tr, tr_stored
from boardgames.core.match import NAME_LIMIT, Match, Seat
from boardgames.core.text import clean, quote
from boardgames.storage import files, record, resources
from boardgames.storage.shared_files import Lock

FORMAT = 1
SUFFIX = ".challenges"
SIZE_LIMIT = 32 * 1024 * 1024
MOST_CHALLENGES = 500  # in one pack
TEXT_LIMIT = 400
BEST_MOVE = "best_move"  # the goal that every game has, which is judged by playing on
DAILY = "Daily, "  # and the date: the name that is kept
LEVELS = {
    1: later("Easy", context="a challenge"),
    2: later("Tricky", context="a challenge"),
    3: later("Hard", context="a challenge"),
}
_Text = Annotated[str, Meta(max_length=TEXT_LIMIT)]


class Challenge(Struct, frozen=True, omit_defaults=True, kw_only=True):
    game: str
    name: Annotated[str, Meta(min_length=1, max_length=NAME_LIMIT)]
    goal: _Text
    target: _Text = ""
    seat: Annotated[int, Meta(ge=0)]
    level: Annotated[int, Meta(ge=1, le=len(LEVELS))] = 2
    solution: _Text  # its first move
    obvious: _Text = ""  # a first move that fails
    hint: _Text = ""  # in place of the goal's own
    explanation: _Text = ""  # after the goal's own
    record: Annotated[tuple[dict[str, Any], ...], Meta(min_length=1)]

    @property
    def key(self) -> str:
        """Its name and words can change without anyone losing their stars."""
        what = self.game, self.goal, self.target, self.seat, self.record[1:]
        return blake2b(msgspec.json.encode(what, order="sorted"), digest_size=8).hexdigest()

    def position(self, find_game: FindGame) -> Match:
        text, place = (
            "\n".join(map(json.dumps, self.record)),
            tr("the record of {name}", name=quote(self.name)),
        )
        match = record.parse(text, place, find_game, lambda problem: None)
        if match.game.id != self.game or self.seat not in match.to_move:
            raise FileError(
                tr(
                    "{record} does not stop at a decision of seat {seat} in {game}",
                    record=place,
                    seat=self.seat,
                    game=self.game,
                )
            )
        return match


class _Pack(Struct):
    format: int
    challenges: Annotated[list[Challenge], Meta(max_length=MOST_CHALLENGES)]


def beginning(match: Match) -> tuple[dict[str, Any], ...]:
    """The lines of its record, with nothing of who played it or when."""
    bare = match.until(len(match.history))
    bare.details, bare.seats = Details(), (Seat(),) * len(match.seats)
    lines = [record.header_line(bare), *(record.step_line(each.step) for each in match.history)]
    return tuple(map(json.loads, lines))


def encode(challenges: Iterable[Challenge]) -> bytes:
    """One challenge a line."""
    lines = b",\n".join(map(msgspec.json.encode, challenges))
    return b'{"format": %d, "challenges": [\n%s\n]}\n' % (FORMAT, lines)


def load(path: Path) -> list[Challenge]:
    text = files.read_text(path, SIZE_LIMIT)
    try:
        fields = files.read_object(text)
        files.check_format(fields, FORMAT)
        if isinstance(listed := fields.get("challenges"), list):
            fields["challenges"] = [
                files.tidy_keys(c) if isinstance(c, dict) else c for c in listed
            ]
        return list(map(_tidied, msgspec.convert(fields, _Pack, strict=False).challenges))
    except (BoardgamesError, msgspec.DecodeError) as error:
        place = f"{path}{files.line_of(error, text)}"
        raise FileError(
            tr("not a usable pack of challenges: {error}", error=files.brief(error)), place
        ) from None


def _tidied(challenge: Challenge) -> Challenge:
    words = {key: clean(getattr(challenge, key)).strip() for key in ("name", "hint", "explanation")}
    ids = {key: getattr(challenge, key).strip().lower() for key in ("game", "goal")}
    return replace(challenge, **words | ids | {"name": words["name"] or stored("Unnamed")})


def file_name(title: str) -> str:
    return files.safe_name(title) + SUFFIX


def stock_path(game_id: str) -> Path:
    return Path(resources.__file__).parents[1] / "games" / game_id / f"stock{SUFFIX}"


@cache
def stock(game_id: str) -> Sequence[Challenge]:
    """The easiest first."""
    path = stock_path(game_id)
    return load(path) if files.exists(path) else ()


class Shelf:
    """The user's own challenges, and those that a class folder holds."""

    def __init__(self, home: Path, class_folder: Path | None, warn: Warn) -> None:
        self.path, self._class_folder, self._warn = home / f"mine{SUFFIX}", class_folder, warn

    def own(self) -> list[Challenge]:
        return self._readable([self.path] * files.exists(self.path))

    def given(self) -> list[Challenge]:
        folder = self._class_folder
        return self._readable(files.listed(folder / "packs", SUFFIX) if folder else [])

    def _readable(self, paths: Iterable[Path]) -> list[Challenge]:
        found = []
        for path in paths:
            try:
                found += load(path)
            except FileError as error:
                self._warn(
                    tr("{error}. The file is kept, and its challenges are left out.", error=error)
                )
        return found

    def change(self, add: Iterable[Challenge] = (), remove: str = "") -> None:
        """One that is there already is replaced. `remove` is a key."""
        with Lock(self.path):
            held = load(self.path) if files.exists(self.path) else []
            kept = {each.key: each for each in (*held, *add)}
            kept.pop(remove, None)
            data = encode(kept.values())
            if len(kept) > MOST_CHALLENGES or len(data) > SIZE_LIMIT:
                limit = tr(
                    "it would be over the limit of {most} challenges and {megabytes} MB",
                    most=MOST_CHALLENGES,
                    megabytes=SIZE_LIMIT // 2**20,
                )
                raise FileError(limit, self.path)
            files.write_atomically(self.path, data)


def title_of(name: str) -> str:
    """A challenge's name, for reading."""
    if re.fullmatch(DAILY + r"\d{4}-\d\d-\d\d", name):
        return tr("Daily, {day}", day=name.removeprefix(DAILY))
    return tr_stored(name)
