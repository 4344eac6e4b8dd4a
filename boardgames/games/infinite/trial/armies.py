"""Two armies of equal points, one of which has the card on trial."""

from functools import cache
from random import Random

from msgspec import Struct

from boardgames.games.infinite.bots.values import suits
from boardgames.games.infinite.content.cards import Card, Character, Effect
from boardgames.games.infinite.content.library import stock
from boardgames.games.infinite.content.powers import LASTING, RANGED
from boardgames.games.infinite.rules.board import CENTRE
from boardgames.games.infinite.rules.position import Unit
from boardgames.games.infinite.rules.rounds import EFFECT_INCOME

_POINTS = (50, 70)  # about what a side has on the board in a real game
_ESCORT = (30, 45)  # beside an aura
_FEWEST_FOR_A_HUB_EFFECT = 3
_BEARERS = 2
_MELEE_PARTS = ("A", "brute_force")
_AURAS = frozenset(("leadership", "intimidating"))


class Armies(Struct, frozen=True):
    ours: tuple[Character, ...]
    theirs: tuple[Character, ...]
    stake: int  # the points that our side pays for the card, over all its copies
    bearers: tuple[int, ...] = ()  # of equipment, as places in `ours`


def has_aura(card: Card) -> bool:
    if isinstance(card, Effect):
        return not _AURAS.isdisjoint(card.parts)
    shared = any(p.effect in LASTING and p.target in RANGED for p in card.powers)
    return shared or not _AURAS.isdisjoint(card.abilities)


def armies_for(card: Card, rng: Random, like: Character | None = None) -> Armies:
    """A character is fielded in the same way, and as often, as the one that it is `like`."""
    points = rng.randint(*_POINTS)
    if isinstance(card, Effect):
        return _equipped(card, rng) if card.kind == "equip" else _supported(card, points, rng)
    if has_aura(like or card):  # auras do not stack, so an army of copies would say nothing
        escort = rng.randint(*_ESCORT)
        ours = (card, *mixed(escort, rng, auras=False))
        return Armies(ours, mixed(escort + card.cost, rng), card.cost)
    copies = max(2, round(points / (like or card).cost))
    return Armies((card,) * copies, mixed(copies * card.cost, rng), copies * card.cost)


def _equipped(gear: Effect, rng: Random) -> Armies:
    """On the units that a player would choose. One copy would be lost in the luck of the dice."""
    points, bearers = rng.randint(*_ESCORT), list[int]()
    while not bearers:
        ours = mixed(points, rng, auras=not has_aura(gear))
        bearers = [n for n, card in enumerate(ours) if _uses(gear, card)]
    bearers.sort(key=lambda n: (-_uses(gear, ours[n]), gear.cost_on(ours[n]), -ours[n].cost))
    bearers = bearers[: 1 if has_aura(gear) else _BEARERS]
    stake = sum(gear.cost_on(ours[n]) for n in bearers)
    return Armies(ours, mixed(points + stake, rng), stake, tuple(bearers))


def _uses(gear: Effect, card: Character) -> int:
    """How many of the parts it would use. The bot keeps a shooter out of melee."""
    unit, shooter = Unit(0, 0, 0, card, CENTRE), card.Ra >= card.A
    return sum(suits(part, unit) and not (shooter and part in _MELEE_PARTS) for part in gear.parts)


def _supported(effect: Effect, points: int, rng: Random) -> Armies:
    # Nothing can be bought during a fight, so all that `income` would pay is spent before it.
    income = EFFECT_INCOME * effect.rounds * ("income" in effect.parts)
    while len(ours := mixed(points + income, rng)) < _FEWEST_FOR_A_HUB_EFFECT:
        pass
    return Armies(ours, mixed(points + effect.cost, rng), effect.cost)


def mixed(points: int, rng: Random, *, auras: bool = True) -> tuple[Character, ...]:
    """Stock characters that cost exactly `points`, with one aura at most.

    Drawing again until the sum is right keeps the mix fair. Topping up would favour cheap cards.
    """
    while True:
        army, left = [], points
        while left > 0:
            army.append(rng.choice(_stock_characters()))
            left -= army[-1].cost
        if left == 0 and sum(map(has_aura, army)) <= auras:
            return tuple(army)


@cache
def _stock_characters() -> tuple[Character, ...]:
    """Each as often as the starter decks hold it."""
    return tuple(c for deck in stock().decks for c in deck.copies if isinstance(c, Character))
