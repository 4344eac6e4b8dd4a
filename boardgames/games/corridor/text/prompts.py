"""What the prompt line and the list of running effects say."""

from collections.abc import Sequence
from fractions import Fraction

from boardgames.core.text import counted, listing
from boardgames.games.corridor.rules.cards import CARDS
from boardgames.games.corridor.rules.danger import Danger
from boardgames.games.corridor.rules.position import Phase, Position

REACH = 6  # of a monster's die


def percent(chance: Fraction) -> str:
    return f"{float(chance):.1%}" if chance else "0%"


def prompt(now: Position, names: Sequence[str]) -> tuple[str, str]:
    """Whose turn it is and what to do, and a quieter line that teaches."""
    name = names[now.actor]
    match now.phase:
        case Phase.ROLE_DIE:
            return (f"{name}: throw for roles", "The highest sum of two dice is the survivor.")
        case Phase.TURN_DIE:
            to_go = counted(now.options.door - now.square, "square")
            return f"{name}: throw to run", f"The door is {to_go} away.{_pace(now)}"
        case Phase.BONUS_DIE:
            return (f"{name}: throw a bonus move", f"You got away, so you run again.{_pace(now)}")
        case Phase.MOVE:
            return (
                f"{name}: pick a square, {counted(now.steps, 'step')}",
                "Each shows the chance that the next monster throw beats you there.",
            )
        case Phase.ESCAPE_DIE:
            return (f"{name}: {counted(now.steps_to_escape, 'step')} to escape!", _escape_odds(now))
        case Phase.KEEP_OR_REROLL:
            end = min(now.monster.square + now.steps, now.options.door)
            detail = f"It lands on {end}, and the survivor is on {now.square}. A reroll stands."
            return f"{name}: keep the {now.steps} or reroll", detail
        case Phase.CARD:
            return f"{name}: draw a {now.deck} card", ""
        case Phase.DISTANCE_DIE:
            detail = f"{CARDS[now.card].title}: 1-2 gives 1 square, 3-4 gives 2, and 5-6 gives 3."
            return f"{name}: throw for distance", detail
        case _:
            gap = now.square - now.monster.square
            reach = (
                f"A {gap} catches the survivor."
                if gap <= REACH
                else f"The survivor is {gap} ahead."
            )
            return f"{name}: throw to give chase", reach


def _pace(now: Position) -> str:
    if now.chocolate and now.tired:
        return " Chocolate and Tired cancel out."
    return " Chocolate adds 2." if now.chocolate else " Tired takes 2 off." if now.tired else ""


def _escape_odds(now: Position) -> str:
    enough = [die for die in range(1, 7) if now.steps_for(die) >= now.steps_to_escape]
    if not enough:
        return f"No throw is enough.{_pace(now)}"
    return f"Throw {enough[0]} or more ({len(enough)} in 6), or the monsters win.{_pace(now)}"


def about_square(now: Position, square: int, danger: Danger) -> str:
    if square == now.options.door:
        return "The door: you win!"
    card = " It draws a card, which is counted in." if now.draws_on(square) else ""
    if now.monsters[1:] and square - now.leading_monster <= REACH:
        card += " The throw after it is not counted."
    if not danger.total:
        return f"Square {square}: the next monster throw cannot beat you.{card}"
    causes = ("caught", "overtaken for the last time", "overtaken with no escape")
    parts = listing(
        f"{cause} {percent(part)}" for cause, part in zip(causes, danger, strict=True) if part
    )
    times = f"{danger.total.numerator} in {danger.total.denominator}"
    return f"Square {square}: a chance of {times} that the next throw beats you: {parts}.{card}"


def effects(now: Position) -> list[tuple[str, str]]:
    """Each running effect: its card, and how long it has left."""
    left = {
        "chocolate": f"+2 for {counted(now.chocolate, 'throw')}",
        "tired": f"–2 for {counted(now.tired, 'throw')}",
        "clover": f"Clover to round {now.clover_until}",
        "calendar": f"Calendar to round {now.calendar_until}",
        "shoelaces": "Survivor misses a turn",
    }
    running = [(card, left[card]) for card in now.effects]
    if tripped := ["AB"[n] for n, monster in enumerate(now.monsters) if monster.misses_turn]:
        who = "Monster" if now.options.players == 2 else " and ".join(tripped)
        running.append(("trip", f"{who} {'miss' if tripped[1:] else 'misses'} a turn"))
    return running
