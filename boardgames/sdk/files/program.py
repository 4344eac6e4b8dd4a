"""A game file that has been run: its class, and what it declares."""

import ast
import sys
import warnings
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from enum import Enum
from types import FrameType, ModuleType
from typing import Any

from boardgames.core.errors import GameFileError
from boardgames.core.language import tr
from boardgames.core.text import prose
from boardgames.sdk.files import declarations, guards
from boardgames.sdk.files.mistakes import Source, explain
from boardgames.sdk.outline import options_of
from boardgames.sdk.rules import Rules
from boardgames.sdk.runs import MARK
from boardgames.sdk.signals import Misuse, Signal, Stuck
from boardgames.sdk.values.copying import MODULE, copied

FAULTS = (Exception, SystemExit, Misuse, Stuck)  # what a user's code may raise by mistake


class Program:
    def __init__(self, source: Source, game_id: str, digest: str) -> None:
        self.source, self.ref = source, f"{game_id}@{digest}"
        module = sys.modules[MODULE] = ModuleType(MODULE)  # dataclasses look their module up
        self.names = vars(module)
        self.names |= {"__builtins__": guards.BUILTINS, "__file__": source.file, MARK: True}
        guards.watch_for_endless_loops()
        try:
            with warnings.catch_warnings(action="ignore"):
                self.tree = ast.parse(source.text, source.file)
                guarded = ast.fix_missing_locations(guards.Rewriter().visit(ast.parse(source.text)))
                code = compile(guarded, source.file, "exec", dont_inherit=True)
            exec(code, self.names)
        except FAULTS as error:
            raise explain(source, error) from None
        self.kind = self._the_class()
        self.outline = declarations.outline_of(self.kind, self.tree, source, game_id, digest)
        self.options = options_of(self.outline)
        self.totals = declarations.running_totals(self.tree)
        self.hides = self.outline.has_secrets or "Pile" in source.text
        self.outside = Outside(self)

    def _the_class(self) -> type[Rules]:
        found = {
            each
            for each in self.names.values()
            if isinstance(each, type) and issubclass(each, Rules) and each.__module__ == MODULE
        }
        leaves = found - {base for each in found for base in each.__mro__[1:]}
        if len(leaves) != 1:
            cause = tr("a game file has exactly one class that begins like: class MyGame(Rules):")
            if "choose" in self.names:
                cause = prose(cause, tr("This one looks like a bot"))
            raise self.source.mistake(0, cause)
        return leaves.pop()


class Outside:
    """The file's globals and class attributes. They belong to no one game, so none may change."""

    def __init__(self, program: Program) -> None:
        self._source, self._names = program.source, program.names
        self._classes = [
            each
            for each in self._names.values()
            if isinstance(each, type) and each.__module__ == MODULE and not issubclass(each, Enum)
        ]
        self._as_loaded = [_copy(space) for space in self._spaces]

    @property
    def _spaces(self) -> list[Any]:
        return [self._names, *map(vars, self._classes)]

    def changed(self) -> str:
        """The name of one that has."""
        for now, before in zip(self._spaces, self._as_loaded, strict=True):
            if now != before:
                names = (name for name in now if name not in before or now[name] != before[name])
                if name := next((name for name in names if not name.startswith("__")), ""):
                    return name
        return ""

    def restore(self) -> None:
        for owner, now, before in zip(
            [None, *self._classes], self._spaces, self._as_loaded, strict=True
        ):
            for name, value in _copy(before).items():
                if name not in now or now[name] != value:
                    setattr(owner, name, value) if owner else now.update({name: value})
            for name in [name for name in now if name not in before]:
                delattr(owner, name) if owner else now.pop(name)

    def blame(self, again: Callable[[], object]) -> GameFileError | None:
        """Run `again`, to find the line that makes a change. None if it makes none."""
        found: list[tuple[int, str]] = []
        line = 0

        def trace(frame: FrameType, event: str, argument: object) -> Any:
            nonlocal line
            if MARK not in frame.f_globals or found:
                return None
            if name := self.changed():
                found.append((line, name))
            line = (frame.f_back or frame).f_lineno if event == "return" else frame.f_lineno
            return trace

        self.restore()
        before = sys.gettrace()
        sys.settrace(trace)
        try:
            with suppress(GameFileError, Signal):
                again()
        finally:
            sys.settrace(before)
            self.restore()
        if not found:
            return None
        line, name = found[0]
        cause = tr(
            "this changes {name}, a global that all games share, so undo, replays and bots would "
            "go wrong. Make it in setup, as self.{name}",
            name=name,
        )
        return self._source.mistake(line, cause, "global")


def _copy(space: Any) -> dict[str, Any]:
    return {name: _copied(name, value) for name, value in space.items()}


def _copied(name: str, value: Any) -> Any:
    if not name.startswith("__") and isinstance(value, list | deque | dict | set):
        with suppress(Misuse, RecursionError):
            if (twin := copied(value, {})) == value:
                return twin
    return value
