"""Hearts and Minds on the screen."""

from boardgames.core.language import later
from boardgames.games.village.scene.board import VillageBoard
from boardgames.games.village.scene.handbook import RULES, paint_cover, story
from boardgames.ui.table.board import Presentation

SCENE = Presentation(
    board=VillageBoard,
    paint_cover=paint_cover,
    rules=RULES,
    keys=(
        (later("Arrows"), later("With a piece picked, go from place to place")),
        (later("Enter"), later("Send the piece there, to do its job")),
        ("J", later("With a piece picked: only move, do the job, or repeat it")),
        ("O", later("Send the last piece by another road")),
    ),
    has_dice=False,
    has_cards=True,
    story=story,
)
