"""Cards and objectives in players' words, for the screen and for paper."""

from functools import reduce

from boardgames.core.language import later, plural, said, tr, tr_stored
from boardgames.core.text import listing, sentence
from boardgames.games.infinite.content.cards import STATS, Card, Character, Effect
from boardgames.games.infinite.content.scenarios import Scenario
from boardgames.storage.resources import ROOT

EMBLEMS = tuple(sorted(path.stem for path in (ROOT / "sprites" / "emblems").glob("*.svg")))
_ABILITY_NAMES = {
    "flight": later("Flight", context="ability"),
    "teleportation": later("Teleportation", context="ability"),
    "armour": later("Armour", context="ability"),
    "reflexes": later("Reflexes", context="ability"),
    "heal": later("Heal", context="ability"),
    "xray": later("X-ray", context="ability"),
    "leadership": later("Leadership", context="ability"),
    "intimidating": later("Intimidating", context="ability"),
    "fire_power": later("Fire power", context="ability"),
    "brute_force": later("Brute force", context="ability"),
}
ABILITY_TEXTS = {
    "flight": later("moves over everything"),
    "teleportation": later("may vanish for a round"),
    "armour": later("+4 to defence"),
    "reflexes": later("+4 to speed rolls"),
    "heal": later("may heal within 5 cells"),
    "xray": later("shoots through everything"),
    "leadership": later("+1 to friends within 5"),
    "intimidating": later("–1 to enemies within 5"),
    "fire_power": later("+4 to shots"),
    "brute_force": later("+4 in melee"),
}
STAT_NAMES = {
    "S": later("speed", context="stat"),
    "M": later("movement", context="stat"),
    "D": later("defence", context="stat"),
    "A": later("melee", context="stat"),
    "W": later("wounds", context="stat"),
    "R": later("range", context="stat"),
    "Ra": later("shooting", context="stat"),
}
STAT_TEXTS = {
    "S": later("dice for who acts first"),
    "M": later("cells it can move"),
    "D": later("dice for its guard"),
    "A": later("dice against a neighbour"),
    "W": later("it falls at this many"),
    "R": later("cells it can shoot"),
    "Ra": later("dice for a shot"),
}


def ability_name(ability: str) -> str:
    """English as a key, like any `later` text."""
    return _ABILITY_NAMES.get(ability, ability)


def charm_words(part: str, by: int) -> str:
    """What a power has laid on a unit."""
    if part in STATS:
        return tr("{change} {stat}", change=signed(by), stat=STAT_NAMES[part])
    return tr("stunned", context="a unit") if part == "stunned" else said(ability_name(part))


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "–")


def effect_text(card: Effect) -> str:
    by = -1 if card.kind == "curse" else 1
    changes = listing(
        tr("+3 income") if part == "income" else charm_words(part, by) for part in card.parts
    )
    if card.kind == "equip":
        return tr("One unit gets {changes}.", changes=changes)
    if card.kind == "curse":
        return plural(
            "Enemies get {changes} for {n} round.",
            "Enemies get {changes} for {n} rounds.",
            card.rounds,
            changes=changes,
        )
    return plural(
        "You get {changes} for {n} round.",
        "You get {changes} for {n} rounds.",
        card.rounds,
        changes=changes,
    )


def in_brief(card: Card) -> str:
    if isinstance(card, Effect):
        return effect_text(card)
    stats = " ".join(f"{stat}{getattr(card, stat)}" for stat in STATS if getattr(card, stat))
    return " · ".join([stats, *ability_names(card)])


def ability_names(card: Character) -> list[str]:
    common = (said(ability_name(ability)) for ability in card.abilities)
    return [*common, *(tr_stored(power.name) for power in card.powers)]


def aims(scenario: Scenario) -> list[tuple[str, str]]:
    """Whose aim, and what it is."""
    who = [tr("Everyone")] if scenario.format == "free" else [tr("Team A"), tr("Team B")]
    ways = [
        [listing(way) for way in team.wins] or [tr("be the last one standing")]
        for team in scenario.teams
    ]
    return [(name, sentence(reduce(_either, each))) for name, each in zip(who, ways, strict=False)]


def _either(aim: str, other: str) -> str:
    return tr("{aim}, or {other}", aim=aim, other=other)


def emblem(card: Card) -> str:
    """Its sprite. An emblem that this version lacks is replaced, since it does not affect play."""
    return f"emblems/{card.emblem if card.emblem in EMBLEMS else 'star'}"
