"""A corridor as a document: its cards, its length, and the squares that draw them."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from typing import Annotated

from msgspec import Meta, Struct

from boardgames.core.designs import Design, name_faults
from boardgames.core.language import plural, stored, tr
from boardgames.core.options import Value
from boardgames.core.text import listing, quote
from boardgames.games.corridor.rules import effects as do
from boardgames.games.corridor.rules.cards import (
    MOST_CARDS,
    NIGHT_CARDS,
    STOCK_CARDS,
    TITLE_LIMIT,
    Card,
)
from boardgames.games.corridor.rules.effects import DECKS, Deck

DOORS, HEAD_STARTS = range(20, 101), range(1, 13)

Door = Annotated[int, Meta(ge=DOORS[0], le=DOORS[-1])]
Pool = tuple[tuple[str, int], ...]


class Square(Struct, frozen=True, forbid_unknown_fields=True):
    at: Annotated[int, Meta(ge=1, lt=DOORS[-1])]
    draws: str  # a deck, or the id of the card that it always plays


class CorridorDesign(Design, frozen=True, kw_only=True, dict=True):
    cards: Annotated[tuple[Card, ...], Meta(max_length=MOST_CARDS)] = STOCK_CARDS
    door: Door = 54
    door_for_three: Door = 38
    head_start: Annotated[int, Meta(ge=HEAD_STARTS[0], le=HEAD_STARTS[-1])] = 6
    # None leaves them to the house rule for their spacing.
    squares: Annotated[tuple[Square, ...], Meta(max_length=DOORS[-1])] | None = None

    @cached_property
    def by_id(self) -> Mapping[str, Card]:
        return {card.id: card for card in self.cards}

    @cached_property
    def by_square(self) -> Mapping[int, str]:
        return {square.at: square.draws for square in self.squares or ()}

    @property
    def house_rules(self) -> Mapping[str, Value]:
        doors = {"track_length": self.door, "track_length_3p": self.door_for_three}
        return doors | {"head_start": self.head_start}

    def cards_in(self, deck: Deck) -> list[Card]:
        return [card for card in self.cards if card.copies(deck)]

    def own_faults(self) -> Iterator[str]:
        for number, card in enumerate(self.cards, start=1):
            yield from name_faults(
                tr("The name of card {number}", number=number), card.title, TITLE_LIMIT
            )
            if card.id in DECKS:
                yield tr(
                    "A card cannot be called {card}, which is the name of a deck.", card=card.title
                )
            if any(isinstance(each, do.Draw | do.End) for each in card.effects[:-1]):
                yield tr(
                    "{card}: a draw, or the end of the game, must be its last effect.",
                    card=card.name,
                )
        for name, times in Counter(card.id for card in self.cards).items():
            if times > 1:
                yield plural(
                    "There is {n} card called {card}.",
                    "There are {n} cards called {card}.",
                    times,
                    card=quote(self.by_id[name].name),
                )
        if not self.cards_in("corridor"):
            yield tr("The corridor deck is empty.")
        if not self.cards_in("penalty"):
            yield tr("The penalty deck is empty.")
        for square, times in Counter(each.at for each in self.squares or ()).items():
            if times > 1:
                yield plural(
                    "Square {square} is listed {n} time.",
                    "Square {square} is listed {n} times.",
                    times,
                    square=square,
                )
            elif (draws := self.by_square[square]) not in (*DECKS, *self.by_id):
                yield tr(
                    "Square {square} plays {card}, but there is no such card.",
                    square=square,
                    card=quote(draws),
                )

    def warnings(self) -> Iterator[str]:
        placed = self.by_square.values()
        unused = [c.name for c in self.cards if not (c.corridor or c.penalty or c.id in placed)]
        if unused:
            yield tr("In no deck and on no square: {cards}.", cards=listing(unused))
        if self.squares is not None and "corridor" not in placed:
            yield tr("No square draws from the corridor deck.")


@lru_cache(maxsize=256)
def pool(design: CorridorDesign, deck: Deck, mix: str, copies: str) -> Pool:
    """A deck's cards with their copies: as given, or else as `mix` has them."""
    cards = design.cards_in(deck)
    if copies:
        counts = [int(word) for word in copies.split(",")]
    elif mix == "even":
        counts = [1] * len(cards)
    else:
        counts = [
            card.copies(deck) * (mix == "standard" or not card.does(do.End)) for card in cards
        ]
    return tuple(zip((card.id for card in cards), counts, strict=True))


STANDARD = CorridorDesign(
    title=stored("Standard"), about=stored("The designer’s corridor and ten cards.")
)
STOCK = (
    STANDARD,
    CorridorDesign(
        title=stored("Night Shift"),
        about=stored(
            "Stairs to aim for, dark corners to shun, and cards that meddle with the dice."
        ),
        cards=(
            *(card for card in STOCK_CARDS if not card.does(do.End)),
            *NIGHT_CARDS,
        ),
        squares=(
            *(Square(at, "corridor") for at in (10, 14, 19, 24, 28, 34, 39, 43, 48)),
            *(Square(at, "penalty") for at in (18, 23, 33, 38, 47)),
            *(Square(at, "stairs") for at in (16, 31, 45)),
        ),
    ),
)
