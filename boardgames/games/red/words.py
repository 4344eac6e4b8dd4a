"""RED in words alone."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from boardgames.core.text import counted, listing
from boardgames.core.words import Words
from boardgames.games.red.rules import routes
from boardgames.games.red.rules.actions import Pair, RedAction
from boardgames.games.red.rules.board import nodes_in
from boardgames.games.red.rules.position import COLOURS, Position
from boardgames.games.red.rules.view import RedView
from boardgames.games.red.text import tips


def node(position: Position, number: int) -> str:
    beside = listing(nodes_in(position.board.beside(1 << number)))
    return f"{tips.node_title(position.board, number, position.colour_at(number))} Beside {beside}."


def _standing(view: RedView, names: Sequence[str]) -> Iterator[str]:
    position, options = view.state.position, view.options
    for seat, colour in enumerate(COLOURS):
        who = f"{names[seat]} ({colour.capitalize()})"
        if (route := routes.player_route(position, options.goal, seat)) is None:
            yield f"{who} can make no chain any more."
        elif route.obstacles:
            goal, stones = tips.goal_of(options, seat), listing(route.obstacles)
            yield f"{who} joins {goal} by capturing {stones}."
        else:
            yield f"{who} has a chain."
    way_out = routes.red_route(position)
    if way_out is None:
        yield "RED has no way to the rim."
    else:
        yield f"RED is {counted(len(way_out.obstacles), 'stone')} from the rim."


def _position(view: RedView, names: Sequence[str]) -> Iterator[str]:
    board = view.board
    groups = {
        "White stones": board.stones(0),
        "Black stones": board.stones(1),
        "Red stones": board.red,
        "Empty nodes": board.empty,
        "The core": board.core,
    }
    return (f"{title}: {listing(sorted(nodes))}." for title, nodes in groups.items() if nodes)


def _choice(view: RedView, names: Sequence[str], actions: Sequence[RedAction]) -> Iterator[str]:
    partners = defaultdict(list)
    for action in actions:
        if isinstance(action, Pair):
            partners[action.white].append(action.black)
    if not partners:
        yield f"Capture a second stone: {listing(actions, 'or')}."
        return
    yield f"Pair a white and a black stone, such as: {actions[0]}"
    pairs = (f"{white} with {listing(blacks, 'or')}" for white, blacks in sorted(partners.items()))
    yield f"{'; '.join(pairs)}."


WORDS = Words(_standing, _position, _choice)
