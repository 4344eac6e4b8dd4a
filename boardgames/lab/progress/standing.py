"""One player's standing in one game. See docs/player/progress.md."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import count, groupby, takewhile
from statistics import fmean
from typing import Literal, NamedTuple

from boardgames.core.campaign import Army
from boardgames.core.game import Game
from boardgames.core.ladder import ladder_of
from boardgames.core.match import NO_NAME, seat_names
from boardgames.core.text import listing
from boardgames.storage.user.progress import Player, Progress, Result

FIRST_RATING, NORMAL_RATING = 1000, 1200
SETTLED_AFTER = 10  # rated games
_BOLD, _STEADY = 48, 24  # the most that one game moves a rating, before and after those
Verdict = Literal["won", "lost", "drawn"]


class Outing(NamedTuple):
    """A game, from one player's side."""

    result: Result
    seat: int
    rating: float | None  # after it, if it was rated

    @property
    def verdict(self) -> Verdict:
        winners = self.result.winners
        return "won" if self.seat in winners else "lost" if winners else "drawn"

    @property
    def opponents(self) -> str:
        names, teams = seat_names(self.result.seats), self.result.teams
        return listing(
            name for name, team in zip(names, teams, strict=True) if team != teams[self.seat]
        )


def daily_key(game_id: str, day: date) -> str:
    return f"daily {game_id} {day.isoformat()}"


def unnamed_seat(result: Result) -> int | None:
    """That of its only person, if they gave no name."""
    people = [n for n, seat in enumerate(result.seats) if not seat.bot]
    return (
        people[0] if len(people) == 1 and NO_NAME.fullmatch(result.seats[people[0]].name) else None
    )


def owners(progress: Progress, result: Result) -> list[str]:
    """For each seat, the folded name of its person; empty for a bot, or for nobody known."""
    names = ["" if s.bot or NO_NAME.fullmatch(s.name) else s.name.casefold() for s in result.seats]
    if (seat := unnamed_seat(result)) is not None:
        claims = sorted((p.claims_until, p.name) for p in progress.players)
        names[seat] = next(
            (n.casefold() for until, n in claims if until and result.when <= until), ""
        )
    return names


def bot_rating(game: Game, bot: str) -> int | None:
    """A style counts as its level. In a game without a ladder, skill tells too little to rate."""
    if (ladder := ladder_of(game)) is None:
        return NORMAL_RATING if bot in game.bots and bot not in game.levels[:2] else None
    name = ladder.rivals[-1].bot_name if bot == game.levels[-1] else bot
    return ladder.ratings.get(name) or ladder.ratings.get(name.partition(":")[0])


def _outings(progress: Progress, game: Game, name: str) -> Iterator[Outing]:
    """Everyone's ratings are followed, since people also play each other."""
    ratings, rated = defaultdict[str, float](lambda: FIRST_RATING), Counter[str]()
    results = (each for each in progress.results.values() if each.game == game.id)
    for result in sorted(results, key=lambda each: each.when):
        people = owners(progress, result)
        before = [
            bot_rating(game, seat.bot) if seat.bot else ratings[person] if person else None
            for seat, person in zip(result.seats, people, strict=True)
        ]
        for seat, person in enumerate(people):
            others = [
                r for r, t in zip(before, result.teams, strict=True) if t != result.teams[seat]
            ]
            outing = Outing(result, seat, None)
            if person and others and None not in others and not result.practice:
                gap = fmean(each or 0 for each in others) - ratings[person]
                expected = 1 / (1 + (len(set(result.teams)) - 1) * 10 ** (gap / 400))
                score = {"won": 1, "lost": 0, "drawn": 1 / len(set(result.teams))}[outing.verdict]
                step = _BOLD if rated[person] < SETTLED_AFTER else _STEADY
                ratings[person] += step * (score - expected)
                rated[person] += 1
                outing = outing._replace(rating=ratings[person])
            if person == name:
                yield outing


class Standing:
    def __init__(self, progress: Progress, player: Player, game: Game) -> None:
        self.player, self.game = player, game
        self.outings = list(_outings(progress, game, player.name.casefold()))  # oldest first
        self.counted = [each for each in self.outings if not each.result.practice]
        self.ratings = [each.rating for each in self.outings if each.rating is not None]

    @property
    def by_side(self) -> dict[str, Counter[Verdict]]:
        found = defaultdict[str, Counter[Verdict]](Counter)
        for each in self.counted:
            found[each.result.sides[each.seat]][each.verdict] += 1
        return dict(sorted(found.items()))

    @property
    def streaks(self) -> tuple[int, int]:
        """Wins in a row: now, and at most."""
        runs = [
            len(list(run)) * won for won, run in groupby(o.verdict == "won" for o in self.counted)
        ]
        return runs[-1] if runs else 0, max(runs, default=0)

    def against(self, bot: str) -> Counter[Verdict]:
        return Counter(
            each.verdict
            for each in self.counted
            if [seat.bot for seat in each.result.seats if seat.bot] == [bot]
            and len(each.result.seats) == 2
        )

    @property
    def armies(self) -> dict[str, Army]:
        """For each mission that has been won, the army after its latest win."""
        won = (each.result for each in self.outings if each.verdict == "won")
        return {result.mission: result.army for result in won if result.mission}

    def stars(self, key: str) -> int:
        effort = self.player.challenges.get(key)
        return effort.stars if effort else 0

    def daily_streak(self, today: date) -> int:
        """Days in a row. Today's can still be solved, so it breaks none yet."""
        last = today if self.stars(daily_key(self.game.id, today)) else today - timedelta(1)
        solved = (self.stars(daily_key(self.game.id, last - timedelta(n))) for n in count())
        return len(list(takewhile(bool, solved)))


def handed_in(progress: Progress, player: Player) -> Progress:
    """With nobody else's stars or games."""
    own = {
        k: r for k, r in progress.results.items() if player.name.casefold() in owners(progress, r)
    }
    return Progress(current=player.name, players=(player,), results=own)
