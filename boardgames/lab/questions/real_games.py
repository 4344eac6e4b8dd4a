"""What happened at real tables, beside what bots make of the same rules."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import fmean

from boardgames.core.errors import FileError
from boardgames.core.facts import Facts
from boardgames.core.game import FindGame
from boardgames.core.language import later, plural, tr
from boardgames.core.text import capital, clauses, listing
from boardgames.lab.questions import achievements, balance, findings
from boardgames.lab.questions.collection import (
    EDITED,
    MIXED,
    PEOPLE,
    RECORDED_BOTS,
    Collection,
    Group,
)
from boardgames.lab.questions.hand_ins import HandIns
from boardgames.lab.questions.students import By
from boardgames.lab.reports.figures import Block, Columns, Notes, Part, Report, with_examples
from boardgames.lab.reports.wording import bot_shown, credit, game_count, headed, rules_label
from boardgames.lab.run.batch import Batch, together
from boardgames.lab.run.game_rows import GameRows
from boardgames.lab.run.pool import Pool
from boardgames.lab.run.tally import Tally
from boardgames.storage import record
from boardgames.version import __version__

SIMULATED = later("Bots", context="lab")
_KEYS = {
    PEOPLE: "people",
    MIXED: "people_v_bots",
    RECORDED_BOTS: "recorded_bots",
    SIMULATED: "bots",
    EDITED: "edited",
}
_MOST_SIMULATED = 40  # sets of rules
_MOST_NAMED = 5  # files, in an error of one line
_TITLE = later("Playtest report")
_REPORTED_EVERY = 0.25  # seconds


def ask(
    find_game: FindGame,
    given: Sequence[Path],
    games: int,
    seed: int,
    pool: Pool,
    rows: GameRows | None = None,
    *,
    by: By | None = None,
) -> Iterator[Report]:
    collection = Collection(HandIns(given), find_game, rows, by)
    paths = list(collection.hand_ins.records)
    reported_at = time.monotonic()
    for number, path in enumerate(paths):
        pool.check()
        collection.read(path)
        if time.monotonic() - reported_at > _REPORTED_EVERY:
            reported_at = time.monotonic()
            yield Report(_TITLE, tr("Reading the records…"), "", [], number, len(paths))
    groups = collection.groups
    if not (groups or collection.achievements):
        why = [*collection.problems, *collection.skipped] or [
            tr("it holds no {suffix} files", suffix=record.SUFFIX)
        ]
        if more := len(why[_MOST_NAMED:]):
            why[_MOST_NAMED:] = [plural("and {n:,} more file", "and {n:,} more files", more)]
        raise FileError(tr("no record could be read: {problems}", problems=clauses(why)), given[0])
    simulated = groups[:_MOST_SIMULATED] if games else []
    bots: list[Tally] = []
    players = collection.achievements.by_player()
    for name, rows_of_player in players.items():
        collection.students.add_progress(name, achievements.lines_of(rows_of_player))
    solved = [achievements.part_of(players)] * bool(players)
    pages = collection.students.pages()
    total = len(paths) + games * len(simulated)

    def report(tallies: Sequence[Tally]) -> Report:
        done = len(paths) + sum(tally.games for tally in tallies)
        whole = _report(find_game, collection, len(paths), tallies, seed, done, total)
        facts = whole.facts | {"pages": [page.facts for page in pages]}
        facts["progress"] = achievements.facts_of(players)
        return replace(whole, parts=[*solved, *whole.parts], pages=pages, facts=facts)

    yield report(bots)
    for group in simulated:
        line_up = (group.game.default_bot,) * group.seats
        batch = Batch(
            find_game, group.game.ref, group.options.as_dict(), line_up, seed, measured=True
        )
        for (tally,) in together([batch], games, pool):
            yield report([*bots, tally])
        bots.append(tally)


def _series(group: Group, bots: Tally | None) -> dict[str, Tally]:
    found = group.tallies | ({SIMULATED: bots} if bots else {})
    return {who: found[who] for who in _KEYS if who in found}


def _blocks(group: Group, series: dict[str, Tally]) -> Iterator[Block]:
    reasons = [rules_label(label) for label in group.labels if label.why]
    yield Notes(
        tr("What changed, and why"), "", [*findings.rules_lines(group.options, None), *reasons]
    )
    unedited = {who: tally for who, tally in series.items() if who != EDITED}
    if verdicts := [headed(who, headed(*balance.verdict(t))) for who, t in unedited.items()]:
        yield Notes(tr("Balance", context="lab"), "", verdicts)
    if series:
        yield from findings.results(group.game, series)
    if ratings := Counter(group.ratings):
        about = plural(
            "Mean {mean:.1f} of 5, from {n:,} rating.",
            "Mean {mean:.1f} of 5, from {n:,} ratings.",
            ratings.total(),
            mean=fmean(group.ratings),
        )
        yield Columns(
            tr("Ratings", context="lab"),
            about,
            {str(n): ratings[n] / ratings.total() for n in range(1, 6)},
        )
    for title, about, lines in (
        (tr("Ratings and comments"), "", group.comments),
        (tr("Notes", context="lab"), "", group.notes),
        (EDITED, tr("They count towards no verdict, measure or mean rating."), group.edits),
        (tr("Not counted"), tr("Their notes and ratings are kept above."), group.left_out),
    ):
        if lines:
            yield Notes(title, about, lines)
    beside = (findings.measures(group.game, group.options, t, who) for who, t in unedited.items())
    yield from (block for blocks in zip(*beside, strict=True) for block in blocks)


def _part(find_game: FindGame, hand_ins: HandIns, group: Group, series: dict[str, Tally]) -> Part:
    first = next((tally for who, tally in series.items() if who != SIMULATED), None)
    examples = {
        name: partial(hand_ins.load, group.files[number], find_game, lambda problem: None)
        for name, number in (first.examples() if first else {}).items()
    }
    return with_examples(lambda: group.name, list(_blocks(group, series)), examples)


def _facts(group: Group, series: dict[str, Tally]) -> Facts:
    return {
        "game": group.game.id,
        "name": group.name,
        "changes": group.options.changes(),
        "why": [label.why for label in group.labels if label.why],
        **{_KEYS[who]: findings.result_facts(group.game, tally) for who, tally in series.items()},
        "ratings": group.ratings,
        "comments": group.comments,
        "notes": group.notes,
        "edits": group.edits,
        "not_counted": group.left_out,
    }


def _report(
    find_game: FindGame,
    collection: Collection,
    files: int,
    bots: Sequence[Tally],
    seed: int,
    done: int,
    total: int,
) -> Report:
    groups = collection.groups
    sets = [
        (group, _series(group, bots[n] if n < len(bots) else None))
        for n, group in enumerate(groups)
    ]
    counts: Counter[str] = Counter()
    for group in groups:
        counts.update({who: tally.games for who, tally in group.tallies.items()})
    kinds = {
        PEOPLE: plural("{n:,} game between people", "{n:,} games between people", counts[PEOPLE]),
        MIXED: plural(
            "{n:,} game of people against bots", "{n:,} games of people against bots", counts[MIXED]
        ),
        RECORDED_BOTS: plural(
            "{n:,} game between bots", "{n:,} games between bots", counts[RECORDED_BOTS]
        ),
        EDITED: plural(
            "{n:,} game edited by a referee", "{n:,} games edited by a referee", counts[EDITED]
        ),
    }
    told = [words for who, words in kinds.items() if counts[who]]
    if left_out := sum(len(group.left_out) for group in groups):
        told.append(plural("{n:,} not counted", "{n:,} not counted", left_out))
    progress = plural(
        "the progress of {n:,} player",
        "the progress of {n:,} players",
        len(collection.achievements),
    )
    if collection.achievements:
        told.append(progress)
    if problems := len(collection.problems):
        told.append(
            plural("{n:,} fault, listed at the end", "{n:,} faults, listed at the end", problems)
        )
    if skipped := len(collection.skipped):
        told.append(
            plural(
                "{n:,} other file skipped, listed at the end",
                "{n:,} other files skipped, listed at the end",
                skipped,
            )
        )
    designs = dict.fromkeys(g.game.ref for g in groups)
    levels = listing(dict.fromkeys(bot_shown(g.game.default_bot) for g in groups))
    method = [
        tr(
            "“{series}” are simulated: {levels} bots under the same rules, with seed {seed}.",
            series=SIMULATED,
            levels=levels,
            seed=seed,
        ),
        tr("Games between people, against bots and between bots are never added together."),
        tr("Games that a referee edited stand apart, under the rules with which they began."),
        tr("Practice, unfinished games and second copies are not counted."),
        f"Boardgames {__version__}",
        *(credit(game) for game in map(find_game, designs) if game.designer),
    ]
    listed = {tr("Files with faults"): collection.problems, tr("Files skipped"): collection.skipped}
    faults = [Notes(title, "", lines) for title, lines in listed.items() if lines]
    parts = [_part(find_game, collection.hand_ins, *each) for each in sets]
    method = method if groups else [f"Boardgames {__version__}"]
    parts.append(
        Part(tr("How this was found"), [Notes(tr("Method", context="lab"), "", method), *faults])
    )
    headline = plural(
        "{games} under {n:,} set of rules",
        "{games} under {n:,} sets of rules",
        len(groups),
        games=game_count(counts.total()),
    )
    headline = headline if groups else capital(progress)
    detail = plural(
        "{n:,} file: {contents}.", "{n:,} files: {contents}.", files, contents=listing(told)
    )
    facts = {
        "files": files,
        "seed": seed,
        "groups": [_facts(*each) for each in sets],
        "problems": collection.problems,
        "skipped": collection.skipped,
    }
    return Report(_TITLE, headline, detail, parts, done, total, facts)
