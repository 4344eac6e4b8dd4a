"""The reader's language. See docs/contributor/translating.md.

A message is a whole sentence with named values, as in `tr("{name} passes.", name=name)`.
A `context` tells apart two messages that are alike in English.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, wraps
from gettext import NullTranslations
from typing import Any, ParamSpec, Self, TypeVar

STORED = "stored"  # the context of the texts that `tr_stored` looks up
_CHINESE = "[\u3000-\u9fff\uff00-\uff60]"
_SPACE_BY_A_BLANK = re.compile(rf"(?<=\}}) (?={_CHINESE})|(?<={_CHINESE}) (?=\{{)")
_NEEDLESS_SPACE = re.compile(rf"(?<={_CHINESE})\0(?={_CHINESE})")
_P = ParamSpec("_P")
_T = TypeVar("_T")


@dataclass(frozen=True, eq=False)
class Language:
    code: str  # such as zh_CN
    catalog: NullTranslations = field(default_factory=NullTranslations)

    @cached_property
    def separators(self) -> Mapping[int, str]:
        """What stands in numbers for the English comma and point, where they differ."""
        with speaking(self):
            sample = tr("1,000.5", context="a number, with this language's separators")
        group, point = sample[1:-5], sample[-2:-1]
        return {} if (group, point) == (",", ".") else {ord(","): group, ord("."): point}


ENGLISH = Language("en")
_chosen = ENGLISH
_for_now: ContextVar[Language | None] = ContextVar("language", default=None)


def spoken() -> Language:
    return _for_now.get() or _chosen


def speak(language: Language) -> None:
    """From now on, in every thread."""
    global _chosen
    _chosen = language


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """In this thread only, as for a file that scripts read."""
    before = _for_now.set(language)
    try:
        yield
    finally:
        _for_now.reset(before)


def tr(message: str, /, *, context: str = "", **values: object) -> str:
    catalog = spoken().catalog
    words = catalog.pgettext(context, message) if context else catalog.gettext(message)
    return _filled(words, values) if values else words


def plural(one: str, many: str, n: int, /, *, context: str = "", **values: object) -> str:
    """The number is the value `{n}`."""
    catalog = spoken().catalog
    words = catalog.npgettext(context, one, many, n) if context else catalog.ngettext(one, many, n)
    return _filled(words, {"n": n, **values})


class Phrase(str):
    """English text that remembers its message, so that it can be translated when it is shown.

    It is English as a key, in JSON, and under `str`, `+` and `join`. It is in the reader's
    language under `said` and `format`, in an f-string, and wherever text is drawn.
    """

    message: str
    context: str
    values: Mapping[str, object]

    def __new__(cls, message: str, context: str = "", values: Mapping[str, object] = {}) -> Self:
        with speaking(ENGLISH):
            phrase = super().__new__(cls, message.format_map(values) if values else message)
        phrase.message, phrase.context, phrase.values = message, context, values
        return phrase

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        return type(self), (self.message, self.context, dict(self.values))

    def __format__(self, spec: str) -> str:
        return format(self.format(), spec)

    def format(self, /, **values: object) -> str:  # type: ignore[override]
        return tr(self.message, context=self.context, **self.values, **values)


def later(message: str, /, *, context: str = "", **values: object) -> str:
    """For a constant, which is made before any language is chosen, and for a key that is shown."""
    return Phrase(message, context, values)


def said(text: str) -> str:
    """What `later` gave, in the reader's language. Any other text stays as it is."""
    return text.format() if isinstance(text, Phrase) else text


def stored(text: str) -> str:
    """Marks stock text that goes into files or to other laptops, and so must stay plain English."""
    return text


def tr_stored(text: str) -> str:
    """Stock text, from `stored` or from a data file, in the reader's language."""
    return text and spoken().catalog.pgettext(STORED, text)


def figure(value: float, spec: str = "") -> str:
    """Like `format`, with the reader's separators. Messages do this to their own numbers."""
    text, separators = format(value, spec), spoken().separators
    return text.translate(separators) if separators else text


def cached_by_language(size: int) -> Callable[[Callable[_P, _T]], Callable[_P, _T]]:
    """`lru_cache`, for a function whose result holds words."""

    def decorate(function: Callable[_P, _T]) -> Callable[_P, _T]:
        @lru_cache(size)
        def cached(language: Language, *given: Any, **named: Any) -> _T:
            return function(*given, **named)

        @wraps(function)
        def call(*given: Any, **named: Any) -> _T:
            return cached(spoken(), *given, **named)

        return call

    return decorate


@dataclass(frozen=True)
class _Figure:
    value: float

    def __format__(self, spec: str) -> str:
        return figure(self.value, spec)


def _filled(words: str, values: Mapping[str, Any]) -> str:
    if spoken().separators:
        values = {k: _Figure(v) if type(v) in (int, float) else v for k, v in values.items()}
    if words.isascii():
        return words.format_map(values)
    # Chinese has a space beside a number or a Latin name, and none if the value is Chinese too.
    marked = _SPACE_BY_A_BLANK.sub("\0", words).format_map(values)
    return _NEEDLESS_SPACE.sub("", marked).replace("\0", " ")
