"""The process in which a bot file runs. It guards against mistakes, not against malice."""

import faulthandler
import os
import random
import reprlib
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from multiprocessing.connection import Connection
from pathlib import Path
from types import CodeType, FrameType, ModuleType
from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from boardgames.bots.briefing import Briefing, Reader
from boardgames.bots.files import streams
from boardgames.bots.files.imports import Surroundings
from boardgames.bots.files.stopwatch import LOOKS_EVERY, Stopwatch
from boardgames.core.errors import FileError
from boardgames.core.frames import uncollected
from boardgames.core.game import Action, View
from boardgames.core.language import ENGLISH, speak
from boardgames.storage import files

SIZE_LIMIT = 8 * 1024 * 1024
_LONGEST_TEXT = 2000
_LAST_RESORT = 10  # seconds past the limit at which the process ends, should its parent be gone
_MODULE = "bot_file"


class Question(Struct):
    label: str
    load: bool  # run the file afresh first
    briefing: Briefing
    seed: int
    seconds: float


class Reply(Struct, frozen=True):
    """`text` is a move's notation, or what a fault says. After `stuck` the process is of no use."""

    kind: Literal["ready", "loaded", "move", "fault", "stuck"]
    text: str = ""
    line: int = 0
    has_threads: bool = False  # of the bot's own, which only the end of the process stops
    cause: Literal["error", "slow", "stopped", "no choose", "no action", "exit"] = "error"


def serve(pipe: Connection, path: str, view_type: type[View], action_type: Any) -> None:
    speak(ENGLISH)  # a bot must play alike on every laptop
    host = _Host(pipe, path, view_type, action_type)
    host.send(Reply("ready"))
    while True:
        host.send(host.answer(msgspec.json.decode(pipe.recv_bytes(), type=Question)))


class _Host:
    def __init__(
        self, pipe: Connection, path: str, view_type: type[View], action_type: Any
    ) -> None:
        self._pipe, self._path = pipe, path
        self._reader, self._types = Reader(), (view_type, action_type)
        self._choose: Callable[..., object] | None = None
        self._nowhere, self._printer = streams.detach(), streams.Printer()
        self._allowed = 0.0  # seconds; none while the bot is not at work
        self._used, self._stopwatch = 0.0, Stopwatch()
        self._lock = threading.Lock()
        self._depth = sys.getrecursionlimit()
        sys.argv = [path]  # ours may hold the seed
        self._surroundings = Surroundings(Path(path).parent)
        threading.Thread(target=self._watch, args=(threading.get_ident(),), daemon=True).start()
        self._own_threads = threading.active_count()

    def send(self, reply: Reply) -> None:
        text = reply.text[:_LONGEST_TEXT].encode(errors="replace").decode()
        reply = replace(reply, text=text, has_threads=threading.active_count() > self._own_threads)
        self._pipe.send_bytes(msgspec.json.encode(reply))

    def answer(self, question: Question) -> Reply:
        view, actions = self._reader.read(question.briefing, *self._types)
        try:
            if question.load:
                self._forget(question)
                with self._timed(question.seconds):
                    self._load()
                self.send(Reply("loaded", line=self._first_line()))
            with self._timed(question.seconds):
                return self._move(view, actions, random.Random(question.seed))
        except BaseException as error:
            return self._fault(error)
        finally:
            self._printer.end_line()

    def _forget(self, question: Question) -> None:
        """Undo what an earlier game is likely to have left behind."""
        self._choose = None
        self._surroundings.reset()
        sys.setrecursionlimit(self._depth)
        self._printer.install(question.label)
        random.seed(f"global {question.seed}")

    def _load(self) -> None:
        module = sys.modules[_MODULE] = ModuleType(_MODULE)  # dataclasses look their module up
        module.__file__ = self._path
        exec(_compiled(files.read_bytes(Path(self._path), SIZE_LIMIT), self._path), vars(module))
        self._choose = vars(module).get("choose")

    def _move(self, *arguments: object) -> Reply:
        if not callable(self._choose):
            return Reply("fault", cause="no choose")
        called: list[FrameType] = []

        def keep_frame(frame: FrameType, event: str, argument: object) -> None:
            """After the call, its frame still tells on which line it returned."""
            sys.setprofile(None)
            called.append(frame)

        sys.setprofile(keep_frame)
        chosen = self._choose(*arguments)
        line = self._line_in((frame, frame.f_lineno) for frame in called)
        if isinstance(chosen, Action | str):
            return Reply("move", str(chosen), line)
        return Reply("fault", reprlib.repr(chosen), line, cause="no action")

    def _fault(self, error: BaseException) -> Reply:
        line = self._line_in(reversed(list(traceback.walk_tb(error.__traceback__))))
        if isinstance(error, SyntaxError) and error.filename == self._path:
            return Reply("fault", f"{type(error).__name__}: {error.msg}", error.lineno or 0)
        if isinstance(error, FileError):
            return Reply("fault", error.problem, line)
        if isinstance(error, _TooSlowError):
            return Reply("fault", line=line, cause="slow")
        if isinstance(error, SystemExit):
            return Reply("fault", line=line, cause="exit")
        cause = type(error).__name__
        with suppress(Exception):
            cause = f"{cause}: {error}".removesuffix(": ")
        return Reply("fault", cause, line)

    def _first_line(self) -> int:
        code = getattr(self._choose, "__code__", None)
        return code.co_firstlineno if code and code.co_filename == self._path else 0

    def _line_in(self, innermost_first: Iterable[tuple[FrameType, int]]) -> int:
        lines = (line for frame, line in innermost_first if frame.f_code.co_filename == self._path)
        return next(lines, None) or self._first_line()

    @contextmanager
    def _timed(self, seconds: float) -> Iterator[None]:
        with self._lock:
            self._allowed, self._used, self._stopwatch = seconds, 0.0, Stopwatch()
            self._set_last_resort()
        try:
            yield
        finally:
            with self._lock:
                late, self._allowed = self._is_late(), 0.0
                self._set_last_resort()
        if late:
            raise _TooSlowError

    def _is_late(self) -> bool:
        self._used += self._stopwatch.lap()
        return self._used > self._allowed

    def _set_last_resort(self) -> None:
        """Unlike `_watch`, this works while one long call holds the interpreter's lock."""
        seconds = self._allowed and self._allowed + _LAST_RESORT
        if sys.platform != "win32":
            signal.setitimer(signal.ITIMER_PROF, seconds)  # it counts the processor's time
        elif seconds:
            faulthandler.dump_traceback_later(seconds, file=self._nowhere, exit=True)
        else:
            faulthandler.cancel_dump_traceback_later()

    def _watch(self, thread: int) -> None:
        while True:
            time.sleep(LOOKS_EVERY)
            with self._lock:
                if not self._allowed:
                    continue
                self._set_last_resort()  # afresh, or work on many cores would set it off
                if self._is_late():
                    with uncollected():
                        line = self._line_in(traceback.walk_stack(sys._current_frames()[thread]))
                    with suppress(OSError):
                        self.send(Reply("stuck", line=line, cause="slow"))
                    os._exit(1)


class _TooSlowError(Exception):
    pass


@lru_cache(maxsize=1)
def _compiled(data: bytes, path: str) -> CodeType:
    return compile(files.python_source(data, path), path, "exec", dont_inherit=True)
