"""The exact chance that the next monster throw ends the game, by walking the rules."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from boardgames.games.corridor.rules.position import FACES, HAND_DICE, Phase, Position, hand_of
from boardgames.games.corridor.rules.resolution import Resolution

_NEVER = Fraction(0)
_HANDS = list(product(FACES[:3], repeat=HAND_DICE))  # a face and its opposite give the same
_ANY_HAND = Fraction(1, len(_HANDS))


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
    elif position.phase is Phase.HAND_DICE:
        for dice in _HANDS:
            resolution = Resolution(position)
            resolution.fill_hand(dice)
            yield _ANY_HAND, resolution.now
    else:
        faces = [position.held_die] if position.held_die else FACES
        for die in faces:
            resolution = Resolution(position)
            resolution.throw(die)
            yield Fraction(1, len(faces)), resolution.now


def _ahead(position: Position) -> Danger:
    if position.phase in (Phase.CARD, Phase.DISTANCE_DIE):
        return _mixed((chance, _ahead(after)) for chance, after in outcomes(position))
    if position.turn and position.phase in (Phase.HAND_DICE, Phase.PICK_DIE):
        return _by_best_die(position)
    if position.phase is not Phase.MONSTER_DIE:
        return Danger()
    by_die = [danger_of_steps(position, position.steps_for(die, "monsters")) for die in FACES]
    if position.monster.rerolls:
        fresh = _mixed((Fraction(1, 6), each) for each in by_die)
        by_die = [max(each, fresh, key=lambda danger: danger.total) for each in by_die]
    return _mixed(zip((Fraction(ways, 36) for ways in position.ways()), by_die, strict=True))


def _by_best_die(position: Position) -> Danger:
    """The monster picks from its hand, which a swap may have left it to throw anew."""
    by_die = {die: danger_of_steps(position, position.steps_for(die, "monsters")) for die in FACES}
    held = position.hands[1]
    hands = [(Fraction(1), list(held))] if held else [(_ANY_HAND, hand_of(dice)) for dice in _HANDS]
    return _mixed(
        (chance, max((by_die[die] for die in dice), key=lambda each: each.total))
        for chance, dice in hands
    )


def danger_of_steps(position: Position, steps: int) -> Danger:
    """If the monster whose turn it is takes so many."""
    if position.monster.square + steps < position.square:
        return Danger()
    resolution = Resolution(position)
    resolution.now.steps = steps
    resolution.keep()
    if resolution.now.phase is Phase.OVER:
        return Danger(**{resolution.now.reason: Fraction(1)})
    return Danger(failed_escape=1 - escape_chance(resolution.now))


def escape_chance(now: Position) -> Fraction:
    dice = zip(FACES, now.ways(), strict=True)
    return Fraction(
        sum(ways for die, ways in dice if now.steps_for(die) >= now.steps_to_escape), 36
    )


def _mixed(weighted: Iterator[tuple[Fraction, Danger]]) -> Danger:
    sums = [_NEVER] * len(Danger._fields)
    for chance, each in weighted:
        for index, part in enumerate(each):
            if part:
                sums[index] += chance * part
    return Danger(*sums)
