"""Which options reach a target? A search, and then a check of its proposal on fresh seeds."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from boardgames.core.errors import OptionError
from boardgames.core.game import Game, RuleSet
from boardgames.core.language import later, plural, stored, tr
from boardgames.core.options import Options
from boardgames.core.text import clauses, labelled, listing, quote, shortened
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
    with_examples,
    with_interval,
)
from boardgames.lab.reports.wording import headed
from boardgames.lab.run.batch import Batch, together
from boardgames.lab.run.game_rows import GameRows
from boardgames.lab.run.pool import Pool
from boardgames.lab.run.tally import Tally
from boardgames.storage.user.rulesets import WHY_LIMIT

MOST_VARIED = 8
_LOTS_IN_A_CHECK = 10
_MET, _UNCONFIRMED, _MISSED = (
    later("met", context="a target"),
    later("not confirmed", context="a target"),
    later("missed", context="a target"),
)
_NUMBER = re.compile(r"([0-9]{1,6}(?:[.,][0-9]{0,6})?|[.,][0-9]{1,6})\s*(%?)")


def read_target(game: Game, options: Options, text: str) -> Target:
    """`survivor=50%` or `length=10`. A share may also be written 0.5 or 50."""
    name, _, given = text.partition("=")
    metric, found = metrics.named(game, options, name), _NUMBER.fullmatch(given.strip())
    value = float(found[1].replace(",", ".")) if found else -1
    if metric.unit == "share":
        value = value / 100 if value > 1 or (found and found[2]) else value
        if not 0 <= value <= 1:
            raise OptionError(
                tr("target {key} must be 0%-100%, not {given}", key=metric.key, given=quote(given))
            )
    elif value <= 0 or (found and found[2]):
        raise OptionError(
            tr(
                "target {key} must be a number above 0, not {given}",
                key=metric.key,
                given=quote(given),
            )
        )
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
        raise OptionError(tr("a search varies 1-{most} different options", most=MOST_VARIED))
    if batch.start:
        for each in varied:
            batch.start.check_changeable(each.option.name)
    lot = max(2, games // _LOTS_IN_A_CHECK)
    search = Search(replace(batch, measured=False), varied, targets, supply)
    title, total = findings.title(batch, tr("tuning", context="lab")), LOTS * lot + 2 * games
    for done in search.run(lot, pool, rows):
        best = _in_words(search, varied, search.ranked()[0])
        parts = [Part(tr("The search"), [_leaders(search, varied, targets)])]
        facts = findings.set_up_facts(batch) | {"proposal": None}
        detail = tr("The best so far, not yet confirmed: {best}.", best=best)
        yield Report(title, tr("Searching…"), detail, parts, done, total, facts)
    best_point = search.ranked()[0]
    proposed = ranges.under(batch, search.changes(best_point), supply).fresh("Proposed")
    checks = [replace(batch.fresh("Before"), measured=False), proposed]
    for before, after in together(checks, games, pool, rows):
        done = LOTS * lot + before.games + after.games
        report = _confirmed(batch, proposed, search, varied, targets, before, after)
        yield replace(report, title=title, done=done, total=total)


def _in_words(search: Search, varied: Sequence[Range], point: Point) -> str:
    changes = search.changes(point)
    return clauses(f"{o.kind.label} = {o.kind.show(changes[o.name])}" for o, _ in varied)


def _leaders(search: Search, varied: Sequence[Range], targets: Sequence[Target]) -> Notes:
    lines = []
    for point in search.ranked()[:5]:
        tally = search.tallies[point]
        figures = (f"{m.title} {figure(m.of(tally).value, m.unit)}" for m, _ in targets)
        lines.append(
            plural(
                "{setting}: {figures}, in {n:,} game",
                "{setting}: {figures}, in {n:,} games",
                tally.games,
                setting=_in_words(search, varied, point),
                figures=listing(figures),
            )
        )
    about = tr("They were picked for these very figures, which therefore flatter them.")
    return Notes(
        plural("The best of {n:,} setting", "The best of {n:,} settings", len(search.tallies)),
        about,
        lines,
    )


def _standing(target: Target, tally: Tally) -> str:
    found = target.metric.of(tally)
    if tally.games < findings.FEWEST_GAMES:
        return _UNCONFIRMED
    if abs(found.value - target.value) <= target.tolerance and found.error <= target.tolerance:
        return _MET
    reach = found.low - target.tolerance <= target.value <= found.high + target.tolerance
    return _UNCONFIRMED if reach else _MISSED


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
        tr("Too few games to say; the check needs {more} more", more=more)
        if more > 0
        else tr("The nearest that was found misses the target")
        if _MISSED in standings
        else tr("The proposal comes near, but is not confirmed")
        if _UNCONFIRMED in standings
        else tr("The rules meet the target as they are")
        if options == game.options.read(batch.options)
        else tr("The proposal meets the target")
    )
    figures = listing(f"{m.title} {with_interval(m.of(after), m.unit)}" for m, _ in targets)
    fresh = plural(
        "In {n:,} fresh game: {figures}.",
        "In {n:,} fresh games: {figures}.",
        after.games,
        figures=figures,
    )
    detail = headed(_in_words(search, varied, best), fresh)
    series = {tr("Before", context="lab"): before, tr("Proposed", context="lab"): after}
    checks: list[Block] = [
        Bars(
            labelled(target, standing),
            tr(
                "The line is the target, give or take {margin}.",
                margin=figure(target.tolerance, target.metric.unit),
            ),
            [Bar(name, target.metric.of(tally)) for name, tally in series.items()],
            target.metric.unit,
            target.value,
        )
        for target, standing in zip(targets, standings, strict=True)
    ]
    searched = sum(tally.games for tally in search.tallies.values())
    rules = (
        Notes(
            tr("Rules before"),
            "",
            findings.rules_lines(game.options.read(batch.options), batch.label),
        ),
        Notes(tr("Proposed rules"), "", findings.rules_lines(options, None)),
    )
    parts = [
        with_examples(
            lambda: tr("On fresh seeds"),
            [*checks, *findings.results(game, series)],
            findings.examples(proposed, after),
        ),
        Part(tr("The search"), [_leaders(search, varied, targets)]),
        findings.method(
            batch,
            tr(
                "{searched:,} to search, and {games:,} to confirm",
                searched=searched,
                games=after.games,
            ),
            *rules,
        ),
    ]
    facts = findings.set_up_facts(batch) | {
        "proposal": search.changes(best),
        "met": set(standings) == {_MET},
        "targets": [
            {"figure": m.key, "target": value, **metrics.as_json(m.of(after)), "verdict": standing}
            for (m, value), standing in zip(targets, standings, strict=True)
        ],
        "confirmation": {"seed": proposed.seed, **findings.result_facts(game, after)},
        "search_games": searched,
    }
    why = shortened(
        tr("Tuned for {targets}. Bots gave {figures}.", targets=listing(targets), figures=figures),
        WHY_LIMIT,
    )
    kept = ranges.house_rules(options)
    return Report(
        "", headline, detail, parts, 0, 0, facts, RuleSet(game.id, stored("Tuned"), why, kept)
    )
