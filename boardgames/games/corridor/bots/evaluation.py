"""The survivor's chance of winning, solved for a simplified chase.

The model knows the survivor's square, the leading monster's (`lead`) and the `pace`: Chocolate's
throws left, or Tired's as a negative number. Chances are whole numbers out of `SURE`, so that
every machine makes the same choices.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache, partial
from itertools import product
from typing import NamedTuple

from boardgames.games.corridor.rules import effects as do
from boardgames.games.corridor.rules.design import Pool
from boardgames.games.corridor.rules.options import CorridorOptions
from boardgames.games.corridor.rules.position import Phase, Position

SURE = 10**9

_FACES = range(1, 7)
_DISTANCES = (1, 2, 3)
_FULL_PACE, _PACE_CHANGE = 3, 2
_WIDEST_GAP = 20  # a longer lead counts as this, which bounds the table
_STRAGGLE = 3  # how far a second monster is taken to be behind the first

Stage = Callable[[int, int, int], int]
"""(square, lead, pace) -> the chance from one point of a round."""


class Pursuer(NamedTuple):
    gap: int  # squares behind the survivor
    wins_by_overtaking: bool


def pursuers(now: Position, square: int) -> tuple[Pursuer, ...]:
    """The monsters that have yet to throw in this round, with the survivor on `square`."""
    return tuple(
        Pursuer(square - each.square, each.overtakes + 1 >= now.options.overtake_limit)
        for each in now.monsters[now.turn - (now.phase is Phase.MONSTER_DIE) :]
        if not each.misses
    )


def pace_of(now: Position) -> int:
    """The steps that cards have yet to add, in throws of the model's own."""
    paces = (e for e in now.lasting if e.effect in now.running(do.Pace, "survivor"))
    gain = sum(each.effect.change * each.left for each in paces if isinstance(each.effect, do.Pace))
    return _within_pace(round(gain / _PACE_CHANGE))


def _within_pace(pace: int) -> int:
    return max(-_FULL_PACE, min(_FULL_PACE, pace))


class Outlook:
    """The chances under one set of options."""

    def __init__(self, options: CorridorOptions) -> None:
        self._options, self._door = options, options.door
        self.before_turn = self._remembered(self._before_turn)
        self.before_bonus = self._remembered(self._before_bonus)
        self.before_monsters = self._remembered(self._before_monsters)
        self.after_landing = self._remembered(self._draw_if_special)
        self.punished = self._remembered(partial(self._draw, options.deck("penalty"), True))
        self._after_monsters = self._remembered(self._draw_if_due)
        # Working back from the door keeps the recursion shallow.
        for lead in reversed(range(self._door)):
            for square in range(lead + _WIDEST_GAP, lead, -1):
                self.before_turn(square, lead, 0)

    def _remembered(self, stage: Stage) -> Stage:
        @cache
        def chance(square: int, lead: int, pace: int) -> int:
            if square >= self._door:
                return SURE
            if square <= lead:
                return 0
            if square - lead > _WIDEST_GAP:
                return chance(square, square - _WIDEST_GAP, pace)
            return stage(square, lead, pace)

        return chance

    def _before_turn(self, square: int, lead: int, pace: int) -> int:
        """Only forward moves draw a card here, or Trip could lead round in a circle."""
        throws, pace = _throws(pace)
        best: list[int] = []  # by steps
        for steps in range(throws[-1] + 1):
            chance = self.before_monsters(square - steps, lead, pace)
            if steps:
                chance = max(chance, self.after_landing(square + steps, lead, pace))
            if steps >= 2 and self._options.split_moves:
                chance = max(chance, best[steps - 2])
            best.append(chance)
        return sum([best[steps] for steps in throws]) // len(throws)

    def _before_bonus(self, square: int, lead: int, pace: int) -> int:
        throws, pace = _throws(pace)
        return sum(self.before_turn(square + steps, lead, pace) for steps in throws) // len(throws)

    def _before_monsters(self, square: int, lead: int, pace: int) -> int:
        return self.pursued(square, lead, pace, self._pack(square - lead), misses_turn=False)

    def _pack(self, gap: int) -> tuple[Pursuer, ...]:
        return _usual_pack(gap, self._options.players - 1, self._options.overtake_limit == 1)

    def pursued(
        self, square: int, lead: int, pace: int, pack: tuple[Pursuer, ...], *, misses_turn: bool
    ) -> int:
        """The chance when the monsters in `pack` are about to throw."""
        then = self.before_monsters if misses_turn else self._after_monsters
        total = 0
        for gap, ways in _survivals(pack):
            if gap > 0:
                total += ways * then(square, max(lead, square - gap), pace)
            else:
                throws, slower = _throws(pace)
                escapes = [self.before_bonus(square + n, square - gap, slower) for n in throws]
                total += ways * sum(escapes) // len(throws)
        return total // int(len(_FACES) ** len(pack))

    def _draw_if_special(self, square: int, lead: int, pace: int) -> int:
        if cards := self._options.pool_at(square):
            return self._draw(cards, False, square, lead, pace)
        return self.before_monsters(square, lead, pace)

    def _draw_if_due(self, square: int, lead: int, pace: int) -> int:
        """Penalty cards come at their average rate, in place of following the markers."""
        # In sixths of a square: a monster goes 3.5 a round, and wastes 5/3 on each card.
        span = 6 * self._options.penalty_gap + 10
        run = min(span, 21 * (self._options.players - 1))
        spared = self.before_turn(square, lead, pace)
        punished = self.punished(square, lead, pace)
        return (run * punished + (span - run) * spared) // span

    def _draw(self, cards: Pool, by_monster: bool, square: int, lead: int, pace: int) -> int:
        def after(
            effects: Sequence[do.AnyEffect], place: int, front: int, pace: int, skips: str
        ) -> int:
            if place >= self._door:
                return SURE
            if not effects:
                # Monsters may wait only for a survivor who has not gone back, or it would circle.
                waits = skips == "monsters" and place >= square and not by_monster
                if waits or (by_monster and skips != "survivor"):
                    return self.before_turn(place, front, pace)
                if skips == "survivor" and not by_monster:
                    return self.pursued(
                        place, front, pace, self._pack(place - front), misses_turn=True
                    )
                return self.before_monsters(place, front, pace)
            effect, rest = effects[0], effects[1:]
            if isinstance(effect, do.End):
                return SURE * (effect.winner == "survivor")
            if isinstance(effect, do.Skip):
                return after(
                    rest, place, front, pace, "survivor" if effect.who == "survivor" else "monsters"
                )
            ends = _modelled(effect, place, front, pace)
            return sum([after(rest, *each, skips) for each in ends]) // len(ends)

        known = self._options.cards
        chances = (n * after(known[card].effects, square, lead, pace, "") for card, n in cards if n)
        return sum(chances) // sum(copies for _, copies in cards)


def _modelled(
    effect: do.AnyEffect, square: int, lead: int, pace: int
) -> list[tuple[int, int, int]]:
    """Equally likely results. The lead never falls: the monsters' loss is the survivor's gain."""

    def monsters_gain(squares: int) -> tuple[int, int, int]:
        if squares < 0:
            return square - squares // 2, lead, pace
        return square, min(lead + squares, square - 1), pace

    match effect:
        case do.Move(who, way, squares):
            moves = [n if way == "forward" else -n for n in ((squares,) if squares else _DISTANCES)]
            if who == "survivor":
                return [(max(square + n, lead + 1), lead, pace) for n in moves]
            return list(map(monsters_gain, moves))
        case do.Pace("survivor"):
            gain = round(effect.change * effect.throws / _PACE_CHANGE)
            return [
                (square, lead, _within_pace(gain + (min(pace, 0) if gain > 0 else max(pace, 0))))
            ]
        case do.Pace():
            return [monsters_gain(effect.change * effect.throws // 2)]
    return [(square, lead, pace)]  # the model has no shields, rerolls, swaps or further draws


@lru_cache(maxsize=4)
def outlook(options: CorridorOptions) -> Outlook:
    return Outlook(options)


@cache
def _throws(pace: int) -> tuple[tuple[int, ...], int]:
    """The steps for each face, and the pace afterwards."""
    sign = (pace > 0) - (pace < 0)
    return tuple(max(0, die + sign * _PACE_CHANGE) for die in _FACES), pace - sign


@cache
def _usual_pack(gap: int, monsters: int, wins_by_overtaking: bool) -> tuple[Pursuer, ...]:
    return tuple(Pursuer(gap + n * _STRAGGLE, wins_by_overtaking) for n in range(monsters))


@cache
def _survivals(pack: tuple[Pursuer, ...]) -> tuple[tuple[int, int], ...]:
    """(gap to the foremost monster, ways) for the dice that do not win at once."""

    def gaps(pursuer: Pursuer) -> Iterator[int]:
        for die in _FACES:
            if die < pursuer.gap or (die > pursuer.gap and not pursuer.wins_by_overtaking):
                yield pursuer.gap - die

    return tuple(Counter(map(min, product(*map(gaps, pack)))).items())
