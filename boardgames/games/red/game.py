"""RED as the engine sees it."""

from boardgames.engine.game import Game
from boardgames.games.red.actions import RedAction
from boardgames.games.red.advice import explain
from boardgames.games.red.bots import BOTS
from boardgames.games.red.measures import MEASURES
from boardgames.games.red.options import RedOptions
from boardgames.games.red.pundit import PUNDIT
from boardgames.games.red.rules import RedState, RedView

GAME = Game(
    id="red",
    title="RED",
    tagline="Open a path across the network before the rogue AI in its core breaks out.",
    designer="Federico Marocchi",
    players=(2, 2),
    minutes=10,
    length_unit="throw",
    endings={
        "connected": "A chain of stones joins both goal sides.",
        "escaped": "RED linked its core to the rim and broke out.",
        "overrun": "RED took more stones than the box holds.",
        "deadlock": "No pair is left to declare.",
    },
    options=RedOptions,
    start=RedState.opening,
    view_type=RedView,
    action_type=RedAction,
    bots=BOTS,
    explain=explain,
    measures=MEASURES,
    pundit=PUNDIT,
)
