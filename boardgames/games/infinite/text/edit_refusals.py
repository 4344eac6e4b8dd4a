"""Why a referee's edit is refused."""

from boardgames.core.language import later, plural
from boardgames.core.refusals import Wording
from boardgames.games.infinite.text.wording import Naming

_PASSES = {
    "healing": later("healing comes first, and there is nobody for {units} to heal"),
    "melee target": later("melee comes before any shot, and there is nobody beside {units}"),
    "shot target": later("there is nobody for {units} to attack or heal"),
}


def _pile_is_full(pile: str, most: int) -> str:
    if pile == "hand":
        return plural("a hand holds at most {n} card", "a hand holds at most {n} cards", most)
    return plural("a deck holds at most {n} card", "a deck holds at most {n} cards", most)


EDIT_REFUSALS: dict[str, Wording] = {
    "scenery_is_there": Wording(later("there is scenery or water on {cell}")),
    "unit_is_there": Naming(later("{unit} stands on {cell}")),
    "token_is_there": Naming(later("{token} lies on {cell}")),
    "entry_stays_clear": Wording(later("{cell} is an entry cell, and must stay clear"), "I8"),
    "zone_stays_clear": Naming(later("{zone} must keep a clear cell")),
    "board_cut_in_two": Wording(later("the clear cells must all be connected")),
    "too_many_units": Wording(
        lambda most: plural(
            "a game has at most {n} unit in all", "a game has at most {n} units in all", most
        )
    ),
    "wounds_are_fatal": Naming(
        later("{unit} would fall of its wounds; take some off first"), "I21"
    ),
    "named_by_objective": Naming(
        later("{unit} is part of the scenario, and must stay in its team")
    ),
    "no_action_yet": Wording(later("a unit has no action to spend before movement begins"), "I16"),
    "no_defence_yet": Naming(later("{unit} has not rolled its defence"), "I15"),
    "guard_above_defence": Naming(
        later("the guard of {unit} is at most its defence, {defence}"), "I19"
    ),
    "other_teams_token": Naming(later("only team {team} may carry {token}"), "I38"),
    "hands_full": Naming(later("{unit} already carries {token}"), "I38"),
    "pile_is_full": Wording(_pile_is_full),
    "nothing_to_hold": Wording(later("that side has no zone to hold")),
    "seat_is_out": Wording(
        later("that player is out; a unit or a new card brings them back"), "I31"
    ),
    "seat_has_no_unit": Wording(later("that player has no unit to take a turn")),
    "no_order_yet": Wording(later("units have turns only once their order is rolled"), "I11"),
    "nothing_to_do": Naming(lambda units, phase: _PASSES[phase].format(units=units), "I16"),
    "round_not_begun": Wording(
        later("the round begins once hands are full and a player is first"), "I2"
    ),
}
