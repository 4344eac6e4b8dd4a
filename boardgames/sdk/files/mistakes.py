"""A mistake in a game file, told in the user's own terms: their line, and the values on it."""

import re
import reprlib
import traceback
from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches
from types import FrameType
from typing import NamedTuple

from boardgames.core.errors import GameFileError
from boardgames.core.language import Phrase, later, said, tr
from boardgames.core.text import clean, listing, noted, prose, shortened, unstopped
from boardgames.sdk.files.guards import STUCK_AFTER
from boardgames.sdk.rules import Rules
from boardgames.sdk.runs import MARK
from boardgames.sdk.signals import Misuse, Stuck

_OFFERED = ("Rules", "option", "Look", "Pile", "Card", "playing_cards", "Grid", "HexGrid", "Track")
_MOST_VALUES = 6
_NAME = re.compile(r"""(?<![\w."'])(?:self\.)?[^\W\d]\w*""")
_PLAINLY: dict[type, str] = {
    ZeroDivisionError: later("something was divided by zero"),
    IndexError: later("there is no such place"),
    KeyError: later("the dict has no such key"),
    RecursionError: later("a function calls itself without end, or a value is nested too deeply"),
    MemoryError: later("it needs more memory than there is"),
    StopIteration: later("next() found nothing"),
    AssertionError: later("an assert does not hold"),
    SystemExit: later("exit() cannot end a game; use self.win or self.tie"),
}


class Source(NamedTuple):
    file: str
    text: str

    def line(self, number: int) -> str:
        return "".join(self.text.split("\n")[number - 1 : number]).strip() if number else ""

    def line_of(self, pattern: str) -> int:
        found = re.search(pattern, self.text, re.MULTILINE)
        return self.text.count("\n", 0, found.start()) + 1 if found else 0

    def mistake(
        self, line: int, cause: str, kind: str = "crash", values: tuple[str, ...] = ()
    ) -> GameFileError:
        code = shortened(clean(self.line(line)), 160)
        return GameFileError(
            self.file, line, shortened(clean(said(cause)), 800), code, values, kind
        )


def explain(source: Source, error: BaseException, asked_at: int = 0) -> GameFileError:
    """`asked_at` is the line to blame if none of the user's code was running."""
    if isinstance(error, GameFileError):
        return error
    if isinstance(error, SyntaxError) and error.filename == source.file:
        cause = tr(
            "Python cannot read this line ({error})", error=f"{type(error).__name__}: {error.msg}"
        )
        return source.mistake(error.lineno or 0, cause)
    own = [each for each in traceback.walk_tb(error.__traceback__) if MARK in each[0].f_globals]
    frame, line = own[-1] if own else (None, asked_at)
    values = tuple(_values(frame, source.line(line or 0))) if frame else ()
    if isinstance(error, Stuck):
        cause = tr(
            "it ran for {seconds:g} s without an end. Is there an endless loop here?",
            seconds=STUCK_AFTER,
        )
        return source.mistake(line or asked_at, cause, "endless", values)
    if isinstance(error, Misuse):
        if error.attribute:
            line = source.line_of(rf"\bself\.{re.escape(error.attribute)}\b") or line
        return source.mistake(line, str(error), error.kind, values)
    return source.mistake(line, _cause(error, frame, source.line(line)), "crash", values)


def _cause(error: BaseException, frame: FrameType | None, code: str) -> str:
    told = type(error).__name__
    with suppress(Exception):
        ours = error.args and isinstance(error.args[0], Phrase)
        told = f"{told}: {error.args[0] if ours else error}".removesuffix(": ")
    plainly = said(_PLAINLY.get(type(error), ""))
    if isinstance(error, AttributeError) and isinstance(error.obj, Rules):
        likely = _likely(error.name, dir(error.obj), "self.")
        plainly = prose(
            tr("self.{name} does not exist.", name=error.name),
            likely or tr("Give it a value in setup"),
        )
    elif isinstance(error, AttributeError) and error.name:
        plainly = _likely(error.name, dir(error.obj))
    elif isinstance(error, NameError) and frame and error.name:
        plainly = prose(tr("{name} has no value here.", name=error.name), _meant(error.name, frame))
    elif isinstance(error, ImportError) and error.name == "boardgames":
        plainly = tr("for a game, boardgames offers {offered}", offered=listing(_OFFERED))
    elif isinstance(error, TypeError) and frame and (game := frame.f_locals.get("self")):
        covered = (name for name in getattr(game, "__dict__", ()) if f"self.{name}(" in code)
        if name := next((name for name in covered if hasattr(type(game), name)), ""):
            plainly = tr(
                "a value called self.{name} hides self.{name}(). Give it another name", name=name
            )
    return noted(unstopped(plainly), told) if plainly else told


def _meant(name: str, frame: FrameType) -> str:
    if name in _OFFERED:
        return tr("Add it to the first line: from boardgames import {name}", name=name)
    if hasattr(frame.f_locals.get("self"), name):
        return tr("Did you mean {name}?", name=f"self.{name}")
    return _likely(name, [*frame.f_locals, *frame.f_globals])


def _likely(name: str | None, known: list[str], prefix: str = "") -> str:
    close = get_close_matches(name or "", [each for each in known if each[:1] != "_"], 1, 0.7)
    return tr("Did you mean {name}?", name=prefix + close[0]) if close else ""


def _values(frame: FrameType, code: str) -> Iterator[str]:
    held = {**frame.f_globals, **frame.f_locals}
    own = getattr(held.pop("self", None), "__dict__", {})
    held |= {f"self.{name}": value for name, value in own.items()}
    names = [name for name in dict.fromkeys(_NAME.findall(code)) if name in held]
    brief = reprlib.Repr()
    brief.maxother = brief.maxstring = 80
    brief.maxlist = brief.maxdict = 12
    for name in names[:_MOST_VALUES]:
        if not callable(held[name]) and not isinstance(held[name], type(re)):
            yield clean(f"{name} = {brief.repr(held[name])}")
