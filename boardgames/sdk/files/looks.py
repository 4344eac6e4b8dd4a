"""Checking a `Look`: its colours and pictures."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from operator import index

from boardgames.core.language import tr
from boardgames.core.options import plain_name
from boardgames.core.text import clean, listing
from boardgames.sdk.outline import Style
from boardgames.sdk.rules import Look
from boardgames.sdk.signals import Misuse
from boardgames.storage.resources import ROOT

COLOURS = {
    "red": "#e5484d",
    "orange": "#f08a2e",
    "yellow": "#f5c84c",
    "gold": "#e0a82e",
    "green": "#3fae6a",
    "teal": "#2bb3a8",
    "blue": "#3e8ff0",
    "navy": "#22406e",
    "purple": "#9a6be0",
    "pink": "#f07fb5",
    "brown": "#8a5a34",
    "sand": "#e3cc9c",
    "white": "#f4f4f0",
    "grey": "#8d96a6",
    "gray": "#8d96a6",
    "black": "#23272f",
}
_SEATS = tuple(COLOURS[name] for name in ("red", "blue", "yellow", "green", "purple", "orange"))
_TABLE, _BOARD = "#17594a", COLOURS["sand"]


@cache
def pictures() -> dict[str, str]:
    """The sprites that a game may use, by name."""
    files = (
        path for folder in ("emblems", "own") for path in (ROOT / "sprites" / folder).iterdir()
    )
    return {path.stem: f"{path.parent.name}/{path.stem}" for path in sorted(files)}


def colour_of(given: object) -> str | None:
    text = str(given).strip().lower()
    if short := re.fullmatch("#([0-9a-f])([0-9a-f])([0-9a-f])", text):
        return "#" + "".join(digit * 2 for digit in short.groups())
    return text if re.fullmatch("#[0-9a-f]{6}", text) else COLOURS.get(text)


def _colour(given: object) -> str:
    if found := colour_of(given):
        return found
    raise Misuse(
        tr(
            '{given} is no colour; write "#rrggbb", or {colours}',
            given=repr(given),
            colours=listing(COLOURS, "or"),
        )
    )


def _picture(given: object) -> str:
    if found := pictures().get(str(given).strip().lower()):
        return found
    raise Misuse(
        tr(
            "there is no picture {given}; there are {pictures}",
            given=repr(given),
            pictures=listing(sorted(pictures())),
        )
    )


def _words(given: Iterable[object]) -> tuple[str, ...]:
    return (given,) if isinstance(given, str) else tuple(map(str, given))


def style_of(look: Look) -> Style:
    if not (all(isinstance(each, Mapping) for each in (look.colours, look.pictures, look.counts))):
        raise Misuse(
            tr(
                "colours, pictures and counts are dicts, such as {example}",
                example='{"king": "crown"}',
            )
        )
    roles = tuple(plain_name(clean(role))[:20] for role in _words(look.roles))
    seats = [*map(_colour, _words(look.seats))]
    seats = seats or ([COLOURS[role] for role in roles] if set(roles) <= set(COLOURS) else [])
    return Style(
        roles,
        (*seats, *(each for each in _SEATS if each not in seats)),
        _colour(look.table or _TABLE),
        _colour(look.board or _BOARD),
        {str(key): _colour(each) for key, each in look.colours.items()},
        {str(key): _picture(each) if each else "" for key, each in look.pictures.items()},
        {str(key): min(999, max(0, index(each))) for key, each in look.counts.items()},
        tuple(map(_words, look.rows)),
        *map(_words, (look.hide, look.spread, look.shared)),
    )
