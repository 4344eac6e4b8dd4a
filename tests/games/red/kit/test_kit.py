from math import dist

import pytest

from boardgames.games.red.kit import board
from boardgames.games.red.kit.diagram import Diagram
from boardgames.games.red.rules.board import board_of
from tests.paper.helpers import ink_in_margins, opened, pages_of, pictures, printed, sized, words

HOUSE = {
    "size": 3,
    "red_stones": 7,
    "goal": "crossed",
    "pass_keeps_pair": False,
    "cut_off": False,
    "dice": "600,150,024",
}


@pytest.fixture(scope="module")
def house():
    return printed("red", "letter", **HOUSE)


@pytest.fixture(scope="module")
def standard():
    return printed("red")


@pytest.mark.parametrize(("size", "nodes"), [(3, 30), (5, 70), (7, 126), (9, 198)])
def test_every_node_is_on_some_tile(size, nodes):
    data = printed("red", "letter", size=size, goal="crossed", red_stones=99)
    assert set(words(data, "Board").split()) >= {str(node) for node in range(1, nodes + 1)}
    assert ink_in_margins(data) == []


def test_lines_join_the_right_nodes_and_stones_do_not_overlap():
    points = Diagram(5, (0, 0), board.EDGE).points
    for a, b in board_of(5).lines:
        assert dist(points[a], points[b]) == pytest.approx(board.EDGE)
        assert max(abs(p - q) for p, q in zip(points[a], points[b], strict=True)) > board.STONE


def test_there_is_a_counter_for_each_stone(house):
    with opened(house) as pdf:
        (index,) = pages_of(house, "Stones")
        assert len(sized(pdf.pages[index].rects, 17, 17)) == 15 + 15 + 7


def test_stickers_follow_the_house_dice_and_differ_in_grey(house):
    (index,) = pages_of(house, "Dice")
    with opened(house) as pdf:
        stickers = sized(pdf.pages[index].rects, 13, 13)
    (picture,) = pictures(house, 4, [index])

    def face(left, top, *_):
        grey = picture.getpixel((round(4 * (left + 2.2)), round(4 * (top + 2.2))))
        return "W" if grey > 220 else "B" if grey < 40 else "R"

    assert "".join(face(*sticker) for sticker in stickers) == "WWWWWW" + "WBBBBB" + "BBRRRR"


def test_the_rules_follow_the_options(house, standard):
    ours, usual = words(house, "Rules"), words(standard, "Rules")
    for phrase in ("left and right for Black", "Keep 7 red stones", "declares a new pair"):
        assert phrase in ours
        assert phrase not in usual
    for phrase in ("stones that are cut off", "throws for the same pair", "21.3%", "Both stones"):
        assert phrase in usual
        assert phrase not in ours
    assert "BLACK’S GOAL" in words(house, "Board")
    assert "BLACK’S GOAL" not in words(standard, "Board")
