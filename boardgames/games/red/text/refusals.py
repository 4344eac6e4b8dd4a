"""Why RED refuses a step, or a click that cannot begin one."""

from boardgames.core.language import later, tr
from boardgames.core.refusals import Wording
from boardgames.core.text import listing

_HOLDS = {
    "white": later("{node} is white"),
    "black": later("{node} is black"),
    "red": later("{node} is red"),
    "empty": later("{node} is empty"),
}
_STANDS = {
    "white": later("a white stone already stands on {node}"),
    "black": later("a black stone already stands on {node}"),
    "red": later("a red stone already stands on {node}"),
}


def _wrong_take(colour: str, targets: list[int]) -> str:
    nodes = listing(targets, "or")
    if colour == "white":
        return tr("the second capture is a white stone adjacent to the first: {nodes}", nodes=nodes)
    return tr("the second capture is a black stone adjacent to the first: {nodes}", nodes=nodes)


def _wrong_colours(white: int, black: int, colours: list[str]) -> str:
    first, second = (
        _HOLDS[colour].format(node=node)
        for colour, node in zip(colours, (white, black), strict=True)
    )
    return tr(
        "a pair is one white and one black stone, but {first_is} and {second_is}",
        first_is=first,
        second_is=second,
    )


REFUSALS = {
    "no_such_node": Wording(later("there is no node {node}; nodes are 1-{count}"), "R3"),
    "black_first": Wording(later("the white stone comes first: pair {black} {white}"), "R3"),
    "wrong_colours": Wording(_wrong_colours, "R3"),
    "no_shared_hexagon": Wording(later("{white} and {black} are not corners of one hexagon"), "R3"),
    "not_adjacent": Wording(
        later("{white} and {black} are not adjacent: other stones stand between them"), "R2"
    ),
    "take_is_due": Wording(later("a second stone must be taken first"), "R5"),
    "no_take_is_due": Wording(later("a second stone is taken only after three of a colour"), "R5"),
    "wrong_take": Wording(_wrong_take, "R5"),
    "already_there": Wording(lambda colour, node: _STANDS[colour].format(node=node)),
    "red_stone": Wording(later("Red stones cannot be paired: pick a white or a black stone")),
    "empty_node": Wording(later("Node {node} is empty: pick a white or a black stone")),
    "no_partner": Wording(
        later("{node} has no adjacent stone of the other colour in its hexagons")
    ),
}
