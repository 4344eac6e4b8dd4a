"""The log's lines, and the captions of the dice."""

from collections.abc import Sequence

from boardgames.core.chance import TOTAL, total_of
from boardgames.core.edits import ByReferee
from boardgames.core.language import later, plural, tr, tr_stored
from boardgames.core.text import capital, listing, prose, quote, quoted
from boardgames.games.infinite.content.objectives import the
from boardgames.games.infinite.rules import board, events
from boardgames.games.infinite.rules.position import unit_name
from boardgames.games.infinite.text.descriptions import charm_words
from boardgames.games.infinite.text.prompts import wounds
from boardgames.games.infinite.text.rule_sentences import SIDES, TERRAINS

_ROLLS = {
    "move order": later("Order roll: {working}"),
    "break-away defence": later("Defence roll: {working}"),
    "parting blow": later("Blow roll: {working}"),
    "defence": later("Defence roll: {working}"),
    "speed": later("Speed roll: {working}"),
    "melee": later("Melee roll: {working}"),
    "shot": later("Shot roll: {working}"),
}


def line(event: events.InfiniteEvent, names: Sequence[str]) -> str:
    match event:
        case ByReferee():
            return ""
        case events.UnitEvent():
            return _of_unit(event, names)
        case events.Drew():
            return tr(
                "{name} draws {card}.",
                context="infinite",
                name=names[event.seat],
                card=tr_stored(event.card),
            )
        case events.FirstRolled():
            return tr(
                "{name} rolls {face} for first player.",
                name=names[event.owner],
                face=event.faces[-1],
            )
        case events.RoundBegan():
            return tr(
                "— Round {round}: {name} is first —", round=event.round, name=names[event.first]
            )
        case events.Played():
            card = tr_stored(event.card) + f" #{event.unit}" * bool(event.unit)
            return plural(
                "{name} plays {card} for {n} point.",
                "{name} plays {card} for {n} points.",
                event.cost,
                name=names[event.seat],
                card=card,
            )
        case events.Equipped():
            return plural(
                "{name} gives {unit} {card} for {n} point.",
                "{name} gives {unit} {card} for {n} points.",
                event.cost,
                name=names[event.seat],
                unit=unit_name(event.label),
                card=tr_stored(event.card),
            )
        case events.Deployed(put_back=True):
            return tr("{name} puts a card back.", name=names[event.seat])
        case events.Deployed():
            return tr("{name} is done.", context="infinite", name=names[event.seat])
        case events.PutUnder():
            return tr("{card} goes under the deck.", card=tr_stored(event.card))
        case events.StatRolled() | events.OrderFixed():
            return ""  # a fight's line has the rolls that mattered, and the table shows the order
        case events.IncomePaid():
            return plural(
                "An effect pays {name} {n} point.",
                "An effect pays {name} {n} points.",
                event.points,
                name=names[event.seat],
            )
        case events.Expired():
            return tr("{card} of {name} ends.", card=tr_stored(event.card), name=names[event.seat])
        case events.WentOut():
            return tr("{name} is out.", context="infinite", name=names[event.seat])
        case events.Held():
            zones = listing(map(the, (event.zone, *event.also)))
            return plural(
                "{name}’s side has held {zones} for {n} round.",
                "{name}’s side has held {zones} for {n} rounds.",
                event.count,
                name=names[event.seat],
                zones=zones,
            )
        case events.PointsChanged():
            name, n = names[event.seat], abs(event.points)
            if event.points > 0:
                return plural("{name} gains {n} point.", "{name} gains {n} points.", n, name=name)
            return plural("{name} loses {n} point.", "{name} loses {n} points.", n, name=name)
        case events.CardsPromised():
            return plural(
                "{name} will draw {n} extra card at the next refill.",
                "{name} will draw {n} extra cards at the next refill.",
                event.cards,
                name=names[event.seat],
            )
        case events.RuleFired():
            return ""  # its deeds speak for it
        case events.TerrainChanged():
            return tr(
                "{zone} turns into {terrain}.",
                zone=capital(the(event.zone)),
                terrain=TERRAINS[event.to],
            )
        case events.TokenMoved():
            return tr(
                "{token} comes to rest on {cell}.",
                token=capital(the(event.token)),
                cell=board.name(event.cell),
            )
        case events.Announced():
            return quoted(tr_stored(event.text))
        case events.AimChanged():
            side, aim = SIDES[event.team], listing(event.objectives)
            if event.replaces:
                return tr("The new aim of {side}: {aim}.", side=side, aim=aim)
            return tr("Another way to win for {side}: {aim}.", side=side, aim=aim)
        case events.LoopStopped(power=""):
            return tr(
                "A loop is stopped: rule {number} of the scenario would keep being set off, and "
                "does not act again.",
                number=event.rule + 1,
            )
        case events.LoopStopped():
            return tr(
                "A loop is stopped: {power} of {unit} would keep being set off, and does not act "
                "again.",
                power=quote(tr_stored(event.power)),
                unit=unit_name(event.label),
            )


def _of_unit(event: events.UnitEvent, names: Sequence[str]) -> str:
    unit = unit_name(event.label)
    match event:
        case events.Moved(path=path):
            cell = board.name(path[-1])
            if event.reappears:
                return tr("{unit} reappears on {cell}.", unit=unit, cell=cell)
            return tr("{unit} moves to {cell}.", unit=unit, cell=cell) if path[1:] else ""
        case events.Vanished():
            return tr("{unit} vanishes.", unit=unit)
        case events.BrokeAway():
            return tr("{unit} breaks away.", unit=unit)
        case events.PickedUp():
            return tr("{unit} picks up {token}.", unit=unit, token=the(event.token))
        case events.Healed():
            return tr("{healer} heals {unit}.", healer=f"#{event.healer}", unit=unit)
        case events.Struck():
            return _fight(event, unit)
        case events.PowerUsed():
            return tr("{unit} uses {power}.", unit=unit, power=tr_stored(event.power))
        case events.Mended(wounds=n):
            return plural(
                "{unit} is healed of {n} wound.", "{unit} is healed of {n} wounds.", n, unit=unit
            )
        case events.Hurt(wounds=n):
            return plural("{unit} takes {n} wound.", "{unit} takes {n} wounds.", n, unit=unit)
        case events.Charmed():
            return tr(
                "{unit}: {effect} to the end of round {round}.",
                unit=unit,
                effect=charm_words(event.part, event.by),
                round=event.last_round,
            )
        case events.Arrived():
            cell, name = board.name(event.cell), names[event.seat]
            return tr("{unit} arrives on {cell} for {name}.", unit=unit, cell=cell, name=name)
        case events.Displaced():
            return tr("{unit} scrambles to {cell}.", unit=unit, cell=board.name(event.path[-1]))
        case events.Lost():
            return tr("{unit} is lost.", unit=unit)
    assert isinstance(event, events.Defeated)
    return plural(
        "{name} gains {n} point for {unit}.",
        "{name} gains {n} points for {unit}.",
        event.bounty,
        name=names[event.by_seat],
        unit=unit,
    )


def _fight(event: events.Struck, unit: str) -> str:
    attacker, blow = f"#{event.attacker}", event.blow
    missed = tr("no wound ({guard} guard left)", guard=event.guard)
    result = (missed, wounds(1), tr("critical, 2 wounds"))[event.wounds]
    if blow:
        attacker, dice = unit_name(blow.attacker), "+".join(f for f in blow.faces if f != TOTAL)
        result = tr(
            "{working} against guard {guard}, {result}",
            working=_working(dice, blow.bonus, blow.score),
            guard=blow.guard,
            result=result,
        )
    if event.ranged:
        told = tr(
            "{attacker} shoots {unit}: {result}.", attacker=attacker, unit=unit, result=result
        )
    else:
        told = tr(
            "{attacker} strikes {unit}: {result}.", attacker=attacker, unit=unit, result=result
        )
    return prose(told, tr("It falls.")) if blow and blow.fatal else told


def _working(dice: str, bonus: int, score: int) -> str:
    if not bonus:
        return dice if dice == str(score) else f"{dice} = {score}"
    added = f"{'+' if bonus > 0 else '–'} {abs(bonus)}"
    return tr("{dice} {bonus} bonus = {score}", dice=dice, bonus=added, score=score)


def dice_caption(rolled: events.FirstRolled | events.StatRolled) -> str:
    if isinstance(rolled, events.FirstRolled):
        return tr("For first player")
    working = _working(str(total_of(rolled.faces)), rolled.bonus, rolled.score)
    return _ROLLS.get(rolled.purpose, "{working}").format(working=working)
