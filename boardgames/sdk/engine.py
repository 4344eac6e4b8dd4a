"""A game file under one set of options: playing a turn, and wording what it asks."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from types import TracebackType
from typing import Any, NamedTuple

from msgspec.structs import replace

from boardgames.core.chance import Draw, Throw
from boardgames.core.errors import GameFileError
from boardgames.core.game import PLAYERS, Decision, Waiting
from boardgames.core.language import tr
from boardgames.core.options import Options
from boardgames.core.text import prose
from boardgames.sdk.events import Pick
from boardgames.sdk.files.declarations import valued_returns
from boardgames.sdk.files.mistakes import explain
from boardgames.sdk.files.program import FAULTS, Program
from boardgames.sdk.runs import CHOICE, DEAL, THROW, TOGETHER, Answer, Question, Run
from boardgames.sdk.signals import Misuse, Pause
from boardgames.sdk.values.copying import Values, copy_values, piles_in
from boardgames.sdk.values.grids import Cell
from boardgames.sdk.values.packing import pack
from boardgames.sdk.values.pieces import Card, Pile, seers

SETUP = -1  # in place of a seat: `setup` is run like a turn
LONGEST_NOTATION = 200
_KEPT_ACTIONS, _KEPT_OFFERS, _MOST_KEPT = 50_000, 5000, 16
_PLAIN = frozenset({int, str, Card, Cell})  # of which equal values are written alike
_ALONE = [Decision((seat,)) for seat in range(6)]

Actions = dict[int, dict[str, tuple[int, Pick]]]


class Turn(NamedTuple):
    values: Values  # at its start; they never change
    seat: int
    number: int


class Engine:
    def __init__(self, program: Program, options: Options, view_type: Callable[..., Any]) -> None:
        outline = program.outline
        self.program, self.options, self.view_type = program, options, view_type
        self.players, self.roles = outline.seats(options), outline.roles(options)
        self.has_secrets = outline.has_secrets
        self.first_values: Values = {
            **{each.attribute: each.value_of(options) for each in outline.settings},
            PLAYERS: self.players,
            "seats": range(self.players),
        }
        self._kind, self._actions = program.kind, dict[tuple[str, type], Pick]()
        self._offers: dict[object, dict[str, tuple[int, Pick]]] = {}

    def play_turn(self, run: Run, values: Values, seat: int) -> int:
        """It changes `values`, and returns the seat that plays next."""
        kind = self._kind
        game = object.__new__(kind)
        game.__dict__, game._course = values, run
        following = kind.setup(game) if seat == SETUP else kind.turn(game, seat)
        run.next_turn()
        if following is None:
            return (seat + 1) % self.players
        if type(following) is not int or not 0 <= following < self.players:
            cause = tr(
                "it returned {result}. Return nothing, or the seat that plays next: 0 to {last}",
                result=repr(following),
                last=self.players - 1,
            )
            raise self.program.source.mistake(self._return_line(seat), cause)
        return following

    def _return_line(self, seat: int) -> int:
        lines = valued_returns(self.program.tree, "setup" if seat == SETUP else "turn")
        return lines[0] if len(lines) == 1 else self._line_of(seat)

    def _line_of(self, seat: int) -> int:
        return self.program.source.line_of(r"def setup\b" if seat == SETUP else r"def turn\b")

    def explain(self, error: BaseException) -> GameFileError:
        return explain(self.program.source, error, self._line_of(0))

    def endless(self, so_far: str) -> GameFileError:
        cause = prose(so_far, tr("It may be endless: end it with self.win or self.tie"))
        return self.program.source.mistake(self._line_of(0), cause, "endless")

    @contextmanager
    def guarded(self) -> Iterator[None]:
        try:
            yield
        except FAULTS as error:
            raise self.explain(error) from None

    def asking(
        self, question: Question, turn: Turn, values: Values, has_begun: bool
    ) -> tuple[Waiting, Actions]:
        kind, offers = question.kind, question.offers
        if kind in (CHOICE, TOGETHER):
            actions = {
                seat: self._offer(options, question.line) for seat, options in offers.items()
            }
            if label := question.asking.label:
                actions = {seat: _labelled(actions[seat], offers[seat], label) for seat in offers}
            if not self.has_secrets:
                return _ALONE[next(iter(offers))], actions
            private = kind == TOGETHER or question.asking.secret or _holds_secrets(values, *offers)
            return Decision(tuple(offers), bool(private)), actions
        ((owner, cards),) = offers.items()
        if kind == THROW:
            thrower, dice = (
                None if turn.seat == SETUP else turn.seat,
                (tuple(cards),) * question.dice,
            )
            typed_whole = len(cards) > 9 and cards == tuple(map(str, range(1, len(cards) + 1)))
            by_itself = has_begun or thrower is None
            return Throw("roll", thrower, dice, summed=typed_whole, automatic=by_itself), {}
        pool = tuple(Counter(map(str, cards)).items())
        return Draw(kind, owner, pool, kind, question.seen_by, batched=kind == DEAL), {}

    def _offer(self, options: Sequence[Any], line: int) -> dict[str, tuple[int, Pick]]:
        """Of equal options, the first stands for all."""
        kinds = tuple(map(type, options))
        key = (
            (kinds, tuple(options))
            if len(kinds) <= _MOST_KEPT and _PLAIN.issuperset(kinds)
            else None
        )
        if key in self._offers:
            return self._offers[key]
        known, offered = self._actions, dict[str, tuple[int, Pick]]()
        for place, option in enumerate(options):
            text = str(option)
            if text not in offered:
                offered[text] = place, known.get((text, type(option))) or self._action(option, line)
        if key and len(self._offers) < _KEPT_OFFERS:
            self._offers[key] = offered
        return offered

    def _action(self, option: Any, line: int) -> Pick:
        text, problem = str(option), ""
        if isinstance(option, Pile):
            problem = tr("a pile cannot be an option; offer the piles' numbers or names")
        elif " at 0x" in text:
            problem = tr(
                "a {type} has no name for the record; offer plain values",
                type=type(option).__name__,
            )
        elif len(text) > LONGEST_NOTATION:
            problem = tr(
                "an option is written in at most {most} characters",
                most=LONGEST_NOTATION,
            )
        if problem:
            raise self.program.source.mistake(line, problem)
        if len(self._actions) > _KEPT_ACTIONS:
            self._actions.clear()
        packed = text
        with suppress(Misuse):
            packed = pack(option)
        return self._actions.setdefault((text, type(option)), Pick(text, packed))

    def totals(self, turn: Turn, answers: tuple[Answer, ...]) -> dict[str, Any]:
        """The turn's own numbers. Where there are secrets, they might give one away."""
        program = self.program
        if not program.totals or program.hides:
            return {}
        try:
            self.play_turn(Run(self.players, answers), copy_values(turn.values), turn.seat)
        except Pause as pause:
            held = _locals_of_turn(pause.__traceback__)
            shown = (name for name in held if name in program.totals and name not in turn.values)
            return {name: pack(held[name]) for name in shown if _is_numbers(held[name])}
        return {}


def _labelled(
    offered: dict[str, tuple[int, Pick]], options: Sequence[Any], label: Callable[[Any], object]
) -> dict[str, tuple[int, Pick]]:
    return {
        text: (place, replace(action, label=str(label(options[place]))[:LONGEST_NOTATION]))
        for text, (place, action) in offered.items()
    }


def _is_numbers(value: Any) -> bool:
    return all(type(each) is int for each in (value if type(value) is list else [value]))


def _locals_of_turn(trace: TracebackType | None) -> dict[str, Any]:
    while trace and trace.tb_frame.f_code.co_name != "turn":
        trace = trace.tb_next
    return dict(trace.tb_frame.f_locals) if trace else {}


def _holds_secrets(values: Values, seat: int) -> bool:
    return any(pile and seat in (seers(pile.seen_by) or ()) for _, pile in piles_in(values))
