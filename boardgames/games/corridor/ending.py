"""Dorm Escape's endings, seen from the side: the last yards of the hall."""

from math import sin

from pygame import FRect

from boardgames.core.game import FORFEIT
from boardgames.core.match import Match
from boardgames.games.corridor.drawing import MARKERS, MONSTER_PAWNS, SURVIVOR_PAWN
from boardgames.games.corridor.rules.options import CorridorOptions
from boardgames.games.corridor.rules.position import MONSTER
from boardgames.games.corridor.rules.state import CorridorState
from boardgames.games.corridor.scene.board import spot_id
from boardgames.games.corridor.text.endings import caption
from boardgames.ui.drawing.motion import ease_out, linear
from boardgames.ui.table.ending.contract import Act, Ending
from boardgames.ui.table.ending.sounds import beats, boom, notes, sweep
from boardgames.ui.table.ending.stage import CLIMAX, LENGTH, WIDTH, Stage, lots
from boardgames.ui.table.ending.verdict import quitter

_DOOR, _DOOR_SIZE = (970, 270), (180, 260)
_GROUND, _PAWN = 462, 190


def _hall(stage: Stage, opened: float = 0) -> None:
    stage.backdrop("endings/hall")
    x, y = _DOOR
    doorway = FRect(stage.at((x - 90, y - 130)), _DOOR_SIZE)
    with stage.canvas.clipped(doorway):
        stage.put("endings/daylight", _DOOR, 260, opacity=bool(opened))
        for side in (-1, 1):
            stage.put("endings/door", (x + side * (45 + 84 * opened), y), 260)
    stage.put("endings/beam", (770, 460), 640, opacity=opened)
    stage.put("glow", _DOOR, 440, "#fff3bf", 0.4 * opened)


def _pawn(stage: Stage, sprite: str, x: float, lift: float = 0, opacity: float = 1) -> None:
    stage.put("shadow", (x, _GROUND - 6), 110, opacity=0.7 * opacity)
    stage.put(sprite, (x, _GROUND - _PAWN * 0.44 - lift), _PAWN, opacity=opacity)


def _afraid(stage: Stage, x: float, lift: float = 0, opacity: float = 1) -> None:
    x += 3 * sin(stage.time * 50) * (stage.time < LENGTH)
    _pawn(stage, SURVIVOR_PAWN, x, lift, opacity)
    stage.put("endings/afraid", (x, _GROUND - _PAWN * 0.44 - lift), _PAWN, opacity=opacity)


def _monsters(stage: Stage, x: float, lift: float = 0) -> None:
    for number in reversed(range(len(stage.match.seats) - 1)):
        _pawn(stage, MONSTER_PAWNS[number], x - 165 * number, lift)


def _gas(stage: Stage, start: float, gap: float = 250, middle: float = WIDTH / 2) -> None:
    """It closes in from both sides, and leaves a `gap` on either side of the `middle`."""
    closed = stage.span(start, start + 2, ease_out)
    for number, (far, high, _) in enumerate(lots(12) if closed else ()):
        away = gap + 60 + 330 * far + 620 * (1 - closed)
        stage.put("corridor/gas", (middle + away * (-1) ** number, 130 + 360 * high), 340)


def _door(stage: Stage) -> None:
    _hall(stage, stage.span(0.8, 1.5))
    _monsters(stage, 520 * stage.span(0, 1.6, ease_out) - 60, 16 * stage.hop(0, 1.4, 5))
    out = stage.span(1.4, 2)
    x, lift = 250 + 720 * stage.span(0, 1.7), 26 * stage.hop(0, 1.6, 6) + 30 * stage.hop(2, 3.2, 3)
    centre = x, _GROUND - _PAWN * 0.44 - lift - 52 * out
    stage.put(SURVIVOR_PAWN, centre, _PAWN, grown=1 - 0.22 * out)
    stage.sparks(stage.at(_DOOR), 1.5, "#fff3bf", 330)


def _pipe(stage: Stage) -> None:
    stage.backdrop("endings/yard")
    with stage.canvas.clipped(FRect(stage.at((434, 54)), (122, 126))):
        stage.put(MONSTER_PAWNS[0], (495, 270 - 135 * stage.span(1, 1.5, ease_out)), 150)
    x = 495 + 150 * stage.span(0.1, 0.6) + 230 * stage.span(1.7, 2.5)
    y = 115 - 50 * stage.pulse(0.1, 0.6) + 285 * stage.span(0.7, 1.6, linear) ** 2
    stage.put(SURVIVOR_PAWN, (x, y - 34 * stage.hop(1.7, 3.3, 5)), 150)
    stage.sparks(stage.at((645, 462)), 1.6, "#fff3bf", 130)


def _caught(stage: Stage) -> None:
    _hall(stage)
    _afraid(stage, 330 + 370 * stage.span(0, 1.4, linear), 22 * stage.hop(0, 1.4, 5))
    leap = stage.span(0.8, 1.45, linear)
    lift = 190 * stage.pulse(0.8, 1.45) + 14 * stage.hop(2, 3.2, 3)
    _monsters(stage, 260 * stage.span(0, 0.8, linear) + 325 * leap - 20, lift)
    slash = stage.span(1.45, 1.6, ease_out)
    stage.put("endings/claws", (700, 350), 280, opacity=slash - stage.span(2, 2.6), grown=slash)
    stage.sparks(stage.at((650, 370)), 1.45, "#96ff63", 260)
    _gas(stage, 1.4)


def _failed_escape(stage: Stage) -> None:
    _hall(stage)
    _pawn(stage, MONSTER_PAWNS[0], 780, 16 * stage.hop(2, 3.2, 3))
    tries = 130 * stage.hop(0.5, 1.7, 2)
    _afraid(stage, 200 + 330 * stage.span(0, 0.6, ease_out) + tries, tries * 0.5)
    for at in (0.8, 1.4):
        stage.sparks(stage.at((720, 330)), at, "#ffffff", 130)
    stage.put("cross", _DOOR, 150, "#ff5964", grown=stage.span(1.7, 2, ease_out))
    _gas(stage, 1.5, 330)


def _third_overtake(stage: Stage) -> None:
    _hall(stage)
    _afraid(stage, 480 + 70 * stage.span(0, 1.5))
    leap = stage.span(0.5, 1.5, linear)
    _pawn(
        stage, MONSTER_PAWNS[0], 200 * stage.span(0, 0.5) + 570 * leap, 210 * stage.pulse(0.5, 1.5)
    )
    rules = stage.match.options
    assert isinstance(rules, CorridorOptions)
    count = rules.overtake_limit
    for number in range(count):
        at = 1.7 - 0.9 * (count - 1 - number) / count
        struck = stage.span(at, at + 0.25, ease_out)
        stage.put(MARKERS[0], (650 + 110 * (number - (count - 1) / 2), 170), 92, grown=struck)
    _gas(stage, 1.6, 300)


def _infected(stage: Stage) -> None:
    _hall(stage)
    turned = stage.span(1.4, 2)
    _afraid(stage, 640 - 260 * (1 - stage.span(0, 0.7, ease_out)), opacity=1 - turned)
    _pawn(stage, MONSTER_PAWNS[0], 640, 18 * stage.hop(2.1, 3.3, 3), turned)
    for number in range(4):
        swirl = 110 * sin(stage.time * 4 + 1.6 * number)
        puff = 640 + swirl, 440 - 45 * number
        stage.put("corridor/gas", puff, 340, opacity=stage.pulse(0.6, 2.5))
    stage.sparks(stage.at((640, 360)), 1.7, "#96ff63", 280)
    _gas(stage, 0, 200)


def _timeout(stage: Stage) -> None:
    _hall(stage, 1 - stage.span(1.2, 1.5))
    x, y = _DOOR
    with stage.canvas.clipped(FRect(stage.at((x - 100, y - 138)), (200, 270))):
        stage.put("endings/shutter", (x, y - 273 + 270 * stage.span(0.3, 1.5, linear)), 270)
    stage.put("glow", (x, 100), 240, "#ff2438", 0.3 + 0.6 * stage.hop(0, 3, 6))
    _afraid(stage, 200 + 590 * stage.span(0, 1.7), 22 * stage.hop(0, 1.6, 6))
    stage.sparks(stage.at((x, 400)), 1.5, "#ffd742", 200)
    _gas(stage, 1.5, 240, 850)


def _given_up(stage: Stage) -> None:
    raised = stage.span(0.4, 1.2, ease_out)
    if stage.match.state.roles[quitter(stage.match) or 0] == MONSTER:
        _hall(stage, stage.span(1.2, 1.9))
        stage.put("endings/white-flag", (575, 330 - 50 * raised), 170, opacity=raised)
        _monsters(stage, 450)
        _pawn(stage, SURVIVOR_PAWN, 720 + 110 * stage.span(1.4, 2.2), 26 * stage.hop(1.4, 3.2, 5))
    else:
        _hall(stage)
        stage.put("endings/white-flag", (795, 330 - 50 * raised), 170, opacity=raised)
        _afraid(stage, 700)
        _monsters(stage, 560 * stage.span(0.3, CLIMAX) - 80, 14 * stage.hop(0.3, CLIMAX, 5))
        _gas(stage, 1.4, 330)


def _spots(match: Match, step: int) -> list[str]:
    """The survivor's, and that of each monster that has just moved."""
    before, after = match.until(step - 1).state, match.history[step - 1].state
    assert isinstance(before, CorridorState)
    assert isinstance(after, CorridorState)
    now = after.position
    monsters = zip(before.position.monsters, now.monsters, strict=False)
    moved = [monster.square for was, monster in monsters if monster.square != was.square]
    return [spot_id(min(square, now.options.door)) for square in (now.square, *moved)]


ENDING = Ending(
    {
        "door": Act(_door, beats(0.1, 0.26, 6, 190) + sweep(0.8, 0.9, 300, 3, 0.25)),
        "pipe": Act(_pipe, notes(0.1, 0, 660) + sweep(0.7, 0.9, 1400, 0.3) + beats(1.6, 0, 1, 120)),
        "caught": Act(_caught, beats(0, 0.2, 5, 150) + sweep(0.8, 0.6, 90, 2.5, 0.4) + boom(1.45)),
        "failed_escape": Act(_failed_escape, boom(0.8, 0.25) + boom(1.4, 0.4)),
        "third_overtake": Act(
            _third_overtake, sweep(0.5, 0.7, 200, 3, 0.7) + beats(1.2, 0.3, 3, 110, 0.5)
        ),
        "infected": Act(
            _infected, sweep(0, 1.5, 900, 0.5, 0.95) + notes(1, 0.12, 311, 233, 277, 208, 247, 156)
        ),
        "timeout": Act(_timeout, notes(0, 0.25, 880, 660, 880, 660, 880, 660) + boom(1.5)),
        FORFEIT: Act(_given_up, sweep(0.3, 0.8, 520, 0.5, 0.2) + beats(0.9, 0.3, 3, 120)),
    },
    caption,
    _spots,
)
