"""Choosing a move by playing the round out after each likely one, and a target by its stakes."""

from collections.abc import Sequence
from random import Random

from boardgames.games.infinite.bots import combat
from boardgames.games.infinite.bots.expert.fight import Fight
from boardgames.games.infinite.bots.expert.outlook import Outlook
from boardgames.games.infinite.bots.expert.scripts import Script, press, skirmish
from boardgames.games.infinite.bots.expert.sketch import Sketch, pieces_of
from boardgames.games.infinite.bots.movement import Appraisal
from boardgames.games.infinite.bots.objectives import open_moves
from boardgames.games.infinite.bots.styles import ALL_ROUND
from boardgames.games.infinite.rules import masks
from boardgames.games.infinite.rules.actions import InfiniteAction, Move, Vanish
from boardgames.games.infinite.rules.position import Position

_WORK = 6000  # for a seat's round: its units, times the moves tried for each, times all units
_FEWEST_TRIED, _MOST_TRIED = 3, 14
_NEXT_ROUND = 0.5  # the weight of a second combat in the same places
# The search's weight against `strong`'s values. A war is decided beyond the round that it sees.
_WHILE_WAITING, _WITH_NO_ERRAND = 0.3, 0.6
_UNSURE = 0.7  # a unit's chance to last through a combat, where that is not worked out


def move(position: Position, actions: Sequence[InfiniteAction], rng: Random) -> InfiniteAction:
    unit, appraisal = position.current, Appraisal(position, ALL_ROUND)
    moves, may_vanish = open_moves(position, actions), isinstance(actions[-1], Vanish)
    at_a_glance = appraisal.values(moves, may_vanish, rng)
    own = sum(each.owner == unit.owner for each in position.units.values())
    tried = min(_MOST_TRIED, max(_FEWEST_TRIED, _WORK // (own * len(position.units))))
    likely = sorted(at_a_glance, key=at_a_glance.__getitem__, reverse=True)[:tried]
    rest = _RestOfRound(position)
    trust = _WHILE_WAITING if appraisal.waits else _WITH_NO_ERRAND if appraisal.is_free else 1

    def value(action: InfiniteAction) -> float:
        cell = action.cell if type(action) is Move else unit.cell
        searched = rest.value(action) + appraisal.prospects(cell)
        return trust * searched + (1 - trust) * at_a_glance[action]

    return max(likely, key=value)


class _RestOfRound:
    """Enemies are taken to attack where they can, and friends to follow the best of the scripts."""

    def __init__(self, position: Position) -> None:
        pieces = pieces_of(position)
        numbered = {piece.unit.id: piece for piece in pieces}
        self._mover, *self._later = (numbered[n] for n in position.order[position.cursor :])
        self._start, self._outlook = Sketch(position, pieces), Outlook(position)
        self._scenery = masks.of_scenery(position.setting.scenery)
        self._is_last = position.round == position.setting.scenario.rounds
        friends_follow = any(piece.team == self._mover.team for piece in self._later)
        self._plans = (press, skirmish) if friends_follow else (press,)

    def value(self, action: InfiniteAction) -> float:
        return max(self._played_out(action, plan) for plan in self._plans)

    def _played_out(self, action: InfiniteAction, plan: Script) -> float:
        sketch, mover = self._start.copy(), self._mover
        if type(action) is Vanish:
            sketch.vanish(mover)
        else:
            sketch.move(mover, action.cell if type(action) is Move else mover.unit.cell)
        for piece in self._later:
            script = plan if piece.team == mover.team else press
            sketch.move(piece, script(sketch, piece, self._scenery))
        fight = Fight(sketch)
        now = self._outlook.value(sketch, fight)
        if self._is_last:
            return now
        fight.again()
        return now + _NEXT_ROUND * (self._outlook.value(sketch, fight) - now)


def target(position: Position, actions: Sequence[InfiniteAction]) -> InfiniteAction:
    """As `strong` picks it, with what each enemy's fall would do for the objectives."""
    pieces = pieces_of(position)
    sketch, outlook = Sketch(position, pieces), Outlook(position)

    def worth(fallen: int | None) -> float:
        return outlook.objectives(sketch, [_UNSURE * (p.unit.id != fallen) for p in pieces])

    now = worth(None)
    return combat.choose(position, actions, lambda enemy: worth(enemy.id) - now)
