"""A game's options, declared once.

A game subclasses `Options` and annotates each field with its kind. The set-up form, `--set`,
validation and the record header all come from that class.
"""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from functools import cache
from typing import ClassVar, Self, get_args, get_type_hints

import msgspec

from boardgames.core.errors import OptionError
from boardgames.core.language import said, tr, tr_stored
from boardgames.core.text import labelled, listing, quote, series, titled

Value = bool | int | str | msgspec.Struct

_WHOLE_NUMBER = re.compile(r"([+-]?[0-9]{1,18})(\.0*)?")
_TRUTH = {
    **dict.fromkeys(("true", "yes", "on", "1"), True),
    **dict.fromkeys(("false", "no", "off", "0"), False),
}


@dataclass(frozen=True)
class Kind(ABC):
    """What an option is called, what it does and which values it takes."""

    type_name: ClassVar[str]
    label: str
    help: str
    _: KW_ONLY
    seating: bool = False  # about who plays, and so no house rule

    @property
    @abstractmethod
    def allowed(self) -> str:
        """The range, in words."""

    @abstractmethod
    def read(self, text: str) -> Value | None:
        """The value that `text` spells, or None if it is not allowed."""

    def show(self, value: Value) -> str:
        return str(value)


@dataclass(frozen=True)
class Whole(Kind):
    type_name = "integer"
    low: int
    high: int

    @property
    def allowed(self) -> str:
        return tr("a whole number in {low}-{high}", low=self.low, high=self.high)

    def read(self, text: str) -> int | None:
        found = _WHOLE_NUMBER.fullmatch(text)
        return int(found[1]) if found and self.low <= int(found[1]) <= self.high else None


@dataclass(frozen=True)
class Switch(Kind):
    type_name = "boolean"

    @property
    def allowed(self) -> str:
        return tr("true or false")

    def read(self, text: str) -> bool | None:
        return _TRUTH.get(text.lower())

    def show(self, value: Value) -> str:
        return tr("on") if value else tr("off")


@dataclass(frozen=True)
class OneOf(Kind):
    type_name = "choice"
    captions: Mapping[Value, str]

    @property
    def allowed(self) -> str:
        return listing(self.captions, "or")

    def read(self, text: str) -> Value | None:
        number = _WHOLE_NUMBER.fullmatch(text)
        spelling = str(int(number[1])) if number else text.lower()
        return next((value for value in self.captions if str(value) == spelling), None)

    def show(self, value: Value) -> str:
        return said(self.captions[value])


@dataclass(frozen=True)
class Text(Kind):
    """A value with a notation of its own; `tidy` gives its standard spelling, or None."""

    type_name = "text"
    form: str
    tidy: Callable[[str], str | None]

    @property
    def allowed(self) -> str:
        return said(self.form)

    def read(self, text: str) -> str | None:
        return self.tidy(text)


@dataclass(frozen=True)
class Named(Kind):
    """The name of a piece of content, or one for each seat. `Options.check` looks it up."""

    type_name = "name"
    stock: Mapping[str, tuple[str, str]]  # name -> its title, and a line about it
    per_seat: bool = False  # a list, which repeats if it is short

    @property
    def allowed(self) -> str:
        names = listing(filter(None, self.stock), "or")
        return tr("{names}, for each seat", names=names) if self.per_seat else names

    def read(self, text: str) -> str | None:
        names = [plain_name(name) for name in re.split("[,;]", text)]
        return ",".join(names) if self.per_seat or len(names) == 1 else None

    def show(self, value: Value) -> str:
        return series(tr_stored(self.stock.get(name, (name,))[0]) for name in str(value).split(","))


def plain_name(text: str) -> str:
    """`Ember Crown` and `ember-crown` both name `ember_crown`."""
    return re.sub(r"[\s_-]+", "_", text.strip().casefold())


@dataclass(frozen=True)
class Content(Kind):
    """Definitions that names refer to. Records hold them; forms and lists leave them out."""

    type_name = "content"
    shape: type[msgspec.Struct]

    @property
    def allowed(self) -> str:
        return tr("a JSON object")

    def read(self, text: str) -> None:
        return None


@dataclass(frozen=True)
class Option:
    name: str
    default: Value
    kind: Kind

    def read(self, given: object) -> Value:
        """Check a value from a file, a form or the command line."""
        if isinstance(self.kind, Content):
            try:
                return msgspec.convert(given, self.kind.shape, strict=False)
            except msgspec.ValidationError as error:
                raise OptionError(
                    tr("option {name}: {error}", name=self.name, error=error)
                ) from None
        if isinstance(self.kind, Text | Named) and isinstance(given, list):
            given = ",".join(map(str, given))
        if isinstance(given, str) and not isinstance(self.kind, Named):
            given = unicodedata.normalize("NFKC", given)  # a Chinese keyboard's commas and digits
        value = self.kind.read(str(given).strip()) if isinstance(given, str | int | float) else None
        if value is None:
            raise OptionError(
                tr(
                    "option {name} must be {allowed}, not {given}",
                    name=self.name,
                    allowed=self.kind.allowed,
                    given=quote(given),
                )
            )
        return value


class Options(msgspec.Struct, frozen=True):
    """Base of each game's options."""

    window_defaults: ClassVar[Mapping[str, Value]] = {}  # where people at a screen need others

    @classmethod
    @cache
    def declared(cls) -> Mapping[str, Option]:
        hints = get_type_hints(cls, include_extras=True)
        return {
            field.name: Option(field.name, field.default, get_args(hints[field.name])[1])
            for field in msgspec.structs.fields(cls)
        }

    @classmethod
    def read(cls, given: Mapping[str, object]) -> Self:
        """Check the given values; a missing option takes its default."""
        options = cls(**cls.read_values(given))
        options.check()
        return options.completed()

    @classmethod
    def read_values(cls, given: Mapping[str, object]) -> dict[str, Value]:
        """The given values, each checked by itself, under their proper names."""
        declared = cls.declared()
        values = {}
        for name, value in given.items():
            option = declared.get(name.strip().lower().replace("-", "_"))
            if option is None:
                raise OptionError(
                    tr(
                        "unknown option {name}; there are {declared}",
                        name=quote(name),
                        declared=listing(declared),
                    )
                )
            if value is not None:
                values[option.name] = option.read(value)
        return values

    @classmethod
    def of_record(cls, given: Mapping[str, object]) -> Mapping[str, object]:
        """With any stock content that a record names but does not hold, as first released."""
        return given

    def check(self) -> None:
        """Raise `OptionError` for values that are each in range but make no game."""

    def completed(self) -> Self:
        """These options with all the content that they name, so that a record stands alone."""
        return self

    @classmethod
    def offered(cls) -> list[Option]:
        """The options that people set."""
        return [
            option for option in cls.declared().values() if not isinstance(option.kind, Content)
        ]

    def as_dict(self) -> dict[str, Value]:
        return msgspec.structs.asdict(self)

    def for_record(self) -> dict[str, object]:
        """As JSON values, for a record's header or for a guest."""
        values: dict[str, object] = msgspec.to_builtins(self)
        return values

    def changes(self) -> dict[str, Value]:
        """The house rules: the options that differ from their defaults."""
        return {
            option.name: value
            for option in self.offered()
            if (value := getattr(self, option.name)) != option.default
            and value != self.window_defaults.get(option.name)
            and not option.kind.seating
        }

    def as_house_rules(self) -> dict[str, Value]:
        """The changes, with any content that a friend needs for them."""
        return self.changes()

    def caption(self, name: str) -> str:
        """An option's value, in words."""
        return self.declared()[name].kind.show(getattr(self, name))

    def role_name(self, role: str) -> str:
        """A game marks its roles' titles as `stored`."""
        return tr_stored(titled(role))

    @property
    def changes_a_rule(self) -> bool:
        """Picking a scenario or a map does not."""
        return not all(isinstance(self.declared()[name].kind, Named) for name in self.changes())

    def house_rules(self) -> list[str]:
        """The changes, in words."""
        declared = self.declared()
        return [labelled(declared[name].kind.label, self.caption(name)) for name in self.changes()]
