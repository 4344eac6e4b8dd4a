"""What players call the sides, places, pieces and their states."""

from boardgames.games.village.rules.board import PIECES
from boardgames.games.village.rules.design import place_title

SIDE_NAMES = ("Blue Force", "Red Network")
CARGO = {"convoy": "aid", "financier": "money", "smuggler": "supplies", "digger": "an IED"}
DOING = {
    "refuel": "refuelling",
    "engage": "holding talks",
    "load": "loading",
    "deliver": "delivering",
    "plant": "planting",
}
MAKER_WORDS = {
    "wants_money": "wants money",
    "wants_supplies": "wants supplies",
    "building": "is building",
    "ready": "has an IED ready",
}
VILLAGE_WORDS = {"wants_talks": "wants talks", "wants_aid": "wants aid", "won": "is won"}


def title(name: str) -> str:
    """What players call a place or a piece."""
    return "UAV" if name == "uav" else name.capitalize() if name in PIECES else place_title(name)
