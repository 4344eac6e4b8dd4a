"""What counts, and the record and rating that come of it."""

from datetime import date

import pytest
from msgspec.structs import replace

from boardgames.bots.choosing import play_out
from boardgames.core.match import Match, Seat
from boardgames.games.corridor.rules.options import DICE_IN_HAND
from boardgames.games.registry import find_game
from boardgames.lab.progress.agenda import next_task
from boardgames.lab.progress.results import has_own_rules, result_of
from boardgames.lab.progress.standing import Standing, daily_key, handed_in
from boardgames.storage.user.progress import Effort, Player, Progress, Result

RED, ADA = find_game("red"), Player("Ada")


def game(winners, against=Seat(bot="normal"), name="ada", **more):  # noqa: B008
    return Result("red", "", (Seat(name), against), ("White", "Black"), (0, 1), winners, **more)


def standing(*results, player=ADA):
    dated = {str(n): replace(each, when=f"2027-01-{n + 1:02}") for n, each in enumerate(results)}
    return Standing(Progress(players=(player,), results=dated), player, RED)


def finished(game=RED, options=None, **details):
    match = Match(game, options, [Seat("Ada"), Seat(bot="easy")], seed=3)
    match.amend(started="2027-01-01T10:00:00", **details)
    play_out(match, [game.bot("normal")] * 2)
    return match


def test_the_rating_follows_elo():
    expected = 1 / (1 + 10 ** (200 / 400))
    assert standing(game((0,))).ratings == [pytest.approx(1000 + 48 * (1 - expected))]
    assert standing(game((1,))).ratings == [pytest.approx(1000 - 48 * expected)]
    assert standing(game(())).ratings == [pytest.approx(1000 + 48 * (0.5 - expected))]


def test_two_people_trade_points():
    played = game((0,), Seat("Bo"))
    assert (standing(played).ratings, standing(played, player=Player("bo")).ratings) == (
        [1024],
        [976],
    )


@pytest.mark.parametrize("other", [Seat(bot="random"), Seat(bot="mine.py"), Seat()])
def test_an_unknown_opponent_counts_but_is_not_rated(other):
    found = standing(game((0,), other))
    assert (found.by_side, found.ratings) == ({"White": {"won": 1}}, [])


def test_streaks_pass_over_practice():
    won, lost = game((0,)), game((1,))
    found = standing(won, won, won, lost, won, game((1,), practice=True), won)
    assert (found.streaks, len(found.outings), len(found.ratings)) == ((2, 3), 7, 6)


def test_nameless_games_count_once_they_are_claimed():
    games = game((0,), name=""), game((0,), name="Player 1"), game((0,), name="")
    assert standing(*games).outings == []
    assert len(standing(*games, player=Player("Ada", "2027-01-02")).outings) == 2


def test_the_daily_streak_waits_for_today():
    days = {daily_key("red", date(2027, 1, n)): Effort("red", "", stars=1) for n in (1, 3, 4)}
    found = standing(player=Player("Ada", challenges=days))
    assert [found.daily_streak(date(2027, 1, n)) for n in (4, 5, 6)] == [2, 2, 0]


def test_the_lesson_comes_first_and_then_the_tracks_take_turns():
    ping = Seat(bot="rival:ping")
    assert next_task(standing()).kind == "lesson"
    assert next_task(standing(player=Player("Ada", lessons=("red",)))).text == "Beat Ping"
    assert next_task(standing(game((0,), ping, practice=True))).text == "Beat Ping"
    assert next_task(standing(game((0,), ping))).kind == "challenges"


def test_a_hand_in_holds_nobody_elses_games():
    results = {"a": game((0,)), "b": game((0,), name="Bo")}
    whole = Progress(players=(ADA, Player("Bo")), results=results)
    assert handed_in(whole, ADA) == Progress(
        current="Ada", players=(ADA,), results={"a": results["a"]}
    )


@pytest.mark.parametrize("details", [{}, {"assisted": True}, {"practice": True}, {"position": "x"}])
def test_help_makes_a_game_practice(details):
    (result,) = result_of(finished(**details)).values()
    assert result.practice == bool(details)


@pytest.mark.parametrize(
    ("game_id", "options", "are_own"),
    [
        ("red", {}, False),
        ("red", {"red_stones": 7}, True),
        ("corridor", DICE_IN_HAND.options, False),
        ("corridor", {**DICE_IN_HAND.options, "head_start": 12}, True),
        ("infinite", {"scenario": "escort", "decks": "grave_tide,dust_riders"}, False),
    ],
)
def test_only_a_users_own_rules_make_it_practice(game_id, options, are_own):
    found = find_game(game_id)
    assert has_own_rules(found, found.options.read(options)) == are_own


def test_unfinished_games_and_those_of_bots_have_no_result():
    match = finished()
    assert result_of(match.until(3)) == {}
    match.seats = (Seat(bot="easy"),) * 2
    assert result_of(match) == {}
