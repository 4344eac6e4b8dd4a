"""Records from real tables, read and sorted into sets of house rules."""

import os
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from hashlib import blake2b
from pathlib import Path

import msgspec

from boardgames.engine import files, record
from boardgames.engine.errors import FileError
from boardgames.engine.game import FindGame, Game
from boardgames.engine.match import Match
from boardgames.engine.options import Options
from boardgames.engine.playout import ending_of
from boardgames.engine.sheet import RulesLabel
from boardgames.engine.text import clean
from boardgames.lab import ledger, summary
from boardgames.lab.ledger import Ledger
from boardgames.lab.tally import Tally

MOST_RECORDS = 20_000
MOST_ENTRIES = 200_000  # files and folders looked at
PEOPLE, MIXED, RECORDED_BOTS = "People", "People v bots", "Recorded bots"


def find_records(given: Iterable[Path]) -> list[Path]:
    """The files given, and the records in the folders given and below them."""
    found, seen = [], 0
    for path in given:
        if not files.exists(path):
            raise FileError(f"{path}: there is no such file or folder")
        if not os.path.isdir(path):  # noqa: PTH112 - `Path.is_dir` raises where it may not look
            found.append(path)
        for folder, below, names in os.walk(path):
            below[:] = sorted(name for name in below if not name.startswith((".", "__MACOSX")))
            wanted = (n for n in sorted(names) if record.SUFFIX in n.lower() and n[0] != ".")
            found += [Path(folder, name) for name in wanted]
            seen += len(below) + len(names)
            if seen > MOST_ENTRIES or len(found) > MOST_RECORDS:
                raise FileError(
                    f"{path}: more than the limit of {MOST_RECORDS:,} records among "
                    f"{MOST_ENTRIES:,} files; choose a smaller folder"
                )
    return list(dict.fromkeys(found))


@dataclass
class Group:
    """The games under one set of house rules."""

    game: Game
    options: Options
    seats: int
    labels: dict[RulesLabel, None] = field(default_factory=dict)
    tallies: dict[str, Tally] = field(default_factory=dict)  # by who played
    paths: list[Path] = field(default_factory=list)  # by the number of the game
    ratings: list[int] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)

    @property
    def name(self) -> str:
        words = [label.name for label in self.labels] or self.options.house_rules()
        return f"{self.game.title}, {'; '.join(dict.fromkeys(words)) or 'standard rules'}"


def _rules_key(match: Match) -> tuple[Hashable, ...]:
    """Who sits where, and the order of the content, make no other set of rules."""
    content = frozenset(
        msgspec.json.encode(item)
        for value in match.options.as_dict().values()
        if isinstance(value, msgspec.Struct)
        for part in msgspec.structs.astuple(value)
        if isinstance(part, tuple)
        for item in part
    )
    return match.game.id, len(match.seats), tuple(match.options.changes().items()), content


def _who_played(match: Match) -> str:
    bots = [bool(seat.bot) for seat in match.seats]
    return RECORDED_BOTS if all(bots) else MIXED if any(bots) else PEOPLE


class Collection:
    def __init__(self, find_game: FindGame, rows: Ledger | None) -> None:
        self._find_game, self._rows = find_game, rows
        self._groups: dict[Hashable, Group] = {}
        self._games: dict[bytes, tuple[Path, set[str]]] = {}  # with what was said of each
        self.problems: list[str] = []

    @property
    def groups(self) -> list[Group]:
        """By game, and the standard rules first."""
        return sorted(self._groups.values(), key=lambda g: (g.game.id, bool(g.options.changes())))

    def read(self, path: Path) -> None:
        try:
            match = record.load(path, self._find_game, self.problems.append)
        except FileError as error:
            self.problems.append(str(error))
            return
        group = self._groups.setdefault(
            _rules_key(match), Group(match.game, match.options, len(match.seats))
        )
        name, sheet = clean(path.name), match.sheet
        if sheet.rules:
            group.labels[sheet.rules] = None
        # Both players of a game may hand it in, each with a rating of their own.
        same = repr((_rules_key(match)[:3], match.seats, sheet.started)).encode()
        key = blake2b(same + record.step_lines(match.history)).digest()
        first, said = self._games.setdefault(key, (path, set()))
        for text in self._unsaid(summary.notes(match), said):
            group.notes.append(f"{name} · {text}")
        for given, text in zip(sheet.feedback, summary.feedback(match), strict=True):
            if list(self._unsaid([text], said)):
                group.ratings += [given.rating] if given.rating else []
                group.comments.append(f"{name} · {text}")
        if first != path:
            group.left_out.append(f"{name}: the same game as {clean(first.name)}")
        elif sheet.practice or not match.outcome:
            group.left_out.append(f"{name}: {'practice' if match.outcome else 'unfinished'}")
        else:
            self._count(group, path, match)

    @staticmethod
    def _unsaid(texts: Iterable[str], said: set[str]) -> Iterator[str]:
        for text in texts:
            if text not in said:
                said.add(text)
                yield clean(text)

    def _count(self, group: Group, path: Path, match: Match) -> None:
        who, ending = _who_played(match), ending_of(match)
        tally = group.tallies.setdefault(who, Tally())
        tally.add(len(group.paths), ending)
        tally.measure(match.game.measures, match.options, ending)
        group.paths.append(path)
        if self._rows:
            self._rows.add([ledger.row(f"{group.name} ({who})", path.name, match.names, ending)])
