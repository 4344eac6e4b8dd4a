"""`strong` in combat: whom to attack or heal."""

from collections.abc import Callable, Sequence

from boardgames.games.infinite.bots.values import chances, mark_of
from boardgames.games.infinite.rules import odds
from boardgames.games.infinite.rules.actions import Attack, Heal, InfiniteAction
from boardgames.games.infinite.rules.odds import Roll
from boardgames.games.infinite.rules.position import Position, Unit

_FOLLOW_UP = 0.7  # how likely a friend is to use a guard that was worn for it
_SILENCE = 0.2  # of its cost: the bonus for defeating a unit that has yet to act


def choose(
    position: Position,
    actions: Sequence[InfiniteAction],
    prize: Callable[[Unit], float] = lambda enemy: 0,
) -> InfiniteAction:
    """`prize` is what an enemy's defeat is worth beyond its cost."""
    unit = position.current
    backers = _backers(position, unit)

    def value(action: InfiniteAction) -> float:
        if isinstance(action, Heal):
            return mark_of(position, position.units[action.target]).loss(1)
        aimed = [position.units[action.target]] if isinstance(action, Attack) else None
        targets = aimed or position.in_sight(unit)
        values = (_value(position, t, backers.get(t.id, []), prize(t)) for t in targets)
        return max(values, default=0)

    return max(actions, key=value)


def _backers(position: Position, unit: Unit) -> dict[int, list[Roll]]:
    """For each enemy, the attacks that the unit's friends could still make on it."""
    backers: dict[int, list[Roll]] = {}
    for friend in position.units.values():
        if friend.team == unit.team and friend.id != unit.id and friend.has_action:
            beside = position.engaging(friend)
            roll = position.roll(friend, "A" if beside else "Ra")
            for enemy in beside or position.in_sight(friend):
                backers.setdefault(enemy.id, []).append(roll)
    return backers


def _value(position: Position, target: Unit, backers: list[Roll], prize: float) -> float:
    """The wounds it may deal, and what a miss does for the strongest attack to follow."""
    mark, defence, guard = mark_of(position, target), target.defence, target.guard
    attack = position.attack()
    one, two = chances(attack, defence, guard)
    value = mark.expected(one, two) + prize * min(1, (one + 2 * two) / mark.left)
    if target.has_action:
        value += _SILENCE * target.card.cost * (one * (mark.left == 1) + two * (mark.left <= 2))
    if backers:
        backer = max(backers, key=lambda roll: roll.mean)
        before = chances(backer, defence, guard)[0]
        gain = sum(
            count * (chances(backer, defence, guard - score)[0] - before)
            for score, count in odds.ways(attack).items()
            if score < guard
        )
        value += _FOLLOW_UP * mark.loss(1) * gain / 6**attack.dice
    return value
