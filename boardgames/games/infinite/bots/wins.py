"""Wins that this round offers. Every bot above `easy` chooses among the actions that keep them.

The rules themselves say who wins: these functions only set up the end of the round for them, once
with nobody falling (the win is *in sight*) and once with the worst that enemies can do (it is
*sure*).
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple

from boardgames.games.infinite.bots.distances import attack_zone
from boardgames.games.infinite.bots.objectives import aims_of, run_of
from boardgames.games.infinite.bots.values import chances
from boardgames.games.infinite.content import scenarios
from boardgames.games.infinite.content.cards import Character
from boardgames.games.infinite.rules import masks, movement, odds, rounds
from boardgames.games.infinite.rules.actions import Attack, InfiniteAction, Move, Pass, Vanish
from boardgames.games.infinite.rules.board import Cell, gaps
from boardgames.games.infinite.rules.deeds import DecidedError
from boardgames.games.infinite.rules.masks import BIT
from boardgames.games.infinite.rules.position import Phase, Position, Unit
from boardgames.games.infinite.rules.resolution import Resolution
from boardgames.games.infinite.rules.view import InfiniteView


def towards_a_win(
    view: InfiniteView, actions: Sequence[InfiniteAction]
) -> Sequence[InfiniteAction]:
    """The actions that come nearest to winning in this round; all of them if none does."""
    position = view.position
    if position.phase is Phase.DEPLOY or len(actions) == 1 or not _may_end(position):
        return actions
    finish = _Finish(view)
    ranks = finish.of_moves(actions) if position.phase is Phase.MOVE else finish.of_blows(actions)
    best = max(ranks)
    return [action for action, rank in zip(actions, ranks, strict=True) if rank == best]


def _may_end(position: Position) -> bool:
    """Rules most rounds out cheaply."""
    team, scenario = position.current.team, position.setting.scenario
    fighting = position.phase is not Phase.MOVE

    def is_near(aim: scenarios.AnyObjective) -> bool:
        match aim:
            case scenarios.Hold(zone=zone, n=n) if position.held(team, aim) == n - 1:
                rivals = masks.of(enemy.cell for enemy in position.enemies(position.current))
                return (rivals & masks.of(position.zone(zone, team))).bit_count() <= fighting
            case scenarios.Reach(zone=zone) | scenarios.Deliver(zone=zone):
                cells = masks.of(position.zone(zone, team))
                lying = position.tokens.get(aim.token) if type(aim) is scenarios.Deliver else None
                return bool(lying and BIT[lying] & cells) or any(
                    masks.within(unit.cell, position.stat(unit, "M")) & cells
                    for unit in position.units.values()
                    if unit.team == team and (unit.tag or unit.token)
                )
            case scenarios.Defeat() | scenarios.Destroy() if fighting:
                return True
        return rounds.is_met(position, team, aim)

    if position.round == scenario.rounds or any(
        all(map(is_near, way)) for way in scenario.settings(team).wins
    ):
        return True
    return fighting and len(position.enemies(position.current)) == 1 and _spent(position, team)


def _spent(position: Position, team: int) -> bool:
    """Whether the other teams have no character that they could still play."""
    return not any(
        isinstance(entry.card, Character)
        and player.played.count(entry.card.name) < entry.copies
        and (player.income or entry.card.cost <= player.points)
        for player in position.players
        if player.team != team
        for entry in player.deck.cards
    )


def _highest(position: Position, unit: Unit, stat: str) -> int:
    return max(odds.ways(position.roll(unit, stat)))


class _Threat(NamedTuple):
    enemy: Unit
    cells: int  # that it could attack
    spoiler: Cell | None  # where it could go to change the ending
    blow: int  # its highest score in melee
    best: int  # and with any attack


class _Finish:
    """The ends to which the current unit's actions can lead."""

    def __init__(self, view: InfiniteView) -> None:
        self._position = position = view.position
        self._cards = view.sample(Random(0)).cards  # the ending does not depend on their order
        self._unit = position.current
        to_move = position.order[position.cursor + 1 :] if position.phase is Phase.MOVE else ()
        units = [each for each in position.units.values() if each.id != self._unit.id]
        friends = [each for each in units if each.team == self._unit.team]
        walls = masks.of_scenery(position.setting.blocked) | masks.of(f.cell for f in friends)
        self._threats = []
        for enemy in units:
            if enemy.team != self._unit.team and (enemy.has_action or enemy.id in to_move):
                places = self._places(enemy, walls) if enemy.id in to_move else BIT[enemy.cell]
                spoiler = self._key_cell(enemy, places) if enemy.id in to_move else None
                cells, blow = attack_zone(position, enemy, places), _highest(position, enemy, "A")
                best = max(blow, _highest(position, enemy, "Ra"))
                self._threats.append(_Threat(enemy, cells, spoiler, blow, best))
        # For each kind of key cell, a friend that can still get to one.
        others = position.filled() & ~BIT[self._unit.cell]
        helpers = {
            kind: friend
            for friend in friends
            if friend.id in to_move
            for kind in self._key_cells(friend)
            if masks.of(kind) & self._places(friend, others)
        }
        self._helpers = list(dict.fromkeys(helpers.values()))

    def _places(self, unit: Unit, filled: int) -> int:
        steps = self._position.stat(unit, "M")
        if unit.leaps:
            return masks.within(unit.cell, steps) & ~filled | BIT[unit.cell]
        return masks.walkable(unit.cell, steps, filled)

    def _key_cells(self, unit: Unit) -> Iterator[tuple[Cell, ...]]:
        """The kinds of cell on which the unit would bear on the ending, the weightiest first."""
        position = self._position
        if run := run_of(position, unit):
            yield run.goal
        yield from ((cell,) for cell in position.tokens.values())
        for team, aim in aims_of(position):
            if isinstance(aim, scenarios.Hold):
                yield from (position.zone(name, team) for name in aim.zones)

    def _key_cell(self, unit: Unit, places: int) -> Cell | None:
        return next((c for kind in self._key_cells(unit) for c in kind if BIT[c] & places), None)

    def _most_wounds(self, unit: Unit, cell: Cell, fallen: int = 0) -> int:
        """That enemies' attacks could deal to the unit on that cell."""
        gap, pins = gaps(cell), self._position.setting.parting_blows and not unit.vanished
        scores = [
            t.blow if gap[t.enemy.cell] == 1 and pins and not t.enemy.vanished else t.best
            for t in self._threats
            if BIT[cell] & t.cells and t.enemy.id != fallen
        ]
        return self._wounds_from(unit, scores)

    def _wounds_from(self, unit: Unit, scores: list[int]) -> int:
        defence = unit.defence or min(odds.ways(self._position.roll(unit, "D")))
        if sum(scores) < (unit.guard or defence):
            return 0
        return sum(odds.wounds(score, defence, 1) for score in scores)

    def _wins(self, step: Resolution) -> bool:
        with suppress(DecidedError):
            rounds.end_round(step)
        return step.position.best_teams == (self._unit.team,)

    def _wins_at_worst(self, step: Resolution, wounded: int = 0, fallen: int = 0) -> bool:
        """The current unit may have been `wounded` as it broke away, or an enemy have `fallen`."""
        position, team = step.position, self._unit.team
        for unit in [each for each in position.units.values() if each.team == team]:
            wounds = unit.wounds + self._most_wounds(unit, unit.cell, fallen)
            wounds += wounded * (unit.id == self._unit.id)
            if wounds >= position.stat(unit, "W") and not unit.vanished:
                step.defeat(unit, next(u for u in position.units.values() if u.team != team))
        for threat in self._threats:
            if threat.spoiler:
                movement.place(step, threat.enemy, threat.spoiler)
        return self._wins(step)

    def of_moves(self, actions: Sequence[InfiniteAction]) -> list[tuple[bool, bool, int]]:
        """For each: is the win sure, is it in sight, and how few wounds the unit risks."""
        position, unit = self._position, self._unit
        kinds, others = list(self._key_cells(unit)), position.filled() & ~BIT[unit.cell]
        strikers = position.engaging(unit) if movement.breaks_away(position, unit) else []
        leaving = self._wounds_from(unit, [_highest(position, each, "A") for each in strikers])
        known: dict[object, tuple[bool, bool, int]] = {}
        ranks = []
        for action in actions:
            cell, hides = action.cell if type(action) is Move else unit.cell, type(action) is Vanish
            wounded = leaving * (cell != unit.cell)
            risk = 0 if hides else self._most_wounds(unit, cell) + wounded
            helped = tuple(
                self._key_cell(friend, self._places(friend, others | BIT[cell]))
                for friend in self._helpers
            )
            key = hides, risk, helped, *(cell in kind for kind in kinds)
            if key not in known:
                hoped = self._after_move(cell, hides)
                for friend, place in zip(self._helpers, helped, strict=True):
                    if place:
                        movement.place(hoped, friend, place)
                in_sight = self._wins(hoped)
                sure = self._wins_at_worst(self._after_move(cell, hides), wounded)
                known[key] = sure, in_sight, -risk
            ranks.append(known[key])
        # Its own safety counts only where the win hangs on where it goes.
        needed = len({in_sight for _, in_sight, _ in ranks}) > 1
        return [(sure, seen, safety * (needed and not sure)) for sure, seen, safety in ranks]

    def _after_move(self, cell: Cell, hides: bool) -> Resolution:
        step = Resolution(self._position, self._cards)
        if hides:
            step.change(self._unit.id, vanished=True)
        else:
            movement.place(step, self._unit, cell)
        return step

    def of_blows(self, actions: Sequence[InfiniteAction]) -> list[tuple[float, float]]:
        """For each: the chance that its attack makes the win sure, and brings it in sight."""
        position, unit = self._position, self._unit
        if self._wins_at_worst(Resolution(position, self._cards)):
            return [(0, 0)] * len(actions)
        in_sight = self._wins(Resolution(position, self._cards))

        def rank(target: Unit) -> tuple[float, float]:
            one, two = chances(position.attack(), target.defence, target.guard)
            left = position.stat(target, "W") - target.wounds
            fatal = one * (left == 1) + two * (left <= 2)
            if not fatal:
                return 0, 0
            steps = [Resolution(position, self._cards) for _ in range(2)]
            for step in steps:
                step.defeat(target, unit)
            sure = self._wins_at_worst(steps[0], fallen=target.id)
            return fatal * sure, fatal * (not in_sight and self._wins(steps[1]))

        def targets(action: InfiniteAction) -> list[Unit]:
            if isinstance(action, Attack):
                return [position.units[action.target]]
            return position.in_sight(unit) if isinstance(action, Pass) else []

        return [max(map(rank, targets(action)), default=(0, 0)) for action in actions]
