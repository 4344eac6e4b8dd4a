"""The Hint's reasons. Outside deployment they use only what is public."""

from collections.abc import Sequence
from fractions import Fraction

from boardgames.core.language import later, plural, said, tr, tr_stored
from boardgames.core.text import listing, prose
from boardgames.games.infinite.bots.distances import steps_to
from boardgames.games.infinite.bots.objectives import Job, Task, task_of
from boardgames.games.infinite.bots.values import helps
from boardgames.games.infinite.content.cards import Character, Effect
from boardgames.games.infinite.content.objectives import HOME, the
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
from boardgames.games.infinite.rules.position import Position, Unit, unit_name
from boardgames.games.infinite.rules.rounds import EFFECT_INCOME
from boardgames.games.infinite.rules.view import InfiniteView
from boardgames.games.infinite.text.descriptions import STAT_NAMES, ability_name
from boardgames.games.infinite.text.prompts import points

_STAT_WORDS = STAT_NAMES | {
    "A": later("melee attack"),
    "W": later("wound", context="the stat, after +1"),
    "Ra": later("ranged attack"),
}
_ERRANDS = {  # on the way, and once there
    Job.RUN: (later("It heads for {place}, its goal."), later("It stands on {place}, its goal.")),
    Job.FETCH: (
        later("It heads for {place}, which your team must carry."),
        later("It stands on {place}, which your team must carry."),
    ),
    Job.GUARD: (
        later("It heads for {place}, which the enemy wants."),
        later("It stands on {place}, which the enemy wants."),
    ),
    Job.HOLD: (
        later("It heads for {place}, which you want to hold."),
        later("It stands on {place}, which you want to hold."),
    ),
    Job.CONTEST: (
        later("It heads for {place}, to stop the enemy’s count."),
        later("It stands on {place}, to stop the enemy’s count."),
    ),
}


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
            return tr(
                "Vanished, it cannot be attacked this round; next round it reappears and fights."
            )
        case Heal(target=target):
            patient = position.units[target]
            return plural(
                "{unit} has {n} wound left, and healing gives one back.",
                "{unit} has {n} wounds left, and healing gives one back.",
                _wounds_left(position, patient),
                unit=patient,
            )
        case Pass():
            if position.in_sight(position.current):
                return tr("By not healing, it keeps its action for a shot.")
            return tr("It keeps its action, though it has no enemy to shoot at the moment.")
        case Attack(target=target):
            return _attack(position, position.units[target])


def _parts(effect: Effect) -> str:
    sign = "-" if effect.kind == "curse" else "+"
    return listing(
        f"{sign}1 {_STAT_WORDS[part]}" if part in _STAT_WORDS else said(ability_name(part)).lower()
        for part in effect.parts
        if part != "income"
    )


def _play(position: Position, action: Play) -> str:
    player = position.players[position.seats[0]]
    card = player.deck.card(action.card)
    name = tr_stored(card.name)
    if isinstance(card, Character):
        return prose(
            plural(
                "{card} shoots up to {n} cell, and can act this round.",
                "{card} shoots up to {n} cells, and can act this round.",
                card.R,
                card=name,
            )
            if card.R
            else tr("{card} fights hand to hand, and can act this round.", card=name),
            plural(
                "It costs {cost} of your {n} point.",
                "It costs {cost} of your {n} points.",
                player.points,
                cost=card.cost,
            ),
        )
    repeats = any(
        each.card.kind == card.kind and set(each.card.parts) & set(card.parts)
        for each in player.effects
    )
    return prose(_hub_effect(card, name), tr("Like effects do not stack.") * repeats)


def _hub_effect(card: Effect, name: str) -> str:
    parts, income = _parts(card), points(EFFECT_INCOME)
    if card.kind == "curse":
        return plural(
            "For {n} round, {card} gives enemy units {parts}.",
            "For {n} rounds, {card} gives enemy units {parts}.",
            card.rounds,
            card=name,
            parts=parts,
        )
    if "income" not in card.parts:
        return plural(
            "For {n} round, {card} gives your units {parts}.",
            "For {n} rounds, {card} gives your units {parts}.",
            card.rounds,
            card=name,
            parts=parts,
        )
    if not parts:
        return plural(
            "For {n} round, {card} pays you {points} a round.",
            "For {n} rounds, {card} pays you {points} a round.",
            card.rounds,
            card=name,
            points=income,
        )
    return plural(
        "For {n} round, {card} gives your units {parts} and pays you {points} a round.",
        "For {n} rounds, {card} gives your units {parts} and pays you {points} a round.",
        card.rounds,
        card=name,
        parts=parts,
        points=income,
    )


def _equip(position: Position, action: Equip) -> str:
    bearer = position.units[action.unit]
    gear = position.players[bearer.owner].deck.card(action.card)
    assert isinstance(gear, Effect)
    if not helps(gear, bearer):
        return tr("{unit} gains nothing from it, but it makes room in your hand.", unit=bearer)
    return plural(
        "For {n} point, {unit} has {parts} until it falls.",
        "For {n} points, {unit} has {parts} until it falls.",
        gear.cost_on(bearer.card),
        unit=bearer,
        parts=_parts(gear),
    )


def _finish(position: Position, action: Done) -> str:
    if action.card:
        return tr(
            "Putting {card} under your deck makes room to draw another card next round.",
            card=tr_stored(action.card),
        )
    left = position.players[position.seats[0]].points
    if not left:
        return tr("You have no points left to spend.")
    return plural(
        "Unspent points are kept, so you save {n:,} point for later.",
        "Unspent points are kept, so you save {n:,} points for later.",
        left,
    )


def _move(position: Position, cell: Cell) -> str:
    unit = position.current
    task = task_of(position, unit)
    purpose = _purpose(position, task, cell)
    if cell != unit.cell and breaks_away(position, unit):
        return prose(purpose, tr("Breaking away draws parting blows and costs its attack."))
    beside = position.engaging(unit, cell)
    if targets := beside or position.in_sight(unit, cell):
        return prose(purpose, _prospect(targets, cell == unit.cell, bool(beside)))
    if purpose:
        return purpose
    if cell == unit.cell:
        return tr("It keeps its place and waits for a better moment.")
    steps = steps_to(position, unit, task.goal)
    if task.job is Job.FIGHT and steps[cell] < steps[unit.cell]:
        if task.name:
            return tr(
                "It has nothing to attack from there yet, but gets closer to the nearest enemy."
            )
        return tr("It has nothing to attack from there yet, but gets closer to the centre.")
    home = steps_to(position, unit, ENTRIES[position.players[unit.owner].side])
    if home[cell] < home[unit.cell]:
        return tr("It falls back towards your hub, where new units arrive.")
    return tr("It takes up a new position, with no enemy beside it.")


def _prospect(targets: Sequence[Unit], stays: bool, melee: bool) -> str:
    n = len(targets)
    whom = targets[0] if n == 1 else plural("one of {n} enemy", "one of {n} enemies", n)
    if stays and melee:
        return tr("From here it can strike {target}, as things stand.", target=whom)
    if stays:
        return tr("From here it can shoot {target}, as things stand.", target=whom)
    if melee:
        return tr("From there it can strike {target}, as things stand.", target=whom)
    return tr("From there it can shoot {target}, as things stand.", target=whom)


def _purpose(position: Position, task: Task, cell: Cell) -> str:
    """What the move does for an objective; empty if nothing."""
    unit = position.current
    steps = steps_to(position, unit, task.goal)
    arrived, nearer = not steps[cell], steps[cell] < steps[unit.cell]
    if task.job is Job.HIDE:
        return tr("The enemy’s aim is to defeat this unit.")
    if task.job is Job.FIGHT or not (arrived or nearer):
        return ""
    if task.job is Job.HUNT:
        return tr("It closes on {unit}, a key target.", unit=unit_name(task.name))
    place = the(task.name)
    if task.name == HOME and task.job not in (Job.FETCH, Job.GUARD):
        place = (
            tr("the enemy’s entry cells")
            if task.job is Job.CONTEST
            else tr("your entry cells", context="infinite")
        )
    return _ERRANDS[task.job][arrived].format(place=place)


def _attack(position: Position, target: Unit) -> str:
    miss, _, _ = odds.against_guard(position.attack(), target.defence, target.guard)
    if miss == 1:
        return tr(
            "It cannot wound {unit} alone, but wears down its guard of {guard}.",
            unit=target,
            guard=target.guard,
        )
    return plural(
        "The chance to wound {unit} is {chance}: it has guard {guard} and {n} wound left.",
        "The chance to wound {unit} is {chance}: it has guard {guard} and {n} wounds left.",
        _wounds_left(position, target),
        unit=target,
        chance=_percent(1 - miss),
        guard=target.guard,
    )


def _percent(chance: Fraction) -> str:
    """Only a certainty rounds to 100%."""
    if chance < Fraction(1, 100):
        return tr("under 1%")
    return tr("over 99%") if Fraction(99, 100) < chance < 1 else f"{float(chance):.0%}"


def _wounds_left(position: Position, unit: Unit) -> int:
    return position.stat(unit, "W") - unit.wounds


def action_phrase(view: InfiniteView, action: InfiniteAction) -> str:
    """As a review or a challenge names an action."""
    units = view.position.units
    match action:
        case Play(card, slot):
            return tr("playing {card} in slot {slot}", card=tr_stored(card), slot=slot)
        case Equip(card, unit):
            return tr("giving {card} to {unit}", card=tr_stored(card), unit=units[unit])
        case Done(card) if card:
            return tr("putting {card} back", card=tr_stored(card))
        case Done():
            return tr("playing no more cards")
        case Move(unit, cell):
            return tr("moving {unit} to {cell}", unit=units[unit], cell=board.name(cell))
        case Stay(unit):
            return tr("keeping {unit} in its place", unit=units[unit])
        case Vanish(unit):
            return tr("vanishing with {unit}", unit=units[unit])
        case Heal(_, target):
            return tr("healing {unit}", unit=units[target])
        case Pass(unit):
            return tr("not healing with {unit}", unit=units[unit])
        case Attack(unit, target):
            return tr("attacking {target} with {unit}", target=units[target], unit=units[unit])
