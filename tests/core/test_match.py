import pytest

from boardgames import new_match
from boardgames.bots.choosing import bot_seed
from boardgames.core.errors import IllegalStepError, OptionError
from boardgames.core.match import Match, Seat, seat_names
from boardgames.core.rewind import reveals_after
from tests.core.toy import TOY, Dealt, Shown


@pytest.fixture
def dealt():
    match = Match(TOY, seed=1)
    for card in ("Low", "High card", "Low", "Low"):
        match.roll(f"draw {card}")
    return match


def test_a_seat_sees_only_its_own_secret_events(dealt):
    assert dealt.view(1).events == (Dealt("High card", seen_by=(1,)),)
    assert dealt.view(None).events == ()


def test_simultaneous_seats_move_in_any_order_and_only_once(dealt):
    dealt.play(2, "bid 1")
    assert dealt.to_move == (0, 1, 3)
    with pytest.raises(IllegalStepError, match=r"seat 2 cannot move: .* seat 0, 1 and 3"):
        dealt.play(2, "bid 2")


def test_a_bots_stream_ignores_what_other_seats_have_submitted(dealt):
    before = bot_seed(dealt, 0)
    dealt.play(2, "bid 1")
    assert bot_seed(dealt, 0) == before != bot_seed(dealt, 1)


def test_a_timeout_is_a_step_of_the_game(dealt):
    dealt.play(3, "bid 1")
    dealt.time_out()
    assert dealt.outcome.winners == (1, 3)
    assert dealt.view(None).events == (Shown((0, 0, 0, 1)),)


def test_a_game_without_a_clock_refuses_a_timeout():
    with pytest.raises(IllegalStepError, match="no clock"):
        new_match("red").time_out()


def test_a_forfeit_takes_the_team_mates_down_and_ends_the_game(dealt):
    dealt.forfeit(3)
    assert dealt.outcome.winners == (0, 2)
    for step in (dealt.roll, dealt.time_out, lambda: dealt.forfeit(0)):
        with pytest.raises(IllegalStepError, match="over"):
            step()


def test_only_dice_and_revealed_secrets_make_going_back_unfair(dealt):
    for seat in range(3):
        dealt.play(seat, "bid 0")
    assert not reveals_after(dealt, 4)
    assert reveals_after(dealt, 3)
    dealt.play(3, "bid 0")
    assert reveals_after(dealt, 7)


@pytest.mark.parametrize("seed", range(5))
def test_another_move_cannot_fish_for_other_dice(seed):
    first, second = new_match("red", seed=seed), new_match("red", seed=seed)
    first.play(0, "pair 27 33")
    second.play(0, "pair 1 6")
    first.roll()
    second.roll()
    assert first.history[-1].step == second.history[-1].step


def test_typed_dice_come_again_after_going_back_twice():
    match = new_match("red", seed=1)
    match.play(0, "pair 27 33")
    match.roll("R R R")
    again = match.until(1).until(0)
    again.play(0, "pair 1 6")
    again.roll()
    assert again.history[-1].step.result == ("R", "R", "R")
    assert len(match.history) == 2


def test_a_view_forgets_what_was_undone():
    match = new_match("red", seed=1)
    match.play(0, "pair 27 33")
    assert len(match.view(0).events) == 1
    assert match.until(0).view(0).events == ()


def test_the_number_of_seats_follows_the_options():
    assert len(Match(TOY, {"players": 6}).seats) == 6
    with pytest.raises(OptionError, match="4 seats with these options, not 2"):
        Match(TOY, seats=[Seat(), Seat()])


def test_seats_get_names_that_tell_them_apart():
    seats = [Seat("Ada"), Seat(), Seat(bot="easy"), Seat(bot="easy")]
    assert seat_names(seats) == ("Ada", "Player 2", "Easy bot 3", "Easy bot 4")
