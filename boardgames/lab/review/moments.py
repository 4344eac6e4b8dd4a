"""The story of a game: the few steps that decided it, by the review's chances or by a lead."""

from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple

from boardgames.core.language import tr
from boardgames.core.match import Match, Move
from boardgames.core.text import prose
from boardgames.lab.review.analysis import Cause, Review
from boardgames.lab.review.words import Words, percent, signed

_MOMENTS = 3
_LEAST_SWING = 0.02  # of the chances


class Lead(NamedTuple):
    """A plain count of who is ahead, for a game whose secrets leave it without chances."""

    method: str  # a sentence that says what is counted
    sides: Sequence[str]  # a name for each team
    scores: Callable[[Any], Sequence[int]]  # by team, from a true state
    tell: Callable[[Match, int], str]  # what the step that makes it so many steps did


class Moment(NamedTuple):
    step: int  # how many steps stand once it is made
    kind: str
    text: str
    measure: str
    change: str
    gain: float  # for the side that `measure` names
    advice: str = ""


class Story(NamedTuple):
    measure: str  # what the curve shows
    first: int  # the steps that stand at the curve's first point
    curve: Sequence[float]  # from 0 to 1; a half is level
    moments: Sequence[Moment]  # in order of play
    method: str


def hero_of(match: Match, people: Collection[int]) -> int:
    """The seat from whose side the story is told: a person's, and if possible a winner's."""
    winners = match.outcome.winners if match.outcome else ()
    return min(people or range(len(match.seats)), key=lambda seat: (seat not in winners, seat))


def by_chances(match: Match, review: Review, hero: int) -> Story:
    """The largest turning points, and then smaller swings if there are too few."""
    words, curve = Words(match), review.curve
    own = [side.role for side in words.evaluator.sides].index(match.state.roles[hero])
    turns = {turn.change.step: turn for turn in review.turns}

    def changes(step: int) -> list[float]:
        point = step - review.first
        return [now - was for was, now in zip(curve[point - 1], curve[point], strict=True)]

    def size(step: int) -> float:
        return max(map(abs, changes(step)))

    def moment(step: int) -> Moment:
        turn, moved, point = turns.get(step), changes(step), step - review.first
        side = own if abs(moved[own]) >= size(step) / 2 else moved.index(max(moved))
        kind = words.kind(turn) if turn else tr("Slight swing")
        if turn and turn.change.cause is Cause.LUCK and side == own:
            kind = tr("A stroke of luck") if moved[own] > 0 else tr("Bad luck", context="review")
        return Moment(
            step,
            kind,
            words.story(turn) if turn else words.happening(step),
            tr("Chances for {side}", side=words.side(side)),
            f"{percent(curve[point - 1][side])} → {percent(curve[point][side])}",
            moved[side],
            words.advice(turn) if turn else "",
        )

    steps = [
        n for n in range(review.first + 1, review.first + len(curve)) if size(n) >= _LEAST_SWING
    ]
    steps.sort(key=lambda step: (step not in turns, -size(step)))
    return Story(
        tr("Chances for {side}", side=words.side(own)),
        review.first,
        [chances[own] for chances in curve],
        [moment(step) for step in sorted(steps[:_MOMENTS])],
        tr(
            "The chances are estimates: they hold if {bot} plays on for everyone.",
            bot=words.evaluator.bot,
        ),
    )


def by_lead(match: Match, lead: Lead, hero: int) -> Story:
    """The largest swings, after any that ended the game. Only one may go against the result."""
    team, last = match.state.teams[hero], len(match.history)
    won = match.outcome is not None and hero in match.outcome.winners
    ahead = []
    for state in (match.opening, *(played.state for played in match.history)):
        others = list(lead.scores(state))
        own = others.pop(team)
        ahead.append(own - max(others, default=0))
    swings = {n: ahead[n] - ahead[n - 1] for n in range(1, last + 1) if ahead[n] != ahead[n - 1]}
    ranked = sorted(swings, key=lambda n: (n == last, abs(swings[n]), n), reverse=True)
    in_vain = [n for n in ranked if (swings[n] > 0) != won][1:]
    steps = sorted(ranked, key=lambda n: n in in_vain)[:_MOMENTS]
    measure, reach = tr("Lead for {side}", side=lead.sides[team]), max(1, *map(abs, ahead))

    def moment(step: int) -> Moment:
        was, now = ahead[step - 1], ahead[step]
        if step == last and match.outcome and match.outcome.winners and (now > was) == won:
            kind = tr("Decides it")
        elif now > was:
            kind = (
                tr("Takes the lead")
                if was <= 0 < now
                else tr("Pulls ahead")
                if was > 0
                else tr("Hits back")
            )
        else:
            kind = tr("Loses the lead") if now <= 0 < was else tr("Setback", context="review")
        change = f"{signed(was)} → {signed(now)}"
        return Moment(step, kind, lead.tell(match, step), measure, change, now - was)

    moments = [moment(step) for step in sorted(steps)]
    if match.outcome and len(moments) < _MOMENTS and last not in steps:
        ending = match.game.ending(match.outcome.reason)
        moments.append(
            Moment(last, tr("The end", context="review"), ending, measure, signed(ahead[last]), 0)
        )
    method = prose(lead.method, tr("The lead is a count, not a chance of winning."))
    return Story(measure, 0, [0.5 + each / reach / 2 for each in ahead], moments, method)


def last_choice(match: Match, step: int, people: Collection[int]) -> int | None:
    """How many steps stood before the last real choice that `people` made in the first `step`."""
    for index in reversed(range(step)):
        made = match.history[index].step
        if isinstance(made, Move) and made.seat in people:
            before = match.history[index - 1].state if index else match.opening
            if len(before.legal_actions(made.seat)) > 1:
                return index
    return None
