"""Cards and faults in the editors' words, which leave out the names used in files."""

from boardgames.games.infinite.content.cards import STATS, Card, Effect
from boardgames.games.infinite.text import descriptions


def in_brief(card: Card) -> str:
    if isinstance(card, Effect):
        return descriptions.effect_text(card)
    stats = " ".join(f"{stat}{getattr(card, stat)}" for stat in STATS if getattr(card, stat))
    return " · ".join([stats, *map(descriptions.ability_name, card.abilities)])


def card_faults(card: Card) -> list[str]:
    return [_plain(fault) for fault in card.faults()]


def _plain(fault: str) -> str:
    if fault.startswith("a name is"):
        return "it needs a name"
    if fault.startswith("it needs one or two different parts"):
        return "it needs one or two parts"
    return fault.replace("xray and fire_power", "X-ray and Fire power")
