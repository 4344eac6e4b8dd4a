"""How far each team has come toward winning."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from boardgames.core.language import plural, tr
from boardgames.core.text import listing, series
from boardgames.games.infinite.content import scenarios
from boardgames.games.infinite.content.objectives import spoken, the
from boardgames.games.infinite.rules import board
from boardgames.games.infinite.rules.board import Cell
from boardgames.games.infinite.rules.position import Position

MOST_SPELLED_OUT = 3  # teams; more get one short line each


class Standing(NamedTuple):
    team: int
    seat: int  # its lowest
    name: str
    progress: str
    share: float
    verdict: str  # such as Ahead, Level or Out
    leads: bool


def standings(position: Position, names: Sequence[str]) -> list[Standing]:
    """The team nearest to its goal is ahead; among equals, I33 decides."""
    teams = range(len(position.holds))
    seats = [[n for n, each in enumerate(position.players) if each.team == team] for team in teams]
    progress = [_progress(position, team) for team in teams]
    ranks = {
        team: (progress[team][0], position.holds[team], position.tally(team))
        for team in teams
        if not all(position.players[seat].out for seat in seats[team])
    }
    best = position.best_teams or [t for t in ranks if ranks[t] == max(ranks.values())]
    rivals = sum(ranks[team][:2] == max(ranks.values())[:2] for team in ranks)
    ahead = (
        tr("Ahead on tally")
        if rivals > 1 and len(teams) <= MOST_SPELLED_OUT
        else tr("Ahead", context="infinite")
    )
    words = (
        (tr("Winner", context="infinite"), tr("Draw", context="infinite"))
        if position.best_teams
        else (ahead, tr("Tied", context="infinite"))
    )
    return [
        Standing(
            team,
            seats[team][0],
            listing(names[seat] for seat in seats[team]),
            progress[team][1],
            progress[team][0],
            words[len(best) > 1]
            if team in best
            else ""
            if team in ranks
            else tr("Out", context="infinite"),
            list(best) == [team],
        )
        for team in teams
    ]


def summary(position: Position, row: Standing) -> str:
    tally = position.tally(row.team)
    return tr(
        "{side}: {progress}. Tally {tally}.", side=row.name, progress=row.progress, tally=tally
    )


def _progress(position: Position, team: int) -> tuple[float, str]:
    """Along the way to win that it has gone furthest on, or else its share of all tallies."""
    ways = [
        [toward(position, team, objective) for objective in way]
        for way in position.setting.scenario.settings(team).wins
    ]
    if not ways:
        tally, total = position.tally(team), sum(map(position.tally, range(len(position.holds))))
        return tally / max(1, total), tr("units and kills worth {tally:,}", tally=tally)
    way = max(ways, key=lambda parts: sum(share for share, _ in parts) / len(parts))
    return sum(min(1, share) for share, _ in way) / len(way), series(text for _, text in way)


def _gap(cell: Cell, goals: Iterable[Cell]) -> int:
    return min(board.distance(cell, goal) for goal in goals)


def _way_gone(name: str, start: Cell, now: Cell, zone: Sequence[Cell]) -> tuple[float, str]:
    left = _gap(now, zone)
    share = max(0, 1 - left / max(1, _gap(start, zone)))
    if not left:
        return share, tr("{name} is there", name=spoken(name))
    return share, plural(
        "{name} has {n} cell to go", "{name} has {n} cells to go", left, name=spoken(name)
    )


def toward(position: Position, team: int, aim: scenarios.AnyObjective) -> tuple[float, str]:
    scenario, units = position.setting.scenario, position.units.values()
    match aim:
        case scenarios.Destroy(n=n):
            kills = position.kills[team]
            return kills / n, plural(
                "{kills} of {n} point defeated", "{kills} of {n} points defeated", n, kills=kills
            )
        case scenarios.Hold(n=n):
            held = position.held(team, aim)
            return held / n, plural(
                "{held} of {n} round held", "{held} of {n} rounds held", n, held=held
            )
        case scenarios.Survive(n=n):
            lasted = min(n, position.round - (not position.best_teams))
            return lasted / n, plural(
                "{lasted} of {n} round survived",
                "{lasted} of {n} rounds survived",
                n,
                lasted=lasted,
            )
        case scenarios.Defeat(tag=tag) | scenarios.Reach(tag=tag):
            unit = next((unit for unit in units if unit.tag == tag), None)
            if unit is None and tag not in position.fallen_tags:
                return 0, tr("{unit} has yet to come", unit=spoken(tag))
            if unit is None:
                return float(isinstance(aim, scenarios.Defeat)), tr(
                    "{unit} has fallen", unit=spoken(tag)
                )
            if isinstance(aim, scenarios.Defeat):
                most = position.stat(unit, "W")
                return unit.wounds / most, plural(
                    "{taken} of {n} wound on {unit}",
                    "{taken} of {n} wounds on {unit}",
                    most,
                    taken=unit.wounds,
                    unit=the(tag),
                )
            start = next((placed.cell for placed in scenario.units if placed.tag == tag), unit.cell)
            return _way_gone(tag, start, unit.cell, position.zone(aim.zone, team))
        case scenarios.Deliver(token=name, zone=zone):
            bearer = next((unit for unit in units if unit.token == name), None)
            if bearer is None:
                return 0, tr("{token} not picked up", token=spoken(name))
            start = next(token.cell for token in scenario.tokens if token.name == name)
            share, text = _way_gone(name, start, bearer.cell, position.zone(zone, team))
            return (1 + share) / 2, text
