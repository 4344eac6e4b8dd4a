"""Why Dorm Escape refuses a step."""

from boardgames.core.language import later, plural, tr
from boardgames.core.refusals import Wording
from boardgames.core.text import listing


def _behind_monster(legal: list[int]) -> str:
    return tr(
        "the survivor must stay in front of every monster: choose {squares}",
        squares=listing(legal, "or"),
    )


def _out_of_reach(steps: int, start: int, end: int, legal: list[int]) -> str:
    return plural(
        "{n} step from {start} cannot end on {end}: choose {squares}",
        "{n} steps from {start} cannot end on {end}: choose {squares}",
        steps,
        start=start,
        end=end,
        squares=listing(legal, "or"),
    )


def _not_in_hand(die: int, hand: list[int]) -> str:
    return tr("the hand holds {hand}, and no {die}", hand=listing(hand), die=die)


def _overtaken_too_often(count: int) -> str:
    return plural(
        "a monster has {n} overtake already", "a monster has {n} overtakes already", count
    )


REFUSALS = {
    "move_is_due": Wording(later("the survivor must pick a square"), "C5"),
    "behind_monster": Wording(_behind_monster, "C5"),
    "out_of_reach": Wording(_out_of_reach, "C5"),
    "no_clock": Wording(later("no clock is running"), "C15"),
    "keep_or_reroll": Wording(later("the monster must keep its die or reroll"), "C16"),
    "die_is_due": Wording(later("a number must be picked from the hand"), "C22"),
    "not_in_hand": Wording(_not_in_hand, "C22"),
    "beyond_door": Wording(
        later("the survivor must be short of the door on {door}, and nothing past it")
    ),
    "not_in_front": Wording(later("the survivor must stay in front of every monster"), "C5"),
    "overtaken_too_often": Wording(_overtaken_too_often, "C9"),
    "token_in_use": Wording(later("the monster is choosing whether to spend that token"), "C16"),
    "no_room_for_card": Wording(later("finish the card, the swap or the escape first")),
    "no_roles_yet": Wording(later("nobody is the survivor yet"), "C1"),
    "no_steps": Wording(later("no steps have been thrown")),
}
