"""The Hint's reasons: one short sentence for each piece, true of what the seat knows."""

from boardgames.games.village.rules.actions import WAIT, Orders
from boardgames.games.village.rules.events import Sighted
from boardgames.games.village.rules.knowledge import BlueKnows, Common, RedKnows
from boardgames.games.village.rules.land import Land
from boardgames.games.village.rules.position import Piece
from boardgames.games.village.rules.view import VillageView
from boardgames.games.village.text.names import CARGO, title

_ACTIONS = {
    "refuel": "refuels for its next trip",
    "engage": "holds talks, so the village will accept aid",
    "load": "loads aid for a village",
    "deliver": "delivers aid to raise sentiment",
    "withdraw": "withdraws money for the Bomb Maker",
    "pay": "pays the Bomb Maker for an IED",
    "fetch": "fetches supplies for the Bomb Maker",
    "supply": "supplies the Bomb Maker, who then builds",
    "collect": "collects the finished IED",
    "plant": "plants its IED in this road",
}
_LOW_FUEL = 2
_NEEDED_WHEN = {"financier": "wants_money", "smuggler": "wants_supplies"}


def explain(view: VillageView, action: Orders) -> str:
    if not action.items:
        return "No piece gets an order this turn, so let the turn pass."
    return " ".join(f"{title(name)} {_reason(view, name, order)}." for name, order in action.items)


def _reason(view: VillageView, name: str, order: str) -> str:
    if order in _ACTIONS:
        return _ACTIONS[order]
    own = view.own
    piece = own.pieces[name]
    place = piece.place if order == WAIT else order
    if isinstance(own, RedKnows):
        purpose = _agent_purpose(view.land, own, piece, place)
    elif name == "uav":
        purpose = _uav_purpose(view.land, piece, place)
    elif name == "patrol" and place not in own.ieds and (agent := _just_sighted(view, place)):
        purpose = f"to catch the sighted {title(agent)}"
    else:
        purpose = _driver_purpose(view.common, own, piece, place)
    return f"waits {purpose}" if order == WAIT else f"to {title(place)} {purpose}"


def _just_sighted(view: VillageView, place: str) -> str:
    for event in view.events:
        if type(event) is Sighted and (event.turn, event.place) == (view.common.played, place):
            return event.piece
    return ""


def _nears(land: Land, piece: Piece, place: str, goal: str) -> bool:
    return land.distance(piece.name, place, goal) < land.distance(piece.name, piece.place, goal)


def _is_low(land: Land, vehicle: Piece, place: str) -> bool:
    """Whether it turns for the base with little fuel to spare."""
    spare = vehicle.fuel - land.distance(vehicle.name, place, "base")
    return _nears(land, vehicle, place, "base") and spare <= _LOW_FUEL


def _uav_purpose(land: Land, uav: Piece, place: str) -> str:
    if place == "base":
        return "at the base, saving fuel" if uav.place == place else "to refuel"
    return "on its way to refuel" if _is_low(land, uav, place) else "to watch for loaded agents"


def _driver_purpose(common: Common, blue: BlueKnows, vehicle: Piece, place: str) -> str:
    stays, is_patrol = place == vehicle.place, vehicle.name == "patrol"
    if not stays and place in blue.ieds:
        return "to clear a known IED by a blast" if is_patrol else "and sets off a known IED"
    if place == "base":
        if stays:
            return "at the base, safe from IEDs"
        return "to refuel" if is_patrol or vehicle.loaded else "to load aid"
    if stays and vehicle.fuel <= common.land.distance(vehicle.name, place, "base"):
        return "to run dry: a tow home sets off no IED"
    if _is_low(common.land, vehicle, place):
        return "on its way to refuel"
    if not is_patrol and not vehicle.loaded:
        return (
            "on its way to load aid"
            if _nears(common.land, vehicle, place, "base")
            else "with no aid aboard"
        )
    wanted = "wants_talks" if is_patrol else "wants_aid"
    goals = [name for name in common.land.villages if common.villages[name].state == wanted]
    if not stays and place in goals:
        return "to hold talks" if is_patrol else "to deliver aid"
    if any(_nears(common.land, vehicle, place, goal) for goal in goals):
        return "on its way to talks" if is_patrol else "on its way to deliver"
    if not is_patrol:
        return "with its aid ready" if goals else "to be ready after talks"
    return "to guard the Bomb Maker" if place == blue.maker_site else "to catch loaded agents"


def _agent_purpose(land: Land, red: RedKnows, agent: Piece, place: str) -> str:
    name, stays = agent.name, place == agent.place
    home = land.home_of(name, red.maker_site)
    if not agent.loaded:
        if place == home or _nears(land, agent, place, home):
            return f"for {CARGO[name]}" if stays else f"to get {CARGO[name]}"
        return "and is safe while empty"
    if name == "digger":
        if place in land.roads:
            return "with its IED ready" if stays else "to plant its IED"
    elif not stays and place == red.maker_site:
        return "to meet the Bomb Maker"
    elif _nears(land, agent, place, red.maker_site):
        return "towards the Bomb Maker"
    if place == home:
        return "at home, safe from capture" if stays else "to be safe at home"
    patrol = red.vehicles.get("patrol")
    if patrol and patrol.place != place and patrol.place in (agent.place, *land.links[agent.place]):
        return "to avoid the Patrol"
    if name == "digger":
        return "with its IED ready" if stays else "to reach another road"
    return "for a better moment" if red.maker == _NEEDED_WHEN[name] else "until it is needed"
