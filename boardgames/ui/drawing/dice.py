"""Dice as tumbling cubes. Each frame is a sprite, projected from the die's true faces."""

from collections.abc import Callable
from math import pi, sin

from pygame import Vector2, Vector3
from pygame.typing import Point

from boardgames.core.chance import Die
from boardgames.storage import resources
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas, square
from boardgames.ui.drawing.theme import Style

FRAMES = 26
_VIEW = 176  # side of a frame's drawing, in which the cube's edge is 100
_X, _Y, _Z = Vector3(1, 0, 0), Vector3(0, 1, 0), Vector3(0, 0, 1)
# Each side's outward normal, then its own right and down. The first faces the viewer.
_SIDES = ((_Z, _X, _Y), (_X, -_Z, _Y), (-_Y, _X, _Z), (_Y, _X, -_Z), (-_X, _Z, _Y), (-_Z, -_X, _Y))
_LIGHT = Vector3(-0.15, -0.35, 0.92).normalize()

FaceSprite = Callable[[str], str]
"""Names the sprite, 100 x 100, of a face; or nothing, for one that is written out."""


def pip_face(face: str) -> str:
    return f"dice/{face}"


def draw_face(
    canvas: Canvas, face: str, sprite: str, centre: Point, size: float, opacity: float = 1
) -> None:
    """Without a sprite, the face is written out."""
    canvas.sprite(
        sprite or ("dice/many" if face.isdecimal() else "dice/blank"), centre, size, opacity=opacity
    )
    if not sprite:
        style = Style(size * 0.46, theme.DISPLAY, theme.INK)
        text = face.replace("_", " ")[:8]
        share = min(1, 0.85 * size / canvas.text_width(text, style))
        canvas.label(text, centre, style._replace(size=style.size * share), opacity)


def draw_die(
    canvas: Canvas,
    centre: Point,
    edge: float,
    die: Die,
    face: str,
    sprite_of: FaceSprite,
    *,
    progress: float = 1.0,
    variant: int = 0,
    opacity: float = 1.0,
) -> None:
    """Draw a die `progress` of the way through a throw that settles on `face`."""
    if len(die) != len(_SIDES) or not all(map(sprite_of, die)):
        # It is no cube that can be projected, so it hops, and runs through its faces.
        shown = die[(die.index(face) + round(7 * (1 - progress)) * 3) % len(die)]
        hop = Vector2(0, 0.3 * edge * abs(sin(progress * 3 * pi)) * (1 - progress))
        sprite = sprite_of(shown) if all(map(sprite_of, die)) else ""
        draw_face(canvas, shown, sprite, Vector2(centre) - hop, edge * 1.2, opacity)
        return
    # As on a real die, the first face lies opposite the last, and so on inward.
    front = die.index(face)
    right, top = (side for side in range(3) if side not in (front, 5 - front))
    sprites = tuple(
        sprite_of(die[side]) for side in (front, right, top, 5 - top, 5 - right, 5 - front)
    )
    frame = round(progress * FRAMES)
    left = 1 - frame / FRAMES
    bounce = abs(sin(left * 2.5 * pi)) * left
    ground = Vector2(centre) + Vector2(-0.5 * edge * left**2, 0)
    canvas.sprite("shadow", ground + Vector2(0, edge * 0.16), edge * 1.75, opacity=opacity)
    canvas.drawing(
        (sprites, frame, variant % 4),
        lambda: _frame(sprites, left, variant % 4),
        square(ground - Vector2(0, 0.3 * edge * bounce), edge * _VIEW / 100),
        opacity,
    )


def _frame(sprites: tuple[str, ...], left: float, variant: int) -> str:
    axis = Vector3(0.35, 1, 0.45).rotate_z(55 * variant)
    angle = -(400 + 50 * variant) * left**1.7

    def turned(vector: Vector3) -> Vector3:
        return vector.rotate(angle, axis).rotate_y(-13).rotate_x(-15)

    body, faces = [], []
    for (normal, right, down), sprite in zip(_SIDES, sprites, strict=True):
        facing, across, along = turned(normal), turned(right), turned(down)
        if facing.z < 0.02:
            continue
        corner = (facing - across - along) * 50 + Vector3(_VIEW / 2, _VIEW / 2, 0)
        numbers = (across.x, across.y, along.x, along.y, corner.x, corner.y)
        group = f'<g transform="matrix({" ".join(f"{n:.3f}" for n in numbers)})">'
        shade = 0.6 * (1 - max(0.0, facing.dot(_LIGHT)))
        body.append(f'{group}<rect width="100" height="100" rx="7" fill="#4a5568"/></g>')
        faces.append(
            f"{group}{resources.sprite_body(sprite)}"
            f'<rect x="1" y="1" width="98" height="98" rx="12" opacity="{shade:.2f}"/></g>'
        )
    return resources.svg(_VIEW, _VIEW, "".join(body + faces))
