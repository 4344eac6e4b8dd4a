"""Hearts and Minds, as shared code sees it."""

from boardgames.core.game import Game
from boardgames.core.language import later
from boardgames.core.parts import lazy_parts
from boardgames.games.village.bots.levels import BOTS, STYLES
from boardgames.games.village.measures import MEASURES
from boardgames.games.village.rivals import RIVALS
from boardgames.games.village.rules.actions import Orders
from boardgames.games.village.rules.options import QUICK, VillageOptions
from boardgames.games.village.rules.state import VillageState
from boardgames.games.village.rules.stock import STOCK
from boardgames.games.village.rules.view import VillageView
from boardgames.games.village.text import TEXT
from boardgames.games.village.text.hints import explain
from boardgames.storage.user.designs import design_finder

GAME = Game(
    id="village",
    title=later("Hearts and Minds"),
    tagline=later(
        "Win two villages over with aid, or mine the roads. Both sides give orders in secret."
    ),
    designer="",
    players=(2, 2),
    minutes=25,
    length_unit="turn",
    endings={
        "strength": later("Blue’s strength fell to its floor."),
        "sentiment": later("Blue won every village over."),
        "aid_short": later("Blue has too little aid left to win every village."),
        "bankrupt": later("Red has no money left for another IED."),
        "turn_limit": later("Blue ran out of turns."),
    },
    options=VillageOptions,
    start=VillageState.opening,
    view_type=VillageView,
    action_type=Orders,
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
    finder=design_finder("village", STOCK),
    levels=("random", "easy", "normal", "strong", "expert"),
    styles=tuple(STYLES),
    hint_bot="expert",
    has_secrets=True,
    presets=(QUICK,),
    for_newcomers=QUICK,
    measures=MEASURES,
)
