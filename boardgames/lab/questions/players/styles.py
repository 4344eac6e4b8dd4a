"""Each side's styles of play against the other's, and the best of them on fresh seeds."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from math import ceil, hypot
from statistics import fmean

from boardgames.core.facts import Facts
from boardgames.core.language import plural, tr
from boardgames.core.text import clauses, listing, noted, prose
from boardgames.lab import stats
from boardgames.lab.questions import metrics
from boardgames.lab.questions.players.sides import Side, casting, one_against_all
from boardgames.lab.reports.figures import Block, Matrix, Notes
from boardgames.lab.reports.wording import bot_shown
from boardgames.lab.run.batch import Batch
from boardgames.lab.run.schedule import Casting, Job
from boardgames.lab.stats import Estimate

FEWEST_ASKED = 100  # games of the main batch, for the table to be played at all
_FEWEST_IN_A_CELL, _MOST_IN_A_CELL = 10, 400
_ASKED_FOR_EACH = 40  # game of a cell
_LOTS = 10  # a mix is given in tenths; the table is not exact enough for more
_ROUNDS = 5000

Shares = Sequence[Sequence[float]]


def safest_mix(shares: Shares) -> list[int]:
    """The mix of rows that wins most against its worst column, as ten lots that name a row.

    Both sides answer the other's play so far, again and again (fictitious play).
    """
    rows, columns = range(len(shares)), range(len(shares[0]))
    gains, losses = [fmean(row) for row in shares], [0.0 for _ in columns]
    played: Counter[int] = Counter()
    for _ in range(_ROUNDS):
        row = max(rows, key=gains.__getitem__)
        played[row] += 1
        losses = [so_far + share for so_far, share in zip(losses, shares[row], strict=True)]
        column = min(columns, key=losses.__getitem__)
        gains = [so_far + each[column] for so_far, each in zip(gains, shares, strict=True)]
    lots: list[int] = []
    for _ in range(_LOTS):
        lots.append(max(rows, key=lambda row: played[row] * _LOTS / _ROUNDS - lots.count(row)))
    return lots


@dataclass
class Table:
    """Two sides are its rows and its columns.

    With more, a row is the style of one side, taken in turn, and a column that of all the others.
    """

    sides: Sequence[Side]
    rows: Sequence[str]
    columns: Sequence[str]
    cells: dict[tuple[str, str], dict[Side, Job]]  # by the side that plays the row

    @property
    def jobs(self) -> list[Job]:
        return [job for cell in self.cells.values() for job in cell.values()]

    @property
    def finished(self) -> bool:
        return all(job.finished for job in self.jobs)

    def share(self, rows: Sequence[str], columns: Sequence[str]) -> Estimate | None:
        """The rows' share of the games with a winner."""
        played = [each for cell in product(rows, columns) for each in self.cells[cell].items()]
        decided = sum(job.tally.decided for _, job in played)
        won = sum(side.wins.hits(job.tally) for side, job in played)
        return stats.share(won, decided) if decided else None

    @cached_property
    def best(self) -> list[list[str]]:
        """For each side, the lots from which it draws its style. Ask once it is `finished`."""
        even = 1 / len(self.sides)
        found = [[self.share([row], [column]) for column in self.columns] for row in self.rows]
        shares = [[each.value if each else even for each in row] for row in found]
        if len(self.sides) > 2:
            # No one opponent's loss is a side's gain, so there is no safest mix to work out.
            means = dict(zip(self.rows, map(fmean, shares), strict=True))
            return [[max(means, key=means.__getitem__)]] * len(self.sides)
        turned = [[1 - share for share in column] for column in zip(*shares, strict=True)]
        return [
            [self.rows[n] for n in safest_mix(shares)],
            [self.columns[n] for n in safest_mix(turned)],
        ]

    @property
    def best_casting(self) -> Casting:
        return casting(self.sides, self.best)


def plan(plain: Batch, sides: Sequence[Side], games: int) -> Table | None:
    """None where there is nothing to choose between."""
    styles, deciding = plain.game.styles, [side for side in sides if side.decides]
    if len(styles) < 2 or len(sides) < 2 or not deciding:
        return None
    if len(sides) == 2:
        sides = sorted(sides, key=lambda side: not side.decides)
        deciding = [sides[0]]
    columns = styles if len(sides) > 2 or sides[1].decides else styles[:1]
    each = min(_MOST_IN_A_CELL, max(_FEWEST_IN_A_CELL, games // _ASKED_FOR_EACH))
    each *= len(styles) // len(columns)  # as many games for a style as in a whole table
    cells = {
        (row, column): {
            side: Job(
                plain.fresh(f"styles {row} v {column} as {side.wins.key}"),
                ceil(each / len(deciding)),
                one_against_all(sides, side, row, column),
                early=2 if len(deciding) == 1 else int(side == deciding[place % len(deciding)]),
                pace=1.5,  # since the best styles' games wait for it
            )
            for side in deciding
        }
        for place, (row, column) in enumerate(product(styles, columns))
    }
    return Table(sides, styles, columns, cells)


def _name(style: str) -> str:
    _, colon, setting = style.partition(":")
    return bot_shown(setting) if colon else tr("all-round", context="lab")


def _mix(lots: Sequence[str]) -> dict[str, float]:
    return {style: count / len(lots) for style, count in Counter(lots).most_common()}


def _is_shown_best(table: Table, place: int, style: str) -> bool:
    """Whether, over all the opponent's styles, it beats each other style by more than chance."""
    own, sign = (table.columns, -1) if place else (table.rows, 1)
    found = {
        each: table.share(table.rows, [each]) if place else table.share([each], table.columns)
        for each in own
    }
    best, bar = found.pop(style), stats.strict_z(len(own))
    return all(
        best and rival and sign * (best.value - rival.value) > bar * hypot(best.error, rival.error)
        for rival in found.values()
    )


def _picks(table: Table) -> Iterator[str]:
    two = len(table.sides) == 2
    for place, side in enumerate(table.sides if two else table.sides[:1]):
        who, mix = side.label if two else tr("Every side", context="lab"), _mix(table.best[place])
        style, *others = mix
        if two and not side.decides:
            yield tr("{side}: it has no decisions, and so no style.", side=who)
        elif others:
            parts = listing(f"{_name(each)} {share:.0%}" for each, share in mix.items())
            yield tr(
                "{side}: {mix} of the time, since no one style is shown to be safest.",
                side=who,
                mix=parts,
            )
        elif _is_shown_best(table, place, style):
            yield tr(
                "{side}: {style}, which is ahead of the others by more than chance.",
                side=who,
                style=_name(style),
            )
        else:
            yield tr(
                "{side}: {style}, though another may be as good.", side=who, style=_name(style)
            )


class _Unfinished(Matrix):
    def leaning(self, found: Estimate) -> int:
        """No cell is called clear yet: among so many, four wins in four are no surprise."""
        return 0


def blocks(table: Table) -> Iterator[Block]:
    first, second, *more = table.sides
    if more:
        who, title = tr("One side", context="lab"), tr("One side’s wins, style against style")
        about = tr(
            "One side’s share of the games with a winner, and its 95% interval. Each side takes "
            "that place in turn."
        )
    else:
        who, title = first.label, tr("{side}’s wins, style against style", side=first.label)
        about = tr("{side}’s share of the games with a winner, and its 95% interval.", side=who)
    cells = [[table.share([row], [column]) for column in table.columns] for row in table.rows]
    marked = [
        (row, column)
        for (row, own), (column, other) in product(enumerate(table.rows), enumerate(table.columns))
        if table.finished and own in table.best[0] and other in table.best[1]
    ]
    idle = not (more or second.decides)
    played = sum(job.tally.games for job in table.jobs)
    so_far = plural(
        "so far, about {n:,} game a cell",
        "so far, about {n:,} games a cell",
        round(played / len(table.cells)),
    )
    yield (Matrix if table.finished else _Unfinished)(
        title if table.finished else noted(title, so_far),
        about,
        [_name(style) for style in table.rows],
        [tr("no decisions")] if idle else [_name(style) for style in table.columns],
        cells,
        who,
        tr("All the others") if more else second.label,
        marked,
        tr("best styles") if marked else "",
        1 / len(table.sides),
    )
    if not table.finished:
        left = sum(job.games for job in table.jobs) - played
        yield Notes(
            tr("Best styles"),
            "",
            [
                plural(
                    "They are picked after {n:,} more game of the table.",
                    "They are picked after {n:,} more games of the table.",
                    left,
                )
            ],
        )
        return
    rule = (
        tr("The style that wins most for one side, over all that the others may play.")
        if more
        else tr("The style, or mix of styles, that wins most against the other side’s best answer.")
    )
    fresh = tr("The table flatters its winners, so they then play on fresh seeds.")
    yield Notes(tr("Best styles"), prose(rule, fresh), list(_picks(table)))


def in_short(table: Table) -> Iterator[str]:
    if table.finished:
        two = len(table.sides) == 2
        picks = {
            side.label if two else tr("every side", context="lab"): list(map(_name, _mix(lots)))
            for side, lots in zip(table.sides, table.best, strict=True)
            if side.decides
        }
        told = (
            tr("for {side}, a mix of {styles}", side=who, styles=listing(names))
            if names[1:]
            else tr("for {side}, {style}", side=who, style=names[0])
            for who, names in picks.items()
        )
        yield tr("Best styles: {picks}.", picks=clauses(told))


def facts(table: Table) -> Facts:
    cells = [
        {
            "row": row,
            "column": column,
            "games": sum(job.tally.games for job in jobs.values()),
            "wins": (found := table.share([row], [column])) and metrics.as_json(found),
        }
        for (row, column), jobs in table.cells.items()
    ]
    lots = zip(table.sides, table.best, strict=True) if table.finished else ()
    best = {side.wins.key: _mix(own) for side, own in lots if side.decides}
    return {
        "styles": {"sides": [side.wins.key for side in table.sides], "table": cells, "best": best}
    }
