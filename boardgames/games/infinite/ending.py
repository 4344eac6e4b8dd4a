"""The endings of Infinite Strategy: each side's own units, on a hill above the field."""

from collections.abc import Iterator

from boardgames.core.game import FORFEIT
from boardgames.core.language import tr
from boardgames.core.match import Match
from boardgames.games.infinite.content.cards import Character
from boardgames.games.infinite.rules import events
from boardgames.games.infinite.rules.position import Position
from boardgames.games.infinite.rules.state import InfiniteState
from boardgames.games.infinite.scene import tokens
from boardgames.games.infinite.scene.spots import cell_id
from boardgames.games.infinite.text import endings
from boardgames.lab.review.moments import Lead
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.motion import ease_out, linear
from boardgames.ui.table.ending.contract import Act, Ending
from boardgames.ui.table.ending.sounds import beats, boom, notes, sweep
from boardgames.ui.table.ending.stage import CLIMAX, Mood, Stage
from boardgames.ui.table.ending.verdict import quitter

_TOKEN, _RANK = 104, 3
_GROUND = 410
_COUNT = theme.Style(30, theme.DISPLAY)


def _position(match: Match) -> Position:
    assert isinstance(match.state, InfiniteState)
    return match.state.position


def _field(stage: Stage) -> tuple[int, int]:
    """Paint it, and give the winning team and a beaten one; in a draw, any two."""
    stage.backdrop("endings/field-day" if stage.mood is Mood.WIN else "endings/field-dusk")
    match, teams = stage.match, stage.match.state.teams
    assert match.outcome is not None
    first = teams[match.outcome.winners[0]] if match.outcome.winners else teams[0]
    quit_, others = quitter(match), (team for team in teams if team != first)
    return first, next(others) if quit_ is None else teams[quit_]


def _champions(position: Position, team: int) -> Iterator[tuple[int, Character]]:
    """Those that still stand, the dearest first; then any others of the team's decks."""
    standing = sorted(position.units.values(), key=lambda unit: -unit.card.cost)
    yield from ((unit.owner, unit.card) for unit in standing if unit.team == team)
    for seat, player in enumerate(position.players):
        cards = map(player.deck.card, dict.fromkeys((*player.played, *player.deck.names)))
        if player.team == team:
            yield from ((seat, card) for card in cards if isinstance(card, Character))


def _rank(stage: Stage, team: int, x: float, cheers: bool = False, fall: float = 0) -> None:
    """A team in a row about `x`. From the time `fall` on, one after another is struck down."""
    champions = _champions(_position(stage.match), team)
    for number, (seat, card) in zip(range(_RANK), champions, strict=False):
        at = fall + 0.25 * number
        fallen = stage.span(at, at + 0.3) if fall else 0
        lift = 34 * stage.hop(CLIMAX + 0.1 * number, 3.3 + 0.1 * number, 3) * cheers
        place = x + 122 * (0, -1, 1)[number], _GROUND + 12 * bool(number) - lift
        centre = stage.at(place)
        stage.put("emblems/skull", place, 70, "#d9d4c7", 0.85 * fallen)
        tokens.paint_token(
            stage.canvas, centre, _TOKEN, card, seat, team, 0, wounds=0, opacity=1 - fallen
        )
        if fall:
            stage.sparks(centre, at, "#ffd742", 130)


def _banner(stage: Stage, team: int, start: float) -> None:
    raised, seat = stage.span(start, CLIMAX), stage.match.state.teams.index(team)
    stage.box((636, 64, 8, 262), "#4a3826", 3)
    stage.put("dot", (640, 62), 20, "#ffd742")
    y = 250 - 110 * raised
    stage.put("endings/pennant", (738, y), 196, tokens.TEAM_COLOURS[team], 4 * raised)
    if raised > 0.1:
        tokens.team_mark(stage.canvas, stage.at((712, y - 2)), 60, seat, team)


def _objective(stage: Stage) -> None:
    won, lost = _field(stage)
    _banner(stage, won, 0.9)
    _rank(stage, lost, 960 + 560 * stage.span(0.7, 2.2))
    _rank(stage, won, 840 * stage.span(0, 1.2, ease_out) - 200, cheers=True)
    stage.put("emblems/crown", (520, 140), 110, "#ffd742", grown=stage.span(1.7, 2.1, ease_out))
    stage.sparks(stage.at((520, 140)), CLIMAX, "#ffffff")


def _last_standing(stage: Stage) -> None:
    won, lost = _field(stage)
    _banner(stage, won, 1.3)
    _rank(stage, lost, 960, fall=0.7)
    charge = 800 * stage.span(0, 0.7, linear) ** 2 - 200 + 40 * stage.span(0.7, 1.4)
    _rank(stage, won, charge - 50 * stage.pulse(0.7, 1.4), cheers=True)
    stage.put("infinite/engaged", (790, 320), 130, "#ffffff", stage.pulse(0.6, 1.5))


def _round_limit(stage: Stage) -> None:
    teams, position = _field(stage), _position(stage.match)
    by_holds = len({position.holds[team] for team in teams}) > 1
    counts = [position.holds[team] if by_holds else position.tally(team) for team in teams]
    for team, count, x in zip(teams, counts, (400, 880), strict=True):
        risen = min(count, max(counts) * stage.span(0.2, 1.7, linear))
        height = 16 + 200 * risen / max(1, *counts)
        stage.box((x - 49, 347 - height, 98, height + 6), tokens.OUTLINE, 10)
        stage.box((x - 46, 350 - height, 92, height), tokens.TEAM_COLOURS[team], 8)
        n = int(risen)
        words = tr("Held {rounds}", rounds=n) if by_holds else tr("Tally {tally}", tally=n)
        plate = stage.box((x - 80, 298 - height, 160, 42), tokens.OUTLINE, 10)
        stage.canvas.label(words, plate.center, stage.canvas.fitted(words, plate.width - 8, _COUNT))
        _rank(stage, team, x, cheers=count > min(counts))


def _mutual_destruction(stage: Stage) -> None:
    charge = 660 * stage.span(0, 0.9, linear) ** 2
    for team, x in zip(_field(stage), (charge - 200, 1480 - charge), strict=True):
        _rank(stage, team, x, fall=0.9)
    burst = stage.span(0.9, 1.2, ease_out)
    stage.put("glow", (640, 380), 380, "#ffb040", 1 - stage.span(1.3, 2.2), grown=burst)
    stage.put("infinite/engaged", (640, 240), 150, "#d9d4c7", stage.span(1.6, 2.1))


def _given_up(stage: Stage) -> None:
    won, lost = _field(stage)
    _banner(stage, won, 1)
    raised = stage.span(0.2, 0.9, ease_out)
    stage.put("endings/white-flag", (1000, 340 - 60 * raised), 190, opacity=raised)
    _rank(stage, lost, 940)
    _rank(stage, won, 340 + 140 * stage.span(0.9, 1.7), cheers=True)


def _scores(state: InfiniteState) -> list[int]:
    now = state.position
    carriers = [unit.team for unit in now.units.values() if unit.token]
    return [
        kills
        + endings.HOLD_POINTS * now.holds[team]
        + endings.TOKEN_POINTS * carriers.count(team)
        + endings.OBJECTIVE_POINTS * (now.reason == "objective" and team in now.best_teams)
        for team, kills in enumerate(now.kills)
    ]


def _lead(match: Match) -> Lead:
    sides = [endings.side_name(match, team) for team in sorted(set(match.state.teams))]
    return Lead(endings.METHOD, sides, _scores, endings.turning)


def _spots(match: Match, step: int) -> Iterator[str]:
    before, after = (_position(match.until(steps)) for steps in (step - 1, step))
    for event in match.history[step - 1].events:
        if isinstance(event, events.Struck) and event.unit not in after.units:
            yield from (cell_id(before.units[unit].cell) for unit in (event.attacker, event.unit))
        elif isinstance(event, events.PickedUp):
            yield cell_id(after.units.get(event.unit, before.units[event.unit]).cell)
    if after.reason == "objective":
        winners = (unit for unit in after.units.values() if unit.team in after.best_teams)
        yield from (cell_id(unit.cell) for unit in winners if unit.tag or unit.token)


_CHARGE = beats(0, 0.1, 7, 120)
ENDING = Ending(
    {
        "objective": Act(_objective, beats(0, 0.15, 8, 140, 0.6) + notes(1.2, 0.2, 262, 262, 330)),
        "last_standing": Act(
            _last_standing, _CHARGE + notes(0.7, 0.25, 1865, 1568, 2093) + boom(1.2, 0.5)
        ),
        "round_limit": Act(_round_limit, notes(0.2, 0.2, *range(300, 700, 50), ring=0.08)),
        "mutual_destruction": Act(_mutual_destruction, _CHARGE + boom(0.9) + boom(1.4, 0.5)),
        FORFEIT: Act(_given_up, sweep(0.2, 0.6, 294, 1) + sweep(0.8, 0.9, 220, 0.94)),
    },
    endings.caption,
    _spots,
    _lead,
)
