"""The settings of `strong`. Values are in points, as card costs are."""

from typing import NamedTuple

from boardgames.core.language import later, stored


class Style(NamedTuple):
    summary: str
    waiting_caution: float = 0.9  # the weight of harm taken, against 1 for harm dealt
    pressing_caution: float = 0.4  # the same for a unit that is not waiting
    superiority: float = 1.5  # the ratio of armies at which it stops waiting; 0 never waits
    last_rounds: int = 6  # in which it attacks unless it leads
    advance: float = 0.2  # a step towards the enemy
    zeal: float = 1.0  # multiplies what a step towards an objective is worth
    raids: bool = False  # it goes for the enemy that is most easily defeated, not the nearest


ALL_ROUND = Style(later("Weighs the odds, gangs up and keeps out of reach."))
STYLES = {
    stored("rush"): Style(
        later("Never waits: every unit closes in, whatever it may cost."),
        pressing_caution=0.15,
        superiority=0,
        advance=0.6,
    ),
    stored("hold"): Style(
        later("Keeps its army together and out of reach, and attacks late."),
        waiting_caution=1.2,
        pressing_caution=0.9,
        superiority=2.5,
        last_rounds=3,
        zeal=0.6,
    ),
    stored("raid"): Style(
        later("Races for objectives, and goes round the front for frail, dear units."),
        pressing_caution=0.6,
        superiority=0,
        advance=0.3,
        zeal=2.5,
        raids=True,
    ),
}
