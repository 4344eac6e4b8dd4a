"""Hearts and Minds on the screen."""

from boardgames.games.village.scene.board import VillageBoard
from boardgames.games.village.scene.handbook import RULES, paint_cover, story
from boardgames.ui.table.board import Presentation

SCENE = Presentation(
    board=VillageBoard,
    paint_cover=paint_cover,
    rules=RULES,
    keys=(
        ("Arrows", "With a piece picked, go from place to place"),
        ("Enter", "Send the piece there, to do its job"),
        ("J", "With a piece picked: only move, do the job, or repeat it"),
        ("O", "Send the last piece by another road"),
    ),
    has_dice=False,
    has_cards=True,
    story=story,
)
