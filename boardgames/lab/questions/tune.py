"""Which options reach a target? A search, and then a check of its proposal on fresh seeds."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from boardgames.core.errors import OptionError
from boardgames.core.game import Game, RuleSet
from boardgames.core.options import Options
from boardgames.core.text import counted, listing, quote, shortened
from boardgames.lab.questions import findings, metrics, ranges
from boardgames.lab.questions.ranges import Range
from boardgames.lab.questions.search import LOTS, Point, Search, Target
from boardgames.lab.reports.figures import (
    Bar,
    Bars,
    Block,
    Notes,
    Part,
    Report,
    figure,
    with_interval,
)
from boardgames.lab.run.batch import Batch, together
from boardgames.lab.run.game_rows import GameRows
from boardgames.lab.run.pool import Pool
from boardgames.lab.run.tally import Tally
from boardgames.storage.user.rulesets import WHY_LIMIT

MOST_VARIED = 8
_LOTS_IN_A_CHECK = 10
_NUMBER = re.compile(r"([0-9]{1,6}(?:[.,][0-9]{0,6})?|[.,][0-9]{1,6})\s*(%?)")


def read_target(game: Game, options: Options, text: str) -> Target:
    """`survivor=50%` or `length=10`. A share may also be written 0.5 or 50."""
    name, _, given = text.partition("=")
    metric, found = metrics.named(game, options, name), _NUMBER.fullmatch(given.strip())
    value = float(found[1].replace(",", ".")) if found else -1
    if metric.unit == "share":
        value = value / 100 if value > 1 or (found and found[2]) else value
        if not 0 <= value <= 1:
            raise OptionError(f"target {metric.key} must be 0%-100%, not {quote(given)}")
    elif value <= 0 or (found and found[2]):
        raise OptionError(f"target {metric.key} must be a number above 0, not {quote(given)}")
    return Target(metric, value)


def ask(
    batch: Batch,
    varied: Sequence[Range],
    targets: Sequence[Target],
    games: int,
    pool: Pool,
    rows: GameRows | None = None,
    supply: ranges.Supply = dict,
) -> Iterator[Report]:
    """`games` is the size of the check; the search plays about fifteen times as many."""
    if not 0 < len({each.option.name for each in varied}) == len(varied) <= MOST_VARIED:
        raise OptionError(f"a search varies 1-{MOST_VARIED} different options")
    if batch.start:
        for each in varied:
            batch.start.check_changeable(each.option.name)
    lot = max(2, games // _LOTS_IN_A_CHECK)
    search = Search(replace(batch, measured=False), varied, targets, supply)
    title, total = findings.title(batch, "tuning"), LOTS * lot + 2 * games
    for done in search.run(lot, pool, rows):
        best = _in_words(search, varied, search.ranked()[0])
        parts = [Part("The search", [_leaders(search, varied, targets)])]
        facts = findings.set_up_facts(batch) | {"proposal": None}
        detail = f"The best so far, not yet confirmed: {best}."
        yield Report(title, "Searching…", detail, parts, done, total, facts)
    best_point = search.ranked()[0]
    proposed = ranges.under(batch, search.changes(best_point), supply).fresh("Proposed")
    checks = [replace(batch.fresh("Before"), measured=False), proposed]
    for before, after in together(checks, games, pool, rows):
        done = LOTS * lot + before.games + after.games
        report = _confirmed(batch, proposed, search, varied, targets, before, after)
        yield replace(report, title=title, done=done, total=total)


def _in_words(search: Search, varied: Sequence[Range], point: Point) -> str:
    changes = search.changes(point)
    return "; ".join(f"{o.kind.label} = {o.kind.show(changes[o.name])}" for o, _ in varied)


def _leaders(search: Search, varied: Sequence[Range], targets: Sequence[Target]) -> Notes:
    lines = []
    for point in search.ranked()[:5]:
        tally = search.tallies[point]
        figures = (f"{m.title} {figure(m.of(tally).value, m.unit)}" for m, _ in targets)
        lines.append(
            f"{_in_words(search, varied, point)}: {listing(figures)}, in {tally.games:,} games"
        )
    about = "They were picked for these very figures, which therefore flatter them."
    return Notes(f"The best of {counted(len(search.tallies), 'setting')}", about, lines)


def _standing(target: Target, tally: Tally) -> str:
    found = target.metric.of(tally)
    if tally.games < findings.FEWEST_GAMES:
        return "not confirmed"
    if abs(found.value - target.value) <= target.tolerance and found.error <= target.tolerance:
        return "met"
    reach = found.low - target.tolerance <= target.value <= found.high + target.tolerance
    return "not confirmed" if reach else "missed"


def _confirmed(
    batch: Batch,
    proposed: Batch,
    search: Search,
    varied: Sequence[Range],
    targets: Sequence[Target],
    before: Tally,
    after: Tally,
) -> Report:
    game, best = batch.game, search.ranked()[0]
    options, standings = game.options.read(proposed.options), [_standing(t, after) for t in targets]
    more = findings.FEWEST_GAMES - after.games
    headline = (
        f"Too few games to say; the check needs {more} more"
        if more > 0
        else "The nearest that was found misses the target"
        if "missed" in standings
        else "The proposal comes near, but is not confirmed"
        if "not confirmed" in standings
        else "The rules meet the target as they are"
        if options == game.options.read(batch.options)
        else "The proposal meets the target"
    )
    figures = listing(f"{m.title} {with_interval(m.of(after), m.unit)}" for m, _ in targets)
    detail = (
        f"{_in_words(search, varied, best)}. In {counted(after.games, 'fresh game')}: {figures}."
    )
    series = {"Before": before, "Proposed": after}
    checks: list[Block] = [
        Bars(
            f"{target}: {standing}",
            f"The line is the target, give or take {figure(target.tolerance, target.metric.unit)}.",
            [Bar(name, target.metric.of(tally)) for name, tally in series.items()],
            target.metric.unit,
            target.value,
        )
        for target, standing in zip(targets, standings, strict=True)
    ]
    searched = sum(tally.games for tally in search.tallies.values())
    rules = (
        Notes(
            "Rules before", "", findings.rules_lines(game.options.read(batch.options), batch.label)
        ),
        Notes("Proposed rules", "", findings.rules_lines(options, None)),
    )
    parts = [
        Part(
            "On fresh seeds",
            [*checks, *findings.results(game, series)],
            findings.examples(proposed, after),
        ),
        Part("The search", [_leaders(search, varied, targets)]),
        findings.method(batch, f"{searched:,} to search, and {after.games:,} to confirm", *rules),
    ]
    facts = findings.set_up_facts(batch) | {
        "proposal": search.changes(best),
        "met": set(standings) == {"met"},
        "targets": [
            {"figure": m.key, "target": value, **metrics.as_json(m.of(after)), "verdict": standing}
            for (m, value), standing in zip(targets, standings, strict=True)
        ],
        "confirmation": {"seed": proposed.seed, **findings.result_facts(game, after)},
        "search_games": searched,
    }
    why = shortened(f"Tuned for {listing(targets)}. Bots gave {figures}.", WHY_LIMIT)
    kept = ranges.house_rules(options)
    return Report("", headline, detail, parts, 0, 0, facts, RuleSet(game.id, "Tuned", why, kept))
