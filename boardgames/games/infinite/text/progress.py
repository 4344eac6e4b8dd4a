"""How far each team has come toward winning."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from boardgames.core.text import counted, listing
from boardgames.games.infinite.content import scenarios
from boardgames.games.infinite.content.scenarios import spoken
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
    ahead = "Ahead on tally" if rivals > 1 and len(teams) <= MOST_SPELLED_OUT else "Ahead"
    words = ("Winner", "Draw") if position.best_teams else (ahead, "Level")
    return [
        Standing(
            team,
            seats[team][0],
            listing(names[seat] for seat in seats[team]),
            progress[team][1],
            progress[team][0],
            words[len(best) > 1] if team in best else "" if team in ranks else "Out",
            list(best) == [team],
        )
        for team in teams
    ]


def _progress(position: Position, team: int) -> tuple[float, str]:
    """Along the way to win that it has gone furthest on, or else its share of all tallies."""
    ways = [
        [toward(position, team, objective) for objective in way]
        for way in position.setting.scenario.settings(team).wins
    ]
    if not ways:
        tally, total = position.tally(team), sum(map(position.tally, range(len(position.holds))))
        return tally / max(1, total), f"units and kills worth {tally:,}"
    way = max(ways, key=lambda parts: sum(share for share, _ in parts) / len(parts))
    return sum(min(1, share) for share, _ in way) / len(way), ", ".join(text for _, text in way)


def _gap(cell: Cell, goals: Iterable[Cell]) -> int:
    return min(board.distance(cell, goal) for goal in goals)


def _way_gone(start: Cell, now: Cell, zone: Sequence[Cell]) -> tuple[float, str]:
    left = _gap(now, zone)
    share = max(0, 1 - left / max(1, _gap(start, zone)))
    return share, f"has {counted(left, 'cell')} to go" if left else "is there"


def toward(position: Position, team: int, aim: scenarios.AnyObjective) -> tuple[float, str]:
    scenario, units = position.setting.scenario, position.units.values()
    match aim:
        case scenarios.Destroy(n=n):
            return position.kills[team] / n, f"{position.kills[team]} of {n} points defeated"
        case scenarios.Hold(n=n):
            held = position.held(team, aim)
            return held / n, f"{held} of {counted(n, 'round')} held"
        case scenarios.Survive(n=n):
            lasted = min(n, position.round - (not position.best_teams))
            return lasted / n, f"{lasted} of {counted(n, 'round')} survived"
        case scenarios.Defeat(tag=tag) | scenarios.Reach(tag=tag):
            unit = next((unit for unit in units if unit.tag == tag), None)
            if unit is None and tag not in position.fallen_tags:
                return 0, f"{spoken(tag)} has yet to come"
            if unit is None:
                return float(isinstance(aim, scenarios.Defeat)), f"{spoken(tag)} has fallen"
            if isinstance(aim, scenarios.Defeat):
                most = position.stat(unit, "W")
                return unit.wounds / most, f"{unit.wounds} of {most} wounds on the {spoken(tag)}"
            start = next((placed.cell for placed in scenario.units if placed.tag == tag), unit.cell)
            share, text = _way_gone(start, unit.cell, position.zone(aim.zone, team))
            return share, f"{spoken(tag)} {text}"
        case scenarios.Deliver(token=name, zone=zone):
            bearer = next((unit for unit in units if unit.token == name), None)
            if bearer is None:
                return 0, f"{spoken(name)} not picked up"
            start = next(token.cell for token in scenario.tokens if token.name == name)
            share, text = _way_gone(start, bearer.cell, position.zone(zone, team))
            return (1 + share) / 2, f"{spoken(name)} {text}"
