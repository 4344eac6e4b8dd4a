"""The values that a sweep or a search tries for an option."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from boardgames.core.content import ContentFinder
from boardgames.core.errors import OptionError
from boardgames.core.game import Game
from boardgames.core.language import tr
from boardgames.core.options import (
    Named,
    OneOf,
    Option,
    Options,
    Switch,
    Text,
    Value,
    Whole,
    plain_name,
)
from boardgames.core.text import listing, quote
from boardgames.lab.questions.line_ups import is_per_seat
from boardgames.lab.run.batch import Batch

_SPAN = re.compile(r"([0-9]{1,9})\s*(?:\.\.+|[-:–])\s*([0-9]{1,9})(?:\s*[:/]\s*([0-9]{1,9}))?")
Supply = Callable[[Mapping[str, Value]], Mapping[str, Value]]  # adds the content that they name


class Range(NamedTuple):
    option: Option
    values: Sequence[Value]


def variable(options: Iterable[Option]) -> list[Option]:
    """Those that have a range of their own."""
    return [o for o in options if not isinstance(o.kind, Text) and not is_per_seat(o)]


def offered(game: Game, finder: ContentFinder, values: Mapping[str, Value]) -> list[Option]:
    """The game's options, with all the content that each can name."""
    return [
        replace(option, kind=replace(option.kind, stock=finder.names(option, values)))
        if isinstance(option.kind, Named)
        else option
        for option in game.options.offered()
    ]


def house_rules(options: Options) -> dict[str, Value]:
    """The least that makes this very game again. Other seats or decks need every option."""
    changes = options.as_house_rules()
    return changes if type(options).read(changes) == options else options.as_dict()


def whole_range(option: Option) -> Sequence[Value]:
    match option.kind:
        case Whole(low=low, high=high):
            return range(low, high + 1)
        case Switch():
            return False, True
        case OneOf(captions=names) | Named(stock=names):
            return [name for name in names if name != ""]
    raise OptionError(
        tr("option {name} has no range; list its values, with ; between them", name=option.name)
    )


def thinned(values: Sequence[Value], most: int) -> list[Value]:
    """Evenly spaced, with both ends."""
    step = max(1, -(-(len(values) - 1) // (most - 1)))
    return list(dict.fromkeys([*values[::step], values[-1]]))


def read(game: Game, text: str, most: int | None = None, among: Sequence[Option] = ()) -> Range:
    """`NAME`, `NAME=LOW..HIGH[:STEP]` or `NAME=A,B,C`. With no step, at `most` so many values."""
    name, _, given = (part.strip() for part in text.partition("="))
    known = {option.name: option for option in among or game.options.offered()}
    option = known.get(plain_name(name))
    if option is None:
        raise OptionError(
            tr(
                "unknown option {name}; there are {declared}",
                name=quote(name),
                declared=listing(known),
            )
        )
    span = None if isinstance(option.kind, Text | Named) else _SPAN.fullmatch(given)
    if given and not span:
        apart = ";" if isinstance(option.kind, Text) or is_per_seat(option) else "[,;]"
        return Range(option, list(dict.fromkeys(map(option.read, re.split(apart, given)))))
    values = whole_range(option)
    if span:
        low, high = sorted(int(end) for end in span.groups()[:2])
        for end in (low, high):
            option.read(end)
        wanted = range(low, high + 1, max(1, int(span[3] or 1)))
        values = [value for value in values if value in wanted]
    stepped = span and span[3]
    return Range(option, thinned(values, most) if most and not stepped else values)


def under(batch: Batch, changes: Mapping[str, Value], supply: Supply = dict) -> Batch:
    """`batch` with these options changed, or `OptionError` if they make no game."""
    if batch.start:
        return replace(batch, label=None).starting(batch.start.under(changes))
    game = batch.game
    options = game.options.read(supply({**game.options.read_values(batch.options), **changes}))
    seats = len(game.start(options).roles)
    bots = (batch.bots + batch.bots[-1:] * seats)[:seats]
    return replace(batch, options=options.as_dict(), bots=bots, label=None)
