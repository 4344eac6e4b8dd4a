"""What makes a scenario that can be played impossible to win, or a rule of it idle."""

from collections.abc import Iterable, Iterator
from itertools import count

from boardgames.core.language import plural, tr
from boardgames.games.infinite.content import objectives as aims
from boardgames.games.infinite.content.scenario_rules import TIMED, Aim, Turn
from boardgames.games.infinite.content.scenarios import Map, Place, Scenario
from boardgames.games.infinite.rules import board, masks
from boardgames.games.infinite.rules.position import CARRIER_MOVEMENT

_FASTEST = 6  # the most M on a card


def doubts(scenario: Scenario, game_map: Map, players: int) -> Iterator[str]:
    """Of a scenario with no faults."""
    survey = _Survey(scenario, game_map, players)
    for team, settings in enumerate(scenario.teams):
        ways = [(1, way) for way in settings.wins]
        ways += [
            (rule.round + (rule.when == "round_end") if rule.when in TIMED else 1, deed.objectives)
            for rule in scenario.rules
            for deed in rule.then
            if isinstance(deed, Aim) and deed.team in ("each", "AB"[team])
        ]
        for first, way in ways:
            for aim in way:
                if cause := survey.obstacle(team, aim, max(0, scenario.rounds - first + 1)):
                    if scenario.format == "free":
                        yield tr("Nobody can {aim}: {cause}", aim=aim, cause=cause)
                    else:
                        yield tr(
                            "Team {team} cannot {aim}: {cause}",
                            team="AB"[team],
                            aim=aim,
                            cause=cause,
                        )
    for number, rule in enumerate(scenario.rules, start=1):
        if rule.when in TIMED and rule.round > scenario.rounds:
            yield tr(
                "Rule {number} never fires, since the game ends with round {round}",
                number=number,
                round=scenario.rounds,
            )
    first_hub, *others = (board.ENTRIES[side] for side in scenario.sides_for(players))
    if any(survey.steps(first_hub, hub) is None for hub in others):
        yield tr("Water parts the hubs, so only flying and vanishing units can cross")


class _Survey:
    def __init__(self, scenario: Scenario, game_map: Map, players: int) -> None:
        self._scenario, self._players = scenario, players
        opening = (d for d in scenario.deeds if isinstance(d, Turn) and d.to in ("clear", "bridge"))
        opened = {cell for deed in opening for cell in scenario.zones[deed.zone]}
        self._walls = masks.of(game_map.blocked - opened)

    def steps(
        self, start: Iterable[Place], goal: Iterable[Place], flies: bool = False
    ) -> int | None:
        """The fewest, once every way has opened that a rule can open."""
        reached, end = masks.of(start), masks.of(goal) & ~self._walls
        clear = masks.BOARD if flies else masks.BOARD & ~self._walls
        for steps in count():
            if reached & end:
                return steps
            if (further := masks.spread(reached) & clear | reached) == reached:
                break
            reached = further
        return None

    def _cells(self, zone: str, team: int) -> list[Place]:
        scenario = self._scenario
        if zone != aims.HOME:
            return list(scenario.zones[zone])
        seats = enumerate(scenario.sides_for(self._players))
        own = (side for seat, side in seats if scenario.team_of(seat, self._players) == team)
        return [cell for side in own for cell in board.ENTRIES[side]]

    def obstacle(self, team: int, aim: aims.AnyObjective, rounds: int) -> str:
        """Empty if there is none. `rounds` are those that the team has for it."""
        scenario = self._scenario
        too_few = plural(
            "it has only {n} round for that", "it has only {n} rounds for that", rounds
        )
        match aim:
            case aims.Hold(n=n) if n > rounds:
                return too_few
            case aims.Survive(n=n) if n > scenario.rounds:
                return tr("the game ends with round {round}", round=scenario.rounds)
            case aims.Reach(tag, zone):
                for unit in (unit for unit in scenario.units if unit.tag == tag):
                    leaps = not {"flight", "teleportation"}.isdisjoint(unit.card.abilities)
                    steps = self.steps([unit.cell], self._cells(zone, team), leaps)
                    return _too_far(steps, unit.card.M * rounds, too_few)
            case aims.Deliver(name, zone):
                cell = next(token.cell for token in scenario.tokens if token.name == name)
                starts = [u.cell for u in scenario.units if u.team == "AB"[team]]
                there = self.steps([*self._cells(aims.HOME, team), *starts], [cell], True) or 0
                left = rounds - max(1, -(-there // _FASTEST))
                back = self.steps([cell], self._cells(zone, team), flies=True)
                return _too_far(back, CARRIER_MOVEMENT * left, too_few)
        return ""


def _too_far(steps: int | None, most: int, too_few: str) -> str:
    if steps is None:
        return tr("no way leads there")
    if steps <= most:
        return ""
    return plural(
        "that is {n} cell, and {too_few_rounds}",
        "that is {n} cells, and {too_few_rounds}",
        steps,
        too_few_rounds=too_few,
    )
