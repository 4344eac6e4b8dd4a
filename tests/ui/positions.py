"""Tables in the middle of games, for the tests that look at all four."""

from functools import cache
from random import Random

from boardgames.core.match import Match, Seat
from boardgames.games.registry import GAMES
from boardgames.ui.table.play import open_table

# Beside the defaults, the options that put the most on the table.
CROWDED = {
    "red": {"goal": "crossed"},
    "corridor": {"players": 3, "monster_rerolls": 2},
    "village": {"red_sees_all": 0},
    "infinite": {"players": 6, "scenario": "capture_the_flag"},
}


def random_game(game, options, seed=1, name="", most_steps=260):
    rng, count = Random(seed), len(Match(GAMES[game], options).seats)
    seats = [Seat(name and f"{name[:-1]}{seat}") for seat in range(count)]
    match = Match(GAMES[game], options, seats, seed)
    while not match.outcome and len(match.history) < most_steps:
        if match.to_move:
            match.play(match.to_move[0], rng.choice(match.legal_actions(match.to_move[0])))
        else:
            match.roll()
    return match


@cache
def _game(game, crowded):
    return random_game(game, CROWDED[game] if crowded else {})


def positions(game, count):
    """`count` from each of two games, evenly spread."""
    for crowded in (False, True):
        match = _game(game, crowded)
        for number in range(1, count + 1):
            yield match.until(len(match.history) * number // count - 1)


def sit_at(user, match):
    """Play on to where a person is wanted, and take the laptop."""
    open_table(user.app, match)
    user.wait_for_turn()
    user.app.update(1.0)
    if user.scene.control("uncover"):
        user.scene.on_key("space")
        user.scene.playback.skip()
    user.app.update(1.0)
