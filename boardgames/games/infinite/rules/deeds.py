"""What a scenario's rules do (I46-I50). `triggers` says when."""

from msgspec.structs import replace

from boardgames.games.infinite.content import scenario_rules as sr
from boardgames.games.infinite.content.objectives import Hold
from boardgames.games.infinite.content.scenarios import MOST_WAYS
from boardgames.games.infinite.rules import board, events
from boardgames.games.infinite.rules.board import Cell
from boardgames.games.infinite.rules.position import Phase, Position, Setting, Unit, hold_key
from boardgames.games.infinite.rules.resolution import Resolution


class DecidedError(Exception):
    """A rule has ended the game, so nothing more of the step is carried out."""


def carry_out(step: Resolution, deed: sr.AnyDeed, cause: int | None) -> None:
    """`cause` is the team of the unit that set the rule off."""
    position = step.position
    match deed:
        case sr.Reinforce():
            for team in _teams(position, deed.team, cause):
                _reinforce(step, deed, team)
        case sr.Turn():
            _turn(step, deed)
        case sr.Say(text):
            step.events.append(events.Announced(text))
        case sr.Aim():
            _aim(step, deed)
        case sr.Pay(side, points):
            for seat, player in enumerate(position.players):
                if player.team in _teams(position, side, cause) and not player.out:
                    step.pay(seat, points)
                    step.events.append(events.PointsChanged(seat, points))
        case sr.Harm(zone, wounds):
            cells = position.setting.scenario.zones[zone]
            for unit in [u for u in position.units.values() if u.cell in cells and not u.vanished]:
                step.hurt(unit, wounds)
        case sr.End(winner):
            everyone = tuple(range(len(position.holds)))
            named = () if winner == "nobody" else _teams(position, winner, cause)
            position.best_teams = position.best_of(named) or everyone
            position.phase, position.reason, position.decreed = Phase.OVER, "objective", True
            position.order, position.rolling, position.cursor, position.target = (), (), 0, 0
            raise DecidedError


def _teams(position: Position, side: str, cause: int | None) -> list[int]:
    standing = dict.fromkeys(player.team for player in position.players if not player.out)
    if side in ("A", "B"):
        return ["AB".index(side)]
    return [team for team in standing if side == "each" or (team == cause) == (side == "same")]


def _reinforce(step: Resolution, deed: sr.Reinforce, team: int) -> None:
    position = step.position
    seat, cells = [p.team for p in position.players].index(team), position.zone(deed.zone, team)
    middle = min(cells, key=lambda cell: sum(board.distance(cell, other) for other in cells))
    for _ in range(deed.n):
        inside = position.nearest_free(middle, among=cells)
        if (cell := inside or position.nearest_free(middle)) is None:
            return
        unit = Unit(position.next_id, seat, team, deed.card, cell, tag=deed.tag)
        position.units[unit.id], position.next_id = unit, unit.id + 1
        step.change_player(seat, out=False)
        step.arm_if_late(unit)
        step.events.append(events.Arrived(unit.id, str(unit), seat, deed.card, cell))


def with_terrain(setting: Setting, cells: frozenset[Cell], to: sr.Terrain) -> Setting:
    def anew(held: frozenset[Cell], kind: str) -> frozenset[Cell]:
        return held | cells if to == kind else held - cells

    return replace(
        setting,
        scenery=anew(setting.scenery, "scenery"),
        water=anew(setting.water, "water"),
        bridges=anew(setting.bridges, "bridge"),
    )


def _turn(step: Resolution, deed: sr.Turn) -> None:
    position = step.position
    cells = frozenset(position.setting.scenario.zones[deed.zone]) - board.ENTRY_CELLS
    position.setting = with_terrain(position.setting, cells, deed.to)
    step.events.append(events.TerrainChanged(deed.zone, tuple(sorted(cells)), deed.to))
    blocked = position.setting.blocked
    for unit in [each for each in position.units.values() if each.cell in blocked]:
        shore = None if deed.units == "defeated" else position.nearest_free(unit.cell)
        if shore is None:
            step.defeat(unit)
            continue
        step.events.append(events.Displaced(unit.id, str(unit), (unit.cell, shore)))
        moved = step.change(unit.id, cell=shore)
        if deed.units == "wounded":
            step.hurt(moved, 1)
    for token, cell in position.tokens.items():
        if cell in blocked:
            ashore = next(each for each in board.landing_order(cell) if each not in blocked)
            position.tokens = position.tokens | {token: ashore}
            step.events.append(events.TokenMoved(token, ashore))


def _aim(step: Resolution, deed: sr.Aim) -> None:
    position, scenario = step.position, step.position.setting.scenario
    named = range(len(position.holds)) if deed.team == "each" else ["AB".index(deed.team)]
    for team in named:  # a new zone's count begins at 0
        old = (aim for aim in scenario.settings(team).objectives if isinstance(aim, Hold))
        new = (aim for aim in deed.objectives if isinstance(aim, Hold))
        fresh = {hold_key(team, aim) for aim in new} - {hold_key(team, aim) for aim in old}
        position.missed = position.missed | dict.fromkeys(sorted(fresh), position.holds[team])
    teams = list(scenario.teams)
    for number in (number for number in range(len(teams)) if number in named):
        kept = () if deed.replaces else teams[number].wins
        ways = tuple(dict.fromkeys((*kept, deed.objectives)))
        teams[number] = replace(teams[number], wins=ways[-MOST_WAYS:])
    position.setting = replace(position.setting, scenario=replace(scenario, teams=tuple(teams)))
    step.events.append(events.AimChanged(deed.team, deed.objectives, deed.replaces))
