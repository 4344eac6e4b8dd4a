"""Copying a user's values, and finding the piles among them."""

from collections import Counter, OrderedDict, defaultdict, deque
from collections.abc import Iterable
from enum import Enum
from fractions import Fraction
from types import FunctionType, NoneType
from typing import Any

from boardgames.core.language import tr
from boardgames.sdk.signals import Misuse
from boardgames.sdk.values.grids import Cell, Grid, HexGrid
from boardgames.sdk.values.ordered import SortedFrozenSet, SortedSet
from boardgames.sdk.values.pieces import Card, Pile, Track

MODULE = "game_file"  # what a user's file is called while it runs

Values = dict[str, Any]

_FIXED = frozenset({NoneType, bool, int, float, str, range, Fraction, Card, Cell, SortedFrozenSet})
_are_fixed = _FIXED.issuperset
_DICTS = frozenset({dict, Grid, HexGrid, Track, Counter, defaultdict, OrderedDict})


def copy_values(values: Values) -> Values:
    """What two attributes share, they share in the copy."""
    twin, copies = values.copy(), dict[int, Any]()
    for name, value in values.items():
        if type(value) not in _FIXED:
            try:
                twin[name] = copied(value, copies)
            except Unfit as unfit:
                raise Unfit(unfit.type_name, name) from None
    return twin


def copied(value: Any, copies: dict[int, Any]) -> Any:
    kind = type(value)
    if kind in _FIXED:
        return value
    if id(value) in copies:
        return copies[id(value)]
    twin: Any
    if kind is list or kind is Pile:
        if kind is list:
            twin = value[:]
        else:
            twin = list.__new__(Pile)
            twin[:], twin.seen_by = value, copied(value.seen_by, copies)
        copies[id(value)] = twin
        if not _are_fixed(map(type, value)):
            twin[:] = [copied(each, copies) for each in value]
    elif kind in _DICTS:
        twin = copies[id(value)] = value.copy()
        if not _are_fixed(map(type, value.values())):
            for key, each in value.items():
                twin[key] = copied(each, copies)
    elif kind is tuple:
        fixed = _are_fixed(map(type, value))
        return value if fixed else tuple([copied(each, copies) for each in value])
    else:
        return _copied_slowly(value, copies)
    return twin


def _copied_slowly(value: Any, copies: dict[int, Any]) -> Any:
    kind = type(value)
    if kind in (set, SortedSet):
        return copies.setdefault(id(value), SortedSet(value))
    if kind is frozenset:
        return SortedFrozenSet(value)
    if kind is deque:
        return copies.setdefault(
            id(value), deque([copied(each, copies) for each in value], value.maxlen)
        )
    if is_named(value):
        return value
    if is_record(value):
        return kind._make([copied(each, copies) for each in value])
    if is_own_object(value):
        twin = copies[id(value)] = object.__new__(kind)
        vars(twin).update({name: copied(each, copies) for name, each in vars(value).items()})
        return twin
    raise Unfit(type(value).__name__)


class Unfit(Misuse):
    """A value of a type that cannot be saved, in the `attribute` of that name if it is known."""

    def __init__(self, type_name: str, attribute: str = "") -> None:
        holder = f"self.{attribute}" if attribute else tr("a value")
        cause = tr(
            "{holder} holds a {type}, which cannot be saved. Keep numbers, text, cards, piles and "
            "boards, and lists, tuples, sets and dicts of them",
            holder=holder,
            type=type_name,
        )
        super().__init__(cause, attribute=attribute)
        self.type_name = type_name


def is_named(value: object) -> bool:
    """Whether the user's file has it under a name of its own."""
    if isinstance(value, FunctionType | type):
        return value.__module__ == MODULE and value.__qualname__.isidentifier()
    return isinstance(value, Enum)


def is_record(value: object) -> bool:
    return isinstance(value, tuple) and hasattr(value, "_fields")


def is_own_object(value: object) -> bool:
    kind = type(value)
    is_plain = kind.__new__ is object.__new__ and not hasattr(kind, "_course")
    return is_plain and is_named(kind) and hasattr(value, "__dict__")


Path = tuple[Any, ...]
_DEEPEST = 3


def piles_in(values: Values) -> list[tuple[Path, Pile]]:
    """Each with the attribute and the keys that lead to it."""
    found: list[tuple[Path, Pile]] = []
    _find_piles(values.items(), (), found)
    return found


def _find_piles(
    held: Iterable[tuple[Any, Any]], path: Path, found: list[tuple[Path, Pile]]
) -> None:
    for key, value in held:
        if type(value) in _FIXED:
            continue
        if isinstance(value, Pile):
            found.append(((*path, key), value))
        elif len(path) < _DEEPEST:
            inner = (
                value if isinstance(value, list | tuple | dict) else getattr(value, "__dict__", ())
            )
            if not _are_fixed(map(type, inner.values() if isinstance(inner, dict) else inner)):
                pairs = inner.items() if isinstance(inner, dict) else enumerate(inner)
                _find_piles(pairs, (*path, key), found)
