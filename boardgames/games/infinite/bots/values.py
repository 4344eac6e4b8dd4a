"""Which effects are of use, and what attacks are worth in points by the exact odds."""

from functools import cache, lru_cache

from boardgames.games.infinite.bots.objectives import is_vital
from boardgames.games.infinite.content.cards import Effect
from boardgames.games.infinite.rules import odds
from boardgames.games.infinite.rules.odds import Roll
from boardgames.games.infinite.rules.position import Position, Unit

_VITAL = 50  # points added to the worth of a unit that an objective depends on
_IN_THE_WAY = 10  # and of one that stands on a token
_FINISH = 0.4  # the share of a unit's worth that only its last wound takes
_SHOT_PARTS = ("R", "Ra", "xray", "fire_power")


def suits(part: str, unit: Unit) -> bool:
    """Whether that part of an effect would do something to the unit."""
    return not unit.has(part) and (unit.card.Ra > 0 or part not in _SHOT_PARTS)


def helps(gear: Effect, bearer: Unit) -> bool:
    return any(suits(part, bearer) for part in gear.parts)


@cache
def chances(attack: Roll, defence: int, guard: int) -> tuple[float, float]:
    """Of one wound and of two, once the defence is rolled."""
    _, one, two = odds.against_guard(attack, defence, guard)
    return float(one), float(two)


@cache
def forecast(attack: Roll, defence: Roll, worn: bool) -> tuple[float, float]:
    """The same before it is rolled. A worn guard is taken to be at any level alike."""
    one = two = 0.0
    for score, count in odds.ways(defence).items():
        guards = range(1, score + 1) if worn else (score,)
        share = count / 6**defence.dice / len(guards)
        for guard in guards:
            single, double = chances(attack, score, guard)
            one, two = one + share * single, two + share * double
    return one, two


class Mark:
    """A unit as the target of attacks. Get one from `mark_of`."""

    def __init__(self, worth: int, wounds: int, left: int, defence: Roll) -> None:
        self.defence, self.left = defence, left
        self._each, self._last = worth * (1 - _FINISH) / wounds, worth * _FINISH
        self._harms: dict[tuple[Roll, bool], float] = {}

    def loss(self, wounds: int) -> float:
        """What taking that many would cost its team. Each is also a step towards the last."""
        share = min(wounds, self.left)
        return share * self._each + self._last * (share / self.left) ** 2

    def expected(self, one: float, two: float) -> float:
        return one * self.loss(1) + two * self.loss(2)

    def harm(self, attack: Roll, worn: bool = False) -> float:
        """The expected loss from one attack in the coming combat."""
        harm = self._harms.get((attack, worn))
        if harm is None:
            harm = self._harms[attack, worn] = self.expected(*forecast(attack, self.defence, worn))
        return harm


_shared_mark = lru_cache(maxsize=1024)(Mark)  # like units come up again and again


def mark_of(position: Position, unit: Unit) -> Mark:
    wounds = position.stat(unit, "W")
    worth = unit.card.cost + _VITAL * is_vital(position, unit)
    worth += _IN_THE_WAY * (unit.cell in position.tokens.values())
    return _shared_mark(worth, wounds, wounds - unit.wounds, position.roll(unit, "D"))
