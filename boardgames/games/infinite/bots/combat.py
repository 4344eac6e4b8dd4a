"""`strong` in combat: whom to attack or heal."""

from collections.abc import Sequence

from boardgames.games.infinite.bots.values import Mark, chances
from boardgames.games.infinite.rules import odds
from boardgames.games.infinite.rules.actions import Attack, Heal, InfiniteAction
from boardgames.games.infinite.rules.odds import Roll
from boardgames.games.infinite.rules.position import Field, Phase, Unit

_FOLLOW_UP = 0.7  # how likely a friend is to use a guard that was worn for it
_SILENCE = 0.2  # of its cost: the bonus for defeating a unit that has yet to act


def choose(field: Field, actions: Sequence[InfiniteAction]) -> InfiniteAction:
    unit = field.current
    attack = field.roll(unit, "A" if field.phase is Phase.MELEE_TARGET else "Ra")
    backers = _backers(field, unit)

    def value(action: InfiniteAction) -> float:
        if isinstance(action, Heal):
            return Mark(field, field.units[action.target]).loss(1)
        targets = (
            [field.units[action.target]] if isinstance(action, Attack) else field.in_sight(unit)
        )
        return max(
            (_value(field, attack, each, backers.get(each.id, [])) for each in targets), default=0
        )

    return max(actions, key=value)


def _backers(field: Field, unit: Unit) -> dict[int, list[Roll]]:
    """For each enemy, the attacks that the unit's friends could still make on it."""
    backers: dict[int, list[Roll]] = {}
    for friend in field.units.values():
        if friend.team == unit.team and friend.id != unit.id and friend.has_action:
            beside = field.engaging(friend)
            for enemy in beside or field.in_sight(friend):
                backers.setdefault(enemy.id, []).append(field.roll(friend, "A" if beside else "Ra"))
    return backers


def _value(field: Field, attack: Roll, target: Unit, backers: list[Roll]) -> float:
    """The wounds it may deal, and what a miss does for the strongest attack to follow."""
    mark, defence, guard = Mark(field, target), target.defence, target.guard
    one, two = chances(attack, defence, guard)
    value = mark.expected(one, two)
    if target.has_action:
        value += _SILENCE * target.card.cost * (one * (mark.left == 1) + two * (mark.left <= 2))
    if backers:
        backer = max(backers, key=lambda roll: 3.5 * roll.dice + roll.bonus)
        before = chances(backer, defence, guard)[0]
        gain = sum(
            count * (chances(backer, defence, guard - score)[0] - before)
            for score, count in odds.ways(attack).items()
            if score < guard
        )
        value += _FOLLOW_UP * mark.loss(1) * gain / 6**attack.dice
    return value
