"""The referee's edits: what a game declares of them, and what the seats are told.

A game lists `Form`s, which are sentences with blanks. The notation, its error messages, the
referee's panel and the log's lines all come from those.
"""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from boardgames.core.game import AnyState, Event, Game
from boardgames.core.language import stored, tr, tr_stored
from boardgames.core.text import capital

BLANK = "{}"
HIDDEN = stored("(secret)")
_NAME = re.compile(r"[A-Za-z]([^\d#()]*[A-Za-z])?")  # as in `slot 3 (Knight)`

Caption = str | int | tuple[str | int, ...]
"""Words for people, in English since events hold them. A number is a seat, shown by its name.

A tuple is `stored` words with blanks, and then the seats or users' own words that fill them.
"""


class Choice(NamedTuple):
    """One way to fill a blank."""

    word: str  # in notation
    value: Any
    caption: Caption
    spot: str = ""  # where it is on the board: a key of `Board.spots`


class Blank(NamedTuple):
    what: str  # such as "a piece"
    choices: Callable[..., Sequence[Choice] | range]  # given the state, and the earlier values
    now: Callable[..., int] | None = None  # the same, for the number that a counter stands at


class Change(NamedTuple):
    """What an edit leads to."""

    state: AnyState
    events: Sequence[Event] = ()  # that follow from it
    secret: Collection[int] = ()  # the places of the blanks that are told only to `known_to`
    known_to: tuple[int, ...] = ()


@dataclass(frozen=True)
class Form:
    title: str  # of its button
    notation: str  # such as "move {} to {}"; its translation is for reading only
    blanks: Sequence[Blank]
    apply: Callable[..., Change]  # given the state and the values; may raise `RefusedError`

    def write(self, words: Sequence[object]) -> str:
        return filled(self.notation, words)

    @property
    def outline(self) -> str:
        return self.write([f"<{blank.what.split()[-1]}>" for blank in self.blanks])

    @property
    def in_words(self) -> str:
        return capital(filled(tr_stored(self.notation), ["…"] * len(self.blanks)))


@dataclass(frozen=True)
class Referee:
    """`REFEREE` in the game's `referee` module."""

    forms: Sequence[Form]
    with_options: Callable[[Any, Any], Change]  # the state under other rules, or `RefusedError`
    fixed: Collection[str] = ()  # the options that cannot change, besides seating and content


def seat_choices(state: AnyState, *earlier: object) -> list[Choice]:
    return [Choice(f"seat {seat}", seat, seat) for seat in range(len(state.roles))]


def referee_of(game: Game) -> Referee:
    found: Referee = game.part("referee")
    return found


class ByReferee(Event, frozen=True):
    """Base of the events that `tell` words alike for every game."""


class Edited(ByReferee, frozen=True):
    notation: str
    captions: tuple[Caption, ...]


class RuleChanged(ByReferee, frozen=True):
    option: str
    value: str


class Looked(ByReferee, frozen=True):
    """The referee has seen every secret."""

    reveals: ClassVar[bool] = True


RefereeEvent = Edited | RuleChanged | Looked


def filled(notation: str, words: Sequence[object]) -> str:
    """Not `str.format`, since a guest takes the notation from its host."""
    first, *rest = notation.split(BLANK)
    return first + "".join(f"{word}{after}" for word, after in zip(words, rest, strict=False))


def shown(caption: Caption, names: Sequence[str]) -> str:
    if isinstance(caption, int):
        return names[caption]
    if isinstance(caption, tuple):
        words, *parts = (names[each] if isinstance(each, int) else each for each in caption or [""])
        return filled(tr_stored(words), parts)
    if (whole := tr_stored(caption)) != caption:
        return whole
    return _NAME.sub(lambda found: tr_stored(found[0]), caption)


def tell(game: Game, event: Event, names: Sequence[str]) -> str:
    """The log's line for any event of a game; empty if it has none."""
    match event:
        case Edited(notation, captions):
            edit = filled(tr_stored(notation), [shown(each, names) for each in captions])
            return tr("Referee: {edit}.", edit=edit)
        case RuleChanged(name, value):
            option = game.options.declared()[name]
            now = option.kind.show(option.read(value)) or tr("as standard")
            return tr(
                "Referee: from here on, “{label}” is {value}.", label=option.kind.label, value=now
            )
        case Looked():
            return tr("The referee looks at every secret.")
    return game.text.event(event, names)
