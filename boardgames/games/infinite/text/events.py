"""The log's lines, and the captions of the dice."""

from collections.abc import Sequence

from boardgames.core.chance import TOTAL
from boardgames.core.text import counted
from boardgames.games.infinite.content.scenarios import spoken
from boardgames.games.infinite.rules import board, events
from boardgames.games.infinite.rules.position import Phase


def line(event: events.InfiniteEvent, names: Sequence[str]) -> str:
    match event:
        case events.UnitEvent():
            return _of_unit(event, names)
        case events.Drew():
            return f"{names[event.seat]} draws {event.card}."
        case events.FirstRolled():
            return f"{names[event.owner]} rolls {event.faces[-1]} for first player."
        case events.RoundBegan():
            return f"— Round {event.round}: {names[event.first]} is first —"
        case events.Played():
            what = f"{event.card} #{event.unit}" if event.unit else event.card
            return f"{names[event.seat]} plays {what} for {event.cost}."
        case events.Equipped():
            return f"{names[event.seat]} gives {event.label} {event.card} for {event.cost}."
        case events.Deployed():
            return f"{names[event.seat]} {'puts a card back' if event.put_back else 'is done'}."
        case events.PutUnder():
            return f"It is {event.card}."
        case events.BatchRolled(purpose=Phase.MOVE_ROLL):
            # I11: the score ranks a unit only among those as fast as it is.
            return f"{event.label} breaks the tie at speed {len(event.dice)}: {_working(event)}."
        case events.StatRolled():
            return f"{event.label} {event.purpose}: {_working(event)}."
        case events.OrderFixed():
            order = " ".join(f"#{unit}" for unit in event.order)
            return order and f"{'Combat' if event.combat else 'Movement, fastest first'}: {order}."
        case events.IncomePaid():
            return f"An effect pays {names[event.seat]} {event.points}."
        case events.Expired():
            return f"{event.card} of {names[event.seat]} ends."
        case events.WentOut():
            return f"{names[event.seat]} is out."
        case events.Held():
            return f"{names[event.seat]}’s side holds the {spoken(event.zone)}: {event.count}."


def _of_unit(event: events.UnitEvent, names: Sequence[str]) -> str:
    match event:
        case events.Moved(path=path):
            verb = "reappears on" if event.reappears else "moves to" if path[1:] else "stays on"
            return f"{event.label} {verb} {board.name(path[-1])}."
        case events.Vanished():
            return f"{event.label} vanishes."
        case events.BrokeAway():
            return f"{event.label} breaks away."
        case events.PickedUp():
            return f"{event.label} picks up the {spoken(event.token)}."
        case events.Healed():
            return f"#{event.healer} heals {event.label}."
        case events.Struck(wounds=0):
            return f"{event.label} holds: guard {event.guard}."
        case events.Struck():
            critical = ": critical" if event.wounds > 1 else ""
            return f"{event.label} takes {counted(event.wounds, 'wound')}{critical}."
    assert isinstance(event, events.Defeated)
    return f"{event.label} is defeated: bounty {event.bounty} to {names[event.by_seat]}."


def _working(roll: events.StatRolled) -> str:
    dice = " + ".join(face for face in roll.faces if face != TOTAL)
    bonus = f" {'+' if roll.bonus > 0 else '–'} {abs(roll.bonus)} bonus" if roll.bonus else ""
    return dice if dice == str(roll.score) else f"{dice}{bonus} = {roll.score}"


def dice_caption(rolled: events.FirstRolled | events.StatRolled) -> str:
    if isinstance(rolled, events.FirstRolled):
        return "For first player"
    return f"#{rolled.unit} {rolled.purpose}: {rolled.score}"
