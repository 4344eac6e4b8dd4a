from boardgames.games.village.actions import Orders
from boardgames.games.village.rules import VillageView


def explain(view: VillageView, action: Orders) -> str:
    return f"{action}."
