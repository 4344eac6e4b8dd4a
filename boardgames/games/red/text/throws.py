"""What a throw does, in words."""

from boardgames.core.text import listing
from boardgames.games.red.rules.dice import Roll
from boardgames.games.red.rules.forecast import Forecast
from boardgames.games.red.rules.position import COLOURS

IN_GENERAL = {
    Roll.THREE_WHITE: "White captures two stones",
    Roll.TWO_WHITE: "White captures the black stone",
    Roll.TWO_BLACK: "Black captures the white stone",
    Roll.THREE_BLACK: "Black captures two stones",
    Roll.ONE_OF_EACH: "The dice pass to the other player",
    Roll.TWO_RED: "The thrower’s stone turns red",
    Roll.THREE_RED: "Both stones turn red",
}
_ENDINGS = {"escaped": "RED escapes!", "overrun": "RED overruns!", "deadlock": "Deadlock!"}
_MOST_LISTED = 2  # on a card; its tip lists them all


def describe(forecast: Forecast, brief: bool = False) -> list[str]:
    """What would happen, a clause an effect; an ending comes last."""

    def named(nodes: tuple[int, ...], last: str = "and") -> str:
        if brief and len(nodes) > _MOST_LISTED:
            return f"1 of {len(nodes)}" if last == "or" else f"{len(nodes)} stones"
        return listing(nodes, last)

    clauses = []
    if forecast.captured:
        clauses.append(f"Captures {named(forecast.captured)}")
    if forecast.choices:
        clauses.append(f"then {named(forecast.choices, 'or')}")
    if forecast.infected:
        clauses.append(
            f"Reddens {'both' if brief and forecast.infected[1:] else named(forecast.infected)}"
        )
    if forecast.cut_off:
        clauses.append(f"cuts off {named(forecast.cut_off)}")
    if forecast.may_win:
        clauses.append("Can win!")
    elif outcome := forecast.outcome:
        winner = outcome.winners and f"{COLOURS[outcome.winners[0]].capitalize()} wins!"
        clauses.append(winner or _ENDINGS[outcome.reason])
    return clauses
