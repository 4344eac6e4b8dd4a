"""A corridor as a document: its cards, its length, and the squares that draw them."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from typing import Annotated

from msgspec import Meta, Struct

from boardgames.core.designs import Design, name_faults
from boardgames.core.options import Value
from boardgames.core.text import listing, quote
from boardgames.games.corridor.rules import effects as do
from boardgames.games.corridor.rules.cards import (
    MOST_CARDS,
    OPPORTUNITY,
    PUNISHMENT,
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
            yield from name_faults(f"The name of card {number}", card.title, TITLE_LIMIT)
            if card.id in DECKS:
                yield f"A card cannot be called {card.title}, which is the name of a deck."
            if any(isinstance(each, do.Draw | do.End) for each in card.effects[:-1]):
                yield f"{card.title}: a draw, or the end of the game, must be its last effect."
        for name, times in Counter(card.id for card in self.cards).items():
            if times > 1:
                yield f"There are {times} cards called {quote(self.by_id[name].title)}."
        for deck in DECKS:
            if not self.cards_in(deck):
                yield f"The {deck} deck is empty."
        for square, times in Counter(each.at for each in self.squares or ()).items():
            if times > 1:
                yield f"Square {square} is listed {times} times."
            elif (draws := self.by_square[square]) not in (*DECKS, *self.by_id):
                yield f"Square {square} plays {quote(draws)}, but there is no such card."

    def warnings(self) -> Iterator[str]:
        placed = self.by_square.values()
        unused = [c.title for c in self.cards if not (c.corridor or c.penalty or c.id in placed)]
        if unused:
            yield f"In no deck and on no square: {listing(unused)}."
        if self.squares is not None and "corridor" not in placed:
            yield "No square draws from the corridor deck."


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


STANDARD = CorridorDesign(title="Standard", about="The designer’s corridor and ten cards.")
STOCK = (
    STANDARD,
    CorridorDesign(
        title="Night Shift",
        about="Stairs to aim for, dark corners to shun, and cards that meddle with the dice.",
        cards=(
            *(card for card in STOCK_CARDS if not card.does(do.End)),
            Card("Mix-up", OPPORTUNITY, "swap", (do.Swap(),), 5),
            Card("Second wind", OPPORTUNITY, "dice", (do.Reroll("survivor", "low", 3),), 5),
            Card("Stairs", OPPORTUNITY, "stairs", (do.Move(squares=4),)),
            Card("Blackout", PUNISHMENT, "blackout", (do.Pace("monsters", "more", 1, 2),), 2, 8),
        ),
        squares=(
            *(Square(at, "corridor") for at in (10, 14, 19, 24, 28, 34, 39, 43, 48)),
            *(Square(at, "penalty") for at in (18, 23, 33, 38, 47)),
            *(Square(at, "stairs") for at in (16, 31, 45)),
        ),
    ),
)
