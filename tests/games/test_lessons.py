"""Every game's lesson, played through, so that no change of rules or boards breaks one."""

import pygame
import pytest

from boardgames.games import registry
from boardgames.ui.lessons.plan import NEXT, lesson_of, lessons_of
from boardgames.ui.lessons.scene import PLAY_FOR_REAL, LessonScene, open_lesson, tour

every_game = pytest.mark.parametrize("game", registry.GAMES)
every_lesson = pytest.mark.parametrize(
    ("game", "lesson"),
    [
        pytest.param(name, lesson, id=f"{name} {lesson.name}".strip())
        for name, game in registry.GAMES.items()
        for lesson in lessons_of(game)
    ],
)


def begin(user, game, play_for_real=lambda: None, lesson=None):
    game = registry.find_game(game)
    user.app.switch(LessonScene(user.app, game, lesson or lesson_of(game), play_for_real))
    user.tick()
    return user.scene


def wait(user):
    """Until the next click is due. Nothing is drawn meanwhile, which saves most of the time."""
    table = user.scene
    for _ in range(200):
        if table.due or table.finished:
            return
        user.app.update(5)
    raise AssertionError(f"after step {table.step + 1}, {table.session.authority.match.not_due()}")


def clicks(user):
    """The marked controls in turn; the caller presses each."""
    table = user.scene
    while table.due:
        assert table.marked, table.due
        yield table.due.control
        assert table.playback.message is None, table.step + 1
        wait(user)


def play_until(user, control_id):
    for marked in clicks(user):
        if marked == control_id:
            return
        user.click(marked)
    raise AssertionError(f"the lesson never asks for {control_id}")


@every_lesson
def test_clicking_what_is_marked_wins_with_no_clock_and_no_save(launch, home, game, lesson):
    user, offers = launch((1024, 600)), []
    table, steps = begin(user, game, lambda: offers.append(game), lesson), lesson.steps
    for marked in clicks(user):
        assert table.session.authority.match.outcome is None
        assert table.session.authority.match.state.clock is None
        assert all(map(table.control, steps[table.step].shows)), steps[table.step].title
        user.click(marked)
    assert table.session.authority.match.outcome.winners == (lesson.seat,)
    user.click(PLAY_FOR_REAL)
    assert offers == [game]
    assert user.app.canvas.cut_texts == set()
    user.app.switch()
    assert not list(home.rglob("*.jsonl"))


@every_lesson
def test_enter_alone_wins_and_no_text_is_cut_in_the_narrowest_window(launch, game, lesson):
    user, offers = launch((640, 360), scale=200, motion="off"), []
    table = begin(user, game, lambda: offers.append(game), lesson)
    for marked in clicks(user):
        assert table.focused.id == marked
        user.press("return")
    assert table.session.authority.match.outcome.winners == (lesson.seat,)
    user.press("return")
    assert offers == [game]
    said = {text for step in lesson.steps for text in (step.title, step.text)}
    assert not user.app.canvas.cut_texts & {*said, lesson.farewell}


def test_a_game_with_several_lessons_offers_them_and_each_leads_to_the_other(user):
    game = registry.find_game("village")
    open_lesson(user.app, game, lesson_of(game), lambda: None)
    user.click("Learn Red")
    assert user.scene.session.state.people == (1,)
    user.click("swap")
    assert user.scene.session.state.people == (0,)
    game = registry.find_game("red")
    open_lesson(user.app, game, lesson_of(game), lambda: None)
    assert user.scene.due


def test_a_key_cannot_strand_a_lesson_in_the_middle_of_a_run(user):
    table = begin(user, "village")
    play_until(user, "run")
    user.click("run")
    user.press("x")
    wait(user)
    assert (table.session.authority.match.length, table.due.control) == (4, "card:patrol")


def test_a_wrong_click_or_key_changes_nothing_and_says_what_to_do(user):
    table = begin(user, "red")
    play_until(user, "node:8")
    for wrong in (lambda: user.click("node:19"), lambda: user.press("down", "return")):
        wrong()
        assert "Click black stone 8" in table.playback.message[0]
        assert (table.session.authority.match.history, table.focus_id) == ([], "node:8")
    user.press("escape", "escape", "return")  # the menu must not drop the first stone
    assert str(table.session.authority.match.history[0].step.action) == "pair 14 8"


def test_the_header_offers_no_move_that_the_lesson_turns_down(user):
    table = begin(user, "village")
    play_until(user, "card:patrol")
    assert table.panels().header.prompt().detail.startswith("Enter always presses the marked thing")
    table = begin(user, "red")
    play_until(user, "throw")
    assert table.panels().header.prompt().detail == table.playback.board.prompt().detail


def test_a_shortcut_cannot_run_ahead_of_the_lesson(user):
    table = begin(user, "corridor")
    user.press("t")
    assert (table.session.authority.match.history, table.due.control) == ([], NEXT)


def test_a_piece_on_the_map_stands_for_its_card(user):
    table = begin(user, "village")
    play_until(user, "card:patrol")
    user.click("counter:patrol")
    assert table.due.control == "place:west"


def test_a_card_can_be_dragged_but_only_to_the_marked_slot(user):
    table = begin(user, "infinite")
    play_until(user, "hand:0")
    for slot, units in (("slot:0,1", 0), ("slot:0,3", 1)):
        user.send(pygame.MOUSEBUTTONDOWN, pos=user.pixel("hand:0"), button=1)
        user.point_at(slot)
        user.send(pygame.MOUSEBUTTONUP, pos=user.pixel(slot), button=1)
        assert len(table.session.authority.match.state.position.units) == units
    wait(user)
    assert table.due.say == "Click the Longbowman card"


def test_a_lesson_can_be_restarted_and_left(user):
    start = user.scene
    begin(user, "red")
    play_until(user, "throw")
    user.click("replay")
    assert (user.scene.step, user.match.history) == (0, [])
    user.press("escape")
    user.click("Leave the lesson")
    assert user.scene is start


def test_the_tour_stops_at_the_start_the_middle_and_the_end(user):
    game = registry.find_game("corridor")
    lesson = lesson_of(game)
    count = len(lesson.steps)
    assert [user.scene.step for _ in tour(user.app, game, lesson)] == [0, count // 2, count]


@every_game
def test_no_tooltip_covers_the_lessons_text(user, game):
    table = begin(user, game)
    surface = user.app.canvas.surface
    text = next(w for w in table.widgets if getattr(w, "text", "") == table._page().text)
    panel = surface.subsurface(user.app.canvas.to_pixels(text.rect))
    user.tick(5)
    clear = pygame.image.tobytes(panel, "RGB")
    lowest = sorted((c for c in table.controls if c.tip), key=lambda c: -c.rect.bottom)
    assert lowest
    for control in lowest[:8]:
        user.point_at(control.id)
        user.tick(1)
        assert pygame.image.tobytes(panel, "RGB") == clear, control.id
