"""The stones as they stand on the screen, and how each event moves them."""

from functools import partial

from pygame import Vector2

from boardgames.games.red.rules.actions import Pair
from boardgames.games.red.rules.dice import Roll, roll_of
from boardgames.games.red.rules.events import (
    Captured,
    CutOff,
    Declared,
    Infected,
    Passed,
    RedEvent,
    Thrown,
)
from boardgames.games.red.rules.position import Position
from boardgames.games.red.rules.state import RedState
from boardgames.games.red.scene import art
from boardgames.games.red.scene.layout import Layout
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.motion import Cue, Script, Tween, ease_out

_CUT_OFF_SECONDS = 1.6  # a large group falls faster, so that it takes about this long


class Stage:
    def __init__(self, state: RedState) -> None:
        self.position: Position = state.position
        self.pair: Pair | None = state.pair
        self.roll: Roll | None = None  # the throw whose effects are playing out
        self._slid = 1.0
        self._falling: dict[int, float] = {}
        self._reddening: dict[int, float] = {}

    def animate(self, event: RedEvent) -> Script:
        match event:
            case Declared(pair=pair):
                self.pair = pair
                yield Cue("slide")
                yield Tween(0.32, self._slide)
            case Thrown(faces=faces):
                self.roll = roll_of(faces)
            case Passed():
                yield Cue("pass")
                yield Tween(0.45)
            case Captured(node=node):
                yield Cue("capture")
                yield from self._remove(node, 0.45)
            case Infected(nodes=nodes):
                for node in nodes:
                    yield Cue("alarm")
                    yield from self._redden(node, 0.45)
            case CutOff(nodes=nodes, by_red=by_red):
                yield from self.send_home()
                seconds = max(0.15, min(0.3, _CUT_OFF_SECONDS / len(nodes)))
                for node in nodes:
                    yield Cue("alarm" if by_red else "crumble")
                    yield from (self._redden if by_red else self._remove)(node, seconds)

    def send_home(self) -> Script:
        """What is left of the declared pair goes back to its nodes."""
        if self.pair:
            yield Tween(0.25, lambda t: self._slide(1 - t))
            self.pair = None

    def _slide(self, share: float) -> None:
        self._slid = share

    def _remove(self, node: int, seconds: float) -> Script:
        yield Tween(seconds, partial(self._falling.__setitem__, node), ease_out)
        del self._falling[node]
        self.position = self.position.without(1 << node)

    def _redden(self, node: int, seconds: float) -> Script:
        yield Tween(seconds, partial(self._reddening.__setitem__, node))
        del self._reddening[node]
        self.position = self.position.turned_red(1 << node)

    def point(self, layout: Layout, node: int) -> Vector2:
        if self.pair and self.pair.nodes >> node & 1:
            return layout.points[node].lerp(layout.declared_point(self.pair, node), self._slid)
        return layout.points[node]

    def paint(self, canvas: Canvas, layout: Layout, dimmed: int, numbered: int) -> None:
        """Draw every stone. Those in the mask `dimmed` step back; those in play are `numbered`."""
        declared = self.pair.nodes if self.pair else 0
        for node in sorted(layout.points, key=lambda node: declared >> node & 1):
            colour = self.position.colour_at(node)
            if colour is None:
                continue
            point, size = self.point(layout, node), layout.stone
            number = node if (numbered | declared) >> node & 1 else 0
            if declared >> node & 1:
                canvas.sprite("dashed-ring", layout.points[node], size * 0.7, "#7fa6c0", self._slid)
                canvas.sprite("glow", point, size * 1.6, "#ffffff", 0.4 * self._slid)
            if (fallen := self._falling.get(node)) is not None:
                art.paint_stone(canvas, point, size * (1 - 0.7 * fallen), colour, 0, 1 - fallen)
                _burst(canvas, point, size, fallen, art.SEAT_COLOURS[colour == "black"])
            elif (reddened := self._reddening.get(node)) is not None:
                canvas.line(layout.core, layout.core.lerp(point, min(1, 3 * reddened)), art.RED, 2)
                art.paint_stone(canvas, point, size, colour, node, 1 - reddened)
                art.paint_stone(canvas, point, size, "red", node, reddened)
                _burst(canvas, point, size, reddened, art.RED)
            elif dimmed >> node & 1:
                canvas.sprite("dot", point, size * 0.76, theme.BACKGROUND)
                art.paint_stone(canvas, point, size, colour, number, opacity=0.55)
            else:
                art.paint_stone(canvas, point, size, colour, number)


def _burst(canvas: Canvas, centre: Vector2, size: float, progress: float, colour: str) -> None:
    canvas.sprite("glow", centre, size * 2.2, colour, 1 - progress)
    canvas.sprite("ring", centre, size * (0.8 + round(progress * 6) / 6), colour, 1 - progress)
    for spark in range(8):
        flight = Vector2(size * (0.4 + progress * (0.7 + 0.35 * (spark % 2))), 0)
        canvas.sprite("dot", centre + flight.rotate(45 * spark + 20), 5, colour, 1 - progress)
