"""What a challenge of Infinite Strategy can ask for, in this movement or this combat."""

from collections.abc import Iterable, Sequence
from random import Random

from boardgames.core.game import Action
from boardgames.core.goals import Goal, Goals
from boardgames.core.language import plural, tr
from boardgames.core.text import listing, prose
from boardgames.games.infinite.bots import greedy
from boardgames.games.infinite.content.library import stock
from boardgames.games.infinite.rules import board
from boardgames.games.infinite.rules.actions import InfiniteAction, Move
from boardgames.games.infinite.rules.position import COMBAT, MOVEMENT, Phase, Position, Unit
from boardgames.games.infinite.rules.state import InfiniteState
from boardgames.games.infinite.text.hints import explain

_MOST_MOVERS = 3  # that are left in the order, the current unit among them


def _attackers(now: Position, target: Unit) -> list[Unit]:
    """Those that could strike or shoot it, as the units stand."""
    return [
        unit
        for unit in now.enemies(target)
        if unit.has_action
        and target in (now.engaging(unit) or (now.in_sight(unit) if unit.card.Ra else ()))
    ]


def _movers(now: Position) -> list[Unit]:
    later = now.order[now.cursor :] if now.phase is Phase.MOVE else ()
    return [now.units[n] for n in later] if len(later) <= _MOST_MOVERS else []


def _exposed_to(attackers: Sequence[Unit]) -> str:
    return tr("{units} could then attack it.", units=listing(attackers))


class _AboutAUnit(Goal[InfiniteState]):
    """The target begins with that unit's number."""

    def __init__(self, start: InfiniteState, seat: int, target: str) -> None:
        super().__init__(start, seat, target)
        self.unit = start.position.units[int(target.split()[0])]

    def obvious(self) -> Sequence[Action]:
        view, actions = self.start.view(self.seat, ()), self.start.legal_actions(self.seat)
        return [greedy.choose(view, actions, Random(seed)) for seed in range(3)]


class _ByMoving(_AboutAUnit):
    def __init__(self, start: InfiniteState, seat: int, target: str) -> None:
        super().__init__(start, seat, target)
        self.subject = self.unit.id

    def is_met(self, now: Position, unit: Unit) -> bool:
        raise NotImplementedError

    def result(self, state: InfiniteState) -> bool | None:
        now = state.position
        if (unit := now.units.get(self.unit.id)) is None:
            return self.unit.team != state.teams[self.seat]
        return None if now.phase in MOVEMENT else self.is_met(now, unit)

    @property
    def terms(self) -> str:
        if rest := _movers(self.start.position)[1:]:
            return tr("Still to move after this: {units}.", units=listing(rest))
        return tr("This is the last move.")

    def _moves(self) -> list[Move]:
        return [each for each in self.start.legal_actions(self.seat) if isinstance(each, Move)]


class Shelter(_ByMoving):
    kind = "shelter"

    @classmethod
    def targets(cls, state: InfiniteState, seat: int) -> Iterable[str]:
        now = state.position
        own = (u for u in now.units.values() if u.owner == seat and (u.wounds or u.tag or u.token))
        return [str(unit.id) for unit in own if _movers(now) and _attackers(now, unit)]

    @property
    def task(self) -> str:
        return tr("end the movement with no enemy able to attack {unit}", unit=self.unit)

    @property
    def hint(self) -> str:
        return tr(
            "Units block sight as walls do, and a shooter with an enemy beside it cannot shoot."
        )

    def is_met(self, now: Position, unit: Unit) -> bool:
        return not _attackers(now, unit)

    def obvious(self) -> Sequence[Action]:
        now = self.start.position
        if now.current != self.unit or not self._moves():
            return super().obvious()
        enemies = [enemy.cell for enemy in now.enemies(self.unit)]
        furthest = max(self._moves(), key=lambda m: min(board.distance(m.cell, e) for e in enemies))
        return [furthest, *super().obvious()]

    def reason(self, action: InfiniteAction, end: InfiniteState) -> str:
        was, now = self.start.position, end.position
        foiled = [now.units[each.id] for each in _attackers(was, self.unit) if each.id in now.units]
        return prose(*(self._foiled(now, each) for each in foiled))

    def _foiled(self, now: Position, enemy: Unit) -> str:
        if now.engaging(enemy):
            return tr("{unit} is tied up in melee.", unit=enemy)
        gap = board.distance(enemy.cell, now.units[self.unit.id].cell)
        if gap <= now.stat(enemy, "R"):
            return tr("{unit} has no clear line.", unit=enemy)
        return tr("{unit} is too far away.", unit=enemy)

    def failure(self, end: InfiniteState) -> str:
        if (unit := end.position.units.get(self.unit.id)) is None:
            return tr("{unit} could fall to a parting blow.", unit=self.unit)
        return _exposed_to(_attackers(end.position, unit))


class GangUp(_ByMoving):
    kind = "gang_up"

    @classmethod
    def targets(cls, state: InfiniteState, seat: int) -> Iterable[str]:
        now = state.position
        own = [unit for unit in _movers(now) if unit.owner == seat]
        for enemy in now.enemies(own[0]) if own[1:] else ():
            waiting = [unit for unit in _attackers(now, enemy) if unit not in own]
            if enemy not in _movers(now):
                yield f"{enemy.id} {len(waiting) + len(own)}"

    @property
    def task(self) -> str:
        return plural(
            "end the movement with {n} unit able to attack {unit}",
            "end the movement with {n} units able to attack {unit}",
            int(self.target.split()[1]),
            unit=self.unit,
        )

    @property
    def hint(self) -> str:
        return tr(
            "Find the places for your later units first. Then keep out of their cells and lines."
        )

    def is_met(self, now: Position, unit: Unit) -> bool:
        return len(_attackers(now, unit)) >= int(self.target.split()[1])

    def reason(self, action: InfiniteAction, end: InfiniteState) -> str:
        now = end.position
        attackers = _attackers(now, now.units.get(self.unit.id, self.unit))
        places = listing(
            tr("{unit} from {cell}", unit=unit, cell=board.name(unit.cell)) for unit in attackers
        )
        return tr("That leaves room for all of them: {places}.", places=places)

    def failure(self, end: InfiniteState) -> str:
        return tr("The others then cannot all get at it.")


class Snipe(_ByMoving):
    kind = "snipe"

    @classmethod
    def targets(cls, state: InfiniteState, seat: int) -> Iterable[str]:
        now = state.position
        return [str(unit.id) for unit in _movers(now)[:1] if unit.card.Ra and now.enemies(unit)[2:]]

    @property
    def task(self) -> str:
        return tr(
            "end the movement so that {unit} has a shot, and no enemy can attack it", unit=self.unit
        )

    @property
    def hint(self) -> str:
        return tr("Compare ranges, and see which enemies are tied up in melee or behind something.")

    def is_met(self, now: Position, unit: Unit) -> bool:
        return bool(unit.has_action and now.in_sight(unit) and not _attackers(now, unit))

    def reason(self, action: InfiniteAction, end: InfiniteState) -> str:
        targets = listing(end.position.in_sight(end.position.units[self.unit.id]), "or")
        return tr(
            "From there it can shoot {targets}, and no enemy has it in reach and in sight.",
            targets=targets,
        )

    def failure(self, end: InfiniteState) -> str:
        unit = end.position.units.get(self.unit.id)
        if unit and (attackers := _attackers(end.position, unit)):
            return _exposed_to(attackers)
        return tr("It could be left without a shot.")


class Fell(_AboutAUnit):
    kind = "fell"

    @classmethod
    def targets(cls, state: InfiniteState, seat: int) -> Iterable[str]:
        now = state.position
        return [str(now.current.id)] if now.phase in (Phase.MELEE_TARGET, Phase.SHOT_TARGET) else []

    @property
    def task(self) -> str:
        return tr("defeat an enemy in what is left of this combat")

    @property
    def hint(self) -> str:
        return tr(
            "An attack that fails still wears the guard down. Who else can attack each target?"
        )

    def result(self, state: InfiniteState) -> bool | None:
        was, now, team = self.start.position, state.position, self.unit.team
        if now.kills[team] > was.kills[team]:
            return True
        is_on = now.phase in COMBAT and now.round == was.round
        return None if is_on and any(_attackers(now, e) for e in now.enemies(self.unit)) else False

    def reason(self, action: InfiniteAction, end: InfiniteState) -> str:
        was = self.start.position
        fallen = next(e for e in was.enemies(self.unit) if e.id not in end.position.units)
        helpers = listing(each for each in _attackers(was, fallen) if each != self.unit)
        told = explain(self.start.view(self.seat, ()), action)
        more = tr("{units} can still attack {target}.", units=helpers, target=fallen)
        return prose(told, more) if helpers else told


_DECKS = [deck.id for deck in stock().decks]
GOALS = Goals(
    (Shelter, GangUp, Snipe, Fell),
    seams=[
        {"scenario": scenario, "decks": f"{first},{second}"}
        for scenario in ("last_stand", "escort", "bank_robbery", "king_of_the_hill")
        for first, second in zip(_DECKS, (*_DECKS[1:], _DECKS[0]), strict=True)
    ],
)
