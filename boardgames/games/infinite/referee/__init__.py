"""What a referee can change in Infinite Strategy."""

from boardgames.core.edits import Referee
from boardgames.games.infinite.referee import cards, counters, ground, turns, units

REFEREE = Referee(
    [*units.FORMS, *ground.FORMS, *cards.FORMS, *counters.FORMS, *turns.FORMS],
    counters.with_options,
    fixed=("scenario", "map", "deck_points"),
)
