"""What a character's own abilities do (I39-I43). `triggers` says when."""

from boardgames.games.infinite.content.powers import MOST_EXTRA_CARDS, Power
from boardgames.games.infinite.rules import board, events
from boardgames.games.infinite.rules.position import STUNNED, Charm, Position, Unit
from boardgames.games.infinite.rules.resolution import Resolution


def _near(position: Position, unit: Unit, reach: int) -> list[Unit]:
    """The other units within that many cells, the nearest first."""
    gap = board.gaps(unit.cell)
    others = (u for u in position.units.values() if u.id != unit.id and not u.vanished)
    return sorted((u for u in others if gap[u.cell] <= reach), key=lambda u: gap[u.cell])


def is_ready(position: Position, unit: Unit, power: Power) -> bool:
    """I40."""
    if unit.vanished or power.name in unit.spent:
        return False
    match power.only:
        case "hurt" | "unhurt":
            return bool(unit.wounds) == (power.only == "hurt")
        case "engaged" | "unengaged":
            return bool(position.engaging(unit)) == (power.only == "engaged")
        case "friend_near" | "alone":
            has_friend = any(u.team == unit.team for u in _near(position, unit, power.limit))
            return has_friend == (power.only == "friend_near")
        case "enemy_near":
            return bool(position.enemies_within(unit, unit.cell, power.limit))
        case "carrying":
            return bool(unit.token)
    return position.round >= power.limit


def targets(position: Position, unit: Unit, power: Power, opponent: int = 0) -> list[Unit]:
    """I41. `opponent` is the attacker or the victim, if the trigger had one."""
    near = _near(position, unit, power.within) if power.within else []
    friends = [other for other in near if other.team == unit.team]
    enemies = [other for other in near if other.team != unit.team]
    itself = [position.units[unit.id]] if unit.id in position.units else []
    found = {
        "self": itself,
        "friends": friends,
        "team": itself + friends,
        "weakest_friend": sorted((u for u in friends if u.wounds), key=lambda u: -u.wounds)[:1],
        "enemies": enemies,
        "nearest_enemy": enemies[:1],
        "everyone": near,
    }.get(power.target, [position.units[opponent]] if opponent in position.units else [])
    return [each for each in found if each.wounds or power.effect != "heal"]


def use(step: Resolution, unit: Unit, power: Power, opponent: int, at_round_end: bool) -> None:
    """Nothing happens, and nothing is used up, unless it has a target."""
    position, on_players = step.position, power.target in ("player", "rivals")
    aimed_at = [] if on_players else targets(position, unit, power, opponent)
    if not (aimed_at or on_players):
        return
    if power.once and unit.id in position.units:
        step.change(unit.id, spent=(*unit.spent, power.name))
    numbers = tuple(each.id for each in aimed_at)
    step.events.append(events.PowerUsed(unit.id, str(unit), power.name, unit.cell, numbers))
    for seat, player in enumerate(position.players) if on_players else ():
        is_rival = player.team != unit.team and not player.out
        if seat == unit.owner if power.target == "player" else is_rival:
            _affect_player(step, seat, power)
    for target in (position.units[number] for number in numbers):
        if power.effect == "wound":
            step.hurt(target, power.n, unit)
        elif power.effect == "heal":
            healed = min(power.n, target.wounds)
            step.change(target.id, wounds=target.wounds - healed)
            step.events.append(events.Mended(target.id, str(target), healed))
        else:
            charm = _charm(power, position.round + power.rounds - (not at_round_end))
            others = (each for each in target.charms if each.power != charm.power)
            step.change(target.id, charms=(*others, charm))
            told = events.Charmed(target.id, str(target), charm.part, charm.by, charm.last_round)
            step.events.append(told)


def _affect_player(step: Resolution, seat: int, power: Power) -> None:
    player = step.position.players[seat]
    if power.effect == "draw":
        step.change_player(seat, extra_cards=min(MOST_EXTRA_CARDS, player.extra_cards + power.n))
        step.events.append(events.CardsPromised(seat, step.position.players[seat].extra_cards))
    elif points := power.n if power.effect == "pay" else -min(power.n, player.points):
        step.pay(seat, points)
        step.events.append(events.PointsChanged(seat, points))


def _charm(power: Power, last_round: int) -> Charm:
    return Charm(power.name, power.part or STUNNED, power.n * (power.effect == "stat"), last_round)


def renew_standing(step: Resolution) -> None:
    """I42: the powers that work at all times, as the units stand now."""
    position = step.position
    laid: dict[int, dict[str, Charm]] = {number: {} for number in position.units}
    for unit in position.units.values():
        for power in unit.card.powers:
            if power.when == "always" and is_ready(position, unit, power):
                for target in targets(position, unit, power):
                    laid[target.id].setdefault(power.name, _charm(power, 0))
    for number, standing in laid.items():
        held = position.units[number].charms
        timed = (each for each in held if each.last_round and each.power not in standing)
        if (charms := (*timed, *standing.values())) != held:
            step.change(number, charms=charms)


def expire(step: Resolution) -> None:
    for unit in list(step.position.units.values()):
        kept = (c for c in unit.charms if not 0 < c.last_round <= step.position.round)
        step.change(unit.id, charms=tuple(kept))
