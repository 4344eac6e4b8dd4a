"""How a game of Infinite Strategy ended, and what turned it, in sentences."""

from boardgames.core.match import Match
from boardgames.core.text import listing
from boardgames.games.infinite.content.scenarios import spoken
from boardgames.games.infinite.rules import events, rounds
from boardgames.games.infinite.rules.state import InfiniteState

HOLD_POINTS, TOKEN_POINTS, OBJECTIVE_POINTS = 10, 25, 50
METHOD = (
    f"A side scores the points of the enemies that it defeats, {HOLD_POINTS} a round for a held "
    f"zone, {TOKEN_POINTS} for a token in hand and {OBJECTIVE_POINTS} for its objective."
)


def side_name(match: Match, team: int) -> str:
    seated = zip(match.names, match.state.teams, strict=True)
    return listing(name for name, plays_for in seated if plays_for == team)


def caption(match: Match) -> str:
    assert match.outcome is not None
    assert isinstance(match.state, InfiniteState)
    position, reason = match.state.position, match.outcome.reason
    if reason == "mutual_destruction":
        return f"By round {position.round}, nobody is left to claim the field."
    if position.decreed:
        won = (
            f"a win for {side_name(match, position.best_teams[0])}"
            if match.outcome.winners
            else "a draw"
        )
        return f"In round {position.round} the scenario’s own rule ends the game with {won}."
    if not match.outcome.winners:
        return f"After round {position.round}, hold counts and tallies are level."
    team = match.state.teams[match.outcome.winners[0]]
    side = side_name(match, team)
    if reason == "last_standing":
        return f"After round {position.round}, the field belongs to {side} alone."
    if reason == "round_limit":
        rivals = {each.team for each in position.players if not each.out} - {team}
        level = any(position.holds[rival] == position.holds[team] for rival in rivals)
        ground = "the highest tally" if level else "the most rounds held"
        return f"Round {position.round} was the last, and {ground} wins it for {side}."
    ways = position.setting.scenario.settings(team).wins
    met = next(way for way in ways if all(rounds.is_met(position, team, each) for each in way))
    return f"Round {position.round} ends with a goal met for {side}: “{listing(met)}”."


def turning(match: Match, step: int) -> str:
    before = match.history[step - 2].state if step > 1 else match.opening
    assert isinstance(before, InfiniteState)
    told, attacker = [], None
    for event in match.history[step - 1].events:
        match event:
            case events.Struck():
                attacker = before.position.units.get(event.attacker)
            case events.Lost():
                told.append(f"{event.label} is lost.")
            case events.Defeated():
                told.append(f"{attacker or match.names[event.by_seat]} defeats {event.label}.")
                if (fallen := before.position.units.get(event.unit)) and fallen.token:
                    told.append(f"It drops the {spoken(fallen.token)}.")
            case events.PickedUp():
                told.append(f"{event.label} picks up the {spoken(event.token)}.")
            case events.Held():
                told.append(f"{match.names[event.seat]}’s side holds the {spoken(event.zone)}.")
    if match.outcome and match.outcome.reason == "objective" and step == len(match.history):
        told.append(caption(match))
    return " ".join(told)
