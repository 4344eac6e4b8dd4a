"""Dorm Escape on the screen."""

from boardgames.core.language import later
from boardgames.games.corridor.scene.board import CorridorBoard
from boardgames.games.corridor.scene.handbook import RULES, paint_cover, story
from boardgames.ui.table.board import Presentation

SCENE = Presentation(
    board=CorridorBoard,
    paint_cover=paint_cover,
    rules=RULES,
    keys=(
        (later("Arrows"), later("Go through the lit squares")),
        (later("Enter"), later("Run to the square")),
    ),
    has_cards=True,
    story=story,
)
