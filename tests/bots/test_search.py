"""The general search, on games whose answers are known."""

from functools import cache
from random import Random

import pytest

from boardgames.bots.choosing import play_out
from boardgames.bots.lookahead import results_of
from boardgames.bots.search import SEARCH, search_bot
from boardgames.core.chance import Draw, Throw, total_of
from boardgames.core.match import Match
from tests.bots import toys
from tests.bots.toys import Ask, Toy
from tests.core.toy import TOY, Bid


def choice(state, budget=1_600, seed=0):
    seat = state.waiting.seats[0]
    bot = search_bot(budget) if budget else SEARCH
    return bot.choose(state.view(seat, ()), state.legal_actions(seat), Random(seed))


def choices(state, budget=1_600):
    return {choice(state, budget, seed) for seed in range(4)}


@cache
def value(past):
    """Of tic-tac-toe, for the seat that has just moved."""
    ask = toys.tic_tac_toe(past)
    if not isinstance(ask, Ask):
        return len(ask)
    marks = (past + cell for cell in ask.options)
    return -max(value(in_order(each)) for each in marks)


def in_order(past):
    cells = list(past)
    cells[::2], cells[1::2] = sorted(past[::2]), sorted(past[1::2])
    return "".join(cells)


@pytest.mark.parametrize("past", ["", "0", "1", "4", "048", "047", "408", "01", "1047", "0481"])
def test_tic_tac_toe_is_played_perfectly(past):
    assert value(past + choice(Toy(toys.tic_tac_toe, past=past), budget=None)) == -value(past)


def test_a_small_budget_still_wins_and_blocks():
    assert choices(Toy(toys.tic_tac_toe, past="0314"), budget=40) == {"2"}
    assert choices(Toy(toys.tic_tac_toe, past="041"), budget=240) == {"2"}


def test_it_does_not_count_on_knowing_a_secret_later():
    assert choices(Toy(toys.shell_game, past="a")) == {"d"}


def test_it_pays_to_learn_a_secret():
    assert choices(Toy(toys.paid_look, past="b")) == {"l"}


@pytest.mark.parametrize("rules", [toys.hide_together, toys.hide_first])
def test_no_seat_reacts_to_a_secret_choice(rules):
    made = choices(Toy(rules))
    assert "d" not in made
    assert len(made) > 1


def test_it_trusts_a_team_mate():
    assert choices(Toy(toys.relay, (0, 1, 1, 1, 0, 1))) == {"4"}


def test_it_plays_alone():
    assert choices(Toy(toys.patience, (0,))) == {"q"}


def test_no_winner_is_better_than_a_likely_loss():
    assert choices(Toy(toys.truce)) == {"t"}


def test_with_no_end_in_sight_it_finds_a_forced_win_and_shuns_a_loss():
    assert choices(Toy(toys.endless), budget=2_400) == {"x"}
    assert "!" not in {choice(Toy(toys.endless, past="a"), 24, seed) for seed in range(40)}


@pytest.mark.parametrize("budget", [1, 7, 100, 900])
def test_it_keeps_to_its_budget(budget, monkeypatch):
    made, step = [], Toy.after_action
    monkeypatch.setattr(Toy, "after_action", lambda *given: made.append(1) or step(*given))
    assert choice(Toy(toys.tic_tac_toe), budget) in "012345678"
    assert budget // 4 <= len(made) <= budget


def test_a_budget_of_nothing_is_refused():
    with pytest.raises(ValueError, match="at least 1 step, not 0"):
        search_bot(0)


@pytest.mark.parametrize("players", [2, 3, 6])
def test_whole_games_with_secret_cards_and_bids(players):
    match = Match(TOY, {"players": players}, seed=players)
    play_out(match, [search_bot(600)] * players)
    assert Bid(max(match.state.bids)) == Bid(2)


def test_each_result_that_makes_a_difference_is_listed_once():
    die = tuple("123456")
    assert sorted(map(total_of, results_of(Throw("", 0, (die,) * 3, summed=True)))) == [
        *range(3, 19)
    ]
    assert len(list(results_of(Throw("", 0, (tuple("WWB"), die))))) == 12
    assert list(results_of(Draw("", 0, (("a", 2), ("b", 0)), "card"))) == [("a",)]
