"""The process in which a bot file runs. It guards against mistakes, not against malice."""

import faulthandler
import os
import random
import reprlib
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from importlib import invalidate_caches
from importlib.util import decode_source
from multiprocessing.connection import Connection
from pathlib import Path
from types import CodeType, FrameType, ModuleType
from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from boardgames.engine import botstreams, files
from boardgames.engine.briefing import Briefing, Reader
from boardgames.engine.errors import FileError
from boardgames.engine.game import Action, View

_SIZE_LIMIT = 8 * 1024 * 1024
_LONGEST_TEXT = 2000
_WATCHES_EVERY = 0.1  # seconds
_LAST_RESORT = 10  # seconds past the limit at which the process ends, should its parent be gone
_MODULE = "bot_file"


class Question(Struct):
    label: str
    load: bool  # run the file afresh first
    briefing: Briefing
    seed: int
    seconds: float


class Reply(Struct, frozen=True):
    """`text` is a move's notation or a fault's cause. After `stuck` the process is of no use."""

    kind: Literal["ready", "loaded", "move", "fault", "stuck"]
    text: str = ""
    line: int = 0


def too_slow(seconds: float) -> str:
    return f"ran past the time limit of {seconds:g} s"


def serve(pipe: Connection, path: str, view_type: type[View], action_type: Any) -> None:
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
        self._nowhere, self._printer = botstreams.detach(), botstreams.Printer()
        self._limit: tuple[float, float] | None = None  # the deadline, and the seconds allowed
        self._lock = threading.Lock()
        self._folder, self._cwd = Path(path).parent, Path.cwd()
        self._depth = sys.getrecursionlimit()
        sys.argv = [path]  # ours may hold the seed
        sys.path.append(str(self._folder))  # last, so that a classmate's `heapq.py` hides nothing
        sys.dont_write_bytecode = True
        self._own_modules = set(sys.modules)
        threading.Thread(target=self._watch, args=(threading.get_ident(),), daemon=True).start()

    def send(self, reply: Reply) -> None:
        text = reply.text[:_LONGEST_TEXT].encode(errors="replace").decode()
        self._pipe.send_bytes(msgspec.json.encode(replace(reply, text=text)))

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
        for name in set(sys.modules) - self._own_modules:
            top = name.partition(".")[0]
            file = Path(getattr(sys.modules[name], "__file__", None) or "")
            beside = file == self._folder / f"{top}.py" or self._folder / top in file.parents
            if beside and top not in self._own_modules:
                del sys.modules[name]
        invalidate_caches()
        os.chdir(self._cwd)
        sys.setrecursionlimit(self._depth)
        self._printer.install(question.label)
        random.seed(f"global {question.seed}")

    def _load(self) -> None:
        module = sys.modules[_MODULE] = ModuleType(_MODULE)  # dataclasses look their module up
        module.__file__ = self._path
        exec(_compiled(files.read_bytes(Path(self._path), _SIZE_LIMIT), self._path), vars(module))
        self._choose = vars(module).get("choose")

    def _move(self, *arguments: object) -> Reply:
        if not callable(self._choose):
            return Reply("fault", "it has no function choose(view, actions, rng)")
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
        return Reply("fault", f"choose returned {reprlib.repr(chosen)}, not one of actions", line)

    def _fault(self, error: BaseException) -> Reply:
        line = self._line_in(reversed(list(traceback.walk_tb(error.__traceback__))))
        if isinstance(error, SyntaxError) and error.filename == self._path:
            return Reply("fault", f"{type(error).__name__}: {error.msg}", error.lineno or 0)
        if isinstance(error, _TooSlowError | FileError):
            return Reply("fault", str(error).removeprefix(f"{self._path}: "), line)
        if isinstance(error, SystemExit):
            return Reply("fault", "it called exit()", line)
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
        deadline = time.monotonic() + seconds
        self._limit = deadline, seconds
        # Unlike `_watch`, this works while one long call holds the interpreter's lock.
        faulthandler.dump_traceback_later(seconds + _LAST_RESORT, file=self._nowhere, exit=True)
        try:
            yield
        finally:
            with self._lock:
                self._limit = None
            faulthandler.cancel_dump_traceback_later()
        if time.monotonic() > deadline:
            raise _TooSlowError(too_slow(seconds))

    def _watch(self, thread: int) -> None:
        while True:
            time.sleep(_WATCHES_EVERY)
            with self._lock:
                if self._limit and time.monotonic() > self._limit[0]:
                    line = self._line_in(traceback.walk_stack(sys._current_frames()[thread]))
                    with suppress(OSError):
                        self.send(Reply("stuck", too_slow(self._limit[1]), line))
                    os._exit(1)


class _TooSlowError(Exception):
    pass


@lru_cache(maxsize=1)
def _compiled(data: bytes, path: str) -> CodeType:
    source = files.decode(data)
    if b"\0" not in data:  # else UTF-16, which Python's own reading would garble
        with suppress(SyntaxError, UnicodeError, LookupError):
            source = decode_source(data)  # it follows a `coding:` comment
    return compile(source, path, "exec", dont_inherit=True)
