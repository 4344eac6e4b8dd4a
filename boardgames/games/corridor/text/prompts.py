"""What the prompt line and the status cards say."""

from collections.abc import Sequence
from fractions import Fraction

from boardgames.core.text import counted, listing
from boardgames.games.corridor import drawing
from boardgames.games.corridor.rules.cards import CARDS
from boardgames.games.corridor.rules.danger import Danger
from boardgames.games.corridor.rules.position import Phase, Position
from boardgames.games.corridor.scene import art
from boardgames.games.corridor.text import tips
from boardgames.games.corridor.text.names import monster_title
from boardgames.ui.drawing import theme
from boardgames.ui.table.board import Prompt, Status

REACH = 6  # of a monster's die


def percent(chance: Fraction) -> str:
    return f"{float(chance):.1%}" if chance else "0%"


def prompt(now: Position, names: Sequence[str]) -> Prompt:
    name = names[now.actor]
    match now.phase:
        case Phase.ROLE_DIE:
            return Prompt(
                f"{name}: throw for roles", "The highest sum of two dice is the survivor."
            )
        case Phase.TURN_DIE:
            to_go = counted(now.options.door - now.square, "square")
            return Prompt(f"{name}: throw to run", f"The door is {to_go} away.{_pace(now)}")
        case Phase.BONUS_DIE:
            return Prompt(
                f"{name}: throw a bonus move", f"You got away, so you run again.{_pace(now)}"
            )
        case Phase.MOVE:
            return Prompt(
                f"{name}: pick a square, {counted(now.steps, 'step')}",
                "Each shows the chance that the next monster throw beats you there.",
            )
        case Phase.ESCAPE_DIE:
            return Prompt(
                f"{name}: {counted(now.steps_to_escape, 'step')} to escape!", _escape_odds(now)
            )
        case Phase.KEEP_OR_REROLL:
            end = min(now.monster.square + now.steps, now.options.door)
            detail = f"It lands on {end}, and the survivor is on {now.square}. A reroll stands."
            return Prompt(f"{name}: keep the {now.steps} or reroll", detail)
        case Phase.CARD:
            return Prompt(f"{name}: draw a {now.deck} card")
        case Phase.DISTANCE_DIE:
            detail = f"{CARDS[now.card].title}: 1-2 gives 1 square, 3-4 gives 2, and 5-6 gives 3."
            return Prompt(f"{name}: throw for distance", detail)
        case _:
            gap = now.square - now.monster.square
            reach = (
                f"A {gap} catches the survivor."
                if gap <= REACH
                else f"The survivor is {gap} ahead."
            )
            return Prompt(f"{name}: throw to give chase", reach)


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


def statuses(now: Position, names: Sequence[str]) -> list[Status]:
    """In turn order, once that is known."""
    actor, options = None if now.phase is Phase.OVER else now.actor, now.options
    if now.survivor is None:
        sprite, detail = "corridor/pawn-unknown", "Role still open"
        return [
            Status(sprite, name, "", detail, theme.MUTED, seat == actor, tips.ROLE_OPEN)
            for seat, name in enumerate(names)
        ]
    seat, detail = now.survivor, f"On {now.square}, {options.door - now.square} from the door"
    sprite, colour = drawing.SURVIVOR_PAWN, art.SURVIVOR_COLOUR
    cards = [Status(sprite, names[seat], "SURVIVOR", detail, colour, seat == actor, tips.SURVIVOR)]
    for index, monster in enumerate(now.monsters):
        due = options.penalty_gap - (monster.square - monster.marker)
        detail = f"Overtakes {monster.overtakes}/{options.overtake_limit} · card in {max(0, due)}"
        role = monster_title(index, options.players).upper()
        if options.monster_rerolls:
            detail += f" · {counted(monster.rerolls, 'reroll')}"
        sprite, colour = drawing.MONSTER_PAWNS[index], art.MONSTER_COLOURS[index]
        name, active = names[monster.seat], monster.seat == actor
        cards.append(Status(sprite, name, role, detail, colour, active, tips.monster(options)))
    return cards
