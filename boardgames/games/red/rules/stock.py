"""The boards that come with RED. Turned half round, each swaps White and Black, so is fair."""

from boardgames.core.language import stored
from boardgames.games.red.rules.design import RedDesign
from boardgames.games.red.rules.grid import Outline

STANDARD = RedDesign(
    title=stored("Standard"),
    about=stored("The designer’s rhombus, in any of four sizes."),
    hexagons=Outline.rhombus(5).picture,
)
STOCK = (
    STANDARD,
    RedDesign(
        title=stored("Hourglass"),
        about=stored("Wide goals and a narrow waist, where the rim comes close to the core."),
        hexagons=(
            "o o o o o o o",
            " o o o o o o",
            "    o C o",
            " o o o o o o",
            "o o o o o o o",
        ),
    ),
    RedDesign(
        title=stored("Three Bridges"),
        about=stored(
            "Two holes leave three ways across, and the middle one leads through the core."
        ),
        hexagons=(
            "  o o o o o o o",
            " o o   o o   o o",
            "o o     C     o o",
            " o o   o o   o o",
            "  o o o o o o o",
        ),
    ),
    RedDesign(
        title=stored("Outbreak"),
        about=stored("A great hexagon in which RED is already awake, and the first gaps are open."),
        hexagons=(
            "   o o o o",
            "  o o o o o",
            " o o o o o o",
            "o o o C o o o",
            " o o o o o o",
            "  o o o o o",
            "   o o o o",
        ),
        red=(37, 60),
        empty=(17, 19, 78, 80),
    ),
)
