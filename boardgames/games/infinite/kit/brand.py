"""Black with two stripes, and each seat's colour and shape, as they are printed."""

from boardgames.core.language import tr, tr_stored
from boardgames.core.text import noted
from boardgames.games.infinite.content.cards import Card
from boardgames.games.infinite.content.scenarios import spoken
from boardgames.games.infinite.rules.options import InfiniteOptions
from boardgames.games.infinite.text.descriptions import emblem
from boardgames.paper import ink
from boardgames.paper.geometry import Box, Point, around, regular, star
from boardgames.paper.pen import Pen

BLACK, AMBER = "#0e0f12", "#ffb02e"
BRONZE = "#8a5200"  # amber that can be read on white
SEAT_COLOURS = ("#1565b8", "#c23a24", "#1d7a3c", "#8c6d00", "#7440b5", "#474c57")


def seat_name(options: InfiniteOptions, seat: int) -> str:
    scenario = options.the_scenario
    if scenario.format == "free":
        return tr("Player {number}", number=seat + 1)
    team = "AB"[scenario.team_of(seat, options.players)]
    return tr("Player {number}, team {team}", number=seat + 1, team=team)


def unit_name(card: Card, tag: str) -> str:
    """With its tag, since objectives call it by that."""
    name = tr_stored(card.name)
    if spoken(tag).lower() in ("", name.lower()):
        return name
    return noted(name, spoken(tag))


def leader(options: InfiniteOptions, team: str) -> int:
    """I37: the seat that owns a team's starting units."""
    return 0 if team == "A" else options.players // 2


def paint_mark(pen: Pen, seat: int, centre: Point, size: float, colour: str = "") -> None:
    """The same shapes as on the screen, so that no owner is told by colour alone."""
    radius = size / 2
    outlines = (
        regular(centre, radius * 0.85, 32),
        regular(centre, radius * 1.05, 4, 45),
        regular((centre[0], centre[1] + radius * 0.25), radius * 1.1, 3),
        regular(centre, radius, 4),
        star((centre[0], centre[1] + radius * 0.1), radius * 1.1, radius * 0.5, 5),
        star(centre, radius * 1.1, radius * 0.4, 4),
    )
    pen.polygon(outlines[seat], colour or SEAT_COLOURS[seat])


def paint_stripes(pen: Pen, box: Box, foot: float, width: float) -> None:
    """Fill the box. The stripes rise to the right from `foot`, which is measured from its left."""
    pen.box(box, BLACK)
    x, lean = box.x + foot, box.height * 0.7
    with pen.clipped(box):
        for left, right, colour in ((0, 1, AMBER), (1.25, 1.7, ink.WHITE)):
            a, b = x + left * width, x + right * width
            pen.polygon(
                [(a, box.bottom), (a + lean, box.y), (b + lean, box.y), (b, box.bottom)], colour
            )


def paint_portrait(
    pen: Pen, card: Card, picture: bytes | None, box: Box, colour: str, dark: bool = False
) -> None:
    """The user's picture; without one that can be read, the card's emblem."""
    if not (picture and pen.photo(picture, box)):
        pen.box(box, colour if dark else ink.pale(colour, 0.1))
        place = around(box.centre, min(box.width, box.height) * 0.8)
        pen.sprite(emblem(card), place, ink.WHITE if dark else colour)
