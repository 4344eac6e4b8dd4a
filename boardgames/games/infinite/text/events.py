"""The log's lines, and the captions of the dice."""

from collections.abc import Sequence

from boardgames.core.chance import TOTAL, total_of
from boardgames.core.edits import ByReferee
from boardgames.core.text import counted, listing, quote
from boardgames.games.infinite.content.scenarios import spoken
from boardgames.games.infinite.rules import board, events
from boardgames.games.infinite.text.descriptions import charm_words
from boardgames.games.infinite.text.rule_sentences import SIDES, TERRAINS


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
            zones = listing(f"the {spoken(zone)}" for zone in (event.zone, *event.also))
            return f"{names[event.seat]}’s side has held {zones} for {rounds}."
        case events.PointsChanged():
            points = counted(abs(event.points), "point")
            return f"{names[event.seat]} {'gains' if event.points > 0 else 'loses'} {points}."
        case events.CardsPromised():
            cards = counted(event.cards, "extra card")
            return f"{names[event.seat]} will draw {cards} at the next refill."
        case events.RuleFired():
            return ""  # its deeds speak for it
        case events.TerrainChanged():
            return f"The {spoken(event.zone)} turns into {TERRAINS[event.to]}."
        case events.TokenMoved():
            return f"The {spoken(event.token)} comes to rest on {board.name(event.cell)}."
        case events.Announced():
            return f"“{event.text}”"
        case events.AimChanged():
            what = "The new aim of" if event.replaces else "Another way to win for"
            return f"{what} {SIDES[event.team]}: {listing(event.objectives)}."
        case events.LoopStopped():
            what = f"{quote(event.power)} of {event.label}"
            what = what if event.power else f"rule {event.rule + 1} of the scenario"
            return f"A loop is stopped: {what} would keep being set off, and does not act again."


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
        case events.PowerUsed():
            return f"{event.label} uses {event.power}."
        case events.Mended():
            return f"{event.label} is healed of {counted(event.wounds, 'wound')}."
        case events.Hurt():
            return f"{event.label} takes {counted(event.wounds, 'wound')}."
        case events.Charmed():
            what = charm_words(event.part, event.by)
            return f"{event.label}: {what} to the end of round {event.last_round}."
        case events.Arrived():
            return f"{event.label} arrives on {board.name(event.cell)} for {names[event.seat]}."
        case events.Displaced():
            return f"{event.label} scrambles to {board.name(event.path[-1])}."
        case events.Lost():
            return f"{event.label} is lost."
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
