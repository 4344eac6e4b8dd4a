"""Dorm Escape's state machine: what is awaited, what is legal, and who has won."""

from collections.abc import Sequence
from functools import cache

from msgspec.structs import replace

from boardgames.core.chance import Draw, Result, Throw
from boardgames.core.game import Clock, Decision, Outcome, State, Waiting
from boardgames.core.refusals import RefusedError
from boardgames.games.corridor.rules.actions import (
    CorridorAction,
    Keep,
    Move,
    Reroll,
    Use,
    read_action,
)
from boardgames.games.corridor.rules.events import CorridorEvent
from boardgames.games.corridor.rules.options import CorridorOptions
from boardgames.games.corridor.rules.position import HAND_DICE, MONSTER, SURVIVOR, Phase, Position
from boardgames.games.corridor.rules.resolution import DIE, Resolution
from boardgames.games.corridor.rules.view import CorridorView

Next = tuple["CorridorState", list[CorridorEvent]]

SURVIVOR_WINS = ("door", "pipe")

_DUE: dict[Phase, tuple[tuple[type, ...], str]] = {
    Phase.MOVE: ((Move,), "move_is_due"),
    Phase.KEEP_OR_REROLL: ((Keep, Reroll), "keep_or_reroll"),
    Phase.PICK_DIE: ((Use,), "die_is_due"),
}
# Equal values are made once and shared, since nearly every step needs some of them.
_move_to = cache(Move)


@cache
def _turn_of(seat: int, phase: Phase, second_role_die: bool) -> Decision | Throw:
    if phase in (Phase.MOVE, Phase.KEEP_OR_REROLL, Phase.PICK_DIE):
        return Decision((seat,))
    follows = second_role_die or phase is Phase.SECOND_DIE
    return Throw(phase.value, seat, DIE, "die", automatic=follows)


class CorridorState(State[CorridorAction, CorridorView], frozen=True):
    position: Position

    @classmethod
    def opening(cls, options: CorridorOptions) -> "CorridorState":
        resolution = Resolution(Position(options, contenders=tuple(range(options.players))))
        if isinstance(options.survivor, int):
            resolution.begin(options.survivor)
        return cls(resolution.now)

    @property
    def waiting(self) -> Waiting:
        now = self.position
        match now.phase:
            case Phase.OVER:
                side, roles = SURVIVOR if now.reason in SURVIVOR_WINS else MONSTER, self.roles
                winners = tuple(seat for seat, role in enumerate(roles) if role == side)
                return Outcome(winners, roles, now.reason)
            case Phase.CARD:
                return Draw(f"{now.deck} card", now.actor, now.options.deck(now.deck), "card")
            case Phase.HAND_DICE:
                return Throw(now.phase.value, now.actor, DIE * HAND_DICE, "dice")
            case _ if now.held != (0, 0) and now.held_die:
                shown = ((str(now.held_die),) * 6,)
                return Throw(now.phase.value, now.actor, shown, "die", automatic=True)
            case _:
                return _turn_of(now.actor, now.phase, len(now.role_dice) % 2 == 1)

    @property
    def chance_matters(self) -> bool:
        return not self.position.held_die

    @property
    def roles(self) -> tuple[str, ...]:
        survivor, seats = self.position.survivor, range(self.position.options.players)
        if survivor is None:
            return tuple("" for _ in seats)
        return tuple(SURVIVOR if seat == survivor else MONSTER for seat in seats)

    @property
    def teams(self) -> tuple[int, ...]:
        roles = self.roles
        return tuple(roles.index(role) if role else seat for seat, role in enumerate(roles))

    @property
    def length(self) -> int:
        return self.position.round

    @property
    def clock(self) -> Clock | None:
        now = self.position
        if now.options.clock == "wall" and now.round:
            return Clock("game", 60 * now.options.time_limit_minutes)
        return None

    def view(self, seat: int | None, events: tuple[CorridorEvent, ...]) -> CorridorView:
        return CorridorView(seat, events, replace(self.position))

    def legal_actions(self, seat: int) -> Sequence[CorridorAction]:
        if self.position.phase is Phase.MOVE:
            return list(map(_move_to, self.position.legal_squares()))
        if self.position.phase is Phase.PICK_DIE:
            return list(map(Use, dict.fromkeys(self.position.hands[self.position.turn])))
        return [Keep(), Reroll()]

    def read_action(self, seat: int, text: str) -> CorridorAction:
        return read_action(text)

    def after_action(self, seat: int, action: CorridorAction) -> Next:
        resolution, (kinds, refusal) = Resolution(self.position), _DUE[self.position.phase]
        if not isinstance(action, kinds):
            raise RefusedError(refusal)
        if isinstance(action, Move):
            self._check_square(action.square)
            resolution.move(action.square)
        elif isinstance(action, Use):
            if action.die not in (hand := self.position.hands[self.position.turn]):
                raise RefusedError("not_in_hand", die=action.die, hand=list(hand))
            resolution.use(action.die)
        elif isinstance(action, Keep):
            resolution.keep()
        else:
            resolution.reroll()
        return CorridorState(resolution.now), resolution.events

    def after_chance(self, result: Result) -> Next:
        resolution = Resolution(self.position)
        if self.position.phase is Phase.CARD:
            resolution.draw(result[0])
        elif self.position.phase is Phase.HAND_DICE:
            resolution.fill_hand(list(map(int, result)))
        else:
            resolution.throw(int(result[0]))
        return CorridorState(resolution.now), resolution.events

    def after_timeout(self) -> Next:
        """C15. A record that leaves `clock` at its default may still hold a wall clock's end."""
        if self.position.options.clock == "off" or not self.position.round:
            raise RefusedError("no_clock")
        resolution = Resolution(self.position)
        resolution.end("timeout")
        return CorridorState(resolution.now), resolution.events

    def _check_square(self, square: int) -> None:
        now, legal = self.position, self.position.legal_squares()
        if square in legal:
            return
        if square <= now.leading_monster:
            raise RefusedError("behind_monster", legal=legal)
        raise RefusedError(
            "out_of_reach", steps=now.steps, start=now.square, end=square, legal=legal
        )
