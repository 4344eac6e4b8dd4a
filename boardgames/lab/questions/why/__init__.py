"""Why does one side win? Causes by experiment, and a change that is checked on fresh seeds."""

from collections.abc import Iterator

from boardgames.lab.questions.why.inquiry import Inquiry
from boardgames.lab.questions.why.report import report
from boardgames.lab.reports.figures import Report
from boardgames.lab.run.batch import Batch
from boardgames.lab.run.game_rows import GameRows
from boardgames.lab.run.paired import Player
from boardgames.lab.run.pool import Pool

MOST_GAMES = 100_000  # each game's outcome is kept


def ask(batch: Batch, games: int, pool: Pool, rows: GameRows | None = None) -> Iterator[Report]:
    """`games` is for each of the likeliest causes, and for the check."""
    inquiry = Inquiry(batch, games, Player(pool, rows))
    for _ in inquiry.run():
        yield report(inquiry)
