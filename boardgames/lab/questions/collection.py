"""Records from real tables, read and sorted into sets of house rules."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from hashlib import blake2b

import msgspec

from boardgames.bots.playout import ending_of
from boardgames.core.designs import DesignedOptions
from boardgames.core.details import RulesLabel
from boardgames.core.errors import FileError
from boardgames.core.game import FindGame, Game
from boardgames.core.language import ENGLISH, later, speaking, tr, tr_stored
from boardgames.core.match import Match
from boardgames.core.options import Options
from boardgames.core.text import clauses, clean, labelled, noted
from boardgames.lab.questions.achievements import Achievements
from boardgames.lab.questions.hand_ins import HandIns
from boardgames.lab.questions.students import By, Students
from boardgames.lab.reports import summary
from boardgames.lab.run import game_rows
from boardgames.lab.run.game_rows import GameRows
from boardgames.lab.run.tally import Tally
from boardgames.storage import record
from boardgames.storage.user import progress

PEOPLE, MIXED, RECORDED_BOTS = (
    later("People", context="lab"),
    later("People v bots"),
    later("Recorded bots"),
)
EDITED = later("Edited games")  # whoever played


@dataclass
class Group:
    """The games that began under one set of house rules."""

    game: Game
    options: Options
    seats: int
    labels: dict[RulesLabel, None] = field(default_factory=dict)
    tallies: dict[str, Tally] = field(default_factory=dict)  # by who played
    files: list[str] = field(default_factory=list)  # by the number of the game
    ratings: list[int] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    edits: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)

    @property
    def name(self) -> str:
        words = [tr_stored(label.name) for label in self.labels] or self.options.house_rules()
        if (
            self.labels
            and isinstance(self.options, DesignedOptions)
            and not self.options.is_standard
        ):
            words.append(tr_stored(self.options.the_design.title))
        return tr(
            "{game}, {rules}",
            game=self.game.title,
            rules=clauses(dict.fromkeys(words)) or tr("standard rules"),
        )


def _rules_key(match: Match) -> tuple[Hashable, ...]:
    """Who sits where, and the order of the content, make no other set of rules."""
    options = match.first_options
    rules = match.game.ref, len(match.seats), tuple(options.changes().items())
    if isinstance(options, DesignedOptions):
        return *rules, options.the_design
    content = frozenset(
        msgspec.json.encode(item)
        for value in options.as_dict().values()
        if isinstance(value, msgspec.Struct)
        for part in msgspec.structs.astuple(value)
        if isinstance(part, tuple)
        for item in part
    )
    return *rules, content


def _who_played(match: Match) -> str:
    if match.is_edited:
        return EDITED
    bots = [bool(seat.bot) for seat in match.seats]
    return RECORDED_BOTS if all(bots) else MIXED if any(bots) else PEOPLE


class Collection:
    def __init__(
        self, hand_ins: HandIns, find_game: FindGame, rows: GameRows | None, by: By | None = None
    ) -> None:
        self.hand_ins, self.students = hand_ins, Students(hand_ins, find_game, by)
        self.achievements = Achievements(find_game)
        self._find_game, self._rows = find_game, rows
        self._groups: dict[Hashable, Group] = {}
        self._games: dict[bytes, tuple[str, set[str]]] = {}  # with what was said of each
        self.problems: list[str] = []
        self.skipped = [clean(labelled(name, why)) for name, why in hand_ins.skipped.items()]

    @property
    def groups(self) -> list[Group]:
        """By game, and the standard rules first."""
        return sorted(self._groups.values(), key=lambda g: (g.game.id, bool(g.options.changes())))

    def read(self, file: str) -> None:
        try:
            if progress.is_progress(file):
                self.achievements.add(self.hand_ins.load_progress(file))
                return
            match = self.hand_ins.load(file, self._find_game, self.problems.append)
        except FileError as error:
            self.problems.append(str(error))
            self.students.add_fault(file, str(error))
            return
        group = self._groups.setdefault(
            _rules_key(match), Group(match.game, match.first_options, len(match.seats))
        )
        name, details = (
            noted(clean(file), tr("edited", context="a game") * match.is_edited),
            match.details,
        )
        # Both players of a game may hand it in, each with a rating of their own.
        same = repr((_rules_key(match)[:3], match.seats, details.started)).encode()
        key = blake2b(same + record.step_lines(match.history)).digest()
        first, seen = self._games.setdefault(key, (file, set()))
        self.students.add(file, match, key)
        if first == file:
            group.edits += (clean(f"{file} · {text}") for text in summary.edits(match))
        for text in self._unsaid(summary.notes(match), seen):
            group.notes.append(f"{name} · {text}")
        for given, text in zip(details.feedback, summary.feedback(match), strict=True):
            if list(self._unsaid([text], seen)):
                group.ratings += [given.rating] if given.rating and not match.is_edited else []
                group.comments.append(f"{name} · {text}")
        if first != file:
            group.left_out.append(
                tr("{file}: the same game as {other}", file=name, other=clean(first))
            )
        elif details.practice or not match.outcome:
            why = (
                tr("practice", context="a game")
                if match.outcome
                else tr("unfinished", context="a game")
            )
            group.left_out.append(labelled(name, why))
        else:
            self._count(group, file, match)

    @staticmethod
    def _unsaid(texts: Iterable[str], seen: set[str]) -> Iterator[str]:
        for text in texts:
            if text not in seen:
                seen.add(text)
                yield clean(text)

    def _count(self, group: Group, file: str, match: Match) -> None:
        who, ending = _who_played(match), ending_of(match)
        if match.details.rules:
            group.labels[match.details.rules] = None
        tally = group.tallies.setdefault(who, Tally())
        tally.add(len(group.files), ending)
        if not match.is_edited:  # whose rules may differ from game to game
            tally.measure(match.game.measures, match.options, ending)
        group.files.append(file)
        if self._rows:
            with speaking(ENGLISH):
                self._rows.add([game_rows.row(f"{group.name} ({who})", file, match.names, ending)])
