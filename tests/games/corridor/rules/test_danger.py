"""The danger figure, against arithmetic and against playing every possibility out."""

from collections import Counter
from fractions import Fraction

import pytest

from boardgames.games.corridor.rules.danger import Danger, danger
from boardgames.games.corridor.rules.position import Phase
from tests.games.corridor.helpers import (
    VARIANTS,
    apply,
    decisions,
    hunt,
    monster,
    play,
    possible_steps,
    squares,
    start,
)

SIXTH = Fraction(1, 6)


def on_22(*monsters, **settings):
    return danger(play(start(20, *monsters, **settings), 2).position, 22)


def played_out(state, thrown=False):
    """The chances of each ending, up to the end of one monster's throw and the escape from it."""
    phase = state.position.phase
    if phase is Phase.OVER:
        return Counter(
            {state.position.reason: 1} if state.position.reason in Danger._fields else {}
        )
    if phase is Phase.KEEP_OR_REROLL:
        choices = (played_out(play(state, step), thrown) for step in ("keep", "reroll"))
        return max(choices, key=Counter.total)
    before_it = (Phase.CARD, Phase.DISTANCE_DIE, Phase.MONSTER_DIE, Phase.SWAP_DIE)
    if phase not in ((Phase.SECOND_DIE, Phase.ESCAPE_DIE) if thrown else before_it):
        return Counter()
    steps, chances = Counter(possible_steps(state)), Counter()
    for step, ways in steps.items():
        following, events = apply(state, step)
        stands = any(getattr(event, "purpose", "") == "monster" for event in events)
        after = played_out(following, thrown or stands)
        for reason, chance in after.items():
            chances[reason] += chance * Fraction(ways, steps.total())
    return chances


@pytest.mark.parametrize("options", VARIANTS, ids=str)
def test_danger_matches_playing_everything_out(options):
    moves = [state for state in decisions(options, 6) if state.position.phase is Phase.MOVE]
    assert moves
    for state in moves[:15]:
        for square in squares(state):
            expected = Danger(**played_out(play(state, f"move {square}")))
            assert danger(state.position, square) == expected


def test_a_monster_reaches_six_squares():
    assert on_22(15) == Danger()
    assert on_22(16) == Danger(caught=SIXTH)


def test_an_overtake_by_n_squares_beats_n_faces():
    assert on_22(19) == Danger(caught=SIXTH, failed_escape=Fraction(1 + 2 + 3, 36))


def test_chocolate_helps_the_escape():
    state = play(start(19, 18, chocolate=2), 1)
    assert danger(state.position, 20) == Danger(caught=SIXTH, failed_escape=Fraction(1 + 2, 36))


def test_the_last_overtake_allows_no_escape():
    assert on_22(monster(19, overtakes=2)) == Danger(caught=SIXTH, third_overtake=3 * SIXTH)


def test_a_monster_rerolls_a_miss():
    assert on_22(16, monster_rerolls=1) == Danger(caught=Fraction(11, 36))


def test_a_card_that_comes_first_counts_with_its_chance():
    state = play(start(20, 15, corridor_copies="0,3,1,0,0,0,0,0,0,0"), 1)
    assert danger(state.position, 21) == Danger(caught=SIXTH / 4)


def test_only_the_next_monster_counts():
    assert on_22(5, 19) == Danger()
    assert on_22(monster(5, misses_turn=True), 16) == Danger(caught=SIXTH)


def test_no_danger_if_the_survivor_throws_first():
    assert on_22(monster(19, misses_turn=True)) == Danger()
    assert danger(play(hunt(20, 18), 4, 4, 1).position, 23) == Danger()
