"""Chance steps: what a game declares, and how a result is seeded, written and read."""

import secrets
from collections.abc import Iterator
from functools import lru_cache
from hashlib import blake2b
from itertools import count, product
from math import prod
from operator import itemgetter

from msgspec import Struct

from boardgames.core.errors import IllegalStepError, MalformedStepError
from boardgames.core.language import plural, tr
from boardgames.core.text import listing, quote

Die = tuple[str, ...]
"""A die's faces, with repeats."""

Result = tuple[str, ...]
"""What came up: one face a die, or one card, or `TOTAL` and the sum of the dice."""

TOTAL = "total"

SEED_LIMIT = 2**53  # the whole numbers that every JSON reader keeps exact

CHANCE_STREAM = "chance"

_copies_of = itemgetter(1)
_MOST_LISTED = 6**4  # results of one throw


def new_seed() -> int:
    return secrets.randbelow(SEED_LIMIT)


def seeded_number(seed: int, stream: str, index: int) -> int:
    """256 random bits that depend on the arguments alone, and do not give the seed away."""
    return int.from_bytes(blake2b(f"{seed} {stream} {index}".encode(), digest_size=32).digest())


def seeded_numbers(seed: int, stream: str) -> Iterator[int]:
    """`seeded_number` for the indices 0, 1, 2 and so on, at less cost each."""
    start, from_bytes = blake2b(f"{seed} {stream} ".encode(), digest_size=32).copy, int.from_bytes
    for index in count():
        hashed = start()
        hashed.update(b"%d" % index)
        yield from_bytes(hashed.digest())


def total_of(result: Result) -> int:
    return sum(int(face) for face in result if face != TOTAL)


@lru_cache(maxsize=64)
def _listed_results(dice: tuple[Die, ...]) -> tuple[Result, ...]:
    """By the number that picks each, if they are few: looking one up is cheaper than dividing."""
    if prod(map(len, dice)) > _MOST_LISTED:
        return ()
    return tuple(faces[::-1] for faces in product(*reversed(dice)))


class Throw(Struct, frozen=True, tag=True):
    """Dice to be thrown in the open. `word` starts the notation, as in `die 4`."""

    purpose: str
    owner: int | None
    dice: tuple[Die, ...]
    word: str = ""
    summed: bool = False  # only the sum matters, so `total 9` may stand for the faces
    automatic: bool = False  # thrown without waiting for its owner's click
    batched: bool = False  # one of a run of steps that are made, and shown, together

    @property
    def pool(self) -> object:
        """What the result is taken from, whoever takes it and why."""
        return self.dice

    def pick(self, number: int) -> Result:
        if results := _listed_results(self.dice):
            return results[number % len(results)]
        faces = []
        for die in self.dice:
            number, side = divmod(number, len(die))
            faces.append(die[side])
        return tuple(faces)

    @property
    def totals(self) -> range:
        """The sums that numbered dice can show."""
        low, high = (sum(end(map(int, die)) for die in self.dice) for end in (min, max))
        return range(low, high + 1)

    def read(self, text: str) -> Result:
        if self.summed and text.strip().lower().startswith(TOTAL):
            total, totals = _after_word(TOTAL, text), self.totals
            if total not in map(str, totals):
                raise IllegalStepError(
                    tr(
                        "these dice total {least}-{most}, never {typed}",
                        least=totals[0],
                        most=totals[-1],
                        typed=quote(total),
                    )
                )
            return TOTAL, total
        typed = _after_word(self.word, text).replace(",", " ").upper().split()
        if len(typed) != len(self.dice):
            raise MalformedStepError(
                plural(
                    "this throw has {n} face, as in '{example}', not {typed}",
                    "this throw has {n} faces, as in '{example}', not {typed}",
                    len(self.dice),
                    example=self.write(self.pick(0)),
                    typed=quote(text),
                )
            )
        for number, (die, face) in enumerate(zip(self.dice, typed, strict=True), start=1):
            if face not in die:
                faces = listing(dict.fromkeys(die), "or")
                raise IllegalStepError(
                    tr(
                        "die {number} shows {faces}, never {face}",
                        number=number,
                        faces=faces,
                        face=quote(face),
                    )
                )
        return tuple(typed)

    def write(self, result: Result) -> str:
        return " ".join(result if result[0] == TOTAL else (self.word, *result)).lstrip()


class Draw(Struct, frozen=True, tag=True):
    """One card to be drawn from a pool of (card, copies). `seen_by` None means everyone."""

    purpose: str
    owner: int | None
    cards: tuple[tuple[str, int], ...]
    word: str
    seen_by: tuple[int, ...] | None = None
    batched: bool = False

    @property
    def pool(self) -> object:
        return self.cards

    def pick(self, number: int) -> Result:
        place = number % sum(map(_copies_of, self.cards))
        for card, copies in self.cards:
            place -= copies
            if place < 0:
                return (card,)
        raise AssertionError("a place in the pool always holds a card")

    def read(self, text: str) -> Result:
        typed = _after_word(self.word, text)
        possible = [card for card, copies in self.cards if copies]
        if typed in possible:
            return (typed,)
        for card in possible:
            if card.casefold() == typed.casefold():
                return (card,)
        raise IllegalStepError(
            tr(
                "this draw gives {possible}, never {typed}",
                possible=listing(possible, "or"),
                typed=quote(typed),
            )
        )

    def write(self, result: Result) -> str:
        return f"{self.word} {result[0]}"


Chance = Throw | Draw


def _after_word(word: str, text: str) -> str:
    if not word:
        return text
    first, *rest = text.split(maxsplit=1) or [""]
    if first.lower() != word or not rest:
        raise MalformedStepError(
            tr("this chance step is written '{word} ...', not {text}", word=word, text=quote(text))
        )
    return rest[0].strip()
