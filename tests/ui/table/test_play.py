"""The table frame: autosave, undo, hints, skipping and replays."""

import pygame
import pytest

from boardgames import bot_action, load_match, new_match
from boardgames.core.match import Seat
from boardgames.games.registry import GAMES
from boardgames.session.commands import GiveUp
from boardgames.ui.table.play import PlayScene, open_replay, open_table
from boardgames.ui.table.replay import ReplayScene


def declare(user, white=27, black=33):
    user.click(f"node:{white}")
    user.click(f"node:{black}")


def saved(user):
    (path,) = user.app.saves_folder.iterdir()
    return load_match(path)


def steps(match):
    return [played.step for played in match.history]


def test_a_step_is_on_disk_before_its_animation_ends(launch):
    user = launch()
    user.sit_down("red")
    declare(user)
    assert user.scene.playback.timeline.running
    assert steps(saved(user)) == steps(user.match) != []


def test_undo_before_a_throw_is_not_practice(user):
    user.sit_down("red")
    declare(user)
    user.click("undo")
    assert (saved(user).history, saved(user).details.practice) == ([], False)


def test_undo_past_a_throw_is_practice_and_the_same_dice_come(user):
    user.sit_down("red")
    declare(user)
    user.click("throw")
    thrown = steps(user.match)[1]
    user.press("ctrl+z")
    assert saved(user).details.practice
    assert "Practice" in user.texts
    declare(user, 1, 6)
    assert user.scene.control("redo") is None
    user.click("throw")
    assert steps(user.match)[1] == thrown


def test_undo_takes_back_the_bots_reply_and_redo_restores_it(user):
    user.sit_down("red", [None, "normal"], steps=[(0, "pair 27 33"), "W W B"])
    user.wait_until(lambda: len(user.match.history) >= 4)
    user.wait_for_turn()
    before = steps(user.match)
    user.press("u")
    assert (steps(user.match), user.scene.playback.log.entries) == ([], [])
    user.press("y")
    assert steps(user.match) == steps(saved(user)) == before
    assert saved(user).details.practice


def test_undo_while_a_bot_thinks_drops_its_move(user):
    user.sit_down("red", [None, "strong"], steps=[(0, "pair 27 33"), "W W B"])
    assert user.app.runner.thinking
    user.press("u")
    user.tick(5)
    assert (steps(user.match), user.app.runner.thinking) == ([], False)


def test_a_hint_is_the_experts_move_with_a_reason(user):
    user.sit_down("red")
    user.press("h")
    user.wait_until(lambda: user.scene.session.state.hint)
    action = bot_action(user.match, 0, "expert")
    assert user.scene.playback.message[0] == user.match.game.explain(user.match.view(0), action)
    assert user.scene.focus_id in (f"node:{action.white}", f"node:{action.black}")
    assert not user.match.history


def test_a_key_or_click_skips_an_animation_without_making_a_move(launch):
    user = launch()
    user.sit_down("red")
    declare(user)
    user.press("space")
    assert (user.scene.playback.timeline.running, len(user.match.history)) == (False, 1)
    user.press("space")
    assert user.scene.playback.timeline.running
    assert len(user.scene.playback.log.entries) == 1  # the log does not give the throw away
    user.click("node:1")
    assert not user.scene.playback.timeline.running
    assert "partner" not in user.scene.panels().header.prompt().text


def test_a_table_at_rest_draws_nothing(launch):
    user = launch()
    user.sit_down("red")
    for _ in range(30):
        user.tick(0.1)
    user.app.update(0.1)
    assert not user.app.needs_drawing


def test_a_folder_that_cannot_be_written_warns_once_and_the_game_goes_on(user):
    user.app.saves_folder.write_text("in the way")
    user.sit_down("red")
    declare(user)
    assert "cannot be written" in user.app.toasts.texts[0]
    user.press("escape")
    user.click("throw")
    assert (len(user.match.history), user.app.toasts.texts) == (2, [])
    assert "Not saved" in user.texts
    user.app.saves_folder.unlink()
    user.press("u")
    declare(user)
    assert steps(saved(user)) == steps(user.match)
    assert "Not saved" not in user.texts


def test_a_bot_that_the_app_does_not_have_gets_a_stand_in(user):
    user.sit_down("red", ["some/file.py", None])
    assert "normal stands in" in user.app.toasts.texts[0]
    user.wait_until(lambda: user.match.history)


def test_giving_up_asks_first(user):
    user.sit_down("red")
    user.press("escape")
    user.click("Give up")
    user.click("Player 1 gives up")
    assert saved(user).outcome.winners == (1,)
    assert "Player 2 wins!" in user.texts


def test_a_replay_steps_scrubs_plays_and_branches(user):
    user.sit_down("red", ["normal", "normal"], size=3)
    user.wait_for_turn()
    whole = user.match
    open_replay(user.app, whole, 0)
    user.press("right", "right", "right", "left")
    assert user.scene.replay.step == 2
    user.send(pygame.MOUSEBUTTONDOWN, pos=user.pixel("scrub", 0.1), button=1)
    user.send(pygame.MOUSEMOTION, pos=user.pixel("scrub", 1.5))
    user.send(pygame.MOUSEBUTTONUP, pos=user.pixel("scrub", 1.5), button=1)
    assert user.match.outcome == whole.outcome
    user.click("play")
    user.wait_until(lambda: user.scene.replay.step == 3)
    user.press("space")
    user.tick(5)
    assert isinstance(user.scene, ReplayScene)
    assert user.scene.replay.step == 3
    user.click("branch")
    assert isinstance(user.scene, PlayScene)
    user.wait_for_turn()
    assert user.match.details.practice
    assert steps(user.match) == steps(whole)
    assert len(list(user.app.saves_folder.iterdir())) == 2


@pytest.mark.parametrize("game", GAMES)
def test_drawing_only_what_moves_leaves_nothing_stale(launch, game):
    user = launch((1024, 600), bot_pace="instant")
    user.sit_down(game, ["normal", "normal"], seed=2)
    surface = user.app.canvas.surface
    for _ in range(250):
        user.wait_until(lambda: not user.app.runner.thinking)
        user.tick(0.09)
        partly = pygame.image.tobytes(surface, "RGB")
        user.app.redraw()
        user.app.draw()
        assert user.scene.playback.tray.tumbling or partly == pygame.image.tobytes(surface, "RGB")


@pytest.mark.parametrize("game", GAMES)
def test_panels_that_are_drawn_in_turn_all_come(launch, game):
    user = launch((1024, 600), bot_pace="instant")
    user.sit_down(game, ["normal", "normal"], seed=2)
    app, surface = user.app, user.app.canvas.surface
    user.wait_until(lambda: user.scene.playback.timeline.running and not app.display.fade, 0.05)
    app.update(0.001)
    surface.fill("magenta")
    app.redraw()
    frames = 0
    while app.needs_drawing:
        app.draw(in_turns=True)
        frames += 1
    in_turns = pygame.image.tobytes(surface, "RGB")
    app.redraw()
    app.draw()
    assert (1 < frames <= 6, in_turns == pygame.image.tobytes(surface, "RGB")) == (True, True)


def test_undo_after_giving_up_takes_back_only_that(user):
    user.sit_down("red", steps=[(0, "pair 27 33")])
    user.scene.follower.send(GiveUp(1))
    user.tick()
    user.press("u")
    assert (len(user.match.history), user.match.outcome) == (1, None)


def test_space_throws_after_a_button_was_clicked_and_does_not_repeat(user):
    user.sit_down("red", steps=[(0, "pair 27 33")], dice="600,060,015")
    user.click("rules")
    user.press("escape")
    for _ in range(3):
        user.send(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0)
        user.tick()
    assert len(user.match.history) == 2


def test_a_small_table_keeps_its_log_and_its_prompt_whole(launch):
    user = launch((1024, 600), scale=150)
    match = new_match("corridor", players=3, head_start=2)
    match.seats = (Seat("Maximiliana Wolfeschlegelsteinhausen Jr"), Seat(), Seat())
    open_table(user.app, match)
    user.tick(1)
    assert "LOG" in user.texts
    assert "House rules" in user.texts or user.scene.control("house rules")
    assert user.scene.panels().header.prompt().text not in user.app.canvas.cut_texts
