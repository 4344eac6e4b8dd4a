"""One option over a range."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle, islice

from boardgames.core.errors import OptionError
from boardgames.core.language import plural, tr
from boardgames.core.options import Value
from boardgames.core.text import clauses, labelled, listing, prose, sentence
from boardgames.lab.questions import findings, line_ups, metrics, ranges
from boardgames.lab.questions.metrics import Metric
from boardgames.lab.questions.ranges import Range
from boardgames.lab.reports.figures import Block, Curves, Notes, Part, Report, figure, with_examples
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
        raise OptionError(
            tr("a sweep of {name} has no opponents to pick; set them as an option", name=name)
        )
    if against and any("," in str(value) for value in swept.values):
        raise OptionError(
            tr("against chosen opponents, each value of {name} is one name", name=name)
        )
    if len(against) >= len(batch.bots):
        raise OptionError(
            plural(
                "{count} opponents are named, but this game has {n:,} other seat",
                "{count} opponents are named, but this game has {n:,} other seats",
                len(batch.bots) - 1,
                count=len(against),
            )
        )
    opponents = list(islice(cycle(against), len(batch.bots) - 1))
    if len(swept.values) > MOST_VALUES:
        raise OptionError(
            tr(
                "a sweep has at most {most} values, not {count:,}",
                most=MOST_VALUES,
                count=len(swept.values),
            )
        )
    batches, skipped = {}, []
    for value in swept.values:
        try:
            seated = ",".join([str(value), *opponents]) if against else value
            batches[value] = ranges.under(batch, {name: seated}, supply).fresh(f"{name}={seated}")
        except OptionError as error:
            skipped.append(labelled(f"{name}={value}", error))
    if len(batches) < 2:
        raise OptionError(clauses([tr("a sweep needs two values that make a game"), *skipped[:1]]))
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
        about = tr("Against “{option}”. Bands are 95% intervals.", option=kind.label)
        return Curves(title, about, labels, places, lines, shown[0].unit)

    sides, length = metrics.sides(tallies), metrics.length(game)
    blocks: list[Block] = [
        curves(tr("Wins", context="lab"), [*sides, *metrics.nobody(tallies)]),
        curves(tr("Mean length"), [length]),
        curves(tr("Endings", context="lab"), metrics.endings(game, tallies)),
        *(
            [
                Notes(
                    tr("Left out", context="lab"),
                    tr("These make no game."),
                    list(map(sentence, skipped)),
                )
            ]
            if skipped
            else []
        ),
        *findings.faults(tallies),
    ]
    evenest = min(range(len(tallies)), key=lambda n: _unevenness(tallies[n]))
    ends = (
        tr(
            "{figure}: {first} at {lowest}, {last} at {highest}.",
            figure=each.title,
            first=figure(each.of(tallies[0]).value, each.unit),
            lowest=labels[0],
            last=figure(each.of(tallies[-1]).value, each.unit),
            highest=labels[-1],
        )
        for each in (sides[0], length)
    )
    detail = prose(_line_up(batch, swept, opponents), *ends)
    examples = findings.examples(list(batches.values())[evenest], tallies[evenest])
    parts = [
        Part(tr("Results", context="lab"), blocks),
        with_examples(
            lambda: tr("At {setting}", setting=kind.show(list(batches)[evenest])), [], examples
        ),
        findings.method(
            batch,
            tr("{games:,} at each of {count} values", games=tallies[-1].games, count=len(batches)),
        ),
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
    headline = tr(
        "{option}: wins were most even at {setting}", option=kind.label, setting=labels[evenest]
    )
    if (more := findings.FEWEST_GAMES - tallies[-1].games) > 0:
        headline = tr("Too few games to say; each value needs {more} more", more=more)
    done = sum(tally.games for tally in tallies)
    title = findings.title(
        batch, tr("sweep", context="lab"), with_design=swept.option.name != "design"
    )
    return Report(title, headline, detail, parts, done, games * len(batches), facts)


def _line_up(batch: Batch, swept: Range, opponents: Sequence[str]) -> str:
    if not line_ups.is_per_seat(swept.option):
        return line_ups.in_words(batch)
    if opponents:
        titles = line_ups.titles(swept.option)
        named = listing(titles[name] for name in dict.fromkeys(opponents))
        return tr("Each deck played in seat 1, against {opponents}.", opponents=named)
    if any("," in str(value) for value in swept.values):
        return tr("Each value names the seats’ decks in order; a single one is a mirror match.")
    return tr("Mirror matches: each deck played against itself, so this does not rank them.")


def _unevenness(tally: Tally) -> float:
    shares = [side.of(tally).value for side in metrics.sides([tally])]
    return (max(shares) - min(shares)) / sum(shares) if any(shares) else 2
