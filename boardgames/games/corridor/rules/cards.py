"""A card, the ten that the game comes with, and the copies that house rules ask for."""

import re
from typing import Annotated, Literal

from msgspec import Meta, Struct

from boardgames.core.designs import id_of
from boardgames.games.corridor.rules.effects import (
    AnyEffect,
    Deck,
    End,
    Kind,
    Move,
    Pace,
    Shield,
    Skip,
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
    def sprite(self) -> str:
        return f"corridor/card-{self.picture}"

    def copies(self, deck: Deck) -> int:
        return self.corridor if deck == "corridor" else self.penalty

    def does(self, kind: type[AnyEffect]) -> bool:
        return any(isinstance(effect, kind) for effect in self.effects)


_FIRST_IDS = {"Water pipe": "pipe", "Dropped key": "key"}  # as records have them

STOCK_CARDS = (
    Card("Tailwind", OPPORTUNITY, "tailwind", (Move(),), 6),
    Card("Trip", OPPORTUNITY, "trip", (Skip("monsters"),), 10),
    Card("Clover", OPPORTUNITY, "clover", (Shield(PUNISHMENT),), 4),
    Card("Chocolate", OPPORTUNITY, "chocolate", (Pace(),), 12),
    Card("Water pipe", OPPORTUNITY, "pipe", (End("survivor"),), 1),
    Card("Shoelaces", PUNISHMENT, "shoelaces", (Skip("survivor"),), 2, 8),
    Card("Dropped key", PUNISHMENT, "key", (Move(way="back"),), 2, 16),
    Card("Calendar", PUNISHMENT, "calendar", (Shield(OPPORTUNITY),), 1, 11),
    Card("Tired", PUNISHMENT, "tired", (Pace(way="fewer"),), 1, 4),
    Card("Infected", PUNISHMENT, "infected", (End("monsters"),), 1, 1),
)


def tidy_copies(text: str) -> str | None:
    """The standard spelling of a deck's copies, or None if `text` is not one."""
    words = re.findall(r"[^\s,;]+", text)
    if not words:
        return ""
    if len(words) > MOST_CARDS or not all(re.fullmatch("[0-9]{1,2}", word) for word in words):
        return None
    copies = [int(word) for word in words]
    return ",".join(map(str, copies)) if 0 < max(copies) <= MOST_COPIES else None
