"""The variant in words, for the rules page and the printed rules."""

from boardgames.core.language import later

DICE_IN_HAND = later(
    "This variant is by the makers of this app, not by the game’s designer. Nobody throws to move. "
    "Instead each side throws two dice in the open, and holds four numbers: their tops and their "
    "bottoms. A 6 and a 2 give 1, 2, 5 and 6.\n"
    "On your turn, use any one of your numbers as your throw. After the fourth, throw both dice "
    "again at once, so that your opponent always sees what you can do.\n"
    "Escapes, bonus moves and distances are thrown as usual. A card that swaps rolls swaps the two "
    "hands, and one that has dice thrown again leaves the hands alone."
)
