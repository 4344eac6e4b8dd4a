"""Cards and decks, and the points equation that prices them."""

from collections.abc import Iterator
from functools import lru_cache
from math import isqrt
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from boardgames.core.language import plural, tr, tr_stored
from boardgames.core.text import labelled, listing, quote
from boardgames.games.infinite.content.limits import (
    Fault,
    Number,
    Words,
    called,
    flavour_faults,
    id_faults,
    located,
    name_faults,
)
from boardgames.games.infinite.content.powers import MOST_POWERS, Power, formula

STATS = ("S", "M", "D", "A", "W", "R", "Ra")
ABILITIES = (
    "flight",
    "teleportation",
    "armour",
    "reflexes",
    "heal",
    "xray",
    "leadership",
    "intimidating",
    "fire_power",
    "brute_force",
)
PART_COSTS = {
    "equip": dict(
        zip(STATS + ABILITIES, (1, 2, 4, 3, 4, 2, 3, 2, 1, 5, 1, 5, 7, 8, 10, 4, 4), strict=True)
    ),
    "boost": {"S": 1, "M": 2, "D": 4, "A": 2, "R": 1, "Ra": 2, "income": 2},
    "curse": {"S": 1, "M": 2, "D": 4, "A": 2, "R": 1, "Ra": 2},
}
MOST_COST = 60
DECK_SIZES = range(10, 31)
FEWEST_CHARACTERS = 5

RANGES = {"S": (1, 6), "M": (2, 6), "D": (1, 6), "A": (1, 6), "W": (1, 6)}
SHOT_RANGES = {"R": (2, 8), "Ra": (1, 6)}
_FLAT_FEES = {"flight": 2, "leadership": 8, "intimidating": 10}


class Character(
    Struct, frozen=True, tag="character", tag_field="type", omit_defaults=True, cache_hash=True
):
    name: str
    S: Number
    M: Number
    D: Number
    A: Number
    W: Number
    R: Number = 0
    Ra: Number = 0
    abilities: Words = ()
    emblem: str = ""
    flavour: str = ""
    picture: str = ""  # the id of one of the library's pictures
    powers: Annotated[tuple[Power, ...], Meta(max_length=20)] = ()

    @property
    def kind(self) -> str:
        """So that a bot file can ask any card what it is."""
        return "character"

    @property
    def cost(self) -> int:
        return _character_cost(self)

    def price_of(self, power: Power) -> int:
        return formula(power, self.W) if power.price is None else power.price

    def faults(self) -> Iterator[str]:
        yield from _wording_faults(self)
        shoots = bool(self.R or self.Ra)
        ranges = RANGES | SHOT_RANGES if shoots else RANGES
        wrong = [
            stat for stat, (low, high) in ranges.items() if not low <= getattr(self, stat) <= high
        ]
        for stat in wrong:
            low, high = ranges[stat]
            yield tr(
                "{stat} must be {low}-{high}, not {given}",
                stat=stat,
                low=low,
                high=high,
                given=getattr(self, stat),
            )
        unknown = [ability for ability in self.abilities if ability not in ABILITIES]
        for ability in unknown:
            yield tr(
                "{given} is not one of the abilities {abilities}",
                given=quote(ability),
                abilities=listing(ABILITIES),
            )
        if len(self.abilities) > 3 or len(set(self.abilities)) < len(self.abilities):
            yield tr("a card has at most three abilities, all different")
        if not shoots and {"xray", "fire_power"} & set(self.abilities):
            yield Fault(
                tr("xray and fire_power need a ranged attack"),
                tr("X-ray and Fire power need a ranged attack"),
            )
        if not len(self.powers) == len({each.name for each in self.powers}) <= MOST_POWERS:
            yield tr(
                "a card has at most {most} abilities of its own, with different names",
                most=MOST_POWERS,
            )
        for power in self.powers:
            which = tr("ability {name}", name=quote(tr_stored(power.name)))
            yield from (located(which, fault) for fault in power.faults())
        if not wrong and self.cost > MOST_COST:
            yield tr("it costs {cost}, and the limit is {most}", cost=self.cost, most=MOST_COST)


class Price(NamedTuple):
    """The terms of the points equation."""

    force: int
    body: int
    core: int
    range: int
    fees: dict[str, int]
    powers: dict[str, int]


def price(card: Character) -> Price:
    has = card.abilities
    d = card.D + ("armour" in has)
    a = card.A + ("brute_force" in has)
    ra = card.Ra + ("fire_power" in has)
    force = 3 * a * (card.M + 2) + ra * (card.R + card.M)
    body = (d * d + card.S + 12) * (card.W + 2)
    core = max(4, isqrt(body * body * force) // 64 - 2)
    fees = _FLAT_FEES | {"heal": d + 1, "xray": card.R}
    paid = {each: fees.get(each, 1) for each in has}
    powers = {power.name: card.price_of(power) for power in card.powers}
    return Price(force, body, core, ra * card.R // 6, paid, powers)


@lru_cache(maxsize=4096)
def _character_cost(card: Character) -> int:
    terms = price(card)
    return max(1, terms.core + terms.range + sum(terms.fees.values()) + sum(terms.powers.values()))


class Effect(Struct, frozen=True, tag="effect", tag_field="type", omit_defaults=True):
    name: str
    kind: Literal["equip", "boost", "curse"]
    parts: Words
    rounds: Number = 0  # of a hub effect
    emblem: str = ""
    flavour: str = ""
    picture: str = ""  # the id of one of the library's pictures

    @property
    def cost(self) -> int:
        return sum(PART_COSTS[self.kind][part] for part in self.parts) * (self.rounds or 1)

    def cost_on(self, bearer: Character) -> int:
        """I34."""
        return self.cost * ((bearer.cost + 19) // 20)

    def faults(self) -> Iterator[str]:
        yield from _wording_faults(self)
        allowed = PART_COSTS[self.kind]
        if not 1 <= len(self.parts) == len(set(self.parts)) <= 2 or set(self.parts) - set(allowed):
            rule = tr("it needs one or two different parts out of {parts}", parts=listing(allowed))
            yield Fault(rule, tr("it needs one or two parts"))
        if self.kind == "equip" and self.rounds:
            yield tr("equipment has no duration")
        if self.kind != "equip" and not 1 <= self.rounds <= 4:
            yield tr("a hub effect lasts 1-4 rounds, not {given}", given=self.rounds)


Card = Character | Effect


def _wording_faults(card: Card) -> Iterator[str]:
    yield from name_faults(tr("a name"), card.name)
    yield from flavour_faults(card.flavour)
    if card.emblem:
        yield from id_faults(tr("emblem"), card.emblem)
    if card.picture:
        yield from id_faults(tr("picture"), card.picture)


class Entry(Struct, frozen=True):
    copies: Number
    card: Card


class Deck(Struct, frozen=True, omit_defaults=True):
    id: str
    title: str
    cards: Annotated[tuple[Entry, ...], Meta(max_length=100)]
    about: str = ""

    @property
    def cost(self) -> int:
        return sum(entry.copies * entry.card.cost for entry in self.cards)

    @property
    def size(self) -> int:
        return sum(entry.copies for entry in self.cards)

    @property
    def characters(self) -> int:
        return sum(entry.copies for entry in self.cards if isinstance(entry.card, Character))

    @property
    def copies(self) -> list[Card]:
        return [entry.card for entry in self.cards for _ in range(entry.copies)]

    @property
    def names(self) -> tuple[str, ...]:
        """A name for each copy, sorted."""
        return tuple(sorted(card.name for card in self.copies))

    def card(self, name: str) -> Card:
        for entry in self.cards:
            if entry.card.name == name:
                return entry.card
        raise KeyError(name)

    def faults(self, deck_points: int) -> Iterator[str]:
        named: dict[str, Card] = {}
        broken = False
        for entry in self.cards:
            card = entry.card
            faults = [
                *card.faults(),
                *([tr("it needs at least one copy")] if entry.copies < 1 else []),
            ]
            if named.setdefault(card.name.casefold(), card) != card:
                faults.append(tr("another card has the same name"))
            broken |= bool(faults)
            yield from (labelled(called("card", card.name), fault) for fault in faults)
        if self.size not in DECK_SIZES:
            yield plural(
                "it has {n} card, and must have {least}-{most}",
                "it has {n} cards, and must have {least}-{most}",
                self.size,
                least=DECK_SIZES[0],
                most=DECK_SIZES[-1],
            )
        if self.characters < FEWEST_CHARACTERS:
            yield tr("it needs at least {least} characters", least=FEWEST_CHARACTERS)
        if not broken and self.cost > deck_points:
            yield Fault(
                tr("it costs {cost}, and deck_points is {most}", cost=self.cost, most=deck_points),
                tr(
                    "it costs {cost}, and the deck limit is {most}",
                    cost=self.cost,
                    most=deck_points,
                ),
            )
