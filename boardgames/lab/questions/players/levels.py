"""Does the balance depend on who plays? The same rules under each level of bot."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import combinations
from statistics import fmean

from boardgames.core.facts import Facts
from boardgames.core.game import Game
from boardgames.core.language import figure, plural, tr
from boardgames.core.text import listing, noted, prose
from boardgames.lab import stats
from boardgames.lab.questions import findings, metrics
from boardgames.lab.questions.metrics import Metric
from boardgames.lab.reports.figures import Bar, Bars
from boardgames.lab.reports.wording import bot_shown
from boardgames.lab.run.batch import Batch
from boardgames.lab.run.schedule import Job
from boardgames.lab.run.tally import Tally
from boardgames.lab.stats import Estimate

BEST_STYLES = "best_styles"  # stands among the levels
_FIRST_GAMES = 40  # as a rule, enough with a winner for a first comparison
_MOST_GAMES = 2000
_NOTICEABLE = 0.05  # a gap between two levels that a table would notice

ByBots = Mapping[str, Tally]


def others(batch: Batch) -> list[str]:
    """The other levels that play sensibly. None, unless one level fills every seat."""
    game, (own, *rest) = batch.game, batch.bots
    if own not in game.levels or any(bot != own for bot in rest):
        return []
    return [level for level in game.levels[game.levels.index(game.default_bot) :] if level != own]


def games_for(games: int) -> int:
    """For each batch beside a main one of `games`: a fifth, but enough to compare if that has."""
    enough = min(games, _FIRST_GAMES) if games >= findings.FEWEST_GAMES else 0
    return min(_MOST_GAMES, max(enough, -(-games // 5)))


def plan(plain: Batch, games: int, slow_games: int) -> dict[str, Job]:
    jobs = {}
    for level in others(plain):
        batch, slow = replace(plain, bots=(level,) * len(plain.bots)), plain.game.bot(level).slow
        if own := slow_games if slow else games:
            jobs[level] = Job(batch.fresh(level), own, early=_FIRST_GAMES, last=slow)
    return jobs


def _name(bots: str) -> str:
    return tr("best styles") if bots == BEST_STYLES else bot_shown(bots)


def _known(by_bots: ByBots) -> ByBots:
    return {name: tally for name, tally in by_bots.items() if not findings.lacking(tally)}


def _shares(side: Metric, by_bots: ByBots) -> dict[str, Estimate]:
    """Of the games with a winner: bots that draw more often favour neither side by it."""
    return {name: stats.share(side.hits(tally), tally.decided) for name, tally in by_bots.items()}


def _sides(by_bots: ByBots) -> list[Metric]:
    """The one whose wins vary most comes first, or of two the first."""

    def spread(side: Metric) -> float:
        values = [each.value for each in _shares(side, by_bots).values()]
        return -round(max(values) - min(values), 9)

    return sorted(metrics.sides(list(by_bots.values())), key=spread)


def _disputed(known: ByBots) -> Metric | None:
    """The side on which two kinds of bots differ most, if that is noticeable and beyond chance."""
    if len(known) < 2:
        return None
    sides, pairs = _sides(known), len(known) * (len(known) - 1) // 2
    bar = stats.strict_z(pairs * (len(sides) if len(sides) > 2 else 1))
    for side in sides:
        gaps = (
            stats.share_difference(*two) for two in combinations(_shares(side, known).values(), 2)
        )
        if any(abs(gap.value) > max(_NOTICEABLE, bar * gap.error) for gap in gaps):
            return side
    return None


def _span(side: Metric, known: ByBots) -> tuple[float, float]:
    values = [each.value for each in _shares(side, known).values()]
    return min(values), max(values)


def _span_in_words(side: Metric, known: ByBots) -> str:
    low, high = (figure(end, ".0%") for end in _span(side, known))
    if low == high:
        return tr("{side} wins {share}", side=side.label, share=low)
    return tr("{side} wins {low} to {high}", side=side.label, low=low, high=high)


def disagreement(by_bots: ByBots) -> tuple[str, str] | None:
    """A headline, and the figures that it rests on."""
    if (side := _disputed(known := _known(by_bots))) is None:
        return None
    shares = _shares(side, known).items()
    each = listing(
        tr("{share:.0%} under {bot}", share=share.value, bot=_name(name)) for name, share in shares
    )
    if any(tally.undecided for tally in known.values()):
        won = tr("Of the games with a winner, {side} won {shares}.", side=side.label, shares=each)
    else:
        won = tr("{side} won {shares}.", side=side.label, shares=each)
    headline = tr("The bots disagree: {finding}", finding=_span_in_words(side, known))
    return headline, prose(won, tr("The balance depends on how the game is played."))


def agreement(by_bots: ByBots, side: Metric) -> str:
    """Nothing, while fewer than two kinds of bots can be compared."""
    if len(known := _known(by_bots)) < 2:
        return ""
    who = listing(map(_name, known))
    return tr(
        "Across {bots}, {finding}: any gap is small, or may be chance.",
        bots=who,
        finding=_span_in_words(side, known),
    )


def in_short(by_bots: ByBots) -> Iterator[str]:
    short = {_name(name): findings.lacking(tally) for name, tally in by_bots.items()}
    if told := [
        noted(name, plural("{n:,} more game", "{n:,} more games", n))
        for name, n in short.items()
        if n
    ]:
        yield tr("Too few games with a winner to compare: {bots}.", bots=listing(told))


def chart(by_bots: ByBots) -> Iterator[Bars]:
    if len(known := _known(by_bots)) < 2:
        return
    shares = {side: _shares(side, known) for side in metrics.sides(list(known.values()))}
    even = fmean(share.value for each in shares.values() for share in each.values())
    about = tr("Shares of the games with a winner, with 95% intervals. The upright line is even.")
    bars = [
        Bar(side.label, share, _name(name))
        for side, each in shares.items()
        for name, share in each.items()
    ]
    yield Bars(tr("Wins, by who plays"), about, bars, mark=even)


def facts(game: Game, by_bots: ByBots) -> Facts:
    known = _known(by_bots)
    return {
        "by_bots": {
            name: findings.result_facts(game, tally)
            for name, tally in by_bots.items()
            if tally.games
        },
        "agree": _disputed(known) is None,
        "compared": list(known),
        "range": {side.key: _span(side, known) for side in _sides(known)} if known else {},
    }
