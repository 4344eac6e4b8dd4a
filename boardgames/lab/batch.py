"""Playing a batch of seeded games, on one core or several."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from boardgames.engine import record
from boardgames.engine.bots import play_out
from boardgames.engine.chance import SEED_LIMIT, seeded_number
from boardgames.engine.files import unused_path
from boardgames.engine.game import FindGame
from boardgames.engine.match import Match, Seat
from boardgames.engine.sheet import RulesLabel
from boardgames.lab.pool import Pool
from boardgames.lab.tally import Tally

_LARGEST_CHUNK = 500
_CHUNKS_PER_JOB = 25  # so that no core idles for long at the end


@dataclass(frozen=True)
class Batch:
    """What to play. Game number n depends on `seed` and n alone."""

    find_game: FindGame
    game_id: str
    options: Mapping[str, object]
    bots: tuple[str, ...]
    seed: int
    records: Path | None = None
    label: RulesLabel | None = None

    def play(self, number: int) -> Match:
        game = self.find_game(self.game_id)
        seed = seeded_number(self.seed, "game", number) % SEED_LIMIT
        match = Match(game, self.options, [Seat(bot=name) for name in self.bots], seed)
        play_out(match, [game.bot(name) for name in self.bots])
        if self.records:
            match.amend(rules=self.label)
            name = f"{game.id}-{self.seed}-{number + 1:05}{record.SUFFIX}"
            record.save(match, unused_path(self.records / name))
        return match


def run(batch: Batch, games: int, jobs: int) -> Tally:
    with Pool(jobs if min(jobs, games) > 1 else 0) as pool:
        *_, total = running_totals(batch, games, pool)
    return total


def running_totals(batch: Batch, games: int, pool: Pool) -> Iterator[Tally]:
    size = max(1, min(_LARGEST_CHUNK, games // (max(1, pool.jobs) * _CHUNKS_PER_JOB)))
    chunks = (range(first, min(first + size, games)) for first in range(0, games, size))
    total = Tally()
    for tally in pool.map(partial(play_all, batch), chunks):
        total.merge(tally)
        yield total


def play_all(batch: Batch, numbers: range) -> Tally:
    tally = Tally()
    for number in numbers:
        tally.add(batch.play(number))
    return tally
