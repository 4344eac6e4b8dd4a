"""A against B: what does a change of rules change?"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from boardgames.core.facts import Facts
from boardgames.core.text import counted, listing, sentence
from boardgames.lab import stats
from boardgames.lab.questions import findings, metrics
from boardgames.lab.questions.metrics import Metric
from boardgames.lab.reports.figures import Bar, Bars, Notes, Part, Report, figure, with_interval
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
        return f"{self.metric.title}: {a} under A, {b} under B."

    @property
    def verdict(self) -> str:
        way = "higher" if self.gap.value > 0 else "lower"
        if self.too_few:
            return f"too few games to say; a first verdict needs {self.more_games} more"
        if self.shown:
            return f"{way} under B"
        if not self.more_games:
            return "no difference shown, and any is too small to notice"
        if self.gap.low > 0 or self.gap.high < 0:
            return f"perhaps {way} under B; about {self.more_games:,} more games would tell"
        return f"no difference shown; about {self.more_games:,} more games would tell"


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
            return "No difference shown", "Any in wins or length is too small to notice."
        nearest = min(open_, key=lambda each: each.more_games)
        headline = f"No difference shown; about {nearest.more_games:,} more games would tell"
        return headline, f"That is under each set, for the clearest gap. {nearest.figures}"
    told = [each for each in shown if each.metric in main] or shown
    rising = [each for each in told if each.metric.kind in ("seat", "role") and each.gap.value > 0]
    longer = [each.gap.value > 0 for each in told if each.metric.kind == "length"]
    effects = [
        *([f"helps {listing(each.metric.label for each in rising)}"] if rising else []),
        *(f"makes games {'longer' if more else 'shorter'}" for more in longer),
    ]
    detail = " ".join(each.figures for each in told)
    return f"B {listing(effects) or 'changes how games end'}", detail


def _report(batches: list[Batch], tallies: list[Tally], games: int) -> Report:
    game, series = batches[0].game, dict(zip("AB", tallies, strict=True))
    main = [*metrics.sides(tallies), metrics.length(game)]
    others = [*metrics.nobody(tallies), *metrics.endings(game, tallies)]
    found = [*differences(main, *tallies), *differences(others, *tallies)]
    headline, detail = _verdict(found, main)
    if (more := findings.FEWEST_GAMES - min(tally.games for tally in tallies)) > 0:
        headline = "Too few games to say"
        detail = f"A first verdict needs {counted(more, 'more game')} under each set."
    about = "In percentage points. An interval across the upright line shows no difference."
    gaps = [Bar(each.metric.title, each.gap) for each in found if each.metric.unit == "share"]
    lines = [
        sentence(
            f"{each.metric.title}, {with_interval(each.gap, each.metric.unit, '+')}: {each.verdict}"
        )
        for each in found
    ]
    caution = f"One of {len(found)} figures may stray by chance, so a verdict asks more than 95%."
    parts = [
        Part(
            "B less A",
            [Bars("Differences", about, gaps, mark=0), Notes("Verdicts", caution, lines)],
        ),
        Part("Side by side", [*findings.results(game, series), *findings.faults(tallies)]),
    ]
    rules = []
    facts: Facts = {"game": game.id, "seed": batches[0].seed, "verdict": f"{headline}. {detail}"}
    for batch, tally in zip(batches, tallies, strict=True):
        options = game.options.read(batch.options)
        inside = list(findings.measures(game, options, tally)) if batch.measured else []
        parts.append(Part(f"Under {batch.name}", inside, findings.examples(batch, tally)))
        rules.append(Notes(f"Rules {batch.name}", "", findings.rules_lines(options, batch.label)))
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
            batches[0], f"{tallies[0].games:,} under A, {tallies[1].games:,} under B", *rules
        )
    )
    title = findings.title(batches[0], "A against B", with_design=False)
    done = sum(tally.games for tally in tallies)
    return Report(title, headline, detail, parts, done, 2 * games, facts)
