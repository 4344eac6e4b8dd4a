"""What the lab may change to find causes: `EXPERIMENTS` in a game's `experiments` module."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from boardgames.core.game import Game
from boardgames.core.options import OneOf, Option, Options, Switch, Value, Whole
from boardgames.core.text import labelled

_STEPS = (1 / 9, 2 / 9, 1 / 3)  # of a number's value
_FURTHER_STEPS = (1 / 2, 3 / 4)
_ROUND_FROM = 60  # larger numbers move in fives


class Change(NamedTuple):
    words: str
    make: Callable[[Any], Options]  # from options that may hold another change already
    edit: str = ""  # a referee's, where the lab plays on from a position


class Experiment(NamedTuple):
    """One way to change one thing. The last of `changes` that makes a game is the one tested."""

    kind: Literal["card", "ability", "rule", "piece"]
    subject: str
    changes: Sequence[Change]  # the gentlest first
    further: Sequence[Change] = ()  # only ever proposed, in case those do too little
    about: str = ""


Experiments = Callable[[Any], Iterable[Experiment]]
"""Given the options in play."""


def experiments_of(game: Game) -> Experiments:
    found: Experiments = game.part("experiments")
    return found


def on_number(
    subject: str, now: int, allowed: range, put: Callable[[int, Any], Options], about: str = ""
) -> Iterator[Experiment]:
    """A third less, and a third more. `put` gives options with another value."""
    size = now or min(len(allowed) // 3, _ROUND_FROM)
    unit = 5 if size >= _ROUND_FROM else 1
    for way in (-1, 1):
        moved = {
            step: now + way * unit * max(1, round(size * step / unit))
            for step in (*_STEPS, *_FURTHER_STEPS)
        }
        values = {step: min(allowed[-1], max(allowed[0], value)) for step, value in moved.items()}
        changes = {
            value: Change(labelled(subject, f"{now} → {value}"), partial(put, value))
            for value in values.values()
        }
        if (tested := values[_STEPS[-1]]) != now:
            end, ordered = list(changes).index(tested) + 1, list(changes.values())
            yield Experiment("rule", subject, ordered[:end], ordered[end:], about)


def on_options(options: Options, but: Collection[str] = ()) -> Iterator[Experiment]:
    """For each house rule that is a number, a switch or a choice."""
    for option in options.offered():
        kind, now = option.kind, getattr(options, option.name)
        if kind.seating or option.name in but:
            continue
        put = partial(_with_value, option.name)
        if isinstance(kind, Whole):
            yield from on_number(kind.label, now, range(kind.low, kind.high + 1), put, kind.help)
        for value in _alternatives(option, now):
            words = labelled(kind.label, f"{kind.show(now)} → {kind.show(value)}")
            yield Experiment(
                "rule", kind.label, [Change(words, partial(put, value))], (), kind.help
            )


def _with_value(name: str, value: Value, options: Options) -> Options:
    return replace(options, **{name: value})


def _alternatives(option: Option, now: Value) -> list[Value]:
    """Of a choice between numbers, only the neighbours."""
    if isinstance(option.kind, Switch):
        return [not now]
    values = list(option.kind.captions) if isinstance(option.kind, OneOf) else [now]
    if isinstance(now, int):
        values = values[max(0, values.index(now) - 1) : values.index(now) + 2]
    return [value for value in values if value != now]
