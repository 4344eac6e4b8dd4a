"""What the tooltips of Hearts and Minds say. They are made from a view, so they hold no secret."""

from boardgames.core.language import later, plural, said, tr
from boardgames.core.text import listing, prose
from boardgames.games.village.rules.board import BLUE, VEHICLES
from boardgames.games.village.rules.knowledge import Common
from boardgames.games.village.rules.options import VillageOptions
from boardgames.games.village.rules.position import MakerState, Piece, VillageStatus
from boardgames.games.village.rules.view import VillageView
from boardgames.games.village.text.names import CARGO, DOING, title

CHAINS = (
    later(
        "The steps to one delivery: talks in a village, a load from the base, and the delivery. A "
        "tick is done, an arrow is due now, and a ring comes later."
    ),
    later(
        "The steps to one IED: money and supplies for the Bomb Maker, his building, and the "
        "planting. A tick is done, an arrow is due now, and a ring comes later."
    ),
)
JOBS = {
    "patrol": later(
        "The Patrol holds talks in villages. At other times it captures the loaded agents that it "
        "meets away from their homes."
    ),
    "convoy": later(
        "The Convoy loads aid at the base, and delivers it to a village that wants aid."
    ),
    "uav": later(
        "The UAV flies over IEDs, and sights the loaded agents that it meets away from their homes."
    ),
    "financier": later(
        "The Financier withdraws money at the Bank, his home, and pays the Bomb Maker."
    ),
    "smuggler": later(
        "The Smuggler fetches supplies at the border, his home, for the Bomb Maker. His only road "
        "is the Ridge."
    ),
    "digger": later(
        "The Digger collects an IED from the Bomb Maker, whose village is his home, and plants it "
        "in a road."
    ),
}
_OUT = {
    "dry": later("Out of fuel: it was towed home."),
    "disabled": later("Disabled by an IED: it is being repaired."),
    "captured": later("Captured: a new agent is on the way."),
}
_VILLAGES: dict[VillageStatus, str] = {
    "wants_talks": later("It wants talks: Blue’s Patrol must engage here before it takes aid."),
    "wants_aid": later("It wants aid: Blue’s Convoy can deliver here now."),
    "won": later("It is won over for good."),
}
_MAKER: dict[MakerState, str] = {
    "wants_money": later("He wants money from the Financier."),
    "wants_supplies": later("He is paid, and wants supplies from the Smuggler."),
    "building": later("He is building an IED."),
    "ready": later("He has an IED ready for the Digger."),
}
_POSTS = {
    "base": later("Blue’s vehicles refuel and load here, unseen. Red cannot enter."),
    "border": later("Red’s Smuggler fetches supplies here. Blue cannot enter."),
}


def piece(known: Piece, turn: int) -> str:
    """For one who knows all about it."""
    lines = [said(JOBS[known.name])]
    if known.status != "active":
        why = (
            tr("Busy {activity}.", activity=DOING[known.task])
            if known.status == "busy"
            else _OUT[known.status]
        )
        missed = known.turns_to_miss(turn)
        lines.append(
            prose(why, plural("No orders for {n} turn.", "No orders for {n} turns.", missed))
        )
    if known.loaded:
        lines.append(tr("The crate: it carries {cargo}.", cargo=CARGO[known.name]))
    if known.name in VEHICLES:
        lines.append(
            tr(
                "Fuel {fuel}: each turn outside the base burns 1, and at 0 it is towed home. The "
                "way home needs the cells before the white mark.",
                fuel=known.fuel,
            )
        )
    return "\n".join(lines)


def counter(name: str, view: VillageView, past: bool, note: str) -> str:
    if known := next((each for each in view.pieces if each.name == name), None):
        return piece(known, view.common.turn)
    if past:
        seen = tr("It was last seen here, in the turn on its tag. It may have left.")
    else:
        seen = tr("It is busy {activity} now.", activity=note) if note else tr("It is here now.")
    return f"{JOBS[name]}\n{seen}"


def place(name: str, view: VillageView) -> str:
    options, known = view.common.options, view.red or view.blue
    links = listing(map(title, view.land.links[name]))
    lines = [tr("{place}, linked to {places}.", place=title(name), places=links)]
    if village := view.common.villages.get(name):
        sentiment = tr(
            "Sentiment {sentiment}%: a delivery adds {gain}, and {target} wins it.",
            sentiment=village.sentiment,
            gain=options.sentiment_gain,
            target=options.sentiment_target,
        )
        lines.append(prose(sentiment, _VILLAGES[village.state]))
    else:
        lines.append(said(_POSTS.get(name, later("A road, in which Red can plant IEDs."))))
    if known and known.maker_site == name:
        maker = tr("The Bomb Maker is here. He turns money and supplies into IEDs.")
        lines.append(prose(maker, _MAKER[view.red.maker] if view.red else ""))
    elif known and known.maker_site and view.land.bank_of(known.maker_site) == name:
        lines.append(tr("The Bank is here. It holds Red’s money."))
    if known and (count := known.ieds.count(name)):
        lines.append(
            plural(
                "{n} IED: a Patrol or Convoy that drives in sets one off.",
                "{n} IEDs: a Patrol or Convoy that drives in sets one off.",
                count,
            )
        )
    return "\n".join(lines)


def strength(options: VillageOptions) -> str:
    return tr(
        "Blue’s strength. An IED takes {patrol_damage} through the Patrol, and {convoy_damage} "
        "through the Convoy. Red wins at {strength_floor} or less.",
        patrol_damage=options.patrol_damage,
        convoy_damage=options.convoy_damage,
        strength_floor=options.strength_floor,
    )


def side(seat: int, options: VillageOptions) -> str:
    if seat == BLUE:
        return tr(
            "Blue wins by winning over every village.\nAid: a delivery takes {aid_load}, and so "
            "does a blast under a loaded Convoy. Blue loses if too little is left.\nIEDs known: "
            "those that the UAV saw planted, or that captives gave away.",
            aid_load=options.aid_load,
        )
    return tr(
        "Red wins by wearing Blue down, or by holding out.\nMoney: an IED takes ${withdrawal}, "
        "and each captured agent costs some. Red loses if it has no IED and cannot pay for one.\n"
        "IEDs planted: those that lie in roads now.",
        withdrawal=options.withdrawal,
    )


def turn(common: Common) -> str:
    return tr(
        "Red wins if Blue has not won by the end of turn {turn_limit}.",
        turn_limit=common.options.turn_limit,
    )
