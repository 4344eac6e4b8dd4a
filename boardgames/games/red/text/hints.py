"""The reason that a hint gives. Every claim comes from playing the rolls out."""

from collections.abc import Mapping

from boardgames.core.text import counted
from boardgames.games.red.rules.actions import Pair, RedAction, Take
from boardgames.games.red.rules.dice import WAYS, Roll, ways
from boardgames.games.red.rules.needs import BLOCKED, captures_needed, reds_needed
from boardgames.games.red.rules.state import RedState
from boardgames.games.red.rules.view import RedView

_LONGEST = 150
_RED_IS_NEAR = 2  # in stones from escaping
_TWO = (Roll.TWO_WHITE, Roll.TWO_BLACK)  # by seat
_THREE = (Roll.THREE_WHITE, Roll.THREE_BLACK)


def explain(view: RedView, action: RedAction) -> str:
    """What a legal action stands to gain and to lose, said to the player who is to choose."""
    state = view.state
    seat = state.turn if state.capturer is None else state.capturer
    after, _ = state.after_action(seat, action)
    if isinstance(action, Take):
        return f"Take {action.node}: that {_gain(state, after, seat)}."
    return _explain_pair(after, seat, action)


def _explain_pair(state: RedState, seat: int, pair: Pair) -> str:
    """The chances are those of the next throw; a capture is described by its first stone."""
    chances = ways(state.options.dice)
    results = {roll: state.after_roll(roll)[0] for roll in Roll}
    winning, losing = (chances[_TWO[side]] + chances[_THREE[side]] for side in (seat, 1 - seat))
    theirs, ours = pair.stone_of(1 - seat), pair.stone_of(seat)

    gain = _gain(state, results[_TWO[seat]], seat)
    hope = f"capturing {theirs} ({_percent(winning)}) {gain}"
    fear = f"losing {ours} {_loss(state, results[_TWO[1 - seat]], seat)}"
    opening = f"Pair {pair.white} and {pair.black}: "
    opening += hope if winning else "these dice never capture for you"
    both = f"{opening}, and {fear}." if losing else f"{opening}."

    # What may end the game matters more than what does not, so it is the last to be left out.
    if danger := _red_danger(results, chances):
        fatal = losing and results[_TWO[1 - seat]].outcome
        if len(both) + len(danger) < _LONGEST:
            return f"{both} {danger}"
        return both if fatal else f"{opening}. {danger}"
    remark = _red_remark(state, results[Roll.TWO_RED], seat) if chances[Roll.TWO_RED] else ""
    return f"{both} {remark}" if remark and len(both) + len(remark) < _LONGEST else both


def _gain(before: RedState, after: RedState, seat: int) -> str:
    if after.outcome:
        return _ending(after, seat)
    need = _need(after, seat)
    nearer = need < _need(before, seat)
    if not nearer and _need(after, 1 - seat) > _need(before, 1 - seat):
        return f"sets your opponent back {_setback(after, 1 - seat)}"
    if need == BLOCKED:
        return "opens no path for you"
    verb = "leaves" if nearer else "still leaves"
    return f"{verb} you {counted(need, 'capture')} from a chain"


def _loss(before: RedState, after: RedState, seat: int) -> str:
    if after.outcome:
        return _ending(after, seat)
    if (need := _need(after, 1 - seat)) < _need(before, 1 - seat):
        return f"leaves your opponent {need} from a chain"
    if _need(after, seat) > _need(before, seat):
        return f"sets you back {_setback(after, seat)}"
    return "costs you nothing"


def _setback(state: RedState, seat: int) -> str:
    need = _need(state, seat)
    return "to no path at all" if need == BLOCKED else f"to {counted(need, 'capture')}"


def _ending(state: RedState, seat: int) -> str:
    assert state.outcome is not None
    if seat in state.outcome.winners:
        return "wins the game"
    if state.outcome.winners:
        return "loses the game"
    return "lets RED escape" if state.outcome.reason == "escaped" else "ends the game undecided"


def _red_danger(results: Mapping[Roll, RedState], chances: Mapping[Roll, int]) -> str:
    fatal = sum(
        chances[roll]
        for roll in (Roll.TWO_RED, Roll.THREE_RED)
        if (outcome := results[roll].outcome) and not outcome.winners
    )
    return f"Red dice ({_percent(fatal)}) would end it for both." if fatal else ""


def _red_remark(before: RedState, after: RedState, seat: int) -> str:
    if after.outcome:
        return ""
    reds = reds_needed(after.position)
    if reds <= _RED_IS_NEAR and reds < reds_needed(before.position):
        return f"Two red would put RED {reds} from escape."
    if _need(after, 1 - seat) > _need(before, 1 - seat):
        return "Two red would block your opponent's best path."
    return ""


def _need(state: RedState, seat: int) -> int:
    return captures_needed(state.position, state.options.goal, seat)


def _percent(count: int) -> str:
    return f"{count / WAYS:.0%}" if 200 * count > WAYS else "under 1%"


def action_phrase(action: RedAction) -> str:
    """As the review names an action."""
    if isinstance(action, Take):
        return f"taking {action.node}"
    return f"pairing {action.white} and {action.black}"
