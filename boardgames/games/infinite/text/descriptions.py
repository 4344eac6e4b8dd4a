"""Cards and objectives in players' words, for the screen and for paper."""

from boardgames.core.text import counted, listing, sentence
from boardgames.games.infinite.content.cards import STATS, Card, Character, Effect
from boardgames.games.infinite.content.scenarios import Scenario
from boardgames.storage.resources import ROOT

EMBLEMS = tuple(sorted(path.stem for path in (ROOT / "sprites" / "emblems").glob("*.svg")))
ABILITY_TEXTS = {
    "flight": "moves over everything",
    "teleportation": "may vanish for a round",
    "armour": "+4 to defence",
    "reflexes": "+4 to speed rolls",
    "heal": "may heal within 5 cells",
    "xray": "shoots through everything",
    "leadership": "+1 to friends within 5",
    "intimidating": "–1 to enemies within 5",
    "fire_power": "+4 to shots",
    "brute_force": "+4 in melee",
}
STAT_NAMES = dict(
    zip(
        STATS, ("speed", "movement", "defence", "melee", "wounds", "range", "shooting"), strict=True
    )
)
STAT_TEXTS = {
    "S": "dice for who acts first",
    "M": "cells it can move",
    "D": "dice for its guard",
    "A": "dice against a neighbour",
    "W": "it falls at this many",
    "R": "cells it can shoot",
    "Ra": "dice for a shot",
}


def ability_name(ability: str) -> str:
    return "X-ray" if ability == "xray" else ability.replace("_", " ").capitalize()


def charm_words(part: str, by: int) -> str:
    """What a power has laid on a unit."""
    if part in STATS:
        return f"{signed(by)} {STAT_NAMES[part]}"
    return ability_name(part) if part in ABILITY_TEXTS else part


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "–")


def effect_text(card: Effect) -> str:
    sign = "–" if card.kind == "curse" else "+"
    parts = listing(
        f"{sign}1 {STAT_NAMES[part]}"
        if part in STATS
        else "+3 income"
        if part == "income"
        else ability_name(part)
        for part in card.parts
    )
    if card.kind == "equip":
        return f"One unit gets {parts}."
    who = "Enemies get" if card.kind == "curse" else "You get"
    return f"{who} {parts} for {counted(card.rounds, 'round')}."


def in_brief(card: Card) -> str:
    if isinstance(card, Effect):
        return effect_text(card)
    stats = " ".join(f"{stat}{getattr(card, stat)}" for stat in STATS if getattr(card, stat))
    return " · ".join([stats, *ability_names(card)])


def ability_names(card: Character) -> list[str]:
    return [*map(ability_name, card.abilities), *(power.name for power in card.powers)]


def aims(scenario: Scenario) -> list[tuple[str, str]]:
    """Whose aim, and what it is."""
    who = ["Everyone"] if scenario.format == "free" else ["Team A", "Team B"]
    ways = [
        [listing(way) for way in team.wins] or ["be the last one standing"]
        for team in scenario.teams
    ]
    return [(name, sentence(", or ".join(each))) for name, each in zip(who, ways, strict=False)]


def emblem(card: Card) -> str:
    """Its sprite. An emblem that this version lacks is replaced, since it does not affect play."""
    return f"emblems/{card.emblem if card.emblem in EMBLEMS else 'star'}"
