"""What a throw or a second capture would do, found by trying it on the rules."""

from collections.abc import Iterable
from typing import NamedTuple

from boardgames.core.game import Outcome
from boardgames.games.red.rules.actions import Take
from boardgames.games.red.rules.dice import Roll
from boardgames.games.red.rules.events import Captured, CutOff, Infected, RedEvent
from boardgames.games.red.rules.state import RedState


class Forecast(NamedTuple):
    captured: tuple[int, ...] = ()
    infected: tuple[int, ...] = ()
    cut_off: tuple[int, ...] = ()  # these turn red if any stone is infected, and else are removed
    choices: tuple[int, ...] = ()  # for a second capture
    outcome: Outcome | None = None
    may_win: bool = False  # whether one of the choices wins for the capturer


def of_roll(declared: RedState, roll: Roll) -> Forecast:
    state, events = declared.after_roll(roll)
    forecast = _sum_up(state, events)
    if (seat := state.capturer) is None:
        return forecast
    choices = tuple(take.node for take in state.legal_actions(seat) if isinstance(take, Take))
    outcomes = (of_take(state, node).outcome for node in choices)
    may_win = any(outcome and seat in outcome.winners for outcome in outcomes)
    return forecast._replace(choices=choices, may_win=may_win)


def of_take(state: RedState, node: int) -> Forecast:
    assert state.capturer is not None
    return _sum_up(*state.after_action(state.capturer, Take(node)))


def _sum_up(state: RedState, events: Iterable[RedEvent]) -> Forecast:
    forecast = Forecast(outcome=state.outcome)
    for event in events:
        if isinstance(event, Captured):
            forecast = forecast._replace(captured=(event.node,))
        elif isinstance(event, Infected):
            forecast = forecast._replace(infected=event.nodes)
        elif isinstance(event, CutOff):
            forecast = forecast._replace(cut_off=event.nodes)
    return forecast
