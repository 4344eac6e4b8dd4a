"""What the lab counts in games of RED."""

from collections.abc import Iterator, Sequence
from functools import cache

from boardgames.core.language import later
from boardgames.core.measures import Mark, Measure, Sample
from boardgames.games.red.drawing import Plan
from boardgames.games.red.rules.board import nodes_in
from boardgames.games.red.rules.events import Captured, RedEvent
from boardgames.games.red.rules.options import RedOptions
from boardgames.games.red.rules.state import RedState

Events = Sequence[RedEvent]

_FIRST_CAPTURES = later("White captured first"), later("Black captured first")


@cache
def _row(node: int) -> str:
    return later("node {node}", node=node)


def _board(options: RedOptions) -> list[Mark]:
    board = options.opening.board
    points = Plan(board, (0, 0), edge=1, frame=((0, 0), (0, 0))).points
    lines = [Mark("", (points[upper], points[lower])) for upper, lower in board.lines]
    return lines + [Mark(_row(node), (points[node],), str(node)) for node in sorted(points)]


def _taken_by_red(options: RedOptions, events: Events, state: RedState) -> list[Sample]:
    return [Sample(_row(node), 1) for node in nodes_in(state.position.red & ~options.opening.red)]


def _taken_by_players(options: RedOptions, events: Events, state: RedState) -> list[Sample]:
    emptied = state.position.empty & ~options.opening.empty
    return [Sample(_row(node), 1) for node in nodes_in(emptied)]


def _red_counts(options: RedOptions) -> list[str]:
    opening = options.opening
    many = opening.red.bit_count() + 2 * opening.board.size + 2  # few games need more
    return [*map(str, range(many)), f"{many}+"]


def _red_stones_used(options: RedOptions, events: Events, state: RedState) -> list[Sample]:
    rows = _red_counts(options)
    return [Sample(rows[min(state.position.red.bit_count(), len(rows) - 1)], 1)]


def _first_capture_wins(options: RedOptions, events: Events, state: RedState) -> Iterator[Sample]:
    first = next((event.by_seat for event in events if type(event) is Captured), None)
    if first is not None and state.outcome and state.outcome.winners:
        yield Sample(_FIRST_CAPTURES[first], int(first in state.outcome.winners), out_of=1)


MEASURES = (
    Measure(
        later("Nodes that RED takes"),
        later(
            "The share of games in which a node’s stone turns red, by a throw or by being cut off."
        ),
        _taken_by_red,
        marks=_board,
    ),
    Measure(
        later("Nodes that the players capture"),
        later("The share of games in which a node’s stone is captured, or cut off by a capture."),
        _taken_by_players,
        marks=_board,
    ),
    Measure(
        later("Red stones used"),
        later("The share of games that end with this many red stones on the board."),
        _red_stones_used,
        rows=_red_counts,
    ),
    Measure(
        later("Wins after the first capture"),
        later(
            "How often the player who captures first goes on to win, in games that have a winner."
        ),
        _first_capture_wins,
        per_game=False,
        rows=lambda options: _FIRST_CAPTURES,
    ),
)
