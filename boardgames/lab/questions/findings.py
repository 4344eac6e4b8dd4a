"""The charts and words that several questions share."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial

from boardgames.core import text
from boardgames.core.designs import DesignedOptions
from boardgames.core.details import RulesLabel
from boardgames.core.facts import Facts
from boardgames.core.game import Game
from boardgames.core.language import plural, tr
from boardgames.core.match import Match
from boardgames.core.options import Options
from boardgames.core.text import labelled, listing, noted, prose
from boardgames.lab.questions import metrics
from boardgames.lab.questions.metrics import Metric
from boardgames.lab.reports import summary
from boardgames.lab.reports.figures import Bar, Bars, Block, Columns, HeatMap, Notes, Part
from boardgames.lab.reports.wording import bot_shown, credit, game_count, rules_label
from boardgames.lab.run.batch import Batch
from boardgames.lab.run.start import Start
from boardgames.lab.run.tally import Tally
from boardgames.version import __version__

FEWEST_GAMES = 30  # with a winner, for any verdict or figure on skill
_MOST_COLUMNS = 30
_MOST_BARS = 24
_FEW_ROWS = 6


def lacking(tally: Tally) -> int:
    """How many more games with a winner a verdict needs."""
    return max(0, FEWEST_GAMES - tally.decided)


def bars(title: str, about: str, shown: Sequence[Metric], series: Mapping[str, Tally]) -> Bars:
    rows = [Bar(m.label, m.of(tally), name) for m in shown for name, tally in series.items()]
    return Bars(title, about, rows, shown[0].unit)


def results(game: Game, series: Mapping[str, Tally]) -> Iterator[Block]:
    """Wins, endings and lengths, of each series beside the others."""
    tallies = list(series.values())
    sides, about = metrics.sides(tallies), tr("Shares of all games. Thin lines are 95% intervals.")
    title = tr("Wins by role") if sides[0].kind == "role" else tr("Wins by seat")
    yield bars(title, about, [*sides, *metrics.nobody(tallies)], series)
    if metrics.seats_tell_more(tallies):
        yield bars(
            tr("Wins by seat"), tr("Whatever role the seat had."), metrics.seats(tallies), series
        )
    if metrics.lopsided(tallies):
        about = tr("Some roles had more seats than others, and so more chances.")
        yield bars(tr("Wins by role"), about, metrics.roles(tallies), series)
    yield _endings(game, series)
    if len(series) > 1:
        yield bars(tr("Mean length"), "", [metrics.length(game)], series)
    for name, tally in series.items():
        yield lengths(game, tally, name)


def _winners(reason: str, tallies: Sequence[Tally]) -> list[Metric]:
    """The sides that won by this ending, and nobody if it left some game without a winner."""
    ended = [tally.ending_in(reason) for tally in tallies]
    anyone = [*metrics.sides(tallies), *metrics.nobody(tallies)]
    return [side for side in anyone if any(map(side.hits, ended))]


def _endings(game: Game, series: Mapping[str, Tally]) -> Bars:
    tallies, rows = list(series.values()), []
    endings = metrics.endings(game, tallies)
    for ending in endings:
        winners = _winners(ending.key, tallies)
        if len(winners) != 1:
            rows += [Bar(ending.label, ending.of(tally), name) for name, tally in series.items()]
        rows += [
            Bar(labelled(ending.label, side.label), side.of(tally.ending_in(ending.key)), name)
            for side in winners
            for name, tally in series.items()
        ]
    meanings = prose(*(labelled(each.label, game.ending(each.key)) for each in endings))
    return Bars(tr("Endings, and who won by them"), meanings, rows)


def lengths(game: Game, tally: Tally, name: str = "") -> Columns:
    shortest, longest = min(tally.lengths), max(tally.lengths)
    width = (longest - shortest) // _MOST_COLUMNS + 1
    values = {
        str(start): sum(tally.lengths[start + n] for n in range(width)) / tally.games
        for start in range(shortest, longest + 1, width)
    }
    low, high = tally.length_at(0.1), tally.length_at(0.9)
    about = tr(
        "Mean {mean:.1f} (sd {sd:.1f}), median {median:g}. Eight in ten take {low} to {high}; all "
        "take {shortest} to {longest}.",
        mean=tally.mean_length,
        sd=tally.sd_length,
        median=tally.median_length,
        low=low,
        high=high,
        shortest=shortest,
        longest=longest,
    )
    return Columns(_headed(name, metrics.length(game).label), about, values)


def measures(game: Game, options: Options, tally: Tally, name: str = "") -> Iterator[Block]:
    for index, measure in enumerate(game.measures):
        if not measure.charted:
            continue
        found, title = tally.measured(index, measure), _headed(name, measure.heading)
        values = {row: each.value for row, each in found.items()}
        if not found:
            yield Notes(title, measure.about, [tr("It happened in none of these games.")])
        elif measure.marks:
            yield HeatMap(title, measure.about, measure.marks(options), values, measure.unit)
        elif measure.rows:
            # A ratio of nothing, such as the lead in a round that no game reached, is left out.
            counted_rows = (r for r in measure.rows(options) if measure.per_game or r in values)
            ordered = {row: values.get(row, 0.0) for row in counted_rows}
            if len(ordered) > _FEW_ROWS:
                yield Columns(title, measure.about, ordered, measure.unit)
            else:
                few = [Bar(row, found[row]) for row in ordered if row in found]
                yield Bars(title, measure.about, few, measure.unit)
        else:
            rows = sorted((Bar(*each) for each in found.items()), key=lambda bar: -bar.found.value)
            cut = tr("The largest {shown} of {all}.", shown=_MOST_BARS, all=len(rows))
            about = prose(measure.about, cut if len(rows) > _MOST_BARS else "")
            yield Bars(title, about, rows[:_MOST_BARS], measure.unit)


def faults(tallies: Iterable[Tally]) -> Iterator[Block]:
    counts = sum(tallies, Tally()).faults.most_common()
    if counts:
        lines = [noted(fault, game_count(games)) for fault, games in counts]
        yield Notes(
            tr("Forfeits", context="lab"), tr("A bot file that fails loses that game."), lines
        )


def examples(batch: Batch, tally: Tally) -> dict[str, Callable[[], Match]]:
    return {name: partial(batch.play, number) for name, number in tally.examples().items()}


def rules_lines(options: Options, label: RulesLabel | None, but: str = "") -> list[str]:
    """The set's name and reason, what differs from the standard, and who takes part."""
    standard, declared = type(options).read({}), options.declared()
    named = [rules_label(label)] if label else []
    changes = [
        tr(
            "{option}: {setting} (standard: {standard})",
            option=declared[name].kind.label,
            setting=options.caption(name),
            standard=standard.caption(name) or tr("none", context="an option’s value"),
        )
        for name in options.changes()
        if name != but
    ]
    seating = [
        labelled(option.kind.label, options.caption(option.name))
        for option in options.offered()
        if option.kind.seating
        and getattr(options, option.name) != option.default
        and option.name != but
    ]
    return [*named, *(changes or [tr("Standard rules")]), *seating]


def title(batch: Batch, question: str, *, with_design: bool = True) -> str:
    options = batch.game.options.read(batch.options)
    own = with_design and isinstance(options, DesignedOptions) and not options.is_standard
    game = noted(batch.game.title, options.caption("design") if own else "")
    if batch.start:
        return tr(
            "{game}: {question}, from {position}",
            game=game,
            question=question,
            position=batch.start.name,
        )
    return labelled(game, question)


def standing(start: Start) -> str:
    """How far the record had come."""
    match = start.recorded
    so_far = [
        plural("{n:,} step", "{n:,} steps", len(match.history)),
        match.game.lasting(match.length),
    ]
    if edits := len(summary.edits(match)):
        so_far.append(plural("{n:,} edit by a referee", "{n:,} edits by a referee", edits))
    return text.series(so_far)


def _start_notes(start: Start) -> Notes:
    about = tr(
        "Every game plays on from the end of this record, with the secrets as they stand there. "
        "Lengths and measures are of whole games, so what came before counts in each."
    )
    lines = [labelled(start.name, standing(start)), *summary.edits(start.recorded)]
    return Notes(tr("Starting position"), about, lines)


def _start_facts(start: Start) -> Facts:
    match = start.recorded
    return {
        "name": start.name,
        "steps": len(match.history),
        "length": match.length,
        "edited": match.is_edited,
        "edits": start.edits,
        "standing": standing(start),
    }


def method(batch: Batch, games: str, *rules: Notes) -> Part:
    """All that it takes to get the same figures again."""
    game, options = batch.game, batch.game.options.read(batch.options)
    lines = [
        tr("Bots, by seat: {bots}", bots=listing(map(bot_shown, batch.bots))),
        tr("Games: {games}", games=games),
        tr("Seed: {seed}", seed=batch.seed),
        f"Boardgames {__version__}",
        *([credit(game)] if game.designer else []),
    ]
    about = tr("Bots are not people: take their results as a guide to what to try at a table.")
    own = rules or [Notes(tr("Rules", context="lab"), "", rules_lines(options, batch.label))]
    start = [_start_notes(batch.start)] if batch.start else []
    return Part(
        tr("How this was found"), [*start, *own, Notes(tr("Method", context="lab"), about, lines)]
    )


def set_up_facts(batch: Batch) -> Facts:
    options = batch.game.options.read(batch.options)
    return {
        "game": batch.game.id,
        "options": {option.name: getattr(options, option.name) for option in options.offered()},
        "bots": batch.bots,
        "seed": batch.seed,
        **({"from": _start_facts(batch.start)} if batch.start else {}),
    }


def result_facts(game: Game, tally: Tally) -> Facts:
    games, seats = tally.games, metrics.seats([tally])
    reasons = {**dict.fromkeys(game.endings, 0), **tally.reasons}
    return {
        "games": games,
        "wins": [seat.of(tally).value for seat in seats],
        "wins_intervals": [seat.of(tally)[1:] for seat in seats],
        "wins_by_role": {role: wins / games for role, wins in sorted(tally.role_wins.items())},
        "wins_by_role_intervals": {role.key: role.of(tally)[1:] for role in metrics.roles([tally])},
        "reasons": {reason: count / games for reason, count in reasons.items()},
        "reasons_by_winner": {
            reason: {
                side.key: side.hits(tally.ending_in(reason)) / games
                for side in _winners(reason, [tally])
            }
            for reason in reasons
        },
        "length_unit": game.length_unit,
        "mean_length": tally.mean_length,
        "sd_length": tally.sd_length,
        "steps": tally.steps,
        **({"forfeits": dict(tally.faults)} if tally.faults else {}),
    }


def measure_facts(game: Game, tally: Tally) -> Facts:
    return {
        measure.title: {
            row: metrics.as_json(found) for row, found in tally.measured(n, measure).items()
        }
        for n, measure in enumerate(game.measures)
    }


def _headed(name: str, title: str) -> str:
    return labelled(name, title) if name else title
