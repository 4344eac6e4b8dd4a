"""A design: all that users can redraw of a game, such as its map or its cards, as one document."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar, Self, TypeVar

from msgspec import Struct

from boardgames.core.errors import OptionError
from boardgames.core.language import tr, tr_stored
from boardgames.core.options import Named, Options, Value, plain_name
from boardgames.core.text import clean, listing, quote

TITLE_LIMIT, ABOUT_LIMIT = 40, 200


def text_faults(what: str, text: str, limit: int) -> Iterator[str]:
    if len(text) > limit:
        yield tr("{what} has more than {limit} characters.", what=what, limit=limit)
    elif clean(text) != text:
        yield tr("{what} has a line break or an invisible character.", what=what)


def name_faults(what: str, text: str, limit: int) -> Iterator[str]:
    if not id_of(text):
        yield tr("{what} is missing.", what=what)
    yield from text_faults(what, text, limit)


def id_of(title: str) -> str:
    return plain_name(title.replace(",", " ").replace(";", " ")).strip("_")


class Design(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, cache_hash=True):
    """A subclass adds the game's own fields. All are hashable, and survive JSON."""

    title: str
    about: str = ""

    @property
    def id(self) -> str:
        return id_of(self.title)

    @property
    def house_rules(self) -> Mapping[str, Value]:
        """The options that come with it, unless others are given."""
        return {}

    def faults(self) -> Iterator[str]:
        """What keeps it from being played."""
        yield from name_faults(tr("Its name"), self.title, TITLE_LIMIT)
        yield from text_faults(tr("The line about it"), self.about, ABOUT_LIMIT)
        yield from self.own_faults()

    @abstractmethod
    def own_faults(self) -> Iterator[str]:
        """Limits of size come first, and end the list."""

    def warnings(self) -> Iterator[str]:
        """What can be played, but is unlikely to be meant."""
        yield from ()


DesignT = TypeVar("DesignT", bound=Design)


def design_option(label: str, about: str, stock: Sequence[Design]) -> Named:
    return Named(label, about, {each.id: (each.title, each.about) for each in stock})


class DesignedOptions(Options, frozen=True):
    """A subclass declares the options `design`, a `design_option`, and `content`, the design.

    Both default to the first of `stock`. A record leaves that one out, so that the first release
    reads it, and so it must never change.
    """

    stock: ClassVar[Sequence[Design]]

    @property
    def the_design(self) -> Design:
        design: Design = getattr(self, "content")  # noqa: B009 - the subclass declares it
        return design

    @property
    def is_standard(self) -> bool:
        return self.the_design == self.stock[0]

    @classmethod
    def read(cls, given: Mapping[str, object]) -> Self:
        values = cls.read_values(given)
        own = values.get("content")
        designs = (own, *cls.stock) if isinstance(own, Design) else cls.stock
        design = find_design(str(values.get("design", designs[0].id)), designs)
        for fault in () if design in cls.stock else design.faults():
            raise OptionError(tr("design {title}: {fault}", title=quote(design.title), fault=fault))
        return super().read(
            {**design.house_rules, **values, "design": design.id, "content": design}
        )

    def for_record(self) -> dict[str, object]:
        left_out = ("design", "content") if self.is_standard else ()
        return {name: each for name, each in super().for_record().items() if name not in left_out}

    def as_house_rules(self) -> dict[str, Value]:
        own: dict[str, Value] = {"design": self.the_design.id, "content": self.the_design}
        return self.changes() | ({} if self.the_design in self.stock else own)

    @property
    def _departures(self) -> dict[str, Value]:
        given = self.the_design.house_rules
        return {name: now for name in given if (now := getattr(self, name)) != given[name]}

    def changes(self) -> dict[str, Value]:
        given = self.the_design.house_rules
        others = {name: value for name, value in super().changes().items() if name not in given}
        return others | self._departures

    def caption(self, name: str) -> str:
        return tr_stored(self.the_design.title) if name == "design" else super().caption(name)


def find_design(name: str, among: Sequence[Design]) -> Design:
    for design in among:
        if design.id == name:
            return design
    known = listing(dict.fromkeys(design.id for design in among), "or")
    raise OptionError(tr("unknown design {name}; choose {known}", name=quote(name), known=known))
