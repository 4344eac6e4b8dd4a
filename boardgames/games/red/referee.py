"""What a referee can change in RED.

An edit applies no rule: stones that it cuts off stand until a throw is next settled (R9), so that a
position can be built up stone by stone.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from boardgames.core.edits import Blank, Change, Choice, Form, Referee, seat_choices
from boardgames.core.language import later, stored
from boardgames.core.refusals import RefusedError
from boardgames.games.red.rules.board import nodes_in
from boardgames.games.red.rules.events import Dropped
from boardgames.games.red.rules.options import RedOptions
from boardgames.games.red.rules.position import Position
from boardgames.games.red.rules.state import RedState

_COLOURS = [
    Choice(colour, colour, colour) for colour in (stored("white"), stored("black"), stored("red"))
]
_THROWS = range(10_000)


def _nodes(nodes: int) -> Sequence[Choice]:
    return [Choice(str(node), node, str(node), f"node:{node}") for node in nodes_in(nodes)]


def _judged(before: RedState, after: RedState) -> Change:
    """An ending that was only waiting for a second capture is not the edit's doing."""
    judged = after.judged()
    waits = after.capturer is not None and judged.outcome == before.judged().outcome
    return Change(after if waits else judged)


def _drop_throw(state: RedState, turn: int) -> Change:
    events = [Dropped(state.capturer is not None)] if state.pair else []
    return Change(replace(state, turn=turn, pair=None, capturer=None).judged(), events)


def _placed(state: RedState, position: Position) -> Change:
    after = replace(state, position=position)
    if after.can_finish_throw:
        return _judged(state, after)
    has_thrown = state.capturer is not None
    return _drop_throw(after, 1 - state.turn if has_thrown else state.turn)


def _put(state: RedState, colour: str, node: int) -> Change:
    if state.position.colour_at(node) == colour:
        raise RefusedError("already_there", colour=colour, node=node)
    return _placed(state, state.position.with_stones(1 << node, colour))


def _move(state: RedState, start: int, end: int) -> Change:
    """Onto another stone, the two change places."""
    old = state.position
    lifted = old.with_stones(1 << start, old.colour_at(end))
    return _placed(state, lifted.with_stones(1 << end, old.colour_at(start)))


def _remove(state: RedState, node: int) -> Change:
    return _placed(state, state.position.with_stones(1 << node, None))


def _count_throws(state: RedState, throws: int) -> Change:
    return Change(replace(state, throws=throws))


def _with_options(state: RedState, options: RedOptions) -> Change:
    return _judged(state, replace(state, options=options))


def _stones(position: Position) -> int:
    return position.board.all ^ position.empty


def _unlike(state: RedState, start: int) -> Sequence[Choice]:
    old = state.position
    alike = next(each for each in (old.white, old.black, old.red) if each >> start & 1)
    return _nodes(_stones(old) ^ alike)


_STONE = Blank(later("a stone"), lambda state: _nodes(_stones(state.position)))
_EMPTY = Blank(later("an empty node"), lambda state, start: _nodes(state.position.empty))
_NODE = Blank(later("a node"), lambda state, colour: _nodes(state.position.board.all))
_COUNT = Blank(later("a number"), lambda state: _THROWS, now=lambda state: state.throws)

REFEREE = Referee(
    [
        Form(
            later("Add", context="red referee"),
            stored("put {} on {}"),
            [Blank(later("a colour"), lambda state: _COLOURS), _NODE],
            _put,
        ),
        Form(later("Remove", context="red referee"), stored("remove {}"), [_STONE], _remove),
        Form(
            later("Move", context="red referee"), stored("move {} to {}"), [_STONE, _EMPTY], _move
        ),
        Form(
            later("Swap", context="red referee"),
            stored("swap {} and {}"),
            [_STONE, Blank(later("another colour’s stone"), _unlike)],
            _move,
        ),
        Form(
            later("Turn", context="red referee"),
            stored("give the turn to {}"),
            [Blank(later("a seat"), seat_choices)],
            _drop_throw,
        ),
        Form(
            later("Throws", context="red referee"),
            stored("set throws to {}"),
            [_COUNT],
            _count_throws,
        ),
    ],
    _with_options,
    fixed=("size", "design"),
)
