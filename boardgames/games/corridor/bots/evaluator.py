"""Dorm Escape for the review: `normal` plays on, and `outlook` supplies the guess."""

from collections.abc import Sequence
from random import Random
from typing import Any

from boardgames.core.evaluator import Chances, Evaluator, Side
from boardgames.core.language import later
from boardgames.games.corridor.bots.evaluation import SURE, outlook, pace_of, pursuers
from boardgames.games.corridor.bots.hands import chance_with_hands
from boardgames.games.corridor.bots.levels import BOTS
from boardgames.games.corridor.rules.danger import outcomes
from boardgames.games.corridor.rules.position import MONSTER, SURVIVOR, Phase
from boardgames.games.corridor.rules.state import SURVIVOR_WINS, CorridorState
from boardgames.games.corridor.rules.view import CorridorView
from boardgames.games.corridor.text.hints import action_phrase

_NO_LOTS = Random(0)  # `normal` draws none


def _favourites(state: CorridorState, seat: int) -> Sequence[Any]:
    view = CorridorView(seat, (), state.position)
    return [BOTS["normal"].choose(view, state.legal_actions(seat), _NO_LOTS)]


def _branches(state: CorridorState) -> list[tuple[float, CorridorState]]:
    return [(float(odds), CorridorState(after)) for odds, after in outcomes(state.position)]


def _guess(state: CorridorState) -> Chances:
    survivor = _survival(state)
    return survivor, 1 - survivor


def _survival(state: CorridorState) -> float:
    now = state.position
    if now.phase is Phase.OVER:
        return now.reason in SURVIVOR_WINS
    if now.phase in (Phase.HAND_DICE, Phase.PICK_DIE):
        return chance_with_hands(now, turns=1) / SURE
    if now.phase is Phase.KEEP_OR_REROLL:
        return _survival(state.after_action(now.actor, _favourites(state, now.actor)[0])[0])
    if now.phase in (Phase.ESCAPE_DIE, Phase.SECOND_DIE, Phase.SWAP_DIE):
        return sum(odds * _survival(after) for odds, after in _branches(state))

    # A move is taken to go all the way forward, and an awaited card to do nothing.
    table, pace = outlook(now.options), pace_of(now)
    square, lead = now.square + now.steps, now.leading_monster
    if now.phase is Phase.BONUS_DIE:
        return table.before_bonus(square, lead, pace) / SURE
    if now.phase is Phase.TURN_DIE or square >= now.options.door:
        return table.before_turn(square, lead, pace) / SURE
    pack = pursuers(now, square)
    if not pack:
        return table.before_turn(square, lead, pace) / SURE
    return table.pursued(square, lead, pace, pack, misses_turn=now.misses > 0) / SURE


EVALUATOR = Evaluator(
    sides=(
        Side(SURVIVOR, later("Survivor", context="corridor"), "#8fd3ff"),
        Side(MONSTER, later("Monster", context="corridor"), "#5fd98a"),
    ),
    bot=later("the Normal bot"),
    favourites=_favourites,
    branches=_branches,
    guess=_guess,
    wording=action_phrase,
    effort=30_000,
)
