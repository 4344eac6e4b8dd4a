"""Is it balanced? Who wins, how, and how much that depends on who plays."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from boardgames.core.facts import Facts
from boardgames.core.language import later, plural, stored, tr, tr_stored
from boardgames.core.text import listing, prose
from boardgames.lab import stats
from boardgames.lab.questions import findings, metrics
from boardgames.lab.questions.players import levels, sides
from boardgames.lab.questions.players import skill as ladder
from boardgames.lab.questions.players import styles as style_table
from boardgames.lab.reports.figures import Block, Notes, Part, Report, with_examples, with_interval
from boardgames.lab.reports.wording import bot_shown
from boardgames.lab.run.batch import Batch
from boardgames.lab.run.game_rows import GameRows
from boardgames.lab.run.pool import Pool
from boardgames.lab.run.schedule import Job, advance
from boardgames.lab.run.tally import Tally

SLOW_GAMES = 40  # a usual batch for bots that search: about the least that gives a figure
_FIRST_GAMES = 200
_CLOSE = 0.05  # to an even share: what a table would not notice
_ON_REQUEST = later(
    "its games are slow. To add it, tick it in the lab or give --slow-games {games}",
    games=SLOW_GAMES,
)


@dataclass
class _Plan:
    main: Job
    idle: Sequence[sides.Side] = ()  # they have no decisions
    by_bots: dict[str, Job] = field(default_factory=dict)  # the main job among them, or none
    table: style_table.Table | None = None
    duels: Sequence[ladder.Duel] = ()
    left_out: dict[str, str] = field(default_factory=dict)  # what, and how to get it

    @property
    def stages(self) -> dict[str, list[Job]]:
        return {
            later("{games:,}"): [self.main],
            later("{games:,} with other bots"): [
                job for job in self.by_bots.values() if job is not self.main
            ],
            later("{games:,} in the table of styles"): self.table.jobs if self.table else [],
            later("{games:,} on skill"): [job for duel in self.duels for job in duel.jobs],
        }

    @property
    def jobs(self) -> list[Job]:
        return [job for jobs in self.stages.values() for job in jobs]


def ask(
    batch: Batch,
    games: int,
    pool: Pool,
    rows: GameRows | None = None,
    *,
    skill: bool = True,
    other_levels: bool = False,
    styles: bool = True,
    slow_games: int = 0,
) -> Iterator[Report]:
    """With `other_levels`, it also asks whether other levels and the best `styles` agree.

    Levels that search take part only in `slow_games` games, after all others.
    """
    game, beside = batch.game, levels.games_for(games)
    plain = replace(batch, records=None, measured=False)
    plan = _Plan(Job(batch, games, early=_FIRST_GAMES, rows=rows))
    others = levels.others(batch) if other_levels else []
    playing = sides.of(batch) if skill or other_levels else []
    plan.idle = [side for side in playing if not side.decides]
    if skill:
        plan.duels = ladder.plan(plain, playing, beside, slow_games)
    if others:
        jobs = {batch.bots[0]: plan.main} | levels.plan(plain, beside, slow_games)
        plan.by_bots = {level: jobs[level] for level in game.levels if level in jobs}
        plan.left_out = {level: _ON_REQUEST for level in others if level not in jobs}
    if others and styles and (table := style_table.plan(plain, playing, games)):
        if games < style_table.FEWEST_ASKED:
            plan.left_out[stored("styles")] = tr(
                "their table needs {games} games or more", games=style_table.FEWEST_ASKED
            )
        else:
            plan.table, best = table, Job(plain.fresh("best styles"), beside)
            plan.by_bots[levels.BEST_STYLES] = best
            before = [job for job in plan.jobs if job is not best]
            yield from (_report(plan) for _ in advance(before, pool, until=table.jobs))
            best.casting = table.best_casting
    yield from (_report(plan) for _ in advance(plan.jobs, pool))


def _leader(tally: Tally) -> metrics.Metric:
    return max(metrics.sides([tally]), key=lambda side: side.hits(tally))


def verdict(tally: Tally) -> tuple[str, str]:
    """A headline, and the figure that it rests on."""
    if len(seats := metrics.seats([tally])) == 1:
        won = with_interval(seats[0].of(tally), "share")
        return tr("A game for one"), plural(
            "It was won in {share} of {n:,} game.",
            "It was won in {share} of {n:,} games.",
            tally.games,
            share=won,
        )
    if not tally.decided and tally.games >= findings.FEWEST_GAMES:
        return tr("Nobody wins"), plural(
            "None of {n:,} game had a winner.", "None of {n:,} games had a winner.", tally.games
        )
    if lacking := findings.lacking(tally):
        return tr("Too few games to say"), plural(
            "A first verdict needs {n:,} more game with a winner.",
            "A first verdict needs {n:,} more games with a winner.",
            lacking,
        )
    wins = {side: side.hits(tally) for side in metrics.sides([tally])}
    even = sum(wins.values()) / tally.decided / len(wins)  # seats in one team win together
    shares = {side: stats.share(hits, tally.decided) for side, hits in wins.items()}
    best = _leader(tally)
    found, bar = shares[best], stats.strict_z(1 if len(wins) == 2 else len(wins))
    if all(even - _CLOSE <= each.low and each.high <= even + _CLOSE for each in shares.values()):
        headline = tr("Balanced, to within {points:.0f} points", points=_CLOSE * 100)
    elif found.value - even > (found.value - found.low) * bar / stats.Z_95:
        slightly = found.value < even + _CLOSE
        headline = (
            tr("It slightly favours {side}", side=best.label)
            if slightly
            else tr("It favours {side}", side=best.label)
        )
    else:
        headline = tr("No side is shown to be favoured")
    share = with_interval(found, "share")
    if tally.undecided:
        return headline, plural(
            "{side} won {share} of {n:,} game with a winner; {even:.0%} would be even.",
            "{side} won {share} of {n:,} games with a winner; {even:.0%} would be even.",
            tally.decided,
            side=best.label,
            share=share,
            even=even,
        )
    return headline, plural(
        "{side} won {share} of {n:,} game; {even:.0%} would be even.",
        "{side} won {share} of {n:,} games; {even:.0%} would be even.",
        tally.decided,
        side=best.label,
        share=share,
        even=even,
    )


def _verdict_of_all(main: Job, by_bots: levels.ByBots) -> tuple[str, str]:
    if disagreement := levels.disagreement(by_bots):
        return disagreement
    headline, detail = verdict(main.tally)
    if len(by_bots) < 2 or len(main.batch.bots) == 1 or findings.lacking(main.tally):
        return headline, detail
    own = bot_shown(main.batch.bots[0])
    if agreement := levels.agreement(by_bots, _leader(main.tally)):
        return headline, prose(tr("Under {bot}, {finding}", bot=own, finding=detail), agreement)
    return tr(
        "Under {bot} alone: {verdict}", bot=own, verdict=headline[0].lower() + headline[1:]
    ), detail


def _in_short(plan: _Plan, by_bots: levels.ByBots) -> Iterator[Block]:
    lines = [
        *(
            tr(
                "{side} has no decisions under these rules (none in {games} trial games), so "
                "skill and style cannot matter to it.",
                side=side.label,
                games=sides.TRIAL_GAMES,
            )
            for side in plan.idle
        ),
        *(style_table.in_short(plan.table) if plan.table else ()),
        *ladder.in_short(plan.duels),
        *levels.in_short(by_bots),
        *(
            tr("Not played: {bots}; {why}.", bots=tr_stored(what), why=why)
            for what, why in plan.left_out.items()
        ),
    ]
    if lines:
        yield Notes(tr("In short", context="lab"), "", lines)


def _inside(batch: Batch, tally: Tally) -> Iterator[Block]:
    game = batch.game
    if any(measure.caveat for measure in game.measures):
        command = f"boardgames why {game.id}" + " --from FILE" * bool(batch.start)
        lines = [
            tr("These charts tell what happened. Changing what stands out in them may not help."),
            tr(
                "To find causes by experiment, ask the lab “Why”, or run: {command}",
                command=command,
            ),
        ]
        yield Notes(tr("What, not why"), "", lines)
    yield from findings.measures(game, game.options.read(batch.options), tally)


def _report(plan: _Plan) -> Report:
    batch, tally, game = plan.main.batch, plan.main.tally, plan.main.batch.game
    by_bots = {name: job.tally for name, job in plan.by_bots.items()}
    headline, detail = _verdict_of_all(plan.main, by_bots)
    who_plays = [
        *levels.chart(by_bots),
        *_in_short(plan, by_bots),
        *(style_table.blocks(plan.table) if plan.table else ()),
        *ladder.blocks(plan.duels),
    ]
    results = [*findings.results(game, {"": tally}), *findings.faults([tally])]
    examples = findings.examples(batch, tally)
    if by_bots:
        under = tr("Under {bot}", bot=bot_shown(batch.bots[0]))
        parts = [
            with_examples(lambda: tr("Results", context="lab"), who_plays, examples),
            Part(under, results),
        ]
    else:
        parts = [
            with_examples(lambda: tr("Results", context="lab"), [*results, *who_plays], examples)
        ]
    if batch.measured and game.measures:
        parts.append(Part(tr("Inside the games"), list(_inside(batch, tally))))
    played = {what: sum(job.tally.games for job in jobs) for what, jobs in plan.stages.items()}
    told = listing(what.format(games=games) for what, games in played.items() if games)
    parts.append(findings.method(batch, told))
    facts = _facts(plan, by_bots) | {"verdict": f"{headline}. {detail}"}
    done, total = sum(played.values()), sum(job.games for job in plan.jobs)
    return Report(
        findings.title(batch, tr("balance", context="lab")),
        headline,
        detail,
        parts,
        done,
        total,
        facts,
    )


def _facts(plan: _Plan, by_bots: levels.ByBots) -> Facts:
    batch, tally, game = plan.main.batch, plan.main.tally, plan.main.batch.game
    facts = findings.set_up_facts(batch) | findings.result_facts(game, tally)
    if by_bots:
        facts |= levels.facts(game, by_bots) | {"left_out": list(plan.left_out)}
    if by_bots or plan.duels or plan.idle:
        facts["no_decisions"] = [side.wins.key for side in plan.idle]
    if plan.table:
        facts |= style_table.facts(plan.table)
    if plan.duels:
        facts |= ladder.facts(plan.duels)
    if batch.measured and game.measures:
        facts["measures"] = findings.measure_facts(game, tally)
    return facts
