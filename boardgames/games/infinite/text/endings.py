"""How a game of Infinite Strategy ended, and what turned it, in sentences."""

from boardgames.core.language import later, tr
from boardgames.core.match import Match
from boardgames.core.text import listing, prose
from boardgames.games.infinite.content.objectives import the
from boardgames.games.infinite.rules import events, rounds
from boardgames.games.infinite.rules.position import unit_name
from boardgames.games.infinite.rules.state import InfiniteState
from boardgames.games.infinite.text.events import line

HOLD_POINTS, TOKEN_POINTS, OBJECTIVE_POINTS = 10, 25, 50
METHOD = later(
    "A side scores the points of the enemies that it defeats, {hold} a round for a held zone, "
    "{token} for a token in hand and {objective} for its objective.",
    hold=HOLD_POINTS,
    token=TOKEN_POINTS,
    objective=OBJECTIVE_POINTS,
)


def side_name(match: Match, team: int) -> str:
    seated = zip(match.names, match.state.teams, strict=True)
    return listing(name for name, plays_for in seated if plays_for == team)


def caption(match: Match) -> str:
    assert match.outcome is not None
    assert isinstance(match.state, InfiniteState)
    position, reason = match.state.position, match.outcome.reason
    now = position.round
    if reason == "mutual_destruction":
        return tr("By round {round}, nobody is left to claim the field.", round=now)
    if not match.outcome.winners:
        if position.decreed:
            return tr(
                "In round {round} the scenario’s own rule ends the game with a draw.", round=now
            )
        return tr("After round {round}, hold counts and tallies are level.", round=now)
    team = match.state.teams[match.outcome.winners[0]]
    side = side_name(match, team)
    if position.decreed:
        return tr(
            "In round {round} the scenario’s own rule ends the game with a win for {side}.",
            round=now,
            side=side,
        )
    if reason == "last_standing":
        return tr("After round {round}, the field belongs to {side} alone.", round=now, side=side)
    if reason == "round_limit":
        rivals = {each.team for each in position.players if not each.out} - {team}
        if any(position.holds[rival] == position.holds[team] for rival in rivals):
            return tr(
                "Round {round} was the last, and the highest tally wins it for {side}.",
                round=now,
                side=side,
            )
        return tr(
            "Round {round} was the last, and the most rounds held wins it for {side}.",
            round=now,
            side=side,
        )
    ways = position.setting.scenario.settings(team).wins
    met = next(way for way in ways if all(rounds.is_met(position, team, each) for each in way))
    return tr(
        "Round {round} ends with a goal met for {side}: “{goal}”.",
        round=now,
        side=side,
        goal=listing(met),
    )


def turning(match: Match, step: int) -> str:
    before = match.history[step - 2].state if step > 1 else match.opening
    assert isinstance(before, InfiniteState)
    told, attacker = [], None
    for event in match.history[step - 1].events:
        match event:
            case events.Struck():
                attacker = before.position.units.get(event.attacker)
            case events.Lost() | events.PickedUp():
                told.append(line(event, match.names))
            case events.Defeated():
                victor, unit = attacker or match.names[event.by_seat], unit_name(event.label)
                told.append(tr("{attacker} defeats {unit}.", attacker=victor, unit=unit))
                if (fallen := before.position.units.get(event.unit)) and fallen.token:
                    told.append(tr("It drops {token}.", token=the(fallen.token)))
            case events.Held():
                name, zone = match.names[event.seat], the(event.zone)
                told.append(tr("{name}’s side holds {zone}.", name=name, zone=zone))
    if match.outcome and match.outcome.reason == "objective" and step == len(match.history):
        told.append(caption(match))
    return prose(*told)
