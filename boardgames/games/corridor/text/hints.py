"""The reason that a hint gives. Its risks are those that the board shows."""

from fractions import Fraction

from msgspec.structs import replace

from boardgames.core.language import figure, plural, tr
from boardgames.core.text import labelled, listing, prose
from boardgames.games.corridor.rules.actions import CorridorAction, Keep, Move, Use
from boardgames.games.corridor.rules.cards import OPPORTUNITY
from boardgames.games.corridor.rules.danger import danger, danger_of_steps
from boardgames.games.corridor.rules.effects import DECKS
from boardgames.games.corridor.rules.position import Position
from boardgames.games.corridor.rules.view import CorridorView

_FACES = range(1, 7)


def explain(view: CorridorView, action: CorridorAction) -> str:
    """What a legal action stands to gain and to risk, said to the player who is to choose."""
    return advice(view.position, action)


def advice(now: Position, action: CorridorAction) -> str:
    return labelled(_what_to_do(now, action), reason(now, action))


def _what_to_do(now: Position, action: CorridorAction) -> str:
    match action:
        case Move(square) if square == now.legal_squares()[-1] != now.options.door:
            if square == now.square:
                return tr("Stay on {square}, as far as you can go", square=square)
            return tr("Move to {square}, as far as you can go", square=square)
        case Move(square) if square == now.square:
            return tr("Stay on {square}", square=square)
        case Move(square):
            return tr("Move to {square}", square=square)
        case Use(die):
            return tr("Use the {die}", die=die)
        case Keep():
            return tr("Keep the {die}", die=now.steps)
        case _:
            return tr("Reroll", context="verb")


def reason(now: Position, action: CorridorAction) -> str:
    """Sentences, the first without its capital."""
    match action:
        case Move(square):
            return _reason_to_move(now, square)
        case Use(die):
            return _reason_to_use(now, die)
        case Keep():
            return _result_of_die(now, tr("it", context="a die"))
        case _:
            named = tr("the {number}", context="a die", number=now.steps)
            return prose(_result_of_die(now, named), _hope_of_reroll(now))


def _reason_to_use(now: Position, die: int) -> str:
    rest, steps = list(now.hands[now.turn]), now.steps_for(die, now.side)
    rest.remove(die)
    kept = tr("That keeps the {numbers} for later.", numbers=listing(rest)) if rest else ""
    if now.turn:
        kept *= now.monster.square + steps != now.square  # after a catch there is no later
        return prose(_result_of_die(replace(now, steps=steps), tr("it", context="a die")), kept)
    squares = now.legal_squares(steps)
    if now.options.door in squares:
        return tr("it reaches the door.")
    ends = listing(squares, "or")
    if cards := [square for square in squares if now.draws_on(square)]:
        leads = tr(
            "it leads to {squares}, with a card on {card_squares}.",
            squares=ends,
            card_squares=listing(cards),
        )
    else:
        leads = tr("it leads to {squares}.", squares=ends)
    return prose(leads, kept)


def _reason_to_move(now: Position, square: int) -> str:
    if square == now.options.door:
        return tr("that is the door, and you win.")
    if now.draws_on(square):
        gain = _card_odds(now, square)
    else:
        gain = plural(
            "the door is then {n} square away.",
            "the door is then {n} squares away.",
            now.options.door - square,
        )
    return prose(gain, _risk(now, square))


def _card_odds(now: Position, square: int) -> str:
    cards, deck = now.options.cards, now.options.pool_at(square)
    if (draws := now.options.draw_at(square)) not in DECKS:
        if now.ward_against(draws):
            return tr("it plays {card}, which is void.", card=cards[draws].name)
        return tr("it plays {card}.", card=cards[draws].name)
    wards = {cards[card].kind: ward for card, _ in deck if (ward := now.ward_against(card))}
    if len(wards) > 1:
        return tr("you draw a card, and it will be void.")
    for kind, ward in wards.items():
        if kind == OPPORTUNITY:
            return tr("you draw a card, and {ward} voids the good ones.", ward=cards[ward].name)
        return tr("you draw a card, and {ward} voids the bad ones.", ward=cards[ward].name)
    size = sum(copies for _, copies in deck)
    good = sum(copies for card, copies in deck if cards[card].kind == OPPORTUNITY)
    return plural(
        "you draw a card, and {n} of the {size} is good.",
        "you draw a card, and {n} of the {size} are good.",
        good,
        size=size,
    )


def _risk(now: Position, square: int) -> str:
    if risk := danger(now, square).total:
        return tr(
            "The risk of losing to the next monster throw is {chance}.", chance=_percent(risk)
        )
    if now.options.dice_in_hand:
        return tr("None of the monster’s numbers beats you there.")
    gap = square - now.leading_monster
    if gap > now.steps_for(max(_FACES), "monsters"):
        return tr("No monster can reach that square in one throw.")
    return plural(
        "The nearest monster is {n} square behind it.",
        "The nearest monster is {n} squares behind it.",
        gap,
    )


def _result_of_die(now: Position, die: str) -> str:
    gap = now.square - now.monster.square - now.steps
    if gap > 0:
        return plural(
            "{die} leaves you {n} square behind the survivor.",
            "{die} leaves you {n} squares behind the survivor.",
            gap,
            die=die,
        )
    threat = danger_of_steps(now, now.steps)
    if threat.caught:
        return tr("{die} catches the survivor and wins.", die=die)
    if threat.third_overtake:
        return tr("{die} makes the overtake that wins.", die=die)
    if not threat.failed_escape:
        return tr("{die} overtakes, but the escape cannot fail.", die=die)
    return tr(
        "{die} overtakes, and the escape fails {chance} of the time.",
        die=die,
        chance=_percent(threat.failed_escape),
    )


def _hope_of_reroll(now: Position) -> str:
    throws = [now.steps_for(die, "monsters") for die in _FACES]
    if chance := Fraction(sum(danger_of_steps(now, each).total for each in throws), len(throws)):
        return tr("A new throw wins {chance} of the time.", chance=_percent(chance))
    return plural(
        "Of the six faces, {n} would take you further.",
        "Of the six faces, {n} would take you further.",
        sum(each > now.steps for each in throws),
    )


def _percent(chance: Fraction) -> str:
    return figure(float(chance), ".0%") if 200 * chance > 1 else tr("under 1%", context="corridor")


def action_phrase(action: CorridorAction) -> str:
    """As the review names an action."""
    if isinstance(action, Move):
        return tr("moving to {square}", square=action.square)
    if isinstance(action, Use):
        return tr("using the {die}", die=action.die)
    return tr("keeping the die") if isinstance(action, Keep) else tr("rerolling")
