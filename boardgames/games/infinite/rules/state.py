"""What is awaited, what is legal, and which phase's module takes a step."""

from collections.abc import Callable, Container, Sequence
from functools import cache

from msgspec.structs import replace

from boardgames.core.chance import Draw, Result, Throw
from boardgames.core.game import EVERYTHING, Decision, Outcome, State, Waiting
from boardgames.core.refusals import RefusedError
from boardgames.games.infinite.rules import combat, deployment, movement, rounds
from boardgames.games.infinite.rules.actions import (
    Attack,
    Done,
    Equip,
    Heal,
    InfiniteAction,
    Move,
    Pass,
    Play,
    Stay,
    Vanish,
    read_action,
)
from boardgames.games.infinite.rules.deeds import DecidedError
from boardgames.games.infinite.rules.events import InfiniteEvent
from boardgames.games.infinite.rules.options import InfiniteOptions
from boardgames.games.infinite.rules.position import Cards, Phase, Position, Unit
from boardgames.games.infinite.rules.resolution import DICE, DIE, Resolution
from boardgames.games.infinite.rules.view import CHOICES, InfiniteView

Next = tuple["InfiniteState", list[InfiniteEvent]]

_DEPLOYING, _MOVING = (Play, Equip, Done), (Move, Stay, Vanish)
_PHASES_OF: dict[type, Container[Phase]] = {
    **dict.fromkeys(_DEPLOYING, (Phase.DEPLOY,)),
    **dict.fromkeys(_MOVING, (Phase.MOVE,)),
    **dict.fromkeys((Heal, Pass, Attack), CHOICES - {Phase.MOVE}),
}
_BATCHES = frozenset((Phase.MOVE_ROLL, Phase.DEFENCE_ROLL, Phase.SPEED_ROLL))
_QUEUED = _BATCHES | {Phase.BREAK_ATTACK}  # rolled by the first in `Position.rolling`
_MATTERS = {Phase.DEFENCE_ROLL: combat.defence_matters, Phase.SPEED_ROLL: combat.speed_matters}
_ROLLS: dict[Phase, tuple[str, Callable[[Resolution, Result], None]]] = {
    Phase.MOVE_ROLL: ("S", movement.roll_for_order),
    Phase.BREAK_DEFENCE: ("D", movement.roll_break_defence),
    Phase.BREAK_ATTACK: ("A", movement.roll_parting_blow),
    Phase.DEFENCE_ROLL: ("D", combat.roll_defence),
    Phase.SPEED_ROLL: ("S", combat.roll_speed),
    Phase.MELEE_ROLL: ("A", combat.roll_attack),
    Phase.SHOT_ROLL: ("Ra", combat.roll_attack),
}


def roller(position: Position) -> Unit | None:
    """The unit that a stat is about to be rolled for."""
    if position.phase in _QUEUED:
        return position.units[position.rolling[0]]
    return position.current if position.phase in _ROLLS else None


@cache
def _stat_throw(phase: Phase, owner: int, dice: int) -> Throw:
    batched = phase in _BATCHES
    return Throw(str(phase), owner, DICE[dice], "roll", True, automatic=True, batched=batched)


class InfiniteState(State[InfiniteAction, InfiniteView], frozen=True):
    position: Position
    cards: tuple[Cards, ...]

    @classmethod
    def opening(cls, options: InfiniteOptions) -> "InfiniteState":
        return cls(*rounds.opening(options))

    @property
    def waiting(self) -> Waiting:
        position, phase = self.position, self.position.phase
        if unit := roller(position):
            return _stat_throw(phase, unit.owner, position.stat(unit, _ROLLS[phase][0]))
        if phase in CHOICES:
            return Decision((position.current.owner,))
        if phase is Phase.OVER:
            won = position.best_teams if len(position.best_teams) == 1 else ()
            winners = tuple(seat for seat, team in enumerate(self.teams) if team in won)
            return Outcome(winners, self.roles, position.reason)
        seat = position.seats[0]
        if phase is Phase.DEPLOY:
            return Decision((seat,), private=True)
        if phase is Phase.FIRST_DIE:
            return Throw(phase.value, seat, (DIE,), "roll", summed=True, automatic=True)
        cards = self.cards[seat]
        pool = _counted(cards.pool or cards.under[:1])
        return Draw("card", seat, pool, "draw", seen_by=(seat,), batched=True)

    @property
    def chance_matters(self) -> bool:
        position, matters = self.position, _MATTERS.get(self.position.phase)
        if matters is None or position.setting.is_lively:
            return True
        return matters(position, position.units[position.rolling[0]])

    @property
    def roles(self) -> tuple[str, ...]:
        """A seat's team, or its deck where everyone plays for themselves."""
        players = self.position.players
        if self.position.setting.scenario.format == "free":
            return tuple(player.deck.id for player in players)
        return tuple(("team_a", "team_b")[player.team] for player in players)

    @property
    def teams(self) -> tuple[int, ...]:
        return tuple(player.team for player in self.position.players)

    @property
    def length(self) -> int:
        return self.position.round

    def view(self, seat: int | None, events: tuple[InfiniteEvent, ...]) -> InfiniteView:
        cards = {n: held for n, held in enumerate(self.cards) if seat in (n, EVERYTHING)}
        return InfiniteView(seat, events, replace(self.position), cards)

    def legal_actions(self, seat: int) -> Sequence[InfiniteAction]:
        position = self.position
        if position.phase is Phase.MOVE:
            return movement.legal(position)
        if position.phase is Phase.DEPLOY:
            return deployment.legal(position, self.cards[seat].hand)
        return list(combat.legal(position))

    def read_action(self, seat: int, text: str) -> InfiniteAction:
        return read_action(text, self.cards[seat].hand)

    def after_action(self, seat: int, action: InfiniteAction) -> Next:
        step = Resolution(self.position, self.cards)
        try:  # noqa: SIM105 - `suppress` would cost a tenth of the step
            self._apply(step, seat, action)
        except DecidedError:
            pass
        return InfiniteState(step.position, step.cards), step.events

    def _apply(self, step: Resolution, seat: int, action: InfiniteAction) -> None:
        position = self.position
        if position.phase not in _PHASES_OF.get(type(action), ()):
            raise RefusedError("wrong_phase", phase=position.phase.value)
        if isinstance(action, _DEPLOYING):
            _refuse(deployment.refusal(position, self.cards[seat].hand, action))
            deployment.apply(step, action)
        elif action.unit != position.current.id:
            kind = "other_unit_moves" if position.phase is Phase.MOVE else "other_unit_acts"
            raise RefusedError(kind, unit=str(position.current))
        elif isinstance(action, _MOVING):
            _refuse(movement.refusal(position, action))
            movement.apply(step, action)
        else:
            _refuse(combat.refusal(position, action))
            combat.apply(step, action)

    def after_chance(self, result: Result) -> Next:
        step, phase = Resolution(self.position, self.cards), self.position.phase
        try:
            if phase in _ROLLS:
                _ROLLS[phase][1](step, result)
            elif phase is Phase.DRAW:
                rounds.draw(step, result[0])
            else:
                rounds.roll_for_first(step, result)
        except DecidedError:
            pass
        return InfiniteState(step.position, step.cards), step.events


def _counted(names: tuple[str, ...]) -> tuple[tuple[str, int], ...]:
    return tuple([(name, names.count(name)) for name in dict.fromkeys(names)])


def _refuse(refusal: RefusedError | None) -> None:
    if refusal:
        raise refusal
