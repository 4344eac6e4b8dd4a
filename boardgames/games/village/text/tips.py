"""What the tooltips of Hearts and Minds say. They are made from a view, so they hold no secret."""

from boardgames.core.text import counted, listing
from boardgames.games.village.rules.board import BLUE, VEHICLES
from boardgames.games.village.rules.knowledge import Common
from boardgames.games.village.rules.options import VillageOptions
from boardgames.games.village.rules.position import MakerState, Piece, VillageStatus
from boardgames.games.village.rules.view import VillageView
from boardgames.games.village.text.names import CARGO, DOING, title

CHAINS = (
    "The steps to one delivery: talks in a village, a load from the base, and the delivery. "
    "A tick is done, an arrow is due now, and a ring comes later.",
    "The steps to one IED: money and supplies for the Bomb Maker, his building, and the "
    "planting. A tick is done, an arrow is due now, and a ring comes later.",
)
_JOBS = {
    "patrol": "holds talks in villages. At other times it captures the loaded agents that it "
    "meets away from their homes.",
    "convoy": "loads aid at the base, and delivers it to a village that wants aid.",
    "uav": "flies over IEDs, and sights the loaded agents that it meets away from their homes.",
    "financier": "withdraws money at the Bank, his home, and pays the Bomb Maker.",
    "smuggler": "fetches supplies at the border, his home, for the Bomb Maker. His only road is "
    "the Ridge.",
    "digger": "collects an IED from the Bomb Maker, whose village is his home, and plants it in "
    "a road.",
}
_OUT = {
    "dry": "Out of fuel: it was towed home",
    "disabled": "Disabled by an IED: it is being repaired",
    "captured": "Captured: a new agent is on the way",
}
_VILLAGES: dict[VillageStatus, str] = {
    "wants_talks": "It wants talks: Blue’s Patrol must engage here before it takes aid.",
    "wants_aid": "It wants aid: Blue’s Convoy can deliver here now.",
    "won": "It is won over for good.",
}
_MAKER: dict[MakerState, str] = {
    "wants_money": "He wants money from the Financier.",
    "wants_supplies": "He is paid, and wants supplies from the Smuggler.",
    "building": "He is building an IED.",
    "ready": "He has an IED ready for the Digger.",
}
_POSTS = {
    "base": "Blue’s vehicles refuel and load here, unseen. Red cannot enter.",
    "border": "Red’s Smuggler fetches supplies here. Blue cannot enter.",
}


def job(name: str) -> str:
    return f"The {title(name)} {_JOBS[name]}"


def piece(known: Piece, turn: int) -> str:
    """For one who knows all about it."""
    lines = [job(known.name)]
    if known.status != "active":
        why = f"Busy {DOING[known.task]}" if known.status == "busy" else _OUT[known.status]
        lines.append(f"{why}. No orders for {counted(known.turns_to_miss(turn), 'turn')}.")
    if known.loaded:
        lines.append(f"The crate: it carries {CARGO[known.name]}.")
    if known.name in VEHICLES:
        lines.append(
            f"Fuel {known.fuel}: each turn outside the base burns 1, and at 0 it is towed home. "
            "The way home needs the cells before the white mark."
        )
    return "\n".join(lines)


def counter(name: str, view: VillageView, past: bool, note: str) -> str:
    if known := next((each for each in view.pieces if each.name == name), None):
        return piece(known, view.common.turn)
    if past:
        return f"{job(name)}\nIt was last seen here, in the turn on its tag. It may have left."
    return f"{job(name)}\nIt is {note or 'here'} now."


def place(name: str, view: VillageView) -> str:
    options, known = view.common.options, view.red or view.blue
    lines = [f"{title(name)}, linked to {listing(title(link) for link in view.land.links[name])}."]
    if village := view.common.villages.get(name):
        lines.append(
            f"Sentiment {village.sentiment}%: a delivery adds {options.sentiment_gain}, and "
            f"{options.sentiment_target} wins it. {_VILLAGES[village.state]}"
        )
    else:
        lines.append(_POSTS.get(name, "A road, in which Red can plant IEDs."))
    if known and known.maker_site == name:
        state = f" {_MAKER[view.red.maker]}" if view.red else ""
        lines.append(f"The Bomb Maker is here. He turns money and supplies into IEDs.{state}")
    elif known and known.maker_site and view.land.bank_of(known.maker_site) == name:
        lines.append("The Bank is here. It holds Red’s money.")
    if known and (count := known.ieds.count(name)):
        lines.append(f"{counted(count, 'IED')}: a Patrol or Convoy that drives in sets one off.")
    return "\n".join(lines)


def strength(options: VillageOptions) -> str:
    return (
        f"Blue’s strength. An IED takes {options.patrol_damage} through the Patrol, and "
        f"{options.convoy_damage} through the Convoy. Red wins at {options.strength_floor} or less."
    )


def side(seat: int, options: VillageOptions) -> str:
    if seat == BLUE:
        return (
            "Blue wins by winning over every village.\n"
            f"Aid: a delivery takes {options.aid_load}, and so does a blast under a loaded Convoy. "
            "Blue loses if too little is left.\n"
            "IEDs known: those that the UAV saw planted, or that captives gave away."
        )
    return (
        "Red wins by wearing Blue down, or by holding out.\n"
        f"Money: an IED takes ${options.withdrawal}, and each captured agent costs some. "
        "Red loses if it has no IED and cannot pay for one.\n"
        "IEDs planted: those that lie in roads now."
    )


def turn(common: Common) -> str:
    return f"Red wins if Blue has not won by the end of turn {common.options.turn_limit}."
