"""Batches of unlike size and cost, played in turns so that all have something to show early."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from boardgames.lab.run.batch import Batch, Chunk, play_chunk
from boardgames.lab.run.game_rows import GameRows
from boardgames.lab.run.pool import Pool
from boardgames.lab.run.tally import Tally

_CHUNK_SECONDS = 0.1
_STEPS = 20  # the fewest chunks of a job, so that it cannot run far ahead of the others
_REPORTED_EVERY = 0.25  # seconds

Casting = Callable[[Batch, int], tuple[str, ...]]  # the bots of a batch's game, by its number


@dataclass(eq=False)
class Job:
    """Its `tally` in the end depends on the batch alone, however the games were handed out."""

    batch: Batch
    games: int
    casting: Casting | None = None  # in place of the batch's bots
    early: int = 0  # games that a first answer needs, which go before all others
    pace: float = 1.0  # at 2 it is done when the others are half done
    last: bool = False
    rows: GameRows | None = None
    tally: Tally = field(default_factory=Tally)
    handed_out: int = 0
    chunk: int = 1

    @property
    def finished(self) -> bool:
        return self.tally.games == self.games

    @property
    def turn(self) -> tuple[bool, bool, float]:
        """The job with the least goes next."""
        if self.handed_out < self.early:
            return self.last, False, self.handed_out / self.early
        return self.last, True, self.handed_out / (self.games * self.pace)


def _play(task: tuple[Chunk, Casting | None]) -> tuple[int, Tally, bytes, float]:
    chunk, casting = task
    if casting is None:
        return play_chunk(chunk)
    total, began = Tally(), time.perf_counter()
    for bots, alike in groupby(chunk.numbers, lambda number: casting(chunk.batch, number)):
        numbers = list(alike)
        batch, run = replace(chunk.batch, bots=bots), range(numbers[0], numbers[-1] + 1)
        total += play_chunk(chunk._replace(batch=batch, numbers=run))[1]
    return chunk.place, total, b"", time.perf_counter() - began


def advance(jobs: Sequence[Job], pool: Pool, until: Sequence[Job] = ()) -> Iterator[None]:
    """Play all the jobs, or stop once those of `until` are finished.

    It yields a few times a second and at the end, but never before the first job has a game.
    """

    def tasks() -> Iterator[tuple[Chunk, Casting | None]]:
        while any(job.handed_out < job.games for job in until or jobs):
            job = min((job for job in jobs if job.handed_out < job.games), key=lambda job: job.turn)
            numbers = range(job.handed_out, min(job.games, job.handed_out + job.chunk))
            job.handed_out = numbers.stop
            yield Chunk(jobs.index(job), job.batch, numbers, bool(job.rows)), job.casting

    unwritten: list[tuple[GameRows, bytes]] = []

    def write_rows() -> None:
        """Only as a report is made, so that a cancelled run has a row for each game reported."""
        for rows, data in unwritten:
            rows.add([data])
        unwritten.clear()

    reported_at = time.monotonic()
    for place, tally, data, seconds in pool.map(_play, tasks()):
        job = jobs[place]
        job.tally += tally
        suited = tally.games * _CHUNK_SECONDS / max(seconds, 1e-6)
        job.chunk = max(1, int(min(suited, 4 * job.chunk, job.games / _STEPS)))
        if job.rows:
            unwritten.append((job.rows, data))
        if time.monotonic() - reported_at >= _REPORTED_EVERY and jobs[0].tally.games:
            write_rows()
            yield
            reported_at = time.monotonic()
    write_rows()
    yield
