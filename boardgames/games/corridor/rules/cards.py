"""A card, those that the game comes with, and the copies that house rules ask for."""

import re
from typing import Annotated, Literal

from msgspec import Meta, Struct

from boardgames.core.designs import id_of
from boardgames.core.language import STORED, Phrase, said, stored
from boardgames.games.corridor.rules.effects import (
    AnyEffect,
    Deck,
    End,
    Kind,
    Move,
    Pace,
    Reroll,
    Shield,
    Skip,
    Swap,
)

OPPORTUNITY: Kind = "opportunity"
PUNISHMENT: Kind = "punishment"
MOST_CARDS, MOST_COPIES, MOST_EFFECTS, TITLE_LIMIT = 24, 40, 3, 20

Copies = Annotated[int, Meta(ge=0, le=MOST_COPIES)]
Picture = Literal[
    "tailwind",
    "trip",
    "clover",
    "chocolate",
    "pipe",
    "shoelaces",
    "key",
    "calendar",
    "tired",
    "infected",
    "swap",
    "dice",
    "stairs",
    "blackout",
]


class Card(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    title: str
    kind: Kind
    picture: Picture
    effects: Annotated[tuple[AnyEffect, ...], Meta(min_length=1, max_length=MOST_EFFECTS)]
    corridor: Copies = 0
    penalty: Copies = 0

    @property
    def id(self) -> str:
        return _FIRST_IDS.get(self.title) or id_of(self.title)

    @property
    def name(self) -> str:
        """The title, for the reader."""
        return said(card_name(self.title))

    @property
    def sprite(self) -> str:
        return f"corridor/card-{self.picture}"

    def copies(self, deck: Deck) -> int:
        return self.corridor if deck == "corridor" else self.penalty

    def does(self, kind: type[AnyEffect]) -> bool:
        return any(isinstance(effect, kind) for effect in self.effects)


_FIRST_IDS = {"Water pipe": "pipe", "Dropped key": "key"}  # as records have them

STOCK_CARDS = (
    Card(stored("Tailwind"), OPPORTUNITY, "tailwind", (Move(),), 6),
    Card(stored("Trip"), OPPORTUNITY, "trip", (Skip("monsters"),), 10),
    Card(stored("Clover"), OPPORTUNITY, "clover", (Shield(PUNISHMENT),), 4),
    Card(stored("Chocolate"), OPPORTUNITY, "chocolate", (Pace(),), 12),
    Card(stored("Water pipe"), OPPORTUNITY, "pipe", (End("survivor"),), 1),
    Card(stored("Shoelaces"), PUNISHMENT, "shoelaces", (Skip("survivor"),), 2, 8),
    Card(stored("Dropped key"), PUNISHMENT, "key", (Move(way="back"),), 2, 16),
    Card(stored("Calendar"), PUNISHMENT, "calendar", (Shield(OPPORTUNITY),), 1, 11),
    Card(stored("Tired"), PUNISHMENT, "tired", (Pace(way="fewer"),), 1, 4),
    Card(stored("Infected"), PUNISHMENT, "infected", (End("monsters"),), 1, 1),
)
NIGHT_CARDS = (
    Card(stored("Mix-up"), OPPORTUNITY, "swap", (Swap(),), 5),
    Card(stored("Second wind"), OPPORTUNITY, "dice", (Reroll("survivor", "low", 3),), 5),
    Card(stored("Stairs"), OPPORTUNITY, "stairs", (Move(squares=4),)),
    Card(stored("Blackout"), PUNISHMENT, "blackout", (Pace("monsters", "more", 1, 2),), 2, 8),
)
_NAMES = {card.title: Phrase(card.title, STORED) for card in (*STOCK_CARDS, *NIGHT_CARDS)}


def card_name(title: str) -> str:
    """A stock card's title as `later` would give it. A user's own is never translated."""
    return _NAMES.get(title, title)


def tidy_copies(text: str) -> str | None:
    """The standard spelling of a deck's copies, or None if `text` is not one."""
    words = re.findall(r"[^\s,;]+", text)
    if not words:
        return ""
    if len(words) > MOST_CARDS or not all(re.fullmatch("[0-9]{1,2}", word) for word in words):
        return None
    copies = [int(word) for word in words]
    return ",".join(map(str, copies)) if 0 < max(copies) <= MOST_COPIES else None
