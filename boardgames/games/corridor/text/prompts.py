"""What the prompt line and the list of running effects say."""

from collections.abc import Sequence
from fractions import Fraction

from boardgames.core.text import counted, listing
from boardgames.games.corridor.rules import effects as do
from boardgames.games.corridor.rules.danger import Danger, escape_chance
from boardgames.games.corridor.rules.position import Lasting, Phase, Position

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
        case Phase.HAND_DICE:
            detail = "Their tops and bottoms are your next four moves, in any order."
            return f"{name}: throw two dice for your hand", detail
        case Phase.PICK_DIE:
            gap = now.square - now.leading_monster
            detail = f"The monster is {gap} behind. Mind its numbers, and your own for later."
            if now.turn:
                detail = f"The survivor is {gap} ahead. Keep a number for where it must land."
            return f"{name}: pick a number from your hand", detail + _pace(now)
        case Phase.MOVE if now.options.dice_in_hand:
            return (
                f"{name}: pick a square, {counted(now.steps, 'step')}",
                "Each shows the chance that the monster’s best number beats you there.",
            )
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
            title = now.options.cards[now.card].title
            detail = f"{title}: 1-2 gives 1 square, 3-4 gives 2, and 5-6 gives 3."
            return f"{name}: throw for distance", detail
        case Phase.SWAP_DIE:
            return f"{name}: throw for the other side", "Each will move by the other’s die."
        case _ if now.pace_changes("monsters"):
            gap = now.square - now.monster.square
            return f"{name}: throw to give chase", f"The survivor is {gap} ahead.{_pace(now)}"
        case _:
            gap = now.square - now.monster.square
            reach = (
                f"A {gap} catches the survivor."
                if gap <= REACH
                else f"The survivor is {gap} ahead."
            )
            return f"{name}: throw to give chase", reach


def _pace(now: Position) -> str:
    paces = now.running(do.Pace, now.side)
    titles = sorted({now.options.cards[e.card].title for e in now.lasting if e.effect in paces})
    total, one = sum(now.pace_changes(now.side)), "s" * (len(titles) == 1)
    does = (
        f"add{one} {total}" if total > 0 else f"take{one} {-total} off" if total else "cancel out"
    )
    return f" {listing(titles)} {does}." if paces else ""


def _escape_odds(now: Position) -> str:
    enough = [die for die in range(1, 7) if now.steps_for(die) >= now.steps_to_escape]
    if not enough:
        return f"No throw is enough.{_pace(now)}"
    rerolled = now.running(do.Reroll, "survivor") and not now.again
    odds = f"{percent(escape_chance(now))} with the reroll" if rerolled else f"{len(enough)} in 6"
    return f"Throw {enough[0]} or more ({odds}), or the monsters win.{_pace(now)}"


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
    running = [(each.card, _left(now, each)) for each in now.lasting]
    for who, die in zip(("Survivor", "Monster"), now.held, strict=True):
        running += [("", f"{who} will move by a {die}")] * bool(die)
    if now.misses:
        running.append((now.delayed_by, f"Survivor misses {_turns(now.misses)}"))
    for card, turns in dict.fromkeys((m.delayed_by, m.misses) for m in now.monsters if m.misses):
        alike = [
            "AB"[n] for n, m in enumerate(now.monsters) if (m.delayed_by, m.misses) == (card, turns)
        ]
        who = "Monster" if now.options.players == 2 else " and ".join(alike)
        running.append((card, f"{who} {'miss' if alike[1:] else 'misses'} {_turns(turns)}"))
    return running


def _turns(number: int) -> str:
    return "a turn" if number == 1 else f"{number} turns"


def _left(now: Position, each: Lasting) -> str:
    throws = counted(each.left, "throw")
    whose = "Monster: " * (getattr(each.effect, "who", "") == "monsters")
    match each.effect:
        case do.Pace(way=way, steps=steps):
            return f"{whose}{'+' if way == 'more' else '–'}{steps} for {throws}"
        case do.Reroll(faces=faces):
            return f"{whose}{'1-3' if faces == 'low' else '4-6'} again, {throws}"
        case do.Swap():
            return f"Swapped for {throws}"
        case do.Shield():
            return f"{now.options.cards[each.card].title} to round {each.left}"
