"""Dorm Escape, as shared code sees it."""

from msgspec.structs import replace

from boardgames.core.game import Game, Outcome, RuleSet
from boardgames.core.language import later, stored
from boardgames.core.parts import lazy_parts
from boardgames.games.corridor.bots.evaluator import EVALUATOR
from boardgames.games.corridor.bots.levels import BOTS, STYLES
from boardgames.games.corridor.measures import MEASURES
from boardgames.games.corridor.rules.actions import CorridorAction
from boardgames.games.corridor.rules.design import STOCK
from boardgames.games.corridor.rules.options import DICE_IN_HAND, CorridorOptions
from boardgames.games.corridor.rules.position import SURVIVOR
from boardgames.games.corridor.rules.state import CorridorState
from boardgames.games.corridor.rules.view import CorridorView
from boardgames.games.corridor.text import TEXT
from boardgames.games.corridor.text.hints import explain
from boardgames.storage.user.designs import design_finder


def _same_seat_runs(options: CorridorOptions, outcome: Outcome) -> CorridorOptions:
    if SURVIVOR not in outcome.roles:
        return options
    return replace(options, survivor=outcome.roles.index(SURVIVOR))


GAME = Game(
    id="corridor",
    title=later("Dorm Escape"),
    tagline=later(
        "A virus is loose in the dormitory. Reach the door before your roommates reach you."
    ),
    designer="BingQing Xu",
    players=(2, 3),
    minutes=10,
    length_unit="round",
    endings={
        "door": later("The survivor reached the door."),
        "pipe": later("The survivor climbed out along a water pipe."),
        "caught": later("A monster landed on the survivor’s square."),
        "failed_escape": later("The survivor was overtaken, and could not get back in front."),
        "third_overtake": later("A monster overtook the survivor once too often."),
        "infected": later("The survivor was infected."),
        "timeout": later("Time ran out, and the building was sealed."),
    },
    options=CorridorOptions,
    start=CorridorState.opening,
    view_type=CorridorView,
    action_type=CorridorAction,
    bots=BOTS,
    styles=tuple(STYLES),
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
        "goals",
        "judge",
        "workshop",
    ),
    finder=design_finder("corridor", STOCK),
    presets=(
        RuleSet(
            "corridor",
            stored("No sudden ends"),
            stored("No single card decides the game."),
            {"deck_mix": "no_sudden"},
        ),
        RuleSet(
            "corridor",
            stored("Cunning monsters"),
            stored("Rerolls give the monsters choices of their own."),
            {"monster_rerolls": 2},
        ),
        DICE_IN_HAND,
    ),
    for_rematch=_same_seat_runs,
    measures=MEASURES,
    evaluator=EVALUATOR,
)
