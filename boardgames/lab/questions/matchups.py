"""Every deck against every deck, from both seats."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from boardgames.core.errors import OptionError
from boardgames.core.facts import Facts
from boardgames.core.language import later, plural, tr
from boardgames.core.options import Option
from boardgames.core.text import clauses, labelled, listing, prose, sentence
from boardgames.lab import stats
from boardgames.lab.questions import findings, line_ups, metrics, ranges
from boardgames.lab.reports.figures import Bar, Bars, Block, Matrix, Notes, Part, Report
from boardgames.lab.run.batch import Batch, together
from boardgames.lab.run.game_rows import GameRows
from boardgames.lab.run.pool import Pool
from boardgames.lab.run.tally import Tally
from boardgames.lab.stats import Estimate

MOST_PAIRS = 400
_CLOSE = 0.05  # to a half: what a table would not notice

_Pair = tuple[str, str]  # in the first seat, and against it


class Field(NamedTuple):
    """Who is measured, and against whom: names of the per-seat `option`."""

    option: Option
    entrants: Sequence[str]
    opponents: Sequence[str]


def field_of(option: Option, entrants: Sequence[str], opponents: Sequence[str]) -> Field:
    """With no entrants, all take part. With no opponents they meet each other, or one meets all."""
    everyone = list(line_ups.titles(option))
    entrants = entrants or everyone
    return Field(option, entrants, opponents or (entrants if len(set(entrants)) > 1 else everyone))


class _Score(NamedTuple):
    wins: int
    decided: int

    @property
    def share(self) -> Estimate | None:
        return stats.share(*self) if self.decided else None

    def clear_of_even(self, among: int) -> bool:
        """Among so many, of which one would stray by chance."""
        beyond = abs(2 * self.wins - self.decided) > stats.strict_z(among) * self.decided**0.5
        return beyond and self.decided >= findings.FEWEST_GAMES


def _total(scores: Sequence[_Score]) -> _Score:
    return _Score(sum(each.wins for each in scores), sum(each.decided for each in scores))


def ask(
    batch: Batch,
    field: Field,
    games: int,
    pool: Pool,
    rows: GameRows | None = None,
    supply: ranges.Supply = dict,
) -> Iterator[Report]:
    """`games` is for each pair, half of them from each seat."""
    batch, name = replace(batch, measured=False), field.option.name
    teams = batch.game.start(batch.game.options.read(batch.options)).teams
    if len(set(teams)) != 2:
        raise OptionError(
            tr("matchups need two sides, and these rules have {count}", count=len(set(teams)))
        )

    def seated(first: str, second: str) -> Batch:
        names = ",".join(first if team == teams[0] else second for team in teams)
        return ranges.under(batch, {name: names}, supply).fresh(f"{first} v {second}")

    if (count := len(field.entrants) * len(field.opponents)) > MOST_PAIRS:
        raise OptionError(
            tr(
                "matchups take at most {most} pairs, not {count:,}; pick fewer",
                most=MOST_PAIRS,
                count=count,
            )
        )
    faults = {}
    for each in dict.fromkeys([*field.entrants, *field.opponents]):
        try:
            seated(each, each)
        except OptionError as error:
            faults[each] = str(error)
    entrants, opponents = (
        [n for n in dict.fromkeys(names) if n not in faults] for names in field[1:]
    )
    if not (entrants and opponents and len({*entrants, *opponents}) > 1):
        problem = tr("matchups need two different decks that make a game")
        raise OptionError(clauses([problem, *list(faults.values())[:1]]))
    pairs = [seats for a, b in product(entrants, opponents) for seats in ((a, b), (b, a))]
    batches = {pair: seated(*pair) for pair in dict.fromkeys(pairs)}
    field, each_seat = Field(field.option, entrants, opponents), -(-games // 2)
    for tallies in together(list(batches.values()), each_seat, pool, rows, early=True):
        table = _Table(batch, field, dict(zip(batches, tallies, strict=True)))
        yield table.report(list(faults.values()), each_seat)


class _Table:
    def __init__(self, batch: Batch, field: Field, tallies: Mapping[_Pair, Tally]) -> None:
        self._batch, self._field, self._tallies = batch, field, tallies
        self._titles = line_ups.titles(field.option)
        self._first = {pair: _Score(each.wins[0], each.decided) for pair, each in tallies.items()}
        self._scores = {
            (a, b): self._from_both_seats(a, b)
            for a, b in product(field.entrants, field.opponents)
            if a != b
        }
        overall = {
            name: _total([score for (a, _), score in self._scores.items() if a == name])
            for name in field.entrants
        }
        self._overall = dict(
            sorted(overall.items(), key=lambda each: -each[1].wins / max(1, each[1].decided))
        )

    def _from_both_seats(self, name: str, other: str) -> _Score:
        second = self._first[other, name]
        return _total(
            [self._first[name, other], second._replace(wins=second.decided - second.wins)]
        )

    def report(self, faults: Sequence[str], each_seat: int) -> Report:
        batch, done = self._batch, sum(tally.games for tally in self._tallies.values())
        headline, detail = self._headline(), prose(*self._detail())
        left_out = [
            Notes(
                tr("Left out", context="lab"),
                tr("These make no game."),
                list(map(sentence, faults)),
            )
        ]
        blocks = [
            *self._charts(),
            *left_out * bool(faults),
            *findings.faults(self._tallies.values()),
        ]
        options = batch.game.options.read(batch.options)
        # The batch's own choice of decks played no part.
        rules = findings.rules_lines(options, batch.label, but=self._field.option.name)
        games = plural(
            "{games:,}, in {n:,} seating",
            "{games:,}, in {n:,} seatings",
            len(self._tallies),
            games=done,
        )
        parts = [
            Part(tr("Results", context="lab"), blocks),
            findings.method(batch, games, Notes(tr("Rules", context="lab"), "", rules)),
        ]
        facts = self._facts() | {
            "games": done,
            "skipped": faults,
            "verdict": f"{headline}. {detail}",
        }
        total = each_seat * len(self._tallies)
        title = labelled(batch.game.title, tr("matchups", context="lab"))
        return Report(title, headline, detail, parts, done, total, facts)

    def _lacking(self) -> int:
        played = {a for a, _ in self._scores}
        return findings.FEWEST_GAMES - min(self._overall[name].decided for name in played)

    def _headline(self) -> str:
        shares = {name: found for name, score in self._overall.items() if (found := score.share)}
        if self._lacking() > 0:
            return tr("Too few games to say")
        clear = [name for name in shares if self._overall[name].clear_of_even(len(shares))]
        if all(abs(end - 0.5) <= _CLOSE for found in shares.values() for end in found):
            return tr("Even overall, to within {points:.0f} points", points=_CLOSE * 100)
        if not clear:
            if len(shares) == 1:
                return tr(
                    "{deck} is not shown to differ from its opponents",
                    deck=self._titles[next(iter(shares))],
                )
            return tr("No deck is shown to be too strong or too weak")
        strong = [name for name in clear if shares[name].value > 0.5]
        ends = [(later("{deck} is stronger (wins {share:.0%})"), name) for name in strong[:1]]
        ends += [
            (later("{deck} is weaker (wins {share:.0%})"), name)
            for name in clear[-1:]
            if name not in strong
        ]
        return listing(
            words.format(deck=self._titles[name], share=shares[name].value) for words, name in ends
        )

    def _detail(self) -> Iterator[str]:
        field, titles = self._field, self._titles
        if (more := self._lacking()) > 0:
            yield plural(
                "Each deck needs up to {n:,} more game with a winner.",
                "Each deck needs up to {n:,} more games with a winner.",
                more,
            )
        entrants, opponents = (listing(titles[name] for name in names) for names in field[1:])
        bots = line_ups.bots_in_words(self._batch)
        if field.entrants == field.opponents:
            yield tr(
                "{decks} played each other from both seats, under {bots}.",
                decks=entrants,
                bots=bots,
            )
        else:
            yield tr(
                "{decks} played {opponents} from both seats, under {bots}.",
                decks=entrants,
                opponents=opponents,
                bots=bots,
            )
        pairs = len({frozenset(pair) for pair in self._scores})
        clear = [
            (pair, s.wins / s.decided) for pair, s in self._scores.items() if s.clear_of_even(pairs)
        ]
        if clear and pairs > 1:
            (a, b), share = max(clear, key=lambda each: abs(each[1] - 0.5))
            winner, loser = (a, b) if share > 0.5 else (b, a)
            yield tr(
                "The most one-sided pair: {winner} beats {loser} in {share:.0%} of games.",
                winner=titles[winner],
                loser=titles[loser],
                share=max(share, 1 - share),
            )

    def _charts(self) -> Iterator[Block]:
        field, titles = self._field, self._titles

        def matrix(
            title: str, about: str, scores: Mapping[_Pair, _Score], heads: tuple[str, str]
        ) -> Matrix:
            cells = [
                [scores.get((a, b), _Score(0, 0)).share for b in field.opponents]
                for a in field.entrants
            ]
            rows, columns = ([titles[name] for name in names] for names in field[1:])
            return Matrix(title, about, rows, columns, cells, *heads)

        about = tr(
            "How often the row’s deck beats the column’s, from both seats. Below each share is "
            "its likely range (95%)."
        )
        yield matrix(
            tr("Who beats whom"),
            about,
            self._scores,
            (field.option.kind.label, tr("Opponent", context="lab")),
        )
        if bars := [Bar(titles[n], found) for n, s in self._overall.items() if (found := s.share)]:
            about = tr(
                "Against all its opponents, in the games with a winner. The upright line is even."
            )
            yield Bars(tr("Overall", context="lab"), about, bars, mark=0.5)
        about = tr("The first seat’s wins.")
        if any(a == b for a, b in self._first):
            about = prose(about, tr("Where a deck meets itself, only the seat tells."))
        yield matrix(
            tr("From the first seat"),
            about,
            self._first,
            (tr("In seat 1"), tr("Opponent", context="lab")),
        )

    def _facts(self) -> Facts:
        def estimate(score: _Score) -> Facts:
            found = metrics.as_json(score.share) if score.share else dict.fromkeys(Estimate._fields)
            return {**found, "decided": score.decided}

        field = self._field
        return findings.set_up_facts(self._batch) | {
            "option": field.option.name,
            "entrants": field.entrants,
            "opponents": field.opponents,
            "overall": {name: estimate(score) for name, score in self._overall.items()},
            "matchups": [
                {"name": a, "against": b, **estimate(score)}
                for (a, b), score in self._scores.items()
            ],
            "seatings": [
                {"first": a, "second": b, "games": self._tallies[a, b].games, **estimate(score)}
                for (a, b), score in self._first.items()
            ],
        }
