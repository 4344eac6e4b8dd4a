"""RED's state machine: declare a pair, throw, and perhaps take a second stone."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from msgspec.structs import replace

from boardgames.core.chance import Result, Throw
from boardgames.core.game import Decision, Outcome, State, Waiting
from boardgames.core.refusals import RefusedError
from boardgames.games.red.rules.actions import Pair, RedAction, Take, read_action
from boardgames.games.red.rules.board import mask, nodes_in
from boardgames.games.red.rules.dice import Roll, make_dice, roll_of
from boardgames.games.red.rules.events import (
    Captured,
    CutOff,
    Declared,
    Infected,
    Passed,
    RedEvent,
    Thrown,
)
from boardgames.games.red.rules.options import RedOptions
from boardgames.games.red.rules.pairs import legal_pairs
from boardgames.games.red.rules.plain_board import PlainBoard
from boardgames.games.red.rules.position import BLACK, COLOURS, WHITE, Position, goal_sides, links

if TYPE_CHECKING:
    from boardgames.games.red.rules.view import RedView

Next = tuple["RedState", list[RedEvent]]

# Equal values are made once and shared, since nearly every step needs some of them.
_TURN_OF = Decision((WHITE,)), Decision((BLACK,))


@cache
def _throw_by(seat: int, dice: str) -> Throw:
    return Throw("capture", seat, make_dice(dice))


@cache
def _thrown(seat: int, dice: str, faces: Result) -> tuple[Thrown, Roll]:
    return Thrown(seat, make_dice(dice), faces), roll_of(faces)


_CAPTURES = {  # who captures, and whether twice
    Roll.TWO_WHITE: (WHITE, False),
    Roll.THREE_WHITE: (WHITE, True),
    Roll.TWO_BLACK: (BLACK, False),
    Roll.THREE_BLACK: (BLACK, True),
}


class RedState(State[RedAction, "RedView"], frozen=True):
    options: RedOptions
    position: Position
    turn: int = WHITE  # who declares or throws; during a second capture, who threw
    pair: Pair | None = None
    capturer: int | None = None  # who owes a second capture
    throws: int = 0
    outcome: Outcome | None = None

    @classmethod
    def opening(cls, options: RedOptions) -> "RedState":
        return cls(options, options.opening)

    @property
    def waiting(self) -> Waiting:
        if self.outcome:
            return self.outcome
        if self.capturer is not None:
            return _TURN_OF[self.capturer]
        if self.pair:
            return _throw_by(self.turn, self.options.dice)
        return _TURN_OF[self.turn]

    @property
    def roles(self) -> tuple[str, ...]:
        return COLOURS

    @property
    def length(self) -> int:
        return self.throws

    @property
    def board(self) -> PlainBoard:
        return PlainBoard(self.position, self.options.goal)

    def view(self, seat: int | None, events: tuple[RedEvent, ...]) -> "RedView":
        from boardgames.games.red.rules.view import RedView  # which holds a state

        return RedView(seat, events, self)

    def legal_actions(self, seat: int) -> Sequence[RedAction]:
        if self.capturer is not None:
            return [Take(node) for node in nodes_in(self._second_targets(self.capturer))]
        return legal_pairs(self.position)

    def read_action(self, seat: int, text: str) -> RedAction:
        return read_action(text)

    def after_action(self, seat: int, action: RedAction) -> Next:
        if isinstance(action, Take):
            self._check_take(action.node)
            position = self.position.without(1 << action.node)
            return self._settle(position, self.throws, seat, [Captured(seat, action.node)])
        self._check_pair(action)
        declared = RedState(self.options, self.position, self.turn, action, None, self.throws)
        return declared, [Declared(seat, action)]

    def after_chance(self, result: Result) -> Next:
        thrown, roll = _thrown(self.turn, self.options.dice, result)
        state, events = self.after_roll(roll)
        return state, [thrown, *events]

    def after_roll(self, roll: Roll) -> Next:
        """R4-R7: what a roll does to the declared pair."""
        pair, throws = self.pair, self.throws + 1
        assert pair is not None
        if capture := _CAPTURES.get(roll):
            capturer, twice = capture
            node = pair.white if capturer == BLACK else pair.black
            position = self.position.without(1 << node)
            events: list[RedEvent] = [Captured(capturer, node)]
            if twice and self._second_targets(capturer):
                return replace(self, position=position, capturer=capturer, throws=throws), events
            return self._settle(position, throws, capturer, events)
        if roll is Roll.ONE_OF_EACH:
            kept, other = pair if self.options.pass_keeps_pair else None, 1 - self.turn
            return RedState(self.options, self.position, other, kept, None, throws), [Passed(other)]
        nodes = (pair.stone_of(self.turn),) if roll is Roll.TWO_RED else (pair.white, pair.black)
        return self._settle(self.position.turned_red(mask(nodes)), throws, None, [Infected(nodes)])

    def judged(self) -> "RedState":
        """With the ending that its position has reached, if any."""
        return replace(self, outcome=self._ending(self.position, self.turn))

    @property
    def can_finish_throw(self) -> bool:
        """Whether the declared pair, or the second capture, fits a position that was edited."""
        if (pair := self.pair) is None:
            return False
        if (seat := self.capturer) is None:
            return pair in legal_pairs(self.position)
        stands = self.position.stones(seat) >> pair.stone_of(seat) & 1
        fell = self.position.empty >> pair.stone_of(1 - seat) & 1
        return bool(stands and fell and self._second_targets(seat))

    def _second_targets(self, capturer: int) -> int:
        """R5: enemy stones adjacent to the captured one, with the whole pair off the board."""
        assert self.pair is not None
        lifted = self.position.without(self.pair.nodes)
        captured = self.pair.stone_of(1 - capturer)
        return lifted.adjacent(1 << captured) & lifted.stones(1 - capturer)

    def _settle(
        self, position: Position, throws: int, capturer: int | None, events: list[RedEvent]
    ) -> Next:
        """R8, R9, R12: finish a throw. With no `capturer`, stones have turned red."""
        by_red = capturer is None
        if self.options.cut_off and (stranded := position.cut_off()):
            position = position.turned_red(stranded) if by_red else position.without(stranded)
            events.append(CutOff(tuple(nodes_in(stranded)), by_red))
        outcome = self._ending(position, self.turn if capturer is None else capturer)
        return RedState(self.options, position, 1 - self.turn, None, None, throws, outcome), events

    def _ending(self, position: Position, first: int) -> Outcome | None:
        """`first` wins if both players have a chain."""
        board, white, black, red = position.board, position.white, position.black, position.red
        if red & board.core and links(board, red & board.core, red & board.rim, white | black):
            return Outcome((), COLOURS, "escaped")
        if red.bit_count() > self.options.red_stones:
            return Outcome((), COLOURS, "overrun")
        for seat in (first, 1 - first):
            start, end = goal_sides(board, self.options.goal, seat)
            own, enemy = (black, white) if seat == BLACK else (white, black)
            if links(board, own & start, own & end, enemy | red):
                return Outcome((seat,), COLOURS, "connected")
        if not (board.beside(white) & black or legal_pairs(position)):
            return Outcome((), COLOURS, "deadlock")
        return None

    def _check_pair(self, pair: Pair) -> None:
        if self.capturer is not None:
            raise RefusedError("take_is_due")
        position, white, black = self.position, pair.white, pair.black
        on_a_line = (white, black) in position.board.white_to_black
        if on_a_line and position.white >> white & position.black >> black & 1:
            return  # the usual case: the two ends of a line
        colours = self._colour_at(white), self._colour_at(black)
        if colours == ("black", "white"):
            raise RefusedError("black_first", white=white, black=black)
        if colours != COLOURS:
            raise RefusedError("wrong_colours", white=white, black=black, colours=list(colours))
        if not position.board.hexagon_mates[white] >> black & 1:
            raise RefusedError("no_shared_hexagon", white=white, black=black)
        if not position.adjacent(1 << white) >> black & 1:
            raise RefusedError("not_adjacent", white=white, black=black)

    def _check_take(self, node: int) -> None:
        if self.capturer is None:
            raise RefusedError("no_take_is_due")
        targets = list(nodes_in(self._second_targets(self.capturer)))
        if node not in targets:
            raise RefusedError("wrong_take", colour=COLOURS[1 - self.capturer], targets=targets)

    def _colour_at(self, node: int) -> str:
        count = self.position.board.count
        if not 1 <= node <= count:
            raise RefusedError("no_such_node", node=node, count=count)
        return self.position.colour_at(node) or "empty"
