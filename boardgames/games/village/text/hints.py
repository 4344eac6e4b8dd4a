"""The Hint's reasons: one short sentence for each piece, true of what the seat knows."""

from boardgames.core.language import later, tr
from boardgames.core.text import prose
from boardgames.games.village.rules.actions import WAIT, Orders
from boardgames.games.village.rules.events import Sighted
from boardgames.games.village.rules.knowledge import BlueKnows, Common, RedKnows
from boardgames.games.village.rules.land import Land
from boardgames.games.village.rules.position import Piece
from boardgames.games.village.rules.view import VillageView
from boardgames.games.village.text.names import CARGO, title

_ACTIONS = {
    "refuel": later("{piece} refuels for its next trip."),
    "engage": later("{piece} holds talks, so the village will accept aid."),
    "load": later("{piece} loads aid for a village."),
    "deliver": later("{piece} delivers aid to raise sentiment."),
    "withdraw": later("{piece} withdraws money for the Bomb Maker."),
    "pay": later("{piece} pays the Bomb Maker for an IED."),
    "fetch": later("{piece} fetches supplies for the Bomb Maker."),
    "supply": later("{piece} supplies the Bomb Maker, who then builds."),
    "collect": later("{piece} collects the finished IED."),
    "plant": later("{piece} plants its IED in this road."),
}
_LOW_FUEL = 2
_NEEDED_WHEN = {"financier": "wants_money", "smuggler": "wants_supplies"}


def explain(view: VillageView, action: Orders) -> str:
    if not action.items:
        return tr("No piece gets an order this turn, so let the turn pass.")
    return prose(*(_reason(view, name, order) for name, order in action.items))


def _reason(view: VillageView, name: str, order: str) -> str:
    if order in _ACTIONS:
        return _ACTIONS[order].format(piece=title(name))
    own = view.own
    piece = own.pieces[name]
    place = piece.place if order == WAIT else order
    if isinstance(own, RedKnows):
        purpose = _agent_purpose(view.land, own, piece, place)
    elif name == "uav":
        purpose = _uav_purpose(view.land, piece, place)
    elif name == "patrol" and place not in own.ieds and (agent := _just_sighted(view, place)):
        purpose = (
            later("{piece} waits to catch the sighted {agent}.")
            if order == WAIT
            else later("{piece} to {place} to catch the sighted {agent}.")
        )
        return purpose.format(piece=title(name), place=title(place), agent=title(agent))
    else:
        purpose = _driver_purpose(view.common, own, piece, place)
    return purpose.format(piece=title(name), place=title(place), cargo=CARGO.get(name))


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
    stays = place == uav.place
    if place == "base":
        return (
            later("{piece} waits at the base, saving fuel.")
            if stays
            else later("{piece} to {place} to refuel.")
        )
    if _is_low(land, uav, place):
        return later("{piece} to {place} on its way to refuel.")
    return (
        later("{piece} waits to watch for loaded agents.")
        if stays
        else later("{piece} to {place} to watch for loaded agents.")
    )


def _driver_purpose(common: Common, blue: BlueKnows, vehicle: Piece, place: str) -> str:
    stays, is_patrol = place == vehicle.place, vehicle.name == "patrol"
    if not stays and place in blue.ieds:
        return (
            later("{piece} to {place} to clear a known IED by a blast.")
            if is_patrol
            else later("{piece} goes to {place} and sets off a known IED.")
        )
    if place == "base":
        if stays:
            return later("{piece} waits at the base, safe from IEDs.")
        return (
            later("{piece} to {place} to refuel.")
            if is_patrol or vehicle.loaded
            else later("{piece} to {place} to load aid.")
        )
    if stays and vehicle.fuel <= common.land.distance(vehicle.name, place, "base"):
        return later("{piece} waits to run dry: a tow home sets off no IED.")
    if _is_low(common.land, vehicle, place):
        return later("{piece} to {place} on its way to refuel.")
    if not is_patrol and not vehicle.loaded:
        if _nears(common.land, vehicle, place, "base"):
            return later("{piece} to {place} on its way to load aid.")
        return (
            later("{piece} waits with no aid aboard.")
            if stays
            else later("{piece} to {place} with no aid aboard.")
        )
    wanted = "wants_talks" if is_patrol else "wants_aid"
    goals = [name for name in common.land.villages if common.villages[name].state == wanted]
    if not stays and place in goals:
        return (
            later("{piece} to {place} to hold talks.")
            if is_patrol
            else later("{piece} to {place} to deliver aid.")
        )
    if any(_nears(common.land, vehicle, place, goal) for goal in goals):
        return (
            later("{piece} to {place} on its way to talks.")
            if is_patrol
            else later("{piece} to {place} on its way to deliver.")
        )
    if not is_patrol and goals:
        return (
            later("{piece} waits with its aid ready.")
            if stays
            else later("{piece} to {place} with its aid ready.")
        )
    if not is_patrol:
        return (
            later("{piece} waits to be ready after talks.")
            if stays
            else later("{piece} to {place} to be ready after talks.")
        )
    if place == blue.maker_site:
        return (
            later("{piece} waits to guard the Bomb Maker.")
            if stays
            else later("{piece} to {place} to guard the Bomb Maker.")
        )
    return (
        later("{piece} waits to catch loaded agents.")
        if stays
        else later("{piece} to {place} to catch loaded agents.")
    )


def _agent_purpose(land: Land, red: RedKnows, agent: Piece, place: str) -> str:
    name, stays = agent.name, place == agent.place
    home = land.home_of(name, red.maker_site)
    if not agent.loaded:
        if place == home or _nears(land, agent, place, home):
            return (
                later("{piece} waits for {cargo}.")
                if stays
                else later("{piece} to {place} to get {cargo}.")
            )
        return (
            later("{piece} waits and is safe while empty.")
            if stays
            else later("{piece} goes to {place} and is safe while empty.")
        )
    if name == "digger":
        if place in land.roads:
            return (
                later("{piece} waits with its IED ready.")
                if stays
                else later("{piece} to {place} to plant its IED.")
            )
    elif not stays and place == red.maker_site:
        return later("{piece} to {place} to meet the Bomb Maker.")
    elif _nears(land, agent, place, red.maker_site):
        return later("{piece} to {place} towards the Bomb Maker.")
    if place == home:
        return (
            later("{piece} waits at home, safe from capture.")
            if stays
            else later("{piece} to {place} to be safe at home.")
        )
    patrol = red.vehicles.get("patrol")
    if patrol and patrol.place != place and patrol.place in (agent.place, *land.links[agent.place]):
        return (
            later("{piece} waits to avoid the Patrol.")
            if stays
            else later("{piece} to {place} to avoid the Patrol.")
        )
    if name == "digger":
        return (
            later("{piece} waits with its IED ready.")
            if stays
            else later("{piece} to {place} to reach another road.")
        )
    if red.maker == _NEEDED_WHEN[name]:
        return (
            later("{piece} waits for a better moment.")
            if stays
            else later("{piece} to {place} for a better moment.")
        )
    return (
        later("{piece} waits until it is needed.")
        if stays
        else later("{piece} to {place} until it is needed.")
    )
