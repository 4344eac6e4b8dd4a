"""Asking a bot file for its moves, and outliving whatever it does. `bothost` is the other end."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from boardgames.bots.briefing import Briefer
from boardgames.bots.files import host
from boardgames.bots.files.host import Question, Reply
from boardgames.bots.files.stopwatch import LOOKS_EVERY, Stopwatch
from boardgames.bots.workers import Worker
from boardgames.core.chance import seeded_number
from boardgames.core.details import Note
from boardgames.core.errors import BoardgamesError, IllegalStepError, MalformedStepError
from boardgames.core.game import Game
from boardgames.core.language import ENGLISH, later, speaking, tr
from boardgames.core.match import Match
from boardgames.core.snapshot import Snapshot
from boardgames.core.text import clean, quote, shortened

_START_SECONDS = 120.0  # starting Python is not on the bot's time
_GRACE = 2.0  # seconds for the process to say itself where it is stuck
_LONGEST_PAUSE = 120.0  # seconds a move for which it may be stopped while this process runs
_LONGEST_REPLY = 64 * 1024
_LONGEST_CAUSE = 240


class BotProcess:
    """One file in one seat. It is sent only that seat's view and actions, and answers in JSON."""

    def __init__(self, game: Game, path: str) -> None:
        self.game, self.path = game, path
        self.thinking = False
        self._worker: Worker | None = None
        self._ready = False
        self._unsent: bytes | None = None
        self._briefer, self._loaded = Briefer(), False
        self._seat, self._label, self._line = 0, "", 0
        self._seconds = self._left = self._pause_left = 0.0
        self._stopwatch, self._has_threads = Stopwatch(), False
        self._start()

    def _start(self) -> None:
        with _fixed_hashes():
            types = self.game.view_type, self.game.action_type
            self._worker, self._ready = Worker(host.serve, self.path, *types), False

    def new_game(self) -> None:
        """Have the file run afresh, so that it remembers nothing."""
        self._briefer.forget()
        self._loaded = False

    def ask(self, seen: Snapshot, seconds: float) -> None:
        """Put a question, in place of any open one. `poll` or `wait` gives the reply."""
        self.cancel()
        if not self._loaded and self._ready and (self._has_threads or self._has_died()):
            self.close()  # this game must not pay for an earlier one
        if not self._worker:
            self._start()
        assert seen.seat is not None
        self._seat, self._seconds = seen.seat, seconds
        self._label = seen.seats[seen.seat].bot or clean(Path(self.path).name)
        question = Question(
            label=self._label,
            load=not self._loaded,
            briefing=self._briefer.brief(seen),
            seed=seeded_number(seen.seed, f"file {seen.seat}", seen.decisions) % 2**63,
            seconds=seconds,
        )
        if question.load:
            self._line = 0
        self._loaded, self._unsent, self.thinking = True, msgspec.json.encode(question), True
        self._allow(_START_SECONDS)

    def _allow(self, seconds: float) -> None:
        self._left, self._pause_left, self._stopwatch = seconds, _LONGEST_PAUSE, Stopwatch()

    def _is_overdue(self, worker: Worker) -> bool:
        if self._pause_left > 0 and worker.is_paused:
            self._pause_left -= self._stopwatch.lap()
        else:
            self._left -= self._stopwatch.lap()
        return self._left < 0

    def _has_died(self) -> bool:
        try:
            return self._worker is None or self._worker.pipe.poll()
        except OSError:
            return True

    def poll(self, patience: float = 0.0) -> Reply | None:
        """The reply, once it is there or overdue. Blocks for `patience` seconds at most."""
        if not (self.thinking and self._worker):
            return None
        pipe = self._worker.pipe
        try:
            # A long question would block on the pipe until the process has started to read.
            if self._ready and self._unsent:
                pipe.send_bytes(self._unsent)
                self._unsent = None
                self._allow(self._seconds + _GRACE)
            if pipe.poll(patience):
                reply = msgspec.json.decode(pipe.recv_bytes(_LONGEST_REPLY), type=Reply)
            elif self._is_overdue(self._worker):
                reply = Reply("stuck", line=self._line, cause="slow")
            else:
                return None
        except (EOFError, OSError, msgspec.DecodeError):
            reply = Reply("stuck", line=self._line, cause="stopped")
        return self._take(reply)

    def _take(self, reply: Reply) -> Reply | None:
        if not self._ready and reply.kind != "ready":
            self.close()
            raise BoardgamesError(tr("no process could be started for {bot}", bot=self._label))
        if reply.kind in ("ready", "loaded"):
            self._ready, self._line = True, reply.line
            self._allow(self._seconds + _GRACE)
            return None
        self.thinking, self._has_threads = False, reply.has_threads
        if reply.kind == "stuck":
            self.close()
        return reply

    def wait(self) -> Reply:
        assert self.thinking
        while (reply := self.poll(LOOKS_EVERY)) is None:
            pass
        return reply

    def fault(self, reply: Reply, refusal: Exception | None = None) -> str:
        """Why the file forfeits: what went wrong, or the `refusal` of its move.

        It is made `later`, since it is both shown and kept in the record.
        """
        self.new_game()  # after an undo it gets another try, perhaps mended
        cause = self._cause(reply, refusal)
        if (tidy := shortened(clean(cause), _LONGEST_CAUSE)) != cause:
            cause = tidy
        place = self._label
        if reply.line:
            place = later("{file}, line {line}", file=place, line=reply.line)
        return later("{label}: {text}", label=place, text=cause)

    def _cause(self, reply: Reply, refusal: Exception | None) -> str:
        if refusal:
            return later(
                "choose returned {move}, which is not in actions: {reason}",
                move=quote(reply.text),
                reason=refusal,
            )
        return {
            "error": reply.text,
            "slow": later("ran past the time limit of {seconds:g} s", seconds=self._seconds),
            "stopped": later("its process stopped"),
            "no choose": later("it has no function choose(view, actions, rng)"),
            "no action": later("choose returned {move}, not one of actions", move=reply.text),
            "exit": later("it called exit()"),
        }[reply.cause]

    def settle(self, match: Match, reply: Reply) -> str:
        """Make the move. Or else forfeit, and return the fault, which the match keeps as a note."""
        refusal = None
        if reply.kind == "move":
            try:
                with speaking(ENGLISH):  # for the note
                    match.play(self._seat, reply.text)
                return ""
            except (MalformedStepError, IllegalStepError) as error:
                refusal = error
        fault = self.fault(reply, refusal)
        match.forfeit(self._seat)
        match.amend(notes=(*match.details.notes, Note(len(match.history), str(fault))))
        return fault

    def cancel(self) -> None:
        if self.thinking:
            self.close()

    def close(self) -> None:
        if self._worker:
            self._worker.stop()
        self._worker, self._unsent = None, None
        self.new_game()
        self._ready = self.thinking = self._has_threads = False


@contextmanager
def _fixed_hashes() -> Iterator[None]:
    """Else a bot that loops over a set of strings plays differently in every process."""
    before = os.environ.get("PYTHONHASHSEED")
    os.environ["PYTHONHASHSEED"] = "0"
    try:
        yield
    finally:
        if before is None:
            os.environ.pop("PYTHONHASHSEED", None)
        else:
            os.environ["PYTHONHASHSEED"] = before
