"""Why Dorm Escape refuses a step."""

from boardgames.core.refusals import Wording
from boardgames.core.text import counted, listing


def _behind_monster(legal: list[int]) -> str:
    return f"the survivor must stay in front of every monster: choose {listing(legal, 'or')}"


def _out_of_reach(steps: int, start: int, end: int, legal: list[int]) -> str:
    cause = f"{counted(steps, 'step')} from {start} cannot end on {end}"
    return f"{cause}: choose {listing(legal, 'or')}"


REFUSALS = {
    "move_is_due": Wording("the survivor must pick a square", "C5"),
    "behind_monster": Wording(_behind_monster, "C5"),
    "out_of_reach": Wording(_out_of_reach, "C5"),
    "no_clock": Wording("no clock is running", "C15"),
    "keep_or_reroll": Wording("the monster must keep its die or reroll", "C16"),
}
