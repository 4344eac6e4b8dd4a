from dataclasses import replace
from statistics import fmean, pstdev

import pytest

from boardgames.bots.choosing import play_out
from boardgames.core.errors import BoardgamesError
from boardgames.core.match import Match
from boardgames.games.registry import find_game
from boardgames.lab.review.analysis import Cause, review
from boardgames.lab.review.playouts import Start, play_round
from boardgames.lab.review.words import Words, whole_points
from boardgames.lab.run.pool import Pool


def hasty(game_id, effort=1):
    game = find_game(game_id)
    return replace(game, evaluator=game.evaluator._replace(effort=effort))


def played(game_id, bot="easy", seed=3, **options):
    match = Match(hasty(game_id), options, seed=seed)
    play_out(match, [match.game.bots[bot]] * len(match.seats))
    return match


def chase(*steps, effort=1500, **options):
    match = Match(hasty("corridor", effort), {"survivor": 0, **options})
    for step in steps:
        match.roll(step) if isinstance(step, str) else match.play(*step)
    return match


def reviewed(match, seed=0):
    return list(review(match, Pool(0), seed))[-1]


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("red", {"size": 3}),
        ("red", {"size": 3, "goal": "crossed", "cut_off": False, "pass_keeps_pair": False}),
        ("red", {"size": 3, "dice": "411,321,222", "red_stones": 1}),
        ("red", {"size": 3, "dice": "600,600,600"}),
        ("corridor", {"players": 3, "monster_rerolls": 2, "track_length_3p": 20}),
        ("corridor", {"deck_mix": "even", "split_moves": False, "track_length": 20}),
        ("corridor", {"clock": "simulated", "time_limit_minutes": 1, "track_length": 30}),
    ],
)
def test_luck_and_choice_add_up_to_the_way_from_the_opening_to_the_result(game, options):
    match = played(game, **options)
    shown = reviewed(match)
    assert len(shown.curve) == len(match.history) - shown.first + 1
    assert all(min(point) >= 0 and sum(point) == pytest.approx(1) for point in shown.curve)
    for seat, account in enumerate(shown.accounts):
        assert account.end == (seat in match.outcome.winners)
        moved = account.luck.value + account.own_choices.value + account.other_choices.value
        assert account.opening + moved == pytest.approx(account.end)
        assert whole_points(account)[0] == pytest.approx(100 * account.luck.value, abs=2)


def test_luck_choice_and_margins_have_the_values_worked_out_by_hand():
    """Here a position is worth the square that the survivor expects after one throw, out of 20."""

    def guess(state):
        share = (state.position.square + state.position.steps) / 20
        return share, 1 - share

    game = hasty("corridor")
    evaluator = game.evaluator._replace(
        guess=guess, horizon=lambda state: 1, level_slack=0.05, change_slack=0.02
    )
    match = Match(replace(game, evaluator=evaluator), {"survivor": 0})
    match.roll("die 5")
    match.play(0, "move 9")  # from 6, where the bot would go to 11
    match.roll("die 1")  # the monster's
    match.roll("die 2")
    match.play(0, "move 11")
    match.forfeit(0)
    shown = reviewed(match)
    squares = [6 + 3.5, 11, 9, 9 + 3.5, 11, 11, 0]
    assert [20 * point[0] for point in shown.curve] == pytest.approx(squares)
    survivor, monster = ([20 * part.value for part in each[1:5]] for each in shown.accounts)
    assert survivor == pytest.approx([1.5 + 3.5 - 1.5, -2, 0, -11])  # luck, own, other's, stop
    assert monster == pytest.approx([-3.5, 0, 2, 11])
    assert shown.margin == pytest.approx(0.05)
    assert shown.accounts[0].own_choices.margin == pytest.approx(0.02)


def test_the_bots_own_choices_count_for_exactly_nothing():
    shown = reviewed(played("corridor", "normal", monster_rerolls=2, track_length=20))
    assert {(a.own_choices, a.other_choices) for a in shown.accounts} == {((0, 0), (0, 0))}


def test_a_blunder_is_told_with_the_better_move():
    match = chase("die 5", (0, "move 3"), track_length=20)
    shown, words = reviewed(match), Words(match)
    (turn,) = [turn for turn in shown.turns if turn.poor]
    assert words.story(turn) == "Player 1 goes back to 3."
    assert words.advice(turn) == "Better: moving to 11."
    assert shown.accounts[0].own_choices.value == pytest.approx(turn.after - turn.before)
    assert shown.accounts[1].own_choices.value == 0
    assert 0 < shown.accounts[0].end < 1  # the game is unfinished


def test_a_change_that_five_playouts_cannot_show_is_no_turning_point():
    """A pass between equal sides changes next to nothing, but these dice need noisy playouts."""
    match = Match(hasty("red"), {"size": 3, "dice": "222,222,222"})
    match.play(0, match.legal_actions(0)[0])
    for _ in range(6):
        match.roll("W B R")
    reviews = [reviewed(match, seed) for seed in range(4)]
    assert max(abs(r.curve[n][0] - r.curve[n + 1][0]) for r in reviews for n in range(7)) > 0.1
    assert not [turn for shown in reviews for turn in shown.turns]


@pytest.mark.parametrize(
    ("stop", "told"),
    [(Match.time_out, "Time runs out."), (lambda match: match.forfeit(0), "Player 1 gives up.")],
)
def test_a_forfeit_or_the_clock_is_neither_luck_nor_choice(stop, told):
    match = chase("die 5", (0, "move 11"), track_length=20)
    stop(match)
    shown = reviewed(match)
    survivor, last = shown.accounts[0], shown.turns[-1]
    assert survivor.end == 0
    assert survivor.stop.value == -shown.curve[-2][0] < -0.5
    assert last.change.cause is Cause.STOP
    assert Words(match).story(last).startswith(told)


def test_there_is_no_review_before_the_roles_are_known():
    match = Match(hasty("corridor"))
    match.roll()
    match.forfeit(0)
    with pytest.raises(BoardgamesError, match="nothing to review"):
        reviewed(match)


def test_workers_give_the_same_review():
    match = played("red", size=3)
    with Pool(2) as pool:
        assert list(review(match, pool))[-1] == reviewed(match)


def test_taking_luck_out_of_playouts_keeps_their_mean_and_cuts_their_spread():
    match = chase(track_length=20)
    starts, evaluator = [Start(match.state, 0)], match.game.evaluator
    samples = [play_round(evaluator, starts, seed).samples[0][0] for seed in range(150)]
    games = (played("corridor", "normal", seed, **match.options.as_dict()) for seed in range(1000))
    wins = [0 in game.outcome.winners for game in games]
    assert fmean(samples) == pytest.approx(fmean(wins), abs=0.045)
    assert pstdev(samples) < pstdev(wins) / 2
