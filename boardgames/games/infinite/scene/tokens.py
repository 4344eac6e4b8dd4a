"""Units on the board, and the colour and shape of each team."""

from functools import partial

import pygame
from pygame import FRect, Vector2
from pygame.typing import Point

from boardgames.games.infinite.content.cards import Card, Character
from boardgames.games.infinite.content.objectives import written
from boardgames.games.infinite.scene.terrain import mixed
from boardgames.games.infinite.text import descriptions
from boardgames.storage import resources
from boardgames.ui.drawing import assets
from boardgames.ui.drawing.canvas import Canvas, square

TEAM_COLOURS = ("#5ab8ff", "#ff7a66", "#86ebac", "#ffd742", "#9f73f8", "#f5f5f5")
OUTLINE, PIP = "#14161f", "#7dff8e"
_FACES = ("#1f74e8", "#dc3229", "#14985a", "#dc9a00", "#7240d8", "#aab2c0")
# Disc, square, shield, diamond, burst and cross, about the origin.
_SHAPES = (
    "M-46 0A46 46 0 0 1 46 0A46 46 0 0 1-46 0Z",
    "M-36-42H36Q42-42 42-36V36Q42 42 36 42H-36Q-42 42-42 36V-36Q-42-42-36-42Z",
    "M-46-43Q0-35 46-43Q49 20 0 52Q-49 20-46-43Z",
    "M0-53Q33-33 53 0Q33 33 0 53Q-33 33-53 0Q-33-33 0-53Z",
    "M0-53L14-35L38-38L35-14L53 0L35 14L38 38L14 35L0 53L-14 35L-38 38L-35 14L-53 0L-35-14"
    "L-38-38L-14-35Z",
    "M-24-48H24V-24H48V24H24V48H-24V24H-48V-24H-24Z",
)
_SPAN = 1.3  # of a token's picture, with its shadow, pips and load, in token sizes
_MOST_PIPS = 8
_LOAD_COLOURS = {"blue": _FACES[0], "red": _FACES[1]}  # by the first word of its name
_PORTRAITS = {path.stem for path in (resources.ROOT / "sprites/infinite/figures").glob("*.svg")}


def team_colour(seat: int, team: int) -> str:
    """Light enough for text on a panel. Allies get shades of one colour."""
    return mixed(TEAM_COLOURS[team], "#ffffff", 0.28 * ((seat - team) % 3))


def _drawn(body: str) -> str:
    side = 100 * _SPAN
    style = f'transform="translate({side / 2} {side / 2})" stroke-linejoin="round"'
    return resources.svg(side, side, f"<g {style}>{body}</g>")


def team_mark(canvas: Canvas, centre: Point, size: float, seat: int, team: int) -> None:
    style = f'fill="{team_colour(seat, team)}" stroke="{OUTLINE}" stroke-width="8"'
    body = f'<path d="{_SHAPES[team]}" {style} transform="scale(0.9)"/>'
    canvas.drawing(body, partial(_drawn, body), square(centre, size * _SPAN))


def paint_token(
    canvas: Canvas,
    centre: Point,
    size: float,
    card: Character,
    seat: int,
    team: int,
    wounds_left: int,
    *,
    acted: bool = False,
    carrying: str = "",
    wounds: int | None = None,
    photo: bytes = b"",
    opacity: float = 1,
) -> None:
    """`carrying` is the thing's name.

    `wounds` is how many it has taken, for a unit whose W is not its card's.
    """
    lost = max(0, card.W - wounds_left) if wounds is None else wounds

    def paint(stamp: Canvas) -> None:
        middle = Vector2(stamp.area.center)

        def draw(body: str) -> None:
            stamp.drawing(body, partial(_drawn, body), stamp.area)

        draw(_base(seat, team, acted))
        picture = Canvas(pygame.Surface(stamp.surface.size, pygame.SRCALPHA), stamp.scale, stamp)
        if photo:
            picture.photo(photo, square(middle, size))
            _cut_out(picture, team)
        else:
            clothes = team_colour(seat, team)
            paint_figure(picture, middle - Vector2(0, 0.06 * size), size * 0.79, card, clothes)
        stamp.surface.blit(
            pygame.transform.grayscale(picture.surface) if acted else picture.surface
        )
        draw(_pips(max(0, wounds_left), lost) + (_TICK if acted else ""))
        if carrying:
            paint_load(stamp, middle + Vector2(0.34, -0.32) * size, size * 0.66, carrying)

    key = "token", card, seat, team, wounds_left, lost, acted, carrying, photo
    canvas.stamp(key, centre, (size * _SPAN,) * 2, paint, opacity)


def figure(card: Card) -> str:
    """Its sprite: a portrait for a character whose emblem has one, or else the emblem."""
    if isinstance(card, Character) and card.emblem in _PORTRAITS:
        return f"infinite/figures/{card.emblem}"
    return descriptions.emblem(card)


def paint_figure(
    canvas: Canvas, centre: Point, size: float, card: Card, clothes: str = "#ffb02e"
) -> None:
    sprite = figure(card)
    if sprite == descriptions.emblem(card):
        canvas.sprite(sprite, centre, size * 0.78, "#ffffff")
    else:
        canvas.sprite(sprite, centre, size, clothes)


def paint_load(
    canvas: Canvas, centre: Point, size: float, name: str, colour: str = "#ffd742"
) -> None:
    """A thing to carry, on the ground or on its bearer: a flag if it is called one, or a chest."""
    sprite = "banner" if "flag" in name or "banner" in name else "chest"
    colour = _LOAD_COLOURS.get(written(name).partition(" ")[0], colour)
    canvas.sprite(f"infinite/{sprite}", centre, size, colour)


def _cut_out(picture: Canvas, team: int) -> None:
    source = _drawn(f'<path d="{_SHAPES[team]}" fill="#ffffff" transform="scale(0.78)"/>')
    mask = assets.rasterise(source, picture.surface.size)
    picture.surface.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)


def _base(seat: int, team: int, acted: bool) -> str:
    rim, face, shape = team_colour(seat, team), _FACES[team], f'<path d="{_SHAPES[team]}"'
    if acted:
        rim, face = face, mixed(face, "#8b909c", 0.7)
    edge = f'stroke="{OUTLINE}" stroke-width="4.5"'
    return (
        f'{shape} fill="{OUTLINE}" opacity="0.3" transform="translate(3 10) scale(1.04)"/>'
        f'{shape} fill="{mixed(face, OUTLINE, 0.4)}" {edge} transform="translate(0 5)"/>'
        f'{shape} fill="{rim}" {edge}/>'
        f'{shape} fill="{face}" transform="scale(0.85)"/>'
    )


_TICK = (
    f'<circle cx="-35" cy="-35" r="15" fill="{OUTLINE}"/>'
    '<path d="M-43-35L-37-29L-27-41" fill="none" stroke="#ffffff" stroke-width="5"/>'
)


def _pips(left: int, lost: int) -> str:
    """Full for each wound that it can still take, and hollow for each that it has taken."""
    count = min(left + lost, max(left, _MOST_PIPS))
    if not count:
        return ""
    step = min(21, 92 / count)
    plate = FRect(-step * count / 2 - 2.5, 32, step * count + 5, 21)
    place = f'x="{plate.x}" y="{plate.y}" width="{plate.width}" height="{plate.height}"'
    body = f'<rect {place} rx="6" fill="{OUTLINE}"/>'
    for n in range(count):
        place = f'x="{plate.x + 5.5 + n * step}" y="37" width="{step - 6}" height="11" rx="1.5"'
        fill, edge = (PIP, PIP) if n < left else ("none", "#8a7f8a")
        body += f'<rect {place} fill="{fill}" stroke="{edge}" stroke-width="2"/>'
    return body
