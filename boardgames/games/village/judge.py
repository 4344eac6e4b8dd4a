"""Hearts and Minds for the review of decisions."""

from math import log

from boardgames.core.judge import Judge, odds_of
from boardgames.core.language import tr
from boardgames.core.text import listing
from boardgames.games.village.bots.prospects import blues_chance
from boardgames.games.village.bots.race import fewest_turns
from boardgames.games.village.rules.actions import Orders, is_move
from boardgames.games.village.rules.board import BLUE
from boardgames.games.village.rules.position import deliveries_needed
from boardgames.games.village.rules.state import VillageState
from boardgames.games.village.rules.titles import THE
from boardgames.games.village.text.names import ORDERS, title

# From `python -m benchmarks.chances fit village`.
WEIGHTS = (3.22, 0.99, 0.45, -1.63, 0.33, -0.45, -0.42, 0.49, 0.64, -0.15, 0.38, 0.25)
_SURE = 0.002  # the rough model's chances are kept this far from 0 and 1


def signs(state: VillageState, team: int) -> list[float]:
    """All that the weights are applied to. They speak for Blue, so Red has none."""
    now, options = state.position, state.position.options
    rough, turns = min(1 - _SURE, max(_SURE, blues_chance(now))), fewest_turns(now)
    logit, margin = log(rough / (1 - rough)), now.strength - options.strength_floor
    spare_loads = now.stock // options.aid_load - deliveries_needed(options, now.villages)
    found = [
        1,
        logit,
        rough,
        log(1 + turns),
        min(3, margin / max(1, options.patrol_damage)),
        min(2, spare_loads),
        min(3, sum(not ied.known for ied in now.ieds)),
        min(3, sum(ied.known for ied in now.ieds)),
        now.site_told,
        now.pieces["digger"].loaded,
        min(4, now.balance / options.withdrawal),
        min(20, options.turn_limit - now.played - turns) / 20,
    ]
    return [each * (team == BLUE) for each in found]


def _chance(state: VillageState, seat: int) -> float:
    odds = odds_of(WEIGHTS, signs(state, BLUE))
    return (odds if seat == BLUE else 1) / (1 + odds)


def _order(piece: str, order: str) -> str:
    if is_move(order):
        return tr(
            "{piece} to {place}", context="village order", piece=THE[piece], place=title(order)
        )
    return tr("{piece} to {order}", context="village order", piece=THE[piece], order=ORDERS[order])


def wording(view: object, orders: Orders) -> str:
    given = listing(_order(*item) for item in orders.items)
    return tr("ordering {orders}", orders=given) if given else tr("ordering nothing")


JUDGE = Judge(_chance, 6, wording)
