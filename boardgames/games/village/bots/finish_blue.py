"""Blue near a win: an exact search overrules any orders that would let it slip."""

from collections.abc import Callable, Mapping

from msgspec.structs import replace

from boardgames.games.village.bots.history import latest
from boardgames.games.village.bots.race import DRIVERS, HORIZON, drivers_orders, fewest_turns
from boardgames.games.village.bots.routes import Risks
from boardgames.games.village.rules import events
from boardgames.games.village.rules.actions import Orders
from boardgames.games.village.rules.position import Ied, Piece, Position, deliveries_needed
from boardgames.games.village.rules.resolution import Resolution
from boardgames.games.village.rules.state import BLUE_WINS
from boardgames.games.village.rules.view import VillageView

_DETOUR = 2  # the turns that the far road from the base adds
_SWEEP = 3  # the horizon for using up Red's last IEDs
_QUICKEST_WITHDRAWAL = 3  # turns from one to the next, with a capture between


class _Search:
    """Whether Blue can win from a position in which Red does nothing more."""

    def __init__(self) -> None:
        self._too_few: dict[object, int] = {}

    def soonest(self, position: Position, most: int) -> int:
        """In turns; 0 if it takes more than `most`."""
        return next((n for n in range(1, most + 1) if self.wins(position, n)), 0)

    def wins_after(self, position: Position, orders: Mapping[str, str], turns: int) -> bool:
        return self.wins(Resolution(position, orders).now, turns - 1)

    def wins(self, position: Position, turns: int) -> bool:
        if position.reason:
            return position.reason in BLUE_WINS
        if turns < fewest_turns(position) and not _can_sweep(position, turns):
            return False
        pieces = position.pieces
        key = pieces["patrol"], pieces["convoy"], position.played, position.ieds
        state = *key, pieces["digger"], position.stock, *position.villages.values()
        if turns > self._too_few.get(state, 0):
            if any(self.wins_after(position, each, turns) for each in drivers_orders(position)):
                return True
            self._too_few[state] = turns
        return False


def _can_sweep(position: Position, turns: int) -> bool:
    """Whether all that keeps a penniless Red in the game is within the drivers' reach."""
    if position.balance:
        return False
    digger, drivers = position.pieces["digger"], [position.pieces[name] for name in DRIVERS]
    targets = [ied.road for ied in position.ieds] + [digger.place] * digger.loaded
    return all(
        any(
            max(1, position.land.distance(each.name, each.place, road)) <= turns for each in drivers
        )
        for road in targets
    )


def keep_blues_win(view: VillageView, orders: Orders, risks: Callable[[Piece], Risks]) -> Orders:
    """These orders, or the nearest that keep the soonest win. A certain win comes first."""
    common, known = view.common, view.blue
    assert known is not None
    is_last = deliveries_needed(common.options, common.villages) == 1
    is_spent = _red_is_spent(view)
    if not (is_last or is_spent):
        return orders
    left = common.options.turn_limit - common.played
    world, planned = _known_world(view, is_spent), orders.by_piece
    worlds = [world]
    if not is_spent and _may_need_no_road(world):
        # The road under the Patrol is the only one that is sure to be clear.
        mined = [Ied(road) for road in view.land.roads if road != known.pieces["patrol"].place]
        worlds.insert(0, replace(world, ieds=tuple(mined * HORIZON)))
    for each in worlds:
        search = _Search()
        if not (turns := search.soonest(each, min(left, HORIZON if is_last else _SWEEP))):
            continue
        is_detour = each is world and not is_spent and _takes_the_far_road(world, planned)
        if search.wins_after(each, planned, min(left, turns + _DETOUR * is_detour)):
            return orders
        prices = {name: risks(known.pieces[name]) for name in DRIVERS if name in planned}
        best = min(
            (other for other in drivers_orders(each) if search.wins_after(each, other, turns)),
            key=lambda other: (
                sum(other[name] != planned[name] for name in prices),
                sum(max(0.0, prices[name].get(other[name], 0.0)) for name in prices),
            ),
        )
        return Orders(tuple((name, best.get(name, order)) for name, order in orders.items))
    return orders


def _last_village(position: Position) -> str:
    return next(name for name in position.land.villages if position.villages[name].state != "won")


def _may_need_no_road(world: Position) -> bool:
    patrol, convoy = world.pieces["patrol"], world.pieces["convoy"]
    is_near = world.land.distance("convoy", convoy.place, _last_village(world)) <= 1
    return convoy.loaded and (
        is_near or patrol.place in set(world.land.roads) & set(world.land.links[convoy.place])
    )


def _takes_the_far_road(world: Position, orders: Mapping[str, str]) -> bool:
    """That is caution, and no delay for its own sake."""
    far = set(world.land.links["base"]) - set(world.land.links[_last_village(world)])
    return any(world.pieces[n].place == "base" and orders.get(n) in far for n in DRIVERS)


def _known_world(view: VillageView, is_spent: bool) -> Position:
    """Red's agents are empty and at home, but for a Digger that is known to be at work."""
    common, known = view.common, view.blue
    assert known is not None
    world = Position.opening(common.options).with_sites(view.land.villages[0])
    world.pieces |= known.pieces
    world.villages, world.strength = dict(common.villages), common.strength
    world.played, world.stock = common.played, known.stock
    world.ieds = tuple(Ied(road, known=True) for road in known.ieds)
    if is_spent:
        world.balance = 0
        if road := _road_being_mined(view):
            world.pieces["digger"] = Piece("digger", road, 0, True, "busy", "plant", common.turn)
    return world


def _road_being_mined(view: VillageView) -> str:
    for event in latest(view.events, 1):
        match event:
            case events.IedLearned(source="uav") | events.Captured(piece="digger"):
                break
            case events.Sighted(planting=True):
                return event.place
    return ""


def _red_is_spent(view: VillageView) -> bool:
    """Whether Blue has seen what became of every withdrawal that the Bank could give."""
    options, known = view.common.options, view.blue
    assert known is not None
    unseen = options.bank_start // options.withdrawal - len(known.ieds)
    if unseen > view.common.played // _QUICKEST_WITHDRAWAL + 1:
        return False
    for event in view.events:
        if type(event) is events.Exploded:
            unseen -= 1
        elif type(event) is events.Captured:
            unseen -= event.piece != "smuggler"
    return unseen <= 1 and unseen <= bool(_road_being_mined(view))
