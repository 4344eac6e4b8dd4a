"""The game in words. Rules import nothing from here."""

from boardgames.core.game import Text
from boardgames.games.infinite.text.edit_refusals import EDIT_REFUSALS
from boardgames.games.infinite.text.events import dice_caption, line
from boardgames.games.infinite.text.refusals import REFUSALS

TEXT = Text(line, dice_caption, REFUSALS | EDIT_REFUSALS)
