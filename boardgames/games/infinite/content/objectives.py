"""What a team may have to do to win."""

import re
from typing import Annotated

from msgspec import Meta, Struct

from boardgames.core.language import plural, stored, tr, tr_stored
from boardgames.core.text import listing

Count = Annotated[int, Meta(ge=1, le=9999)]
HOME = "home"
MOST_AT_ONCE = 3  # zones in one `Hold`

_FLAGS = {"flag_a": "blue flag", "flag_b": "red flag"}  # records hold the names on the left
# The stock zones, tags and tokens, and the editor's first names. An article may depend on its noun.
_WITH_ARTICLE = {
    stored("hill"): stored("the hill"),
    stored("exit"): stored("the exit"),
    stored("east camp"): stored("the east camp"),
    stored("west camp"): stored("the west camp"),
    stored("ford"): stored("the ford"),
    stored("reeds"): stored("the reeds"),
    stored("tower"): stored("the tower"),
    stored("clearing"): stored("the clearing"),
    stored("north thicket"): stored("the north thicket"),
    stored("south thicket"): stored("the south thicket"),
    stored("old bridge"): stored("the old bridge"),
    stored("camp"): stored("the camp"),
    stored("north graves"): stored("the north graves"),
    stored("south graves"): stored("the south graves"),
    stored("north slope"): stored("the north slope"),
    stored("south slope"): stored("the south slope"),
    stored("north beacon"): stored("the north beacon"),
    stored("south beacon"): stored("the south beacon"),
    stored("crater"): stored("the crater"),
    stored("throne"): stored("the throne"),
    stored("envoy"): stored("the envoy"),
    stored("astronomer"): stored("the astronomer"),
    stored("toll keeper"): stored("the toll keeper"),
    stored("lamplighter"): stored("the lamplighter"),
    stored("king"): stored("the king"),
    stored("shade"): stored("the shade"),
    stored("loot"): stored("the loot"),
    stored("lantern"): stored("the lantern"),
    stored("zone"): stored("the zone"),
    stored("bridge"): stored("the bridge"),
    stored("flag"): stored("the flag"),
    stored("token"): stored("the token"),
    stored("unit"): stored("the unit"),
    stored("blue flag"): stored("the blue flag"),
    stored("red flag"): stored("the red flag"),
}


class Objective(Struct, frozen=True, tag_field="type", tag=str.lower):
    pass


class Destroy(Objective, frozen=True):
    n: Count

    def __str__(self) -> str:
        return plural("defeat {n} point of enemies", "defeat {n} points of enemies", self.n)


class Hold(Objective, frozen=True, omit_defaults=True):
    zone: str
    n: Count
    also: Annotated[tuple[str, ...], Meta(max_length=MOST_AT_ONCE - 1)] = ()  # at the same time

    @property
    def zones(self) -> tuple[str, ...]:
        return (self.zone, *self.also)

    def __str__(self) -> str:
        zones = listing(map(zone_words, self.zones))
        if self.also:
            return plural(
                "hold {zones} at once for {n} round",
                "hold {zones} at once for {n} rounds",
                self.n,
                zones=zones,
            )
        return plural("hold {zone} for {n} round", "hold {zone} for {n} rounds", self.n, zone=zones)


class Survive(Objective, frozen=True):
    n: Count

    def __str__(self) -> str:
        return tr("last to the end of round {round}", round=self.n)


class Reach(Objective, frozen=True):
    tag: str
    zone: str

    def __str__(self) -> str:
        return tr("bring {unit} to {zone}", unit=the(self.tag), zone=zone_words(self.zone))


class Defeat(Objective, frozen=True):
    tag: str

    def __str__(self) -> str:
        return tr("defeat {unit}", unit=the(self.tag))


class Deliver(Objective, frozen=True):
    token: str
    zone: str

    def __str__(self) -> str:
        return tr("carry {token} to {zone}", token=the(self.token), zone=zone_words(self.zone))


AnyObjective = Destroy | Hold | Survive | Reach | Defeat | Deliver
Condition = Annotated[tuple[AnyObjective, ...], Meta(min_length=1, max_length=3)]


def written(name: str) -> str:
    """A zone, tag or token in English, for what is stored or compared."""
    return _FLAGS.get(name) or name.replace("_", " ")


def spoken(name: str) -> str:
    """`hill`, in the reader's language if it is a stock name. It also takes what `written` gave."""
    words = written(name)
    stem = re.sub(" [0-9]+$", "", words)
    # The editor tags a unit with its card's name, and numbers all but the first.
    stock = stem if stem in _WITH_ARTICLE else stem.title()
    return words if (shown := tr_stored(stock)) == stock else shown + words.removeprefix(stem)


def the(name: str) -> str:
    """`the hill`."""
    words = written(name)
    if words in _WITH_ARTICLE:
        return tr_stored(_WITH_ARTICLE[words])
    return tr(
        "the {name}", context="a zone, unit or token that a designer named", name=spoken(name)
    )


def zone_words(zone: str) -> str:
    return tr("your entry cells") if zone == HOME else the(zone)


def zones_of(objective: AnyObjective) -> tuple[str, ...]:
    if isinstance(objective, Hold):
        return objective.zones
    return (objective.zone,) if isinstance(objective, Reach | Deliver) else ()
