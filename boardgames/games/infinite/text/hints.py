"""The Hint's reasons. Outside deployment they use only what is public."""

from fractions import Fraction

from boardgames.core.text import counted
from boardgames.games.infinite.bots.distances import steps_to
from boardgames.games.infinite.bots.objectives import Errand, Job, errand_of
from boardgames.games.infinite.bots.values import helps
from boardgames.games.infinite.content.cards import Character, Effect
from boardgames.games.infinite.content.scenarios import HOME, spoken
from boardgames.games.infinite.rules import odds
from boardgames.games.infinite.rules.actions import (
    Attack,
    Done,
    Equip,
    Heal,
    InfiniteAction,
    Move,
    Pass,
    Play,
    Stay,
    Vanish,
)
from boardgames.games.infinite.rules.board import ENTRIES, Cell
from boardgames.games.infinite.rules.movement import breaks_away
from boardgames.games.infinite.rules.position import Field, Phase, Unit
from boardgames.games.infinite.rules.rounds import EFFECT_INCOME
from boardgames.games.infinite.rules.state import InfiniteView

_STAT_WORDS = {
    "S": "speed",
    "M": "movement",
    "D": "defence",
    "A": "melee attack",
    "W": "wound",
    "R": "range",
    "Ra": "ranged attack",
}


def explain(view: InfiniteView, action: InfiniteAction) -> str:
    field = view.field
    match action:
        case Play():
            return _play(field, action)
        case Equip():
            return _equip(field, action)
        case Done():
            return _finish(field, action)
        case Move(cell=cell):
            return _move(field, cell)
        case Stay():
            return _move(field, field.current.cell)
        case Vanish():
            return "Vanished, it cannot be attacked this round; next round it reappears and fights."
        case Heal(target=target):
            patient = field.units[target]
            return f"{patient} has {_wounds_left(field, patient)}, and healing gives one back."
        case Pass():
            if field.in_sight(field.current):
                return "By not healing, it keeps its action for a shot."
            return "It keeps its action, though it has no enemy to shoot at the moment."
        case Attack(target=target):
            return _attack(field, field.units[target])


def _parts(effect: Effect) -> str:
    sign = "-" if effect.kind == "curse" else "+"
    return " and ".join(
        f"{sign}1 {_STAT_WORDS[part]}" if part in _STAT_WORDS else spoken(part)
        for part in effect.parts
        if part != "income"
    )


def _play(field: Field, action: Play) -> str:
    player = field.players[field.seats[0]]
    card = player.deck.card(action.card)
    if isinstance(card, Character):
        skill = f"shoots up to {card.R} cells" if card.R else "fights hand to hand"
        return (
            f"{card.name} {skill}, and can act this round. "
            f"It costs {card.cost} of your {player.points} points."
        )
    gifts = []
    if parts := _parts(card):
        gifts.append(f"gives {'enemy' if card.kind == 'curse' else 'your'} units {parts}")
    if "income" in card.parts:
        gifts.append(f"pays you {EFFECT_INCOME} points a round")
    text = f"For {counted(card.rounds, 'round')}, {card.name} {' and '.join(gifts)}."
    repeats = any(
        each.card.kind == card.kind and set(each.card.parts) & set(card.parts)
        for each in player.effects
    )
    return f"{text} Like effects do not stack." if repeats else text


def _equip(field: Field, action: Equip) -> str:
    bearer = field.units[action.unit]
    gear = field.players[bearer.owner].deck.card(action.card)
    assert isinstance(gear, Effect)
    if not helps(gear, bearer):
        return f"{bearer} gains nothing from it, but it makes room in your hand."
    price = counted(gear.cost_on(bearer.card), "point")
    return f"For {price}, {bearer} has {_parts(gear)} until it falls."


def _finish(field: Field, action: Done) -> str:
    if action.card:
        return f"Putting {action.card} under your deck makes room to draw another card next round."
    points = field.players[field.seats[0]].points
    if not points:
        return "You have no points left to spend."
    return f"Unspent points are kept, so you save {counted(points, 'point')} for later."


def _move(field: Field, cell: Cell) -> str:
    unit = field.current
    errand = errand_of(field, unit)
    purpose = _purpose(field, errand, cell)
    if cell != unit.cell and breaks_away(field, unit):
        return f"{purpose} Breaking away draws parting blows and costs its attack.".lstrip()
    beside = field.engaging(unit, cell)
    if targets := beside or field.in_sight(unit, cell):
        whom = targets[0] if len(targets) == 1 else f"one of {len(targets)} enemies"
        where = "here" if cell == unit.cell else "there"
        verb = "strike" if beside else "shoot"
        return f"{purpose} From {where} it can {verb} {whom}, as things stand.".lstrip()
    if purpose:
        return purpose
    if cell == unit.cell:
        return "It keeps its place and waits for a better moment."
    steps = steps_to(field, unit, errand.goal)
    if errand.job is Job.FIGHT and steps[cell] < steps[unit.cell]:
        goal = "the nearest enemy" if errand.name else "the centre"
        return f"It has nothing to attack from there yet, but gets closer to {goal}."
    home = steps_to(field, unit, ENTRIES[field.players[unit.owner].side])
    if home[cell] < home[unit.cell]:
        return "It falls back towards your hub, where new units arrive."
    return "It takes up a new position, with no enemy beside it."


def _purpose(field: Field, errand: Errand, cell: Cell) -> str:
    """What the move does for an objective; empty if nothing."""
    unit = field.current
    steps = steps_to(field, unit, errand.goal)
    arrived, nearer = not steps[cell], steps[cell] < steps[unit.cell]
    if errand.job is Job.HIDE:
        return "The enemy’s aim is to defeat this unit."
    if errand.job is Job.FIGHT or not (arrived or nearer):
        return ""
    if errand.job is Job.HUNT:
        return f"It closes on {errand.name}, a key target."
    place = f"the {spoken(errand.name)}"
    if errand.name == HOME and errand.job not in (Job.FETCH, Job.GUARD):
        place = "the enemy’s entry cells" if errand.job is Job.CONTEST else "your entry cells"
    why = {
        Job.RUN: "its goal",
        Job.FETCH: "which your team must carry",
        Job.GUARD: "which the enemy wants",
        Job.HOLD: "which you want to hold",
        Job.CONTEST: "to stop the enemy’s count",
    }[errand.job]
    return f"It {'stands on' if arrived else 'heads for'} {place}, {why}."


def _attack(field: Field, target: Unit) -> str:
    roll = field.roll(field.current, "A" if field.phase is Phase.MELEE_TARGET else "Ra")
    miss, _, _ = odds.against_guard(roll, target.defence, target.guard)
    if miss == 1:
        return f"It cannot wound {target} alone, but wears down its guard of {target.guard}."
    return (
        f"The chance to wound {target} is {_percent(1 - miss)}: "
        f"it has guard {target.guard} and {_wounds_left(field, target)}."
    )


def _percent(chance: Fraction) -> str:
    """Only a certainty rounds to 100%."""
    if chance < Fraction(1, 100):
        return "under 1%"
    return "over 99%" if Fraction(99, 100) < chance < 1 else f"{float(chance):.0%}"


def _wounds_left(field: Field, unit: Unit) -> str:
    return f"{counted(field.stat(unit, 'W') - unit.wounds, 'wound')} left"
