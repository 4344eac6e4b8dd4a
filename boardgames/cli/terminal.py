"""`play --text`: a game in the terminal, in lines that a screen reader can follow."""

import sys
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import closing

from boardgames.bots.runner import BotRunner
from boardgames.cli import output
from boardgames.core.chance import Chance, Draw
from boardgames.core.edits import tell
from boardgames.core.errors import IllegalStepError, MalformedStepError
from boardgames.core.language import said, tr
from boardgames.core.match import Match
from boardgames.core.refusals import reason_of
from boardgames.core.snapshot import Snapshot
from boardgames.core.text import clean, labelled, listing, prose, sentence, series
from boardgames.core.words import words_of
from boardgames.games.registry import find_game
from boardgames.lab.reports import summary
from boardgames.session import commands
from boardgames.session.authority import Tick
from boardgames.session.notices import in_words
from boardgames.session.session import Session, TableState, local_session
from boardgames.storage import files

_POLL = 0.01  # seconds
_CLEAR = "\x1b[2J\x1b[3J\x1b[H"  # the screen, and what has scrolled off it
_LONGEST_LINE = 2000


def _say(lines: Iterable[str]) -> None:
    for line in lines:
        print(clean(said(line)))


def _ask(prompt: str) -> str:
    print(clean(prompt), end=" ", flush=True)
    line = sys.stdin.readline()
    if not line:
        raise EOFError
    return line[:_LONGEST_LINE].strip()


class Terminal:
    def __init__(self, session: Session) -> None:
        self._session, self._words = session, words_of(session.state.seen.game)
        self._told: dict[int | None, int] = {}  # how many steps each viewer has been told
        self._viewer = session.state.seen.seat
        self._shown: tuple[int, int, int | None] | None = None  # the position that was described
        self._requests: Mapping[str, Callable[[Snapshot], None]] = {
            "board": self._describe,
            "moves": self._list_moves,
            "hint": self._hint,
            "undo": self._undo,
            "rules": self._rules,
            "help": lambda seen: _say([self._help]),
            "quit": self._quit,
        }

    @property
    def _help(self) -> str:
        return tr("Type a move, or one of: {commands}.", commands=series(self._requests))

    def run(self) -> None:
        """Until the game is over. Raises `EOFError` if the player leaves before."""
        seen = self._session.state.seen
        _say([sentence(labelled(seen.game.title, listing(seen.names))), self._help])
        while not (state := self._session.state).seen.record:
            self._tell(state.seen)
            try:
                self._step(state)
            except (IllegalStepError, MalformedStepError) as error:
                _say([sentence(reason_of(error))])
        self._tell(self._session.authority.snapshot(self._viewer))
        record = state.seen.record
        fault = [tr("Forfeited by {fault}", fault=state.fault)] * bool(state.fault)
        _say([*fault, prose(sentence(summary.result_title(record)), summary.result_detail(record))])

    def _tell(self, seen: Snapshot) -> None:
        since = self._told.get(seen.seat if seen.game.has_secrets else None, 0)
        self._told[seen.seat if seen.game.has_secrets else None] = seen.steps
        self._viewer = seen.seat
        events = seen.events(min(since, seen.steps))
        _say(filter(None, (tell(seen.game, event, seen.names) for event in events)))

    def _step(self, state: TableState) -> None:
        seen, session = state.seen, self._session
        if state.covered and state.chooser is not None:
            print(_CLEAR * sys.stdout.isatty(), end="")
            name = seen.names[state.chooser]
            _ask(tr("{name}, take the keyboard and press Enter. Others, look away.", name=name))
            session.take_over(state.chooser)
        elif seen.typed:
            self._take(seen, _question(seen.typed, seen.names), commands.Roll)
        elif state.thrower is not None:
            asked = tr("{name}, press Enter to throw", name=seen.names[state.thrower])
            self._take(seen, asked, lambda text: commands.Roll())
        elif (seat := state.chooser) is not None and seen.automatic is not None:
            session.play(seen.automatic)
        elif seat is not None:
            if self._shown != (now := (seen.undos, seen.steps, seat)):
                self._shown = now
                self._describe(seen)
                self._list_moves(seen)
            self._take(seen, seen.names[seat], lambda text: commands.Play(seat, text))
        else:
            self._wait()

    def _wait(self) -> None:
        self._session.update(Tick(_POLL, timed=False))
        if self._session.seats.runner.thinking or self._session.seats.bot_files:
            time.sleep(_POLL)

    def _take(
        self, seen: Snapshot, prompt: str, command: Callable[[str], commands.Command]
    ) -> None:
        """A move of a user's game may be called `quit`; `/quit` is always the request."""
        typed = _ask(f"{prompt}>")
        is_move = any(str(action).casefold() == typed.casefold() for action in seen.actions)
        if not is_move and (request := self._requests.get(typed.casefold().removeprefix("/"))):
            request(seen)
        elif typed and seen.to_throw is not None:
            _say([self._help])
        elif typed or seen.to_throw is not None:
            self._session.send(command(typed))

    def _describe(self, seen: Snapshot) -> None:
        words = self._words
        _say(["", *words.standing(seen.view, seen.names), *words.position(seen.view, seen.names)])

    def _list_moves(self, seen: Snapshot) -> None:
        if seen.actions:
            _say(self._words.choice(seen.view, seen.names, seen.actions))

    def _hint(self, seen: Snapshot) -> None:
        self._session.ask_hint()
        while self._session.state.seeking_hint:
            self._wait()
        hint = self._session.state.hint
        _say([f"{hint.action} - {hint.reason}" if hint else tr("There is no hint now.")])

    def _undo(self, seen: Snapshot) -> None:
        state = self._session.state
        if state.status.can_undo:
            self._session.send(commands.Undo(state.holder))
            steps = self._session.state.seen.steps
            self._told = {seat: min(told, steps) for seat, told in self._told.items()}
        _say([tr("Taken back.") if state.status.can_undo else tr("Nothing can be taken back.")])

    def _rules(self, seen: Snapshot) -> None:
        for section in seen.game.part("scene").rules:
            _say([section.heading, *said(section.text).splitlines()])

    def _quit(self, seen: Snapshot) -> None:
        raise EOFError


def _question(chance: Chance, names: Sequence[str]) -> str:
    example = chance.write(chance.pick(0))
    if not isinstance(chance, Draw):
        return tr("Throw, and type what shows (such as {example})", example=example)
    who = listing(names[seat] for seat in chance.seen_by or ())
    return (
        tr("Draw in secret for {names}, and type it", names=who)
        if who
        else tr("Draw a card, and type it")
    )


def play(match: Match, bot_files: Mapping[str, str]) -> None:
    saves, notify = files.user_folder() / "saves", in_words(output.warn)
    with (
        closing(BotRunner(find_game)) as runner,
        closing(local_session(match, saves, None, runner, notify, bot_files)) as session,
    ):
        try:
            Terminal(session).run()
        except EOFError:
            is_kept = session.state.status.saved and session.state.seen.steps
            _say(
                ["", tr("The game is saved, and can be continued in the window.")]
                if is_kept
                else [""]
            )
