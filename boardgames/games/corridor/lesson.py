"""Dorm Escape's guided first game: a short corridor, both decks and one narrow escape."""

from boardgames.core.language import later
from boardgames.games.corridor.scene.board import spot_id
from boardgames.ui.lessons.plan import Click, Lesson, Step, read_on, throw


def _run_to(square: int, *then: str) -> Click:
    return Click(spot_id(square), later("Click square {square}", square=square), then)


LESSON = Lesson(
    options={"track_length": 36, "clock": "off"},
    steps=(
        Step(
            later("Welcome to Dorm Escape"),
            later(
                "A virus is loose in the dorm. One player, the survivor, runs for the exit, and a "
                "monster gives chase. For this lesson the corridor is short and the clock is off."
            ),
        ),
        Step(
            later("Who runs?"),
            later("Everyone throws two dice. The highest sum is the survivor."),
            [throw("die 6", "die 4", "die 2", "die 3")],
        ),
        Step(
            later("You are the survivor"),
            later(
                "You start six squares ahead of Coach, the monster. On your turn, throw one die "
                "to see how many steps you take."
            ),
            [throw("die 4")],
        ),
        Step(
            later("Run!"),
            later(
                "Four steps. The glowing squares are where you may end up. For now, get as far "
                "from the monster as you can."
            ),
            [_run_to(10)],
        ),
        Step(
            later("The monster’s turn"),
            later(
                "The monster throws one die too, and only ever goes forward. If it lands exactly "
                "on your square, you are caught and lose."
            ),
            [read_on("die 3")],
        ),
        Step(
            later("Card squares"),
            later(
                "From 15 on, every third square is marked. End your move on one to draw a "
                "corridor card. Most of them help you."
            ),
            [throw("die 5"), _run_to(15, "card chocolate")],
            ["deck:corridor"],
        ),
        Step(
            later("Chocolate!"),
            later(
                "A card works at once. This one adds 2 to your next three throws. The strip under "
                "the board shows the last card, and the effects that are running."
            ),
            [read_on("die 4"), throw("die 3")],
        ),
        Step(
            later("Forward and back"),
            later(
                "3 + 2 makes five steps. You must use them all, but you may mix directions: four "
                "forward and one back ends on another card square."
            ),
            [_run_to(18, "card tailwind")],
        ),
        Step(
            later("A tailwind"),
            later(
                "It blows you forward. Throw for the distance: 1 or 2 gives one square, 3 or 4 "
                "gives two, and 5 or 6 gives three."
            ),
            [throw("die 4")],
        ),
        Step(
            later("Penalty cards"),
            later(
                "Each time the monster has run 8 squares, it draws a penalty card against you. "
                "Those are all bad news, and one is due now."
            ),
            [read_on("die 6", "card shoelaces", "die 5")],
            ["deck:penalty"],
        ),
        Step(
            later("Shoelaces!"),
            later(
                "You missed a turn to tie them, so the monster ran twice. It is right behind you!"
            ),
            [throw("die 1")],
        ),
        Step(
            later("Read the risk"),
            later(
                "Each glowing square shows the chance that the monster’s next throw beats you "
                "there. Point at one to see why. None is safe, so run far."
            ),
            [_run_to(23, "die 6")],
        ),
        Step(
            later("Overtaken!"),
            later(
                "The monster ran past you. You get one escape throw, and must end up ahead of it, "
                "or you lose. Its third overtake wins outright."
            ),
            [throw("die 2")],
        ),
        Step(
            later("You got away"),
            later("The last of the Chocolate made it four steps. Every escape earns a bonus move."),
            [throw("die 4"), _run_to(31, "card key")],
        ),
        Step(
            later("A dropped key"),
            later(
                "The monster had run another 8 squares, so it drew a penalty card. It throws to "
                "see how far you go back for your key."
            ),
            [read_on("die 1")],
        ),
        Step(
            later("The exit!"),
            later("Six squares to go. You need no exact throw: reaching the door is enough."),
            [throw("die 6"), Click(spot_id(36), later("Click the door"))],
        ),
    ),
    farewell=later(
        "A real corridor has 54 squares and a 20-minute clock, and two rare cards end the game at "
        "once. As the monster, you just throw and chase. H gives a hint."
    ),
)
