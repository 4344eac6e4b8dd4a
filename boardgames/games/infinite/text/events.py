"""The log's lines, and the captions of the dice."""

from collections.abc import Sequence

from boardgames.core.chance import TOTAL, total_of
from boardgames.core.edits import ByReferee
from boardgames.core.text import counted
from boardgames.games.infinite.content.scenarios import spoken
from boardgames.games.infinite.rules import board, events


def line(event: events.InfiniteEvent, names: Sequence[str]) -> str:
    match event:
        case ByReferee():
            return ""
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
            return f"{names[event.seat]} plays {what} for {counted(event.cost, 'point')}."
        case events.Equipped():
            price = counted(event.cost, "point")
            return f"{names[event.seat]} gives {event.label} {event.card} for {price}."
        case events.Deployed():
            return f"{names[event.seat]} {'puts a card back' if event.put_back else 'is done'}."
        case events.PutUnder():
            return f"{event.card} goes under the deck."
        case events.StatRolled() | events.OrderFixed():
            return ""  # a fight's line has the rolls that mattered, and the table shows the order
        case events.IncomePaid():
            return f"An effect pays {names[event.seat]} {counted(event.points, 'point')}."
        case events.Expired():
            return f"{event.card} of {names[event.seat]} ends."
        case events.WentOut():
            return f"{names[event.seat]} is out."
        case events.Held():
            rounds = counted(event.count, "round")
            return f"{names[event.seat]}’s side has held the {spoken(event.zone)} for {rounds}."


def _of_unit(event: events.UnitEvent, names: Sequence[str]) -> str:
    match event:
        case events.Moved(path=path):
            verb = "reappears on" if event.reappears else "moves to" if path[1:] else ""
            return verb and f"{event.label} {verb} {board.name(path[-1])}."
        case events.Vanished():
            return f"{event.label} vanishes."
        case events.BrokeAway():
            return f"{event.label} breaks away."
        case events.PickedUp():
            return f"{event.label} picks up the {spoken(event.token)}."
        case events.Healed():
            return f"#{event.healer} heals {event.label}."
        case events.Struck():
            return _fight(event)
    assert isinstance(event, events.Defeated)
    return f"{names[event.by_seat]} gains {counted(event.bounty, 'point')} for {event.label}."


def _fight(event: events.Struck) -> str:
    verb, blow = "shoots" if event.ranged else "strikes", event.blow
    result = (f"no wound ({event.guard} guard left)", "1 wound", "critical, 2 wounds")[event.wounds]
    if blow is None:
        return f"#{event.attacker} {verb} {event.label}: {result}."
    dice = "+".join(face for face in blow.faces if face != TOTAL)
    return (
        f"{blow.attacker} {verb} {event.label}: {_working(dice, blow.bonus, blow.score)} "
        f"against guard {blow.guard}, {result}.{' It falls.' * blow.fatal}"
    )


def _working(dice: str, bonus: int, score: int) -> str:
    added = f" {'+' if bonus > 0 else '–'} {abs(bonus)} bonus" if bonus else ""
    return dice if dice == str(score) and not bonus else f"{dice}{added} = {score}"


def dice_caption(rolled: events.FirstRolled | events.StatRolled) -> str:
    if isinstance(rolled, events.FirstRolled):
        return "For first player"
    working = _working(str(total_of(rolled.faces)), rolled.bonus, rolled.score)
    return f"{rolled.purpose.split()[-1].capitalize()} roll: {working}"
