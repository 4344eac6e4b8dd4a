"""Our variant: C21 and C22."""

import json

import pytest

from boardgames.bots.choosing import play_out
from boardgames.core.errors import IllegalStepError, OptionError
from boardgames.core.match import Match
from boardgames.games.corridor.bots import hands
from boardgames.games.corridor.game import GAME
from boardgames.games.corridor.rules.options import DICE_IN_HAND
from boardgames.games.corridor.rules.position import Phase
from boardgames.storage import record
from tests.games.corridor.helpers import ending, legal, opening, play, random_game, start


def holding(square, monster, own, other, **settings):
    fields = {"dice_in_hand": True, "phase": Phase.PICK_DIE, "hands": (own, other)}
    return start(square, monster, **fields | settings)


def test_c21_each_side_holds_the_tops_and_bottoms_of_two_dice():
    state = play(opening(dice_in_hand=True, survivor=1), "dice 2 6", "dice 3 3")
    assert state.position.hands == ((1, 2, 5, 6), (3, 3, 4, 4))
    assert state.waiting.seats == (1,)
    assert list(map(str, legal(state))) == ["use 1", "use 2", "use 5", "use 6"]


def test_c21_only_an_empty_hand_is_thrown_again():
    state = play(holding(30, 10, (1,), (2, 5)), "use 1", "move 31")
    assert (state.position.phase, state.waiting.owner) == (Phase.HAND_DICE, 0)
    assert play(state, "dice 1 1").position.hands == ((1, 1, 6, 6), (2, 5))


def test_c22_a_number_is_used_up_and_counts_as_the_die():
    state = play(holding(20, 17, (2, 5), (3, 5), chocolate=1), "use 2")
    assert (state.position.steps, state.position.hands[0]) == (4, (5,))
    assert ending(play(state, "move 22", "use 5")) == ("caught", (1,))


def test_c22_an_escape_is_still_thrown():
    state = play(holding(19, 18, (1, 6), (3, 4)), "use 1", "use 4")
    assert state.position.phase is Phase.ESCAPE_DIE
    assert state.position.hands == ((6,), (3,))


@pytest.mark.parametrize("step", ["use 3", "move 21", "keep"])
def test_only_a_held_number_can_be_used(step):
    with pytest.raises(IllegalStepError):
        play(holding(20, 10, (1, 6), (3, 4)), step)


def test_it_is_for_two():
    with pytest.raises(OptionError, match="for 2 players"):
        opening(dice_in_hand=True, players=3)


@pytest.mark.parametrize("seed", range(6))
def test_no_turn_begins_with_an_empty_hand(seed):
    options = {"dice_in_hand": True, "design": "night_shift" if seed % 2 else "standard"}
    picks = [s.position for s in random_game(options, seed) if s.position.phase is Phase.PICK_DIE]
    assert picks
    assert all(1 <= len(hand) <= 4 for now in picks for hand in now.hands)


@pytest.mark.parametrize("choose", [hands.by_rule_of_thumb, hands.by_search])
def test_the_bots_catch_and_dodge(choose):
    assert str(choose(holding(20, 17, (1, 6), (3, 4), turn=1).position)) == "use 3"
    assert str(choose(holding(20, 17, (2, 6), (5,)).position)) == "use 6"
    assert str(choose(holding(20, 19, (2, 4), (1, 1)).position)) == "use 4"


def test_only_its_own_records_name_it():
    def options(given):
        match = Match(GAME, given, seed=1)
        play_out(match, [GAME.bot("normal")] * 2)
        return json.loads(record.header_line(match))["options"]

    assert "dice_in_hand" not in options({})
    assert options(DICE_IN_HAND.options)["dice_in_hand"] is True
