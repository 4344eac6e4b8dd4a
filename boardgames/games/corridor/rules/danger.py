"""The exact chance that the next monster throw ends the game, by walking the rules."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from boardgames.games.corridor.rules.position import Phase, Position
from boardgames.games.corridor.rules.resolution import Resolution

_NEVER = Fraction(0)


class Danger(NamedTuple):
    """The chances of the three ways in which that throw can beat the survivor."""

    caught: Fraction = _NEVER
    third_overtake: Fraction = _NEVER
    failed_escape: Fraction = _NEVER

    @property
    def total(self) -> Fraction:
        return self.caught + self.third_overtake + self.failed_escape


def danger(position: Position, square: int) -> Danger:
    """For a move to `square`.

    Cards that come first count with their chances, and a monster rerolls if that is better for
    this throw. There is no danger where the survivor would throw again before any monster.
    """
    resolution = Resolution(position)
    resolution.move(square)
    return _ahead(resolution.now)


def outcomes(position: Position) -> Iterator[tuple[Fraction, Position]]:
    """Each result of the awaited die or card, with its chance."""
    if position.phase is Phase.CARD:
        cards = position.options.deck(position.deck)
        size = sum(copies for _, copies in cards)
        for card, copies in cards:
            if copies:
                resolution = Resolution(position)
                resolution.draw(card)
                yield Fraction(copies, size), resolution.now
    else:
        for die in range(1, 7):
            resolution = Resolution(position)
            resolution.throw(die)
            yield Fraction(1, 6), resolution.now


def _ahead(position: Position) -> Danger:
    if position.phase in (Phase.CARD, Phase.DISTANCE_DIE):
        return _mixed((chance, _ahead(after)) for chance, after in outcomes(position))
    if position.phase is not Phase.MONSTER_DIE:
        return Danger()
    by_die = [danger_of_die(position, die) for die in range(1, 7)]
    fresh = _mixed((Fraction(1, 6), each) for each in by_die)
    if not position.monster.rerolls:
        return fresh
    better = (max(each, fresh, key=lambda danger: danger.total) for each in by_die)
    return _mixed((Fraction(1, 6), each) for each in better)


def danger_of_die(position: Position, die: int) -> Danger:
    """If the monster whose turn it is moves by `die`."""
    if position.monster.square + die < position.square:
        return Danger()
    resolution = Resolution(position)
    resolution.now.steps = die
    resolution.keep()
    if resolution.now.phase is Phase.OVER:
        return Danger(**{resolution.now.reason: Fraction(1)})
    needed = resolution.now.steps_to_escape
    return Danger(
        failed_escape=Fraction(sum(position.steps_for(d) < needed for d in range(1, 7)), 6)
    )


def _mixed(weighted: Iterator[tuple[Fraction, Danger]]) -> Danger:
    sums = [_NEVER] * len(Danger._fields)
    for chance, each in weighted:
        for index, part in enumerate(each):
            if part:
                sums[index] += chance * part
    return Danger(*sums)
