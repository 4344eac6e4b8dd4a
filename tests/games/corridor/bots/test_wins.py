"""No bot above `easy` walks away from a win that no die, card or other seat can prevent."""

from functools import cache
from random import Random

import pytest

from boardgames.bots.search import search_bot
from boardgames.core.game import Decision, Outcome
from boardgames.games.corridor.game import GAME
from boardgames.games.corridor.rules.actions import Keep, Move
from tests.games.corridor.helpers import (
    hunt,
    legal,
    monster,
    play,
    possible_steps,
    start,
    view_of,
)

DECKS = [
    {},
    {"corridor_copies": "0,0,0,0,1,0,0,0,0,0", "penalty_copies": "0,0,0,0,1"},
    {"corridor_copies": "1,1,0,1,1,0,0,0,0,0", "time_limit_minutes": 2},
]


def is_won(state, seat, steps):
    waiting = state.waiting
    if isinstance(waiting, Outcome):
        return seat in waiting.winners
    if not steps:
        return False
    ours = isinstance(waiting, Decision) and seat in waiting.seats
    after = (play(state, step) for step in dict.fromkeys(possible_steps(state)))
    return (any if ours else all)(is_won(each, seat, steps - 1) for each in after)


def near_the_end(rng):
    square, deck = rng.randint(11, 19), rng.choice(DECKS)
    pack = [
        monster(at, overtakes=rng.choice((0, 2)), marker=max(0, at - rng.choice((0, 0, 6))))
        for at in (square - rng.randint(1, 11) for _ in range(rng.choice((1, 1, 2))))
    ]
    effects = {name: rng.choice((0, 0, 3)) for name in ("chocolate", "tired", "clover_until")}
    rules = {"track_length": 20, "track_length_3p": 20, "monster_rerolls": 1, **deck}
    turn = rng.choice((start, start, hunt))
    state = turn(square, *pack, turns_done=rng.choice((0, 0, 9)), **effects, **rules)
    return play(state, rng.randint(1, 6))


@cache
def wins_to_miss():
    """Positions, each with the actions that win for sure, where some others do not."""
    rng, found = Random(1), []
    for state in (near_the_end(rng) for _ in range(500)):
        if isinstance(state.waiting, Decision):
            seat, actions = state.waiting.seats[0], legal(state)
            sure = [each for each in actions if is_won(play(state, each), seat, 5)]
            if 0 < len(sure) < len(actions):
                found.append((state, sure))
    return sorted(found, key=lambda each: str(each[0].position.options))  # one table at a time


def test_the_positions_hold_wins_of_every_kind():
    found = [sure for _, sure in wins_to_miss()]
    assert sum(Move(20) in sure for sure in found) > 50
    assert sum(sure == [Keep()] for sure in found) > 10
    assert sum(legal(state)[-1] not in sure != [Keep()] for state, sure in wins_to_miss()) > 3


@pytest.mark.parametrize("name", ["normal", *GAME.styles])
def test_a_sure_win_is_taken(name):
    assert GAME.hint_bot in GAME.styles
    for state, sure in wins_to_miss():
        assert GAME.bot(name).choose(view_of(state), legal(state), Random(0)) in sure, state


def test_the_general_search_takes_the_door():
    for state, sure in wins_to_miss():
        if Move(20) in sure:
            assert search_bot(40).choose(view_of(state), legal(state), Random(0)) == Move(20)
