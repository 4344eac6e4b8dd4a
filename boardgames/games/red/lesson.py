"""RED's guided first game: five captures down the board, and every kind of throw on the way."""

from boardgames.games.red.rules.dice import Roll
from boardgames.games.red.scene.board import spot_id
from boardgames.games.red.scene.odds import card_id
from boardgames.ui.lessons.plan import Click, Lesson, Step, read_on, throw


def _stone(colour: str, node: int) -> Click:
    return Click(spot_id(node), f"Click {colour} stone {node}")


def _pair(white: int, black: int) -> tuple[Click, Click]:
    return _stone("white", white), _stone("black", black)


def _stones(*nodes: int) -> list[str]:
    return [spot_id(node) for node in nodes]


LESSON = Lesson(
    options={},
    steps=(
        Step(
            "Welcome to RED",
            "You play White. To win, join the top of the board to the bottom with a chain of "
            "white stones. Coach plays Black, and wants the same.",
        ),
        Step(
            "Clear a way",
            "Stones never move. Two are linked when no stone stands between them, so you capture "
            "the black stones in your way. The five in green rings would do.",
            shows=_stones(8, 20, 31, 42, 54),
        ),
        Step(
            "Pick a pair",
            "On your turn, pick one white and one black stone that are linked and share a "
            "hexagon. They will fight.",
            _pair(14, 8),
        ),
        Step(
            "The dice decide",
            "The colour that shows twice captures the other stone. The cards under the board "
            "give the chance of every throw, and what it would do.",
            [throw("W W B")],
            [card_id(Roll.TWO_WHITE), card_id(Roll.TWO_BLACK)],
        ),
        Step(
            "Your first capture",
            "Two white, so stone 8 is gone, and 2 is now linked to 14. The solid line shows your "
            "shortest way to a chain. Now watch Coach’s turn.",
            [read_on("pair 29 23", "B B W")],
            _stones(2, 14),
        ),
        Step(
            "Your turn again",
            "Coach threw two black and captured a stone of yours. It was not on your path, so "
            "carry on down the board.",
            [*_pair(26, 20), throw("W B R")],
        ),
        Step(
            "One of each",
            "No colour shows twice, so the dice pass. The pair stays, and Coach must throw for it.",
            [read_on("W W R")],
            [card_id(Roll.ONE_OF_EACH)],
        ),
        Step(
            "Whoever throws",
            "Coach threw two white, so the capture is yours! Only the colours count. Now try for "
            "the next stone in your way.",
            [*_pair(37, 31), throw("B B R")],
        ),
        Step(
            "Every fight is a gamble",
            "Two black: you lost stone 37. But a chain runs across empty places, so your path is "
            "as good as before. The best pairs are those where losing costs little.",
            [read_on("pair 39 33", "R R B")],
            _stones(37),
        ),
        Step(
            "RED wakes up",
            "Two red turn the thrower’s stone red, and three turn both. If red stones ever link "
            "the core in the middle to the rim, RED escapes and you both lose.",
            shows=_stones(33),
        ),
        Step(
            "Try again",
            "Stone 31 is still in your way. Attack it from above this time.",
            [*_pair(26, 31), throw("W W B")],
        ),
        Step(
            "Cut off",
            "Stones stay only while a line of stones, of either colour, joins them to the rim. "
            "Stone 26 now hangs on 32 alone. Watch it as Coach fights.",
            [read_on("pair 38 32", "W W B")],
            _stones(26, 32),
        ),
        Step(
            "Two to go",
            "32 fell, and took 26 with it. No harm done: the side bar says that you are two "
            "captures from a chain.",
            [*_pair(48, 42), throw("W W W")],
        ),
        Step(
            "Three of a colour",
            "Three white capture a second stone too, one that was linked to the first. Take the "
            "last one in your way!",
            [_stone("black", 54)],
        ),
    ),
    farewell="Your chain joins top and bottom. In a real game the dice are fair, so watch Black’s "
    "dashed path too, and keep RED from the rim. H gives a hint, and U takes a move back.",
)
