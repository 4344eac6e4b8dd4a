"""The names that people's bots rely on, and the bot that they start from."""

import runpy
from collections import Counter
from importlib.resources import files

import pytest

from boardgames.bots.playout import quick_play
from boardgames.core.game import Bot
from boardgames.games.red.game import GAME
from boardgames.games.red.rules.options import RedOptions
from tests.games.red.helpers import play, start


def board(**settings):
    return start(**settings).view(0, ()).board


def test_the_board_sorts_the_nodes():
    plain = board(empty=[1, 7], red=[27])
    assert (plain.empty, plain.red) == ({1, 7}, {27})
    assert sorted(plain.stones(0))[:5] == [2, 3, 4, 5, 12]
    assert sorted(plain.stones(1))[:3] == [6, 8, 9]
    assert (plain.core, len(plain.rim)) == ({27, 32, 33, 38, 39, 44}, 38)


def test_goal_sides_follow_the_options():
    view = start(goal="crossed").view(1, ())
    assert view.options.goal == "crossed"
    assert view.board.goal_sides(0) == (set(range(1, 12)), set(range(60, 71)))
    assert view.board.goal_sides(1) == (set(range(6, 67, 6)), set(range(5, 66, 6)))


def test_neighbours_follow_lines_and_adjacency_crosses_gaps():
    plain = board(empty=[33, 39])
    assert plain.neighbours(27) == {21, 32, 33}
    assert plain.adjacent(27) == {21, 32, 28, 44, 45}


def test_lifting_stones_changes_the_needs_of_the_copy_alone():
    plain = board(red=[27])
    lifted = plain.without(7, 18, 30, 42)
    assert (lifted.captures_needed(0), plain.captures_needed(0)) == (1, 5)
    assert (plain.without(21, 15).reds_needed(), plain.reds_needed()) == (1, 3)


def test_a_mistaken_node_or_seat_is_named():
    with pytest.raises(ValueError, match="no node 71"):
        board().without(71)
    for ask in (board().stones, board().goal_sides, board().captures_needed):
        with pytest.raises(ValueError, match="not 'black'"):
            ask("black")


def test_actions_say_their_kind():
    pair = start().legal_actions(0)[0]
    take = play(start(), "pair 27 33", "W W W").legal_actions(0)[0]
    assert (pair.kind, pair.white, pair.black, pair.stone_of(1)) == ("pair", 1, 6, 6)
    assert (take.kind, take.node) == ("take", 21)


@pytest.mark.parametrize("seat", [0, 1])
def test_the_starter_beats_random(seat):
    choose = runpy.run_path(str(files("boardgames.games.red") / "starter.txt"))["choose"]
    bots = [GAME.bot("random")] * 2
    bots[seat] = Bot(choose, "")
    wins = Counter(quick_play(GAME, RedOptions(), bots, seed).outcome.winners for seed in range(80))
    assert wins[seat,] > max(48, 2.5 * wins[1 - seat,])
