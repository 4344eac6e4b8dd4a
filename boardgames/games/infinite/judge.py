"""Infinite Strategy for the review of decisions."""

from boardgames.core.judge import Judge, odds_of
from boardgames.games.infinite.content import scenarios
from boardgames.games.infinite.rules.position import Position
from boardgames.games.infinite.rules.state import InfiniteState
from boardgames.games.infinite.text.hints import action_phrase
from boardgames.games.infinite.text.progress import toward

# From `python -m benchmarks.chances fit infinite`.
# fmt: off
WEIGHTS = (9.85, 8.75, 0.95, -0.02, 0.49, 0.0, 5.0, 1.25, -0.51, 1.09, 3.33,
           0.51, 2.76, 1.7, 0.41, 1.8, 2.87, 0.1, 1.74, 3.02, 0.4)
# fmt: on
_AIMS = scenarios.Hold, scenarios.Reach, scenarios.Defeat, scenarios.Deliver, scenarios.Survive
_ROUNDS_PAID = 2  # of income that count as force


def _army(now: Position, team: int) -> float:
    """In points. A wounded unit still strikes as hard, so it keeps half of what its wounds take."""
    units = (unit for unit in now.units.values() if unit.team == team)
    return sum(unit.card.cost * (1 - unit.wounds / now.stat(unit, "W") / 2) for unit in units)


def _reserve(now: Position, team: int) -> float:
    """What it can soon bring on, while it has cards."""
    rounds = min(_ROUNDS_PAID, now.setting.scenario.rounds - now.round)
    return sum(
        min(
            player.points + player.income * rounds,
            player.deck.cost - sum(player.deck.card(name).cost for name in player.played),
        )
        for player in now.players
        if player.team == team
    )


def signs(state: InfiniteState, team: int) -> list[float]:
    """All that the weights are applied to."""
    now, teams = state.position, range(len(state.position.holds))
    scenario, scale = (
        now.setting.scenario,
        20 + sum(_army(now, t) + _reserve(now, t) for t in teams),
    )
    army, urgency = _army(now, team) / scale, 1 / (1 + scenario.rounds - now.round)
    aims, tally = scenario.settings(team).objectives, now.tally(team) / scale
    is_war = not any(each.wins for each in scenario.teams)
    found = [army, _reserve(now, team) / scale, army * is_war, tally * is_war, tally * urgency]
    for kind in _AIMS:
        shares = [min(1, toward(now, team, aim)[0]) for aim in aims if isinstance(aim, kind)]
        best = max(shares, default=0)
        found += [bool(shares), best, best**3]
    zones = {
        cell for aim in aims if isinstance(aim, scenarios.Hold) for cell in now.zone(aim.zone, team)
    }
    inside = sum(unit.team == team and unit.cell in zones for unit in now.units.values())
    return [*found, min(3, inside)]


def _chance(state: InfiniteState, seat: int) -> float:
    players = state.position.players
    standing = {player.team for player in players if not player.out}
    odds = {team: odds_of(WEIGHTS, signs(state, team)) for team in standing}
    return odds.get(players[seat].team, 0) / sum(odds.values())


JUDGE = Judge(_chance, 1, action_phrase)
