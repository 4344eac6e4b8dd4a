"""A seat's chances, and what a choice does to them, from nothing but what that seat could see."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from statistics import fmean

from boardgames.bots import loop
from boardgames.core.chance import Chance, seeded_number
from boardgames.core.game import Action, AnyState, Event, Game, Outcome, View
from boardgames.core.judge import judge_of

_WORLDS = 12  # for a position's chances
_RECALLED = 60  # events; the bot that plays on looks no further back


def chance_in(game: Game, view: View) -> float:
    assert view.seat is not None
    rng, chance = Random(0), judge_of(game).chance
    worlds = (view.sample(rng) for _ in range(_WORLDS if game.has_secrets else 1))
    return fmean(chance(world, view.seat) for world in worlds)


def gains(
    game: Game, view: View, action: Action, over: Action, seeds: Sequence[int]
) -> list[float]:
    """For each seed: both are played on in the same imagined world, with the same dice."""
    worlds = ((view.sample(Random(seed)), seed) for seed in seeds)
    return [
        _played_on(game, view, world, action, seed) - _played_on(game, view, world, over, seed)
        for world, seed in worlds
    ]


def _played_on(game: Game, view: View, world: AnyState, action: Action, seed: int) -> float:
    assert view.seat is not None
    judge, bot, counts = judge_of(game), game.bot(game.default_bot), Counter[str]()
    state, first = world.after_action(view.seat, action)
    events: list[Event] = [*view.events[-_RECALLED:], *first]
    end = world.length + judge.horizon

    def number(stream: str) -> int:
        """By purpose, so that the two lines share their dice even after their courses part."""
        counts[stream] += 1
        return seeded_number(seed, stream, counts[stream])

    def made(state: AnyState, news: Sequence[Event]) -> AnyState:
        events.extend(news)
        return state

    def move(state: AnyState, seat: int) -> AnyState | None:
        if state.length >= end:
            return None
        seen = tuple(e for e in events[-_RECALLED:] if e.seen_by is None or seat in e.seen_by)
        choice = bot.choose(
            state.view(seat, seen), state.legal_actions(seat), Random(number(str(seat)))
        )
        return made(*state.after_action(seat, choice))

    def roll(state: AnyState, chance: Chance) -> AnyState | None:
        if state.length >= end:
            return None
        return made(*state.after_chance(chance.pick(number(f"{chance.purpose} {chance.owner}"))))

    state, _ = loop.play(state, move, roll)
    if isinstance(outcome := state.waiting, Outcome):
        return float(view.seat in outcome.winners)
    return judge.chance(state, view.seat)
