"""A power in words: the one source of its editor's sentence, its card's text and its tooltip."""

from collections.abc import Iterator
from functools import lru_cache, partial

from msgspec.structs import replace

from boardgames.core.sentences import Blank, Part, filled, kind_of, listed, read_out
from boardgames.games.infinite.content.powers import Power
from boardgames.games.infinite.text.descriptions import STAT_NAMES, ability_name, signed

TRIGGERS = {
    "always": "At all times",
    "arrives": "When it arrives",
    "round_start": "As each round starts",
    "round_end": "As each round ends",
    "moves": "After it moves",
    "hits": "When its attack wounds",
    "kills": "When it defeats an enemy",
    "attacked": "When it survives an attack",
    "wounded": "When it survives a wound",
    "healed": "When it is healed",
    "falls": "When it is defeated",
}
_PROVISOS = {
    "": "with no condition",
    "hurt": "if it is wounded",
    "unhurt": "if it is unhurt",
    "engaged": "if it is engaged",
    "unengaged": "if it is not engaged",
    "friend_near": "if a friend is within {limit}",
    "alone": "if no friend is within {limit}",
    "enemy_near": "if an enemy is within {limit}",
    "carrying": "if it carries a token",
    "from_round": "from round {limit}",
}
_EFFECTS = {
    "heal": "heal {n} {n:wound|wounds} on {target}",
    "wound": "deal {n} {n:wound|wounds} to {target}",
    "stat": "give {n} {part} to {target}",
    "grant": "grant {part} to {target}",
    "stun": "stun {target}",
    "pay": "pay {n} {n:point|points} to {target}",
    "fine": "take {n} {n:point|points} from {target}",
    "draw": "draw {n} extra {n:card|cards} for {target} at the next refill",
}
_OUTLINES = {"stat": "give … a change of a stat", "grant": "grant … an ability"}
_TARGETS = {
    "self": "itself",
    "friends": "each friend within {within}",
    "team": "itself and each friend within {within}",
    "weakest_friend": "the most wounded friend within {within}",
    "enemies": "each enemy within {within}",
    "nearest_enemy": "the nearest enemy within {within}",
    "everyone": "every other unit within {within}",
    "attacker": "the attacker",
    "victim": "its victim",
    "player": "its player",
    "rivals": "each enemy player",
}
_KINDS = {"when": TRIGGERS, "only": _PROVISOS, "effect": _EFFECTS, "target": _TARGETS}
_DURATION = "for {rounds} {rounds:round|rounds}"
_ONCE = ((False, "every time"), (True, "once a game"))


def power_parts(power: Power) -> list[Part]:
    """Each blank's `put` gives a power whose other fields still fit."""
    blanks = partial(_blanks, power)
    parts = [*blanks("when"), *([","] if power.only else []), *blanks("only"), ","]
    parts += blanks("effect")
    if power.choices("rounds"):
        parts += filled(_DURATION, blanks, power)
    if power.choices("once"):
        parts += [*([","] if power.once else []), *blanks("once")]
    return [*parts, "."]


@lru_cache(maxsize=1024)
def power_text(power: Power) -> str:
    return read_out(power_parts(power))


def power_line(power: Power) -> str:
    return f"{power.name}: {power_text(power)}"


def _blanks(power: Power, field: str) -> Iterator[Part]:
    def put(value: object) -> Power:
        return replace(power, **{field: value}).fitted()

    value, allowed = getattr(power, field), power.choices(field)
    if field in _KINDS:
        templates = {kind: _KINDS[field][kind] for kind in (*allowed, value)}
        blanks = partial(_blanks, power)
        first, *rest = kind_of(field, value, templates, _OUTLINES, put, blanks, power)
        assert isinstance(first, Blank)
        yield first._replace(silent=not value)
        yield from rest
    elif field == "once":
        yield listed(field, value, _ONCE, put)._replace(silent=not value)
    elif field == "part":
        parts = [(each, STAT_NAMES.get(each) or ability_name(each)) for each in allowed]
        yield listed(field, value, parts, put)
    elif isinstance(allowed, range):
        yield Blank(field, value, str(value), allowed, put)
    else:
        yield listed(field, value, [(each, signed(each)) for each in allowed], put)
