"""What holds at every step of seeded games."""

from copy import deepcopy
from itertools import pairwise

import pytest

from boardgames.games.corridor.rules.position import Phase
from tests.games.corridor.helpers import VARIANTS, left, play, possible_steps, random_game

pytestmark = pytest.mark.parametrize("options", VARIANTS, ids=str)


def positions(options):
    """A list for each game, from round 1 on."""
    for seed in range(25):
        yield [state.position for state in random_game(options, seed) if state.length]


def test_the_survivor_leads_except_when_escaping(options):
    for game in positions(options):
        for now in game[:-1]:
            assert (now.square > now.leading_monster) == (now.phase is not Phase.ESCAPE_DIE)
            assert now.square < now.options.door >= now.leading_monster


def test_monsters_and_rounds_only_advance(options):
    for game in positions(options):
        for before, after in pairwise(game):
            assert before.round <= after.round
            for old, new in zip(before.monsters, after.monsters, strict=True):
                assert 0 <= new.square - old.square <= before.steps_for(6, "monsters")
                assert old.marker <= new.marker <= new.square
                assert old.overtakes <= new.overtakes <= after.options.overtake_limit
                assert old.rerolls >= new.rerolls >= 0


def test_effects_stay_in_range_and_no_penalty_card_is_left_owing(options):
    for game in positions(options):
        for now in game:
            assert {left(now, "chocolate"), left(now, "tired")} <= {0, 1, 2, 3}
            assert max(left(now, "clover"), left(now, "calendar")) <= now.round + 3
            if now.phase is Phase.TURN_DIE:
                assert all(m.square - m.marker < now.options.penalty_gap for m in now.monsters)
                assert now.turns_done == (now.round - 1) * now.options.players


def test_a_step_never_changes_the_earlier_state(options):
    for seed in range(3):
        for state in random_game(options, seed)[:-1]:
            before = deepcopy(state)
            for step in dict.fromkeys(possible_steps(state)):
                play(state, step)
            assert state == before
