from boardgames.games.red.actions import RedAction
from boardgames.games.red.rules import RedView


def explain(view: RedView, action: RedAction) -> str:
    return str(action)
