"""A character's abilities of the designer's own (I39-I44), called powers to tell them from I23's.

A power is a trigger, a condition, an effect and a target. Each of those uses only some of the
other fields, and `fitted` keeps the rest at their defaults.
"""

import math
from collections.abc import Iterator, Sequence
from typing import Any, Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from boardgames.core.language import stored, tr
from boardgames.core.text import listing, quote
from boardgames.games.infinite.content.limits import Fault, Number, name_faults

Trigger = Literal[
    "always",
    "arrives",
    "round_start",
    "round_end",
    "moves",
    "hits",
    "kills",
    "attacked",
    "wounded",
    "healed",
    "falls",
]
Proviso = Literal[
    "",
    "hurt",
    "unhurt",
    "engaged",
    "unengaged",
    "friend_near",
    "alone",
    "enemy_near",
    "carrying",
    "from_round",
]
Result = Literal["heal", "wound", "stat", "grant", "stun", "pay", "fine", "draw"]
Target = Literal[
    "self",
    "friends",
    "team",
    "weakest_friend",
    "enemies",
    "nearest_enemy",
    "everyone",
    "attacker",
    "victim",
    "player",
    "rivals",
]

MOST_POWERS = 2
MOST_EXTRA_CARDS = 2
PRICES = range(-10, 41)
LASTING = ("stat", "grant", "stun")
ON_PLAYERS = ("pay", "fine", "draw")
RANGED = ("friends", "team", "weakest_friend", "enemies", "nearest_enemy", "everyone")

# What +1, or the ability, is worth to one unit for one round.
STAT_WORTH = {"D": 0.7, "A": 0.5, "Ra": 0.4, "S": 0.15, "M": 0.25, "R": 0.25}
ABILITY_WORTH = {
    "armour": 0.8,
    "brute_force": 0.6,
    "fire_power": 0.5,
    "reflexes": 0.2,
    "flight": 0.3,
    "teleportation": 0.2,
    "xray": 0.6,
    "heal": 0.6,
}
_AMOUNTS: dict[str, Sequence[int]] = {
    "heal": range(1, 4),
    "wound": range(1, 4),
    "stat": (1, 2, 3, -1, -2, -3),
    "pay": range(1, 11),
    "fine": range(1, 11),
    "draw": range(1, MOST_EXTRA_CARDS + 1),
}
_LIMITS = dict.fromkeys(("friend_near", "alone", "enemy_near"), range(1, 7)) | {
    "from_round": range(2, 41)
}
_OPPONENT = {"attacker": ("attacked", "wounded", "falls"), "victim": ("hits",)}
_ECHOES = {"wounded": "wound", "healed": "heal"}  # a trigger, and the effect that sets it off


class Power(Struct, frozen=True, omit_defaults=True):
    name: str
    when: Trigger
    effect: Result
    target: Target
    n: Number = 1  # wounds, points or cards, or the change of a stat
    part: str = ""  # the stat or the ability
    within: Number = 0  # cells, for a target that has a reach
    rounds: Number = 0  # for an effect that lasts
    only: Proviso = ""
    limit: Number = 0  # the cells or the round that `only` speaks of
    once: bool = False  # for each unit
    price: Number | None = None  # without one, the formula's

    def choices(self, field: str) -> Sequence[Any]:
        """What a field may hold, given those before it in `FIELDS`; nothing if it has no use."""
        always = self.when == "always"
        match field:
            case "when":
                return get_args(Trigger)
            case "only":
                return get_args(Proviso)
            case "limit":
                return _LIMITS.get(self.only, ())
            case "effect":
                return ("stat", "grant") if always else get_args(Result)
            case "n":
                return _AMOUNTS.get(self.effect, ())
            case "part":
                return tuple({"stat": STAT_WORTH, "grant": ABILITY_WORTH}.get(self.effect, ()))
            case "target":
                return [target for target in get_args(Target) if self._may_aim_at(target)]
            case "within":
                return range(1, 7) if self.target in RANGED else ()
            case "rounds":
                return range(1, 5) if self.effect in LASTING and not always else ()
        return () if always else (False, True)

    def _may_aim_at(self, target: str) -> bool:
        if (self.effect in ON_PLAYERS) != (target in ("player", "rivals")):
            return False
        if target in _OPPONENT:
            return self.when in _OPPONENT[target]
        return not (target == "self" and self.when == "falls")

    def fitted(self) -> "Power":
        """After one field has changed: with the nearest values that make sense in the others."""
        power = self
        for field in FIELDS:
            allowed = power.choices(field)
            if getattr(power, field) not in allowed:
                usual = 2 if field in ("within", "limit") else next(iter(allowed), None)
                power = replace(power, **{field: usual if allowed else getattr(_BARE, field)})
        return power

    def faults(self) -> Iterator[str]:
        yield from name_faults(tr("its name"), self.name)
        for field in FIELDS:
            allowed, value = self.choices(field), getattr(self, field)
            if not allowed and value != getattr(_BARE, field):
                yield tr("{field} has no use with this trigger, effect and target", field=field)
            elif allowed and value not in allowed:
                span = isinstance(allowed, range)
                may = f"{allowed[0]}-{allowed[-1]}" if span else listing(allowed, "or")
                yield tr(
                    "{field} must be {allowed} here, not {given}",
                    field=field,
                    allowed=may,
                    given=quote(value),
                )
        if self.price is not None and self.price not in PRICES:
            yield tr(
                "its price must be from {least} to {most}, not {given}",
                least=PRICES[0],
                most=PRICES[-1],
                given=self.price,
            )
        on_itself = self.target in ("self", "team")
        if on_itself and _ECHOES.get(self.when) == self.effect and not self.once:
            yield Fault(
                tr("it would set itself off again and again; give it another target, or once"),
                tr(
                    "it would set itself off again and again; give it another target, or make it "
                    "work once"
                ),
            )

    @property
    def harms(self) -> bool:
        """Whether its targets are the worse for it."""
        return self.effect in ("wound", "stun", "fine") or self.n < 0


FIELDS = ("when", "only", "limit", "effect", "n", "part", "target", "within", "rounds", "once")
_BARE = Power("", "always", "stat", "self")

EXAMPLES = (
    Power(stored("Healing aura"), "round_end", "heal", "friends", within=2),
    Power(stored("Rallying banner"), "always", "stat", "friends", part="D", within=2),
    Power(stored("Regeneration"), "round_start", "heal", "self"),
    Power(stored("Thorns"), "wounded", "wound", "attacker"),
    Power(stored("Last blast"), "falls", "wound", "everyone", within=1),
    Power(stored("Fury"), "always", "stat", "self", 2, "A", only="hurt"),
    Power(stored("Venom"), "hits", "stat", "victim", -1, "D", rounds=2),
    Power(stored("Charge"), "moves", "stat", "self", part="A", rounds=1, only="engaged"),
    Power(stored("Plunder"), "kills", "pay", "player", 3),
    Power(stored("Scout’s report"), "arrives", "draw", "player"),
)
"""To start from. The first is what a new power is."""

# For the formula: how often in a unit's life, and on how many, a power can be expected to work.
_TIMES = {
    "always": 4.0,
    "arrives": 1.0,
    "round_start": 3.0,
    "round_end": 3.0,
    "moves": 2.5,
    "hits": 1.2,
    "kills": 0.5,
    "healed": 0.3,
    "falls": 0.7,
}
_WORTH = {"heal": 0.6, "wound": 3.0, "stun": 2.0, "pay": 0.8, "fine": 0.6, "draw": 1.0}
_PROVISO = 0.6  # the share of the time for which a condition holds
_DRAWBACK = 0.5  # of its worth comes off the cost, since a player can often avoid it


def worth_each(power: Power) -> float:
    """In points: what one use does for one target, or against it."""
    each = _WORTH.get(power.effect) or (STAT_WORTH | ABILITY_WORTH).get(power.part, 0)
    return each * abs(power.n) * math.pow(max(1, power.rounds), 0.7)


def formula(power: Power, wounds: int) -> int:
    """I44: its usual price, on a character with that W."""
    times = _TIMES.get(power.when) or (wounds + 1 if power.when == "attacked" else wounds - 1) * 0.7
    times = (min(1, times) if power.once else times) * (_PROVISO if power.only else 1)
    near = 0.3 + 0.4 * power.within
    friends = {"self": 1, "player": 1, "friends": near, "team": near + 1, "everyone": near / 2}
    enemies = {"enemies": near, "everyone": near, "attacker": 1, "victim": 0.6, "rivals": 1}
    friends["weakest_friend"] = enemies["nearest_enemy"] = min(1, near)
    reached = friends.get(power.target, 0) - enemies.get(power.target, 0)
    worth = worth_each(power) * times * (-reached if power.harms else reached)
    if worth <= 0:
        return max(PRICES[0], round(worth * _DRAWBACK))
    return min(PRICES[-1], max(1, round(worth)))
