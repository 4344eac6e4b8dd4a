"""The endings of Hearts and Minds: the road below the two villages."""

from functools import partial

from boardgames.core.game import FORFEIT
from boardgames.core.language import later
from boardgames.core.match import Match
from boardgames.games.village.drawing import INK, SIDE_INKS
from boardgames.games.village.rules.board import AGENTS, BLUE, RED
from boardgames.games.village.rules.state import VillageState
from boardgames.games.village.scene.controls import place_id
from boardgames.games.village.scene.reveal import Reveal
from boardgames.games.village.text import endings
from boardgames.games.village.text.names import SIDE_NAMES
from boardgames.lab.review.moments import Lead
from boardgames.ui.drawing.motion import ease_out, linear
from boardgames.ui.table.ending.contract import Act, Ending, Sequel
from boardgames.ui.table.ending.sounds import beats, boom, notes, sweep
from boardgames.ui.table.ending.stage import CLIMAX, LENGTH, Stage, lots
from boardgames.ui.table.ending.verdict import quitter

_VILLAGES = 330, 950
_ROAD = 394  # the height of a truck's middle


def _valley(stage: Stage, winner: int) -> None:
    """By day if Blue has won. The winner's flags go up over the villages."""
    stage.backdrop("endings/valley-day" if winner == BLUE else "endings/valley-dusk")
    raised = stage.span(1.3, 2.2)
    for x in _VILLAGES:
        stage.box((x - 42, 70, 5, 190), INK, 2)
        stage.put("endings/pennant", (x + 12, 200 - 94 * raised), 100, SIDE_INKS[winner], raised)
        stage.put("village/village", (x, 240), 190)


def _truck(stage: Stage, x: float, lift: float = 0) -> None:
    stage.put("endings/truck", (x, _ROAD - lift), 210)


def _drives_in(stage: Stage, until: float) -> None:
    _truck(stage, 760 * stage.span(0, until, ease_out) - 120, 3 * stage.hop(0, until, 7))


def _sentiment(stage: Stage) -> None:
    _valley(stage, BLUE)
    for number in range(4):
        start, x = 0.8 + 0.18 * number, _VILLAGES[number % 2] + 60 * (number // 2) - 30
        flown = stage.span(start, start + 0.6)
        place = 620 + (x - 620) * flown, 380 - 60 * flown - 130 * stage.pulse(start, start + 0.6)
        stage.put("village/load", place, 54, opacity=4 * flown)
    _drives_in(stage, 0.9)
    for number, (across, high, late) in enumerate(lots(12)):
        risen = stage.span(1.5 + 0.6 * late, LENGTH, ease_out)
        place = _VILLAGES[number % 2] + 300 * (across - 0.5) * risen, 240 - 170 * high * risen
        stage.put("infinite/heart", place, 24 + 8 * (number % 3), "#ff5d7a", 3 * risen)


def _strength(stage: Stage) -> None:
    _valley(stage, RED)
    stage.put("village/ied", (720, 446), 50, opacity=1 - stage.span(1.2, 1.3))
    for number, (across, _, late) in enumerate(lots(10)):
        risen = stage.span(1.25 + 0.5 * late, LENGTH, ease_out)
        place = 700 + 130 * (across - 0.3) * risen, 400 - 32 * number * risen
        stage.put("glow", place, 110 + 40 * (number % 3), "#221c22", 3 * risen)
    x = 760 * stage.span(0, 1.2, linear) - 120 - 70 * stage.span(1.2, 1.8, ease_out)
    _truck(stage, x, 80 * stage.pulse(1.2, 1.8))
    burst = stage.span(1.2, 1.45, ease_out)
    stage.put("village/blast", (720, 380), 330, opacity=1 - stage.span(1.6, 2.1), grown=burst)
    stage.put(
        "emblems/flame",
        (720, 415 - 5 * stage.hop(1.8, LENGTH, 6)),
        76,
        "#ff9a3c",
        stage.span(1.7, 2),
    )
    stage.sparks(stage.at((720, 420)), 1.2, "#ffd742", 380)


def _aid_short(stage: Stage) -> None:
    _valley(stage, RED)
    _drives_in(stage, 0.7)
    for number, (x, y) in enumerate(((640, 210), (606, 270), (674, 270))):
        gone = stage.span(0.7 + 0.35 * number, 1 + 0.35 * number)
        stage.put("village/load", (x, y), 72, opacity=1 - 0.75 * gone)
    stage.put("cross", (640, 245), 130, SIDE_INKS[RED], grown=stage.span(1.7, 2, ease_out))


def _bankrupt(stage: Stage) -> None:
    _valley(stage, BLUE)
    for number, (across, _, late) in enumerate(lots(14)):
        flown = stage.span(0.1 + late, 0.8 + late, linear)
        place = 640 + 520 * (across - 0.5) * flown, 250 - 420 * flown + 640 * flown**2
        stage.put("infinite/coin", place, 34 + 6 * (number % 2), "#e0a010", 5 * (1 - flown))
    stage.put("village/bank", (640, 250), 160)
    stage.put("cross", (640, 250), 150, SIDE_INKS[BLUE], grown=stage.span(1.6, 1.9, ease_out))
    _agents_leave(stage)


def _agents_leave(stage: Stage) -> None:
    for number, agent in enumerate(AGENTS):
        x = 640 + 100 * number + 800 * stage.span(1.3 + 0.1 * number, 3, linear) ** 2
        stage.put(f"village/{agent}", (x, 420 - 16 * stage.hop(1.3, 3, 7 + number)), 80)
    _truck(stage, 760 * stage.span(0.8, 3) - 120, 3 * stage.hop(0.8, 3, 9))


def _blue_leaves(stage: Stage) -> None:
    _truck(stage, 420 + 1000 * stage.span(0.7, 3.2), 3 * stage.hop(0.7, 3.2, 11))
    for number, agent in enumerate(AGENTS):
        grown = stage.span(2.1 + 0.2 * number, 2.4 + 0.2 * number, ease_out)
        stage.put(f"village/{agent}", (530 + 110 * number, 420), 88, grown=grown)


def _turn_limit(stage: Stage) -> None:
    _valley(stage, RED)
    stage.put("icons/clock", (640, 120), 110, "#fff6d6", 1 - 0.6 * stage.hop(0, CLIMAX, 5))
    _blue_leaves(stage)


def _given_up(stage: Stage) -> None:
    blue_quit = quitter(stage.match) == BLUE
    _valley(stage, RED if blue_quit else BLUE)
    raised = stage.span(0.2, 1, ease_out)
    stage.put("endings/white-flag", (690, 310 - 50 * raised), 190, opacity=raised)
    (_blue_leaves if blue_quit else _agents_leave)(stage)


def _scores(by_money: bool, state: VillageState) -> tuple[int, int]:
    now, rules = state.position, state.position.options
    start, target = rules.sentiment_start, rules.sentiment_target
    won = [
        (min(target, each.sentiment) - start) / (target - start) for each in now.villages.values()
    ]
    blue = 1 - now.balance / rules.bank_start if by_money else sum(won) / len(won)
    red = (rules.strength_start - now.strength) / (rules.strength_start - rules.strength_floor)
    return round(100 * blue), round(100 * min(1, red))


def _lead(match: Match) -> Lead:
    by_money = match.outcome is not None and match.outcome.reason == "bankrupt"
    method = endings.BY_MONEY if by_money else endings.BY_PROGRESS
    return Lead(method, SIDE_NAMES, partial(_scores, by_money), endings.turning)


def _spots(match: Match, step: int) -> list[str]:
    return [place_id(event.place) for event in endings.telling_events(match, step)]


_ENGINE = beats(0, 0.08, 10, 80, 0.4)
ENDING = Ending(
    {
        "sentiment": Act(_sentiment, _ENGINE + notes(1.1, 0.18, 523, 587, 659, 784)),
        "strength": Act(_strength, _ENGINE + boom(1.2, 1), festive=False),
        "aid_short": Act(_aid_short, _ENGINE + notes(0.8, 0.35, 440, 370, 294), festive=False),
        "bankrupt": Act(_bankrupt, notes(0.1, 0.15, 2093, 1760, 1976, 1568, 1319, 1175, 988, 784)),
        "turn_limit": Act(
            _turn_limit, beats(0, 0.38, 4, 900, 0.1) + sweep(1.3, 0.9, 196, 1), festive=False
        ),
        FORFEIT: Act(_given_up, notes(0.2, 0.4, 392, 392, 523, ring=0.5)),
    },
    endings.caption,
    _spots,
    _lead,
    Sequel(later("The reveal"), Reveal),
)
