"""`strong` in deployment: the most valuable set of cards that it can pay for."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from boardgames.games.infinite.bots.distances import MIDDLE_SLOT
from boardgames.games.infinite.bots.values import helps, suits
from boardgames.games.infinite.content.cards import PART_COSTS, Character, Effect
from boardgames.games.infinite.rules import board
from boardgames.games.infinite.rules.actions import Done, Equip, InfiniteAction, Play
from boardgames.games.infinite.rules.board import gaps
from boardgames.games.infinite.rules.position import Position, Unit
from boardgames.games.infinite.rules.rounds import EFFECT_INCOME

_GEAR = 0.07  # of its bearer's cost, for each point that equipment costs
_SIDEARM = 0.3  # the share of that for a melee weapon on a shooter
_HUB = 0.3  # of a part's price, for each unit that it works on this round
_CYCLE = 1.0  # what it is worth to draw a new card in place of one
_DOORSTEP = 6  # the distance from its hub at which units threaten or cover new arrivals
_OVERRUN = 1.2  # the ratio of enemies there to its points at which it holds back


class _Offer(NamedTuple):
    action: Play | Equip
    price: int
    value: float


def choose(
    position: Position, hand: Sequence[str], actions: Sequence[InfiniteAction]
) -> InfiniteAction:
    seat = position.seats[0]
    if _holds_back(position, hand):
        return _finish(position, hand)
    best: dict[str, _Offer] = {}
    for action in actions:
        if isinstance(action, Play | Equip):
            offer = _offer(position, action)
            if offer.value > (best[action.card].value if action.card in best else 0):
                best[action.card] = offer
    offers = [best[name] for name in hand if name in best]
    baskets = (
        basket
        for size in range(len(offers) + 1)
        for basket in combinations(offers, size)
        if sum(offer.price for offer in basket) <= position.players[seat].points
    )
    basket = max(baskets, key=lambda basket: sum(offer.value for offer in basket))
    if basket:
        return max(basket, key=lambda offer: offer.value).action
    return _finish(position, hand)


def _holds_back(position: Position, hand: Sequence[str]) -> bool:
    """Whether to save up for one large wave, since a small one would land among enemies."""
    seat = position.seats[0]
    player = position.players[seat]
    cards = map(player.deck.card, hand)
    wave = sum(card.cost for card in cards if isinstance(card, Character))
    if (
        wave <= player.points
        or not player.income
        or position.round == position.setting.scenario.rounds
    ):
        return False
    gap = gaps(board.ENTRIES[player.side][MIDDLE_SLOT - 1])
    near = [unit for unit in position.units.values() if gap[unit.cell] <= _DOORSTEP]
    friends = sum(unit.card.cost for unit in near if unit.team == player.team)
    enemies = sum(unit.card.cost for unit in near if unit.team != player.team)
    return not friends and enemies > _OVERRUN * player.points


def _offer(position: Position, action: Play | Equip) -> _Offer:
    seat = position.seats[0]
    card = position.players[seat].deck.card(action.card)
    if isinstance(action, Equip):
        assert isinstance(card, Effect)
        bearer = position.units[action.unit]
        return _Offer(action, card.cost_on(bearer.card), _gear_value(position, card, bearer))
    # A tie-break that keeps the middle slots for characters.
    middle = -abs(action.slot - MIDDLE_SLOT) / 100
    if isinstance(card, Character):
        return _Offer(action, card.cost, card.cost + _CYCLE + middle)
    value = _hub_value(position, card)
    return _Offer(action, card.cost, value - middle if value else 0)


def _gear_value(position: Position, gear: Effect, bearer: Unit) -> float:
    if not helps(gear, bearer):
        return 0
    card = bearer.card
    health = 1 - bearer.wounds / position.stat(bearer, "W")
    unused = card.Ra > card.A and {"A", "brute_force"}.intersection(gear.parts)
    return _GEAR * gear.cost * card.cost * health * (_SIDEARM if unused else 1)


def _hub_value(position: Position, effect: Effect) -> float:
    """0 unless it is worth a good part of its price now."""
    seat = position.seats[0]
    player = position.players[seat]
    rounds = min(effect.rounds, position.setting.scenario.rounds - position.round + 1)
    running = {
        part for each in player.effects if each.card.kind == effect.kind for part in each.card.parts
    }
    affected = [
        unit
        for unit in position.units.values()
        if (unit.owner == seat if effect.kind == "boost" else unit.team != player.team)
        and _is_in_the_fight(position, unit)
    ]
    value = 0.0
    for part in effect.parts:
        if part in running:
            continue
        if part == "income":
            value += EFFECT_INCOME * rounds if player.deck_size else 0
        else:
            count = sum(suits(part, unit) for unit in affected)
            value += _HUB * PART_COSTS[effect.kind][part] * count * rounds
    return value if value > effect.cost / 2 else 0


def _is_in_the_fight(position: Position, unit: Unit) -> bool:
    gap, reach = gaps(unit.cell), unit.card.M + max(3, unit.card.R)
    return any(gap[enemy.cell] <= reach for enemy in position.enemies(unit))


def _finish(position: Position, hand: Sequence[str]) -> Done:
    """Put back an effect that found no use, or a character that it cannot expect to play."""
    seat = position.seats[0]
    player, held = position.players[seat], position.slots(seat)
    stuck = [
        card
        for card in map(player.deck.card, hand)
        if isinstance(card, Effect)
        or (len(held) == len(board.SLOTS) and card not in held.values())
        or (not player.income and card.cost > player.points)
    ]
    return Done(stuck[0].name) if stuck and player.deck_size else Done()
