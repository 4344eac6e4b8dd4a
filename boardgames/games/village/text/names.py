"""What players call the sides, places, pieces and their states."""

from boardgames.core.language import later, stored
from boardgames.games.village.rules.titles import PIECE_TITLES, place_title

SIDE_NAMES = (later("Blue Force"), later("Red Network"))
ROLE_NAMES = (stored("Blue"), stored("Red"))  # for `Options.role_name`
CARGO = {
    "convoy": later("aid", context="village"),
    "financier": later("money", context="village"),
    "smuggler": later("supplies", context="village"),
    "digger": later("an IED"),
}
ORDERS = {
    "wait": later("wait", context="village order"),
    "refuel": later("refuel", context="village order"),
    "engage": later("engage", context="village order"),
    "load": later("load", context="village order"),
    "deliver": later("deliver", context="village order"),
    "withdraw": later("withdraw", context="village order"),
    "pay": later("pay", context="village order"),
    "fetch": later("fetch", context="village order"),
    "supply": later("supply", context="village order"),
    "collect": later("collect", context="village order"),
    "plant": later("plant", context="village order"),
}
DOING = {
    "refuel": later("refuelling", context="village"),
    "engage": later("holding talks", context="village"),
    "load": later("loading", context="village"),
    "deliver": later("delivering", context="village"),
    "plant": later("planting", context="village"),
}


def title(name: str) -> str:
    """What players call a place or a piece. As from `later`, it is translated when it is shown."""
    return PIECE_TITLES.get(name) or place_title(name)
