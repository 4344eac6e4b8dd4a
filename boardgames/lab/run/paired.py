"""Batches that keep each game's outcome, so that those with one seed compare game by game."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from boardgames.core.game import Outcome
from boardgames.lab.run.batch import Batch, Chunk, play_chunk
from boardgames.lab.run.game_rows import GameRows
from boardgames.lab.run.pool import Pool
from boardgames.lab.run.tally import Tally

_CHUNKS = 40  # at least, in an arm's games; fixed, so that rows come in one order on any machine
_LARGEST_CHUNK = 100
_REPORTED_EVERY = 0.25  # seconds


@dataclass(eq=False)
class Arm:
    """A batch, as far as it has been played."""

    batch: Batch
    tally: Tally = field(default_factory=Tally)
    outcomes: list[Outcome] = field(default_factory=list)


def _play(chunk: Chunk) -> tuple[int, Tally, bytes, list[Outcome]]:
    outcomes: list[Outcome] = []
    place, tally, rows, _ = play_chunk(chunk, outcomes)
    return place, tally, rows, outcomes


class Player:
    def __init__(self, pool: Pool, rows: GameRows | None) -> None:
        self._pool, self._rows = pool, rows
        self._known: dict[Outcome, Outcome] = {}  # so that a game costs one pointer
        self._reported_at = time.monotonic()
        self.played = 0

    def extend(self, arms: Sequence[Arm], games: int) -> Iterator[None]:
        """Bring arms that are level up to so many games. It yields a few times a second."""
        first = len(arms[0].outcomes)
        size = max(1, min(_LARGEST_CHUNK, games // _CHUNKS))
        chunks = (
            Chunk(place, arm.batch, range(start, min(games, start + size)), bool(self._rows))
            for start in range(first, games, size)
            for place, arm in enumerate(arms)
        )
        for place, tally, data, outcomes in self._pool.map(_play, chunks):
            arms[place].tally += tally
            arms[place].outcomes += (self._known.setdefault(each, each) for each in outcomes)
            self.played += tally.games
            if self._rows:
                self._rows.add([data])
            if time.monotonic() - self._reported_at >= _REPORTED_EVERY:
                yield
                self._reported_at = time.monotonic()
