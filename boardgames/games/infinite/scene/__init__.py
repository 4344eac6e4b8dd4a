"""Infinite Strategy on the screen."""

from boardgames.core.language import later
from boardgames.games.infinite.scene.board import InfiniteBoard
from boardgames.games.infinite.scene.chapters import CHAPTERS
from boardgames.games.infinite.scene.handbook import RULES, paint_cover, story
from boardgames.ui.table.board import Presentation

SCENE = Presentation(
    board=InfiniteBoard,
    paint_cover=paint_cover,
    rules=RULES,
    keys=(
        (later("Arrows"), later("Go from cell to cell, or through your hand")),
        (later("Enter"), later("Pick the card, slot, cell or target, or select a unit")),
    ),
    has_cards=True,
    wings=True,
    pause_share=0.3,
    story=story,
    chapters=CHAPTERS,
)
