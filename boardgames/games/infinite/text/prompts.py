"""Phases, points, odds and prompts in players' words."""

from collections.abc import Sequence

from boardgames.core.language import figure, later, plural, said, tr
from boardgames.games.infinite.rules.odds import Odds
from boardgames.games.infinite.rules.position import COMBAT, MOVEMENT, Phase, Player, Position, Unit
from boardgames.games.infinite.rules.state import roller

_PHASE_NAMES = {
    Phase.DRAW: later("Refill", context="infinite"),
    Phase.FIRST_DIE: later("Set-up", context="infinite"),
    Phase.DEPLOY: later("Deployment", context="infinite"),
    **dict.fromkeys(MOVEMENT, later("Movement", context="infinite")),
    **dict.fromkeys(COMBAT, later("Combat", context="infinite")),
    Phase.OVER: later("Over", context="infinite"),
}
_ROLLS = {
    Phase.MOVE_ROLL: later("{name}: {unit} rolls move order"),
    Phase.BREAK_DEFENCE: later("{name}: {unit} rolls break-away defence"),
    Phase.BREAK_ATTACK: later("{name}: {unit} rolls parting blow"),
    Phase.DEFENCE_ROLL: later("{name}: {unit} rolls defence"),
    Phase.SPEED_ROLL: later("{name}: {unit} rolls speed"),
    Phase.MELEE_ROLL: later("{name}: {unit} rolls melee"),
    Phase.SHOT_ROLL: later("{name}: {unit} rolls shot"),
}


def phase_name(phase: Phase) -> str:
    return said(_PHASE_NAMES[phase])


def points(n: int) -> str:
    return plural("{n:,} point", "{n:,} points", n, context="infinite")


def wounds(n: int) -> str:
    return plural("{n} wound", "{n} wounds", n)


def life(n: int) -> str:
    return plural("{n} wound left", "{n} wounds left", n)


def guard(unit: Unit) -> str:
    return tr("guard {guard} of {defence}", guard=unit.guard, defence=unit.defence)


def purse(player: Player) -> str:
    return tr(
        "{points}, +{income} a round · {hand} in hand, {deck} in deck",
        points=points(player.points),
        income=player.income,
        hand=player.hand_size,
        deck=player.deck_size,
    )


def reach(unit: Unit) -> str:
    return tr(
        "In this round, {unit} can still go to the lit cells, and hit the striped ones too. Click "
        "it again, or press Esc, to go on.",
        unit=unit,
    )


def percents(odds: Odds) -> list[str]:
    """A chance that is neither nil nor certain is never rounded to 0% or 100%."""
    return [
        "<1%" if 0 < c < 0.005 else ">99%" if 0.995 <= c < 1 else f"{float(c):.0%}" for c in odds
    ]


def exact(odds: Odds) -> list[str]:
    least, most = f"<{figure(0.001, '.1%')}", f">{figure(0.999, '.1%')}"
    return [
        least if 0 < c < 0.0005 else most if 0.9995 <= c < 1 else figure(float(c), ".1%")
        for c in odds
    ]


def odds_text(odds: Odds) -> str:
    none, one, two = exact(odds)
    return tr("no wound {none}, one {one}, two {two}", none=none, one=one, two=two)


def prompt(position: Position, names: Sequence[str]) -> tuple[str, str]:
    """What is to be done, and how."""
    if unit := roller(position):
        what = _ROLLS[position.phase].format(name=names[unit.owner], unit=unit)
        target = position.units.get(position.target)
        return what, tr("Against {unit}.", unit=target) if target else ""
    if position.phase in (Phase.DRAW, Phase.FIRST_DIE, Phase.DEPLOY):
        name, left = names[position.seats[0]], position.players[position.seats[0]].points
        if position.phase is Phase.DRAW:
            return tr("{name}: draw a card", name=name), ""
        if position.phase is Phase.FIRST_DIE:
            return tr("{name}: roll for first player", name=name), ""
        return (
            plural(
                "{name}: deploy, with {n:,} point",
                "{name}: deploy, with {n:,} points",
                left,
                name=name,
            ),
            tr("Pick a card, and then a lit cell or slot (1-5). D when you are done."),
        )
    unit = position.current
    name = names[unit.owner]
    if position.phase is Phase.MOVE:
        how = tr("Pick a lit cell. Point at one to see what could be attacked from there.")
        if unit.vanished:
            return tr("{name}: reappear with {unit}", name=name, unit=unit), how
        return tr("{name}: move {unit}", name=name, unit=unit), how
    if position.phase is Phase.HEAL:
        how = tr("Pick a wounded friend. Healing takes the place of its attack.")
        return tr("{name}: heal with {unit}", name=name, unit=unit), how
    how = tr("Pick a target. Point at one for the exact chances.")
    return tr("{name}: attack with {unit}", name=name, unit=unit), how
