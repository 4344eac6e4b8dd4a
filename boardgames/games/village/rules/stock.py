"""The maps that come with Hearts and Minds."""

from boardgames.core.language import stored
from boardgames.games.village.rules.design import Place, VillageDesign

# The order of places and links is that of the legal orders, which seeded games follow.
STANDARD = VillageDesign(
    title=stored("Standard"),
    about=stored("Two villages, and three roads from the base."),
    places=(
        Place("border", 50, 7, "", ("ridge",)),
        Place("trail", 50, 25, "Ridge", ("border", "west", "east")),
        Place("village", 12, 44, "West", ("ridge", "market", "valley", "river")),
        Place("village", 88, 44, "East", ("ridge", "market", "valley", "quarry")),
        Place("road", 50, 44, "Market", ("west", "east")),
        Place("road", 50, 66, "Valley", ("base", "west", "east")),
        Place("road", 20, 78, "River", ("base", "west")),
        Place("road", 80, 78, "Quarry", ("base", "east")),
        Place("base", 50, 92, "", ("valley", "river", "quarry")),
    ),
)
STOCK = (
    STANDARD,
    VillageDesign(
        title=stored("Three Villages"),
        about=stored("A longer campaign, in which every road from the base serves the middle."),
        places=(
            Place("border", 50, 7),
            Place("trail", 30, 24, "Ridge", ("border", "west", "mill_village")),
            Place("trail", 70, 24, "Pass", ("border", "east", "mill_village")),
            Place("village", 11, 46, "West"),
            Place("village", 50, 44, "Mill"),
            Place("village", 89, 46, "East"),
            Place("road", 33, 68, "Valley", ("base", "west", "mill_village")),
            Place("road", 67, 68, "Market", ("base", "east", "mill_village")),
            Place("road", 17, 86, "River", ("base", "west")),
            Place("road", 83, 86, "Quarry", ("base", "east")),
            Place("base", 50, 92),
        ),
    ),
)
