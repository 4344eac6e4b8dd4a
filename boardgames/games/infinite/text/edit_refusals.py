"""Why a referee's edit is refused."""

from boardgames.core.refusals import Wording
from boardgames.core.text import listing

_PASSES = {
    "healing": "healing comes first, and there is nobody for {} to heal",
    "melee target": "melee comes before any shot, and there is nobody beside {}",
    "shot target": "there is nobody for {} to attack or heal",
}


def _nothing_to_do(units: list[str], phase: str) -> str:
    return _PASSES[phase].format(listing(units, "or"))


EDIT_REFUSALS: dict[str, Wording] = {
    "scenery_is_there": Wording("there is scenery or water on {cell}"),
    "unit_is_there": Wording("{unit} stands on {cell}"),
    "token_is_there": Wording("the {token} lies on {cell}"),
    "entry_stays_clear": Wording("{cell} is an entry cell, and must stay clear", "I8"),
    "zone_stays_clear": Wording("the {zone} must keep a clear cell"),
    "board_cut_in_two": Wording("the clear cells must all be connected"),
    "too_many_units": Wording("a game has at most {most} units in all"),
    "wounds_are_fatal": Wording("{unit} would fall of its wounds; take some off first", "I21"),
    "named_by_objective": Wording("{unit} is part of the scenario, and must stay in its team"),
    "no_action_yet": Wording("a unit has no action to spend before movement begins", "I16"),
    "no_defence_yet": Wording("{unit} has not rolled its defence", "I15"),
    "guard_above_defence": Wording("the guard of {unit} is at most its defence, {defence}", "I19"),
    "other_teams_token": Wording("only team {team} may carry the {token}", "I38"),
    "hands_full": Wording("{unit} already carries the {token}", "I38"),
    "pile_is_full": Wording("a {pile} holds at most {most} cards"),
    "nothing_to_hold": Wording("that side has no zone to hold"),
    "seat_is_out": Wording("that player is out; a unit or a new card brings them back", "I31"),
    "seat_has_no_unit": Wording("that player has no unit to take a turn"),
    "no_order_yet": Wording("units have turns only once their order is rolled", "I11"),
    "nothing_to_do": Wording(_nothing_to_do, "I16"),
    "round_not_begun": Wording("the round begins once hands are full and a player is first", "I2"),
}
