from boardgames.games.infinite.rules.actions import InfiniteAction
from boardgames.games.infinite.rules.state import InfiniteView


def explain(view: InfiniteView, action: InfiniteAction) -> str:
    return f"{action}."
