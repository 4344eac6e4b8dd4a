"""What is awaited, what is legal, and which phase's module takes a step."""

from collections import Counter
from collections.abc import Callable, Container, Sequence
from random import Random

from msgspec.structs import replace

from boardgames.core.chance import Draw, Result, Throw
from boardgames.core.errors import IllegalStepError
from boardgames.core.game import EVERYTHING, Decision, Outcome, State, Waiting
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
from boardgames.games.infinite.rules.events import InfiniteEvent
from boardgames.games.infinite.rules.options import InfiniteOptions
from boardgames.games.infinite.rules.position import Cards, Field, Phase, Player, Unit
from boardgames.games.infinite.rules.resolution import DICE, DIE, Battle
from boardgames.games.infinite.rules.view import CHOICES, Outlook

Next = tuple["InfiniteState", list[InfiniteEvent]]

_DEPLOYING, _MOVING = (Play, Equip, Done), (Move, Stay, Vanish)
_PHASES_OF: dict[type, Container[Phase]] = {
    **dict.fromkeys(_DEPLOYING, (Phase.DEPLOY,)),
    **dict.fromkeys(_MOVING, (Phase.MOVE,)),
    **dict.fromkeys((Heal, Pass, Attack), CHOICES - {Phase.MOVE}),
}
_BATCHES = frozenset((Phase.MOVE_ROLL, Phase.DEFENCE_ROLL, Phase.SPEED_ROLL))
_QUEUED = _BATCHES | {Phase.BREAK_ATTACK}  # rolled by the first in `Field.rolling`
_MATTERS = {Phase.DEFENCE_ROLL: combat.defence_matters, Phase.SPEED_ROLL: combat.speed_matters}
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
    if field.phase in _QUEUED:
        return field.units[field.rolling[0]]
    return field.current if field.phase in _ROLLS else None


class InfiniteView(Outlook, frozen=True):
    """An outlook that can deal the unseen cards, to look ahead."""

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
        if phase in CHOICES:
            return Decision((field.current.owner,))
        if unit := roller(field):
            matters = phase not in _MATTERS or _MATTERS[phase](field, unit)
            dice, batched = DICE[field.stat(unit, _ROLLS[phase][0])], phase in _BATCHES
            return Throw(str(phase), unit.owner, dice, "roll", True, True, batched, matters)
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
        pool = _counted(cards.pool or cards.under[:1])
        return Draw("card", seat, pool, "draw", seen_by=(seat,), batched=True)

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
        return InfiniteView(seat, events, replace(self.field), cards)

    def legal_actions(self, seat: int) -> Sequence[InfiniteAction]:
        field = self.field
        if field.phase is Phase.MOVE:
            return movement.legal(field)
        if field.phase is Phase.DEPLOY:
            return deployment.legal(field, self.cards[seat].hand)
        return list(combat.legal(field))

    def read_action(self, seat: int, text: str) -> InfiniteAction:
        return read_action(text, self.cards[seat].hand)

    def after_action(self, seat: int, action: InfiniteAction) -> Next:
        field, battle = self.field, Battle(self.field, self.cards)
        if field.phase not in _PHASES_OF.get(type(action), ()):
            raise IllegalStepError(f"the game waits for a choice of {field.phase.value} (I2)")
        if isinstance(action, _DEPLOYING):
            _refuse(deployment.refusal(field, self.cards[seat].hand, action))
            deployment.apply(battle, action)
        elif action.unit != field.current.id:
            rule = "I11" if field.phase is Phase.MOVE else "I16"
            raise IllegalStepError(f"it is the turn of {field.current} ({rule})")
        elif isinstance(action, _MOVING):
            _refuse(movement.refusal(field, action))
            movement.apply(battle, action)
        else:
            _refuse(combat.refusal(field, action))
            combat.apply(battle, action)
        return InfiniteState(battle.field, battle.cards), battle.events

    def after_chance(self, result: Result) -> Next:
        battle, phase = Battle(self.field, self.cards), self.field.phase
        if phase in _ROLLS:
            _ROLLS[phase][1](battle, result)
        elif phase is Phase.DRAW:
            rounds.draw(battle, result[0])
        else:
            rounds.roll_for_first(battle, result)
        return InfiniteState(battle.field, battle.cards), battle.events


def _counted(names: tuple[str, ...]) -> tuple[tuple[str, int], ...]:
    return tuple([(name, names.count(name)) for name in dict.fromkeys(names)])


def _refuse(reason: str) -> None:
    if reason:
        raise IllegalStepError(reason)
