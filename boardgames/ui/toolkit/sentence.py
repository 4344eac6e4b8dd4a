"""A sentence whose blanks are filled from lists: a card's effect, a trigger, a referee's edit."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby, zip_longest
from typing import Any, NamedTuple, TypeGuard, TypeVar

from pygame import FRect

from boardgames.core import sentences
from boardgames.ui.controls.fields import TextField
from boardgames.ui.controls.widgets import Label, Widget
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import cut_left, cut_top
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.dropdown import Dropdown, Item
from boardgames.ui.toolkit.form import Numbers

T = TypeVar("T")

_HEIGHT, _GAP, _SPACE = 34, 6, 1.5
_LIST_TRIM = 44  # a drop-down's margins and arrow
_STEPPER_TRIM = 104
_STOPS = ",.:;!?)\u3001\u3002\uff01\uff09\uff0c\uff1a\uff1b\uff1f"  # and Chinese ones
_WORD = re.compile(rf"[{_STOPS}]+|\S+")


class Pick(NamedTuple):
    id: str
    text: str
    items: Sequence[Item]
    tip: str = ""
    lit: bool = False  # it is the one to fill next


class Count(NamedTuple):
    id: str
    number: int
    allowed: range
    change: Callable[[int], object]


class Typed(NamedTuple):
    """Words of the user's own, on a line to themselves."""

    id: str
    text: str
    change: Callable[[str], object]
    limit: int
    placeholder: str = ""


Part = str | Pick | Count | Typed


def pick(name: str, now: T, words: Iterable[tuple[T, str]], change: Callable[[T], object]) -> Pick:
    """A list of values, each with its words."""
    pairs = list(words)
    text = next((caption for value, caption in pairs if value == now), "…")
    return Pick(name, text, [Item(caption, partial(change, value)) for value, caption in pairs])


def editable(
    name: str, parts: Iterable[sentences.Part], change: Callable[[Any], object]
) -> Iterator[Part]:
    """`change` is given whatever a blank's `put` gives."""

    def put(blank: sentences.Blank, value: object) -> None:
        change(blank.put(value))

    for part in parts:
        if isinstance(part, str):
            yield part
            continue
        own_name, fill = f"{name}:{part.id}", partial(put, part)
        match part.choices:
            case range() as allowed:
                yield Count(own_name, part.value, allowed, fill)
            case int(limit):
                yield Typed(own_name, part.value, fill, limit)
            case choices:
                yield pick(own_name, part.value, choices, fill)._replace(text=part.text)


def sentence_form(
    app: App, numbers: Numbers, space: FRect, parts: Iterable[Part], gap: float = theme.GAP
) -> Iterator[Widget]:
    """The parts in as many lines as they need, cut from the top of `space`."""
    line, pieces = FRect(), list(_word_by_word(parts))
    for part, after in zip_longest(pieces, pieces[1:]):
        stop = _width(app, after) + 2 if _is_stop(after) else 0  # it never begins a line
        width = min(_width(app, part), space.width - stop)
        if width + stop > line.width + 0.01:
            line = cut_top(space, _HEIGHT, 4)
        between_words = isinstance(part, str) and isinstance(after, str)
        rect = cut_left(line, width, 2 if stop else _SPACE if between_words else _GAP)
        match part:
            case str():
                yield Label(rect, part)
            case Pick(name, text, items, tip, lit):
                yield Dropdown(rect, name, app, text, items, lit=lit, enabled=bool(items), tip=tip)
            case Count(name, number, allowed, change):
                yield from numbers.field(rect, name, number, allowed, change)
            case Typed(name, text, change, limit, placeholder):
                yield TextField(rect, name, text, change, limit=limit, placeholder=placeholder)
    cut_top(space, gap)


def _word_by_word(parts: Iterable[Part]) -> Iterator[Part]:
    for are_words, group in groupby(parts, key=lambda part: isinstance(part, str)):
        run = list(group)
        yield from _WORD.findall(sentences.read_out(map(format, run))) if are_words else run


def _is_stop(part: Part | None) -> TypeGuard[str]:
    return isinstance(part, str) and not part.strip(_STOPS)


def _width(app: App, part: Part) -> float:
    measure = partial(app.canvas.text_width, style=theme.BODY)
    match part:
        case str():
            return measure(part) + 1
        case Pick():
            return measure(part.text) + _LIST_TRIM
        case Count(allowed=allowed):
            return measure("0" * max(len(str(allowed[0])), len(str(allowed[-1])))) + _STEPPER_TRIM
        case Typed():
            return float("inf")
