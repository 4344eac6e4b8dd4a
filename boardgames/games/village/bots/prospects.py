"""Blue's chance of winning from a position, by a rough model of the race."""

from math import ceil, exp, factorial

from boardgames.games.village.bots.race import fewest_turns
from boardgames.games.village.rules.position import Position, deliveries_needed
from boardgames.games.village.rules.state import BLUE_WINS

# The chance that an IED goes off in a long game.
_HIDDEN, _KNOWN, _NEW = 0.75, 0.3, 0.5
_BACK_ROAD = 0.4  # the share of that which is left on a road that does not touch the base
_LONG_GAME = 8  # turns
_CHAIN = 9  # the turns that an IED takes, besides building and planting
_DELAYS = 1.15  # how much longer Blue takes than it could
_MOST_LIVES = 12


def blues_chance(position: Position) -> float:
    """That fewer blasts come than Blue can bear, and that it finishes in time."""
    if position.reason:
        return float(position.reason in BLUE_WINS)
    options, fewest = position.options, fewest_turns(position)
    spare = options.turn_limit - position.played - fewest
    if spare < 0:
        return 0.0
    in_time = 1 - exp(-(1 + spare) / ((_DELAYS - 1) * fewest + 1))
    blasts = _expected_blasts(position, _DELAYS * fewest)
    margin = position.strength - options.strength_floor
    loads = position.stock // options.aid_load - deliveries_needed(options, position.villages)
    by_patrol = _lives(margin, options.patrol_damage)
    by_convoy = min(_lives(margin, options.convoy_damage), 2 * loads + 1)
    return in_time * (_fewer_than(by_patrol, blasts) + _fewer_than(by_convoy, blasts)) / 2


def _lives(margin: int, damage: int) -> int:
    return min(_MOST_LIVES, ceil(margin / damage)) if damage else _MOST_LIVES


def _fewer_than(count: int, mean: float) -> float:
    return exp(-mean) * sum(mean**n / factorial(n) for n in range(count))


def _expected_blasts(position: Position, turns: float) -> float:
    options = position.options
    laid = sum(
        (_KNOWN if ied.known else _HIDDEN)
        * (1 if ied.road in position.land.links["base"] else _BACK_ROAD)
        for ied in position.ieds
    )
    cycle = _CHAIN + options.build_turns + options.plant_turns
    digger, financier = position.pieces["digger"], position.pieces["financier"]
    paid_for = financier.loaded + (position.maker != "wants_money")
    affordable = paid_for + position.balance // options.withdrawal
    to_come = min(affordable, max(0.0, turns + cycle / 2 - _turns_to_next_ied(position)) / cycle)
    return min(1.0, turns / _LONG_GAME) * (laid + _NEW * (to_come + digger.loaded))


def _turns_to_next_ied(position: Position) -> int:
    """Until the Bomb Maker has one ready."""
    if position.maker in ("building", "ready"):
        return max(0, position.maker_until - position.played)
    paid = _turns_to_hand_over(position, "financier") if position.maker == "wants_money" else 0
    supplied = max(paid + 1, _turns_to_hand_over(position, "smuggler"))
    return supplied + position.options.build_turns


def _turns_to_hand_over(position: Position, name: str) -> int:
    carrier, site = position.pieces[name], position.maker_site
    turns = carrier.turns_to_miss(position.played + 1) + 1
    if carrier.loaded:
        return turns + position.land.distance(name, carrier.place, site)
    home = position.land.home_of(name, site)
    return (
        turns
        + position.land.distance(name, carrier.place, home)
        + 1
        + position.land.distance(name, home, site)
    )
