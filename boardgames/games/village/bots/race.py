"""Blue's race to its last delivery, for the short exact searches that both sides make."""

from itertools import product

from boardgames.games.village.rules.actions import WAIT, is_move
from boardgames.games.village.rules.land import Land
from boardgames.games.village.rules.legal import Situation, menu
from boardgames.games.village.rules.options import VillageOptions
from boardgames.games.village.rules.position import Piece, Position, deliveries_needed

HORIZON = 6  # turns
DRIVERS = ("patrol", "convoy")


def round_trip(options: VillageOptions) -> int:
    """The fewest turns from one delivery to the next."""
    nearest = min([options.land.distance("convoy", "base", v) for v in options.land.villages])
    return 2 * (nearest + 1) + options.load_turns + options.deliver_turns


def fewest_turns(position: Position) -> int:
    """Blue cannot win the villages sooner than this, though it may well take longer."""
    options, villages = position.options, position.villages
    first = min(
        _first_delivery(position, v) for v in position.land.villages if villages[v].state != "won"
    )
    return first + (deliveries_needed(options, villages) - 1) * round_trip(options)


def _first_delivery(position: Position, village: str) -> int:
    talks = 0
    if position.villages[village].state == "wants_talks":
        talks = _job_done(position, position.pieces["patrol"], village, "engage")
    delivery = _job_done(position, position.pieces["convoy"], village, "deliver")
    return max(delivery, talks and talks + 1 + position.options.deliver_turns)


def _job_done(position: Position, vehicle: Piece, village: str, job: str) -> int:
    options, name, task = position.options, vehicle.name, vehicle.task
    held = vehicle.turns_to_miss(position.played + 1)
    if task == job and vehicle.place == village:
        return held
    work, trip = (
        1 + options.duration(name, job),
        position.land.distance(name, vehicle.place, village),
    )
    from_base = position.land.distance(name, "base", village)
    is_empty = name == "convoy" and vehicle.loaded == (task in ("load", "deliver"))
    is_filling = task == "refuel" or not vehicle.on_the_map
    # A longer way than the base's own may pass through the base, where no fuel is burnt.
    is_short = not is_filling and vehicle.fuel < min(trip, from_base) + work
    if not (is_empty or is_short):
        return held + trip + work
    driven = position.land.distance(name, vehicle.place, "base")
    driven += is_short * (1 + options.of(name, "refuel_turns"))
    towed = 1 + min(options.of(name, "dry_turns"), options.of(name, "repair_turns"))
    loading = is_empty * (1 + options.load_turns)
    return min(held + driven, towed) + loading + from_base + work


def drivers_orders(position: Position) -> list[dict[str, str]]:
    """All that the Patrol and the Convoy can do this turn, what looks quickest first."""
    situation = Situation(position.options, position.villages, position.stock)
    goal = next(name for name in position.land.villages if position.villages[name].state != "won")
    menus = []
    for name in DRIVERS:
        vehicle = position.pieces[name]
        end = goal if name == "patrol" or vehicle.loaded else "base"
        if name == "patrol" and position.villages[goal].state != "wants_talks":
            end = vehicle.place
        orders = menu(situation, vehicle) if vehicle.status == "active" else (WAIT,)
        ranked = sorted(
            (_remoteness(position.land, vehicle, order, end), order) for order in orders
        )
        menus.append([(name, order) for _, order in ranked])
    return list(map(dict, product(*menus)))


def _remoteness(land: Land, vehicle: Piece, order: str, end: str) -> int:
    if is_move(order):
        return land.distance(vehicle.name, order, end)
    return land.distance(vehicle.name, vehicle.place, end) if order in (WAIT, "refuel") else -1
