"""The game in words. Rules import nothing from here."""

from boardgames.core.game import Text
from boardgames.games.village.text.events import line
from boardgames.games.village.text.refusals import REFUSALS

TEXT = Text(line, lambda rolled: "", REFUSALS)  # it has no dice
