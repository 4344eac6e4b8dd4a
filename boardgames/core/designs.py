"""A design: all that users can redraw of a game, such as its map or its cards, as one document."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar, Self

from msgspec import Struct

from boardgames.core.errors import OptionError
from boardgames.core.options import Named, Options, Value, plain_name
from boardgames.core.text import listing, quote


class Design(Struct, frozen=True, kw_only=True):
    """A subclass adds the game's own fields. All are hashable, and survive JSON."""

    title: str
    about: str = ""

    @property
    def id(self) -> str:
        return plain_name(self.title.replace(",", " ").replace(";", " "))

    @abstractmethod
    def faults(self) -> Iterator[str]:
        """What keeps it from being played. Limits of size come first, and end the list."""

    def warnings(self) -> Iterator[str]:
        """What can be played, but is unlikely to be meant."""
        yield from ()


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
            raise OptionError(f"design {quote(design.title)}: {fault}")
        return super().read(values | {"design": design.id, "content": design})

    def for_record(self) -> dict[str, object]:
        left_out = ("design", "content") if self.is_standard else ()
        return {name: each for name, each in super().for_record().items() if name not in left_out}

    def as_house_rules(self) -> dict[str, Value]:
        own: dict[str, Value] = {"design": self.the_design.id, "content": self.the_design}
        return self.changes() | ({} if self.the_design in self.stock else own)

    def caption(self, name: str) -> str:
        return self.the_design.title if name == "design" else super().caption(name)


def find_design(name: str, among: Sequence[Design]) -> Design:
    for design in among:
        if design.id == name:
            return design
    known = listing(dict.fromkeys(design.id for design in among), "or")
    raise OptionError(f"unknown design {quote(name)}; choose {known}")
