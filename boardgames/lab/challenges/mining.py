"""Finding challenges: in one position, in games between bots, and for a date."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from itertools import count
from random import Random
from typing import NamedTuple

from boardgames.bots.choosing import play_out
from boardgames.bots.lookahead import OutOfWorkError
from boardgames.core.chance import SEED_LIMIT, seeded_number
from boardgames.core.game import Action, Game
from boardgames.core.goals import AnyGoal, goals_of
from boardgames.core.match import Match
from boardgames.lab.challenges.solver import SAME, Solver, worlds_of
from boardgames.storage.user.challenges import DAILY, Challenge, beginning

STEPS = 12_000  # in which all its first moves must be worked out, so that marking is quick
_CLEAR_GAP = 0.1  # between the solution's chance and the obvious move's
_MOST_SOLUTIONS = 0.34  # as a share of the first moves
# A player waits for the daily challenge, so its search starts small.
_TRIED_A_GAME, _DAILY_STEPS = 12, 300


class Find(NamedTuple):
    goal: AnyGoal
    chances: dict[Action, float]  # by first move
    steps: int  # that it took to work them out

    @property
    def best(self) -> float:
        return max(self.chances.values())

    @property
    def solutions(self) -> list[Action]:
        return [action for action, chance in self.chances.items() if chance > self.best - SAME]

    @property
    def obvious(self) -> Action:
        """The best of those that a player would try first."""
        return max(map(self.goal.essence, self.goal.obvious()), key=self.chances.__getitem__)

    @property
    def is_a_puzzle(self) -> bool:
        """Few moves solve it, and the obvious ones clearly do not."""
        rare = len(self.solutions) <= max(1, _MOST_SOLUTIONS * len(self.chances))
        return rare and self.chances[self.obvious] < self.best - _CLEAR_GAP

    def challenge(self, match: Match, name: str, level: int = 2) -> Challenge:
        return Challenge(
            game=match.game.id,
            name=name,
            goal=self.goal.kind,
            target=self.goal.target,
            seat=self.goal.seat,
            level=level,
            solution=str(self.solutions[0]),
            obvious="" if self.obvious in self.solutions else str(self.obvious),
            record=beginning(match),
        )


def finds_in(
    match: Match, seat: int, kinds: Sequence[type[AnyGoal]] = (), steps: int = STEPS
) -> Iterator[Find]:
    """Each goal that can be worked out here, and for which the first move matters."""
    for kind in kinds or goals_of(match.game).kinds:
        for target in kind.targets(match.state, seat):
            goal = kind(match.state, seat, target)
            solver = Solver(goal, steps)
            with suppress(OutOfWorkError):
                worths = solver.by_action(worlds_of(goal, match.view(seat)))
                chances = {action: worth.chance for action, worth in worths.items()}
                if max(chances.values()) - min(chances.values()) > SAME:
                    yield Find(goal, chances, steps - solver.work.left)


def bots_game(game: Game, seed: int) -> tuple[Match, list[tuple[int, int]]]:
    """A game from one of the seams, and its decisions as (step, seat), shuffled."""
    rng = Random(seed)
    match = Match(game, rng.choice(goals_of(game).seams), seed=seed % SEED_LIMIT)
    play_out(match, [game.bot(rng.choice(game.levels[1:3])) for _ in match.seats])
    waits = ((step, match.waiting_before(step)) for step in range(len(match.history)))
    places = [(step, seat) for step, waiting in waits for seat in getattr(waiting, "seats", ())]
    return match, rng.sample(places, len(places))


def daily(game: Game, day: date, check: Callable[[], None] = lambda: None) -> Challenge:
    """It depends on the game and the date alone. `check` may raise, to stop the search."""
    kinds = goals_of(game).kinds
    for number in count():
        match, places = bots_game(game, seeded_number(day.toordinal(), "daily", number))
        # The kinds take turns, so that the one that is easiest to find does not fill the year.
        kind = kinds[(day.toordinal() + number) % len(kinds)]
        fitting = (
            p for p in places if any(True for _ in kind.targets(match.until(p[0]).state, p[1]))
        )
        for _, (step, seat) in zip(range(_TRIED_A_GAME), fitting, strict=False):
            check()
            position = match.until(step)
            for find in finds_in(
                position, seat, [kind], min(STEPS, _DAILY_STEPS * (1 + number // 2))
            ):
                if find.is_a_puzzle:
                    return find.challenge(position, DAILY + day.isoformat())
    raise AssertionError("the count never ends")
