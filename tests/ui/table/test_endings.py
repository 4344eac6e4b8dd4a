"""The scene that ends a game, and its story."""

from array import array
from functools import cache

import pygame
import pytest

from boardgames.bots import choosing
from boardgames.core.game import FORFEIT
from boardgames.core.match import Match, Move, Seat
from boardgames.games.registry import GAMES
from boardgames.session.commands import GiveUp
from boardgames.ui.drawing.sound import synthesise
from boardgames.ui.table.ending.contract import ending_of
from boardgames.ui.table.ending.finale import FinaleScene
from boardgames.ui.table.ending.sounds import TUNES
from boardgames.ui.table.ending.stage import LENGTH, Mood
from boardgames.ui.table.ending.story import StoryPage
from boardgames.ui.table.ending.verdict import verdict_of
from boardgames.ui.table.play import PlayScene, open_table
from boardgames.ui.table.replay import ReplayScene

QUICK = {"sentiment_gain": 30, "strength_floor": 70, "plant_turns": 0, "turn_seconds": 0}
# The options, bot and seed of a game that ends so.
ENDS = {
    ("red", "connected"): ({}, "normal", 0),
    ("red", "escaped"): ({}, "normal", 1),
    ("red", "overrun"): ({"red_stones": 1}, "random", 0),
    ("red", "deadlock"): ({"size": 3}, "random", 155),
    ("corridor", "caught"): ({}, "normal", 0),
    ("corridor", "failed_escape"): ({}, "normal", 3),
    ("corridor", "door"): ({}, "normal", 4),
    ("corridor", "pipe"): ({}, "normal", 8),
    ("corridor", "infected"): ({}, "normal", 15),
    ("corridor", "third_overtake"): ({"overtake_limit": 1}, "random", 0),
    ("corridor", "timeout"): ({"clock": "simulated", "time_limit_minutes": 1}, "normal", 0),
    ("village", "sentiment"): (QUICK, "normal", 0),
    ("village", "strength"): (QUICK, "normal", 1),
    ("village", "turn_limit"): (QUICK, "random", 0),
    ("village", "bankrupt"): ({**QUICK, "bank_start": 200}, "normal", 0),
    ("village", "aid_short"): ({**QUICK, "aid_start": 400}, "normal", 3),
    ("infinite", "last_standing"): ({"scenario": "last_stand"}, "normal", 1),
    ("infinite", "round_limit"): ({"scenario": "last_stand"}, "random", 0),
    ("infinite", "objective"): ({"scenario": "king_of_the_hill"}, "normal", 8),
}


@cache
def _played(game, reason):
    options, bot, seed = ENDS[game, reason]
    match = Match(GAMES[game], options, [Seat("Ada"), Seat(bot="normal")], seed)
    choosing.play_out(match, [match.game.bot(bot)] * 2)
    assert match.outcome.reason == reason
    return match


def ended(game, reason):
    if reason == FORFEIT:
        match = Match(GAMES[game], {}, [Seat("Ada"), Seat(bot="normal")], 1)
        match.forfeit(0)
        return match
    if reason == "mutual_destruction":  # bots never come to it
        match = ended(game, "last_standing")
        match.waiting = type(match.outcome)((), match.outcome.roles, reason)
        return match
    return _played(game, reason).until(len(_played(game, reason).history))


def picture(user):
    return pygame.image.tobytes(user.app.canvas.surface.subsurface(0, 0, 800, 300), "RGB")


@pytest.mark.parametrize("game", GAMES)
def test_every_way_to_end_has_a_moving_scene_and_a_sound_of_its_own(launch, game):
    user, pictures, sounds = launch((800, 480), sound=False), [], []
    reasons = [*GAMES[game].endings, FORFEIT]
    for reason in reasons:
        open_table(user.app, ended(game, reason))
        user.press("end")
        for _ in range(4):
            user.tick(0.9)
            pictures.append(picture(user))
        assert len(set(pictures[-4:])) == 4, reason
        assert user.app.canvas.cut_texts == set(), reason
        user.app.update(1)
        assert not user.app.needs_drawing, reason
        sounds.append(ending_of(GAMES[game]).acts[reason].sound)
        loudest = max(array("h", synthesise(user.scene.sound)))
        assert 3000 < loudest < 32767, reason
    assert len(set(pictures[3::4])) == len(set(sounds)) == len(reasons)


@pytest.mark.parametrize(
    ("reason", "people", "mood", "title"),
    [
        ("connected", (0,), Mood.WIN, "You win!"),
        ("connected", (1,), Mood.LOSS, "You lose"),
        ("connected", (0, 1), Mood.WIN, "Ada wins!"),
        ("connected", (), Mood.WIN, "Ada wins!"),
        ("escaped", (0,), Mood.LOSS, "Everyone loses"),
        ("deadlock", (0,), Mood.DRAW, "Nobody wins"),
    ],
)
def test_the_verdict_is_for_those_at_this_laptop(reason, people, mood, title):
    assert verdict_of(ended("red", reason), people) == (mood, title)


def test_a_win_and_a_loss_of_one_game_look_and_sound_different(user):
    shown = []
    for seats in ((Seat(), Seat(bot="easy")), (Seat(bot="easy"), Seat())):
        match = ended("red", "connected")
        match.seats = seats
        open_table(user.app, match)
        user.press("end")
        shown.append((picture(user), user.scene.sound))
    assert all(won != lost for won, lost in zip(*shown, strict=True))
    assert len(set(TUNES.values())) == len(Mood)


def test_the_scene_comes_once_after_the_last_step_and_a_key_only_skips_it(launch):
    user = launch()
    user.sit_down("red", [None, "easy"])
    table = user.scene
    table.follower.send(GiveUp(0))
    user.wait_until(lambda: isinstance(user.scene, FinaleScene))
    assert "Player 1 gave up after 0 throws." in user.texts
    assert user.scene.time < LENGTH
    user.press("space")
    assert user.scene.time == LENGTH
    user.press("escape")
    for _ in range(5):
        user.tick(1)
    assert user.scene is table


def test_a_finished_save_opens_on_its_table_and_motion_off_shows_a_still(user):
    open_table(user.app, ended("corridor", "door"))
    for _ in range(5):
        user.tick(1)
    assert isinstance(user.scene, PlayScene)
    user.click("ending")
    assert user.scene.time == LENGTH


@pytest.mark.parametrize("keys", [(), ("end",), ("end", "w")])
@pytest.mark.parametrize("end", [("village", "strength"), ("infinite", "objective")])
def test_a_rematch_is_one_key_from_the_table_the_scene_and_the_story(user, end, keys):
    open_table(user.app, ended(*end))
    user.press(*keys, "a")
    assert user.match.names == ("Normal bot", "Ada")
    assert not user.match.outcome


@pytest.mark.parametrize(
    "end", [end for end in ENDS if end[1] in ("caught", "strength", "objective")]
)
def test_a_moment_leads_to_its_board_and_to_the_choice_before_it(user, end):
    whole = ended(*end)
    open_table(user.app, ended(*end))
    user.press("w")
    page = user.scene
    assert isinstance(page, StoryPage)
    if page.watch:
        page.watch.stop_at_first()
    steps = [moment.step for moment in page.story.moments]
    assert len(steps) == 3
    user.click("moment:2")
    assert isinstance(user.scene, ReplayScene)
    assert user.scene.replay.step == steps[1]
    user.press("escape", "ctrl+3")
    kept = len(user.match.history)
    assert user.match.history == whole.history[:kept]
    assert user.scene.state.chooser == 0
    later = [played.step for played in whole.history[kept : steps[2]]]
    assert isinstance(later[0], Move)
    assert later[0].seat == 0


def test_hearts_and_minds_goes_on_to_the_reveal(user):
    open_table(user.app, ended("village", "sentiment"))
    user.press("end", "return")
    assert type(user.scene).__name__ == "Reveal"
