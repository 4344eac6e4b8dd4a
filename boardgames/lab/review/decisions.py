"""One player's costliest decisions. See docs/contributor/review-method.md."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from boardgames.bots.choosing import decide
from boardgames.core.chance import seeded_number
from boardgames.core.errors import BoardgamesError
from boardgames.core.game import Action, FindGame, View
from boardgames.core.language import tr
from boardgames.core.match import Match, Move
from boardgames.lab import stats
from boardgames.lab.review.playing_on import chance_in, gains
from boardgames.lab.run.pool import Pool

# (decisions, playouts of each). Every heat has dice of its own, so the luckiest gain nothing.
HEATS = ((400, 10), (16, 48), (6, 200))
_SHOWN = 3
_LEAST_COST = 0.01


class Cost(NamedTuple):
    step: int  # how many stood before it
    played: Action
    better: Action
    size: float  # in the chance of winning
    margin: float  # half the width of its 95% interval


class Verdicts(NamedTuple):
    curve: Sequence[tuple[int, float]]  # (steps, chance) at each decision, and at the end
    costliest: Sequence[Cost]  # in order of play
    decisions: int
    progress: float


class _Case(NamedTuple):
    step: int
    view: View
    played: Action
    better: Action | None = None


def costliest(
    match: Match, seat: int, find_game: FindGame, pool: Pool, seed: int = 0
) -> Iterator[Verdicts]:
    """Only the last has costs. It depends on what the seat saw and on the seed, and no more."""
    cases = [
        _Case(step, match.until(step).view(seat), played.step.action)
        for step, played in enumerate(match.history)
        if isinstance(played.step, Move) and played.step.seat == seat
        if len((match.history[step - 1].state if step else match.opening).legal_actions(seat)) > 1
    ]
    if not cases:
        raise BoardgamesError(tr("{name} had no decision to make", name=match.names[seat]))
    cases = cases[:: -(-len(cases) // HEATS[0][0])]
    chances = pool.map(partial(_chance, find_game, match.game.id), (each.view for each in cases))
    curve = list(zip((each.step for each in cases), chances, strict=True))
    if match.outcome:
        curve.append((len(match.history), float(seat in match.outcome.winners)))
    count, costs = len(cases), list[Cost]()
    for heat, (most, playouts) in enumerate(HEATS):
        cases, costs = cases[:most], []
        seeds = [seeded_number(seed, f"heat {heat}", n) for n in range(playouts)]
        work = partial(_cost, find_game, match.game.id, seeds)
        for done, cost in enumerate(pool.map(work, cases)):
            costs += [cost] if cost else []
            yield Verdicts(curve, (), count, (heat + done / len(cases)) / len(HEATS))
        costs.sort(key=lambda cost: -cost.size)
        by_step = {each.step: each for each in cases}
        cases = [by_step[cost.step]._replace(better=cost.better) for cost in costs]
    clear = [cost for cost in costs if cost.size > max(_LEAST_COST, cost.margin)]
    yield Verdicts(curve, sorted(clear[:_SHOWN], key=lambda cost: cost.step), count, 1)


def _chance(find_game: FindGame, game_id: str, view: View) -> float:
    return chance_in(find_game(game_id), view)


def _cost(find_game: FindGame, game_id: str, seeds: Sequence[int], case: _Case) -> Cost | None:
    game, (step, view, played, better) = find_game(game_id), case
    if better is None:
        assert view.seat is not None
        actions = view.sample(Random(0)).legal_actions(view.seat)
        better = decide(game.bot(game.hint_bot), view, actions, step)
    if better == played:
        return None
    found = gains(game, view, better, played, seeds)
    margin = stats.t_quantile(len(found) - 1) * stdev(found) / sqrt(len(found))
    return Cost(step, played, better, fmean(found), margin)
