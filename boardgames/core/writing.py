"""What differs between writing systems: which way a line runs, and where it may break."""

from unicodedata import bidirectional, category, east_asian_width

JOINERS = "\u200c\u200d"
DIRECTION_MARKS = "\u200e\u200f\u061c"
_RIGHT_TO_LEFT = ("R", "AL")
_NEVER_FIRST = ("Pe", "Pf", "Po", "Pd", "Lm", "Mn", "Mc", "Me", "Cf", "Sk")
_NEVER_LAST = ("Ps", "Pi", "Cf")


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and any(
        bidirectional(char) in _RIGHT_TO_LEFT and char not in DIRECTION_MARKS for char in text
    )


def is_right_to_left(text: str) -> bool:
    """By most of its letters, so that a name at the start does not turn a whole sentence.

    A direction mark at the start decides it.
    """
    if not has_right_to_left(text):
        return False
    if text[0] in DIRECTION_MARKS:
        return bidirectional(text[0]) in _RIGHT_TO_LEFT
    kinds = [bidirectional(char) for char in text]
    return sum(map(kinds.count, _RIGHT_TO_LEFT)) > kinds.count("L")


def _may_break(before: str, after: str) -> bool:
    """Between two characters with no space, as in Chinese."""
    return (
        any(east_asian_width(char) in "WF" for char in (before, after))
        and category(before) not in _NEVER_LAST
        and category(after) not in _NEVER_FIRST
    )


def unbreakable(word: str) -> list[str]:
    """The parts of a text with no spaces, between which a line may end."""
    if word.isascii():
        return [word]
    ends = [place for place in range(1, len(word)) if _may_break(word[place - 1], word[place])]
    return [word[start:end] for start, end in zip([0, *ends], [*ends, len(word)], strict=True)]


def line_end(text: str, fits: int) -> int:
    """Where to end a line of which only `fits` characters fit. A letter keeps its marks."""
    places = range(fits, 0, -1)
    proper = (at for at in places if text[at] == " " or _may_break(text[at - 1], text[at]))
    forced = (at for at in places if category(text[at])[0] != "M")
    return next(proper, 0) or next(forced, fits)
