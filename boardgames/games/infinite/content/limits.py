"""The limits on names, text and numbers that all content shares."""

import re
from collections.abc import Iterator
from typing import Annotated, Self

from msgspec import Meta

from boardgames.core.language import later, tr, tr_stored
from boardgames.core.text import clean, labelled, quote

NAME_LIMIT = 40
TEXT_LIMIT = 200
FLAVOUR_LINES = 6
STORY_LIMIT = 2000

# These two only keep a file's values small. The rules' own limits are checked in `faults`.
Number = Annotated[int, Meta(ge=-9999, le=9999)]
Words = Annotated[tuple[str, ...], Meta(max_length=20)]

_ID = re.compile(f"[a-z][a-z0-9_]{{0,{NAME_LIMIT - 1}}}")
_KINDS = {
    "card": later("card {name}"),
    "deck": later("deck {name}"),
    "map": later("map {name}"),
    "scenario": later("scenario {name}"),
}


class Fault(str):
    """A fault that an editor words otherwise, since it shows none of the names used in files."""

    in_editor: str

    def __new__(cls, text: str, in_editor: str = "") -> Self:
        fault = super().__new__(cls, text)
        fault.in_editor = in_editor
        return fault


def in_editor(fault: str) -> str:
    return fault.in_editor if isinstance(fault, Fault) else fault


def located(place: str, fault: str) -> Fault:
    return Fault(labelled(place, fault), labelled(place, in_editor(fault) or fault))


def unused(place: str, cause: str) -> str:
    return tr("{place}: not used, since {cause}", place=place, cause=cause)


def called(kind: str, name: str) -> str:
    """`deck 'Ember Crown'`."""
    return _KINDS[kind].format(name=quote(tr_stored(name)))


def id_faults(what: str, text: str) -> Iterator[str]:
    if not _ID.fullmatch(text):
        yield tr(
            "{what} must be 1-{most} of a-z, 0-9 and _, starting with a letter, not {text}",
            what=what,
            most=NAME_LIMIT,
            text=quote(text),
        )


def name_faults(what: str, name: str) -> Iterator[str]:
    if not 0 < len(name) <= NAME_LIMIT or name != " ".join(clean(name).split()):
        rule = tr(
            "{what} is 1-{most} visible characters, with single spaces inside",
            what=what,
            most=NAME_LIMIT,
        )
        yield rule if name else Fault(rule, tr("it needs a name"))


def clean_flavour(text: str) -> str:
    """More line breaks than a card has room for become spaces."""
    return "\n".join(map(clean, text.split("\n", FLAVOUR_LINES - 1)))


def flavour_faults(text: str) -> Iterator[str]:
    if len(text) > TEXT_LIMIT or text != clean_flavour(text):
        yield tr(
            "flavour is at most {most} visible characters on {lines} lines",
            most=TEXT_LIMIT,
            lines=FLAVOUR_LINES,
        )


def text_faults(what: str, text: str) -> Iterator[str]:
    if len(text) > TEXT_LIMIT or text != clean(text):
        yield tr(
            "{what} is one line of at most {most} visible characters", what=what, most=TEXT_LIMIT
        )
