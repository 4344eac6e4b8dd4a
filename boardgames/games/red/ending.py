"""RED's endings, played out on the board as it was left."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from math import copysign, sin

from pygame import FRect, Vector2

from boardgames.core.game import FORFEIT
from boardgames.core.match import Match
from boardgames.games.red.rules import routes
from boardgames.games.red.rules.board import Shape
from boardgames.games.red.rules.position import COLOURS
from boardgames.games.red.rules.state import RedState
from boardgames.games.red.scene import art
from boardgames.games.red.scene.board import spot_id
from boardgames.games.red.scene.layout import Layout
from boardgames.games.red.text.endings import caption
from boardgames.ui.drawing.layout import inset
from boardgames.ui.drawing.motion import ease_out, linear
from boardgames.ui.table.ending.contract import Act, Ending
from boardgames.ui.table.ending.sounds import beats, boom, notes, sweep
from boardgames.ui.table.ending.stage import CLIMAX, HEIGHT, WIDTH, Stage, lots
from boardgames.ui.table.ending.verdict import quitter

_MIDDLE = WIDTH / 2, HEIGHT / 2
_GREAT_EYE = 300


@lru_cache(maxsize=1)
def _circuit(shape: Shape, goal: str, width: float, height: float) -> tuple[Layout, str]:
    area = FRect(0, 0, width, height)
    layout = Layout(shape, inset(area, 10))
    return layout, art.circuit_shapes(area, layout, goal)


def _board(stage: Stage) -> tuple[RedState, Layout]:
    state = stage.match.state
    assert isinstance(state, RedState)
    layout, shapes = _circuit(state.position.shape, state.options.goal, *stage.area.size)
    stage.ground(shapes)
    return state, layout


def _stones(
    stage: Stage, state: RedState, layout: Layout, opacity: Callable[[int, str], float]
) -> None:
    for node, point in layout.points.items():
        if colour := state.position.colour_at(node):
            art.paint_stone(
                stage.canvas, point, layout.stone, colour, opacity=opacity(node, colour)
            )


def _core(layout: Layout) -> Vector2:
    """In the stage's own units."""
    return layout.core - layout.centre + _MIDDLE


def _shut_down(stage: Stage, layout: Layout, start: float) -> None:
    art.paint_core(stage.canvas, layout, min(stage.time, start) * 3)
    core = _core(layout)
    stage.put("dot", core, layout.edge * 1.2, "#0a1826", 0.85 * stage.span(start, start + 0.6))
    stage.put("icons/power", core, layout.edge * 0.6, "#7886a0", stage.span(start, start + 0.8))


def _connected(stage: Stage) -> None:
    state, layout = _board(stage)
    assert state.outcome is not None
    (seat,) = state.outcome.winners
    route = routes.player_route(state.position, state.options.goal, seat)
    assert route is not None
    colour, dimmed = art.SEAT_COLOURS[seat], 1 - 0.72 * stage.span(0, 0.6)
    _shut_down(stage, layout, CLIMAX)
    _stones(stage, state, layout, lambda node, _: 1 if node in route.nodes else dimmed)
    art.paint_chain(stage.canvas, layout, route.nodes, colour, stage.span(0.3, CLIMAX, linear))
    for number, node in enumerate(route.nodes):
        at = 0.3 + (CLIMAX - 0.3) * number / (len(route.nodes) - 1)
        flash = stage.pulse(at - 0.1, at + 0.4)
        stage.canvas.sprite("glow", layout.points[node], layout.stone * 3, "#ffffff", flash)
    for node in (route.nodes[0], route.nodes[-1]):
        stage.canvas.sprite("glow", layout.points[node], 170, colour, 0.7 * stage.span(1.7, 2.2))
        stage.sparks(layout.points[node], CLIMAX, colour, 240)


def _escaped(stage: Stage) -> None:
    state, layout = _board(stage)
    blown = stage.span(1.5, 2.6, ease_out)
    for node, point in layout.points.items():
        if colour := state.position.colour_at(node):
            away = point + (point - layout.core) * blown * (colour != "red")
            opacity = 1 if colour == "red" else 1 - 0.75 * blown
            art.paint_stone(stage.canvas, away, layout.stone, colour, opacity=opacity)
    if route := routes.red_route(state.position):
        art.paint_chain(stage.canvas, layout, route.nodes, art.RED, stage.span(0.1, 1.2, linear))
        stage.sparks(layout.points[route.nodes[-1]], 1.2, art.RED)
    for number, (near, _, _) in enumerate(lots(16) if blown else ()):  # into the world's wires
        heading = Vector2(1, 0).rotate(22.5 * number + 11)
        knee = layout.core + heading * (215 + 40 * near) * min(1, 2 * blown)
        end = knee + Vector2(copysign(640, heading.x), 0) * max(0, 2 * blown - 1)
        for start, stop in ((layout.core, knee), (knee, end)):
            stage.canvas.line(start, stop, art.RED, 3)
        stage.canvas.sprite("dot", knee, 13, "#ffd9c9")
    _great_eye(stage, layout, blown)
    stage.sparks(layout.core, 1.5, "#ffd9c9", 520)


def _great_eye(stage: Stage, layout: Layout, grown: float) -> None:
    least = min(1, layout.edge * 1.12 / _GREAT_EYE)
    core = _core(layout)
    shaken = core + Vector2(4 * sin(stage.time * 70) * stage.pulse(0, CLIMAX), 0)
    stage.put("glow", core, _GREAT_EYE * 1.6, "#ff2438", 0.8 * grown)
    stage.put("red/core", shaken, _GREAT_EYE, grown=least + (1 - least) * grown)


def _overrun(stage: Stage) -> None:
    state, layout = _board(stage)
    reach = max(point.distance_to(layout.core) for point in layout.points.values())
    for node, point in layout.points.items():
        at = 0.2 + 1.4 * point.distance_to(layout.core) / reach
        turned, colour = stage.span(at, at + 0.25), state.position.colour_at(node)
        if colour and turned < 1:
            art.paint_stone(stage.canvas, point, layout.stone, colour)
        stage.canvas.sprite("glow", point, layout.stone * 2.4, art.RED, stage.pulse(at, at + 0.5))
        art.paint_stone(stage.canvas, point, layout.stone, "red", opacity=turned)
    _great_eye(stage, layout, 0.45 * stage.span(1.6, 2.3, ease_out))


def _deadlock(stage: Stage) -> None:
    state, layout = _board(stage)
    fuses = [0.2 + 1.4 * lot[0] for lot in lots(layout.board.count + 1)]
    _stones(stage, state, layout, lambda n, _: 1 - 0.8 * stage.span(fuses[n], fuses[n] + 0.1))
    _shut_down(stage, layout, 1.2)
    stage.canvas.veil(0.4 * stage.span(0.8, CLIMAX))
    stage.put("icons/pause", _MIDDLE, 190, "#a0aec3", stage.span(1.6, 2.1))


def _given_up(stage: Stage) -> None:
    state, layout = _board(stage)
    lost = COLOURS[quitter(stage.match) or 0]
    art.paint_core(stage.canvas, layout, stage.time)
    _stones(stage, state, layout, lambda _, colour: colour != lost)
    for (node, point), lot in zip(layout.points.items(), lots(layout.board.count), strict=True):
        if state.position.colour_at(node) == lost:
            fallen = stage.span(0.2 + lot[0], 1 + lot[0], linear) ** 2
            art.paint_stone(stage.canvas, point + Vector2(0, 620 * fallen), layout.stone, lost)
    raised = stage.span(1.3, 2, ease_out)
    stage.put("endings/white-flag", (_MIDDLE[0] + 60, 200 - 30 * raised), 210, opacity=raised)


def _spots(match: Match, step: int) -> Iterator[str]:
    """The pair that was declared or thrown for."""
    for played in match.history[max(0, step - 2) : step]:
        if isinstance(played.state, RedState) and (pair := played.state.pair):
            yield from map(spot_id, (pair.white, pair.black))


ENDING = Ending(
    {
        "connected": Act(_connected, notes(0.3, 0.2, 262, 294, 330, 392, 440, 523, 587, 659)),
        "escaped": Act(_escaped, sweep(0.1, 1.3, 110, 6, 0.1) + boom(1.5, 1)),
        "overrun": Act(_overrun, beats(0.2, 0.09, 16, 180, 0.5) + sweep(1.3, 0.7, 147, 0.6)),
        "deadlock": Act(_deadlock, beats(0.2, 0.3, 4, 700) + sweep(1.1, 0.9, 440, 0.15)),
        FORFEIT: Act(_given_up, notes(0.4, 0.16, 880, 740, 587, 494, 370, 294, ring=0.12)),
    },
    caption,
    _spots,
    lost_by_all=("escaped", "overrun"),
)
