"""No bot above `easy` walks away from a win that an exhaustive search of the round finds."""

from functools import cache
from random import Random

import pytest

from boardgames.core.game import Decision, Outcome
from boardgames.games.infinite.game import GAME
from boardgames.games.infinite.rules import board
from tests.games.infinite.helpers import CARDS, moving, ready, unit

FIGHTERS = [name for name, card in CARDS.items() if card.kind == "character"]
ZONE = [(0, 0), (1, 0), (0, 1)]
MOST_STATES = 1500
CONDITIONS = {
    "hold": [{"type": "hold", "zone": "yard", "n": 1}],
    "reach": [{"type": "reach", "tag": "chief", "zone": "yard"}],
    "deliver": [{"type": "deliver", "token": "gem", "zone": "yard"}],
    "defeat": [{"type": "defeat", "tag": "foe"}],
    "destroy": [{"type": "destroy", "n": 10}],
    "round limit": [],
}


class TooLargeError(Exception):
    pass


def endgame(kind, seed):
    """Two to four units round a zone, with the last moves or blows of a round to come."""
    rng = Random(f"{kind} {seed}")
    fights = kind in ("defeat", "destroy") or rng.random() < 0.2
    cells = rng.sample(board.within((0, 0), 2 if fights else 5), 4)
    units = []
    for place, owner in enumerate(
        (0, 1, rng.randrange(2), 1)[: rng.randint(2 + fights, 3 + fights)]
    ):
        card = CARDS[rng.choice(FIGHTERS)]
        marks = {
            "tag": ("chief", "foe", "", "")[place],
            "token": "gem" * (place == 0 and kind == "deliver"),
        }
        units.append(unit(card, owner, *cells[place], wounds=rng.randrange(card.W), **marks))
    scout = {"type": "character", "name": "Scout", "S": 3, "M": 3, "D": 2, "A": 1, "W": 2}
    scenario = {
        "id": "end",
        "title": "End",
        "format": "two_teams",
        "map": "open",
        "rounds": 1 if kind == "round limit" else 5,
        "teams": [{"wins": [CONDITIONS[kind]] if CONDITIONS[kind] else []}, {}],
        "zones": {"yard": ZONE},
        "tokens": [{"name": "gem", "team": "A", "cell": [0, 0]}],
        "units": [
            {"card": scout, "team": "A", "cell": [2, 2], "tag": "chief"},
            {"card": scout, "team": "B", "cell": [3, 2], "tag": "foe"},
        ],
    }
    settings = {"scenario": "end", "content": {"scenarios": [scenario]}, "position": {"tokens": {}}}
    state = (ready if fights else moving)(*units, **settings)
    while isinstance(state.waiting, Decision) and state.waiting.seats != (0,):
        state, _ = state.after_action(1, rng.choice(state.legal_actions(1)))
    return state


def sure_actions(state):
    """Those after which seat 0 wins this round, whatever the replies and the dice's extremes."""
    visited = 0

    def wins(now):
        nonlocal visited
        visited += 1
        if visited > MOST_STATES:
            raise TooLargeError
        waiting = now.waiting
        if isinstance(waiting, Outcome) or now.length > state.length:
            return isinstance(waiting, Outcome) and waiting.winners == (0,)
        if isinstance(waiting, Decision):
            (seat,) = waiting.seats
            after = (wins(now.after_action(seat, each)[0]) for each in now.legal_actions(seat))
            return all(after) if seat else any(after)
        faces = "16" if now.chance_matters else "1"
        return all(wins(now.after_chance((face,) * len(waiting.dice))[0]) for face in faces)

    return [each for each in state.legal_actions(0) if wins(state.after_action(0, each)[0])]


@cache
def decisive(kind, seeds):
    """The positions in which some actions win for sure, and others do not."""
    found = []
    for seed in seeds:
        state = endgame(kind, seed)
        if state.waiting == Decision((0,)) and state.length == 1:
            try:
                sure = sure_actions(state)
            except TooLargeError:
                continue
            if 0 < len(sure) < len(state.legal_actions(0)):
                found.append((seed, state, sure))
    return found


def missed(name, positions):
    choose = GAME.bots[name].choose
    return [
        seed
        for seed, state, sure in positions
        if choose(state.view(0, ()), state.legal_actions(0), Random(seed)) not in sure
    ]


@pytest.mark.parametrize("kind", CONDITIONS)
def test_a_sure_win_is_taken(kind):
    positions = decisive(kind, range(120))
    assert positions
    for name in ("normal", *GAME.styles, "expert"):
        assert missed(name, positions) == [], name


def test_the_positions_catch_a_careless_bot():
    assert missed("random", decisive("reach", range(120)))
