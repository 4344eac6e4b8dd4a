"""The board, the dice, each rule and each option of docs/contributor/red-rules.md."""

import pytest

from boardgames.core.errors import MalformedStepError, OptionError
from boardgames.core.game import Decision
from boardgames.games.red.game import GAME
from boardgames.games.red.rules.actions import Pair, Take, read_action
from boardgames.games.red.rules.board import board_of, mask, nodes_in
from boardgames.games.red.rules.dice import Roll, make_dice, ways
from boardgames.games.red.rules.position import BLACK, WHITE
from tests.games.red.helpers import empty_nodes, legal, play, red_nodes, start
from tests.games.refusals import refused

BOARD = board_of(5)
WHITE_LANE = (7, 18, 30, 42)  # with 54 gone too, White has 1-13-24-36-48-60
RED_LANE = {"red": [27], "empty": [21, 15]}  # RED escapes if 9 turns red


def ending(state):
    return state.outcome.reason, state.outcome.winners


def test_board_has_25_hexagons_70_nodes_and_94_lines():
    assert (len(BOARD.hexagons), BOARD.count, len(BOARD.lines)) == (25, 70, 94)


def test_board_rows_alternate_in_colour():
    rows = [(1, 5), (12, 17), (24, 29), (36, 41), (48, 53), (60, 65)]
    assert BOARD.white == mask(node for first, last in rows for node in range(first, last + 1))
    assert BOARD.white.bit_count() == BOARD.black.bit_count() == 35
    assert all((mask(line) & BOARD.white).bit_count() == 1 for line in BOARD.lines)


def test_board_hexagons_and_core():
    assert set(BOARD.hexagons[0]) == {1, 6, 7, 12, 13, 18}
    assert set(BOARD.hexagons[5]) == {13, 18, 19, 24, 25, 30}
    assert BOARD.core == mask([27, 32, 33, 38, 39, 44])


def test_board_sides():
    assert BOARD.top == mask(range(1, 12))
    assert BOARD.bottom == mask(range(60, 71))
    assert BOARD.left == mask(range(6, 67, 6))
    assert BOARD.right == mask(range(5, 66, 6))
    assert BOARD.rim.bit_count() == 38


@pytest.mark.parametrize("size", [3, 5, 7, 9])
def test_board_rim_is_the_nodes_of_fewer_than_three_hexagons(size):
    board = board_of(size)
    corners = [node for hexagon in board.hexagons for node in hexagon]
    assert board.rim == mask(node for node in nodes_in(board.all) if corners.count(node) < 3)


def test_dice_faces():
    assert ["".join(die) for die in make_dice("231,321,222")] == ["WWBBBR", "WWWBBR", "WWBBRR"]


def test_dice_table():
    assert ways(start().options.dice) == {
        Roll.THREE_WHITE: 12,
        Roll.TWO_WHITE: 60,
        Roll.THREE_BLACK: 12,
        Roll.TWO_BLACK: 60,
        Roll.ONE_OF_EACH: 46,
        Roll.TWO_RED: 24,
        Roll.THREE_RED: 2,
    }


def test_r1_the_board_starts_full_and_white_begins():
    state = start()
    assert (state.position.white, state.position.black) == (BOARD.white, BOARD.black)
    assert state.waiting == Decision((WHITE,))
    assert state.roles == ("white", "black")


def test_r2_empty_nodes_join_stones():
    assert start(empty=[33, 39]).position.adjacent(1 << 27) == mask([21, 32, 28, 44, 45])


def test_r2_a_red_stone_stands_between():
    with refused(GAME, "R2"):
        play(start(empty=[33], red=[39, 38]), "pair 27 44")


def test_r3_the_opening_has_94_pairs():
    assert len(legal(start())) == 94


def test_r3_gaps_make_new_pairs():
    pairs = legal(start(empty=[33, 39]))
    assert len(pairs) == 91
    assert set(pairs) - set(legal(start())) == {"pair 27 44", "pair 28 45"}


def test_r3_adjacent_stones_must_share_a_hexagon():
    with refused(GAME, "not corners of one hexagon"):
        play(start(empty=[33, 39]), "pair 27 45")


def test_r3_the_path_may_leave_the_hexagon():
    assert "pair 27 44" in legal(start(empty=[33, 28, 34, 40, 45, 51, 56, 50], red=[39, 32]))


@pytest.mark.parametrize(
    ("action", "complaint"),
    [
        ("pair 33 27", "white stone comes first"),
        ("pair 27 28", "28 is white"),
        ("pair 27 21", "21 is empty"),
        ("pair 27 32", "32 is red"),
        ("pair 0 6", "no node 0"),
        ("pair 65 71", "no node 71"),
        ("take 33", "only after three"),
    ],
)
def test_r3_refusals_say_why(action, complaint):
    with refused(GAME, complaint):
        play(start(empty=[21], red=[32]), action)


@pytest.mark.parametrize("thrower", [WHITE, BLACK])
@pytest.mark.parametrize(("faces", "gone"), [("W W B", 33), ("R W W", 33), ("B R B", 27)])
def test_r4_the_majority_captures_whoever_threw(thrower, faces, gone):
    assert empty_nodes(play(start(turn=thrower), "pair 27 33", faces)) == {gone}


def test_r5_three_white_take_a_second_stone():
    state = play(start(), "pair 27 33", "W W W")
    assert state.waiting == Decision((WHITE,))
    assert legal(state) == ["take 21", "take 32"]
    assert empty_nodes(play(state, "take 21")) == {33, 21}


def test_r5_three_black_let_black_choose_on_whites_throw():
    state = play(start(), "pair 27 33", "B B B")
    assert state.waiting == Decision((BLACK,))
    assert legal(state) == ["take 28", "take 39"]
    assert empty_nodes(play(state, "take 39")) == {27, 39}


def test_r5_a_single_candidate_is_still_asked_for():
    assert legal(play(start(red=[21]), "pair 27 33", "W W W")) == ["take 32"]


def test_r5_without_a_candidate_one_stone_falls():
    state = play(start(red=[6]), "pair 1 7", "W W W")
    assert empty_nodes(state) == {7}
    assert state.waiting == Decision((BLACK,))


@pytest.mark.parametrize("action", ["take 34", "take 28", "pair 1 7"])
def test_r5_nothing_else_may_be_played(action):
    with refused(GAME, "R5"):
        play(start(), "pair 27 33", "W W W", action)


@pytest.mark.parametrize(("thrower", "stone"), [(WHITE, 27), (BLACK, 33)])
def test_r6_two_red_turn_the_throwers_stone(thrower, stone):
    assert red_nodes(play(start(turn=thrower), "pair 27 33", "R B R")) == {stone}


def test_r6_three_red_turn_both():
    assert red_nodes(play(start(), "pair 27 33", "R R R")) == {27, 33}


def test_r7_the_opponent_throws_for_the_same_pair():
    passed = play(start(), "pair 27 33", "W B R")
    assert (passed.waiting.owner, passed.pair) == (BLACK, Pair(27, 33))
    state = play(passed, "R R W")
    assert red_nodes(state) == {33}
    assert state.waiting == Decision((WHITE,))
    assert state.length == 2


@pytest.mark.parametrize(
    "steps",
    [["W W B"], ["B B W"], ["R R W"], ["R R R"], ["W W W", "take 21"], ["B B B", "take 28"]],
)
def test_r8_the_turn_goes_to_who_did_not_throw(steps):
    state = play(start(), "pair 27 33", *steps)
    assert (state.waiting, state.pair, state.length) == (Decision((BLACK,)), None, 1)


def test_r9_a_capture_removes_what_it_cuts_off():
    assert empty_nodes(play(start(empty=[21, 32]), "pair 27 33", "W W B")) == {21, 32, 33, 27}


def test_r9_red_takes_over_what_it_cuts_off():
    state = play(start(empty=[21, 32], turn=BLACK), "pair 27 33", "R R W")
    assert red_nodes(state) == {27, 33}
    assert state.outcome is None


def test_r9_a_lone_stone_on_the_rim_stays():
    assert empty_nodes(play(start(empty=[6]), "pair 1 7", "W W B")) == {6, 7}


def test_r9_is_judged_after_the_second_capture():
    state = play(start(empty=[21, 26, 38]), "pair 27 33", "W W W")
    assert legal(state) == ["take 32"]
    assert 27 not in empty_nodes(state)
    assert 27 in empty_nodes(play(state, "take 32"))


def test_r10_white_connects_on_the_fifth_capture():
    state = start()
    for pair in ["pair 1 7", "pair 13 18", "pair 24 30", "pair 36 42"]:
        state = play(state, pair, "W W B")
        assert state.outcome is None
    assert ending(play(state, "pair 48 54", "W W B")) == ("connected", (WHITE,))


def test_r10_black_joins_the_same_sides():
    state = play(start(empty=[13, 24, 36, 48]), "pair 60 66", "B B W")
    assert ending(state) == ("connected", (BLACK,))


def test_r10_a_chain_ends_on_stones_not_on_gaps():
    assert play(start(empty=[*WHITE_LANE, 1, 2]), "pair 48 54", "W W B").outcome is None


def test_r11_red_escapes():
    assert ending(play(start(**RED_LANE, turn=BLACK), "pair 3 9", "R R W")) == ("escaped", ())


def test_r11_a_stone_in_the_way_holds_red():
    assert play(start(red=[27], empty=[21], turn=BLACK), "pair 3 9", "R R W").outcome is None


def test_r11_a_capture_can_free_red():
    state = play(start(red=[27, 9], empty=[21]), "pair 15 20", "B B W")
    assert ending(state) == ("escaped", ())


def test_r12_escaped_comes_before_overrun():
    state = play(start(**RED_LANE, turn=BLACK, red_stones=1), "pair 3 9", "R R W")
    assert ending(state) == ("escaped", ())


def test_r12_overrun_comes_before_a_chain():
    state = play(start(empty=[*WHITE_LANE, 54], red_stones=1), "pair 5 11", "R R R")
    assert ending(state) == ("overrun", ())


BOTH_CHAINS = [*WHITE_LANE, 54, 17, 29, 41, 53, 65]


@pytest.mark.parametrize("thrower", [WHITE, BLACK])
@pytest.mark.parametrize(("faces", "capturer"), [("W W B", WHITE), ("B B W", BLACK)])
def test_r12_the_capturers_chain_counts_first(thrower, faces, capturer):
    state = play(start(empty=BOTH_CHAINS, turn=thrower), "pair 27 33", faces)
    assert ending(state) == ("connected", (capturer,))


@pytest.mark.parametrize("thrower", [WHITE, BLACK])
def test_r12_after_red_the_throwers_chain_counts_first(thrower):
    state = play(start(empty=BOTH_CHAINS, turn=thrower), "pair 27 33", "R R W")
    assert ending(state) == ("connected", (thrower,))


def test_r12_the_other_players_chain_wins_too():
    state = play(start(empty=[*WHITE_LANE, 54]), "pair 27 33", "B B W")
    assert ending(state) == ("connected", (WHITE,))


def test_r12_deadlock_when_no_pair_is_left():
    state = play(start(empty=set(range(1, 71)) - {1, 7, 70}), "pair 1 7", "W W B")
    assert ending(state) == ("deadlock", ())


@pytest.mark.parametrize(("size", "nodes"), [(3, 30), (5, 70), (7, 126), (9, 198)])
def test_option_size(size, nodes):
    position = start(size=size).position
    assert position.white.bit_count() == position.black.bit_count() == nodes // 2


def test_option_red_stones_may_all_be_used():
    state = play(start(red_stones=1), "pair 27 33", "R R W")
    assert state.outcome is None
    assert ending(play(state, "pair 1 7", "R R W")) == ("overrun", ())


def test_option_goal_crossed_sends_black_from_left_to_right():
    across = ["pair 5 11", "B B W"]
    assert play(start(empty=[1, 2, 3, 4], goal="crossed"), *across).outcome.winners == (BLACK,)
    assert play(start(empty=[1, 2, 3, 4]), *across).outcome is None


def test_option_goal_crossed_leaves_white_alone():
    state = play(start(empty=WHITE_LANE, goal="crossed"), "pair 48 54", "W W B")
    assert ending(state) == ("connected", (WHITE,))


def test_option_pass_keeps_pair_off():
    state = play(start(pass_keeps_pair=False), "pair 27 33", "W B R")
    assert (state.waiting, state.pair) == (Decision((BLACK,)), None)


def test_option_cut_off_off():
    state = play(start(empty=[21, 32], cut_off=False), "pair 27 33", "W W B")
    assert empty_nodes(state) == {21, 32, 33}


def test_option_dice():
    thrown = play(start(dice="600 060 114"), "pair 27 33").waiting
    assert ["".join(die) for die in thrown.dice] == ["WWWWWW", "BBBBBB", "WBRRRR"]


@pytest.mark.parametrize(
    "options",
    [
        {"size": 4},
        {"red_stones": 0},
        {"red_stones": 100},
        {"goal": "diagonal"},
        {"dice": "231,321"},
        {"dice": "231,321,223"},
        {"dice": "600,060,006"},
    ],
    ids=str,
)
def test_options_out_of_range_are_refused(options):
    with pytest.raises(OptionError, match=next(iter(options))):
        start(**options)


def test_notation_forgives_case_and_spacing():
    assert read_action(" PAIR 27,  33 ") == Pair(27, 33)
    assert read_action("Take 21") == Take(21)


@pytest.mark.parametrize("text", ["", "pair 27", "pair a b", "take -1", "take 1 2", "27 33"])
def test_notation_refuses_other_text(text):
    with pytest.raises(MalformedStepError):
        read_action(text)
