"""The wins that no bot may walk away from: those that no die, card or other seat can prevent."""

from collections.abc import Sequence
from functools import lru_cache

from boardgames.bots.lookahead import Prover, Work
from boardgames.games.corridor.rules import effects as do
from boardgames.games.corridor.rules.actions import CorridorAction, Move
from boardgames.games.corridor.rules.options import CorridorOptions
from boardgames.games.corridor.rules.position import Phase, Position
from boardgames.games.corridor.rules.state import CorridorState

STEPS = 6  # as far as the survivor's next move, past a card and its die or a second monster

_AMPLE_WORK = 10**6
_SURE_THROWS = 2  # the most that the survivor makes in those steps
_SURE_RUN = 6  # the furthest that its worst throws take it with Chocolate or a stock card


def or_sure_win(
    now: Position, choice: CorridorAction, actions: Sequence[CorridorAction]
) -> CorridorAction:
    """The door; else `choice`, unless it leaves to chance what another action wins for sure."""
    if now.phase is Phase.MOVE:
        to_go = now.options.door - now.square - now.steps
        if to_go <= 0:
            return Move(now.options.door)
        if to_go > _sure_run(now.options):
            return choice
    state, prover = CorridorState(now), Prover(Work(_AMPLE_WORK), now.actor)
    hopes = [each for each in actions if each != choice and _may_be_sure(now, each)]
    sure = [each for each in hopes if prover.wins_by(state, each, STEPS)]
    return sure[-1] if sure and not prover.wins_by(state, choice, STEPS) else choice


def _may_be_sure(now: Position, action: CorridorAction) -> bool:
    """Spares `normal` nearly all of the looking ahead."""
    if not isinstance(action, Move):
        return True
    if now.draws_on(action.square):
        live = (
            c
            for c, copies in now.options.pool_at(action.square)
            if copies and not now.ward_against(c)
        )
        return all(do.End("monsters") not in now.options.cards[card].effects for card in live)
    sure_run = _sure_run(now.options) if now.lasting or any(now.held) else _SURE_THROWS
    return now.options.door - action.square <= sure_run


@lru_cache(maxsize=4)
def _sure_run(options: CorridorOptions) -> int:
    """How far from the door a win can be sure."""
    for square in range(options.door):
        cards = [options.cards[card] for card, copies in options.pool_at(square) if copies]
        if cards and all(do.End("survivor") in card.effects for card in cards):
            return options.door
    effects = (each for card in options.cards.values() for each in card.effects)
    return _SURE_RUN + max((e.squares for e in effects if isinstance(e, do.Move)), default=0)
