"""Keeps a game repeatable, and keeps it from hanging the app."""

import _thread
import ast
import builtins
import ctypes
import sys
import time
from collections.abc import Iterator
from functools import cache
from itertools import count
from random import Random
from types import FrameType
from typing import Any, NoReturn

from boardgames.core.frames import uncollected
from boardgames.core.language import later, tr
from boardgames.sdk.runs import MARK
from boardgames.sdk.signals import Misuse, Signal, Stuck
from boardgames.sdk.values.ordered import SortedFrozenSet, SortedSet

STUCK_AFTER = 1.5  # seconds
_LOOKS = 6  # in that time
_MOST_PRINTS = 500
_prints = count(1)
_LUCK = (
    "random",
    later("{function}() takes luck that no record holds. Use self.roll, self.deal or self.shuffle"),
)
_TIME = (
    "clock",
    later(
        "{function}() depends on the clock, so the game could not be replayed. Count turns on self"
    ),
)
_UNREPEATABLE = {"random": _LUCK, "secrets": _LUCK, "uuid": _LUCK, "time": _TIME, "datetime": _TIME}


class _Unrepeatable:
    """Stands in for such a module, and for all that is in it. Only calling is a mistake."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, name: str) -> Any:
        if name == "__all__":
            return [each for each in dir(__import__(self._name)) if not each.startswith("_")]
        if name.startswith("__"):
            raise AttributeError(name)
        return _Unrepeatable(f"{self._name}.{name}")

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        if self._name == "random.Random" and arguments and arguments[0] is not None:
            return Random(*arguments)
        kind, why = _UNREPEATABLE[self._name.partition(".")[0]]
        raise Misuse(why.format(function=self._name), kind)


def _import(name: str, *arguments: Any, **named: Any) -> Any:
    return _Unrepeatable(name) if name in _UNREPEATABLE else __import__(name, *arguments, **named)


def _input(*arguments: object) -> NoReturn:
    raise Misuse(tr("a game has no keyboard of its own. Ask a player with self.choose"))


def _print(*words: object, **named: Any) -> None:
    """Once for each time that it really happens, and never among a command's results."""
    games = (frame.f_locals.get("self") for frame in _own_frames(sys._getframe()))
    run = next((game._course for game in games if hasattr(game, "_course")), None)  # type: ignore[union-attr]
    if run and run.is_real and run.is_new and sys.stderr and (so_far := next(_prints)):
        if so_far < _MOST_PRINTS:
            named["file"] = sys.stderr
            print(*words, **named)
        elif so_far == _MOST_PRINTS:
            print(tr("(more prints are left out)"), file=sys.stderr)


BUILTINS = vars(builtins) | {
    "__import__": _import,
    "input": _input,
    "print": _print,
    "set": SortedSet,
    "frozenset": SortedFrozenSet,
    "__set__": SortedSet,
    "__signal__": Signal,
}


class Rewriter(ast.NodeTransformer):
    """Sets keep an order, and no `except:` catches what stops a turn."""

    def _sorted_set(self, node: ast.expr) -> ast.expr:
        self.generic_visit(node)
        return ast.copy_location(ast.Call(ast.Name("__set__", ast.Load()), [node], []), node)

    visit_Set = visit_SetComp = _sorted_set  # noqa: N815 - the library's names

    def visit_Try(self, node: ast.Try) -> ast.Try:
        self.generic_visit(node)
        if node.handlers:
            passing = ast.ExceptHandler(ast.Name("__signal__", ast.Load()), None, [ast.Raise()])
            node.handlers.insert(0, ast.copy_location(passing, node.handlers[0]))
        return node


def _frames(frame: FrameType | None) -> Iterator[FrameType]:
    while frame:
        yield frame
        frame = frame.f_back


def _own_frames(frame: FrameType) -> list[FrameType]:
    """The innermost first."""
    return [each for each in _frames(frame) if MARK in each.f_globals]


@cache
def watch_for_endless_loops() -> None:
    # Not a `threading.Thread`, which a bot file's host would take for one of the bot's own.
    _thread.start_new_thread(_watch, ())


def _watch() -> None:
    """It counts its looks and not the time, so a laptop that slept does no harm."""
    looks: dict[FrameType, int] = {}
    while True:
        time.sleep(STUCK_AFTER / _LOOKS)
        looks = {call: _look(thread, looks.get(call, 0)) for thread, call in _calls()}


@uncollected()
def _calls() -> list[tuple[int, FrameType]]:
    """Each thread that is in a user's code, with the call by which it came there."""
    found = []
    for thread, innermost in sys._current_frames().items():
        frames = list(_frames(innermost))
        if own := _own_frames(innermost):
            inside = frames[: frames.index(own[-1])]
            if not any(each.f_code.co_name == "_find_and_load" for each in inside):  # an import
                found.append((thread, own[-1]))
    return found


def _look(thread: int, earlier: int) -> int:
    if earlier >= _LOOKS:
        ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(Stuck))
    return earlier + 1
