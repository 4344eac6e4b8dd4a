"""One option over a range."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle, islice

from boardgames.core.errors import OptionError
from boardgames.core.options import Value
from boardgames.core.text import counted, listing, sentence
from boardgames.lab.questions import findings, line_ups, metrics, ranges
from boardgames.lab.questions.metrics import Metric
from boardgames.lab.questions.ranges import Range
from boardgames.lab.reports.figures import Block, Curves, Notes, Part, Report, figure
from boardgames.lab.run.batch import Batch, together
from boardgames.lab.run.game_rows import GameRows
from boardgames.lab.run.pool import Pool
from boardgames.lab.run.tally import Tally

USUAL_VALUES, MOST_VALUES = 11, 101


def ask(
    batch: Batch,
    swept: Range,
    games: int,
    pool: Pool,
    rows: GameRows | None = None,
    supply: ranges.Supply = dict,
    against: Sequence[str] = (),
) -> Iterator[Report]:
    """With `against`, a per-seat option varies in the first seat alone: those take the others."""
    name = swept.option.name
    if batch.start:
        batch.start.check_changeable(name)
    if against and not line_ups.is_per_seat(swept.option):
        raise OptionError(f"a sweep of {name} has no opponents to pick; set them as an option")
    if against and any("," in str(value) for value in swept.values):
        raise OptionError(f"against chosen opponents, each value of {name} is one name")
    if len(against) >= len(batch.bots):
        others = counted(len(batch.bots) - 1, "other seat")
        raise OptionError(f"{len(against)} opponents are named, but this game has {others}")
    opponents = list(islice(cycle(against), len(batch.bots) - 1))
    if len(swept.values) > MOST_VALUES:
        raise OptionError(f"a sweep has at most {MOST_VALUES} values, not {len(swept.values):,}")
    batches, skipped = {}, []
    for value in swept.values:
        try:
            seated = ",".join([str(value), *opponents]) if against else value
            batches[value] = ranges.under(batch, {name: seated}, supply).fresh(f"{name}={seated}")
        except OptionError as error:
            skipped.append(f"{name}={value}: {error}")
    if len(batches) < 2:
        why = f"; {skipped[0]}" if skipped else ""
        raise OptionError(f"a sweep needs two values that make a game{why}")
    for tallies in together(list(batches.values()), games, pool, rows):
        yield _report(batch, swept, batches, tallies, skipped, games, opponents)


def _report(
    batch: Batch,
    swept: Range,
    batches: Mapping[Value, Batch],
    tallies: Sequence[Tally],
    skipped: Sequence[str],
    games: int,
    opponents: Sequence[str],
) -> Report:
    game, kind = batch.game, swept.option.kind
    labels = [kind.show(value) for value in batches]
    numbers = [value for value in batches if isinstance(value, int)]
    places = (
        numbers
        if len(numbers) == len(batches) and numbers == sorted(numbers)
        else range(len(batches))
    )

    def curves(title: str, shown: Sequence[Metric]) -> Curves:
        lines = {metric.label: [metric.of(tally) for tally in tallies] for metric in shown}
        about = f"Against “{kind.label}”. Bands are 95% intervals."
        return Curves(title, about, labels, places, lines, shown[0].unit)

    sides, length = metrics.sides(tallies), metrics.length(game)
    blocks: list[Block] = [
        curves("Wins", [*sides, *metrics.nobody(tallies)]),
        curves("Mean length", [length]),
        curves("Endings", metrics.endings(game, tallies)),
        *(
            [Notes("Left out", "These make no game.", list(map(sentence, skipped)))]
            if skipped
            else []
        ),
        *findings.faults(tallies),
    ]
    evenest = min(range(len(tallies)), key=lambda n: _unevenness(tallies[n]))
    detail = " ".join(
        f"{each.title}: {figure(each.of(tallies[0]).value, each.unit)} at {labels[0]}, "
        f"{figure(each.of(tallies[-1]).value, each.unit)} at {labels[-1]}."
        for each in (sides[0], length)
    )
    detail = f"{_line_up(batch, swept, opponents)} {detail}".strip()
    examples = findings.examples(list(batches.values())[evenest], tallies[evenest])
    parts = [
        Part("Results", blocks),
        Part(f"At {labels[evenest]}", [], examples),
        findings.method(batch, f"{tallies[-1].games:,} at each of {len(batches)} values"),
    ]
    points = [
        {"value": value, **findings.result_facts(game, tally)}
        for value, tally in zip(batches, tallies, strict=True)
    ]
    facts = findings.set_up_facts(batch) | {
        "option": swept.option.name,
        "opponents": opponents,
        "points": points,
        "skipped": skipped,
    }
    headline = f"{kind.label}: wins were most even at {labels[evenest]}"
    if (more := findings.FEWEST_GAMES - tallies[-1].games) > 0:
        headline = f"Too few games to say; each value needs {more} more"
    done = sum(tally.games for tally in tallies)
    title = findings.title(batch, "sweep", with_design=swept.option.name != "design")
    return Report(title, headline, detail, parts, done, games * len(batches), facts)


def _line_up(batch: Batch, swept: Range, opponents: Sequence[str]) -> str:
    if not line_ups.is_per_seat(swept.option):
        return line_ups.in_words(batch)
    noun, titles = swept.option.kind.label.lower(), line_ups.titles(swept.option)
    if opponents:
        named = listing(titles[name] for name in dict.fromkeys(opponents))
        return f"Each {noun} played in seat 1, against {named}."
    if any("," in str(value) for value in swept.values):
        return f"Each value names the seats’ {noun}s in order; a single one is a mirror match."
    return f"Mirror matches: each {noun} played against itself, so this does not rank them."


def _unevenness(tally: Tally) -> float:
    shares = [side.of(tally).value for side in metrics.sides([tally])]
    return (max(shares) - min(shares)) / sum(shares) if any(shares) else 2
