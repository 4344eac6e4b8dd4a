"""What the prompt line and the list of running effects say."""

from collections.abc import Sequence
from fractions import Fraction

from boardgames.core.language import figure, later, plural, tr, tr_stored
from boardgames.core.text import labelled, listing, prose
from boardgames.games.corridor.rules import effects as do
from boardgames.games.corridor.rules.danger import Danger, escape_chance
from boardgames.games.corridor.rules.position import Lasting, Phase, Position
from boardgames.games.corridor.text.names import SURVIVOR, monster_title

REACH = 6  # of a monster's die
DRAWS = {"corridor": later("draw a corridor card"), "penalty": later("draw a penalty card")}
_CAUSES = (
    later("caught {chance}"),
    later("overtaken for the last time {chance}"),
    later("overtaken with no escape {chance}"),
)
_HELD = (later("Survivor will move by a {die}"), later("Monster will move by a {die}"))


def percent(chance: Fraction) -> str:
    return figure(float(chance), ".1%") if chance else "0%"


def prompt(now: Position, names: Sequence[str]) -> tuple[str, str]:
    """Whose turn it is and what to do, and a quieter line that teaches."""
    task, detail = _task(now)
    return labelled(names[now.actor], task), detail


def _task(now: Position) -> tuple[str, str]:
    match now.phase:
        case Phase.ROLE_DIE:
            return tr("throw for roles"), tr("The highest sum of two dice is the survivor.")
        case Phase.TURN_DIE:
            to_go = plural(
                "The door is {n} square away.",
                "The door is {n} squares away.",
                now.options.door - now.square,
            )
            return tr("throw to run"), prose(to_go, _pace(now))
        case Phase.BONUS_DIE:
            return tr("throw a bonus move"), prose(
                tr("You got away, so you run again."), _pace(now)
            )
        case Phase.HAND_DICE:
            detail = tr("Their tops and bottoms are your next four moves, in any order.")
            return tr("throw two dice for your hand"), detail
        case Phase.PICK_DIE:
            gap = now.square - now.leading_monster
            if now.turn:
                detail = tr(
                    "The survivor is {gap} ahead. Keep a number for where it must land.", gap=gap
                )
            else:
                detail = tr(
                    "The monster is {gap} behind. Mind its numbers, and your own for later.",
                    gap=gap,
                )
            return tr("pick a number from your hand"), prose(detail, _pace(now))
        case Phase.MOVE:
            if now.options.dice_in_hand:
                detail = tr("Each shows the chance that the monster’s best number beats you there.")
            else:
                detail = tr("Each shows the chance that the next monster throw beats you there.")
            return plural("pick a square, {n} step", "pick a square, {n} steps", now.steps), detail
        case Phase.ESCAPE_DIE:
            task = plural("{n} step to escape!", "{n} steps to escape!", now.steps_to_escape)
            return task, prose(_escape_odds(now), _pace(now))
        case Phase.KEEP_OR_REROLL:
            end = min(now.monster.square + now.steps, now.options.door)
            detail = tr(
                "It lands on {end}, and the survivor is on {square}. A reroll stands.",
                end=end,
                square=now.square,
            )
            return tr("keep the {die} or reroll", die=now.steps), detail
        case Phase.CARD:
            return DRAWS[now.deck], ""
        case Phase.DISTANCE_DIE:
            detail = tr(
                "{card}: 1-2 gives 1 square, 3-4 gives 2, and 5-6 gives 3.",
                card=now.options.cards[now.card].name,
            )
            return tr("throw for distance"), detail
        case Phase.SWAP_DIE:
            return tr("throw for the other side"), tr("Each will move by the other’s die.")
        case _:
            gap = now.square - now.monster.square
            if gap <= REACH and not now.pace_changes("monsters"):
                detail = tr("A {die} catches the survivor.", die=gap)
            else:
                pace = _pace(now) if now.pace_changes("monsters") else ""
                detail = prose(tr("The survivor is {gap} ahead.", gap=gap), pace)
            return tr("throw to give chase"), detail


def _pace(now: Position) -> str:
    paces = now.running(do.Pace, now.side)
    if not paces:
        return ""
    names = sorted({now.options.cards[e.card].name for e in now.lasting if e.effect in paces})
    total, cards = sum(now.pace_changes(now.side)), listing(names)
    if total > 0:
        return plural(
            "{cards} adds {steps}.", "{cards} add {steps}.", len(names), cards=cards, steps=total
        )
    if total < 0:
        return plural(
            "{cards} takes {steps} off.",
            "{cards} take {steps} off.",
            len(names),
            cards=cards,
            steps=-total,
        )
    return tr("{cards} cancel out.", cards=cards)


def _escape_odds(now: Position) -> str:
    enough = [die for die in range(1, 7) if now.steps_for(die) >= now.steps_to_escape]
    if not enough:
        return tr("No throw is enough.")
    if now.running(do.Reroll, "survivor") and not now.again:
        return tr(
            "Throw {die} or more ({chance} with the reroll), or the monsters win.",
            die=enough[0],
            chance=percent(escape_chance(now)),
        )
    return tr(
        "Throw {die} or more ({faces} in 6), or the monsters win.", die=enough[0], faces=len(enough)
    )


def about_square(now: Position, square: int, danger: Danger) -> str:
    if square == now.options.door:
        return tr("The door: you win!")
    if danger.total:
        causes = zip(_CAUSES, danger, strict=True)
        risk = tr(
            "Square {square}: a chance of {cases} in {total} that the next throw beats you: "
            "{causes}.",
            square=square,
            cases=danger.total.numerator,
            total=danger.total.denominator,
            causes=listing(cause.format(chance=percent(part)) for cause, part in causes if part),
        )
    else:
        risk = tr("Square {square}: the next monster throw cannot beat you.", square=square)
    two_throws = len(now.monsters) > 1 and square - now.leading_monster <= REACH
    return prose(
        risk,
        tr("It draws a card, which is counted in.") * now.draws_on(square),
        tr("The throw after it is not counted.") * two_throws,
    )


def effects(now: Position) -> list[tuple[str, str]]:
    """Each running effect: its card, and how long it has left."""
    running = [(each.card, _left(now, each)) for each in now.lasting]
    for words, die in zip(_HELD, now.held, strict=True):
        running += [("", words.format(die=die))] * bool(die)
    if now.misses:
        running.append((now.delayed_by, _misses(tr_stored(SURVIVOR), now.misses)))
    for card, turns in dict.fromkeys((m.delayed_by, m.misses) for m in now.monsters if m.misses):
        alike = [
            "AB"[n] for n, m in enumerate(now.monsters) if (m.delayed_by, m.misses) == (card, turns)
        ]
        if alike[1:]:
            text = plural("A and B miss a turn", "A and B miss {n} turns", turns)
        else:
            text = _misses(alike[0] if now.monsters[1:] else monster_title(0, 2), turns)
        running.append((card, text))
    return running


def _misses(pawn: str, turns: int) -> str:
    return plural("{pawn} misses a turn", "{pawn} misses {n} turns", turns, pawn=pawn)


def _left(now: Position, each: Lasting) -> str:
    match each.effect:
        case do.Pace(who=who, way=way, steps=steps):
            change = f"{'+' if way == 'more' else '–'}{steps}"
            text = plural(
                "{change} for {n} throw", "{change} for {n} throws", each.left, change=change
            )
        case do.Reroll(who=who, faces=faces):
            text = plural(
                "{faces} again, {n} throw",
                "{faces} again, {n} throws",
                each.left,
                faces="1-3" if faces == "low" else "4-6",
            )
        case do.Swap():
            return plural("Swapped for {n} throw", "Swapped for {n} throws", each.left)
        case do.Shield():
            return tr(
                "{card} to round {round}", card=now.options.cards[each.card].name, round=each.left
            )
    return labelled(monster_title(0, 2), text) if who == "monsters" else text
