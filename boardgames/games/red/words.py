"""RED in words alone."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from boardgames.core.language import plural, tr
from boardgames.core.text import clauses, labelled, listing, prose, sentence
from boardgames.core.words import Words
from boardgames.games.red.rules import routes
from boardgames.games.red.rules.actions import Pair, RedAction
from boardgames.games.red.rules.board import nodes_in
from boardgames.games.red.rules.position import BLACK, WHITE, Position, side_name
from boardgames.games.red.rules.view import RedView
from boardgames.games.red.text import tips


def node(position: Position, number: int) -> str:
    beside = listing(nodes_in(position.board.beside(1 << number)))
    title = tips.node_title(position.board, number, position.colour_at(number))
    return prose(title, tr("Beside {nodes}.", nodes=beside))


def _standing(view: RedView, names: Sequence[str]) -> Iterator[str]:
    position, options = view.state.position, view.options
    for seat in (WHITE, BLACK):
        name, side = names[seat], side_name(seat)
        if (route := routes.player_route(position, options.goal, seat)) is None:
            yield tr("{name} ({side}) can make no chain any more.", name=name, side=side)
        elif route.obstacles:
            yield tr(
                "{name} ({side}) joins {goal_sides} by capturing {stones}.",
                name=name,
                side=side,
                goal_sides=tips.goal_of(options, seat),
                stones=listing(route.obstacles),
            )
        else:
            yield tr("{name} ({side}) has a chain.", name=name, side=side)
    way_out = routes.red_route(position)
    if way_out is None:
        yield tr("RED has no way to the rim.")
    else:
        yield plural(
            "RED is {n} stone from the rim.",
            "RED is {n} stones from the rim.",
            len(way_out.obstacles),
        )


def _position(view: RedView, names: Sequence[str]) -> Iterator[str]:
    board = view.board
    groups = {
        tr("White stones"): board.stones(0),
        tr("Black stones"): board.stones(1),
        tr("Red stones"): board.red,
        tr("Empty nodes"): board.empty,
        tr("The core"): board.core,
    }
    return (
        sentence(labelled(title, listing(sorted(nodes))))
        for title, nodes in groups.items()
        if nodes
    )


def _choice(view: RedView, names: Sequence[str], actions: Sequence[RedAction]) -> Iterator[str]:
    partners = defaultdict(list)
    for action in actions:
        if isinstance(action, Pair):
            partners[action.white].append(action.black)
    if not partners:
        yield tr("Capture a second stone: {actions}.", actions=listing(actions, "or"))
        return
    yield tr("Pair a white and a black stone, such as: {action}", action=actions[0])
    pairs = (
        tr("{white} with {blacks}", white=white, blacks=listing(blacks, "or"))
        for white, blacks in sorted(partners.items())
    )
    yield sentence(clauses(pairs))


WORDS = Words(_standing, _position, _choice)
