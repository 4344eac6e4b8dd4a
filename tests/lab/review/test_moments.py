"""Picking the moments of a story."""

from boardgames.bots import choosing
from boardgames.core.match import Match
from boardgames.games.registry import find_game
from boardgames.lab.review import moments, words


def played(name, options, seed):
    match = Match(find_game(name), options, seed=seed)
    choosing.play_out(match, [match.game.bot("normal")] * 2)
    return match


def story(match, hero):
    return moments.by_lead(match, match.game.part("ending").lead(match), hero)


def test_hearts_and_minds_is_told_by_deliveries_and_blasts():
    match = played("village", find_game("village").for_newcomers.options, 1)
    blue, red = story(match, 0), story(match, 1)
    assert [moment.change for moment in blue.moments] == [
        "+25 → +50",
        "+50 → 0",
        "0 → \N{MINUS SIGN}25",
    ]
    assert blue.moments[1].text == "An IED on Valley road hits the Convoy: strength 85%."
    assert [each.gain for each in red.moments] == [-each.gain for each in blue.moments]
    assert "not a chance" in blue.method


def test_the_closing_swing_is_told_and_only_one_against_the_result():
    match = played("infinite", {"scenario": "king_of_the_hill"}, 8)
    told = story(match, match.outcome.winners[0]).moments
    assert sorted(moment.gain > 0 for moment in told) == [False, True, True]
    assert told[-1].step == len(match.history)
    assert told[-1].text.endswith(": “hold the hill for 2 rounds”.")
    assert told[-1].kind == "Decides it"


def test_the_step_that_ends_a_round_belongs_to_it():
    match = played("corridor", {}, 0)
    step = next(n for n, each in enumerate(match.history, 1) if each.state.length == 2)
    assert [words.when(match, n) for n in (step, step + 1)] == ["Round 1", "Round 2"]


def test_a_game_without_a_swing_has_only_its_end():
    match = Match(find_game("village"), seed=1)
    match.forfeit(0)
    assert [moment.kind for moment in story(match, 0).moments] == ["The end"]
    assert moments.last_choice(match, 1, [0]) is None
