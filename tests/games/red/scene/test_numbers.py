import pytest

from boardgames.games.red.scene import art

CAPTURED = [(0, "pair 14 8"), "W W B"]


@pytest.fixture
def numbers(user, monkeypatch):
    """Those that a fresh drawing of the table shows."""
    shown = set()

    def stone(canvas, centre, size, colour, node=0, opacity=1):
        shown.add(node)

    monkeypatch.setattr(art, "paint_stone", stone)
    monkeypatch.setattr(art, "paint_empty_number", lambda canvas, layout, node: shown.add(node))

    def look():
        shown.clear()
        user.app.redraw()
        user.app.draw()
        return shown - {0}

    return look


def test_a_key_or_the_button_shows_every_number(user, numbers):
    user.sit_down("red")
    assert numbers() == set()
    user.press("l")
    assert len(numbers()) == 70
    user.click("numbers")
    assert numbers() == set()


def test_what_is_pointed_at_picked_or_declared_shows_its_number(user, numbers):
    user.sit_down("red")
    user.point_at("node:14")
    assert numbers() == {14}
    user.click("node:14")
    assert numbers() == {14, 8, 19, 20}
    user.click("node:8")
    user.wait_for_turn()
    user.point_at("throw")
    assert numbers() == {14, 8, 2, 3, 19, 20}  # the odds name each one's second captures


def test_a_line_of_the_log_shows_its_nodes_even_if_the_stone_is_gone(user, numbers):
    user.sit_down("red", steps=CAPTURED)
    line = user.scene.playback.log.entries.index("Player 1 captures 8.")
    user.point_at(f"log:{line}")
    assert numbers() == {8}


def test_a_hint_shows_the_numbers_that_it_names(user, numbers):
    user.sit_down("red")
    user.click("hint")
    user.wait_until(lambda: user.scene.playback.message and numbers())
    white, black = sorted(numbers())
    assert {str(white), str(black)} <= set(user.scene.playback.message[0].replace(":", "").split())


def test_the_lesson_and_real_dice_show_every_number(user, numbers):
    user.click("learn:red")
    assert len(numbers()) == 70
    user.sit_down("red", sheet={"own_dice": True})
    assert len(numbers()) == 70
