"""Why a step is refused, by the kind of the `RefusedError`."""

from functools import partial

from boardgames.core.refusals import RefusedError, Wording
from boardgames.core.text import listing, quote


def _choices(verb: str, unit: str, targets: list[str]) -> str:
    return f"{unit} can {verb} {listing(targets, 'or')}"


REFUSALS = {
    "wrong_phase": Wording("the game waits for a choice of {phase}", "I2"),
    "not_in_hand": Wording(lambda card: f"{quote(card)} is not in the hand", "I6"),
    "too_dear": Wording("{card} costs {cost}, and you have {points}", "I6"),
    "no_such_slot": Wording("the slots are 1-5", "I7"),
    "copy_must_join": Wording("a copy must join {card} in slot {slot}", "I7"),
    "slots_full": Wording("every slot is taken", "I7"),
    "slot_taken": Wording("slot {slot} is taken", "I7"),
    "board_full": Wording("no cell is free", "I8"),
    "goes_on_unit": Wording("{card} goes on a unit", "I9"),
    "goes_into_slot": Wording("{card} goes into a slot", "I9"),
    "deck_empty": Wording("no card goes under an empty deck", "I10"),
    "no_bearer": Wording("you have no unit to equip", "I34"),
    "not_own_unit": Wording("equipment goes on one of your own units", "I34"),
    "bearer_equipped": Wording("{unit} has equipment", "I34"),
    "bearer_vanished": Wording("{unit} has vanished", "I24"),
    "other_unit_moves": Wording("it is the turn of {unit}", "I11"),
    "same_cell": Wording("a move names another cell; write 'stay #{unit}'", "I12"),
    "cell_not_free": Wording("{cell} is not a free cell", "I12"),
    "out_of_reach": Wording("{unit} cannot reach {cell} with movement {movement}", "I12"),
    "no_teleportation": Wording("{unit} cannot vanish: it has no teleportation", "I24"),
    "must_reappear": Wording("{unit} cannot vanish: it must reappear", "I24"),
    "engaged": Wording("{unit} cannot vanish: it is engaged", "I24"),
    "carries_token": Wording("{unit} cannot vanish: it carries a token", "I38"),
    "other_unit_acts": Wording("it is the turn of {unit}", "I16"),
    "bad_melee_target": Wording(partial(_choices, "attack"), "I17"),
    "bad_shot_target": Wording(partial(_choices, "attack"), "I18"),
    "bad_heal_target": Wording(partial(_choices, "heal"), "I26"),
}


def reason(refusal: RefusedError) -> str:
    """For one that the screen asked the rules about, and that so never passed through a match."""
    return REFUSALS[refusal.kind].fill(refusal.values)
