"""Building RED positions by hand and by seeded play."""

from random import Random

from boardgames.core.game import Decision
from boardgames.games.red.rules.board import mask, nodes_in
from boardgames.games.red.rules.options import RedOptions
from boardgames.games.red.rules.position import WHITE, links
from boardgames.games.red.rules.state import RedState

VARIANTS = [
    {},
    {"size": 3},
    {"size": 7},
    {"goal": "crossed"},
    {"cut_off": False},
    {"pass_keeps_pair": False},
    {"red_stones": 1},
    {"dice": "330,330,330"},
    {"dice": "600,600,222"},
    {"dice": "114,114,114"},
    {"dice": "006,006,006"},
]


def start(empty=(), red=(), turn=WHITE, **options):
    """A state in which all other stones are on their starting nodes."""
    chosen = RedOptions.read(options)
    position = chosen.opening.without(mask(empty)).turned_red(mask(red))
    return RedState(chosen, position, turn)


def play(state, *steps):
    """Apply actions and throws in notation. The faces need not be on the dice."""
    for step in steps:
        if isinstance(state.waiting, Decision):
            seat = mover(state)
            state, _ = state.after_action(seat, state.read_action(seat, step))
        else:
            state, _ = state.after_chance(tuple(step.split()))
    return state


def mover(state):
    return state.waiting.seats[0]


def legal(state):
    return [str(action) for action in state.legal_actions(mover(state))]


def empty_nodes(state):
    return set(nodes_in(state.position.empty))


def red_nodes(state):
    return set(nodes_in(state.position.red))


def random_game(seed, **options):
    """Every state of a game of random moves, from the opening to the end."""
    rng, states = Random(seed), [start(**options)]
    while not (state := states[-1]).outcome:
        if isinstance(state.waiting, Decision):
            seat = mover(state)
            states.append(state.after_action(seat, rng.choice(state.legal_actions(seat)))[0])
        else:
            states.append(state.after_chance(state.waiting.pick(rng.randrange(216)))[0])
    return states


def decisions(seed, **options):
    return [state for state in random_game(seed, **options) if isinstance(state.waiting, Decision)]


def joins(position, stones, start, end):
    walls = (position.white | position.black | position.red) ^ stones
    return links(position.board, stones & start, stones & end, walls)
