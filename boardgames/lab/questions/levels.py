"""Does the balance depend on who plays? The same rules under each level of bot."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import combinations

from boardgames.core.facts import Facts
from boardgames.core.game import Game
from boardgames.core.text import listing
from boardgames.lab import stats
from boardgames.lab.questions import findings, metrics
from boardgames.lab.questions.metrics import Metric
from boardgames.lab.reports.figures import Bars
from boardgames.lab.run.batch import Batch
from boardgames.lab.run.tally import Tally

_MOST_GAMES = 2000
_NOTICEABLE = 0.05  # a gap between two levels that a table would notice

ByLevel = Mapping[str, Tally]


def batches(batch: Batch) -> dict[str, Batch]:
    """One for each other level that plays sensibly. None if the seats' bots differ."""
    game, (own, *rest) = batch.game, batch.bots
    sensible = game.levels[game.levels.index(game.default_bot) :]
    if own not in game.levels or any(bot != own for bot in rest):
        return {}
    plain = replace(batch, records=None, measured=False)
    return {
        level: replace(plain, bots=(level,) * len(batch.bots)).fresh(level)
        for level in sensible
        if level != own and not game.bot(level).slow
    }


def games_for(games: int) -> int:
    return min(_MOST_GAMES, -(-games // 5))


def in_order(batch: Batch, own: Tally, others: ByLevel) -> dict[str, Tally]:
    played = {batch.bots[0]: own, **others}
    return {level: played[level] for level in batch.game.levels if level in played}


def _disputed(by_level: ByLevel) -> Metric | None:
    """The side on which two levels differ most, if that is noticeable and beyond chance."""
    sides = metrics.sides(list(by_level.values()))
    pairs = list(combinations(by_level.values(), 2))
    bar = stats.strict_z(len(pairs) * (len(sides) if len(sides) > 2 else 1))
    gaps = [(side.difference(a, b), side) for side in sides for a, b in pairs]
    shown = [(abs(gap.value), side) for gap, side in gaps if abs(gap.value) > bar * gap.error]
    widest, side = max(shown, key=lambda each: round(each[0], 9), default=(0, None))
    return side if widest > _NOTICEABLE else None


def disagreement(by_level: ByLevel) -> tuple[str, str] | None:
    """A headline, and the figures that it rests on."""
    if (side := _disputed(by_level)) is None:
        return None
    shares = {level: side.of(tally).value for level, tally in by_level.items()}
    span = f"{min(shares.values()):.0%} to {max(shares.values()):.0%}"
    each = listing(f"{share:.0%} under {level}" for level, share in shares.items())
    return (
        f"The bots disagree: {side.label} wins {span}",
        f"{side.label} won {each}. The balance depends on how the game is played.",
    )


def agreement(by_level: ByLevel) -> str:
    return f"No difference is shown between the {listing(by_level)} bots."


def chart(by_level: ByLevel) -> Bars:
    about = "The same rules, with each level of bot in every seat."
    sides = metrics.sides(list(by_level.values()))
    return findings.bars("Wins under each level of bot", about, sides, by_level)


def facts(game: Game, by_level: ByLevel) -> Facts:
    by_bots = {level: findings.result_facts(game, tally) for level, tally in by_level.items()}
    return {"by_bots": by_bots, "agree": _disputed(by_level) is None}
