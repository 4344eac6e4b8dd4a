"""A round robin between bots, in which each pair plays every seed from both sides."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import combinations
from math import ceil
from pathlib import Path
from typing import NamedTuple

from boardgames.bots.files import seating as bot_files
from boardgames.core.chance import SEED_LIMIT, seeded_number
from boardgames.core.details import RulesLabel
from boardgames.core.game import FindGame
from boardgames.core.match import Match
from boardgames.lab.run.pool import Pool
from boardgames.lab.stats import Estimate, share
from boardgames.storage import files, record

_GAMES_A_BOT = 200  # by default; enough for intervals of about seven points either way
_FEWEST_A_PAIR = 10
_LARGEST_CHUNK = 10
_CHUNKS_PER_JOB = 8
_MOST_FAULTS = 5  # different ones kept for each bot

Pair = tuple[int, int]


def default_games(bots: int) -> int:
    return max(_FEWEST_A_PAIR, 2 * ceil(_GAMES_A_BOT / (bots - 1) / 2))


class Result(NamedTuple):
    pair: Pair
    winner: int | None  # None if both won, or neither
    faults: dict[int, str]  # of the bots that forfeited
    record: Path | None


@dataclass(frozen=True)
class Tournament:
    """What to play. A game depends on `seed`, its two bots and its number, not on other bots."""

    find_game: FindGame
    game_id: str
    options: Mapping[str, object]
    bots: tuple[str, ...]
    games: int  # for each pair; an even number
    seed: int
    move_seconds: float = bot_files.MOVE_SECONDS
    records: Path | None = None
    label: RulesLabel | None = None

    @cached_property
    def labels(self) -> list[str]:
        return bot_files.labels(self.bots)

    @property
    def total(self) -> int:
        return self.games * len(self.pairs)

    @property
    def pairs(self) -> list[Pair]:
        """Group against group, so that the processes of the bots at play can all be kept."""
        group = bot_files.MOST_IDLE // 2
        pairs = combinations(range(len(self.bots)), 2)
        return sorted(pairs, key=lambda pair: (pair[0] // group, pair[1] // group))

    @cached_property
    def _teams(self) -> tuple[int, ...]:
        return Match(self.find_game(self.game_id), self.options, seed=0).state.teams

    @property
    def filler(self) -> str:
        """The bot that takes the other seats where a game is not between two sides."""
        return self.find_game(self.game_id).default_bot

    @property
    def has_fillers(self) -> bool:
        return len(set(self._teams)) > 2

    def seating(self, pair: Pair, number: int) -> list[int | None]:
        """Which bot has each seat; None is a filler. Each bot plays a whole team."""
        teams = list(dict.fromkeys(self._teams))
        places = list(combinations(teams, 2))
        order = sorted(pair, key=self.labels.__getitem__, reverse=number % 2 == 1)
        taken = dict(zip(places[number // 2 % len(places)], order, strict=True))
        return [taken.get(team) for team in self._teams]

    def play(self, pair: Pair, number: int) -> Result:
        seating, labels = self.seating(pair, number), sorted(self.labels[bot] for bot in pair)
        names = [self.filler if bot is None else self.bots[bot] for bot in seating]
        seats = [
            bot_files.seat(name, "" if bot is None else self.labels[bot])
            for name, bot in zip(names, seating, strict=True)
        ]
        seed = seeded_number(self.seed, " v ".join(labels), number // 2) % SEED_LIMIT
        match = Match(self.find_game(self.game_id), self.options, seats, seed)
        match, by_seat = bot_files.play_out(match, names, self.move_seconds)
        faults = {
            bot: by_seat[seat]
            for seat, bot in enumerate(seating)
            if seat in by_seat and bot is not None
        }
        path = None
        if self.records:
            stem = "-v-".join(files.safe_name(each.removesuffix(".py")) for each in labels)
            name = f"{stem}-{pair[0] + 1}.{pair[1] + 1}-{number + 1:03}{record.SUFFIX}"
            path = files.unused_path(self.records / name)
            match.amend(rules=self.label)
            record.save(match, path)
        assert match.outcome is not None
        if faults:
            won = set(pair) - set(faults)  # even where the game had made them allies
        else:
            won = set(pair) & {seating[seat] for seat in match.outcome.winners}
        return Result(pair, won.pop() if len(won) == 1 else None, faults, path)


@dataclass
class Fault:
    record: Path | None  # of the first game that it cost
    games: int = 0


@dataclass
class Standing:
    """How one bot has done. Opponents are counted by their place in `Tournament.bots`."""

    bot: int
    met: Counter[int] = field(default_factory=Counter)
    beaten: Counter[int] = field(default_factory=Counter)
    losses: int = 0
    forfeits: int = 0
    faults: dict[str, Fault] = field(default_factory=dict)

    @property
    def games(self) -> int:
        return self.met.total()

    @property
    def wins(self) -> int:
        return self.beaten.total()

    @property
    def draws(self) -> int:
        return self.games - self.wins - self.losses

    @property
    def won(self) -> Estimate:
        return share(self.wins, self.games) if self.games else Estimate(0.0, 0.0, 1.0)


class Standings:
    def __init__(self, bots: int) -> None:
        self.games = 0
        self._of = [Standing(bot) for bot in range(bots)]

    def add(self, result: Result) -> None:
        self.games += 1
        for bot, other in (result.pair, result.pair[::-1]):
            standing = self._of[bot]
            standing.met[other] += 1
            standing.beaten[other] += result.winner == bot
            standing.losses += result.winner == other or bot in result.faults
            if fault := result.faults.get(bot):
                standing.forfeits += 1
                if fault in standing.faults or len(standing.faults) < _MOST_FAULTS:
                    standing.faults.setdefault(fault, Fault(result.record)).games += 1

    def ranked(self) -> list[Standing]:
        return sorted(self._of, key=lambda s: (-s.won.value, not s.games, s.losses, s.forfeits))


def running_standings(tournament: Tournament, pool: Pool) -> Iterator[Standings]:
    """The same object again and again, each time with more games in it."""
    fair_share = tournament.total // (max(1, pool.jobs) * _CHUNKS_PER_JOB)
    size, games = max(2, min(_LARGEST_CHUNK, fair_share // 2 * 2)), tournament.games
    chunks = (
        (pair, range(first, min(first + size, games)))
        for pair in tournament.pairs
        for first in range(0, games, size)
    )
    standings = Standings(len(tournament.bots))
    for results in pool.map(partial(_play_all, tournament), chunks):
        for result in results:
            standings.add(result)
        yield standings


def _play_all(tournament: Tournament, chunk: tuple[Pair, range]) -> list[Result]:
    pair, numbers = chunk
    return [tournament.play(pair, number) for number in numbers]
