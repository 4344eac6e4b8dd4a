"""What sets off abilities and a scenario's rules, and in which order (I39, I45, I43)."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from boardgames.games.infinite.content.powers import Power
from boardgames.games.infinite.content.scenario_rules import Rule
from boardgames.games.infinite.rules import deeds, events, powers
from boardgames.games.infinite.rules.board import Cell
from boardgames.games.infinite.rules.position import Position, Unit
from boardgames.games.infinite.rules.resolution import Resolution

MOST_REACTIONS = 300  # that follow from others, to one thing that happens


class _Use(NamedTuple):
    unit: int
    power: Power
    opponent: int = 0


class _Firing(NamedTuple):
    rule: int
    team: int | None = None


_Reaction = _Use | _Firing
_Causes = tuple[tuple[int, str], ...]  # the reactions that led to one


def react(step: Resolution) -> None:
    """To all that has happened in this step since the last time."""
    if step.position.setting.is_lively:
        _settle(step, ())


def at_round_end(step: Resolution) -> None:
    position = step.position
    if position.setting.is_lively:
        powers.expire(step)
        due = [*_of_all(position, "round_end"), *_timed(position, "round_end")]
        _settle(step, due, at_round_end=True)


def _settle(step: Resolution, first: Iterable[_Reaction], at_round_end: bool = False) -> None:
    queue: deque[tuple[_Reaction, _Causes]] = deque((each, ()) for each in first)
    stopped: set[tuple[int, str]] = set()
    causes: _Causes = ()
    followed = 0
    while True:
        news, step.reacted = step.events[step.reacted :], len(step.events)
        queue += [(reaction, causes) for event in news for reaction in _set_off(step, event)]
        powers.renew_standing(step)
        if not queue:
            return
        reaction, earlier = queue.popleft()
        key = (
            (reaction.unit, reaction.power.name)
            if isinstance(reaction, _Use)
            else (reaction.rule, "")
        )
        followed, causes = followed + bool(earlier), (*earlier, key)
        if not _can_act(step, reaction):
            continue
        if not earlier or (key not in earlier and followed <= MOST_REACTIONS):
            _act(step, reaction, at_round_end)
        elif key not in stopped:
            stopped.add(key)
            step.events.append(_stop(step, reaction))


def _stop(step: Resolution, reaction: _Reaction) -> events.LoopStopped:
    if isinstance(reaction, _Firing):
        return events.LoopStopped(rule=reaction.rule)
    return events.LoopStopped(str(step.living_or_fallen(reaction.unit)), reaction.power.name)


def _can_act(step: Resolution, reaction: _Reaction) -> bool:
    position = step.position
    if isinstance(reaction, _Firing):
        rule = position.setting.scenario.rules[reaction.rule]
        return rule.recurs or reaction.rule not in position.fired
    is_able = reaction.unit in position.units or reaction.power.when == "falls"
    return is_able and powers.is_ready(
        position, step.living_or_fallen(reaction.unit), reaction.power
    )


def _act(step: Resolution, reaction: _Reaction, at_round_end: bool) -> None:
    position = step.position
    if isinstance(reaction, _Use):
        unit = step.living_or_fallen(reaction.unit)
        powers.use(step, unit, reaction.power, reaction.opponent, at_round_end)
        return
    position.fired = tuple(dict.fromkeys((*position.fired, reaction.rule)))
    step.events.append(events.RuleFired(reaction.rule))
    for deed in position.setting.scenario.rules[reaction.rule].then:
        deeds.carry_out(step, deed, reaction.team)


def _of(unit: Unit, trigger: str, opponent: int = 0) -> list[_Reaction]:
    return [_Use(unit.id, power, opponent) for power in unit.card.powers if power.when == trigger]


def _of_all(position: Position, trigger: str) -> list[_Reaction]:
    return [use for unit in position.units.values() for use in _of(unit, trigger)]


def _timed(position: Position, *occasions: str) -> Iterator[_Reaction]:
    scenario = position.setting.scenario
    for number, rule in enumerate(scenario.rules):
        if rule.when in occasions and position.round in rule.rounds(scenario.rounds):
            yield _Firing(number)


def _set_off(step: Resolution, event: events.InfiniteEvent) -> Iterator[_Reaction]:
    position = step.position
    if isinstance(event, events.RoundBegan):
        yield from _timed(position, "round_start", "every_round")
        yield from _of_all(position, "arrives") if event.round == 1 else ()
        yield from _of_all(position, "round_start")
    if not (isinstance(event, events.UnitEvent | events.Played) and event.unit):
        return
    unit = step.living_or_fallen(event.unit)
    match event:
        case events.Played() | events.Arrived():
            yield from _of(unit, "arrives")
        case events.Moved(path=path) if path[1:]:
            yield from _of(unit, "moves")
        case events.Struck(attacker=attacker, wounds=wounds):
            yield from _of(step.living_or_fallen(attacker), "hits", unit.id) if wounds else ()
            yield from _of(unit, "attacked", attacker)
            yield from _of(unit, "wounded", attacker) if wounds else ()
        case events.Hurt(source=source):
            yield from _of(unit, "wounded", source)
        case events.Healed() | events.Mended():
            yield from _of(unit, "healed")
        case events.Defeated():
            by = step.fallen[unit.id][1]
            yield from _of(unit, "falls", by)
            yield from _of(step.living_or_fallen(by), "kills") if by else ()
    for number, rule in enumerate(position.setting.scenario.rules):
        if _fits(step, rule, unit, event):
            yield _Firing(number, unit.team)


def _fits(step: Resolution, rule: Rule, unit: Unit, event: events.InfiniteEvent) -> bool:
    def is_inside(cell: Cell | None) -> bool:
        return cell in step.position.zone(rule.zone, unit.team)

    def enters() -> bool:
        if isinstance(event, events.Moved | events.Displaced):
            return is_inside(event.path[-1]) and not is_inside(event.path[0])
        return isinstance(event, events.Played | events.Arrived) and is_inside(event.cell)

    picks_up = isinstance(event, events.PickedUp) and event.token == rule.token
    match rule.when:
        case "enters":
            return rule.watches(unit.team, unit.tag) and enters()
        case "falls":
            return rule.watches(unit.team, unit.tag) and isinstance(event, events.Defeated)
        case "picked_up":
            return picks_up
        case "delivered" if picks_up:
            return is_inside(unit.cell)
        case "delivered":
            just_taken = events.PickedUp(unit.id, str(unit), rule.token) in step.events
            return unit.token == rule.token and enters() and not just_taken
    return False
