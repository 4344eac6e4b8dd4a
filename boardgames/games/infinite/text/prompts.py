"""Phases, points, odds and prompts in players' words."""

from collections.abc import Sequence

from boardgames.core.text import counted
from boardgames.games.infinite.rules.odds import Odds
from boardgames.games.infinite.rules.position import COMBAT, Phase, Player, Position, Unit
from boardgames.games.infinite.rules.state import roller

_PHASE_NAMES = {
    Phase.DRAW: "Refill",
    Phase.FIRST_DIE: "Set-up",
    Phase.DEPLOY: "Deployment",
    Phase.OVER: "Over",
}


def phase_name(phase: Phase) -> str:
    return "Combat" if phase in COMBAT else _PHASE_NAMES.get(phase, "Movement")


def purse(player: Player) -> str:
    cards = f"{player.hand_size} in hand, {player.deck_size} in deck"
    return f"{counted(player.points, 'point')}, +{player.income} a round · {cards}"


def reach(unit: Unit) -> str:
    return (
        f"In this round, {unit} can still go to the lit cells, and hit the striped ones too. "
        "Click it again, or press Esc, to go on."
    )


def percents(odds: Odds) -> list[str]:
    """A chance that is neither nil nor certain is never rounded to 0% or 100%."""
    return [
        "<1%" if 0 < c < 0.005 else ">99%" if 0.995 <= c < 1 else f"{float(c):.0%}" for c in odds
    ]


def exact(odds: Odds) -> list[str]:
    return [
        "<0.1%" if 0 < c < 0.0005 else ">99.9%" if 0.9995 <= c < 1 else f"{float(c):.1%}"
        for c in odds
    ]


def odds_text(odds: Odds) -> str:
    none, one, two = exact(odds)
    return f"no wound {none}, one {one}, two {two}"


def prompt(position: Position, names: Sequence[str]) -> tuple[str, str]:
    """What is to be done, and how."""
    if unit := roller(position):
        what = f"{names[unit.owner]}: {unit} rolls {position.phase.value}"
        target = position.units.get(position.target)
        return what, f"Against {target}." if target else ""
    if position.phase in (Phase.DRAW, Phase.FIRST_DIE, Phase.DEPLOY):
        name = names[position.seats[0]]
        if position.phase is not Phase.DEPLOY:
            what = "draw a card" if position.phase is Phase.DRAW else "roll for first player"
            return f"{name}: {what}", ""
        return (
            f"{name}: deploy, with {counted(position.players[position.seats[0]].points, 'point')}",
            "Pick a card, and then a lit cell or slot (1-5). D when you are done.",
        )
    unit = position.current
    verb, detail = {
        Phase.MOVE: (
            "reappear with" if unit.vanished else "move",
            "Pick a lit cell. Point at one to see what could be attacked from there.",
        ),
        Phase.HEAL: ("heal with", "Pick a wounded friend. Healing takes the place of its attack."),
    }.get(position.phase, ("attack with", "Pick a target. Point at one for the exact chances."))
    return (f"{names[unit.owner]}: {verb} {unit}", detail)
