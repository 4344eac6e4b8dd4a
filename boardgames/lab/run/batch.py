"""Playing batches of seeded games, on one core or several."""

import time
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from boardgames.bots.files import seating
from boardgames.bots.playout import Midgame, ending_of, quick_play
from boardgames.core.chance import SEED_LIMIT, seeded_number
from boardgames.core.details import RulesLabel
from boardgames.core.game import FindGame, Game, Outcome
from boardgames.core.match import Match
from boardgames.lab.run import game_rows
from boardgames.lab.run.game_rows import GameRows
from boardgames.lab.run.pool import Pool, all_cores
from boardgames.lab.run.start import Start
from boardgames.lab.run.tally import Tally
from boardgames.storage import record
from boardgames.storage.files import unused_path

_CHUNK_SECONDS = 0.1  # long beside the cost of handing it out, and short beside a whole run
_LARGEST_CHUNK = 2000
_REPORTED_EVERY = 0.25  # seconds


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
    name: str = ""  # among the batches of one question
    measured: bool = False
    move_seconds: float = seating.MOVE_SECONDS
    start: Start | None = None  # in place of the opening; `options` are those in force there

    @property
    def game(self) -> Game:
        return self.find_game(self.game_id)

    @property
    def slow(self) -> bool:
        """Whether a bot that searches takes part."""
        return any(name in self.bots for name, bot in self.game.bots.items() if bot.slow)

    @property
    def first_position(self) -> Midgame:
        if self.start:
            return self.start.midgame
        return Midgame(self.game.start(self.game.options.read(self.options)))

    def starting(self, start: Start) -> "Batch":
        return replace(self, start=start, options=start.match.options.as_dict())

    def fresh(self, name: str) -> "Batch":
        """With games of its own, which share no dice with those under any other name."""
        return replace(self, name=name, seed=seeded_number(self.seed, name, 0) % SEED_LIMIT)

    def seed_of(self, number: int) -> int:
        return seeded_number(self.seed, "game", number) % SEED_LIMIT

    def play(self, number: int) -> Match:
        return self.with_faults(number).match

    def with_faults(self, number: int) -> seating.PlayedOut:
        seats, seed = seating.seats(self.bots), self.seed_of(number)
        if self.start:
            match = self.start.branch(seats, seed)
        else:
            match = Match(self.game, self.options, seats, seed)
        match.amend(rules=self.label)
        return seating.play_out(match, self.bots, self.move_seconds)


class Chunk(NamedTuple):
    place: int
    batch: Batch
    numbers: range
    with_rows: bool


def play_chunk(
    chunk: Chunk, outcomes: list[Outcome] | None = None
) -> tuple[int, Tally, bytes, float]:
    """Its place, totals, rows and seconds. Each game's outcome is added to any `outcomes`."""
    batch, tally, rows, began = chunk.batch, Tally(), [], time.perf_counter()
    game = batch.game
    options, players = game.options.read(batch.options), seating.labels(batch.bots)
    quick = not (batch.records or any(map(seating.is_file, batch.bots)))
    bots = [game.bot(name) for name in batch.bots] if quick else []
    start = batch.start.midgame if batch.start else None
    measured = batch.measured and bool(game.measures)
    for number in chunk.numbers:
        seed = batch.seed_of(number)
        if quick:
            ending = quick_play(game, options, bots, seed, with_events=measured, start=start)
        else:
            match, faults = batch.with_faults(number)
            ending = ending_of(match)
            winners = tuple(seat for seat in ending.outcome.winners if seat not in faults)
            ending = ending._replace(outcome=structs.replace(ending.outcome, winners=winners))
            tally.faults.update(dict.fromkeys(faults.values(), 1))
            if batch.records:
                name = f"{game.id}-{batch.seed}-{number + 1:05}{record.SUFFIX}"
                record.save(match, unused_path(batch.records / name))
        tally.add(number, ending)
        if outcomes is not None:
            outcomes.append(ending.outcome)
        if batch.measured:
            tally.measure(game.measures, options, ending)
        if chunk.with_rows:
            rows.append(game_rows.row(batch.name, number + 1, players, ending))
    return chunk.place, tally, b"".join(rows), time.perf_counter() - began


def together(
    batches: Sequence[Batch],
    games: int,
    pool: Pool,
    rows: GameRows | None = None,
    *,
    early: bool = False,
) -> Iterator[list[Tally]]:
    """Each batch's totals, a few times a second and at the end. The batches advance in step.

    Only `early` are there totals before every batch has a game.
    """
    tallies, size = [Tally() for _ in batches], 1

    def chunks() -> Iterator[Chunk]:
        # With several batches the order of the rows must not depend on the machine's speed.
        fixed = rows is not None and len(batches) > 1
        first = 0
        while first < games:
            growing = max(1, min(_LARGEST_CHUNK, games // 20, first // 4))
            numbers = range(first, min(games, first + (growing if fixed else size)))
            yield from (Chunk(n, each, numbers, bool(rows)) for n, each in enumerate(batches))
            first = numbers.stop

    unreported, reported_at = [], time.monotonic()
    for place, tally, data, seconds in pool.map(play_chunk, chunks()):
        suited = tally.games * _CHUNK_SECONDS / max(seconds, 1e-6)
        size = max(1, int(min(suited, 4 * size, _LARGEST_CHUNK)))
        tallies[place] += tally
        unreported.append(data)
        finished = all(each.games == games for each in tallies)
        due = time.monotonic() - reported_at >= _REPORTED_EVERY and (early or tallies[-1].games)
        if finished or due:
            if rows:
                rows.add(unreported)
            unreported, reported_at = [], time.monotonic()
            yield list(tallies)


def pool_for(jobs: int | None) -> Pool:
    """For the command line, where one job needs no second process."""
    jobs = jobs or all_cores()
    return Pool(jobs if jobs > 1 else 0)


def run(batch: Batch, games: int, jobs: int) -> Tally:
    with pool_for(jobs) as pool:
        return deque(together([batch], games, pool), maxlen=1)[0][0]
