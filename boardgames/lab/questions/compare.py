"""A against B: what does a change of rules change?"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from boardgames.core.facts import Facts
from boardgames.core.language import later, plural, tr
from boardgames.core.text import capital, listing, prose, sentence
from boardgames.lab import stats
from boardgames.lab.questions import findings, metrics
from boardgames.lab.questions.metrics import Metric
from boardgames.lab.reports.figures import (
    Bar,
    Bars,
    Notes,
    Part,
    Report,
    figure,
    with_examples,
    with_interval,
)
from boardgames.lab.run.batch import Batch, together
from boardgames.lab.run.game_rows import GameRows
from boardgames.lab.run.pool import Pool
from boardgames.lab.run.tally import Tally
from boardgames.lab.stats import Estimate

# Below these no table would notice, so no games are asked for to find less.
_LEAST_SHARE, _LEAST_OF_LENGTH = 0.02, 0.02


class Difference(NamedTuple):
    metric: Metric
    a: Estimate
    b: Estimate
    gap: Estimate
    shown: bool
    more_games: int  # of each, that would tell; 0 if it is shown, or shown to be too small
    too_few: bool

    @property
    def figures(self) -> str:
        a, b = (figure(each.value, self.metric.unit) for each in (self.a, self.b))
        return tr(
            "{figure}: {under_a} under A, {under_b} under B.",
            figure=self.metric.title,
            under_a=a,
            under_b=b,
        )

    @property
    def verdict(self) -> str:
        higher, more = self.gap.value > 0, self.more_games
        if self.too_few:
            return tr("too few games to say; a first verdict needs {games} more", games=more)
        if self.shown:
            return tr("higher under B") if higher else tr("lower under B")
        if not more:
            return tr("no difference shown, and any is too small to notice")
        if self.gap.low > 0:
            return tr("perhaps higher under B; about {games:,} more games would tell", games=more)
        if self.gap.high < 0:
            return tr("perhaps lower under B; about {games:,} more games would tell", games=more)
        return tr("no difference shown; about {games:,} more games would tell", games=more)


def differences(shown: list[Metric], a: Tally, b: Tally) -> list[Difference]:
    """Among many figures one strays by chance, so each must clear a higher bar than its 95%."""
    bar, found, games = stats.strict_z(len(shown)), [], min(a.games, b.games)
    for metric in shown:
        gap, base = metric.difference(a, b), metric.of(a)
        towards_nil = gap.value - gap.low if gap.value > 0 else gap.high - gap.value
        clear = abs(gap.value) > towards_nil * bar / stats.Z_95
        least = _LEAST_SHARE if metric.unit == "share" else _LEAST_OF_LENGTH * max(1, base.value)
        if too_few := games < findings.FEWEST_GAMES:
            clear, more = False, findings.FEWEST_GAMES - games
        elif clear or max(-gap.low, gap.high) < least:
            more = 0
        else:
            needed = stats.games_to_tell(max(abs(gap.value), least), gap.error, games, bar)
            more = int(float(f"{max(10, needed - games):.2g}"))
        found.append(Difference(metric, base, metric.of(b), gap, clear, more, too_few))
    return found


def ask(
    a: Batch, b: Batch, games: int, pool: Pool, rows: GameRows | None = None
) -> Iterator[Report]:
    # Dice of their own, since the intervals take the two to be independent.
    batches = [replace(a, name="A"), b.fresh("B")]
    for tallies in together(batches, games, pool, rows):
        yield _report(batches, tallies, games)


def _verdict(found: list[Difference], main: list[Metric]) -> tuple[str, str]:
    shown = [each for each in found if each.shown]
    if not shown:
        open_ = [each for each in found if each.metric in main and each.more_games]
        if not open_:
            return tr("No difference shown"), tr("Any in wins or length is too small to notice.")
        nearest = min(open_, key=lambda each: each.more_games)
        headline = tr(
            "no difference shown; about {games:,} more games would tell", games=nearest.more_games
        )
        return capital(headline), prose(
            tr("That is under each set, for the clearest gap."), nearest.figures
        )
    told = [each for each in shown if each.metric in main] or shown
    rising = [each for each in told if each.metric.kind in ("seat", "role") and each.gap.value > 0]
    longer = [each.gap.value > 0 for each in told if each.metric.kind == "length"]
    sides, detail = (
        listing(each.metric.label for each in rising),
        prose(*(each.figures for each in told)),
    )
    if not longer:
        return tr("B helps {sides}", sides=sides) if sides else tr(
            "B changes how games end"
        ), detail
    if not sides:
        return tr("B makes games longer") if longer[0] else tr("B makes games shorter"), detail
    if longer[0]:
        return tr("B helps {sides} and makes games longer", sides=sides), detail
    return tr("B helps {sides} and makes games shorter", sides=sides), detail


def _report(batches: list[Batch], tallies: list[Tally], games: int) -> Report:
    game, series = batches[0].game, dict(zip("AB", tallies, strict=True))
    main = [*metrics.sides(tallies), metrics.length(game)]
    others = [*metrics.nobody(tallies), *metrics.endings(game, tallies)]
    found = [*differences(main, *tallies), *differences(others, *tallies)]
    headline, detail = _verdict(found, main)
    if (more := findings.FEWEST_GAMES - min(tally.games for tally in tallies)) > 0:
        headline = tr("Too few games to say")
        detail = plural(
            "A first verdict needs {n:,} more game under each set.",
            "A first verdict needs {n:,} more games under each set.",
            more,
        )
    about = tr("In percentage points. An interval across the upright line shows no difference.")
    gaps = [Bar(each.metric.title, each.gap) for each in found if each.metric.unit == "share"]
    lines = [
        sentence(
            tr(
                "{figure}, {gap}: {verdict}",
                figure=each.metric.title,
                gap=with_interval(each.gap, each.metric.unit, "+"),
                verdict=each.verdict,
            )
        )
        for each in found
    ]
    caution = tr(
        "One of {count} figures may stray by chance, so a verdict asks more than 95%.",
        count=len(found),
    )
    parts = [
        Part(
            tr("B less A"),
            [
                Bars(tr("Differences", context="lab"), about, gaps, mark=0),
                Notes(tr("Verdicts", context="lab"), caution, lines),
            ],
        ),
        Part(tr("Side by side"), [*findings.results(game, series), *findings.faults(tallies)]),
    ]
    rules = []
    facts: Facts = {"game": game.id, "seed": batches[0].seed, "verdict": f"{headline}. {detail}"}
    for batch, tally in zip(batches, tallies, strict=True):
        options = game.options.read(batch.options)
        inside = list(findings.measures(game, options, tally)) if batch.measured else []
        heading = partial(later("Under {rules}").format, rules=batch.name)
        parts.append(with_examples(heading, inside, findings.examples(batch, tally)))
        rules.append(
            Notes(
                tr("Rules {letter}", letter=batch.name),
                "",
                findings.rules_lines(options, batch.label),
            )
        )
        facts[batch.name.lower()] = findings.set_up_facts(batch) | findings.result_facts(
            game, tally
        )
    facts["differences"] = [
        {
            "figure": each.metric.key,
            **metrics.as_json(each.gap),
            "shown": each.shown,
            "more_games": each.more_games,
            "verdict": each.verdict,
        }
        for each in found
    ]
    parts.append(
        findings.method(
            batches[0],
            tr(
                "{under_a:,} under A, {under_b:,} under B",
                under_a=tallies[0].games,
                under_b=tallies[1].games,
            ),
            *rules,
        )
    )
    title = findings.title(batches[0], tr("A against B"), with_design=False)
    done = sum(tally.games for tally in tallies)
    return Report(title, headline, detail, parts, done, 2 * games, facts)
