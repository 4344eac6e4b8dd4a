"""The fonts, SVG sprites and music that ship with the app."""

import re
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel or an executable has the folders inside the package; a checkout has them beside it.
ROOT = _PACKAGE if (_PACKAGE / "sprites").is_dir() else _PACKAGE.parent

TINT = "#ff00ff"  # what a sprite paints in this colour takes the colour asked for


def overlaid(ground: str, top: str, tint: str, share: float = 0.7) -> str:
    """The name of a sprite that is one on another, both of 100 x 100. `ground` may be empty."""
    return f"{ground}+{top} {tint} {share}"


@cache
def sprite_source(name: str) -> str:
    ground, plus, above = name.rpartition("+")
    if plus:
        top, tint, share = above.split()
        margin = 50 - 50 * float(share)
        placed = f'<g transform="translate({margin} {margin}) scale({share})">'
        shapes = placed + sprite_body(top).replace(TINT, tint) + "</g>"
        return svg(100, 100, (ground and sprite_body(ground)) + shapes)
    return (ROOT / "sprites" / f"{name}.svg").read_text(encoding="utf-8")


@cache
def sprite_body(name: str) -> str:
    """A sprite's shapes, to be placed inside another drawing."""
    return re.sub(r"</?svg[^>]*>", "", sprite_source(name))


def svg(width: float, height: float, body: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}">{body}</svg>'
    )


def music_file(game_id: str) -> Path:
    """A game need not have one."""
    return _PACKAGE / "games" / game_id / "music.ogg"
