"""Edits of the numbers: points, kills, held rounds, the round, and the house rules."""

from msgspec.structs import replace

from boardgames.core.edits import Blank, Change
from boardgames.core.language import later, stored
from boardgames.core.refusals import RefusedError
from boardgames.games.infinite.content.scenarios import Survive
from boardgames.games.infinite.referee import blanks
from boardgames.games.infinite.referee.resuming import edited, form
from boardgames.games.infinite.rules.options import InfiniteOptions
from boardgames.games.infinite.rules.resolution import Resolution
from boardgames.games.infinite.rules.state import InfiniteState

_MOST_ROUNDS = 40
_RANGES = {
    stored("points"): range(1000),
    stored("income"): range(201),
    stored("kills"): range(10_000),
    stored("held rounds"): range(41),
}
_OF_TEAMS = {"kills": "kills", "held rounds": "holds"}


def _now(state: InfiniteState, counter: str, seat: int) -> int:
    player = state.position.players[seat]
    if counter in _OF_TEAMS:
        return int(getattr(state.position, _OF_TEAMS[counter])[player.team])
    return int(getattr(player, counter))


def _set(step: Resolution, counter: str, seat: int, value: int) -> None:
    position, team = step.position, step.position.players[seat].team
    if counter not in _OF_TEAMS:
        step.change_player(seat, **{counter: value})
        return
    if counter == "held rounds" and not position.setting.scenario.settings(team).hold_zone:
        raise RefusedError("nothing_to_hold")
    counts = list(getattr(position, _OF_TEAMS[counter]))
    counts[team] = value
    setattr(position, _OF_TEAMS[counter], tuple(counts))


def _set_round(step: Resolution, number: int) -> None:
    """Hub effects keep the rounds that they have left."""
    leap, step.position.round = number - step.position.round, number
    for seat, player in enumerate(step.position.players):
        effects = (replace(each, last_round=each.last_round + leap) for each in player.effects)
        step.change_player(seat, effects=tuple(effects))


def _set_last_round(step: Resolution, number: int) -> None:
    """A team that has to last to the end still has to."""
    setting = step.position.setting
    old, new = Survive(setting.scenario.rounds), Survive(number)
    teams = tuple(
        replace(team, wins=tuple(tuple(new if a == old else a for a in way) for way in team.wins))
        for team in setting.scenario.teams
    )
    scenario = replace(setting.scenario, rounds=number, teams=teams)
    step.position.setting = replace(setting, scenario=scenario)


def _obey(step: Resolution, options: InfiniteOptions) -> None:
    """One rule changes at a time, so a change of the other leaves a referee's incomes alone."""
    position, strikes = step.position, options.break_away == "strikes"
    if strikes != position.setting.parting_blows:
        position.setting = replace(position.setting, parting_blows=strikes)
        return
    for seat in range(len(position.players)):
        step.change_player(seat, income=options.funds(seat)[1])


def with_options(state: InfiniteState, options: InfiniteOptions) -> Change:
    return edited(state, _obey, options)


_AMOUNT = Blank(later("a number"), lambda state, counter, seat: _RANGES[counter], _now)
_ROUND = Blank(
    later("a number"),
    lambda state: range(1, state.position.setting.scenario.rounds + 1),
    lambda state: state.position.round,
)
_LAST_ROUND = Blank(
    later("a number"),
    lambda state: range(state.position.round, _MOST_ROUNDS + 1),
    lambda state: state.position.setting.scenario.rounds,
)

FORMS = (
    form(
        later("Counter", context="infinite referee"),
        stored("set the {} of {} to {}"),
        [
            blanks.one_of(later("a counter", context="infinite referee"), _RANGES),
            blanks.SEAT,
            _AMOUNT,
        ],
        _set,
    ),
    form(
        later("Round", context="infinite referee"),
        stored("set the round to {}"),
        [_ROUND],
        _set_round,
    ),
    form(
        later("Limit", context="infinite referee"),
        stored("set the last round to {}"),
        [_LAST_ROUND],
        _set_last_round,
    ),
)
