from collections import Counter, defaultdict, deque
from fractions import Fraction

import msgspec
import pytest

from boardgames import Card, Grid, HexGrid, Pile, Track, playing_cards
from boardgames.core.game import EVERYTHING
from boardgames.sdk.values.copying import copy_values
from boardgames.sdk.values.packing import pack_values, unpack_values


def test_values_are_copied_and_sent_whole():
    inner = [1, {"a": (2, [3])}]
    values = {
        "shared": [inner, inner, Pile([Card("Guard", power=1)], [0, 1])],
        "boards": (
            Grid(2, 3, fill=[]),
            HexGrid(2, fill="x"),
            HexGrid(2, 3),
            Track(5, "ab", {5: "end"}),
        ),
        "others": [Counter("aab"), defaultdict(list, a=[1]), deque([1], 3), {(1, 2): {3}}],
        "numbers": [float("inf"), Fraction(1, 3), range(3), frozenset("ab"), 2**70, None, True],
    }
    sent = msgspec.json.decode(msgspec.json.encode(pack_values(values, EVERYTHING)))
    for twin in (copy_values(values), unpack_values(sent)):
        assert pack_values(twin, EVERYTHING) == sent
        assert twin == values
        assert twin["shared"][0] is twin["shared"][1] is not inner
        assert twin["shared"][0][1]["a"][1] is not inner[1]["a"][1]
        assert twin["shared"][2][0].power == 1
        assert twin["boards"][0]["a1"] is not values["boards"][0]["a1"]


def test_a_square_board():
    board = Grid(4, 3)
    for name in ("a1", "b2", "c3", "b1"):
        board[name] = 0
    assert (board.in_a_row("b2"), board.in_a_row((1, 0)), board.in_a_row("d1")) == (3, 2, 0)
    assert str(board.group("a1")) == "[a1, b1, b2]"
    assert (
        str(board.ray("a1", (1, 1)) + board.column(3) + board.row(0)[:1])
        == "[b2, c3, d1, d2, d3, a1]"
    )
    assert [len(board.neighbours("b2", diagonal)) for diagonal in (False, True)] == [4, 8]
    assert (board.step("a1", (-1, 0)), board.move("a1", "b1"), len(board.free())) == (None, 0, 9)
    with pytest.raises(IndexError, match=r"no cell \(4, 0\); it runs from a1 to d3"):
        board[4, 0] = 1


def test_a_hex_board():
    board = HexGrid(3)
    assert Counter(len(board.neighbours(cell)) for cell in board) == {6: 7, 4: 6, 3: 6}
    assert len(HexGrid(5, 5)) == 25


def test_a_track_stops_at_its_ends_or_goes_round():
    line, ring = Track(9, [0, 1]), Track(9, [0], loop=True)
    assert [line.move(0, 12), line.move(1, -2), ring.move(0, 12)] == [9, 0, 2]
    assert line.at(9) == [0]


def test_playing_cards_sort_by_rank():
    cards = playing_cards()
    assert (len({*cards}), min(cards).rank, max(cards)) == (52, 2, "ace of spades")
