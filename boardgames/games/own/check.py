"""Playing a game file many times, to find what is wrong with it."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial, reduce
from itertools import cycle, islice
from operator import getitem
from types import FrameType
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from boardgames.bots import choosing
from boardgames.core.chance import SEED_LIMIT, seeded_number
from boardgames.core.errors import GameFileError
from boardgames.core.game import EVERYTHING, PLAYERS
from boardgames.core.language import later, plural, tr
from boardgames.core.match import ChanceStep, Match, Move, Seat, Step
from boardgames.core.options import OneOf, Switch, Whole
from boardgames.core.text import series
from boardgames.games.own import unused
from boardgames.games.own.game import game_of
from boardgames.games.own.table.zones import written
from boardgames.sdk.files.program import Program
from boardgames.sdk.loading import program_of
from boardgames.sdk.runs import MARK
from boardgames.sdk.state import OwnState
from boardgames.sdk.values.copying import piles_in
from boardgames.sdk.values.packing import pack_values
from boardgames.sdk.values.pieces import seers_of
from boardgames.storage import record

GAMES = 300
_STEPS_A_GAME = 200  # on average; long games are played fewer times
_MADE_TWICE = 40  # steps of each game, and then one in so many
_LEAKS = later(
    "self.{name} was a hidden Pile, and is now a plain list, which everyone sees. Change the pile "
    "itself: pile.sort(), pile.remove(card) or pile[:] = cards. To show it, set its seen_by to "
    '"all"'
)
_DIFFERS = later(
    "this line gives something else each time that it is run. It depends on luck, the clock or a "
    "global, and not only on what is kept on self"
)
KINDS = {
    "crash": later("crash", context="a kind of mistake"),
    "endless": later("endless", context="a kind of mistake"),
    "random": later("random", context="a kind of mistake"),
    "clock": later("clock", context="a kind of mistake"),
    "global": later("global", context="a kind of mistake"),
    "differs": later("differs", context="a kind of mistake"),
    "leak": later("leak", context="a kind of mistake"),
    "never offered": later("never offered", context="a kind of mistake"),
}


class Problem(Struct):
    kind: str  # one of `KINDS`
    line: int
    message: str
    options: dict[str, Any]  # that differ from the usual
    record: bytes
    games: int = 1


class Findings(Struct):
    games: int
    steps: int
    problems: list[Problem]
    notes: list[str]


def _option_sets(program: Program) -> Iterator[dict[str, Any]]:
    """The usual ones by turns with each number of players, and the ends of each option."""
    others = []
    for option in program.options.offered():
        match option.kind:
            case Whole(low=low, high=high):
                values: Any = range(low, high + 1) if option.name == PLAYERS else (low, high)
            case OneOf(captions=captions):
                values = captions
            case Switch():
                values = True, False
        others += [{option.name: value} for value in values if value != option.default]
    for other in cycle(others or [{}]):
        yield from ({}, other)


def check(ref: str, games: int = GAMES, seed: int = 0) -> Findings:
    checker = _Checker(program_of(ref))
    for number, options in enumerate(islice(_option_sets(checker.program), games)):
        checker.play(options, seeded_number(seed, "game", number) % SEED_LIMIT)
        is_endless = any(each.kind == "endless" for each in checker.problems.values())
        if is_endless or checker.steps > _STEPS_A_GAME * max(games, GAMES):
            break
    return checker.findings()


class _Checker:
    def __init__(self, program: Program) -> None:
        self.program, self._game = program, game_of(program)
        self.problems: dict[tuple[str, int], Problem] = {}
        self.games = self.steps = 0
        self._offered: dict[int, set[str]] = {}  # by the line that asked
        self._reasons: set[str] = set()
        self._sample = b""
        self._last_met: dict[tuple[str, int], int] = {}  # the game in which each problem was

    def play(self, options: dict[str, Any], seed: int) -> None:
        self.games, match, game = self.games + 1, None, self._game
        try:
            seats = self.program.outline.seats(game.options.read(options))
            match = Match(game, options, [Seat(bot=next(iter(game.bots)))] * seats, seed)
            self._same_twice(partial(game.start, match.options))
            while not match.outcome:
                self._step(match)
            self._reasons.add(match.outcome.reason)
            self._sample = self._sample or record.encode(match)
        except GameFileError as error:
            self._note(error, options, match)
        self.steps += len(match.history) if match else 0

    def _step(self, match: Match) -> None:
        state, steps = match.state, len(match.history)
        assert isinstance(state, OwnState)
        assert state.question is not None
        for offered in state.actions.values():
            self._offered.setdefault(state.question.line, set()).update(offered)
        try:
            if seats := match.to_move:
                match.play(seats[0], choosing.ask(match, seats[0], choosing.RANDOM))
            else:
                match.roll()
        except GameFileError as error:
            if error.kind == "differs":
                self._same_twice(partial(_made, state, match.attempted))
            raise
        self._look_for_leaks(state, match)
        if steps < _MADE_TWICE or steps % _MADE_TWICE == 0:
            self._same_twice(partial(_made, state, match.attempted), match.state)

    def _look_for_leaks(self, before: OwnState, match: Match) -> None:
        """A hidden pile that is replaced by a list, as by `sorted`, lies open."""
        assert isinstance(match.state, OwnState)
        for path, pile in piles_in(before.now) if self.program.hides else ():
            with suppress(LookupError, TypeError):
                now: Any = reduce(getitem, path, match.state.now)
                if seers_of(pile) is not None and type(now) is list and now:
                    source, name = self.program.source, re.escape(str(path[0]))
                    line = source.line_of(rf"self\.{name}\b[^=\n]*= (?!=|.*Pile)")
                    cause = _LEAKS.format(name=written(path))
                    self._note(source.mistake(line, cause, "leak"), match.options.changes(), match)

    def _same_twice(self, make: Callable[[], Any], first: Any = None) -> None:
        with suppress(GameFileError):
            if _essence(first or make()) == _essence(make()):
                return
        if line := _parting_line(make):
            raise self.program.source.mistake(line, _DIFFERS, "differs")
        _essence(make())  # for the mistake, if that is what it was

    def _note(self, error: GameFileError, options: dict[str, Any], match: Match | None) -> None:
        if known := self.problems.get(key := (error.kind, error.line)):
            known.games += self._last_met[key] != self.games
            self._last_met[key] = self.games
            return
        if match is None:
            data = record.bare_header(self._game, options)
        else:
            made = match.history and match.history[-1].step is match.attempted
            fatal = b"" if made or not match.attempted else record.step_line(match.attempted)
            data = record.encode(match) + fatal
        self._last_met[key] = self.games
        self.problems[key] = Problem(error.kind, error.line, str(error), options, data)

    def findings(self) -> Findings:
        problems, notes, source = list(self.problems.values()), [], self.program.source
        if self._sample:
            for line, option in unused.choices(self.program.tree, self._offered):
                told = str(source.mistake(line, _never_offered(line, option, self.games)))
                problems.append(Problem("never offered", line, told, {}, self._sample, self.games))
            endings = [each for each in self._game.endings if each not in self._reasons]
            notes = [
                tr("No game of random play had the ending “{reason}”.", reason=each)
                for each in endings
            ]
        return Findings(self.games, self.steps, problems, notes)


def _never_offered(line: int, option: str, games: int) -> str:
    if option:
        return plural(
            "the option {option} was never offered in {n:,} game",
            "the option {option} was never offered in {n:,} games",
            games,
            option=option,
        )
    return plural(
        "the choice on line {line} was never offered in {n:,} game",
        "the choice on line {line} was never offered in {n:,} games",
        games,
        line=line,
    )


def _made(state: OwnState, step: Step | None) -> OwnState:
    quiet = replace(state, is_aloud=False)
    if isinstance(step, Move):
        return quiet.after_action(step.seat, step.action)[0]  # type: ignore[arg-type]
    assert isinstance(step, ChanceStep)
    return quiet.after_chance(step.result)[0]


def _essence(state: OwnState) -> object:
    with state.engine.guarded():
        return pack_values(state.now, EVERYTHING), state.waiting, state.actions, state.turn[1:]


def _parting_line(make: Callable[[], object]) -> int:
    """The line after which two runs first differ; 0 if some tries show none."""
    first = _course(make)
    for _ in range(12):
        pairs = enumerate(zip(first, _course(make), strict=False))
        if place := next((n for n, (one, other) in pairs if one != other), 0):
            return first[place - 1][0]
    return 0


def _course(make: Callable[[], object]) -> list[tuple[int, str]]:
    """Each line that is run, with the values before it."""
    course: list[tuple[int, str]] = []

    def trace(frame: FrameType, event: str, argument: object) -> Any:
        if MARK not in frame.f_globals or len(course) > 5000:
            return None
        held = {**frame.f_locals, "self": getattr(frame.f_locals.get("self"), "__dict__", None)}
        course.append((frame.f_lineno, re.sub(r" at 0x\w+", "", repr(held))))
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        with suppress(GameFileError):
            make()
    finally:
        sys.settrace(before)
    return course


def verdict(found: Findings) -> str:
    steps = plural("{n:,} step", "{n:,} steps", found.steps)
    games = plural("{n:,} random game", "{n:,} random games", found.games)
    if not found.problems:
        return tr("No problem was found in {games} ({steps}).", games=games, steps=steps)
    return plural(
        "{n:,} problem in {games} ({steps}).",
        "{n:,} problems in {games} ({steps}).",
        len(found.problems),
        games=games,
        steps=steps,
    )


def circumstances(problem: Problem) -> str:
    options = series(f"{name}={value}" for name, value in problem.options.items())
    if not options:
        return plural("In {n:,} game.", "In {n:,} games.", problem.games)
    return plural(
        "In {n:,} game, first with {options}.",
        "In {n:,} games, first with {options}.",
        problem.games,
        options=options,
    )
