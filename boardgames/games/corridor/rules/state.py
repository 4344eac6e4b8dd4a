"""Dorm Escape's state machine: what is awaited, what is legal, and who has won."""

from collections.abc import Sequence
from functools import cache
from random import Random

from msgspec.structs import replace

from boardgames.core.chance import Draw, Result, Throw
from boardgames.core.errors import IllegalStepError
from boardgames.core.game import Clock, Decision, Outcome, State, View, Waiting
from boardgames.core.text import counted, listing
from boardgames.games.corridor.rules.actions import CorridorAction, Keep, Move, Reroll, read_action
from boardgames.games.corridor.rules.events import CorridorEvent
from boardgames.games.corridor.rules.options import CorridorOptions
from boardgames.games.corridor.rules.position import MONSTER, SURVIVOR, Phase, Position
from boardgames.games.corridor.rules.resolution import DIE, Chase

Next = tuple["CorridorState", list[CorridorEvent]]

SURVIVOR_WINS = ("door", "pipe")

# Equal values are made once and shared, since nearly every step needs some of them.
_move_to = cache(Move)


@cache
def _turn_of(seat: int, phase: Phase, second_role_die: bool) -> Decision | Throw:
    if phase in (Phase.MOVE, Phase.KEEP_OR_REROLL):
        return Decision((seat,))
    follows = second_role_die or phase is Phase.SECOND_DIE
    return Throw(phase.value, seat, DIE, "die", automatic=follows)


class CorridorView(View, frozen=True):
    """Nothing is hidden, so a view holds the whole position."""

    events: tuple[CorridorEvent, ...]
    position: Position

    # What students' bots may rely on (docs/bots-corridor.md), so that `Position` is free to change.

    @property
    def is_survivor(self) -> bool:
        return self.seat is not None and self.seat == self.position.survivor

    @property
    def survivor_square(self) -> int:
        return self.position.square

    @property
    def monster_squares(self) -> tuple[int, ...]:
        """In turn order."""
        return tuple(monster.square for monster in self.position.monsters)

    @property
    def my_square(self) -> int:
        mine = (monster.square for monster in self.position.monsters if monster.seat == self.seat)
        return next(mine, self.position.square)

    @property
    def door(self) -> int:
        return self.position.options.door

    @property
    def steps(self) -> int:
        return self.position.steps

    @property
    def round(self) -> int:
        return self.position.round

    @property
    def rerolls(self) -> int:
        return sum(each.rerolls for each in self.position.monsters if each.seat == self.seat)

    @property
    def effects(self) -> frozenset[str]:
        """The cards that are at work on the survivor."""
        now = self.position
        running = {
            "chocolate": now.chocolate > 0,
            "tired": now.tired > 0,
            "shoelaces": now.misses_turn,
            "clover": 0 < now.round <= now.clover_until,
            "calendar": 0 < now.round <= now.calendar_until,
        }
        return frozenset(card for card, runs in running.items() if runs)

    def draws_card(self, square: int) -> bool:
        return self.position.draws_on(square)

    def sample(self, rng: Random) -> "CorridorState":
        return CorridorState(self.position)


class CorridorState(State[CorridorAction, CorridorView], frozen=True):
    position: Position

    @classmethod
    def opening(cls, options: CorridorOptions) -> "CorridorState":
        chase = Chase(Position(options, contenders=tuple(range(options.players))))
        if isinstance(options.survivor, int):
            chase.begin(options.survivor)
        return cls(chase.now)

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
            case _:
                return _turn_of(now.actor, now.phase, len(now.role_dice) % 2 == 1)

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
        return [Keep(), Reroll()]

    def read_action(self, seat: int, text: str) -> CorridorAction:
        return read_action(text)

    def after_action(self, seat: int, action: CorridorAction) -> Next:
        chase, moving = Chase(self.position), self.position.phase is Phase.MOVE
        if isinstance(action, Move) != moving:
            raise IllegalStepError(
                "the survivor must pick a square (C5)"
                if moving
                else "the monster must keep its die or reroll (C16)"
            )
        if isinstance(action, Move):
            self._check_square(action.square)
            chase.move(action.square)
        elif isinstance(action, Keep):
            chase.keep()
        else:
            chase.reroll()
        return CorridorState(chase.now), chase.events

    def after_chance(self, result: Result) -> Next:
        chase = Chase(self.position)
        if self.position.phase is Phase.CARD:
            chase.draw(result[0])
        else:
            chase.throw(int(result[0]))
        return CorridorState(chase.now), chase.events

    def after_timeout(self) -> Next:
        """C15. A record that leaves `clock` at its default may still hold a wall clock's end."""
        if self.position.options.clock == "off" or not self.position.round:
            raise IllegalStepError("no clock is running (C15)")
        chase = Chase(self.position)
        chase.end("timeout")
        return CorridorState(chase.now), chase.events

    def _check_square(self, square: int) -> None:
        now, legal = self.position, self.position.legal_squares()
        if square in legal:
            return
        if square <= now.leading_monster:
            cause = "the survivor must stay in front of every monster"
        else:
            cause = f"{counted(now.steps, 'step')} from {now.square} cannot end on {square}"
        raise IllegalStepError(f"{cause}: choose {listing(legal, 'or')} (C5)")
