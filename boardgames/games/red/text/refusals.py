"""Why RED refuses a step, or a click that cannot begin one."""

from boardgames.core.refusals import Wording
from boardgames.core.text import listing


def _wrong_take(colour: str, targets: list[int]) -> str:
    return f"the second capture is a {colour} stone adjacent to the first: {listing(targets, 'or')}"


REFUSALS = {
    "no_such_node": Wording("there is no node {node}; nodes are 1-{count}", "R3"),
    "black_first": Wording("the white stone comes first: pair {black} {white}", "R3"),
    "wrong_colours": Wording(
        "a pair is one white and one black stone, but {white} is {colours[0]} "
        "and {black} is {colours[1]}",
        "R3",
    ),
    "no_shared_hexagon": Wording("{white} and {black} are not corners of one hexagon", "R3"),
    "not_adjacent": Wording(
        "{white} and {black} are not adjacent: other stones stand between them", "R2"
    ),
    "take_is_due": Wording("a second stone must be taken first", "R5"),
    "no_take_is_due": Wording("a second stone is taken only after three of a colour", "R5"),
    "wrong_take": Wording(_wrong_take, "R5"),
    "already_there": Wording("a {colour} stone already stands on {node}"),
    "red_stone": Wording("Red stones cannot be paired: pick a white or a black stone"),
    "empty_node": Wording("Node {node} is empty: pick a white or a black stone"),
    "no_partner": Wording("{node} has no adjacent stone of the other colour in its hexagons"),
}
