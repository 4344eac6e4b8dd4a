"""A user's values as JSON, with what a seat may not see left out; and back again.

Numbers, text and None stand as they are. All else is a list that begins with its kind.
"""

from collections import Counter, OrderedDict, defaultdict, deque
from collections.abc import Mapping
from enum import Enum
from fractions import Fraction
from math import isfinite
from types import NoneType
from typing import Any

from boardgames.core.game import EVERYTHING
from boardgames.sdk.values.copying import Unfit, Values, is_named, is_own_object, is_record
from boardgames.sdk.values.grids import Cell, Grid, HexGrid
from boardgames.sdk.values.ordered import SortedFrozenSet, SortedSet, in_order
from boardgames.sdk.values.pieces import Card, Pile, Track, seers

MOST_VALUES = 200_000
_PLAIN = frozenset({NoneType, bool, int, str})
_FACTORIES = {kind.__name__: kind for kind in (int, float, str, list, dict)} | {"set": SortedSet}
_DICTS = {kind.__name__: kind for kind in (dict, Counter, OrderedDict)}


class Hidden(Pile):
    """A pile that this seat may not see: it holds None for each card."""

    __slots__ = ()


class Thing:
    """An object of one of the user's own classes, where their file is not at hand."""

    def __init__(self, text: str) -> None:
        self._text = text

    def __repr__(self) -> str:
        return self._text


def pack_values(values: Values, seat: int | None) -> dict[str, Any]:
    packer, packed = _Packer(seat), {}
    for name, value in values.items():
        try:
            packed[name] = packer.pack(value)
        except Unfit as unfit:
            raise Unfit(unfit.type_name, name) from None
    return packed


def pack(value: Any, seat: int | None = None) -> Any:
    return value if type(value) in _PLAIN else _Packer(seat).pack(value)


def described(value: Any) -> str:
    """Python's own words for an object without any would hold its address."""
    text = str(value)
    return str(getattr(value, "name", type(value).__name__)) if " at 0x" in text else text


class _Packer:
    def __init__(self, seat: int | None) -> None:
        self._seat, self._met, self._hidden = seat, dict[int, int](), 0

    def _all(self, items: Any) -> list[Any]:
        return [each if type(each) in _PLAIN else self.pack(each) for each in items]

    def _pairs(self, held: Mapping[Any, Any]) -> list[Any]:
        return self._all([part for pair in held.items() for part in pair])

    def pack(self, value: Any) -> Any:
        kind = type(value)
        if kind in _PLAIN:
            return value
        if kind is Card:
            return ["card", str(value), *self._pairs(vars(value))]
        if kind is Cell or kind is tuple:
            return ["cell" if kind is Cell else "tuple", *self._all(value)]
        if kind is float:
            return value if isfinite(value) else ["float", str(value)]
        if kind is range:
            return ["range", value.start, value.stop, value.step]
        if kind is Fraction:
            return ["fraction", value.numerator, value.denominator]
        if isinstance(value, frozenset):
            return ["frozenset", *self._all(in_order(value))]
        if isinstance(value, Enum):
            return ["member", kind.__name__, value.name]
        if is_named(value):
            return ["named", value.__name__]
        if is_record(value):
            return ["record", kind.__name__, *self._pairs(value._asdict())]
        if id(value) in self._met:
            return ["same", self._met[id(value)]]
        self._met[id(value)] = len(self._met)
        return self._changeable(value)

    def _changeable(self, value: Any) -> list[Any]:
        kind = type(value)
        if kind is list:
            return ["list", *self._all(value)]
        if kind is Pile:
            seen, seat = seers(value.seen_by), self._seat
            who = value.seen_by if isinstance(value.seen_by, int | str | None) else [*(seen or ())]
            if seen is None or seat in seen or seat == EVERYTHING:
                return ["pile", who, *self._all(value)]
            self._hidden += 1
            return ["hidden", who, len(value)]
        if kind in (Grid, HexGrid):
            is_whole = len(value) == value.width * value.height
            size = [value.width, value.height] if is_whole else [value.width // 2 + 1, None]
            return ["hexes" if kind is HexGrid else "grid", *size, *self._all(value.values())]
        if kind is Track:
            labels = [part for pair in value.labels.items() for part in pair]
            return ["track", value.last, bool(value.loop), labels, *self._pairs(value)]
        if kind in _DICTS.values():
            return [kind.__name__, *self._pairs(value)]
        if kind is defaultdict and value.default_factory in _FACTORIES.values():
            return ["defaultdict", value.default_factory.__name__, *self._pairs(value)]
        if kind in (set, SortedSet):
            return ["set", *self._all(in_order(value))]
        if kind is deque:
            return ["deque", value.maxlen, *self._all(value)]
        if is_own_object(value):
            hidden, fields = self._hidden, self._pairs(vars(value))
            text = described(value) if hidden == self._hidden else kind.__name__
            return ["object", kind.__name__, text, *fields]
        raise Unfit(kind.__name__)


def unpack_values(packed: Mapping[str, Any], names: Mapping[str, Any] | None = None) -> Values:
    """`names` are those of the user's file. Without them, its own classes become `Thing`s."""
    unpacker = _Unpacker(names)
    return {name: unpacker.unpack(value) for name, value in packed.items()}


def unpack(packed: Any) -> Any:
    return _Unpacker(None).unpack(packed)


class _Unpacker:
    def __init__(self, names: Mapping[str, Any] | None) -> None:
        self._names, self._met, self._left = names, list[Any](), MOST_VALUES

    def _all(self, items: list[Any]) -> list[Any]:
        return [self.unpack(each) if type(each) is list else each for each in items]

    def _pairs(self, items: list[Any]) -> dict[Any, Any]:
        parts = self._all(items)
        return dict(zip(parts[::2], parts[1::2], strict=True))

    def _meet(self, empty: Any, size: int = 0) -> Any:
        self._left -= max(0, size)
        if self._left < 0:
            raise ValueError(f"more than {MOST_VALUES:,} values")
        self._met.append(empty)
        return empty

    def unpack(self, packed: Any) -> Any:
        names = self._names
        match packed:
            case ["card", name, *fields]:
                return Card(name, **self._pairs(fields))
            case ["cell", x, y]:
                return Cell(x, y)
            case ["tuple", *items]:
                return tuple(self._all(items))
            case ["float", text]:
                return float(text)
            case ["range", *bounds]:
                return range(*bounds)
            case ["fraction", above, below]:
                return Fraction(above, below)
            case ["frozenset", *items]:
                return SortedFrozenSet(self._all(items))
            case ["member", kind, name]:
                return names[kind][name] if names else name
            case ["named", name]:
                return names[name] if names else name
            case ["record", kind, *fields]:
                held = self._pairs(fields)
                return names[kind](**held) if names and kind in names else _record(kind, held)
            case ["same", number]:
                return self._met[number]
            case list():
                return self._changeable(packed)
        return packed

    def _changeable(self, packed: list[Any]) -> Any:
        value: Any
        match packed:
            case ["list", *items]:
                (value := self._meet([])).extend(self._all(items))
            case ["pile", seen_by, *items]:
                (value := self._meet(Pile((), seen_by))).extend(self._all(items))
            case ["hidden", seen_by, count]:
                (value := self._meet(Hidden((), seen_by), count)).extend([None] * count)
            case ["grid" | "hexes" as kind, width, height, *items]:
                value = self._meet((Grid if kind == "grid" else HexGrid)(width, height))
                value.update(zip(list(value), self._all(items), strict=True))
            case ["track", last, loop, labels, *items]:
                value = self._meet(Track(last, (), self._pairs(labels), loop))
                value.update(self._pairs(items))
            case ["defaultdict", factory, *items]:
                (value := self._meet(defaultdict(_FACTORIES[factory]))).update(self._pairs(items))
            case ["set", *items]:
                (value := self._meet(SortedSet())).update(self._all(items))
            case ["deque", longest, *items]:
                (value := self._meet(deque(maxlen=longest))).extend(self._all(items))
            case ["object", kind, text, *fields]:
                own = self._names and self._names[kind]
                value = self._meet(object.__new__(own) if own else Thing(str(text)))
                vars(value).update(self._pairs(fields))
            case [kind, *items]:
                (value := self._meet(_DICTS[kind]())).update(self._pairs(items))
        return value


class Record(tuple[Any, ...]):
    """One of the user's named tuples, where their file is not at hand."""

    kind: str
    fields: dict[str, Any]

    def __getattr__(self, name: str) -> Any:
        if name not in vars(self).get("fields", ()):
            raise AttributeError(name)
        return self.fields[name]

    def __repr__(self) -> str:
        return f"{self.kind}({', '.join(f'{name}={each!r}' for name, each in self.fields.items())})"


def _record(kind: str, fields: dict[str, Any]) -> Record:
    record = Record(fields.values())
    record.kind, record.fields = kind, fields
    return record
