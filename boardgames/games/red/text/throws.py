"""What a throw does, in words."""

from boardgames.core.language import later, plural, said, tr
from boardgames.core.text import listing
from boardgames.games.red.rules.dice import Roll
from boardgames.games.red.rules.forecast import Forecast
from boardgames.games.red.rules.position import side_name

ROLLS = {
    Roll.THREE_WHITE: later("three white"),
    Roll.TWO_WHITE: later("two white"),
    Roll.TWO_BLACK: later("two black"),
    Roll.THREE_BLACK: later("three black"),
    Roll.ONE_OF_EACH: later("one of each"),
    Roll.TWO_RED: later("two red"),
    Roll.THREE_RED: later("three red"),
}
IN_GENERAL = {
    Roll.THREE_WHITE: later("White captures two stones"),
    Roll.TWO_WHITE: later("White captures the black stone"),
    Roll.TWO_BLACK: later("Black captures the white stone"),
    Roll.THREE_BLACK: later("Black captures two stones"),
    Roll.ONE_OF_EACH: later("The dice pass to the other player"),
    Roll.TWO_RED: later("The thrower’s stone turns red"),
    Roll.THREE_RED: later("Both stones turn red"),
}
_ENDINGS = {
    "escaped": later("RED escapes!"),
    "overrun": later("RED overruns!"),
    "deadlock": later("Deadlock!"),
}
_MOST_LISTED = 2  # on a card; its tip lists them all


def describe(forecast: Forecast, brief: bool = False) -> list[str]:
    """What would happen, a clause an effect; an ending comes last."""

    def named(nodes: tuple[int, ...], last: str = "and") -> str:
        if brief and len(nodes) > _MOST_LISTED:
            return (
                tr("1 of {count}", count=len(nodes))
                if last == "or"
                else plural("{n} stone", "{n} stones", len(nodes))
            )
        return listing(nodes, last)

    clauses = []
    if forecast.captured:
        clauses.append(tr("Captures {stones}", stones=named(forecast.captured)))
    if forecast.choices:
        clauses.append(tr("then {stones}", stones=named(forecast.choices, "or")))
    if brief and forecast.infected[1:]:
        clauses.append(tr("Reddens both"))
    elif forecast.infected:
        clauses.append(tr("Reddens {stones}", stones=named(forecast.infected)))
    if forecast.cut_off:
        clauses.append(tr("cuts off {stones}", stones=named(forecast.cut_off)))
    if forecast.may_win:
        clauses.append(tr("Can win!"))
    elif (outcome := forecast.outcome) and outcome.winners:
        clauses.append(tr("{side} wins!", side=side_name(outcome.winners[0]), context="red"))
    elif outcome:
        clauses.append(said(_ENDINGS[outcome.reason]))
    return clauses


def in_a_line(forecast: Forecast) -> str:
    return tr(", ", context="between the effects of a throw").join(describe(forecast))
