"""Why Dorm Escape refuses a step."""

from boardgames.core.refusals import Wording
from boardgames.core.text import counted, listing


def _behind_monster(legal: list[int]) -> str:
    return f"the survivor must stay in front of every monster: choose {listing(legal, 'or')}"


def _out_of_reach(steps: int, start: int, end: int, legal: list[int]) -> str:
    cause = f"{counted(steps, 'step')} from {start} cannot end on {end}"
    return f"{cause}: choose {listing(legal, 'or')}"


def _not_in_hand(die: int, hand: list[int]) -> str:
    return f"the hand holds {listing(hand)}, and no {die}"


REFUSALS = {
    "move_is_due": Wording("the survivor must pick a square", "C5"),
    "behind_monster": Wording(_behind_monster, "C5"),
    "out_of_reach": Wording(_out_of_reach, "C5"),
    "no_clock": Wording("no clock is running", "C15"),
    "keep_or_reroll": Wording("the monster must keep its die or reroll", "C16"),
    "die_is_due": Wording("a number must be picked from the hand", "C22"),
    "not_in_hand": Wording(_not_in_hand, "C22"),
    "beyond_door": Wording("the survivor must be short of the door on {door}, and nothing past it"),
    "not_in_front": Wording("the survivor must stay in front of every monster", "C5"),
    "overtaken_too_often": Wording("a monster has {count} overtakes already", "C9"),
    "token_in_use": Wording("the monster is choosing whether to spend that token", "C16"),
    "no_room_for_card": Wording("finish the card, the swap or the escape first"),
    "no_roles_yet": Wording("nobody is the survivor yet", "C1"),
    "no_steps": Wording("no steps have been thrown"),
}
