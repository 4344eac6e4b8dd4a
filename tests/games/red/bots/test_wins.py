"""No bot above `easy` walks away from a sure win, or from a free shot at one."""

from functools import cache
from itertools import product
from random import Random

import pytest

from boardgames.bots.search import search_bot
from boardgames.core.game import Decision
from boardgames.games.red.bots.levels import BOTS, EXPERT, look_ahead
from boardgames.games.red.bots.styles import Style
from boardgames.games.red.game import GAME
from tests.games.red.helpers import decisions, mover, play, start

RULES = [{}, {"goal": "crossed"}, {"dice": "330,330,330"}, {"dice": "600,600,600"}]
CHOOSERS = {name: BOTS[name].choose for name in ("normal", *GAME.styles)}
CHOOSERS["expert"] = lambda *asked: look_ahead(EXPERT._replace(widths=(3,)), Style(), *asked)


def throws(state):
    return {tuple(sorted(faces)) for faces in product(*map(set, state.waiting.dice))}


def is_won(state, seat):
    """Before the dice are thrown again."""
    if state.outcome:
        return seat in state.outcome.winners
    if state.capturer is None:
        return False
    takes = (play(state, str(take)) for take in state.legal_actions(state.capturer))
    return (any if state.capturer == seat else all)(is_won(each, seat) for each in takes)


def is_sure(state, seat, action):
    after = play(state, str(action))
    if after.outcome or isinstance(after.waiting, Decision):
        return is_won(after, seat)
    return all(is_won(after.after_chance(faces)[0], seat) for faces in throws(after))


def endings(state, pair):
    """The winners after each throw but three of a colour, if it ends the game."""
    declared = play(state, str(pair))
    plain = [faces for faces in throws(declared) if len(set(faces)) > 1 or faces[0] == "R"]
    ends = (declared.after_chance(faces)[0].outcome for faces in plain)
    return [end.winners for end in ends if end]


@cache
def chances():
    """Positions with the actions that win for sure, and others with the pairs that may win."""
    sure, shots = [], []
    for seed, rules in product(range(10), RULES):
        for state in decisions(seed, size=3, **rules)[-3:]:
            seat = mover(state)
            actions = list(state.legal_actions(seat))
            if wins := [each for each in actions if is_sure(state, seat, each)]:
                sure += [(state, wins)] * (wins != actions)
            elif state.capturer is None:
                ends = {pair: endings(state, pair) for pair in actions}
                if any(set(each) == {(seat,)} for each in ends.values()):
                    shots.append((state, [pair for pair in actions if (seat,) in ends[pair]]))
    return sure, shots


def choice(choose, state):
    seat = mover(state)
    return choose(state.view(seat, ()), state.legal_actions(seat), Random(0))


def test_the_positions_hold_wins_of_every_kind():
    sure, shots = chances()
    assert sum(state.capturer is None for state, _ in sure) > 5
    assert sum(state.capturer is not None for state, _ in sure) > 5
    assert len(shots) > 20


@pytest.mark.parametrize("name", CHOOSERS)
def test_a_sure_win_or_a_free_shot_is_taken(name):
    assert GAME.hint_bot in CHOOSERS
    sure, shots = chances()
    for state, wins in sure + shots:
        assert choice(CHOOSERS[name], state) in wins, state


def test_the_general_search_takes_a_sure_win():
    for state, wins in chances()[0]:
        assert choice(search_bot(4_000).choose, state) in wins, state


def test_the_general_search_finds_a_shot_among_many_pairs():
    assert choice(BOTS["search"].choose, start(empty=[7, 18, 30, 42])).black == 54
