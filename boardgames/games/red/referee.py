"""What a referee can change in RED."""

from collections.abc import Sequence

from msgspec.structs import replace

from boardgames.core.edits import Blank, Change, Choice, Form, Referee, seat_choices
from boardgames.games.red.rules.board import nodes_in
from boardgames.games.red.rules.options import RedOptions
from boardgames.games.red.rules.state import RedState

_COLOURS = [Choice(colour, colour, colour) for colour in ("white", "black", "red")]


def _nodes(nodes: int) -> Sequence[Choice]:
    return [Choice(str(node), node, str(node), f"node:{node}") for node in nodes_in(nodes)]


def _with(state: RedState, node: int, colour: str | None) -> RedState:
    """A half-made throw is dropped, since its pair may be gone."""
    old, bit = state.position, 1 << node
    stones = {
        each.word: getattr(old, each.word) & ~bit | bit * (each.word == colour) for each in _COLOURS
    }
    return replace(state, position=replace(old, **stones), pair=None, capturer=None)


def _put(state: RedState, colour: str, node: int) -> Change:
    return Change(_with(state, node, colour).judged())


def _move(state: RedState, start: int, end: int) -> Change:
    return Change(_with(_with(state, start, None), end, state.position.colour_at(start)).judged())


def _remove(state: RedState, node: int) -> Change:
    return Change(_with(state, node, None).judged())


def _give_turn(state: RedState, seat: int) -> Change:
    return Change(replace(state, turn=seat, pair=None, capturer=None).judged())


def _with_options(state: RedState, options: RedOptions) -> Change:
    return Change(replace(state, options=options).judged())


_STONE = Blank("a stone", lambda state: _nodes(state.position.board.all ^ state.position.empty))
_EMPTY = Blank("an empty node", lambda state, start: _nodes(state.position.empty))
_NODE = Blank("a node", lambda state, colour: _nodes(state.position.board.all))

REFEREE = Referee(
    [
        Form("Move", "move {} to {}", [_STONE, _EMPTY], _move),
        Form("Add", "put {} on {}", [Blank("a colour", lambda state: _COLOURS), _NODE], _put),
        Form("Remove", "remove {}", [_STONE], _remove),
        Form("Turn", "give the turn to {}", [Blank("a seat", seat_choices)], _give_turn),
    ],
    _with_options,
    fixed=("size",),
)
