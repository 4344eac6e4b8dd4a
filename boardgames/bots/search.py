"""A bot for any game: information-set Monte Carlo tree search, between two short exact checks.

Only arithmetic and square roots are used, because every machine rounds those alike.
"""

from collections import Counter
from collections.abc import Hashable, Sequence
from contextlib import suppress
from functools import partial
from itertools import cycle, islice
from math import sqrt
from random import Random

from boardgames.bots import flat
from boardgames.bots.lookahead import OutOfWorkError, Prover, Work, results_of, worth
from boardgames.core.game import (
    Action,
    AnyState,
    Bot,
    CannotImagineError,
    Decision,
    Event,
    Outcome,
    PlayedOn,
    View,
)
from boardgames.core.language import later

_STEPS_A_SAMPLE = 80  # of the budget, for each guess at what is hidden
_QUICK_STEPS_A_SAMPLE = 100
_WIN_STEPS = (1, 2, 3, 5)  # how far off a forced win is looked for, the nearest first
_LOSS_STEPS = (1, 3)
_RIVALS = 8  # the actions that one is compared with, to learn whether it is made in secret
_LONGEST_PLAYOUT = 12  # no play-out takes more than one part in this many of the tree's work
_BLIND_PLAYOUTS = 3  # if the first so many reach no end, the end is out of sight
_FIRST_WIDTH = 12  # the actions that a node tries before it begins to ration them
_PROBES = 10  # of each action for a lucky win, or one for each so many steps if that is fewer
_CURIOSITY = 0.55
_SUMMARY = later("Tries moves out in many imagined games.")


def search_bot(budget: int, summary: str = _SUMMARY) -> Bot:
    """A bot that makes at most `budget` steps of the game for each decision."""
    if budget < 1:
        raise ValueError(f"a search needs a budget of at least 1 step, not {budget}")
    return Bot(partial(_choose, budget), summary, slow=True)


def quick_bot(budget: int, summary: str, *, is_careful: bool = True) -> Bot:
    """Without the tree, and so fit for thousands of games. It looks only one move ahead exactly."""
    return Bot(partial(_choose_quickly, budget, is_careful), summary)


def _choose_quickly(
    budget: int, is_careful: bool, view: View, actions: Sequence[Action], rng: Random
) -> Action:
    seat, samples = view.seat, _samples(view, actions, budget // _QUICK_STEPS_A_SAMPLE, rng)
    if seat is None or not samples:
        return rng.choice(actions)
    ranking = flat.ranking(samples, seat, actions, budget * min(4, 1 + len(actions) // 12), rng)
    return _first_safe(Work(budget // 2 * is_careful), samples, seat, actions, ranking, (1,))


def _samples(view: View, actions: Sequence[Action], more: int, rng: Random) -> Sequence[AnyState]:
    """None if there is nothing to choose, or nothing to go by."""
    with suppress(CannotImagineError):
        return view.samples(rng, 1 + more) if actions[1:] else ()
    return ()


def _choose(budget: int, view: View, actions: Sequence[Action], rng: Random) -> Action:
    seat, samples = view.seat, _samples(view, actions, budget // _STEPS_A_SAMPLE, rng)
    if seat is None or not samples:
        return rng.choice(actions)
    distinct = [state for n, state in enumerate(samples) if state not in samples[:n]]

    share = budget // 4
    work = Work(share)
    with suppress(OutOfWorkError):
        for steps in _WIN_STEPS:
            if (win := Prover(work, seat).winning_action(distinct, steps)) is not None:
                return win
    work.left += budget - 2 * share
    ranking = _Tree(work, seat, rng).ranking(samples, len(actions))
    work.left += share
    return _first_safe(work, distinct, seat, actions, ranking)


class _Node:
    """What one seat knows at a decision, and how its actions, by number, have done from there."""

    def __init__(self) -> None:
        self.visits = 0
        self.tries: dict[int, int] = {}
        self.rewards: dict[int, float] = {}

    def pick(self, count: int, rng: Random) -> int:
        """Of many actions, more are let in as the visits grow."""
        tries, rewards = self.tries, self.rewards
        if len(tries) < min(count, _FIRST_WIDTH + sqrt(self.visits)):
            while (number := rng.randrange(count)) in tries:
                pass
            return number
        # The jitter keeps seats that choose at the same time from falling into step.
        bonus = _CURIOSITY * sqrt(sqrt(self.visits))
        return max(
            tries,
            key=lambda n: rewards[n] / tries[n] + bonus * (0.9 + rng.random() / 5) / sqrt(tries[n]),
        )

    def learn(self, number: int, reward: float) -> None:
        self.visits += 1
        self.tries[number] = self.tries.get(number, 0) + 1
        self.rewards[number] = self.rewards.get(number, 0.0) + reward


class _Tree:
    """Nodes are found by a seat's view, so no seat can react to what it has not seen."""

    def __init__(self, work: Work, seat: int, rng: Random) -> None:
        self._work, self._seat, self._rng = work, seat, rng
        self._horizon = max(work.left // _LONGEST_PLAYOUT, _LONGEST_PLAYOUT)
        self._root = _Node()
        self._nodes: dict[tuple[int, Hashable], _Node] = {}

    def ranking(self, samples: Sequence[AnyState], count: int) -> list[int]:
        """The numbers of all the actions, the best first."""
        root, sighted = self._root, False
        with suppress(OutOfWorkError):
            self._try_chances(samples, count)
            begun = root.visits
            for state in cycle(samples):
                sighted |= self._play(state, root.pick(count, self._rng))
                if not sighted and root.visits - begun == _BLIND_PLAYOUTS:
                    # What is left is better spent on many short lines than on a few long ones.
                    self._horizon = _LONGEST_PLAYOUT
                    self._work.left //= 4
        tried = sorted(root.tries, key=lambda n: -self._merit(n))
        return tried + [n for n in self._rng.sample(range(count), count) if n not in root.tries]

    def _try_chances(self, samples: Sequence[AnyState], count: int) -> None:
        """Where the root cannot try all its actions, let in those that may win at once."""
        if count <= _FIRST_WIDTH:
            return
        rng, actions = self._rng, samples[0].legal_actions(self._seat)
        numbers = cycle(rng.sample(range(count), count))
        probes = islice(numbers, min(_PROBES * count, self._work.left // _PROBES))
        wins = Counter(n for n in probes if self._wins_at_once(rng.choice(samples), actions[n]))
        for number, _ in wins.most_common(_FIRST_WIDTH // 2):
            self._play(rng.choice(samples), number)

    def _wins_at_once(self, state: AnyState, action: Action) -> bool:
        """With one random throw, or one random answer, after it."""
        work, rng = self._work, self._rng
        state, _ = work.act(state, self._seat, action)
        if isinstance(waiting := state.waiting, Decision):
            seat = waiting.seats[0]
            state, _ = work.act(state, seat, rng.choice(state.legal_actions(seat)))
        elif not isinstance(waiting, Outcome):
            state, _ = work.roll(state, waiting.pick(rng.getrandbits(256)))
        return isinstance(end := state.waiting, Outcome) and self._seat in end.winners

    def _play_on(self, state: AnyState, steps: int) -> PlayedOn | None:
        if played := state.play_on(self._rng, steps):
            self._work.left = max(0, self._work.left - played.steps)
        return played

    def _merit(self, number: int) -> float:
        """Its mean reward, less an allowance for the luck of a few tries."""
        tries = self._root.tries[number]
        return self._root.rewards[number] / tries - _CURIOSITY / sqrt(tries)

    def _play(self, state: AnyState, number: int) -> bool:
        """One imagined game: down the tree, then at random. Says whether it reached an end."""
        work, rng, seat = self._work, self._rng, self._seat
        path = [(self._root, seat, number)]
        state, news = work.act(state, seat, state.legal_actions(seat)[number])
        events: list[Event] = [*news]
        in_tree, steps, quick = True, 1, None
        while not isinstance(waiting := state.waiting, Outcome) and steps < self._horizon:
            if not in_tree and (quick := self._play_on(state, self._horizon - steps)):
                steps += quick.steps
                break
            if isinstance(waiting, Decision):
                seat = waiting.seats[0]
                actions = state.legal_actions(seat)
                if in_tree and len(actions) > 1:
                    key = seat, work.knowledge(state, seat, events)
                    in_tree = key in self._nodes
                    node = self._nodes.setdefault(key, _Node())
                    number = node.pick(len(actions), rng)
                    path.append((node, seat, number))
                else:
                    number = rng.randrange(len(actions))
                state, news = work.act(state, seat, actions[number])
            else:
                state, news = work.roll(state, waiting.pick(rng.getrandbits(256)))
            events += news
            steps += 1

        if isinstance(waiting, Outcome):
            quick = PlayedOn(0, waiting.winners)
        end = quick or self._play_on(state, 0) or PlayedOn(0, None)
        for node, seat, number in path:
            node.learn(number, worth(state, end, seat, steps))
        return end.winners is not None or bool(end.leads)


def _first_safe(
    work: Work,
    states: Sequence[AnyState],
    seat: int,
    actions: Sequence[Action],
    ranking: list[int],
    depths: Sequence[int] = _LOSS_STEPS,
) -> Action:
    """The best action that is not shown to lose at once; if all do, the best of them."""
    for number in ranking:
        rivals = [actions[n] for n in ranking[:_RIVALS] if n != number]
        try:
            if not all(
                _loses(work, state, seat, actions[number], rivals, depths) for state in states
            ):
                return actions[number]
        except OutOfWorkError:
            return actions[number]
    return actions[ranking[0]]


def _loses(
    work: Work,
    before: AnyState,
    seat: int,
    action: Action,
    rivals: Sequence[Action],
    depths: Sequence[int],
) -> bool:
    """Whether, for every throw that follows, the game is lost or the next to move can force it."""
    after, events = work.act(before, seat, action)

    def is_seen_by(enemy: int) -> bool:
        known = work.knowledge(after, enemy, events)
        others = (work.act(before, seat, rival) for rival in rivals)
        return all(work.knowledge(state, enemy, news) != known for state, news in others)

    def is_lost(state: AnyState, throws: int) -> bool:
        waiting = state.waiting
        if isinstance(waiting, Outcome):
            return bool(waiting.winners) and seat not in waiting.winners
        if not isinstance(waiting, Decision):
            states = (work.roll(state, result)[0] for result in results_of(waiting))
            return throws > 0 and all(is_lost(each, throws - 1) for each in states)
        enemy = waiting.seats[0]
        if state.teams[enemy] == state.teams[seat] or not is_seen_by(enemy):
            return False
        prover = Prover(work, enemy)
        return any(prover.winning_action([state], steps) is not None for steps in depths)

    return is_lost(after, throws=2)


SEARCH = search_bot(20_000)
