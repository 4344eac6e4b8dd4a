"""What is awaited, what is legal, and which phase's module takes a step."""

from collections import Counter
from collections.abc import Callable, Sequence
from copy import copy
from random import Random

from boardgames.engine.chance import Draw, Result, Throw
from boardgames.engine.errors import IllegalStepError
from boardgames.engine.game import EVERYTHING, Decision, Outcome, State, View, Waiting
from boardgames.games.infinite.options import InfiniteOptions
from boardgames.games.infinite.rules import combat, deployment, movement, rounds
from boardgames.games.infinite.rules.actions import (
    Done,
    Equip,
    InfiniteAction,
    Move,
    Play,
    Stay,
    Vanish,
    read_action,
)
from boardgames.games.infinite.rules.battle import DIE, Battle
from boardgames.games.infinite.rules.events import InfiniteEvent
from boardgames.games.infinite.rules.field import Cards, Field, Phase, Player, Unit

Next = tuple["InfiniteState", list[InfiniteEvent]]

_CHOICES = (Phase.MOVE, Phase.HEAL, Phase.MELEE_TARGET, Phase.SHOT_TARGET)
_BATCHES = (Phase.MOVE_ROLL, Phase.DEFENCE_ROLL, Phase.SPEED_ROLL)
_ROLLS: dict[Phase, tuple[str, Callable[[Battle, Result], None]]] = {
    Phase.MOVE_ROLL: ("S", movement.roll_for_order),
    Phase.BREAK_DEFENCE: ("D", movement.roll_break_defence),
    Phase.BREAK_ATTACK: ("A", movement.roll_parting_blow),
    Phase.DEFENCE_ROLL: ("D", combat.roll_defence),
    Phase.SPEED_ROLL: ("S", combat.roll_speed),
    Phase.MELEE_ROLL: ("A", combat.roll_attack),
    Phase.SHOT_ROLL: ("Ra", combat.roll_attack),
}


def roller(field: Field) -> Unit | None:
    """The unit that a stat is about to be rolled for."""
    if field.phase in (*_BATCHES, Phase.BREAK_ATTACK):
        return field.units[field.rolling[0]]
    return field.current if field.phase in _ROLLS else None


class InfiniteView(View, frozen=True):
    """The public field, and the cards of the seats that the viewer may look at."""

    events: tuple[InfiniteEvent, ...]
    field: Field
    cards: dict[int, Cards]

    def sample(self, rng: Random) -> "InfiniteState":
        players = enumerate(self.field.players)
        cards = tuple(self.cards.get(seat) or _dealt(player, rng) for seat, player in players)
        return InfiniteState(self.field, cards)


def _dealt(player: Player, rng: Random) -> Cards:
    left = list((Counter(player.deck.names) - Counter(player.played)).elements())
    rng.shuffle(left)
    return Cards(tuple(left[: player.hand_size]), tuple(sorted(left[player.hand_size :])))


class InfiniteState(State[InfiniteAction, InfiniteView], frozen=True):
    field: Field
    cards: tuple[Cards, ...]

    @classmethod
    def opening(cls, options: InfiniteOptions) -> "InfiniteState":
        return cls(*rounds.opening(options))

    @property
    def waiting(self) -> Waiting:
        field, phase = self.field, self.field.phase
        if phase in _CHOICES:
            return Decision((field.current.owner,))
        if unit := roller(field):
            return self._throw(unit)
        if phase is Phase.OVER:
            won = field.best_teams if len(field.best_teams) == 1 else ()
            winners = tuple(seat for seat, team in enumerate(self.teams) if team in won)
            return Outcome(winners, self.roles, field.reason)
        seat = field.seats[0]
        if phase is Phase.DEPLOY:
            return Decision((seat,), private=True)
        if phase is Phase.FIRST_DIE:
            return Throw(phase.value, seat, (DIE,), "roll", summed=True, automatic=True)
        cards = self.cards[seat]
        pool = tuple(Counter(cards.pool or cards.under[:1]).items())
        return Draw("card", seat, pool, "draw", seen_by=(seat,), batched=True)

    def _throw(self, unit: Unit) -> Throw:
        field, phase = self.field, self.field.phase
        matters = True
        if phase is Phase.DEFENCE_ROLL:
            matters = combat.defence_matters(field, unit)
        elif phase is Phase.SPEED_ROLL:
            matters = combat.speed_matters(field, unit)
        dice = (DIE,) * field.stat(unit, _ROLLS[phase][0])
        return Throw(phase.value, unit.owner, dice, "roll", True, True, phase in _BATCHES, matters)

    @property
    def roles(self) -> tuple[str, ...]:
        """A seat's team, or its deck where everyone plays for themselves."""
        players = self.field.players
        if self.field.setting.scenario.format == "free":
            return tuple(player.deck.id for player in players)
        return tuple(("team_a", "team_b")[player.team] for player in players)

    @property
    def teams(self) -> tuple[int, ...]:
        return tuple(player.team for player in self.field.players)

    @property
    def length(self) -> int:
        return self.field.round

    def view(self, seat: int | None, events: tuple[InfiniteEvent, ...]) -> InfiniteView:
        cards = {n: held for n, held in enumerate(self.cards) if seat in (n, EVERYTHING)}
        return InfiniteView(seat, events, copy(self.field), cards)

    def legal_actions(self, seat: int) -> Sequence[InfiniteAction]:
        field = self.field
        if field.phase is Phase.DEPLOY:
            return list(deployment.legal(field, self.cards[seat].hand))
        return list(movement.legal(field) if field.phase is Phase.MOVE else combat.legal(field))

    def read_action(self, seat: int, text: str) -> InfiniteAction:
        return read_action(text, self.cards[seat].hand)

    def after_action(self, seat: int, action: InfiniteAction) -> Next:
        field, battle = self.field, Battle(self.field, self.cards)
        deploys, moves = (
            isinstance(action, Play | Equip | Done),
            isinstance(action, Move | Stay | Vanish),
        )
        if deploys != (field.phase is Phase.DEPLOY) or moves != (field.phase is Phase.MOVE):
            raise IllegalStepError(f"the game waits for a choice of {field.phase.value} (I2)")
        if isinstance(action, Play | Equip | Done):
            _refuse(deployment.refusal(field, self.cards[seat].hand, action))
            deployment.apply(battle, action)
        elif action.unit != field.current.id:
            raise IllegalStepError(
                f"it is the turn of {field.current} ({'I11' if moves else 'I16'})"
            )
        elif isinstance(action, Move | Stay | Vanish):
            _refuse(movement.refusal(field, action))
            movement.apply(battle, action)
        else:
            _refuse(combat.refusal(field, action))
            combat.apply(battle, action)
        return InfiniteState(battle.field, battle.cards), battle.events

    def after_chance(self, result: Result) -> Next:
        battle, phase = Battle(self.field, self.cards), self.field.phase
        if phase is Phase.DRAW:
            rounds.draw(battle, result[0])
        elif phase is Phase.FIRST_DIE:
            rounds.roll_for_first(battle, result)
        else:
            _ROLLS[phase][1](battle, result)
        return InfiniteState(battle.field, battle.cards), battle.events


def _refuse(reason: str) -> None:
    if reason:
        raise IllegalStepError(reason)
