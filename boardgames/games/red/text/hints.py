"""The reason that a hint gives. Every claim comes from playing the rolls out."""

from collections.abc import Mapping

from boardgames.core.language import plural, tr
from boardgames.core.text import prose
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
        gain = _gain(tr("that", context="red: the move"), state, after, seat)
        return tr("Take {node}: {effect}.", node=action.node, effect=gain)
    return _explain_pair(after, seat, action)


def _explain_pair(state: RedState, seat: int, pair: Pair) -> str:
    """The chances are those of the next throw; a capture is described by its first stone."""
    chances = ways(state.options.dice)
    results = {roll: state.after_roll(roll)[0] for roll in Roll}
    winning, losing = (chances[_TWO[side]] + chances[_THREE[side]] for side in (seat, 1 - seat))
    theirs, ours = pair.stone_of(1 - seat), pair.stone_of(seat)

    capturing = tr("capturing {node} ({chance})", node=theirs, chance=_percent(winning))
    hope = (
        _gain(capturing, state, results[_TWO[seat]], seat)
        if winning
        else tr("these dice never capture for you")
    )
    fear = _loss(tr("losing {node}", node=ours), state, results[_TWO[1 - seat]], seat)
    white, black = pair.white, pair.black
    both = opening = tr("Pair {white} and {black}: {gain}.", white=white, black=black, gain=hope)
    if losing:
        both = tr(
            "Pair {white} and {black}: {gain}, and {loss}.",
            white=white,
            black=black,
            gain=hope,
            loss=fear,
        )

    # What may end the game matters more than what does not, so it is the last to be left out.
    if danger := _red_danger(results, chances):
        fatal = losing and results[_TWO[1 - seat]].outcome
        if len(both) + len(danger) < _LONGEST:
            return prose(both, danger)
        return both if fatal else prose(opening, danger)
    remark = _red_remark(state, results[Roll.TWO_RED], seat) if chances[Roll.TWO_RED] else ""
    return prose(both, remark) if len(both) + len(remark) < _LONGEST else both


def _gain(deed: str, before: RedState, after: RedState, seat: int) -> str:
    """A clause whose subject is `deed`, such as "capturing 33"."""
    if after.outcome:
        return _ending(deed, after, seat)
    need, theirs = _need(after, seat), _need(after, 1 - seat)
    if need < _need(before, seat):
        return plural(
            "{capturing} leaves you {n} capture from a chain",
            "{capturing} leaves you {n} captures from a chain",
            need,
            capturing=deed,
        )
    if theirs > _need(before, 1 - seat):
        if theirs == BLOCKED:
            return tr("{capturing} sets your opponent back to no path at all", capturing=deed)
        return plural(
            "{capturing} sets your opponent back to {n} capture",
            "{capturing} sets your opponent back to {n} captures",
            theirs,
            capturing=deed,
        )
    if need == BLOCKED:
        return tr("{capturing} opens no path for you", capturing=deed)
    return plural(
        "{capturing} still leaves you {n} capture from a chain",
        "{capturing} still leaves you {n} captures from a chain",
        need,
        capturing=deed,
    )


def _loss(deed: str, before: RedState, after: RedState, seat: int) -> str:
    if after.outcome:
        return _ending(deed, after, seat)
    if (need := _need(after, 1 - seat)) < _need(before, 1 - seat):
        return plural(
            "{losing} leaves your opponent {n} from a chain",
            "{losing} leaves your opponent {n} from a chain",
            need,
            losing=deed,
        )
    if (need := _need(after, seat)) <= _need(before, seat):
        return tr("{losing} costs you nothing", losing=deed)
    if need == BLOCKED:
        return tr("{losing} sets you back to no path at all", losing=deed)
    return plural(
        "{losing} sets you back to {n} capture",
        "{losing} sets you back to {n} captures",
        need,
        losing=deed,
    )


def _ending(deed: str, state: RedState, seat: int) -> str:
    assert state.outcome is not None
    if seat in state.outcome.winners:
        return tr("{capturing_or_losing} wins the game", capturing_or_losing=deed)
    if state.outcome.winners:
        return tr("{capturing_or_losing} loses the game", capturing_or_losing=deed)
    if state.outcome.reason == "escaped":
        return tr("{capturing_or_losing} lets RED escape", capturing_or_losing=deed)
    return tr("{capturing_or_losing} ends the game undecided", capturing_or_losing=deed)


def _red_danger(results: Mapping[Roll, RedState], chances: Mapping[Roll, int]) -> str:
    fatal = sum(
        chances[roll]
        for roll in (Roll.TWO_RED, Roll.THREE_RED)
        if (outcome := results[roll].outcome) and not outcome.winners
    )
    return tr("Red dice ({chance}) would end it for both.", chance=_percent(fatal)) if fatal else ""


def _red_remark(before: RedState, after: RedState, seat: int) -> str:
    if after.outcome:
        return ""
    reds = reds_needed(after.position)
    if reds <= _RED_IS_NEAR and reds < reds_needed(before.position):
        return plural(
            "Two red would put RED {n} from escape.", "Two red would put RED {n} from escape.", reds
        )
    if _need(after, 1 - seat) > _need(before, 1 - seat):
        return tr("Two red would block your opponent's best path.")
    return ""


def _need(state: RedState, seat: int) -> int:
    return captures_needed(state.position, state.options.goal, seat)


def _percent(count: int) -> str:
    return f"{count / WAYS:.0%}" if 200 * count > WAYS else tr("under 1%")


def action_phrase(action: RedAction) -> str:
    """As the review names an action."""
    if isinstance(action, Take):
        return tr("taking {node}", node=action.node)
    return tr("pairing {white} and {black}", white=action.white, black=action.black)
