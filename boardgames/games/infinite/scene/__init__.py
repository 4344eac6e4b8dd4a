"""Infinite Strategy on the screen."""

from boardgames.games.infinite.scene.board import InfiniteBoard
from boardgames.games.infinite.scene.handbook import RULES, paint_cover, story
from boardgames.ui.table.board import Presentation

PRESENTATION = Presentation(
    board=InfiniteBoard,
    paint_cover=paint_cover,
    rules=RULES,
    has_cards=True,
    pause_share=0.3,
    story=story,
)
