"""Bots that people write: a Python file with `choose(view, actions, rng)`. See docs/bots.md.

A bot's name is a built-in's, or the absolute path of a file. A record keeps only the file's label,
and nothing that is read from a record is ever run.
"""

import atexit
import os
import threading
from collections.abc import Sequence
from pathlib import Path

from boardgames.engine import bots, files
from boardgames.engine.botprocess import BotProcess
from boardgames.engine.errors import OptionError
from boardgames.engine.game import Game
from boardgames.engine.match import NAME_LIMIT, Match, Seat
from boardgames.engine.text import clean, listing, quote, shortened

SUFFIX = ".py"
MOVE_SECONDS = 3.0
MOST_IDLE = 12  # processes kept between games, since starting one costs more than most games
NO_SANDBOX = "A bot file is a program, and there is no sandbox: run only files that you trust."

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
        raise OptionError(f"{quote(text)} is a folder, not a bot file")
    if not is_file(path.name):
        raise OptionError(
            f"unknown bot {quote(text)}; {game.title} has {listing(game.bots)}, "
            f"and a bot file's name ends in {SUFFIX}"
        )
    try:
        path.open("rb").close()
    except OSError as error:
        raise OptionError(f"the bot file {text} cannot be read: {files.cause(error)}") from None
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


def play_out(match: Match, names: Sequence[str], move_seconds: float = MOVE_SECONDS) -> str:
    """Play to the end. Returns the fault for which a bot file forfeited, if one did."""
    seated: dict[int, BotProcess] = {}
    fault = ""
    try:
        for number, name in enumerate(names):
            if is_file(name):
                seated[number] = _take(match.game, name)
        while not match.outcome:
            if not match.to_move:
                match.roll()
            elif process := seated.get(number := match.to_move[0]):
                process.ask(match, number, move_seconds)
                fault = process.settle(match, process.wait())
            else:
                match.play(number, bots.ask(match, number, match.game.bot(names[number])))
    finally:
        for process in seated.values():
            _put_back(process)
    return fault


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
