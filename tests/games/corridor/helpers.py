"""Building Dorm Escape positions by hand and by seeded play."""

from random import Random

from msgspec.structs import replace

from boardgames.core.chance import Draw
from boardgames.core.game import Decision, Outcome
from boardgames.games.corridor.rules.design import STANDARD
from boardgames.games.corridor.rules.options import CorridorOptions
from boardgames.games.corridor.rules.position import Lasting, Monster, Phase, Position
from boardgames.games.corridor.rules.state import CorridorState

RUNNING = {
    "chocolate": "chocolate",
    "tired": "tired",
    "clover_until": "clover",
    "calendar_until": "calendar",
}
VARIANTS = [
    {"design": "night_shift"},
    {"design": "night_shift", "players": 3, "monster_rerolls": 1},
    {},
    {"players": 3},
    {"players": 3, "monster_rerolls": 3, "track_length_3p": 20, "penalty_every_3p": 2},
    {"monster_rerolls": 2, "overtake_limit": 1, "track_length": 30},
    {"track_length": 100, "special_every": 2, "head_start": 12, "clock": "off"},
    {"track_length": 20, "special_every": 10, "head_start": 1, "overtake_limit": 9},
    {"track_length": 30, "split_moves": False, "deck_mix": "even", "penalty_every": 30},
    {"track_length": 30, "time_limit_minutes": 1, "deck_mix": "no_sudden"},
    {"track_length": 30, "corridor_copies": "0,1,0,0,0,0,0,0,0,0", "penalty_copies": "1,0,0,0,0"},
]


def opening(**options):
    return CorridorState.opening(CorridorOptions.read(options))


def monster(square, **fields):
    """Its marker is on its square unless given."""
    if fields.pop("misses_turn", False):
        fields |= {"misses": 1, "delayed_by": "trip"}
    return Monster(0, square, **{"marker": square, **fields})


def left(position, card):
    """A running card's throws, or its last round."""
    return next((each.left for each in position.lasting if each.card == card), 0)


def start(square, *monsters, **settings):
    """Seat 0 survives. `settings` are options, fields of the position, and what cards have left."""
    running = {card: settings.pop(name, 0) for name, card in RUNNING.items()}
    settings["lasting"] = tuple(
        Lasting(card, STANDARD.by_id[card].effects[0], n)
        for card, n in running.items()
        if n >= (settings.get("round", 1) if card in ("clover", "calendar") else 1)
    )
    if settings.pop("misses_turn", False):
        settings |= {"misses": 1, "delayed_by": "shoelaces"}
    fields = {name: settings.pop(name) for name in Position.__struct_fields__ if name in settings}
    position = opening(survivor=0, players=1 + len(monsters), **settings).position
    placed = tuple(
        replace(monster(each) if isinstance(each, int) else each, seat=at.seat, rerolls=at.rerolls)
        for each, at in zip(monsters, position.monsters, strict=True)
    )
    return CorridorState(replace(position, square=square, monsters=placed, **fields))


def hunt(square, *monsters, **settings):
    """Like `start`, with the first monster about to throw."""
    return start(square, *monsters, turn=1, phase=Phase.MONSTER_DIE, **settings)


def apply(state, step):
    """A number is a die; anything else is in notation."""
    if isinstance(state.waiting, Decision):
        seat = state.waiting.seats[0]
        return state.after_action(seat, state.read_action(seat, str(step)))
    return state.after_chance(state.waiting.read(f"die {step}" if isinstance(step, int) else step))


def play(state, *steps):
    for step in steps:
        state, _ = apply(state, step)
    return state


def legal(state):
    return state.legal_actions(state.waiting.seats[0])


def squares(state):
    return [action.square for action in legal(state)]


def ending(state):
    return state.waiting.reason, state.waiting.winners


def view_of(state):
    return state.view(state.waiting.seats[0], ())


def possible_steps(state):
    """What can come next, with repeats for a card's copies."""
    if isinstance(state.waiting, Decision):
        return [str(action) for action in legal(state)]
    if isinstance(state.waiting, Draw):
        return [f"card {card}" for card, copies in state.waiting.cards for _ in range(copies)]
    if state.position.phase is Phase.HAND_DICE:
        return [f"dice {a} {b}" for a in range(1, 7) for b in range(1, 7)]
    return [int(face) for face in state.waiting.dice[0]]


def random_game(options, seed):
    """Every state of a game. Moves lean forward, or few games would get far."""
    rng, states = Random(seed), [opening(**options)]
    while not isinstance((state := states[-1]).waiting, Outcome):
        steps = possible_steps(state)
        hurry = str(steps[0]).startswith("move") and rng.random() < 0.8
        states.append(play(state, steps[-1] if hurry else rng.choice(steps)))
    return states


def decisions(options, games):
    states = (state for seed in range(games) for state in random_game(options, seed))
    return [state for state in states if isinstance(state.waiting, Decision)]
