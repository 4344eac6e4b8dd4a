"""What players call the pieces and places.

Whole titles are `stored`, since the referee's edits carry them to other laptops in English.
"""

from boardgames.core.language import STORED, Phrase, later, stored

_PIECES = {
    "patrol": stored("Patrol"),
    "convoy": stored("Convoy"),
    "uav": stored("UAV"),
    "financier": stored("Financier"),
    "smuggler": stored("Smuggler"),
    "digger": stored("Digger"),
}
PIECE_TITLES = {piece: Phrase(title, STORED) for piece, title in _PIECES.items()}
THE = {
    "patrol": later("the Patrol"),
    "convoy": later("the Convoy"),
    "uav": later("the UAV"),
    "financier": later("the Financier"),
    "smuggler": later("the Smuggler"),
    "digger": later("the Digger"),
}
_STOCK_PLACES = {
    "base": (stored("Base"), later("Base", context="village place")),
    "border": (stored("Border post"), later("Border", context="village place")),
    "west": (stored("West village"), later("West", context="village place")),
    "east": (stored("East village"), later("East", context="village place")),
    "mill_village": (stored("Mill village"), later("Mill", context="village place")),
    "ridge": (stored("Ridge road"), later("Ridge", context="village place")),
    "market": (stored("Market road"), later("Market", context="village place")),
    "valley": (stored("Valley road"), later("Valley", context="village place")),
    "river": (stored("River road"), later("River", context="village place")),
    "quarry": (stored("Quarry road"), later("Quarry", context="village place")),
    "pass_road": (stored("Pass road"), later("Pass", context="village place")),
}


def place_title(place: str) -> str:
    if place in _STOCK_PLACES:
        return Phrase(_STOCK_PLACES[place][0], STORED)
    if place.endswith("_village"):
        return later("{name} village", name=place_name(place))
    if place.endswith("_road"):
        return later("{name} road", name=place_name(place))
    return place.capitalize()


def place_name(place: str) -> str:
    """Without its kind: `West`."""
    if place in _STOCK_PLACES:
        return _STOCK_PLACES[place][1]
    return " ".join(map(str.capitalize, place.split("_")[:-1]))
