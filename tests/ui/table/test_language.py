"""The language changes while a table lies under the settings."""

import pytest

from boardgames.core import language
from boardgames.core.match import Seat
from boardgames.games.registry import find_game
from boardgames.ui.lessons.plan import lesson_of
from boardgames.ui.lessons.scene import LessonScene
from boardgames.ui.table.play import open_replay
from boardgames.ui.toolkit.keys_page import keys_of
from boardgames.ui.toolkit.outline import items_of
from release.languages import pseudo

GAMES = ("red", "corridor", "village", "infinite")


def switch(user, to):
    language.speak(to)
    user.app.resize(user.app.canvas.surface)
    user.tick()


def words(user):
    items = items_of(user.scene, user.app.canvas)
    told = [text for item in items for text in (item.name, item.value, item.about)]
    return [*told, *user.scene.playback.log.entries, *user.scene.playback.names]


def check_nothing_is_stale(user):
    switch(user, language.ENGLISH)
    assert [text for text in words(user) if set(text) & set("áéíóú")] == []


def take_lesson(user, name, clicks):
    game = find_game(name)
    user.app.switch(table := LessonScene(user.app, game, lesson_of(game), lambda: None))
    for _ in range(clicks):
        yield table
        if table.finished:
            return
        table.press_control(table.marked, None)
        while not (table.due or table.finished):
            table.playback.skip()
            table.update(60)


@pytest.fixture
def user(launch):
    user = launch(bot_pace="instant", motion="off")
    switch(user, pseudo.language())
    return user


@pytest.mark.parametrize("name", GAMES)
def test_a_lesson_goes_on_in_the_new_language_at_every_click(user, name):
    for table in take_lesson(user, name, 100):
        check_nothing_is_stale(user)
        assert table.marked or table.finished
        switch(user, pseudo.language())
    assert table.finished


@pytest.mark.parametrize("name", GAMES)
def test_a_replay_is_told_anew(user, name):
    *_, table = take_lesson(user, name, 8)
    match = table.session.authority.match.until(table.playback.seen.steps)
    match.seats = Seat(), Seat()
    open_replay(user.app, match)
    check_nothing_is_stale(user)


def test_a_finished_game_is_told_anew_and_its_rematch_has_english_names(user):
    user.sit_down("red", [None, None])
    user.scene.follower.play(user.scene.state.actions[0])
    user.wait_for_turn()
    user.click("menu")
    user.click(language.tr("Give up"))
    user.click(user.scene.controls[-1].id)
    check_nothing_is_stale(user)
    switch(user, pseudo.language())
    user.click("rematch")
    assert [seat.name for seat in user.match.seats] == ["Player 2", "Player 1"]


def test_the_list_of_keys_names_no_control_by_its_id(user):
    user.sit_down("red", [None, None])
    open_replay(user.app, user.match)
    assert [does for _, does in keys_of(user.scene) if pseudo.untranslated(does)] == []
