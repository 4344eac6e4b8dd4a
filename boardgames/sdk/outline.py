"""All that a game's file declares, as data. A guest gets this in place of the file."""

import re
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from boardgames.core.game import PLAYERS
from boardgames.core.language import ENGLISH, later, said, speaking
from boardgames.core.options import Kind, OneOf, Options, Switch, Whole
from boardgames.core.text import capital, sentence, titled
from boardgames.sdk.events import MOST_PLAYERS

MOST_DECLARED, LONGEST_RULES = 40, 20_000
ROLES = ("first", "second", "third", "fourth", "fifth", "sixth")
_ROLE_TITLES = (
    later("First", context="seat"),
    later("Second", context="seat"),
    later("Third", context="seat"),
    later("Fourth", context="seat"),
    later("Fifth", context="seat"),
    later("Sixth", context="seat"),
)
HOW_MANY = "how many play"  # the help of the option that we add

Colour = Annotated[str, Meta(pattern=r"^#[0-9a-f]{6}\Z")]
Picture = Annotated[str, Meta(pattern=r"^((emblems|own)/[a-z]+)?\Z")]
Words = Annotated[str, Meta(max_length=300)]
Players = Annotated[int, Meta(ge=1, le=MOST_PLAYERS)]


def as_typed(text: str) -> str:
    """A user's words as a sentence. They are not in the reader's language, so nor is their stop."""
    with speaking(ENGLISH):
        return sentence(text)


class Setting(Struct, frozen=True):
    """An option. Its name is `attribute` in lower case."""

    attribute: Annotated[str, Meta(pattern=r"^[^\W\d]\w{0,39}\Z")]
    default: bool | int | str
    help: Words
    low: int = 0
    high: int = 0
    choices: tuple[int | str, ...] = ()
    shapes_setup: bool = False  # so a referee cannot change it

    @property
    def kind(self) -> Kind:
        label = capital(self.attribute.lower().replace("_", " "))
        about = as_typed(self.help) if self.help else ""
        if self.attribute == PLAYERS:
            label, about = (
                later("Players"),
                later("How many play.") if self.help == HOW_MANY else about,
            )
        if isinstance(self.default, bool):
            return Switch(label, about)
        if self.choices:
            return OneOf(label, about, {_spelt(each): str(each) for each in self.choices})
        return Whole(label, about, self.low, self.high, seating=self.attribute == PLAYERS)

    def value_of(self, options: Options) -> Any:
        value = getattr(options, self.attribute.lower())
        return next((each for each in self.choices if _spelt(each) == value), value)


def _spelt(value: Any) -> Any:
    return value.lower() if isinstance(value, str) else value


class Style(Struct, frozen=True):
    """A checked `Look`."""

    roles: tuple[Words, ...]
    seats: Annotated[tuple[Colour, ...], Meta(min_length=MOST_PLAYERS)]
    table: Colour
    board: Colour
    colours: dict[str, Colour]
    pictures: dict[str, Picture]
    counts: dict[str, Annotated[int, Meta(ge=0, le=999)]]
    rows: tuple[tuple[str, ...], ...]
    hide: tuple[str, ...]
    spread: tuple[str, ...]
    shared: tuple[str, ...]


class Outline(Struct, frozen=True):
    id: Annotated[str, Meta(pattern=r"^\w{1,40}\Z")]
    source: Annotated[str, Meta(pattern=r"^[0-9a-f]{64}\Z")]
    title: Words
    designer: Words
    minutes: int
    rules: Annotated[str, Meta(max_length=LONGEST_RULES)]
    players: tuple[Players, Players]
    settings: Annotated[tuple[Setting, ...], Meta(max_length=MOST_DECLARED + 1)]
    endings: tuple[Words, ...]
    losses: tuple[Words, ...]  # of those, the ones that everyone loses by
    has_secrets: bool
    style: Style

    @property
    def paragraphs(self) -> list[str]:
        """Of the rules. Each item of a list is one."""
        parts = re.split(r"\n\s*\n|\n(?=\s*(?:[-*•]|\d+\.) )", self.rules)
        return [" ".join(part.split()) for part in parts if part.strip()]

    def seats(self, options: Options) -> int:
        return int(getattr(options, PLAYERS, self.players[0]))

    def roles(self, options: Options) -> tuple[str, ...]:
        named = self.style.roles
        return (*named, *ROLES[len(named) :])[: self.seats(options)]


def options_of(outline: Outline) -> type[Options]:
    fields = [
        (each.attribute.lower(), Annotated[type(each.default), each.kind], _spelt(each.default))
        for each in outline.settings
    ]

    def role_name(options: Options, role: str) -> str:
        is_ours = role in ROLES and role not in outline.style.roles
        return said(_ROLE_TITLES[ROLES.index(role)]) if is_ours else titled(role)

    made: Any = msgspec.defstruct(
        "OwnOptions", fields, bases=(Options,), namespace={"role_name": role_name}, frozen=True
    )
    return made  # type: ignore[no-any-return]
