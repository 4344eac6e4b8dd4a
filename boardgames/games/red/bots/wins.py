"""The wins that no bot may walk away from.

A win that no roll can prevent is taken. So is a free shot: a pair that wins by its first capture,
while neither a first capture nor red dice could end the game otherwise. A bot may pass that over
only for a pair that is as likely to win so.
"""

from collections.abc import Sequence

from boardgames.games.red.bots.evaluation import prospects
from boardgames.games.red.bots.greedy import falling
from boardgames.games.red.rules.actions import Pair, RedAction
from boardgames.games.red.rules.board import mask, nodes_in
from boardgames.games.red.rules.dice import Roll, ways
from boardgames.games.red.rules.state import RedState

_CAPTURES = (Roll.TWO_WHITE, Roll.THREE_WHITE), (Roll.TWO_BLACK, Roll.THREE_BLACK)
_REDS = Roll.TWO_RED, Roll.THREE_RED


def worthy(state: RedState, seat: int, actions: Sequence[RedAction]) -> list[RedAction]:
    """The actions that walk away from no win, in their order. Mostly that is all of them."""
    listed, odds = list(actions), ways(state.options.dice)
    may_be_sure = state.capturer is not None or not any(odds[roll] for roll in _REDS)
    tried = listed if may_be_sure else []  # red dice never complete a chain
    if sure := [each for each in tried if _is_won(state.after_action(seat, each)[0], seat)]:
        return sure
    if state.capturer is not None or not (decisive := _decisive(state, seat)):
        return listed
    shots = {
        pair: _shot(state.after_action(seat, pair)[0], seat)
        for pair in listed
        if isinstance(pair, Pair) and pair.nodes & decisive
    }
    best = max((chance for chance, is_free in shots.values() if is_free), default=0)
    return [pair for pair, (chance, _) in shots.items() if chance >= best] if best else listed


def _is_won(state: RedState, seat: int) -> bool:
    """Whether the seat is sure to have won before another pair is named."""
    if state.outcome:
        return seat in state.outcome.winners
    if (capturer := state.capturer) is not None:
        takes = (state.after_action(capturer, take)[0] for take in state.legal_actions(capturer))
        return (any if capturer == seat else all)(_is_won(each, seat) for each in takes)
    if not state.pair:
        return False
    rolls = [roll for roll, count in ways(state.options.dice).items() if count]
    if state.options.pass_keeps_pair:  # then a pass only puts the same throw off
        rolls = [roll for roll in rolls if roll is not Roll.ONE_OF_EACH]
    return all(_is_won(state.after_roll(roll)[0], seat) for roll in rolls)


def _decisive(state: RedState, seat: int) -> int:
    """The stones that bring down enough of the enemy's to complete a chain, perhaps."""
    position, cut_off = state.position, state.options.cut_off
    need, enemy = prospects(position, state.options.goal)[seat].need, position.stones(1 - seat)
    return mask(
        node
        for node in nodes_in(position.white | position.black)
        if (falling(position, node, cut_off) & enemy).bit_count() >= need
    )


def _shot(declared: RedState, seat: int) -> tuple[int, bool]:
    """The ways in which the first capture wins, and whether the shot is free."""
    odds, chance, is_free = ways(declared.options.dice), 0, True
    for rolls in (*_CAPTURES, *zip(_REDS)):
        count = sum(odds[roll] for roll in rolls)
        if count and (outcome := declared.after_roll(rolls[0])[0].outcome):
            chance += count * (seat in outcome.winners)
            is_free &= seat in outcome.winners
    return chance, is_free
