"""Double clicks, keyboard layouts, and a window that loses the focus."""

import pygame
import pytest

from boardgames.ui.dialogs.file_picker import FilePicker
from boardgames.ui.toolkit import window
from boardgames.ui.toolkit.dialog import Field, TextDialog

SHIFT, CTRL = pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL


def new_item(user, kind):
    user.click("workshop:infinite")
    user.choose("kind", kind)
    user.click("new")
    return user.scene


@pytest.mark.parametrize("times", [2, 3])
def test_quick_clicks_do_not_fall_through_a_closing_picker(user, tmp_path, times):
    editor = new_item(user, "card")
    before, stat = editor.document.thing, user.pixel("W", 0.9)
    for number in range(30):
        (tmp_path / f"{number}.png").touch()
    user.app.last_folder, chosen = tmp_path, []
    user.app.push(FilePicker(user.app, "A picture", [".png"], chosen.append))
    user.click_at(stat, times)
    assert len(chosen) == 1
    assert user.scene is editor
    assert editor.document.thing == before


def test_a_double_click_on_a_folder_chooses_nothing_in_it(user, tmp_path):
    (tmp_path / "art" / "inner").mkdir(parents=True)
    (tmp_path / "art" / "a.png").touch()
    (tmp_path / "art" / "inner" / "b.png").touch()
    user.app.last_folder, chosen = tmp_path / "art", []
    user.app.push(FilePicker(user.app, "A picture", [".png"], chosen.append))
    user.click("file:0", times=2)
    assert chosen == []
    user.click("file:0")
    assert [path.name for path in chosen] == ["b.png"]


def test_every_quick_click_on_a_stepper_counts(user):
    new_item(user, "deck")
    before = int(user.scene.control("deck_points").text)
    user.click("deck_points:more", times=4)
    assert int(user.scene.control("deck_points").text) == before + 40


def test_a_double_click_does_not_submit_through_a_warning(user):
    steps = ["maker west", (0, "uav:valley"), (1, "-")]
    user.sit_down("village", [None, "easy"], steps=steps, uav_fuel=3)
    user.uncover()
    user.click("counter:uav")
    user.click("place:west")
    user.click("submit", times=2)
    assert len(user.match.history) == 3


def test_a_double_click_throws_once(user):
    user.sit_down("corridor", [None, None])
    user.click("throw", times=2)
    assert len(user.match.history) == 2  # the first player's two dice


def test_a_double_click_enters_one_real_throw(user):
    user.sit_down("corridor", [None, None], sheet={"own_dice": True})
    user.click("face:3", times=2)
    assert len(user.match.history) == 1


# As SDL reports them under X11: the layout's character, the key's place, and what it types.
@pytest.mark.parametrize(
    ("character", "place", "typed", "mod", "name"),
    [
        ("\N{CYRILLIC SMALL LETTER ER}", pygame.KSCAN_H, "", 0, "h"),
        ("я", pygame.KSCAN_Z, "", CTRL, "ctrl+z"),
        ("ю", pygame.KSCAN_PERIOD, "ю", 0, "."),
        ("η", pygame.KSCAN_H, "η", 0, "h"),
        (";", pygame.KSCAN_Q, ";", 0, "q"),  # Greek
        ("a", pygame.KSCAN_Q, "a", 0, "a"),  # AZERTY
        (";", pygame.KSCAN_COMMA, ":", SHIFT, "."),
        (",", pygame.KSCAN_M, ",", 0, ","),
        ("2", pygame.KSCAN_2, "2", SHIFT, "2"),
        ("z", pygame.KSCAN_Y, "", CTRL, "ctrl+z"),  # German
        ("ö", pygame.KSCAN_SEMICOLON, "ö", 0, "unnamed"),
        ("ě", pygame.KSCAN_2, "ě", 0, "2"),  # Czech
    ],
)
def test_keys_are_named_alike_on_every_layout(user, character, place, typed, mod, name):
    user.send(pygame.KEYDOWN, key=ord(character), scancode=place, unicode=typed, mod=mod)
    assert f"{name} on HomeScreen" in user.app.last_inputs


def test_ctrl_a_selects_a_fields_text_on_a_cyrillic_layout(user):
    kept = []
    user.app.push(TextDialog(user.app, "Name", [Field("Name", 20, "old")], kept.append))
    user.press("end")
    user.send(pygame.KEYDOWN, key=ord("ф"), scancode=pygame.KSCAN_A, unicode="", mod=CTRL)
    user.send(pygame.KEYUP, key=ord("ф"), mod=CTRL)
    user.type("new")
    user.press("return")
    assert kept == ["new"]


def test_losing_the_focus_ends_a_stroke(user):
    editor = new_item(user, "map")
    user.send(pygame.MOUSEBUTTONDOWN, pos=user.pixel("cell:0,0"), button=1)
    user.send(pygame.WINDOWFOCUSLOST)
    user.point_at("cell:0,2")
    assert editor.document.thing.scenery == ((0, 0),)


@pytest.mark.parametrize(
    ("game", "options"),
    [("village", {"turn_seconds": 30}), ("corridor", {"survivor": 0, "clock": "wall"})],
)
@pytest.mark.parametrize("networked", [False, True])
def test_losing_the_focus_holds_only_a_local_clock(user, game, options, networked):
    steps = ["maker west"] if game == "village" else []
    user.sit_down(game, [None, "easy"], steps=steps, **options)
    user.uncover()
    user.scene.runs_on, session = networked, user.scene.session
    left = session.authority.clock.seconds_left
    user.send(pygame.WINDOWFOCUSLOST)
    user.tick(5)
    assert session.authority.clock.seconds_left == pytest.approx(left - 5 * networked)
    assert user.scene.panels().header.before[0].text.startswith("Paused") != networked
    user.send(pygame.WINDOWFOCUSGAINED)
    user.tick(2)
    assert session.authority.clock.seconds_left == pytest.approx(left - 5 * networked - 2)


@pytest.mark.parametrize("game", ["village", "infinite"])
@pytest.mark.parametrize("other", [None, "easy"])
def test_only_people_who_share_the_laptop_get_a_cover(user, game, other):
    user.sit_down(game, [None, other])
    user.wait_for_turn()
    assert bool(user.scene.control("uncover")) == (other is None)


def test_the_window_lets_the_screen_saver_start(user):
    pygame.display.set_allow_screensaver(False)
    window._start_display()
    assert pygame.display.get_allow_screensaver()
