"""Sentences with blanks. An editor shows the blanks as lists; cards and rules pages read them out.

A template is a message in which `{name}` is a blank. A translation may have them in any order.
For one that agrees with a number, give `plural` the values of `left_open`.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple
from unicodedata import category, east_asian_width

from boardgames.core.language import said

Choices = Sequence[tuple[Any, str]]

_MARK = re.compile(r"\{(\w+)\}")
_AROUND_PICKER = re.compile(r"(?:(.*)\[)?([^{\]]*)\]?(.*)")


class Blank(NamedTuple):
    id: str  # unique in its sentence
    value: Any
    text: str  # how it reads
    choices: Choices | range | int  # values and their words, numbers, or the most letters to type
    put: Callable[[Any], Any]  # gives the whole thing, with another value here
    silent: bool = False  # only an editor shows it, as with "no condition"


Part = str | Blank


def listed(name: str, value: object, choices: Choices, put: Callable[[Any], Any]) -> Blank:
    text = next((words for each, words in choices if each == value), "…")
    return Blank(name, value, said(text), choices, put)


def left_open(*names: str) -> dict[str, Any]:
    """Values that leave those blanks in a message."""
    return {name: f"{{{name}}}" for name in names}


def filled(template: str, blanks: Callable[[str], Iterable[Part]]) -> Iterator[Part]:
    """`blanks` gives the parts for a name."""
    template, done = said(template), 0
    for mark in _MARK.finditer(template):
        yield from filter(None, [template[done : mark.start()].strip()])
        yield from blanks(mark[1])
        done = mark.end()
    yield from filter(None, [template[done:].strip()])


def kind_of(
    name: str,
    value: str,
    templates: Mapping[str, str],
    outlines: Mapping[str, str],
    put: Callable[[Any], Any],
    blanks: Callable[[str], Iterable[Part]],
) -> Iterator[Part]:
    """One of several templates: its first words are the blank that picks among them.

    A translation may pick other words for that, by putting them in [square brackets].
    The list shows each with dots for its blanks, unless `outlines` has better words.
    """
    before, picker, after = _AROUND_PICKER.split(said(templates[value]), maxsplit=1)[1:4]
    choices = [(kind, _outline(outlines.get(kind, words))) for kind, words in templates.items()]
    yield from filled(before or "", blanks)
    yield Blank(name, value, picker.strip() or "…", choices, put)
    yield from filled(after, blanks)


def _outline(template: str) -> str:
    return _MARK.sub("…", said(template)).replace("[", "").replace("]", "")


def read_out(parts: Iterable[Part]) -> str:
    text = ""
    for part in parts:
        words = said(part if isinstance(part, str) else "" if part.silent else part.text)
        joins = isinstance(part, str) and words.startswith(tuple(",.;:"))
        text += words if joins or not _are_spaced(text[-1:] + words[:1]) else f" {words}"
    return text


def _are_spaced(pair: str) -> bool:
    """Chinese has no space between its own characters, nor beside its punctuation."""
    wide = [char for char in pair if east_asian_width(char) in "WF"]
    others = [char for char in pair if char not in wide and char not in "“”"]
    return len(pair) == 2 and bool(others) and all(category(char)[0] != "P" for char in wide)
