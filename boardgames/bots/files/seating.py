"""Bots that people write: a Python file with `choose`. See docs/teacher/writing-a-bot.md.

A bot's name is a built-in's, or the absolute path of a file. A record keeps only the file's label,
and nothing that is read from a record is ever run.
"""

import atexit
import os
import threading
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from boardgames.bots import choosing
from boardgames.bots.files.process import BotProcess
from boardgames.core.chance import SEED_LIMIT, seeded_number
from boardgames.core.details import Note
from boardgames.core.errors import OptionError
from boardgames.core.game import Game
from boardgames.core.language import later, said, tr
from boardgames.core.match import NAME_LIMIT, Match, Seat
from boardgames.core.snapshot import snapshot_of
from boardgames.core.text import clean, listing, quote, shortened
from boardgames.storage import files

SUFFIX = ".py"
MOVE_SECONDS = 3.0
MOST_IDLE = 12  # processes kept between games, since starting one costs more than most games
NO_SANDBOX = later(
    "A bot file is a program, and there is no sandbox: run only files that you trust."
)
_TRIAL_GAMES = 8  # in which a decision for a bot's own seat is looked for

_idle: list[BotProcess] = []  # the longest unused comes first
_idle_lock = threading.Lock()


def is_file(name: str) -> bool:
    return name.lower().endswith(SUFFIX)


def read_bot(game: Game, text: str) -> str:
    """The name of the bot that `text` stands for. A file is only looked for, not run."""
    if text.lower() in game.bots:
        return text.lower()
    path = Path(os.path.abspath(os.path.expanduser(text)))  # noqa: PTH100, PTH111 - never raise
    if text and os.path.isdir(path):  # noqa: PTH112 - `Path.is_dir` raises where it may not look
        raise OptionError(tr("{path} is a folder, not a bot file", path=quote(text)))
    if not is_file(path.name):
        raise OptionError(
            tr(
                "unknown bot {text}; {game} has {bots}, and a bot file's name ends in {suffix}",
                text=quote(text),
                game=game.title,
                bots=listing(game.bots),
                suffix=SUFFIX,
            )
        )
    try:
        path.open("rb").close()
    except OSError as error:
        raise OptionError(
            tr("the bot file {text} cannot be read: {cause}", text=text, cause=files.cause(error))
        ) from None
    return str(path)


def caption(name: str) -> str:
    return clean(Path(name).name) if is_file(name) else name


def labels(names: Sequence[str]) -> list[str]:
    """Captions, with as many of their folders as it takes to tell namesakes apart."""

    def label(name: str) -> str:
        parts = Path(name).parts
        others = [Path(other).parts for other in names if other != name]
        depth = 1
        while depth < len(parts) - 1 and any(o[-depth:] == parts[-depth:] for o in others):
            depth += 1
        return clean("/".join(parts[-depth:]))

    return [label(name) for name in names]


def seat(name: str, label: str = "") -> Seat:
    """The record's seat. An empty name is a person."""
    if not is_file(name):
        return Seat(bot=name or None)
    label = label or caption(name)
    return Seat(shortened(label, NAME_LIMIT), label)


def seats(names: Sequence[str]) -> list[Seat]:
    return [seat(name, label) for name, label in zip(names, labels(names), strict=True)]


def by_label(names: Sequence[str]) -> dict[str, str]:
    """The files among `names`, under the labels that `seats` gives them."""
    return {label: name for name, label in zip(names, labels(names), strict=True) if is_file(name)}


class PlayedOut(NamedTuple):
    match: Match
    faults: dict[int, str]  # by seat; none of these has won, though a record has only one forfeit


def play_out(match: Match, names: Sequence[str], move_seconds: float = MOVE_SECONDS) -> PlayedOut:
    """Play to the end. A file that made no move must then make a trial move, or it forfeits."""
    seated: dict[int, BotProcess] = {}
    faults: dict[int, str] = {}

    def move(number: int) -> None:
        if number not in seated:
            match.play(number, choosing.ask(match, number, match.game.bot(names[number])))
        elif fault := _move(seated[number], match, number, move_seconds):
            faults[number] = fault

    try:
        for number, name in enumerate(names):
            if is_file(name):
                seated[number] = _take(match.game, name)
        choosing.play_match(match, move)
        by_file = {names[number]: fault for number, fault in faults.items()}
        by_file |= {names[number]: "" for number in seated if match.decisions_by(number)}
        for number, process in seated.items():
            if process.path not in by_file:
                by_file[process.path] = _trial(process, match, number, move_seconds)
            if (fault := by_file[process.path]) and number not in faults:
                if not faults:
                    match = match.until(len(match.history) - 1)
                    match.forfeit(number)
                faults[number] = fault
                note = Note(
                    len(match.history),
                    str(later("{fault} (this game never asked it for a move)", fault=fault)),
                )
                match.amend(notes=(*match.details.notes, note))
    finally:
        for process in seated.values():
            _put_back(process)
    return PlayedOut(match, {number: said(fault) for number, fault in faults.items()})


def _move(process: BotProcess, match: Match, number: int, seconds: float) -> str:
    process.ask(snapshot_of(match, number), seconds)
    return process.settle(match, process.wait())


def _trial(process: BotProcess, match: Match, number: int, seconds: float) -> str:
    """The fault in a decision of another game by the same rules: for its own seat, if any."""
    options, own_seats = match.options.as_dict(), [match.seats[number]] * len(match.seats)
    first: list[Match] = []

    def move(other: Match, mover: int) -> bool:
        if not (reached := number in other.to_move):
            first[:] = first or [other.until(len(other.history))]
            other.play(mover, choosing.ask(other, mover, choosing.RANDOM))
        return reached

    for attempt in range(_TRIAL_GAMES):
        seed = seeded_number(match.seed, "trial", attempt) % SEED_LIMIT
        other = Match(match.game, options, own_seats, seed)
        choosing.play_match(other, partial(move, other))
        if not other.outcome:
            return _move(process, other, number, seconds)
    return _move(process, first[0], first[0].to_move[0], seconds) if first else ""


def _take(game: Game, path: str) -> BotProcess:
    with _idle_lock:
        for process in reversed(_idle):
            if process.path == path and process.game is game:
                _idle.remove(process)
                process.new_game()
                return process
    return BotProcess(game, path)


def _put_back(process: BotProcess) -> None:
    process.cancel()
    with _idle_lock:
        _idle.append(process)
        while len(_idle) > MOST_IDLE:
            _idle.pop(0).close()


@atexit.register
def close_idle() -> None:
    with _idle_lock:
        while _idle:
            _idle.pop().close()
