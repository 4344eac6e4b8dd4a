"""RED on the screen."""

from boardgames.core.language import later
from boardgames.games.red.scene.art import face_sprite
from boardgames.games.red.scene.board import RedBoard
from boardgames.games.red.scene.fists import FistDraw
from boardgames.games.red.scene.handbook import RULES, paint_cover, story
from boardgames.ui.table.board import Presentation, SeatDraw

SCENE = Presentation(
    board=RedBoard,
    paint_cover=paint_cover,
    rules=RULES,
    keys=(
        (later("Arrows"), later("Go from stone to stone")),
        (later("Enter"), later("Pick the stone, or let go of it")),
    ),
    face_sprite=face_sprite,
    marks_log=True,
    seat_draw=SeatDraw(later("Draw from a fist"), FistDraw),
    story=story,
)
