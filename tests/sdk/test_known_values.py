from fractions import Fraction
from functools import cache

import pytest

from boardgames import new_match
from tests.sdk.files import FILES


@pytest.mark.parametrize("name", ["tic_tac_toe", "noughts"])
def test_tic_tac_toe_has_its_positions_games_and_odds(name):
    known = {}

    def explore(state):
        """Games, and the chances of each seat and of a draw."""
        board = state.now["board"]
        key = tuple(board.values() if isinstance(board, dict) else board)
        if key not in known:
            if state.question is None:
                winners = state.waiting.winners
                known[key] = 1, *(Fraction(winners == each) for each in ((0,), (1,), ()))
            else:
                (seat,) = state.waiting.seats
                onward = [
                    explore(state.after_action(seat, a)[0]) for a in state.legal_actions(seat)
                ]
                games, *chances = map(sum, zip(*onward, strict=True))
                known[key] = games, *(each / len(onward) for each in chances)
        return known[key]

    games, first, second, drawn = explore(new_match(FILES[name]).state)
    assert (len(known), games) == (5478, 255_168)
    assert (first, second, drawn) == (Fraction(737, 1260), Fraction(121, 420), Fraction(8, 63))


def pig_roll(score, pot, die):
    """The model that the odds below are worked out on: won, bust, or the new pot."""
    return "bust" if die == 1 else "won" if score + pot + die >= 100 else pot + die


@pytest.mark.parametrize("score", [0, 61, 98])
def test_pig_follows_that_model(score):
    match = new_match(FILES["pig"])
    match.edit(f"set score[0] to {score}")
    waiting = {0: match.state}
    for pot in range(100):
        if state := waiting.get(pot):
            held, _ = state.after_action(0, "hold")
            assert (held.now["score"], held.waiting.seats) == ([score + pot, 0], (1,))
            for die in range(1, 7):
                after, _ = state.after_action(0, "roll")[0].after_chance((str(die),))
                expected = pig_roll(score, pot, die)
                if expected == "won":
                    assert (after.waiting.winners, after.waiting.reason) == ((0,), "goal")
                elif expected == "bust":
                    assert (after.now["score"], after.waiting.seats) == ([score, 0], (1,))
                else:
                    assert after.view(0, ()).pot == expected
                    waiting[expected] = after


def first_players_chance(holds):
    """`holds` says whether to bank, given the pot and the chances of banking and of rolling on."""
    chances = {}

    @cache
    def onward(score, pot):
        return [pig_roll(score, pot, die) for die in range(2, 7)]

    def turn(own, other, theirs):
        """At its start, as a + b * the other's chance after a bust."""
        lines = {"won": (1.0, 0.0)}
        for pot in reversed(range(100 - own)):
            a, b = 1 / 6, -1 / 6
            for result in onward(own, pot):
                a, b = a + lines[result][0] / 6, b + lines[result][1] / 6
            banked = 1 - chances[other, own + pot] if pot else -1
            lines[pot] = (banked, 0.0) if holds(pot, banked, a + b * theirs) else (a, b)
        return lines[0]

    for total in reversed(range(199)):
        for own in range(max(0, total - 99), total // 2 + 1):
            other, before = total - own, None
            p, q = chances.get((own + 1, other), 0.9), chances.get((other, own + 1), 0.9)
            while before != (lines := (turn(own, other, q), turn(other, own, p))):
                (a, b), (c, d) = before = lines
                p = (a + b * c) / (1 - b * d)
                q = c + d * p
            chances[own, other], chances[other, own] = p, q
    return chances[0, 0]


@pytest.mark.parametrize(
    ("holds", "known"),
    [(lambda pot, *_: pot >= 20, 0.534698), (lambda _, banked, rolled: banked > rolled, 0.530593)],
    ids=["hold at 20", "perfect"],
)
def test_pig_has_its_odds(holds, known):
    assert first_players_chance(holds) == pytest.approx(known, abs=1e-6)


@pytest.mark.parametrize(("name", "most"), [("pig", 20), ("tic_tac_toe", 25), ("tricks", 40)])
def test_the_examples_are_short(name, most):
    assert len(FILES[name].read_text(encoding="utf-8").splitlines()) <= most
