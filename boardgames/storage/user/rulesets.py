"""Named sets of house rules as files. See docs/formats.md."""

import json
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec

from boardgames.core.details import RulesLabel
from boardgames.core.errors import BoardgamesError, FileError, OptionError
from boardgames.core.game import FindGame, Game, RuleSet
from boardgames.core.language import tr
from boardgames.core.options import Options
from boardgames.core.text import clean
from boardgames.storage import files
from boardgames.storage.formats import json_keys
from boardgames.storage.shared_files import Lock

FORMAT = 1
SUFFIX = ".json"
SIZE_LIMIT = 8 * 1024 * 1024  # a scenario may bring the pictures of its starting units
NAME_LIMIT = 40
WHY_LIMIT = 300


class _Fields(msgspec.Struct):
    game: str
    options: dict[str, Any]
    name: str = ""
    why: str = ""


def load(path: Path, find_game: FindGame, warn: Callable[[str], None] = warnings.warn) -> RuleSet:
    """One wrong option refuses them all, since the rest would be another game."""
    text = files.read_text(path, SIZE_LIMIT)
    try:
        given = files.read_object(text)
        files.check_format(given, FORMAT)
        fields = msgspec.convert(given, _Fields)
        game = find_game(fields.game)
        options = game.options.read_values(fields.options)
        game.options.read(options)
    except (BoardgamesError, msgspec.DecodeError) as error:
        raise FileError(
            tr("not usable as house rules: {error}", error=error),
            f"{path}{files.line_of(error, text)}",
        ) from None
    known = _Fields.__struct_fields__
    json_keys.name_unknown(
        given,
        known,
        lambda fault: warn(tr("{path}: {fault}. The rest is used.", path=path, fault=fault)),
    )
    name = clean(fields.name).strip() or clean(path.stem)
    return RuleSet(game.id, name, clean(fields.why).strip(), options)


def encode(rules: RuleSet) -> bytes:
    fields = {"format": FORMAT, **msgspec.to_builtins(rules)}
    return json.dumps(fields, indent=2, ensure_ascii=False).encode() + b"\n"


def file_name(rules: RuleSet) -> str:
    return f"{rules.game}-{files.safe_name(rules.name)}{SUFFIX}"


def label(rules: RuleSet | None, options: Options) -> RulesLabel | None:
    """What a record calls its house rules: their name, unless the options have changed since."""
    if rules and options.changes() == type(options).read(rules.options).changes():
        return RulesLabel(rules.name, rules.why)
    return None


class Library:
    """A game's presets, the sets that a teacher has `given`, and those that the user has saved."""

    def __init__(
        self,
        folder: Path,
        game: Game,
        find_game: FindGame,
        warn: Callable[[str], None],
        given: Path | None = None,
    ) -> None:
        self._folder, self._game, self._find_game, self.warn = folder, game, find_game, warn
        self._saved = dict(self._read(folder, warn))
        self.given = [rules for _, rules in self._read(given, warn)] if given else []

    def _read(self, place: Path, warn: Callable[[str], None]) -> Iterator[tuple[Path, RuleSet]]:
        for path in files.listed(place, SUFFIX):
            problems: list[str] = []
            try:
                if (rules := load(path, self._find_game, problems.append)).game == self._game.id:
                    yield path, rules
                    for problem in problems:
                        warn(problem)
            except FileError as error:
                warn(tr("{error}. The file is kept.", error=error))

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """Another window may have saved or deleted a set since the library was read."""
        with Lock(self._folder):
            self._saved = dict(self._read(self._folder, lambda problem: None))
            yield

    @property
    def sets(self) -> list[RuleSet]:
        own = (*self._game.presets, *self._saved.values())
        return [*self.given, *(rules for rules in own if rules not in self.given)]

    def named(self, name: str) -> RuleSet | None:
        return next(
            (rules for rules in self.sets if rules.name.casefold() == name.casefold()), None
        )

    def add(self, rules: RuleSet) -> RuleSet:
        """Keep `rules`, under a numbered name if another set has this one."""
        name, number = rules.name, 1
        with self._changing():
            while (taken := self.named(rules.name)) and taken != rules:
                number += 1
                rules = msgspec.structs.replace(rules, name=f"{name} {number}")
            if not taken:
                path = files.unused_path(self._folder / file_name(rules))
                files.write_atomically(path, encode(rules))
                self._saved[path] = rules
        return rules

    def is_saved(self, rules: RuleSet) -> bool:
        return rules in self._saved.values()

    def remove(self, rules: RuleSet) -> None:
        with self._changing():
            for path in [path for path, saved in self._saved.items() if saved == rules]:
                files.delete(path)
                del self._saved[path]


def resolve(given: str, library: Library, game: Game, find_game: FindGame) -> RuleSet:
    """What `--rules` means: a file, or else the name of a set in the library."""
    named = library.named(given.strip())
    path = Path(given)
    rules = named if named and not files.exists(path) else load(path, find_game, library.warn)
    if rules.game != game.id:
        raise OptionError(
            tr(
                "{file}: these house rules are for {game}, not {wanted}",
                file=given,
                game=rules.game,
                wanted=game.id,
            )
        )
    return rules
