"""RED, as shared code sees it."""

from boardgames.core.game import Game
from boardgames.core.language import later
from boardgames.core.parts import lazy_parts
from boardgames.games.red.bots.evaluator import EVALUATOR
from boardgames.games.red.bots.levels import BOTS, STYLES
from boardgames.games.red.measures import MEASURES
from boardgames.games.red.rivals import RIVALS
from boardgames.games.red.rules.actions import RedAction
from boardgames.games.red.rules.options import RedOptions
from boardgames.games.red.rules.state import RedState
from boardgames.games.red.rules.stock import STOCK
from boardgames.games.red.rules.view import RedView
from boardgames.games.red.text import TEXT
from boardgames.games.red.text.hints import explain
from boardgames.storage.user.designs import design_finder

GAME = Game(
    id="red",
    title="RED",
    tagline=later("Open a path across the network before the rogue AI in its core breaks out."),
    designer="Federico Marocchi",
    players=(2, 2),
    minutes=10,
    length_unit="throw",
    endings={
        "connected": later("A chain of stones joins both goal sides."),
        "escaped": later("RED linked its core to the rim and broke out."),
        "overrun": later("RED took more stones than the box holds."),
        "deadlock": later("No pair is left to declare."),
    },
    options=RedOptions,
    start=RedState.opening,
    view_type=RedView,
    action_type=RedAction,
    bots={**BOTS, **RIVALS.bots},
    explain=explain,
    text=TEXT,
    parts=lazy_parts(
        __package__,
        "scene",
        "words",
        "setup",
        "ending",
        "kit",
        "lesson",
        "experiments",
        "referee",
        "rivals",
        "goals",
        "judge",
        "workshop",
    ),
    levels=("random", "easy", "normal", "strong", "expert"),
    styles=tuple(STYLES),
    hint_bot="expert",
    finder=design_finder("red", STOCK),
    measures=MEASURES,
    evaluator=EVALUATOR,
)
