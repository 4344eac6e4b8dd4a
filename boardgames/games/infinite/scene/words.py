"""Abilities, effects, objectives and prompts in players' words."""

from collections.abc import Sequence

from boardgames.core.text import counted
from boardgames.games.infinite.rules.odds import Odds
from boardgames.games.infinite.rules.position import Field, Phase
from boardgames.games.infinite.rules.state import roller
from boardgames.ui.table.board import Prompt

_PHASE_NAMES = {
    Phase.DRAW: "Refill",
    Phase.FIRST_DIE: "Set-up",
    Phase.DEPLOY: "Deployment",
    Phase.OVER: "Over",
    **dict.fromkeys(
        (Phase.MOVE_ROLL, Phase.MOVE, Phase.BREAK_DEFENCE, Phase.BREAK_ATTACK), "Movement"
    ),
}


def phase_name(phase: Phase) -> str:
    return _PHASE_NAMES.get(phase, "Combat")


def standings(field: Field, names: Sequence[str]) -> list[tuple[str, str]]:
    """Each team with the figures of I33."""
    free = field.setting.scenario.format == "free"
    rows = []
    for team, holds in enumerate(field.holds):
        if team in field.best_teams:
            verdict = "Draw" if field.best_teams[1:] else "Winner"
        else:
            verdict = "Out" if all(p.out for p in field.players if p.team == team) else "Beaten"
        figures = f"{verdict}\nhold {holds}\ntally {field.tally(team)}"
        rows.append((names[team] if free else f"Team {'AB'[team]}", figures))
    return rows


def percents(odds: Odds) -> list[str]:
    """A chance that is neither nil nor certain is never rounded to 0% or 100%."""
    return [
        "<1%" if 0 < c < 0.005 else ">99%" if 0.995 <= c < 1 else f"{float(c):.0%}" for c in odds
    ]


def odds_text(odds: Odds) -> str:
    none, one, two = (f"{float(chance):.1%}" for chance in odds)
    return f"no wound {none}, one {one}, two {two}"


def prompt(field: Field, names: Sequence[str]) -> Prompt:
    if unit := roller(field):
        what = f"{names[unit.owner]}: {unit} rolls {field.phase.value}"
        return Prompt(
            what, f"Against {field.units[field.target]}." if field.target in field.units else ""
        )
    if field.phase in (Phase.DRAW, Phase.FIRST_DIE, Phase.DEPLOY):
        name = names[field.seats[0]]
        if field.phase is not Phase.DEPLOY:
            return Prompt(
                f"{name}: {'draw a card' if field.phase is Phase.DRAW else 'roll for first player'}"
            )
        return Prompt(
            f"{name}: deploy, with {counted(field.players[field.seats[0]].points, 'point')}",
            "Drag a card to a slot of your hub, or pick it and press 1-5. D when you are done.",
        )
    unit = field.current
    verb, detail = {
        Phase.MOVE: (
            "reappear with" if unit.vanished else "move",
            "Pick a lit cell. Point at one to see what could be attacked from there.",
        ),
        Phase.HEAL: ("heal with", "Pick a wounded friend. Healing takes the place of its attack."),
    }.get(field.phase, ("attack with", "Pick a target. The side bar has the exact chances."))
    return Prompt(f"{names[unit.owner]}: {verb} {unit}", detail)
