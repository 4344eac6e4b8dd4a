import pygame
import pytest

from boardgames.bots.choosing import play_out
from boardgames.core.match import NAME_LIMIT, Match, Seat
from boardgames.games.registry import find_game
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.table.pages.review import ReviewPage, has_review
from tests.lab.review.test_analysis import chase, hasty


@pytest.fixture(autouse=True)
def no_workers(monkeypatch):
    monkeypatch.setattr("boardgames.lab.run.background.all_cores", lambda: 0)


def opened(user, match):
    """The steps at which the page goes on to open the replay."""
    asked = []
    user.app.push(ReviewPage(user.app, match, asked.append))
    user.scene.watch.job.wait()
    user.tick()
    return asked


def test_a_game_opts_in():
    assert has_review(find_game("red"))
    assert not has_review(find_game("village"))


def test_keys_and_clicks_open_the_replay_at_a_step(user):
    asked = opened(user, chase("die 5", (0, "move 3"), "die 3", track_length=20))
    assert "Better: moving to 11." in user.texts
    user.press("right", "return", "end", "return")
    user.tab_to("turn:2")
    user.press("return", str(len(user.scene.watch.latest.turns)))
    user.click("turn:2")
    user.click("graph", across=0.01)
    assert asked == [1, 3, 2, 3, 2, 0]


def test_a_game_that_has_not_begun_says_so(user):
    opened(user, Match(hasty("red")))
    assert "There is nothing to review, since play had not begun." in user.texts


@pytest.mark.parametrize(
    ("game", "options"), [("red", {"size": 3}), ("corridor", {"players": 3, "track_length_3p": 20})]
)
def test_no_text_is_cut(user, game, options):
    seats = [Seat(letter * NAME_LIMIT) for letter in "WMШ"[: options.get("players", 2)]]
    match = Match(hasty(game), options, seats, seed=3)
    play_out(match, [match.game.bots["easy"]] * len(seats))
    opened(user, match)
    for size in ((640, 360), (853, 480), (1024, 600), (1280, 720)):
        canvas = user.app.display.canvas = Canvas(pygame.Surface(size), 1)
        user.scene.refresh()
        for widget in user.scene.widgets:
            widget.draw(canvas, False)
        assert not canvas.cut_texts, size
