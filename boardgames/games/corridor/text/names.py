"""What screen and paper call the pawns, the decks and the kinds of card."""

from collections.abc import Mapping

from boardgames.core.language import later, plural, stored, tr_stored
from boardgames.games.corridor.rules.effects import Deck, Kind

SURVIVOR = stored("Survivor")
_MONSTERS = (stored("Monster"), stored("Monster A"), stored("Monster B"))

KIND_NAMES: Mapping[Kind, str] = {
    "opportunity": later("opportunity", context="corridor"),
    "punishment": later("punishment", context="corridor"),
}
DECK_NAMES: Mapping[Deck, str] = {
    "corridor": later("corridor deck"),
    "penalty": later("penalty deck"),
}
DECK_LABELS: Mapping[Deck, str] = {
    "corridor": later("Corridor", context="deck"),
    "penalty": later("Penalty", context="deck"),
}


def stored_monster_title(index: int, players: int) -> str:
    return _MONSTERS[index + (players > 2)]


def monster_title(index: int, players: int) -> str:
    return tr_stored(stored_monster_title(index, players))


def span(squares: int) -> str:
    return plural("{n} square", "{n} squares", squares, context="corridor")
