"""Bots thinking in another process, so that the window never waits for them.

A thread would share the interpreter lock with drawing, and could not be stopped.
"""

from multiprocessing.connection import Connection

import msgspec
from msgspec import Struct

from boardgames.bots.briefing import Briefer, Briefing, Reader
from boardgames.bots.choosing import choose, decide, seed_of
from boardgames.bots.workers import Worker
from boardgames.core.game import FindGame
from boardgames.core.language import spoken, tr
from boardgames.core.snapshot import Snapshot


class _Question(Struct):
    game: str
    bot: str
    briefing: Briefing
    seed: int
    explain: bool


class Answer(Struct, frozen=True):
    """A bot's action in notation, with its reason if asked for; or else what went wrong."""

    action: str = ""
    reason: str = ""
    failure: str = ""


class BotRunner:
    """One worker, started on first use and kept alive. It is sent only a view, as JSON."""

    def __init__(self, find_game: FindGame) -> None:
        self._find_game = find_game
        self._worker: Worker | None = None
        self._unsent: bytes | None = None
        self._ready = False
        self._briefer = Briefer()
        self.thinking = False

    def start(self) -> None:
        """Start the worker ahead of the first question, if it is not running."""
        if self._worker and self._worker.language is not spoken() and not self.thinking:
            self.close()  # it words the hints
        if not self._worker:
            self._worker, self._ready = Worker(_serve, self._find_game), False

    def ask(self, seen: Snapshot, bot: str, *, explain: bool = False) -> None:
        """Put a question, in place of any open one. `poll` gives the answer."""
        self.cancel()
        self.start()
        briefing = self._briefer.brief(seen)
        question = _Question(seen.game.ref, bot, briefing, seed_of(seen), explain)
        self._unsent = msgspec.json.encode(question)
        self.thinking = True

    def poll(self) -> Answer | None:
        """The answer, once it is there. Never blocks."""
        if not (self.thinking and self._worker):
            return None
        pipe = self._worker.pipe
        try:
            # A long question would block on the pipe until the worker has started to read.
            if not self._ready and pipe.poll():
                pipe.recv_bytes()
                self._ready = True
            if self._ready and self._unsent:
                pipe.send_bytes(self._unsent)
                self._unsent = None
            if not (self._ready and pipe.poll()):
                return None
            answer = msgspec.json.decode(pipe.recv_bytes(), type=Answer)
        except (EOFError, OSError):
            self.close()
            return Answer(failure=tr("its process stopped"))
        self.thinking = False
        if answer.failure:
            self._briefer.forget()
        return answer

    def cancel(self) -> None:
        if self.thinking and not self._unsent:
            self.close()
        if self._unsent:
            self._briefer.forget()
        self.thinking, self._unsent = False, None

    def close(self) -> None:
        if self._worker:
            self._worker.stop()
        self._worker, self.thinking, self._unsent = None, False, None
        self._briefer.forget()


def _serve(pipe: Connection, find_game: FindGame) -> None:
    reader = Reader()
    pipe.send_bytes(b"ready")
    while True:
        question = msgspec.json.decode(pipe.recv_bytes(), type=_Question)
        try:
            answer = _think(question, find_game, reader)
        except Exception as error:
            answer = Answer(failure=f"{type(error).__name__}: {error}")
        pipe.send_bytes(msgspec.json.encode(answer))


def _think(question: _Question, find_game: FindGame, reader: Reader) -> Answer:
    game = find_game(question.game)
    view, actions = reader.read(question.briefing, game.view_type, game.action_type)
    action = decide(game.bot(question.bot), view, actions, question.seed)
    return Answer(str(action), game.explain(view, action) if question.explain else "")


class InlineRunner(BotRunner):
    """Thinks in this process, where there is no window to keep alive."""

    _answer: Answer | None = None

    def start(self) -> None:
        pass

    def ask(self, seen: Snapshot, bot: str, *, explain: bool = False) -> None:
        self._answer = Answer(str(choose(seen, seen.game.bot(bot))))

    def poll(self) -> Answer | None:
        answer, self._answer = self._answer, None
        return answer
