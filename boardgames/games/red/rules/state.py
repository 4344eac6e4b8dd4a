"""RED's state machine: declare a pair, throw, and perhaps take a second stone."""

from collections.abc import Sequence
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
from boardgames.games.red.rules.pairs import has_pair, legal_pairs
from boardgames.games.red.rules.plain_board import PlainBoard
from boardgames.games.red.rules.position import BLACK, COLOURS, WHITE, Position, goal_sides

if TYPE_CHECKING:
    from boardgames.games.red.rules.view import RedView

Next = tuple["RedState", list[RedEvent]]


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
        return cls(options, Position.opening(options.size))

    @property
    def waiting(self) -> Waiting:
        if self.outcome:
            return self.outcome
        if self.capturer is not None:
            return Decision((self.capturer,))
        if self.pair:
            return Throw("capture", self.turn, make_dice(self.options.dice))
        return Decision((self.turn,))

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
            return self._settle(position, seat, [Captured(seat, action.node)], by_red=False)
        self._check_pair(action)
        return replace(self, pair=action), [Declared(seat, action)]

    def after_chance(self, result: Result) -> Next:
        state, events = self.after_roll(roll_of(result))
        return state, [Thrown(self.turn, make_dice(self.options.dice), result), *events]

    def after_roll(self, roll: Roll) -> Next:
        """R4-R7: what a roll does to the declared pair."""
        pair = self.pair
        assert pair is not None
        thrown = replace(self, throws=self.throws + 1)
        match roll:
            case Roll.ONE_OF_EACH:
                kept = pair if self.options.pass_keeps_pair else None
                return replace(thrown, turn=1 - self.turn, pair=kept), [Passed(1 - self.turn)]
            case Roll.TWO_RED:
                return thrown._infect((pair.stone_of(self.turn),))
            case Roll.THREE_RED:
                return thrown._infect((pair.white, pair.black))
            case Roll.TWO_WHITE | Roll.THREE_WHITE:
                return thrown._capture(WHITE, pair.black, twice=roll is Roll.THREE_WHITE)
            case Roll.TWO_BLACK | Roll.THREE_BLACK:
                return thrown._capture(BLACK, pair.white, twice=roll is Roll.THREE_BLACK)

    def _infect(self, nodes: tuple[int, ...]) -> Next:
        position = self.position.turned_red(mask(nodes))
        return self._settle(position, self.turn, [Infected(nodes)], by_red=True)

    def _capture(self, capturer: int, node: int, twice: bool) -> Next:
        position = self.position.without(1 << node)
        events: list[RedEvent] = [Captured(capturer, node)]
        if twice and self._second_targets(capturer):
            return replace(self, position=position, capturer=capturer), events
        return self._settle(position, capturer, events, by_red=False)

    def _second_targets(self, capturer: int) -> int:
        """R5: enemy stones adjacent to the captured one, with the whole pair off the board."""
        assert self.pair is not None
        lifted = self.position.without(self.pair.nodes)
        captured = self.pair.stone_of(1 - capturer)
        return lifted.adjacent(1 << captured) & lifted.stones(1 - capturer)

    def _settle(self, position: Position, first: int, events: list[RedEvent], by_red: bool) -> Next:
        """R8, R9, R12: finish a throw. `first` wins if both players now have a chain."""
        if self.options.cut_off and (stranded := position.cut_off()):
            position = position.turned_red(stranded) if by_red else position.without(stranded)
            events.append(CutOff(tuple(nodes_in(stranded)), by_red))
        outcome = self._ending(position, first)
        state = RedState(self.options, position, 1 - self.turn, throws=self.throws, outcome=outcome)
        return state, events

    def _ending(self, position: Position, first: int) -> Outcome | None:
        board = position.board
        if position.joins(position.red, board.core, board.rim):
            return Outcome((), COLOURS, "escaped")
        if position.red.bit_count() > self.options.red_stones:
            return Outcome((), COLOURS, "overrun")
        for seat in (first, 1 - first):
            if position.joins(position.stones(seat), *goal_sides(board, self.options.goal, seat)):
                return Outcome((seat,), COLOURS, "connected")
        if not has_pair(position):
            return Outcome((), COLOURS, "deadlock")
        return None

    def _check_pair(self, pair: Pair) -> None:
        if self.capturer is not None:
            raise RefusedError("take_is_due")
        position, white, black = self.position, pair.white, pair.black
        standing = white > 0 and black > 0 and position.white >> white & position.black >> black & 1
        if standing and position.board.beside(1 << white) >> black & 1:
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
