"""Sentences with blanks. An editor shows the blanks as lists; cards and rules pages read them out.

In a template, `{name}` is a blank, and `{name:one|many}` a word that agrees with that number.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

Choices = Sequence[tuple[Any, str]]

_MARK = re.compile(r"\{(\w+)(?::([^|}]*)\|([^}]*))?\}")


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
    return Blank(name, value, text, choices, put)


def filled(template: str, blanks: Callable[[str], Iterable[Part]], of: object) -> Iterator[Part]:
    """`blanks` gives the parts for a name, and `of` has the numbers that words agree with."""
    done = 0
    for mark in _MARK.finditer(template):
        yield from filter(None, [template[done : mark.start()].strip()])
        name, one, many = mark.groups()
        yield from blanks(name) if one is None else [one if getattr(of, name) == 1 else many]
        done = mark.end()
    yield from filter(None, [template[done:].strip()])


def kind_of(
    name: str,
    value: str,
    templates: Mapping[str, str],
    outlines: Mapping[str, str],
    put: Callable[[Any], Any],
    blanks: Callable[[str], Iterable[Part]],
    of: object,
) -> Iterator[Part]:
    """One of several templates: its first words are the blank that picks among them.

    The list shows each with dots for its blanks, unless `outlines` has better words.
    """
    head, brace, rest = templates[value].partition("{")
    choices = [
        (kind, outlines.get(kind) or _MARK.sub(lambda mark: mark[3] or "…", words))
        for kind, words in templates.items()
    ]
    yield Blank(name, value, head.strip(), choices, put)
    yield from filled(brace + rest, blanks, of)


def read_out(parts: Iterable[Part]) -> str:
    text = ""
    for part in parts:
        words = part if isinstance(part, str) else "" if part.silent else part.text
        joins = isinstance(part, str) and words.startswith(tuple(",.;:"))
        text += words if joins or not (text and words) else f" {words}"
    return text
