"""Infinite Strategy, as shared code sees it."""

from boardgames.core.game import Game, RuleSet
from boardgames.core.language import later, stored
from boardgames.core.parts import lazy_parts
from boardgames.games.infinite.bots.levels import BOTS
from boardgames.games.infinite.content.finder import InfiniteContentFinder
from boardgames.games.infinite.measures import MEASURES
from boardgames.games.infinite.rivals import RIVALS
from boardgames.games.infinite.rules.actions import InfiniteAction
from boardgames.games.infinite.rules.chapters import sequel
from boardgames.games.infinite.rules.options import InfiniteOptions
from boardgames.games.infinite.rules.state import InfiniteState
from boardgames.games.infinite.rules.view import InfiniteView
from boardgames.games.infinite.text import TEXT
from boardgames.games.infinite.text.hints import explain

QUICK = RuleSet(
    "infinite",
    stored("Quick"),
    stored("Last stand, the shortest scenario: best for a first game."),
    {"scenario": "last_stand"},
)

GAME = Game(
    id="infinite",
    title=later("Infinite Strategy"),
    tagline=later(
        "Knights against robots against ghouls: turn cards into units, and fight with dice."
    ),
    designer="",
    players=(2, 6),
    minutes=40,
    length_unit="round",
    endings={
        "objective": later("An objective was met."),
        "last_standing": later("Only one side is left standing."),
        "round_limit": later("The last round is over: hold counts and then tallies decide."),
        "mutual_destruction": later("Every side is out: a draw."),
    },
    options=InfiniteOptions,
    start=InfiniteState.opening,
    view_type=InfiniteView,
    action_type=InfiniteAction,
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
        "workshop",
        "commands",
        "experiments",
        "referee",
        "rivals",
        "goals",
        "judge",
        "campaign",
    ),
    levels=("random", "easy", "normal", "strong", "expert"),
    hint_bot="expert",
    styles=[name for name in BOTS if name.startswith("strong")],
    has_secrets=True,
    presets=(QUICK,),
    for_newcomers=QUICK,
    sequel=sequel,
    finder=InfiniteContentFinder,
    measures=MEASURES,
)
