"""The ten cards and the two decks."""

import re
from functools import cache
from typing import Literal, NamedTuple

Deck = Literal["corridor", "penalty"]
OPPORTUNITY, PUNISHMENT = "opportunity", "punishment"
MOST_COPIES = 40
LASTS = 3  # throws for Chocolate and Tired; further rounds for Clover and Calendar


class Card(NamedTuple):
    title: str
    kind: str
    effect: str


CARDS = {
    "tailwind": Card("Tailwind", OPPORTUNITY, "The survivor runs 1 to 3 squares forward."),
    "trip": Card("Trip", OPPORTUNITY, "Every monster misses its next turn."),
    "clover": Card("Clover", OPPORTUNITY, "Punishments are void for three more rounds."),
    "chocolate": Card("Chocolate", OPPORTUNITY, "2 more steps on the next three throws."),
    "pipe": Card("Water pipe", OPPORTUNITY, "The survivor climbs out and wins."),
    "shoelaces": Card("Shoelaces", PUNISHMENT, "The survivor misses the next turn."),
    "key": Card("Dropped key", PUNISHMENT, "The survivor goes 1 to 3 squares back."),
    "calendar": Card("Calendar", PUNISHMENT, "Opportunities are void for three more rounds."),
    "tired": Card("Tired", PUNISHMENT, "2 fewer steps on the next three throws."),
    "infected": Card("Infected", PUNISHMENT, "The survivor falls, and the monsters win."),
}

CARDS_IN: dict[Deck, tuple[str, ...]] = {
    "corridor": tuple(CARDS),
    "penalty": tuple(name for name, card in CARDS.items() if card.kind == PUNISHMENT),
}

_MIXES: dict[str, dict[Deck, str]] = {
    "standard": {"corridor": "6,10,4,12,1,2,2,1,1,1", "penalty": "8,16,11,4,1"},
    "no_sudden": {"corridor": "6,10,4,12,0,2,2,1,1,0", "penalty": "8,16,11,4,0"},
    "even": {"corridor": "1,1,1,1,1,1,1,1,1,1", "penalty": "1,1,1,1,1"},
}


def tidy_copies(deck: Deck, text: str) -> str | None:
    """The standard spelling of a deck's copies, or None if `text` is not one."""
    words = re.findall(r"[^\s,;]+", text)
    if not words:
        return ""
    if len(words) != len(CARDS_IN[deck]) or not all(re.fullmatch("[0-9]{1,2}", w) for w in words):
        return None
    copies = [int(word) for word in words]
    return ",".join(map(str, copies)) if 0 < max(copies) <= MOST_COPIES else None


@cache
def pool(deck: Deck, mix: str, copies: str) -> tuple[tuple[str, int], ...]:
    """A deck's cards with their copies: as given, or else as `mix` has them."""
    counts = map(int, (copies or _MIXES[mix][deck]).split(","))
    return tuple(zip(CARDS_IN[deck], counts, strict=True))


def distance(die: int) -> int:
    """How far Tailwind and Dropped key move the survivor."""
    return (die + 1) // 2
