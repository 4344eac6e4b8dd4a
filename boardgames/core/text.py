"""Small helpers for text that people type or read."""

import unicodedata
from collections.abc import Iterable
from datetime import datetime
from functools import reduce

from boardgames.core import writing
from boardgames.core.language import later, said, tr

_QUOTE_LIMIT = 60
_WIDE_STOPS = ("\u3002", "\uff01", "\uff1f")  # Chinese ones, which have their own space
_JOINED_FROM = "\u0590"  # Latin, Greek and Cyrillic come before it, and need no joiner
_MONTHS = (
    later("Jan", context="month"),
    later("Feb", context="month"),
    later("Mar", context="month"),
    later("Apr", context="month"),
    later("May", context="month"),
    later("Jun", context="month"),
    later("Jul", context="month"),
    later("Aug", context="month"),
    later("Sep", context="month"),
    later("Oct", context="month"),
    later("Nov", context="month"),
    later("Dec", context="month"),
)


def clean(text: str) -> str:
    """Return `text` as one line, with no invisible characters but those that its script needs."""
    marks = writing.DIRECTION_MARKS if writing.has_right_to_left(text) else ""
    kept: list[str] = []
    for char in unicodedata.normalize("NFC", text):
        if char.isspace():
            kept.append(" ")
        elif char.isprintable():
            kept += char * (char != "\ufffc")
        elif not kept or kept[-1].isprintable():
            joins = char in writing.JOINERS and bool(kept) and kept[-1] >= _JOINED_FROM
            kept += char * (joins or char in marks)
    return "".join(kept) if any(unicodedata.category(char)[0] != "M" for char in kept) else ""


def shortened(text: str, most: int) -> str:
    text = said(text)
    return text if len(text) <= most else f"{text[: most - 1].rstrip()}…"


def quote(value: object) -> str:
    """Show a user's value in an error message: quoted, on one line and short."""
    text = clean(str(value)[: _QUOTE_LIMIT + 1])
    return f"'{text[:_QUOTE_LIMIT]}...'" if len(text) > _QUOTE_LIMIT else f"'{text}'"


def listing(items: Iterable[object], last: str = "and") -> str:
    """Join items as a sentence would: `1, 2 and 3`. `last` may also be "or"."""
    words = [f"{item}" for item in items]
    if len(words) < 2:
        return "".join(words)
    others = series(words[:-1])
    if last == "or":
        return tr("{others} or {last}", others=others, last=words[-1])
    return tr("{others} and {last}", others=others, last=words[-1])


def series(items: Iterable[object]) -> str:
    """`1, 2, 3`."""
    return tr(", ", context="between the items of a list").join(f"{item}" for item in items)


def clauses(items: Iterable[object]) -> str:
    """`One; two; three`."""
    return tr("; ", context="between clauses").join(f"{item}" for item in items)


def versus(names: Iterable[str]) -> str:
    return reduce(lambda first, second: tr("{first} v {second}", first=first, second=second), names)


def noted(text: object, note: object) -> str:
    """`Undo (Ctrl+Z)`, or the text alone."""
    return tr("{text} ({note})", text=text, note=note) if note else f"{text}"


def quoted(text: str) -> str:
    return tr("“{text}”", text=text)


def labelled(label: object, text: object) -> str:
    """`Size: 5`."""
    return tr("{label}: {text}", label=label, text=text)


def prose(*sentences: str) -> str:
    """Whole sentences one after another, without the empty ones."""
    text = ""
    for each in filter(None, map(said, sentences)):
        text += each if not text or text.endswith(_WIDE_STOPS) else f" {each}"
    return text


def titled(name: str) -> str:
    """An id as a title: `team_a` as `Team A`."""
    return name.replace("_", " ").title()


def capital(text: str) -> str:
    """With a capital, leaving the rest alone."""
    text = said(text)
    return text[:1].upper() + text[1:]


def stopped(text: str) -> str:
    """With a full stop, unless it has an end already."""
    if (text := said(text)).endswith((".", "!", "?", *_WIDE_STOPS)):
        return text
    return tr("{sentence}.", context="a full stop", sentence=text)


def unstopped(text: str) -> str:
    return said(text).rstrip(f".{_WIDE_STOPS[0]}")


def sentence(text: str) -> str:
    return stopped(capital(text))


def dated(when: datetime) -> str:
    month, time = _MONTHS[when.month - 1], f"{when:%H:%M}"
    return tr("{day} {month} {year}, {time}", day=when.day, month=month, year=when.year, time=time)
