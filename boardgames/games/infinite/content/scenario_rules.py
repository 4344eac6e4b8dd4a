"""A scenario's "when ... then ..." rules (I45-I51), and the chapters that follow it (I52)."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from boardgames.games.infinite.content.cards import Card, Character, Effect
from boardgames.games.infinite.content.objectives import HOME, Condition

MOST_RULES = 30
MOST_DEEDS = 6  # of one rule
MOST_CHAPTERS = 3  # that may follow one scenario
MOST_SURVIVORS = 12  # of one seat
MOST_GIFTS = 3
MOST_ARRIVALS = 6
MESSAGE_LIMIT = 200

Name = Annotated[str, Meta(max_length=40)]
Round = Annotated[int, Meta(ge=1, le=40)]
Terrain = Literal["water", "scenery", "clear", "bridge"]
Fate = Literal["wounded", "unhurt", "defeated"]
Side = Literal["A", "B", "each", "same", "other"]
"""`same` is the team of the unit that set the rule off, and `other` its enemies."""
Occasion = Literal[
    "round_start", "round_end", "every_round", "enters", "falls", "picked_up", "delivered"
]
TIMED = ("round_start", "round_end", "every_round")


class Deed(Struct, frozen=True, omit_defaults=True, tag_field="type", tag=str.lower):
    """One thing that a rule does."""


class Reinforce(Deed, frozen=True):
    team: Side
    card: Character
    n: Annotated[int, Meta(ge=1, le=MOST_ARRIVALS)] = 1
    zone: Name = HOME
    tag: Name = ""


class Turn(Deed, frozen=True, tag="terrain"):
    zone: Name
    to: Terrain
    units: Fate = "wounded"  # what becomes of those that can no longer stand there


class Say(Deed, frozen=True):
    text: Annotated[str, Meta(max_length=MESSAGE_LIMIT)]


class Aim(Deed, frozen=True):
    team: Literal["A", "B", "each"]
    objectives: Condition
    replaces: bool = True  # or else it is one more way to win


class Pay(Deed, frozen=True):
    team: Side
    n: Annotated[int, Meta(ge=1, le=200)]


class Harm(Deed, frozen=True):
    zone: Name
    n: Annotated[int, Meta(ge=1, le=6)] = 1


class End(Deed, frozen=True):
    winner: Side | Literal["nobody"]  # I33 ranks several


AnyDeed = Reinforce | Turn | Say | Aim | Pay | Harm | End


class Rule(Struct, frozen=True, omit_defaults=True):
    when: Occasion
    then: Annotated[tuple[AnyDeed, ...], Meta(min_length=1, max_length=MOST_DEEDS)]
    round: Round = 1
    every: Round = 1  # rounds between two turns of `every_round`
    who: Name = ""  # any unit; or a team's, by `A` or `B`; or the one with that tag
    zone: Name = ""
    token: Name = ""
    repeats: bool = False  # for one that is not timed: every time, and not just the first

    @property
    def recurs(self) -> bool:
        return self.when == "every_round" or (self.repeats and self.when not in TIMED)

    def rounds(self, last: int) -> range:
        """Those in which it fires by the clock."""
        if self.when == "every_round":
            return range(self.round, last + 1, self.every)
        return range(self.round, min(self.round, last) + 1) if self.when in TIMED else range(0)

    def watches(self, team: int, tag: str) -> bool:
        return self.who in ("", tag, "AB"[team : team + 1])


class Chapter(Struct, frozen=True, omit_defaults=True):
    """A scenario that may come next. The first that fits the result is played."""

    scenario: Name
    after: Literal["any", "A", "B", "draw"] = "any"
    carry: Literal["each", "A", "B", "winners", "nobody"] = "each"  # whose survivors go on
    most: Annotated[int, Meta(ge=1, le=MOST_SURVIVORS)] = 4  # for each seat
    healed: bool = True
    gifts: Annotated[tuple[Card, ...], Meta(max_length=MOST_GIFTS)] = ()  # seat 0 picks one
    copies: Annotated[int, Meta(ge=1, le=MOST_GIFTS)] = 1  # of it


class Survivor(Struct, frozen=True, omit_defaults=True):
    """A unit from the chapter before."""

    seat: Annotated[int, Meta(ge=0, le=5)]
    card: Character
    wounds: Annotated[int, Meta(ge=0, le=6)] = 0
    equipment: Effect | None = None
    tag: Name = ""
    battles: Annotated[int, Meta(ge=1, le=9999)] = 1  # that it has lived through
