"""The reason that a hint gives. Its risks are those that the board shows."""

from fractions import Fraction

from msgspec.structs import replace

from boardgames.core.text import counted, listing
from boardgames.games.corridor.rules.actions import CorridorAction, Keep, Move, Use
from boardgames.games.corridor.rules.cards import OPPORTUNITY
from boardgames.games.corridor.rules.danger import danger, danger_of_steps
from boardgames.games.corridor.rules.effects import DECKS
from boardgames.games.corridor.rules.position import Position
from boardgames.games.corridor.rules.view import CorridorView

_FACES = range(1, 7)


def explain(view: CorridorView, action: CorridorAction) -> str:
    """What a legal action stands to gain and to risk, said to the player who is to choose."""
    now = view.position
    if isinstance(action, Move):
        return _explain_move(now, action.square)
    if isinstance(action, Use):
        return explain_die(now, action.die)
    if isinstance(action, Keep):
        return f"Keep the {now.steps}: it {_result_of_die(now)}."
    return f"Reroll: the {now.steps} {_result_of_die(now)}. {_hope_of_reroll(now)}."


def explain_die(now: Position, die: int) -> str:
    rest, steps = list(now.hands[now.turn]), now.steps_for(die, now.side)
    rest.remove(die)
    kept = f" That keeps the {listing(rest)} for later." if rest else ""
    if now.turn:
        kept *= now.monster.square + steps != now.square  # after a catch there is no later
        return f"Use the {die}: it {_result_of_die(replace(now, steps=steps))}.{kept}"
    squares = now.legal_squares(steps)
    if now.options.door in squares:
        return f"Use the {die}: it reaches the door."
    cards = [square for square in squares if now.draws_on(square)]
    card = f", with a card on {listing(cards)}" if cards else ""
    return f"Use the {die}: it leads to {listing(squares, 'or')}{card}.{kept}"


def _explain_move(now: Position, square: int) -> str:
    if square == now.options.door:
        return f"Move to {square}: that is the door, and you win."
    opening = f"{'Stay on' if square == now.square else 'Move to'} {square}"
    if square == now.legal_squares()[-1]:
        opening += ", as far as you can go"
    if now.draws_on(square):
        gain = _card_odds(now, square)
    else:
        gain = f"the door is then {counted(now.options.door - square, 'square')} away"
    return f"{opening}: {gain}. {_risk(now, square)}."


def _card_odds(now: Position, square: int) -> str:
    cards, deck = now.options.cards, now.options.pool_at(square)
    if (draws := now.options.draw_at(square)) not in DECKS:
        return f"it plays {cards[draws].title}{', which is void' * bool(now.ward_against(draws))}"
    wards = {cards[card].kind: ward for card, _ in deck if (ward := now.ward_against(card))}
    if len(wards) > 1:
        return "you draw a card, and it will be void"
    for kind, ward in wards.items():
        which = "good" if kind == OPPORTUNITY else "bad"
        return f"you draw a card, and {cards[ward].title} voids the {which} ones"
    size = sum(copies for _, copies in deck)
    good = sum(copies for card, copies in deck if cards[card].kind == OPPORTUNITY)
    return f"you draw a card, and {good} of the {size} {'is' if good == 1 else 'are'} good"


def _risk(now: Position, square: int) -> str:
    if risk := danger(now, square).total:
        return f"The risk of losing to the next monster throw is {_percent(risk)}"
    if now.options.dice_in_hand:
        return "None of the monster’s numbers beats you there"
    gap = square - now.leading_monster
    if gap > now.steps_for(max(_FACES), "monsters"):
        return "No monster can reach that square in one throw"
    return f"The nearest monster is {counted(gap, 'square')} behind it"


def _result_of_die(now: Position) -> str:
    gap = now.square - now.monster.square - now.steps
    if gap > 0:
        return f"leaves you {counted(gap, 'square')} behind the survivor"
    threat = danger_of_steps(now, now.steps)
    if threat.caught:
        return "catches the survivor and wins"
    if threat.third_overtake:
        return "makes the overtake that wins"
    if not threat.failed_escape:
        return "overtakes, but the escape cannot fail"
    return f"overtakes, and the escape fails {_percent(threat.failed_escape)} of the time"


def _hope_of_reroll(now: Position) -> str:
    throws = [now.steps_for(die, "monsters") for die in _FACES]
    if chance := Fraction(sum(danger_of_steps(now, each).total for each in throws), len(throws)):
        return f"A new throw wins {_percent(chance)} of the time"
    return f"Of the six faces, {sum(each > now.steps for each in throws)} would take you further"


def _percent(chance: Fraction) -> str:
    return f"{float(chance):.0%}" if 200 * chance > 1 else "under 1%"


def action_phrase(action: CorridorAction) -> str:
    """As the review names an action."""
    if isinstance(action, Move):
        return f"moving to {action.square}"
    if isinstance(action, Use):
        return f"using the {action.die}"
    return "keeping the die" if isinstance(action, Keep) else "rerolling"
