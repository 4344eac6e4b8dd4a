"""A user's game as a state machine: the start of the turn, and the answers given since."""

from collections.abc import Hashable, Iterator, Sequence
from functools import partial
from random import Random
from typing import Any, Self

import msgspec
from msgspec.structs import replace

from boardgames.core.chance import TOTAL, Result, Throw
from boardgames.core.errors import MalformedStepError
from boardgames.core.game import Decision, Event, Outcome, PlayedOn, State, Waiting
from boardgames.core.language import tr
from boardgames.core.refusals import RefusedError
from boardgames.core.text import quote
from boardgames.sdk import secrecy
from boardgames.sdk.engine import SETUP, Engine, Turn
from boardgames.sdk.events import Chose, Pick, Revealed, Threw
from boardgames.sdk.files.program import FAULTS
from boardgames.sdk.runs import CHOICE, THROW, Answer, Playout, Question, Run, Seeded
from boardgames.sdk.secrecy import Past
from boardgames.sdk.sight import Sight, origin
from boardgames.sdk.signals import End, Pause, Stuck
from boardgames.sdk.survey import survey_of
from boardgames.sdk.values.copying import Values, copy_values
from boardgames.sdk.values.packing import pack_values

MOST_STEPS, MOST_IDLE_TURNS = 20_000, 2000
BROKEN = "broken"  # how an imagined game ends that meets a mistake
_MOST_LISTED = 12


class OwnState(State[Pick, Sight], frozen=True):
    engine: Engine
    turn: Turn
    answers: tuple[Answer, ...]
    now: Values  # as they stand at the question, or at the end
    question: Question | None
    awaited: Waiting
    actions: dict[int, dict[str, tuple[int, Pick]]]  # by seat and notation, with their places
    steps: int
    past: Past | None
    is_real: bool
    sealed: tuple[Answer, ...] = ()  # of choices that are made together
    untold: tuple[Event, ...] = ()  # what happened before the first step
    is_aloud: bool = True  # whether what the next step prints is shown

    @property
    def waiting(self) -> Waiting:
        return self.awaited

    @property
    def roles(self) -> tuple[str, ...]:
        return self.engine.roles

    @property
    def length(self) -> int:
        return self.turn.number if self.question is None else max(0, self.turn.number - 1)

    def legal_actions(self, seat: int) -> Sequence[Pick]:
        return [action for _, action in self.actions.get(seat, {}).values()]

    def read_action(self, seat: int, text: str) -> Pick:
        offered = self.actions.get(seat, {})
        if text in offered:
            return offered[text][1]
        if not (typed := "".join(text.casefold().split())):
            raise MalformedStepError(tr("a move cannot be empty"))
        alike = (each for each in offered if "".join(each.casefold().split()) == typed)
        return offered[found][1] if (found := next(alike, "")) else Pick(text)

    def after_action(self, seat: int, action: Pick) -> tuple[Self, Sequence[Event]]:
        question, offered = self.question, self.actions.get(seat, {})
        if question is None or (text := str(action)) not in offered:
            listed, more = list(offered)[:_MOST_LISTED], len(offered) > _MOST_LISTED
            raise RefusedError("not_offered", move=quote(action), options=listed, more=more)
        answer = Answer(
            question.kind, seat, text, offered[text][0], None, question.line, offered[text][1].label
        )
        if question.kind == CHOICE:
            return self._chosen((answer,), Chose)
        sealed, own = tuple(sorted((*self.sealed, answer))), Chose(seat, text, seen_by=(seat,))
        if others := {other: each for other, each in self.actions.items() if other != seat}:
            waiting = Decision(tuple(others), private=True)
            return replace(self, actions=others, awaited=waiting, sealed=sealed), [own]
        state, events = self._chosen(sealed, Revealed)
        return state, [own, *events]

    def _chosen(self, made: tuple[Answer, ...], told: type[Chose]) -> tuple[Self, Sequence[Event]]:
        question = self.question
        assert question is not None
        if question.asking.secret:
            made = tuple(map(secrecy.hidden, made))
        state, events = self._after(made)
        if self.is_real and question.asking.secret is None and self.engine.has_secrets:
            face_down = secrecy.face_down(made, self.now, state.now)
            if face_down != made:
                made, (state, events) = face_down, self._after(face_down, aloud=False)
        news: list[Event] = [*self.untold]
        for each in made:
            assert each.seat is not None
            shown = (each.text, each.label) if each.seen_by is None else (None, "")
            news.append(told(each.seat, *shown))
            if each.seen_by is not None and told is Chose:
                news.append(Chose(each.seat, each.text, seen_by=each.seen_by))
        return state, news + events

    def after_chance(self, result: Result) -> tuple[Self, Sequence[Event]]:
        question, chance = self.question, self.awaited
        assert question is not None
        ((owner, cards),) = question.offers.items()
        news: list[Event] = [*self.untold]
        if isinstance(chance, Throw):
            faces = result[1:] if chance.summed and result[0] == TOTAL else result
            answer = Answer(THROW, None, " ".join(faces))
            news.append(Threw(chance.owner, chance.dice, faces))
        else:
            place = [*map(str, cards)].index(result[0])
            answer = Answer(question.kind, owner, result[0], place, question.seen_by)
        state, events = self._after((answer,))
        return state, news + events

    def _after(self, new: tuple[Answer, ...], aloud: bool = True) -> tuple[Any, list[Event]]:
        return reach(
            self.engine,
            self.turn,
            self.answers + new,
            self.steps + 1,
            self.past,
            self.is_real,
            aloud and self.is_aloud,
        )

    def view(self, seat: int | None, events: tuple[Any, ...]) -> Sight:
        engine, question, program = self.engine, self.question, self.engine.program
        past = self.past if seat in self.actions else None
        with engine.guarded():
            seen: Sight = engine.view_type(
                seat,
                events,
                program.ref,
                engine.options.for_record(),
                pack_values(self.now, seat),
                engine.totals(self.turn, self.answers) if question else {},
                self.awaited.seats if isinstance(self.awaited, Decision) else (),
                self.turn.seat,
                self.turn.number,
                question.line if question and seat in self.actions else 0,
                str(question.asking.prompt)[:200] if question and seat in self.actions else "",
                tuple(self.actions.get(seat, ())) if seat is not None else (),
                (
                    *([origin(past.turn, past.answers + self.answers, seat)] if past else []),
                    origin(self.turn, self.answers, seat),
                ),
            )
        return seen

    def knowledge(self, seat: int, events: tuple[Event, ...]) -> Hashable:
        if not self.engine.program.hides:
            return events
        with self.engine.guarded():
            shown = msgspec.json.encode(pack_values(self.now, seat))
        return events, shown, tuple(self.actions.get(seat, ()))

    def play_blind(
        self, chances: Iterator[int], seats: Sequence[Iterator[int]]
    ) -> tuple[Self, int] | None:
        if self.answers or self.sealed or not self.is_real:
            return None
        engine, (_, seat, number) = self.engine, self.turn
        run, values = Seeded(engine.players, chances, seats), copy_values(self.turn.values)
        try:
            for _ in range(MOST_IDLE_TURNS):
                seat, number = engine.play_turn(run, values, seat), number + 1
                if self.steps + run.steps >= MOST_STEPS:
                    break
        except End:
            if run.outcome and not engine.program.outside.changed():
                end = Outcome(run.outcome[0], engine.roles, run.outcome[1])
                turn = Turn(values, seat, number)
                return replace(
                    self, turn=turn, now=values, question=None, awaited=end, actions={}
                ), run.steps
        except FAULTS:
            pass  # step by step, it is met again and told of
        engine.program.outside.restore()
        return None

    def play_on(self, rng: Random, steps: int) -> PlayedOn:
        engine, survey, state = self.engine, survey_of(self.engine), self
        while state.sealed:
            seat = next(iter(state.actions))
            state, _ = state.after_action(seat, rng.choice(state.legal_actions(seat)))
        if isinstance(state.awaited, Outcome):
            return PlayedOn(1, state.awaited.winners)
        run, seat = Playout(engine.players, state.answers, rng, state.turn.number), state.turn.seat
        values, steps = copy_values(state.turn.values), survey.horizon(steps)
        try:
            for _ in range(steps):
                seat = engine.play_turn(run, values, seat)
                if run.steps >= steps:
                    break
            return PlayedOn(run.steps, None, survey.leads(values))
        except End:
            assert run.outcome is not None
            return PlayedOn(run.steps, run.outcome[0])
        except Stuck as error:
            raise engine.explain(error) from None
        except FAULTS:  # an imagined position may be one that cannot arise
            return PlayedOn(run.steps, ())


def opening(engine: Engine) -> OwnState:
    turn = Turn(engine.first_values, SETUP, 0)
    state, events = reach(engine, turn, (), 0, None, is_real=True, aloud=False)
    return replace(state, untold=tuple(events))


def reach(
    engine: Engine,
    turn: Turn,
    answers: tuple[Answer, ...],
    steps: int,
    past: Past | None,
    is_real: bool,
    aloud: bool = True,
) -> tuple[OwnState, list[Event]]:
    """Run from the start of `turn` up to the first question that has no answer."""
    first, first_past = (turn, answers), past
    run = Run(engine.players, answers)
    run.is_real, failure = is_real and aloud, None
    values = turn.values
    try:
        try:
            for _ in range(MOST_IDLE_TURNS):
                values = copy_values(turn.values)
                following = engine.play_turn(run, values, turn.seat)
                if is_real and engine.program.hides:
                    past = secrecy.remember(past, turn, answers)
                turn, answers = Turn(values, following, turn.number + 1), ()
            failure = engine.endless(
                tr(
                    "{most:,} turns have had no choice and no die, and no end has come.",
                    most=MOST_IDLE_TURNS,
                )
            )
        except Pause:
            assert run.question is not None
            if steps >= MOST_STEPS:
                failure = engine.endless(
                    tr("the game has taken {most:,} steps, and no end has come.", most=MOST_STEPS)
                )
            waiting, actions = engine.asking(run.question, turn, values, bool(answers))
        except End:
            assert run.outcome is not None
            waiting, actions = Outcome(run.outcome[0], engine.roles, run.outcome[1]), {}
    except FAULTS as error:
        failure = engine.explain(error)
        if isinstance(error, Stuck):
            raise failure from None
    if is_real and engine.program.outside.changed():
        again = partial(reach, engine, *first, steps, None, False)
        if blamed := engine.program.outside.blame(again):
            raise blamed
        return reach(
            engine, *first, steps, first_past, True, aloud=False
        )  # an imagined game did it
    if failure:
        if is_real:
            raise failure
        waiting, actions, run.question = Outcome((), engine.roles, BROKEN), {}, None
    state = OwnState(
        engine, turn, answers, values, run.question, waiting, actions, steps, past, is_real
    )
    return state, run.events
