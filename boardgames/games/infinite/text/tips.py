"""What Infinite Strategy's tooltips say. Apart from a card in hand, all of it is public."""

from collections.abc import Iterator, Sequence

from boardgames.core.text import counted, listing
from boardgames.games.infinite.content.cards import ABILITIES, STATS, Card, Character
from boardgames.games.infinite.content.scenarios import spoken
from boardgames.games.infinite.rules import board
from boardgames.games.infinite.rules.board import Cell
from boardgames.games.infinite.rules.position import CARRIER_MOVEMENT, Position, Unit
from boardgames.games.infinite.text import descriptions
from boardgames.games.infinite.text.power_sentences import power_line
from boardgames.games.infinite.text.progress import Standing

SIGNS = {
    "engaged": "Engaged: it is next to an enemy, so it must strike and cannot shoot.",
    "broke": "Broke away: it does not fight in this round.",
    "gear": "Equipped: it keeps the card until it falls.",
    "flag": f"Carrying a token: it moves at most {CARRIER_MOVEMENT}, and cannot vanish.",
}
ROUND = "Each round has a refill of hands and points, deployment, movement and combat."
_KINDS = {
    "equip": "Equipment stays on one of your units until it falls. It costs double on a unit "
    "that costs 21-40, and treble above.",
    "boost": "A boost takes a slot of your hub. Two of the same part do not add up.",
    "curse": "A curse takes a slot of your hub. Two of the same part do not add up.",
}


def _stat(name: str, printed: int, now: int) -> str:
    value = f"{now} (printed {printed})" if now != printed else now
    return f"{name} {value}, {descriptions.STAT_NAMES[name]}: {descriptions.STAT_TEXTS[name]}"


def _ability(name: str) -> str:
    return f"{descriptions.ability_name(name)}: {descriptions.ABILITY_TEXTS[name]}"


def card(shown: Card) -> str:
    lines = [f"{shown.name}: {shown.kind}, costs {shown.cost}"]
    if isinstance(shown, Character):
        lines += [_stat(name, value, value) for name in STATS if (value := getattr(shown, name))]
        lines += map(_ability, shown.abilities)
        lines += map(power_line, shown.powers)
    else:
        lines.append(descriptions.effect_text(shown))
        lines += [_ability(part) for part in shown.parts if part in ABILITIES]
        lines.append(_KINDS[shown.kind])
    return "\n".join(lines)


def unit(position: Position, shown: Unit, owner: str) -> str:
    return "\n".join(_unit(position, shown, owner, shown.aura or position.auras()[shown.id]))


def _unit(position: Position, unit: Unit, owner: str, aura: int) -> Iterator[str]:
    yield f"{unit} ({owner})"
    for name in STATS:
        if printed := getattr(unit.card, name):
            yield _stat(name, printed, position.stat(unit, name))
    yield from (_ability(name) for name in ABILITIES if unit.has(name))
    yield from (
        power_line(power) + " Used up." * (power.name in unit.spent) for power in unit.card.powers
    )
    for charm in unit.charms:
        until = f", to the end of round {charm.last_round}" if charm.last_round else ""
        yield f"From {charm.power}: {descriptions.charm_words(charm.part, charm.by)}{until}."
    if unit.battles:
        yield f"A veteran of {counted(unit.battles, 'chapter')}."
    yield f"Pips: {counted(position.stat(unit, 'W') - unit.wounds, 'more wound')} and it falls."
    if unit.defence:
        yield f"It has guard {unit.guard} of {unit.defence}. Using it up wounds."
    if aura:
        yield f"Aura: {aura:+} to its rolls."
    if unit.vanished:
        yield "Vanished: it cannot be attacked, and comes back with its next move."
    signs = position.engaging(unit), unit.broke_away, unit.equipment, unit.token
    yield from (text for text, holds in zip(SIGNS.values(), signs, strict=True) if holds)
    if unit.equipment:
        yield f"{unit.equipment.name}: {descriptions.effect_text(unit.equipment)}"


def cells(position: Position, names: Sequence[str]) -> dict[Cell, str]:
    """For each cell with something to explain, what lies on it. Units are left to the inspector."""
    told = {
        cell: f"The {spoken(name)}: a zone of this scenario’s aims or rules."
        for name, zone in position.setting.scenario.zones.items()
        for cell in zone
    }
    for seat, player in enumerate(position.players):
        for slot, cell in zip(board.SLOTS, board.ENTRIES[player.side], strict=True):
            zone = f"\n{told[cell]}" if cell in told else ""
            told[cell] = f"Units from slot {slot} of {names[seat]} arrive here.{zone}"
    told |= dict.fromkeys(position.setting.scenery, "Scenery: it blocks walking and sight.")
    told |= dict.fromkeys(position.setting.water, "Water: it blocks walking, but not sight.")
    for token in position.setting.scenario.tokens:
        if lies := position.tokens.get(token.name):
            told[lies] = (
                f"The {spoken(token.name)}: a unit of team {token.team} picks it up by ending "
                "its move here."
            )
    for each in position.units.values():
        told.pop(each.cell, None)
    return told


def hub(position: Position, seat: int) -> str:
    player = position.players[seat]
    lines = [
        f"Points pay for cards. {player.income} more come each round, and unspent ones are kept.",
        "Hand and deck: the cards left in each. An empty deck stays empty.",
    ]
    if seat == position.first:
        lines.append("This player deploys first in this round, and goes first on equal rolls.")
    if player.out:
        lines.append("Out: no unit and no character is left to play.")
    return "\n".join(lines)


def slot(position: Position, seat: int, number: int, held: Card | None) -> str:
    if held is None:
        return f"Slot {number} is empty. It takes a character and its copies, a boost or a curse."
    if isinstance(held, Character):
        units = (u for u in position.units.values() if u.owner == seat and u.slot == number)
        return f"Slot {number}, for {listing(f'#{unit.id}' for unit in units)}\n{card(held)}"
    last = next(each.last_round for each in position.players[seat].effects if each.slot == number)
    return f"Slot {number}, to the end of round {last}\n{card(held)}"


def aims(position: Position, rows: Sequence[Standing]) -> str:
    scenario = position.setting.scenario
    return "\n".join(
        (
            f"How {scenario.title} is won, judged at each round’s end.",
            *(f"{who}: {aim}" for who, aim in descriptions.aims(scenario)),
            *(f"{row.name}: {row.progress}. Tally {position.tally(row.team)}." for row in rows),
            f"The side nearest to its goal is ahead. After round {scenario.rounds}, rounds held "
            "decide, and then the tally: the cost of a side’s units, and of those it defeated.",
        )
    )
