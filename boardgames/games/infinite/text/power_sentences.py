"""A power in words: the one source of its editor's sentence, its card's text and its tooltip."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from msgspec.structs import replace

from boardgames.core.language import cached_by_language, later, plural, tr_stored
from boardgames.core.sentences import Blank, Part, filled, kind_of, left_open, listed, read_out
from boardgames.core.text import labelled
from boardgames.games.infinite.content.powers import Power
from boardgames.games.infinite.text.descriptions import STAT_NAMES, ability_name, signed

TRIGGERS = {
    "always": later("At all times"),
    "arrives": later("When it arrives"),
    "round_start": later("As each round starts"),
    "round_end": later("As each round ends"),
    "moves": later("After it moves"),
    "hits": later("When its attack wounds"),
    "kills": later("When it defeats an enemy"),
    "attacked": later("When it survives an attack"),
    "wounded": later("When it survives a wound"),
    "healed": later("When it is healed"),
    "falls": later("When it is defeated"),
}
_PROVISOS = {
    "": later("with no condition"),
    "hurt": later("if it is wounded"),
    "unhurt": later("if it is unhurt"),
    "engaged": later("if it is engaged"),
    "unengaged": later("if it is not engaged"),
    "friend_near": later("if a friend is within {limit}"),
    "alone": later("if no friend is within {limit}"),
    "enemy_near": later("if an enemy is within {limit}"),
    "carrying": later("if it carries a token"),
    "from_round": later("from round {limit}"),
}
_OUTLINES = {"stat": later("give … a change of a stat"), "grant": later("grant … an ability")}
_TARGETS = {
    "self": later("itself", context="whom an ability works on"),
    "friends": later("each friend within {within}", context="whom an ability works on"),
    "team": later("itself and each friend within {within}", context="whom an ability works on"),
    "weakest_friend": later(
        "the most wounded friend within {within}", context="whom an ability works on"
    ),
    "enemies": later("each enemy within {within}", context="whom an ability works on"),
    "nearest_enemy": later("the nearest enemy within {within}", context="whom an ability works on"),
    "everyone": later("every other unit within {within}", context="whom an ability works on"),
    "attacker": later("the attacker", context="whom an ability works on"),
    "victim": later("its victim", context="whom an ability works on"),
    "player": later("its player", context="whom an ability works on"),
    "rivals": later("each enemy player", context="whom an ability works on"),
}
_SENTENCE = later("{when}, {only}, {result}, {once}.", context="an ability")
_ONCE = ((False, later("every time")), (True, later("once a game")))
_OPEN = left_open("n", "target", "effect", "rounds")


def _effects(n: int) -> dict[str, str]:
    return {
        "heal": plural("heal {n} wound on {target}", "heal {n} wounds on {target}", n, **_OPEN),
        "wound": plural("deal {n} wound to {target}", "deal {n} wounds to {target}", n, **_OPEN),
        "stat": later("give {n} {part} to {target}"),
        "grant": later("grant {part} to {target}"),
        "stun": later("stun {target}"),
        "pay": plural("pay {n} point to {target}", "pay {n} points to {target}", n, **_OPEN),
        "fine": plural("take {n} point from {target}", "take {n} points from {target}", n, **_OPEN),
        "draw": plural(
            "draw {n} extra card for {target} at the next refill",
            "draw {n} extra cards for {target} at the next refill",
            n,
            **_OPEN,
        ),
    }


def power_parts(power: Power) -> list[Part]:
    """Each blank's `put` gives a power whose other fields still fit."""
    parts: list[Part] = []
    for part, after in pairwise([*filled(_SENTENCE, partial(_blanks, power)), ""]):
        if isinstance(part, Blank):
            parts += [part] * bool(part.choices)
        elif not (isinstance(after, Blank) and after.silent):  # which takes its comma with it
            parts.append(part)
    return parts


@cached_by_language(1024)
def power_text(power: Power) -> str:
    return read_out(power_parts(power))


def power_line(power: Power) -> str:
    return labelled(tr_stored(power.name), power_text(power))


def _blanks(power: Power, field: str) -> Iterator[Part]:
    def put(value: object) -> Power:
        return replace(power, **{field: value}).fitted()

    blanks = partial(_blanks, power)
    if field == "result":
        lasting = plural(
            "{effect} for {rounds} round", "{effect} for {rounds} rounds", power.rounds, **_OPEN
        )
        yield from filled(lasting if power.choices("rounds") else "{effect}", blanks)
        return
    value, allowed = getattr(power, field), power.choices(field)
    if field in ("when", "only", "effect", "target"):
        kinds = {"when": TRIGGERS, "only": _PROVISOS, "target": _TARGETS}.get(field)
        words, outlines = (kinds, {}) if kinds else (_effects(power.n), _effects(2) | _OUTLINES)
        templates = {kind: words[kind] for kind in (*allowed, value)}
        for part in kind_of(field, value, templates, outlines, put, blanks):
            yield part._replace(silent=not value) if isinstance(part, Blank) else part
    elif field == "once":
        yield listed(field, value, _ONCE if allowed else (), put)._replace(silent=not value)
    elif field == "part":
        parts = [(each, STAT_NAMES.get(each) or ability_name(each)) for each in allowed]
        yield listed(field, value, parts, put)
    elif isinstance(allowed, range):
        yield Blank(field, value, str(value), allowed, put)
    else:
        yield listed(field, value, [(each, signed(each)) for each in allowed], put)
