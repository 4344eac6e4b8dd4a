"""A price for an ability, from fights with it and without it."""

from collections.abc import Sequence
from math import log, sqrt
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from boardgames.games.infinite.content.cards import Character
from boardgames.games.infinite.content.powers import ON_PLAYERS, PRICES, Power
from boardgames.games.infinite.trial import fights
from boardgames.games.infinite.trial.armies import armies_for

PAIRS = 400
_Z = 1.96


class Suggestion(NamedTuple):
    """In points, with a 95% interval."""

    price: int
    low: float
    high: float


def can_price(power: Power) -> bool:
    """Nothing is bought or drawn during a fight, and no token is carried."""
    return power.effect not in ON_PLAYERS and power.only != "carrying"


def fight_pair(card: Character, power: Power, number: int) -> tuple[float, float]:
    """The card's score at its present cost, and that of the same armies without the power.

    In the second fight the enemy has as many points fewer as the power costs.
    """
    bare = replace(card, powers=tuple(each for each in card.powers if each != power))
    scores = []
    for fielded in card, bare:
        rng = fights.stream(number)
        armies = armies_for(fielded, rng, like=card)
        scores.append(fights.play_out(fielded, armies, number % 2, rng))
    return scores[0], scores[1]


def suggestion(card: Character, power: Power, scores: Sequence[tuple[float, float]]) -> Suggestion:
    """The price at which the card would do as well with the power as it does without."""
    shares = [(sum(side) + 0.5) / (len(side) + 1) for side in zip(*scores, strict=True)]
    gain = log(shares[0] / (1 - shares[0])) - log(shares[1] / (1 - shares[1]))
    error = sqrt(sum(1 / (len(scores) * share * (1 - share)) for share in shares))
    armies = [armies_for(card, fights.stream(number)) for number in range(20)]
    points_a_copy = fmean(sum(u.cost for u in a.theirs) / a.ours.count(card) for a in armies)
    scale = points_a_copy / fights.STEEPNESS
    fair, margin = card.price_of(power) + gain * scale, _Z * error * scale
    return Suggestion(max(PRICES[0], min(PRICES[-1], round(fair))), fair - margin, fair + margin)
