"""What a team may have to do to win."""

from typing import Annotated

from msgspec import Meta, Struct

from boardgames.core.text import counted, listing

Count = Annotated[int, Meta(ge=1, le=9999)]
HOME = "home"
MOST_AT_ONCE = 3  # zones in one `Hold`

_FLAGS = {"flag_a": "blue flag", "flag_b": "red flag"}  # records hold the names on the left


class Objective(Struct, frozen=True, tag_field="type", tag=str.lower):
    pass


class Destroy(Objective, frozen=True):
    n: Count

    def __str__(self) -> str:
        return f"defeat {self.n} points of enemies"


class Hold(Objective, frozen=True, omit_defaults=True):
    zone: str
    n: Count
    also: Annotated[tuple[str, ...], Meta(max_length=MOST_AT_ONCE - 1)] = ()  # at the same time

    @property
    def zones(self) -> tuple[str, ...]:
        return (self.zone, *self.also)

    def __str__(self) -> str:
        together = " at once" if self.also else ""
        return (
            f"hold {listing(map(zone_words, self.zones))}{together} for {counted(self.n, 'round')}"
        )


class Survive(Objective, frozen=True):
    n: Count

    def __str__(self) -> str:
        return f"last to the end of round {self.n}"


class Reach(Objective, frozen=True):
    tag: str
    zone: str

    def __str__(self) -> str:
        return f"bring the {spoken(self.tag)} to {zone_words(self.zone)}"


class Defeat(Objective, frozen=True):
    tag: str

    def __str__(self) -> str:
        return f"defeat the {spoken(self.tag)}"


class Deliver(Objective, frozen=True):
    token: str
    zone: str

    def __str__(self) -> str:
        return f"carry the {spoken(self.token)} to {zone_words(self.zone)}"


AnyObjective = Destroy | Hold | Survive | Reach | Defeat | Deliver
Condition = Annotated[tuple[AnyObjective, ...], Meta(min_length=1, max_length=3)]


def spoken(name: str) -> str:
    return _FLAGS.get(name) or name.replace("_", " ")


def zone_words(zone: str) -> str:
    return "your entry cells" if zone == HOME else f"the {spoken(zone)}"


def zones_of(objective: AnyObjective) -> tuple[str, ...]:
    if isinstance(objective, Hold):
        return objective.zones
    return (objective.zone,) if isinstance(objective, Reach | Deliver) else ()
