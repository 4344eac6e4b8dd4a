"""A user's game on a guest's laptop, where its file is never run.

The host sends the game's outline first. At the end it sends a film: how things stood after each
step. With that the record can be gone through as if the rules were there.
"""

from collections.abc import Sequence
from random import Random
from typing import Any, Self

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from boardgames.core.chance import Draw, Result, Throw
from boardgames.core.editing import LOOK
from boardgames.core.edits import Blank, ByReferee, Change, Choice, Form, Referee
from boardgames.core.errors import IllegalStepError
from boardgames.core.game import (
    EVERYTHING,
    AnyState,
    CannotImagineError,
    Decision,
    Event,
    Outcome,
    State,
    Waiting,
)
from boardgames.core.language import later, tr
from boardgames.core.match import Edit, Forfeit, Match
from boardgames.games.own.referee import fixed_options
from boardgames.sdk.events import OwnEvent, Pick
from boardgames.sdk.outline import Outline
from boardgames.sdk.sight import Sight

_MOST_BYTES = 8 * 1024 * 1024  # of tables; past that, the film stands still until its last frame


class GuestView(Sight, frozen=True):
    def sample(self, rng: Random) -> AnyState:
        raise CannotImagineError(tr("only the host has this game's rules"))


class Frame(Struct, frozen=True):
    waiting: Decision | Throw | Draw | Outcome
    length: int
    view: GuestView | None  # None if it is as before
    events: tuple[OwnEvent, ...] = ()
    edit: str = ""  # that led to it


def film_of(match: Match) -> bytes:
    frames, size = list[Frame](), 0
    shown = [each for each in match.history if not isinstance(each.step, Forfeit)]
    shown = [each for each in shown if getattr(each.step, "text", "") != LOOK]
    for played in (None, *shown):
        state, view = played.state if played else match.opening, None
        if size < _MOST_BYTES or played is shown[-1]:
            view = replace(state.view(EVERYTHING, ()), origins=())
            size += len(msgspec.json.encode(view))
        events = [e for e in (played.events if played else ()) if not isinstance(e, ByReferee)]
        edit = played.step.text if played and isinstance(played.step, Edit) else ""
        frames.append(Frame(state.waiting, state.length, view, tuple(events), edit))  # type: ignore[arg-type]
    return msgspec.json.encode(frames)


def frames_in(film: bytes) -> tuple[Frame, ...]:
    frames: list[Frame] = []
    for frame in msgspec.json.decode(film, type=list[Frame]):
        frames.append(frame if frame.view or not frames else replace(frame, view=frames[-1].view))
    return tuple(frames)


class Filmed(State[Pick, Sight], frozen=True):
    """Whatever the step, the next frame follows."""

    seats: tuple[str, ...]
    frames: tuple[Frame, ...]
    at: int = 0

    @property
    def waiting(self) -> Waiting:
        return self.frames[self.at].waiting if self.frames else Decision(())

    @property
    def roles(self) -> tuple[str, ...]:
        return self.seats

    @property
    def length(self) -> int:
        return self.frames[self.at].length if self.frames else 0

    def legal_actions(self, seat: int) -> Sequence[Pick]:
        return ()

    def read_action(self, seat: int, text: str) -> Pick:
        return Pick(text, text)

    def next(self) -> tuple[Self, Sequence[Event]]:
        if self.at + 1 >= len(self.frames):
            raise IllegalStepError(tr("the film of the game ends here"))
        return replace(self, at=self.at + 1), self.frames[self.at + 1].events

    def after_action(self, seat: int, action: Pick) -> tuple[Self, Sequence[Event]]:
        return self.next()

    def after_chance(self, result: Result) -> tuple[Self, Sequence[Event]]:
        return self.next()

    def view(self, seat: int | None, events: tuple[Any, ...]) -> Sight:
        if not (view := self.frames[self.at].view):
            raise IllegalStepError(tr("the film of the game has no first frame"))
        return replace(view, seat=seat, events=events)


def _next_edit(state: Filmed) -> list[Choice]:
    text = state.next()[0].frames[state.at + 1].edit
    return [Choice(text, text, text)]


def filmed_referee(outline: Outline) -> Referee:
    def onward(state: Filmed, edit: object) -> Change:
        return Change(*state.next())

    form = Form("", "{}", [Blank(later("an edit"), _next_edit)], onward)
    return Referee([form], onward, fixed_options(outline))
