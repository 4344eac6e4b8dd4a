"""RED's guided first game: five captures down the board, and every kind of throw on the way."""

from boardgames.core.language import later
from boardgames.games.red.rules.dice import Roll
from boardgames.games.red.scene.board import spot_id
from boardgames.games.red.scene.odds import card_id
from boardgames.ui.lessons.plan import Click, Lesson, Step, read_on, throw


def _stone(colour: str, node: int) -> Click:
    if colour == "white":
        return Click(spot_id(node), later("Click white stone {node}", node=node))
    return Click(spot_id(node), later("Click black stone {node}", node=node))


def _pair(white: int, black: int) -> tuple[Click, Click]:
    return _stone("white", white), _stone("black", black)


def _stones(*nodes: int) -> list[str]:
    return [spot_id(node) for node in nodes]


LESSON = Lesson(
    options={},
    steps=(
        Step(
            later("Welcome to RED"),
            later(
                "You play White. To win, join the top of the board to the bottom with a chain of "
                "white stones. Coach plays Black, and wants the same."
            ),
        ),
        Step(
            later("Clear a way"),
            later(
                "Stones never move. Two are linked when no stone stands between them, so you "
                "capture the black stones in your way. The five in green rings would do."
            ),
            shows=_stones(8, 20, 31, 42, 54),
        ),
        Step(
            later("Pick a pair"),
            later(
                "On your turn, pick one white and one black stone that are linked and share a "
                "hexagon. They will fight."
            ),
            _pair(14, 8),
        ),
        Step(
            later("The dice decide"),
            later(
                "The colour that shows twice captures the other stone. The cards under the board "
                "give the chance of every throw, and what it would do."
            ),
            [throw("W W B")],
            [card_id(Roll.TWO_WHITE), card_id(Roll.TWO_BLACK)],
        ),
        Step(
            later("Your first capture"),
            later(
                "Two white, so stone 8 is gone, and 2 is now linked to 14. The solid line shows "
                "your shortest way to a chain. Now watch Coach’s turn."
            ),
            [read_on("pair 29 23", "B B W")],
            _stones(2, 14),
        ),
        Step(
            later("Your turn again"),
            later(
                "Coach threw two black and captured a stone of yours. It was not on your path, so "
                "carry on down the board."
            ),
            [*_pair(26, 20), throw("W B R")],
        ),
        Step(
            later("One of each"),
            later(
                "No colour shows twice, so the dice pass. The pair stays, and Coach must throw "
                "for it."
            ),
            [read_on("W W R")],
            [card_id(Roll.ONE_OF_EACH)],
        ),
        Step(
            later("Whoever throws"),
            later(
                "Coach threw two white, so the capture is yours! Only the colours count. Now try "
                "for the next stone in your way."
            ),
            [*_pair(37, 31), throw("B B R")],
        ),
        Step(
            later("Every fight is a gamble"),
            later(
                "Two black: you lost stone 37. But a chain runs across empty places, so your path "
                "is as good as before. The best pairs are those where losing costs little."
            ),
            [read_on("pair 39 33", "R R B")],
            _stones(37),
        ),
        Step(
            later("RED wakes up"),
            later(
                "Two red turn the thrower’s stone red, and three turn both. If red stones ever "
                "link the core in the middle to the rim, RED escapes and you both lose."
            ),
            shows=_stones(33),
        ),
        Step(
            later("Try again", context="red lesson"),
            later("Stone 31 is still in your way. Attack it from above this time."),
            [*_pair(26, 31), throw("W W B")],
        ),
        Step(
            later("Cut off", context="red lesson"),
            later(
                "Stones stay only while a line of stones, of either colour, joins them to the rim. "
                "Stone 26 now hangs on 32 alone. Watch it as Coach fights."
            ),
            [read_on("pair 38 32", "W W B")],
            _stones(26, 32),
        ),
        Step(
            later("Two to go"),
            later(
                "32 fell, and took 26 with it. No harm done: the side bar says that you are two "
                "captures from a chain."
            ),
            [*_pair(48, 42), throw("W W W")],
        ),
        Step(
            later("Three of a colour"),
            later(
                "Three white capture a second stone too, one that was linked to the first. Take "
                "the last one in your way!"
            ),
            [_stone("black", 54)],
        ),
    ),
    farewell=later(
        "Your chain joins top and bottom. In a real game the dice are fair, so watch Black’s "
        "dashed path too, and keep RED from the rim. H gives a hint, and U takes a move back."
    ),
)
