"""A page for each student or group: their games, what they said, and what they made."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import PurePosixPath
from statistics import fmean
from typing import Literal, NamedTuple

from boardgames.core.designs import DesignedOptions
from boardgames.core.game import FindGame
from boardgames.core.language import later, plural, said, tr
from boardgames.core.match import Match
from boardgames.core.options import Named, Options
from boardgames.core.text import clauses, clean, labelled, listing, noted, prose, sentence, versus
from boardgames.lab.questions.hand_ins import HandIns
from boardgames.lab.reports import summary
from boardgames.lab.reports.figures import Notes, Part, Report
from boardgames.lab.reports.wording import ending_name, headed, rules_label
from boardgames.storage.formats import archives

By = Literal["folder", "player"]

UNNAMED = later("Unnamed players")
_DEFAULT_NAME = re.compile(r"(Player \d|Guest( \d)?)?")
_HEADS = (
    "",
    later("Date", context="lab"),
    later("Game", context="lab"),
    later("Players", context="lab"),
    later("Result", context="lab"),
    later("Length", context="lab"),
    later("File", context="lab"),
)
_MOST_REPLAYS = 5
_LISTS = {  # by their keys in JSON
    "comments": later("Ratings and comments"),
    "notes": later("Notes", context="lab"),
    "house_rules": later("House rules"),
    "designs": later("Their own designs"),
    "edits": later("The referee’s edits"),
    "progress": later("Challenges, rivals and missions"),
    "problems": later("Files with faults"),
}


class _Row(NamedTuple):
    date: str
    game: str
    players: str
    result: str
    length: str
    file: str


@dataclass
class _Work:
    """All that one student or group has handed in."""

    name: str
    games: dict[bytes, _Row] = field(default_factory=dict)
    counts: Counter[str] = field(default_factory=Counter)
    ratings: dict[tuple[bytes, int | None], int] = field(default_factory=dict)
    # For each of `_LISTS`: its lines, each with the games that it is about.
    lines: dict[str, dict[str, dict[bytes, None]]] = field(
        default_factory=lambda: {key: defaultdict(dict) for key in _LISTS}
    )

    def note(self, kind: str, game: bytes, texts: Iterable[str]) -> None:
        for text in texts:
            self.lines[kind][clean(text)][game] = None


class Students:
    def __init__(self, hand_ins: HandIns, find_game: FindGame, by: By | None) -> None:
        self._hand_ins, self._find_game = hand_ins, find_game
        folders = [PurePosixPath(name).parts[:-1] for name in hand_ins.records]
        self._shared = len(os.path.commonprefix(folders))  # noqa: RUF071 - these are tuples of names
        if by == "folder" and all(len(each) == self._shared for each in folders):
            self._shared = max(0, self._shared - 1)
        self._by, self._works = by, dict[str, _Work]()

    def _folder(self, file: str) -> str:
        folders = PurePosixPath(file).parts[self._shared : -1]
        return folders[0].removesuffix(archives.SUFFIX) if folders and self._by != "player" else ""

    def _work(self, name: str) -> _Work:
        name = clean(name).strip()
        return self._works.setdefault((name or UNNAMED).casefold(), _Work(name or said(UNNAMED)))

    def _owners(self, file: str, match: Match) -> Iterator[tuple[_Work, int | None]]:
        """Each with their seat, if the page is one player's."""
        if folder := self._folder(file):
            yield self._work(folder), None
            return
        people = {n: seat.name for n, seat in enumerate(match.seats) if not seat.bot}
        named = {n: name for n, name in people.items() if not _DEFAULT_NAME.fullmatch(name)}
        yield from ((self._work(name), n) for n, name in named.items())
        if people and not named:
            yield (
                self._work(_name_in(file, match)),
                next(iter(people)) if len(people) == 1 else None,
            )

    def add(self, file: str, match: Match, key: bytes) -> None:
        """Copies of one game have the same `key`."""
        for work, seat in self._owners(file, match):
            if key not in work.games:
                work.games[key] = _row(file, match)
                work.counts.update(_counts(match, seat))
            for given, text in zip(match.details.feedback, summary.feedback(match), strict=True):
                if seat is None or given.seat in (seat, None):
                    work.note("comments", key, [text])
                    if given.rating and seat in (given.seat, None):
                        work.ratings[key, given.seat] = given.rating
            work.note("notes", key, summary.notes(match))
            work.note("house_rules", key, _house_rules(match))
            work.note("designs", key, _designs(match.first_options))
            work.note("edits", key, summary.edits(match))

    def add_progress(self, name: str, lines: Iterable[str]) -> None:
        self._work(name).note("progress", b"", lines)

    def add_fault(self, file: str, problem: str) -> None:
        if folder := self._folder(file):
            self._work(folder).note("problems", b"", [problem])

    def pages(self) -> list[Report]:
        return [self._page(self._works[name]) for name in sorted(self._works, key=_naturally)]

    def _page(self, work: _Work) -> Report:
        keys = sorted(work.games, key=lambda key: work.games[key].date)
        numbers = {key: number for number, key in enumerate(keys, start=1)}
        games = [work.games[key] for key in keys]
        rows = [(str(n), *map(clean, row)) for n, row in enumerate(games, start=1)]
        lists = {kind: list(_numbered(work.lines[kind], numbers)) for kind in _LISTS}
        lines = [f"{number}. {' · '.join(filter(None, cells))}" for number, *cells in rows]
        blocks = [Notes(tr("Games", context="lab"), "", lines, [_HEADS, *rows])] if rows else []
        blocks += [Notes(_LISTS[kind], "", told) for kind, told in lists.items() if told]
        load = partial(self._hand_ins.load, find_game=self._find_game, warn=lambda problem: None)
        replays = {
            f"game {n}": partial(load, row.file) for n, row in enumerate(games[:_MOST_REPLAYS], 1)
        }
        facts = {
            "name": work.name,
            "games": [dict(zip(_Row._fields, row[1:], strict=True)) for row in rows],
            "ratings": list(work.ratings.values()),
            **lists,
        }
        parts = [Part("", blocks, replays)]
        return Report(tr("Playtest report"), work.name, _in_short(work), parts, 1, 1, facts)


def _naturally(name: str) -> tuple[bool, str]:
    """Group 2 comes before group 10."""
    padded = re.sub(r"[0-9]+", lambda number: number[0].zfill(12), name)
    return name == UNNAMED.casefold(), padded


def _name_in(file: str, match: Match) -> str:
    """What a student, or the school's system, has put before the name that the app gave."""
    game, stem = match.game, PurePosixPath(file).name.partition(".json")[0]
    title = r"[\W_]".join(map(re.escape, game.title.split()))
    own = re.split(rf"(?i)(?<![^\W_])(?:{game.id}|{title}|game)(?![^\W\d_])", stem)[0]
    return own.strip(" _-") if re.search(r"[^\W\d_]", own) else ""


def _row(file: str, match: Match) -> _Row:
    marks = [tr("edited", context="a game")] * match.is_edited
    marks += [tr("practice", context="a game")] * match.details.practice
    result = summary.result_title(match)
    if match.outcome:
        result = labelled(result, ending_name(match.game, match.outcome.reason))
    return _Row(
        match.details.started[:16].replace("T", " "),
        said(match.game.title),
        versus(match.names),
        noted(result, listing(marks)),
        match.game.lasting(match.length),
        file,
    )


def _counts(match: Match, seat: int | None) -> Iterator[str]:
    """Only games that the class's figures count are wins."""
    if not match.outcome:
        yield "unfinished"
    elif match.is_edited or match.details.practice:
        yield "edited" if match.is_edited else "practice"
    elif seat is None:
        yield "finished"
    else:
        winners = match.outcome.winners
        yield "won" if seat in winners else "lost" if winners else "drawn"


def _in_short(work: _Work) -> str:
    if not work.games:
        return (
            tr("No game was handed in.")
            if work.lines["progress"]
            else tr("No record could be read.")
        )
    kinds = listing(_so_many(kind, count) for kind, count in work.counts.most_common())
    games = plural("{n:,} game: {kinds}.", "{n:,} games: {kinds}.", len(work.games), kinds=kinds)
    ratings = work.ratings.values()
    return prose(
        games, tr("Mean rating given: {mean:.1f} of 5.", mean=fmean(ratings)) if ratings else ""
    )


def _so_many(kind: str, games: int) -> str:
    return {
        "unfinished": plural("{n:,} unfinished", "{n:,} unfinished", games, context="games"),
        "edited": plural("{n:,} edited", "{n:,} edited", games, context="games"),
        "practice": plural("{n:,} practice", "{n:,} practice", games, context="games"),
        "finished": plural(
            "{n:,} played to the end", "{n:,} played to the end", games, context="games"
        ),
        "won": plural("{n:,} won", "{n:,} won", games, context="games"),
        "lost": plural("{n:,} lost", "{n:,} lost", games, context="games"),
        "drawn": plural("{n:,} without a winner", "{n:,} without a winner", games, context="games"),
    }[kind]


def _numbered(lines: dict[str, dict[bytes, None]], numbers: dict[bytes, int]) -> list[str]:
    about = {text: sorted(numbers[k] for k in keys if k) for text, keys in lines.items()}
    return [
        plural(
            "Game {numbers} · {text}",
            "Games {numbers} · {text}",
            len(games),
            numbers=listing(games),
            text=text,
        )
        if games
        else text
        for text, games in sorted(about.items(), key=lambda line: line[1][:1])
    ]


def _house_rules(match: Match) -> Iterator[str]:
    label, changes = match.details.rules, clauses(match.first_options.house_rules())
    named = [rules_label(label)] if label else []
    if told := prose(*map(sentence, filter(None, (*named, changes)))):
        yield told


def _designs(options: Options) -> Iterator[str]:
    """Whatever the options name that does not come with the app."""
    if isinstance(options, DesignedOptions):
        if (design := options.the_design) not in options.stock:
            label = options.declared()["design"].kind.label
            yield headed(labelled(label, design.title), design.about).strip()
        return
    for option in options.offered():
        if isinstance(kind := option.kind, Named):
            for name in str(getattr(options, option.name)).split(","):
                if name not in kind.stock:
                    own = options.role_name(name) if kind.per_seat else options.caption(option.name)
                    yield sentence(labelled(kind.label, own))
