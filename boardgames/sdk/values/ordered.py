"""Sets that are gone through in order. Python's own order differs from one process to the next."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import Any

_MAKE_A_SET = (
    "__and__ __or__ __sub__ __xor__ __rand__ __ror__ __rsub__ __rxor__ "
    "copy difference intersection symmetric_difference union"
)


def _sorted(items: list[Any]) -> list[Any]:
    if items and not isinstance(items[0], frozenset):  # for which < means "is a part of"
        with suppress(TypeError):
            return sorted(items)
    return sorted(items, key=repr)


def in_order(items: Iterable[Any]) -> list[Any]:
    return _sorted(list(items)) if type(items) in (set, frozenset) else list(items)


def _shown(items: Iterable[Any]) -> str:
    return "{" + ", ".join(map(repr, items)) + "}"


class SortedSet(set[Any]):
    def __iter__(self) -> Iterator[Any]:
        return iter(_sorted(list(super().__iter__())))

    def __repr__(self) -> str:
        return _shown(self)

    def pop(self) -> Any:
        if not self:
            raise KeyError("pop from an empty set")
        self.remove(first := next(iter(self)))
        return first


class SortedFrozenSet(frozenset[Any]):
    def __iter__(self) -> Iterator[Any]:
        return iter(_sorted(list(super().__iter__())))

    def __repr__(self) -> str:
        return _shown(self)


def _keeping_order(kind: type, method: Callable[..., Any]) -> Callable[..., Any]:
    def made(*sets: Any) -> Any:
        result = method(*sets)
        return result if result is NotImplemented else kind(result)

    return made


for _kind, _plain in ((SortedSet, set), (SortedFrozenSet, frozenset)):
    _kind.__name__ = _plain.__name__  # for error messages
    for _name in _MAKE_A_SET.split():
        setattr(_kind, _name, _keeping_order(_kind, getattr(_plain, _name)))
