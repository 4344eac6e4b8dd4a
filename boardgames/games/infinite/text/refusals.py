"""Why a step is refused, by the kind of the `RefusedError`."""

from boardgames.core.language import later, said, tr
from boardgames.core.refusals import RefusedError, Wording
from boardgames.core.text import quote
from boardgames.games.infinite.text.wording import Naming

_CHOICES = {
    "deployment": later("the game waits for a choice of deployment"),
    "movement": later("the game waits for a choice of movement"),
    "healing": later("the game waits for a choice of healing"),
    "melee target": later("the game waits for a choice of melee target"),
    "shot target": later("the game waits for a choice of shot target"),
}
_CAN_ATTACK = later("{unit} can attack {targets}")

REFUSALS = {
    "wrong_phase": Wording(lambda phase: said(_CHOICES[phase]), "I2"),
    "not_in_hand": Naming(lambda card: tr("{card} is not in the hand", card=quote(card)), "I6"),
    "too_dear": Naming(later("{card} costs {cost}, and you have {points}"), "I6"),
    "no_such_slot": Wording(later("the slots are 1-5"), "I7"),
    "copy_must_join": Naming(later("a copy must join {card} in slot {slot}"), "I7"),
    "slots_full": Wording(later("every slot is taken"), "I7"),
    "slot_taken": Wording(later("slot {slot} is taken"), "I7"),
    "board_full": Wording(later("no cell is free"), "I8"),
    "goes_on_unit": Naming(later("{card} goes on a unit"), "I9"),
    "goes_into_slot": Naming(later("{card} goes into a slot"), "I9"),
    "deck_empty": Wording(later("no card goes under an empty deck"), "I10"),
    "no_bearer": Wording(later("you have no unit to equip"), "I34"),
    "not_own_unit": Wording(later("equipment goes on one of your own units"), "I34"),
    "bearer_equipped": Naming(later("{unit} has equipment"), "I34"),
    "bearer_vanished": Naming(later("{unit} has vanished"), "I24"),
    "other_unit_moves": Naming(later("it is the turn of {unit}"), "I11"),
    "same_cell": Wording(later("a move names another cell; write 'stay #{unit}'"), "I12"),
    "cell_not_free": Wording(later("{cell} is not a free cell"), "I12"),
    "out_of_reach": Naming(later("{unit} cannot reach {cell} with movement {movement}"), "I12"),
    "no_teleportation": Naming(later("{unit} cannot vanish: it has no teleportation"), "I24"),
    "must_reappear": Naming(later("{unit} cannot vanish: it must reappear"), "I24"),
    "engaged": Naming(later("{unit} cannot vanish: it is engaged"), "I24"),
    "carries_token": Naming(later("{unit} cannot vanish: it carries a token"), "I38"),
    "other_unit_acts": Naming(later("it is the turn of {unit}"), "I16"),
    "bad_melee_target": Naming(_CAN_ATTACK, "I17"),
    "bad_shot_target": Naming(_CAN_ATTACK, "I18"),
    "bad_heal_target": Naming(later("{unit} can heal {targets}"), "I26"),
}


def reason(refusal: RefusedError) -> str:
    """For one that the screen asked the rules about, and that so never passed through a match."""
    return REFUSALS[refusal.kind].fill(refusal.values)
