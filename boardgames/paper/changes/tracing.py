"""Listing what a kit holds, by running its painters with a pen that only takes notes.

A thing is known by how it looks in English, so kits of any two languages can be compared.
"""

import hashlib
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any, NamedTuple, cast

from boardgames.core.language import ENGLISH, said, speaking, spoken, tr
from boardgames.core.text import clean, labelled, shortened
from boardgames.paper.document import Document
from boardgames.paper.geometry import Box, Point
from boardgames.paper.ink import BODY, Style
from boardgames.paper.parts import Job, Part, Piece, Sides
from boardgames.paper.pen import Align, Anchor, Painter, Pen
from boardgames.storage.user.printed import Item, Kind

_MOST_WORDS = 3  # runs of text on a piece that still make a name
_NAME_LIMIT = 120


class _Digest:
    """Stands in for the document, and digests each call that is made to it."""

    def __init__(self) -> None:
        self.sum = hashlib.blake2b(digest_size=8)
        self.muted = False

    def __getattr__(self, name: str) -> Callable[..., AbstractContextManager[None]]:
        def note(*given: object, **named: object) -> AbstractContextManager[None]:
            if not self.muted:
                self.sum.update(repr((name, _rounded((*given, *named.values())))).encode())
            return nullcontext()

        return note


def _rounded(value: object) -> object:
    """The last digits of sines, and the folders of fonts, differ between computers."""
    if isinstance(value, int | float):
        return round(value + 1e-7, 2) + 0.0
    if isinstance(value, Path):
        return value.name
    return [*map(_rounded, value)] if isinstance(value, tuple | list) else value


class _Tracer(Pen):
    def __init__(self) -> None:
        self._digest = _Digest()
        super().__init__(cast(Document, self._digest))
        self.words: list[tuple[float, str]] = []  # each with its size
        self.asides: list[str] = []
        self._wrapping = False

    @property
    def look(self) -> str:
        return self._digest.sum.hexdigest()

    def _keep(self, text: str, style: Style) -> None:
        text = said(text)
        if text.strip() and not self._wrapping:
            if self._digest.muted:
                self.asides.append(text)
            else:
                self.words.append((style.size, text))

    def label(self, text: str, at: Point, style: Style = BODY, align: Align = "centre") -> None:
        self._keep(text, style)
        super().label(text, at, style, align)

    def text(
        self,
        text: str,
        box: Box,
        style: Style = BODY,
        align: Align = "left",
        anchor: Anchor = "middle",
    ) -> float:
        self._keep(text, style)
        self._wrapping = True
        height = super().text(text, box, style, align, anchor)
        self._wrapping = False
        return height

    def photo(self, data: bytes, box: Box) -> bool:
        self._digest.photo(hashlib.blake2b(data).hexdigest(), box)
        return True

    @contextmanager
    def aside(self) -> Iterator[None]:
        muted, self._digest.muted = self._digest.muted, True
        yield
        self._digest.muted = muted


def _traced(faces: Iterable[Painter], box: Box) -> _Tracer:
    pen = _Tracer()
    pen.box(box)
    for paint in faces:
        paint(pen, box)
    return pen


def kind_of(part: Part) -> Kind:
    if part.loose:
        return "cards" if part.loose.are_cards else "pieces"
    return "rules" if part.sides is Sides.READ else "sheets"


class Traced(NamedTuple):
    part: Part
    items: Sequence[Item]  # as they are printed
    english: Sequence[Item]  # as they are stored and compared

    @property
    def reflows(self) -> bool:
        """Whether its pages may end in other places than the English ones."""
        is_text = self.part.sides is Sides.READ and self.items != self.english
        return is_text or len(self.items) != len(self.english)


def trace(job: Job[Any], kinds: Collection[Kind]) -> list[Traced]:
    def listed() -> list[tuple[Part, list[Item]]]:
        parts = job.game.part("kit").parts(job)
        return [(part, _items(job, part)) for part in parts if kind_of(part) in kinds]

    own = english = listed()
    if spoken() is not ENGLISH:
        with speaking(ENGLISH):
            english = listed()
    return [Traced(*each, items) for each, (_, items) in zip(own, english, strict=True)]


def _items(job: Job[Any], part: Part) -> list[Item]:
    """One for each of its cards or pieces, or else for each of its sheets."""
    kind = kind_of(part)
    if part.loose:
        listed = [
            (name, labelled(part.title, group) if group else part.title, look)
            for name, group, look in map(_card if kind == "cards" else _piece, part.loose.pieces)
        ]
    else:
        listed = [_sheet(job, part, index) for index in sheet_starts(part)]
    return [Item(kind, _short(name), _short(place), look) for name, place, look in listed]


def _short(text: str) -> str:
    return shortened(clean(said(text)), _NAME_LIMIT)


def sheet_starts(part: Part) -> range:
    """A back goes with its front."""
    return range(0, len(part.pages), 2 if part.sides is Sides.BOTH else 1)


def _sheet(job: Job[Any], part: Part, index: int) -> tuple[str, str, str]:
    pages = part.pages[index : index + sheet_starts(part).step]
    pen = _traced((page.paint for page in pages), job.area(pages[0].landscape))
    return part.heading(index), part.title, pen.look


def _card(card: Piece) -> tuple[str, str, str]:
    """It goes by the largest words on its front."""
    front, back = (_traced([face], card.box) for face in card.faces)
    worded = [each for each in front.words if any(map(str.isalpha, each[1]))] or front.words
    _, name = max(worded, key=lambda each: each[0], default=(0, tr("Card")))
    deck = [*front.asides, *(text.capitalize() for _, text in back.words)]
    return name, " ".join(deck), front.look + back.look


def _piece(piece: Piece) -> tuple[str, str, str]:
    pen = _traced(piece.faces, piece.box)
    words = sorted((text for _, text in pen.words), key=str.isdigit)
    if words and len(words) <= _MOST_WORDS and len(piece.faces) == 1:
        return " ".join(words), piece.group, pen.look
    return piece.name or piece.group, piece.group if piece.name else "", pen.look
