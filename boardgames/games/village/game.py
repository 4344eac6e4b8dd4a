"""Hearts and Minds, as shared code sees it."""

from boardgames.core.game import Game, RuleSet
from boardgames.core.parts import lazy_parts
from boardgames.games.village.bots.levels import BOTS, STYLES
from boardgames.games.village.measures import MEASURES
from boardgames.games.village.rules.actions import Orders
from boardgames.games.village.rules.options import VillageOptions
from boardgames.games.village.rules.state import VillageState
from boardgames.games.village.rules.stock import STOCK
from boardgames.games.village.rules.view import VillageView
from boardgames.games.village.text import TEXT
from boardgames.games.village.text.hints import explain
from boardgames.storage.user.designs import design_finder

QUICK = RuleSet(
    "village",
    "Quick",
    "About 30 turns, no aid to spare and no clock: best for a first game.",
    {
        "sentiment_gain": 30,
        "strength_floor": 70,
        "aid_start": 400,
        "build_turns": 0,
        "turn_seconds": 0,
    },
)

GAME = Game(
    id="village",
    title="Hearts and Minds",
    tagline="Win two villages over with aid, or mine the roads. Both sides give orders in secret.",
    designer="",
    players=(2, 2),
    minutes=25,
    length_unit="turn",
    endings={
        "strength": "Blue’s strength fell to its floor.",
        "sentiment": "Blue won every village over.",
        "aid_short": "Blue has too little aid left to win every village.",
        "bankrupt": "Red has no money left for another IED.",
        "turn_limit": "Blue ran out of turns.",
    },
    options=VillageOptions,
    start=VillageState.opening,
    view_type=VillageView,
    action_type=Orders,
    bots=BOTS,
    explain=explain,
    text=TEXT,
    parts=lazy_parts(
        __package__,
        "scene",
        "setup",
        "ending",
        "kit",
        "lesson",
        "experiments",
        "referee",
        "workshop",
    ),
    finder=design_finder("village", STOCK),
    levels=("random", "easy", "normal", "strong", "expert"),
    styles=tuple(STYLES),
    hint_bot="expert",
    has_secrets=True,
    presets=(QUICK,),
    for_newcomers=QUICK,
    measures=MEASURES,
)
