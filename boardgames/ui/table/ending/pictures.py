"""A small picture of a game's own board, as it stood at one step, ringed where that acted."""

from pygame import FRect, Surface

from boardgames.core.game import Action
from boardgames.core.match import Match
from boardgames.core.snapshot import snapshot_of
from boardgames.session.replay import Replay
from boardgames.ui.controls.widgets import Control, Picture
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas, square
from boardgames.ui.table.ending.contract import ending_of
from boardgames.ui.table.playback import Moves, Playback
from boardgames.ui.toolkit.scene import Scene

_LAID_OUT = FRect(0, 0, 830, 700)
_NO_MOVES = Moves(lambda action: None, lambda lasts: None, str)


def board_picture(scene: Scene, match: Match, step: int, pixels: tuple[int, int]) -> Surface:
    table = Playback(scene, Replay(match, step).snapshot, _NO_MOVES, lambda: None)
    table.board.show(table.seen.view, ())
    return _picture(table, set(ending_of(match.game).spots(match, step)), pixels)


def choice_picture(
    scene: Scene, match: Match, seat: int, action: Action | None, pixels: tuple[int, int]
) -> Surface:
    """As the seat sees it, with that action marked as a hint is."""
    table = Playback(scene, snapshot_of(match, seat), _NO_MOVES, lambda: None)
    table.board.show(table.seen.view, table.seen.actions if action else ())
    return _picture(table, {table.board.suggest(action)} if action else set(), pixels)


def _picture(table: Playback, ringed: set[str], pixels: tuple[int, int]) -> Surface:
    """Only the first live picture of the board, which holds its pieces, and what lies under it."""
    widgets = list(table.board.build(_LAID_OUT.copy(), _LAID_OUT.copy()))
    count = next(n for n, each in enumerate(widgets, 1) if isinstance(each, Picture) and each.live)
    pieces = widgets[count - 1].rect.clip(_LAID_OUT)
    scale = min(pixels[0] / pieces.width, pixels[1] / pieces.height)
    like = table.app.canvas.surface
    canvas = Canvas(Surface([round(side * scale) for side in _LAID_OUT.size], 0, like), scale)
    for widget in widgets[:count]:
        widget.draw(canvas, False)
    for spot in widgets:
        if isinstance(spot, Control) and spot.id in ringed:
            ring = square(spot.rect.center, min(spot.rect.size) + 32)
            for colour, width in ((theme.INK, 12), (theme.FOCUS, 7)):
                canvas.box(ring, None, colour, radius=ring.width, edge_width=width)
    cut = canvas.surface.subsurface(canvas.to_pixels(pieces).clip(canvas.surface.get_rect()))
    picture = Surface(pixels, 0, like)
    picture.fill(theme.BACKGROUND)
    picture.blit(cut, cut.get_rect(center=picture.get_rect().center))
    return picture
