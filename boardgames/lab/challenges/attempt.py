"""One go at a challenge. A move is marked before any die is thrown, so luck has no say."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from boardgames.bots.lookahead import OutOfWorkError
from boardgames.core.errors import BoardgamesError, FileError
from boardgames.core.game import Action, AnyState, FindGame
from boardgames.core.goals import AnyGoal, goals_of
from boardgames.core.judge import judge_of
from boardgames.core.language import tr, tr_stored
from boardgames.core.match import Match
from boardgames.core.text import listing, prose, quote, sentence
from boardgames.lab.challenges.mining import STEPS
from boardgames.lab.challenges.solver import SAME, Solver, worlds_of
from boardgames.lab.review.playing_on import gains
from boardgames.storage.user.challenges import BEST_MOVE, Challenge

_AMPLE = 10 * STEPS
_PLAYOUTS = range(120)  # their seeds
_AS_GOOD = 0.005  # a loss in the chance of winning that does not count


def percent(chance: float) -> str:
    """What is possible never reads as 0%, nor what is unsure as 100%."""
    if SAME < chance < 1 - SAME and not 0.01 <= chance <= 0.99:
        return tr("under 1%") if chance < 0.01 else tr("over 99%")
    return f"{chance:.0%}"


class Stand(NamedTuple):
    """How far an attempt has come."""

    match: Match
    worlds: Sequence[AnyState]  # that the player cannot tell apart, the true one first
    is_solved: bool = False


class Mark(NamedTuple):
    stand: Stand | None  # after a right move, and all that follows up to the next choice
    words: str


class Puzzle(ABC):
    """Its methods may take a moment, and change nothing."""

    task: str
    terms = ""
    subject: int | None = None
    hint: str

    def __init__(self, challenge: Challenge, match: Match) -> None:
        self.challenge, self.seat, self.game = challenge, challenge.seat, match.game
        self.view, self.start = match.view(self.seat), Stand(match, [match.state])
        self.solution = self._read(challenge.solution)
        self.obvious = self._read(challenge.obvious) if challenge.obvious else None

    def _read(self, text: str) -> Action:
        tried = self.start.match.until(len(self.start.match.history))
        action: Action = tried.state.read_action(self.seat, text)
        tried.play(self.seat, action)
        return action

    def _told(self, action: Action) -> str:
        return judge_of(self.game).wording(self.view, action)

    @abstractmethod
    def mark(self, stand: Stand, action: Action) -> Mark: ...

    @abstractmethod
    def best(self, stand: Stand) -> Action: ...

    @abstractmethod
    def explanation(self) -> str: ...


class _Exact(Puzzle):
    def __init__(self, challenge: Challenge, match: Match, goal: AnyGoal) -> None:
        super().__init__(challenge, match)
        self._goal, self.start = goal, Stand(match, worlds_of(goal, self.view))
        self._worth = self._solver().worth(self.start.worlds, goal.essence(self.solution))
        if not self._worth.chance:
            raise FileError(tr("its solution does not meet its goal"))
        self._is_sure = self._worth.chance > 1 - SAME
        self.task = sentence(
            goal.task
            if self._is_sure
            else tr("which move gives the best odds to {task}?", task=goal.task)
        )
        self.terms, self.hint, self.subject = (
            goal.terms,
            tr_stored(challenge.hint) or goal.hint,
            goal.subject,
        )

    def _solver(self) -> Solver:
        return Solver(self._goal, _AMPLE)

    def best(self, stand: Stand) -> Action:
        action = self.solution if stand is self.start else self._solver().best(stand.worlds)[0]
        return stand.match.state.read_action(self.seat, str(action))  # type: ignore[no-any-return]

    def mark(self, stand: Stand, action: Action) -> Mark:
        goal, solver = self._goal, self._solver()
        best = self._worth if stand is self.start else solver.best(stand.worlds)[1]
        worth = solver.worth(stand.worlds, goal.essence(action))
        if worth.chance < best.chance - SAME:
            odds = tr("That gives {odds}, and you can do better.", odds=percent(worth.chance))
            return Mark(
                None, odds if worth.chance else goal.failure(worth.end) or tr("That cannot do it.")
            )
        stand = self._played_on(stand, goal.essence(action))
        if not stand.is_solved:
            return Mark(stand, tr("Good. Go on."))
        unlucky = tr(
            "The dice were unkind, but {odds} was the most to be had.",
            odds=percent(worth.chance),
        )
        return Mark(stand, "" if goal.result(stand.match.state) else unlucky)

    def _played_on(self, stand: Stand, action: Action) -> Stand:
        """The dice follow the seed, and the others make it as hard as they can."""
        goal, solver, seat = self._goal, self._solver(), self.seat
        match, worlds = stand.match.until(len(stand.match.history)), stand.worlds
        match.play(seat, str(action))
        if goal.has_secrets:
            match.play(other := match.to_move[0], str(self._reply(match.state, other)))
            sequels = (each for each in solver.sequels(worlds, action) if goal.result(each) is None)
            worlds = [s for s in sequels if goal.seen(s) == goal.seen(match.state)]
        while goal.result(match.state) is None and not match.outcome and seat not in match.to_move:
            if match.to_move:
                match.play(match.to_move[0], solver.reply(match.state, match.to_move[0])[0])
            else:
                match.roll()
        stand = Stand(match, worlds if goal.has_secrets else [match.state])
        if goal.result(match.state) is not None or match.outcome:
            return stand._replace(is_solved=True)
        if not (choices := goal.choices(match.state, seat))[1:]:
            return self._played_on(stand, choices[0])
        return stand._replace(is_solved=not solver.best(stand.worlds)[1].chance)

    def _reply(self, state: AnyState, other: int) -> Action:
        """With secrets: the order that leaves the player the fewest ways on."""

        def ways_on(reply: Action) -> float:
            after = state.after_action(other, reply)[0]
            if self._goal.result(after) is not None:
                return 1
            try:
                return fmean(
                    each.chance for each in Solver(self._goal, STEPS).by_action([after]).values()
                )
            except OutOfWorkError:
                return 1

        return min(self._goal.choices(state, other), key=ways_on)

    def explanation(self) -> str:
        goal, solution = self._goal, self._goal.essence(self.solution)
        move, odds = self._told(solution), percent(self._worth.chance)
        told = (
            tr("{move} is sure to do it", move=move)
            if self._is_sure
            else tr("{move} gives {odds}", move=move, odds=odds)
        )
        parts = [sentence(told), goal.reason(solution, self._worth.end)]
        if self.obvious is not None:
            obvious = goal.essence(self.obvious)
            move, worth = self._told(obvious), self._solver().worth(self.start.worlds, obvious)
            if worth.chance:
                parts.append(
                    tr(
                        "The obvious move, {move}, gives {odds}.",
                        move=move,
                        odds=percent(worth.chance),
                    )
                )
            else:
                parts += (
                    tr("The obvious move, {move}, does not do it.", move=move),
                    goal.failure(worth.end),
                )
        return prose(*parts, tr_stored(self.challenge.explanation))


class _BestMove(Puzzle):
    """Any move passes that makes up half the gap between the obvious one and the solution."""

    def __init__(self, challenge: Challenge, match: Match) -> None:
        super().__init__(challenge, match)
        self.task = tr("Find the best move.")
        if self.obvious is not None:
            self.task = tr("Find something better than {move}.", move=self._told(self.obvious))
        self.terms = tr("Moves are compared in imagined games, from what you can see now.")
        self.hint = tr_stored(challenge.hint) or self.game.explain(self.view, self.solution)

    def _loss(self, action: Action) -> float:
        return fmean(gains(self.game, self.view, self.solution, action, _PLAYOUTS))

    def best(self, stand: Stand) -> Action:
        return self.solution

    def mark(self, stand: Stand, action: Action) -> Mark:
        if action == self.obvious:
            return Mark(None, tr("That is the move to improve on."))
        loss = 0 if action == self.solution else self._loss(action)
        if loss > _AS_GOOD and (self.obvious is None or loss > self._loss(self.obvious) / 2):
            return Mark(
                None,
                tr(
                    "That wins about {loss:.1%} of games fewer than the best move found.", loss=loss
                ),
            )
        match = stand.match.until(len(stand.match.history))
        match.play(self.seat, action)
        words = (
            "" if action == self.solution else tr("That is about as good as the best move found.")
        )
        return Mark(Stand(match, [match.state], is_solved=True), words)

    def explanation(self) -> str:
        why = self.game.explain(self.view, self.solution)
        told = tr("The best move found is {move}.", move=self._told(self.solution))
        return prose(told, why, tr_stored(self.challenge.explanation))


def puzzle_of(challenge: Challenge, find_game: FindGame) -> Puzzle:
    """Raises `FileError` for a challenge that does not hold together."""
    try:
        match = challenge.position(find_game)
        if challenge.goal == BEST_MOVE:
            return _BestMove(challenge, match)
        kinds = {kind.kind: kind for kind in goals_of(match.game).kinds}
        if (kind := kinds.get(challenge.goal)) is None:
            raise FileError(
                tr("its goal must be {goals}", goals=listing([*kinds, BEST_MOVE], "or"))
            )
        if challenge.target not in kind.targets(match.state, challenge.seat):
            raise FileError(
                tr(
                    "its goal, with the target {target}, does not fit there",
                    target=quote(challenge.target),
                )
            )
        return _Exact(challenge, match, kind(match.state, challenge.seat, challenge.target))
    except OutOfWorkError:
        problem = tr("working it out takes more than the limit of {most:,} steps", most=_AMPLE)
    except BoardgamesError as error:
        problem = str(error)
    raise FileError(
        tr(
            "the challenge {name} cannot be played: {problem}",
            name=quote(challenge.name),
            problem=problem,
        )
    )
