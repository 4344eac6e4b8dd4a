"""The Hint's reasons. Outside deployment they use only what is public."""

from fractions import Fraction

from boardgames.core.text import counted
from boardgames.games.infinite.bots.distances import steps_to
from boardgames.games.infinite.bots.objectives import Job, Task, task_of
from boardgames.games.infinite.bots.values import helps
from boardgames.games.infinite.content.cards import Character, Effect
from boardgames.games.infinite.content.scenarios import HOME, spoken
from boardgames.games.infinite.rules import board, odds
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
from boardgames.games.infinite.rules.position import Position, Unit
from boardgames.games.infinite.rules.rounds import EFFECT_INCOME
from boardgames.games.infinite.rules.view import InfiniteView
from boardgames.games.infinite.text.descriptions import STAT_NAMES

_STAT_WORDS = STAT_NAMES | {"A": "melee attack", "W": "wound", "Ra": "ranged attack"}


def explain(view: InfiniteView, action: InfiniteAction) -> str:
    position = view.position
    match action:
        case Play():
            return _play(position, action)
        case Equip():
            return _equip(position, action)
        case Done():
            return _finish(position, action)
        case Move(cell=cell):
            return _move(position, cell)
        case Stay():
            return _move(position, position.current.cell)
        case Vanish():
            return "Vanished, it cannot be attacked this round; next round it reappears and fights."
        case Heal(target=target):
            patient = position.units[target]
            return f"{patient} has {_wounds_left(position, patient)}, and healing gives one back."
        case Pass():
            if position.in_sight(position.current):
                return "By not healing, it keeps its action for a shot."
            return "It keeps its action, though it has no enemy to shoot at the moment."
        case Attack(target=target):
            return _attack(position, position.units[target])


def _parts(effect: Effect) -> str:
    sign = "-" if effect.kind == "curse" else "+"
    return " and ".join(
        f"{sign}1 {_STAT_WORDS[part]}" if part in _STAT_WORDS else spoken(part)
        for part in effect.parts
        if part != "income"
    )


def _play(position: Position, action: Play) -> str:
    player = position.players[position.seats[0]]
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


def _equip(position: Position, action: Equip) -> str:
    bearer = position.units[action.unit]
    gear = position.players[bearer.owner].deck.card(action.card)
    assert isinstance(gear, Effect)
    if not helps(gear, bearer):
        return f"{bearer} gains nothing from it, but it makes room in your hand."
    price = counted(gear.cost_on(bearer.card), "point")
    return f"For {price}, {bearer} has {_parts(gear)} until it falls."


def _finish(position: Position, action: Done) -> str:
    if action.card:
        return f"Putting {action.card} under your deck makes room to draw another card next round."
    points = position.players[position.seats[0]].points
    if not points:
        return "You have no points left to spend."
    return f"Unspent points are kept, so you save {counted(points, 'point')} for later."


def _move(position: Position, cell: Cell) -> str:
    unit = position.current
    task = task_of(position, unit)
    purpose = _purpose(position, task, cell)
    if cell != unit.cell and breaks_away(position, unit):
        return f"{purpose} Breaking away draws parting blows and costs its attack.".lstrip()
    beside = position.engaging(unit, cell)
    if targets := beside or position.in_sight(unit, cell):
        whom = targets[0] if len(targets) == 1 else f"one of {len(targets)} enemies"
        where = "here" if cell == unit.cell else "there"
        verb = "strike" if beside else "shoot"
        return f"{purpose} From {where} it can {verb} {whom}, as things stand.".lstrip()
    if purpose:
        return purpose
    if cell == unit.cell:
        return "It keeps its place and waits for a better moment."
    steps = steps_to(position, unit, task.goal)
    if task.job is Job.FIGHT and steps[cell] < steps[unit.cell]:
        goal = "the nearest enemy" if task.name else "the centre"
        return f"It has nothing to attack from there yet, but gets closer to {goal}."
    home = steps_to(position, unit, ENTRIES[position.players[unit.owner].side])
    if home[cell] < home[unit.cell]:
        return "It falls back towards your hub, where new units arrive."
    return "It takes up a new position, with no enemy beside it."


def _purpose(position: Position, task: Task, cell: Cell) -> str:
    """What the move does for an objective; empty if nothing."""
    unit = position.current
    steps = steps_to(position, unit, task.goal)
    arrived, nearer = not steps[cell], steps[cell] < steps[unit.cell]
    if task.job is Job.HIDE:
        return "The enemy’s aim is to defeat this unit."
    if task.job is Job.FIGHT or not (arrived or nearer):
        return ""
    if task.job is Job.HUNT:
        return f"It closes on {task.name}, a key target."
    place = f"the {spoken(task.name)}"
    if task.name == HOME and task.job not in (Job.FETCH, Job.GUARD):
        place = "the enemy’s entry cells" if task.job is Job.CONTEST else "your entry cells"
    why = {
        Job.RUN: "its goal",
        Job.FETCH: "which your team must carry",
        Job.GUARD: "which the enemy wants",
        Job.HOLD: "which you want to hold",
        Job.CONTEST: "to stop the enemy’s count",
    }[task.job]
    return f"It {'stands on' if arrived else 'heads for'} {place}, {why}."


def _attack(position: Position, target: Unit) -> str:
    miss, _, _ = odds.against_guard(position.attack(), target.defence, target.guard)
    if miss == 1:
        return f"It cannot wound {target} alone, but wears down its guard of {target.guard}."
    return (
        f"The chance to wound {target} is {_percent(1 - miss)}: "
        f"it has guard {target.guard} and {_wounds_left(position, target)}."
    )


def _percent(chance: Fraction) -> str:
    """Only a certainty rounds to 100%."""
    if chance < Fraction(1, 100):
        return "under 1%"
    return "over 99%" if Fraction(99, 100) < chance < 1 else f"{float(chance):.0%}"


def _wounds_left(position: Position, unit: Unit) -> str:
    return f"{counted(position.stat(unit, 'W') - unit.wounds, 'wound')} left"


def action_phrase(view: InfiniteView, action: InfiniteAction) -> str:
    """As a review or a challenge names an action."""
    units = view.position.units
    match action:
        case Play(card, slot):
            return f"playing {card} in slot {slot}"
        case Equip(card, unit):
            return f"giving {card} to {units[unit]}"
        case Done(card):
            return f"putting {card} back" if card else "playing no more cards"
        case Move(unit, cell):
            return f"moving {units[unit]} to {board.name(cell)}"
        case Stay(unit):
            return f"keeping {units[unit]} in its place"
        case Vanish(unit):
            return f"vanishing with {units[unit]}"
        case Heal(_, target):
            return f"healing {units[target]}"
        case Pass(unit):
            return f"not healing with {units[unit]}"
        case Attack(unit, target):
            return f"attacking {units[target]} with {units[unit]}"
