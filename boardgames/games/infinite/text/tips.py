"""What Infinite Strategy's tooltips say. Apart from a card in hand, all of it is public."""

from collections.abc import Iterator, Sequence

from boardgames.core.language import later, plural, said, tr, tr_stored
from boardgames.core.text import capital, labelled, listing, prose, series
from boardgames.games.infinite.content.cards import ABILITIES, STATS, Card, Character
from boardgames.games.infinite.content.objectives import the
from boardgames.games.infinite.rules import board
from boardgames.games.infinite.rules.board import Cell
from boardgames.games.infinite.rules.position import CARRIER_MOVEMENT, Position, Unit
from boardgames.games.infinite.text import descriptions
from boardgames.games.infinite.text.power_sentences import power_line
from boardgames.games.infinite.text.progress import Standing, summary

SIGNS = {
    "engaged": later("Engaged: it is next to an enemy, so it must strike and cannot shoot."),
    "broke": later("Broke away: it does not fight in this round."),
    "gear": later("Equipped: it keeps the card until it falls."),
    "flag": later(
        "Carrying a token: it moves at most {most}, and cannot vanish.", most=CARRIER_MOVEMENT
    ),
}
ROUND = later("Each round has a refill of hands and points, deployment, movement and combat.")
KINDS = {
    "character": later("character", context="a kind of card"),
    "equip": later("equip", context="a kind of card"),
    "boost": later("boost", context="a kind of card"),
    "curse": later("curse", context="a kind of card"),
}
_KIND_RULES = {
    "equip": later(
        "Equipment stays on one of your units until it falls. It costs double on a unit that "
        "costs 21-40, and treble above."
    ),
    "boost": later("A boost takes a slot of your hub. Two of the same part do not add up."),
    "curse": later("A curse takes a slot of your hub. Two of the same part do not add up."),
}


def _stat(stat: str, printed: int, now: int) -> str:
    value = tr("{now} (printed {printed})", now=now, printed=printed) if now != printed else now
    name = series((f"{stat} {value}", descriptions.STAT_NAMES[stat]))
    return labelled(name, descriptions.STAT_TEXTS[stat])


def ability(name: str) -> str:
    return labelled(descriptions.ability_name(name), descriptions.ABILITY_TEXTS[name])


def card(shown: Card) -> str:
    name, kind = tr_stored(shown.name), KINDS[shown.kind]
    lines = [tr("{card}: {kind}, costs {cost}", card=name, kind=kind, cost=shown.cost)]
    if isinstance(shown, Character):
        lines += [_stat(stat, value, value) for stat in STATS if (value := getattr(shown, stat))]
        lines += map(ability, shown.abilities)
        lines += map(power_line, shown.powers)
    else:
        lines.append(descriptions.effect_text(shown))
        lines += [ability(part) for part in shown.parts if part in ABILITIES]
        lines.append(said(_KIND_RULES[shown.kind]))
    return "\n".join(lines)


def unit(position: Position, shown: Unit, owner: str) -> str:
    return "\n".join(_unit(position, shown, owner, shown.aura or position.auras()[shown.id]))


def _unit(position: Position, unit: Unit, owner: str, aura: int) -> Iterator[str]:
    yield f"{unit} ({owner})"
    for name in STATS:
        if printed := getattr(unit.card, name):
            yield _stat(name, printed, position.stat(unit, name))
    yield from (ability(name) for name in ABILITIES if unit.has(name))
    for power in unit.card.powers:
        yield prose(power_line(power), tr("Used up.") * (power.name in unit.spent))
    for charm in unit.charms:
        source, effect = tr_stored(charm.power), descriptions.charm_words(charm.part, charm.by)
        if charm.last_round:
            yield tr(
                "From {power}: {effect}, to the end of round {round}.",
                power=source,
                effect=effect,
                round=charm.last_round,
            )
        else:
            yield tr("From {power}: {effect}.", power=source, effect=effect)
    if unit.battles:
        yield plural("A veteran of {n} chapter.", "A veteran of {n} chapters.", unit.battles)
    left = position.stat(unit, "W") - unit.wounds
    yield plural("Pips: {n} more wound and it falls.", "Pips: {n} more wounds and it falls.", left)
    if unit.defence:
        yield tr(
            "It has guard {guard} of {defence}. Using it up wounds.",
            guard=unit.guard,
            defence=unit.defence,
        )
    if aura:
        yield tr("Aura: {bonus:+} to its rolls.", bonus=aura)
    if unit.vanished:
        yield tr("Vanished: it cannot be attacked, and comes back with its next move.")
    signs = position.engaging(unit), unit.broke_away, unit.equipment, unit.token
    yield from (said(text) for text, holds in zip(SIGNS.values(), signs, strict=True) if holds)
    if unit.equipment:
        yield labelled(tr_stored(unit.equipment.name), descriptions.effect_text(unit.equipment))


def cells(position: Position, names: Sequence[str]) -> dict[Cell, str]:
    """For each cell with something to explain, what lies on it. Units are left to the inspector."""
    told = {
        cell: tr("{zone}: a zone of this scenario’s aims or rules.", zone=capital(the(name)))
        for name, zone in position.setting.scenario.zones.items()
        for cell in zone
    }
    for seat, player in enumerate(position.players):
        for slot, cell in zip(board.SLOTS, board.ENTRIES[player.side], strict=True):
            zone = f"\n{told[cell]}" if cell in told else ""
            entry = tr(
                "Units from slot {slot} of {player} arrive here.", slot=slot, player=names[seat]
            )
            told[cell] = entry + zone
    told |= dict.fromkeys(position.setting.scenery, tr("Scenery: it blocks walking and sight."))
    told |= dict.fromkeys(position.setting.water, tr("Water: it blocks walking, but not sight."))
    for token in position.setting.scenario.tokens:
        if lies := position.tokens.get(token.name):
            told[lies] = tr(
                "{token}: a unit of team {team} picks it up by ending its move here.",
                token=capital(the(token.name)),
                team=token.team,
            )
    for each in position.units.values():
        told.pop(each.cell, None)
    return told


def hub(position: Position, seat: int) -> str:
    player = position.players[seat]
    lines = [
        plural(
            "Points pay for cards. {n} more comes each round, and unspent ones are kept.",
            "Points pay for cards. {n} more come each round, and unspent ones are kept.",
            player.income,
        ),
        tr("Hand and deck: the cards left in each. An empty deck stays empty."),
    ]
    if seat == position.first:
        lines.append(tr("This player deploys first in this round, and goes first on equal rolls."))
    if player.out:
        lines.append(tr("Out: no unit and no character is left to play."))
    return "\n".join(lines)


def slot(position: Position, seat: int, number: int, held: Card | None) -> str:
    if held is None:
        return tr(
            "Slot {slot} is empty. It takes a character and its copies, a boost or a curse.",
            slot=number,
        )
    if isinstance(held, Character):
        units = (u for u in position.units.values() if u.owner == seat and u.slot == number)
        head = tr("Slot {slot}, for {units}", slot=number, units=listing(f"#{u.id}" for u in units))
    else:
        last = next(e.last_round for e in position.players[seat].effects if e.slot == number)
        head = tr("Slot {slot}, to the end of round {round}", slot=number, round=last)
    return f"{head}\n{card(held)}"


def aims(position: Position, rows: Sequence[Standing]) -> str:
    scenario = position.setting.scenario
    return "\n".join(
        (
            tr(
                "How {scenario} is won, judged at each round’s end.",
                scenario=tr_stored(scenario.title),
            ),
            *(labelled(who, aim) for who, aim in descriptions.aims(scenario)),
            *(summary(position, row) for row in rows),
            tr(
                "The side nearest to its goal is ahead. After round {round}, rounds held decide, "
                "and then the tally: the cost of a side’s units, and of those it defeated.",
                round=scenario.rounds,
            ),
        )
    )
