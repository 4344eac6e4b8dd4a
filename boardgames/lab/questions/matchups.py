"""Every deck against every deck, from both seats."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from boardgames.core.errors import OptionError
from boardgames.core.facts import Facts
from boardgames.core.options import Option
from boardgames.core.text import counted, listing, sentence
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
        raise OptionError(f"matchups need two sides, and these rules have {len(set(teams))}")

    def seated(first: str, second: str) -> Batch:
        names = ",".join(first if team == teams[0] else second for team in teams)
        return ranges.under(batch, {name: names}, supply).fresh(f"{first} v {second}")

    if (count := len(field.entrants) * len(field.opponents)) > MOST_PAIRS:
        raise OptionError(f"matchups take at most {MOST_PAIRS} pairs, not {count:,}; pick fewer")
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
        why = "".join(f"; {fault}" for fault in list(faults.values())[:1])
        raise OptionError(f"matchups need two different {name} that make a game{why}")
    pairs = [seats for a, b in product(entrants, opponents) for seats in ((a, b), (b, a))]
    batches = {pair: seated(*pair) for pair in dict.fromkeys(pairs)}
    field, each_seat = Field(field.option, entrants, opponents), -(-games // 2)
    for tallies in together(list(batches.values()), each_seat, pool, rows, early=True):
        table = _Table(batch, field, dict(zip(batches, tallies, strict=True)))
        yield table.report(list(faults.values()), each_seat)


class _Table:
    def __init__(self, batch: Batch, field: Field, tallies: Mapping[_Pair, Tally]) -> None:
        self._batch, self._field, self._tallies = batch, field, tallies
        self._titles, self._noun = line_ups.titles(field.option), field.option.kind.label.lower()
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
        headline, detail = self._headline(), " ".join(self._detail())
        left_out = [Notes("Left out", "These make no game.", list(map(sentence, faults)))]
        blocks = [
            *self._charts(),
            *left_out * bool(faults),
            *findings.faults(self._tallies.values()),
        ]
        options = batch.game.options.read(batch.options)
        own = f"{self._field.option.kind.label}: "  # the batch's own choice played no part
        rules = [
            line for line in findings.rules_lines(options, batch.label) if not line.startswith(own)
        ]
        games = f"{done:,}, in {counted(len(self._tallies), 'seating')}"
        parts = [Part("Results", blocks), findings.method(batch, games, Notes("Rules", "", rules))]
        facts = self._facts() | {
            "games": done,
            "skipped": faults,
            "verdict": f"{headline}. {detail}",
        }
        total = each_seat * len(self._tallies)
        return Report(f"{batch.game.title}: matchups", headline, detail, parts, done, total, facts)

    def _lacking(self) -> int:
        played = {a for a, _ in self._scores}
        return findings.FEWEST_GAMES - min(self._overall[name].decided for name in played)

    def _headline(self) -> str:
        shares = {name: found for name, score in self._overall.items() if (found := score.share)}
        if self._lacking() > 0:
            return "Too few games to say"
        clear = [name for name in shares if self._overall[name].clear_of_even(len(shares))]
        if all(abs(end - 0.5) <= _CLOSE for found in shares.values() for end in found):
            return f"Even overall, to within {_CLOSE * 100:.0f} points"
        if not clear:
            if len(shares) == 1:
                return (
                    f"{self._titles[next(iter(shares))]} is not shown to differ from its opponents"
                )
            return f"No {self._noun} is shown to be too strong or too weak"
        strong = [name for name in clear if shares[name].value > 0.5]
        ends = [("stronger", name) for name in strong[:1]]
        ends += [("weaker", name) for name in clear[-1:] if name not in strong]
        return listing(
            f"{self._titles[name]} is {word} (wins {shares[name].value:.0%})" for word, name in ends
        )

    def _detail(self) -> Iterator[str]:
        field, titles = self._field, self._titles
        if (more := self._lacking()) > 0:
            yield f"Each {self._noun} needs up to {counted(more, 'more game')} with a winner."
        entrants, opponents = (listing(titles[name] for name in names) for names in field[1:])
        whom = "each other" if field.entrants == field.opponents else opponents
        bots = line_ups.bots_in_words(self._batch)
        yield f"{entrants} played {whom} from both seats, under {bots}."
        pairs = len({frozenset(pair) for pair in self._scores})
        clear = [
            (pair, s.wins / s.decided) for pair, s in self._scores.items() if s.clear_of_even(pairs)
        ]
        if clear and pairs > 1:
            (a, b), share = max(clear, key=lambda each: abs(each[1] - 0.5))
            winner, loser = (a, b) if share > 0.5 else (b, a)
            beats = (
                f"{titles[winner]} beats {titles[loser]} in {max(share, 1 - share):.0%} of games"
            )
            yield f"The most one-sided pair: {beats}."

    def _charts(self) -> Iterator[Block]:
        field, titles, noun = self._field, self._titles, self._noun

        def matrix(
            title: str, about: str, scores: Mapping[_Pair, _Score], heads: tuple[str, str]
        ) -> Matrix:
            cells = [
                [scores.get((a, b), _Score(0, 0)).share for b in field.opponents]
                for a in field.entrants
            ]
            rows, columns = ([titles[name] for name in names] for names in field[1:])
            return Matrix(title, about, rows, columns, cells, *heads)

        about = (
            f"How often the row’s {noun} beats the column’s, from both seats. "
            "Below each share is its likely range (95%)."
        )
        yield matrix("Who beats whom", about, self._scores, (noun.capitalize(), "Opponent"))
        if bars := [Bar(titles[n], found) for n, s in self._overall.items() if (found := s.share)]:
            about = (
                "Against all its opponents, in the games with a winner. The upright line is even."
            )
            yield Bars("Overall", about, bars, mark=0.5)
        about = "The first seat’s wins."
        if any(a == b for a, b in self._first):
            about += f" Where a {noun} meets itself, only the seat tells."
        yield matrix("From the first seat", about, self._first, ("In seat 1", "Opponent"))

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
