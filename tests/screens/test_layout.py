"""Every screen at once, so that a new one cannot be forgotten."""

import importlib
import pkgutil
import re
from itertools import combinations
from unittest.mock import patch

import pygame
import pytest

import boardgames
from benchmarks.monkey import let_loose
from boardgames.core.language import ENGLISH, said, speak
from boardgames.screens.checks.tour import legs, tour
from boardgames.storage.user import own_games
from boardgames.ui.controls import focus
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.table.board import BOARD_GROUP
from boardgames.ui.toolkit.keys_page import KeysPage
from boardgames.ui.toolkit.outline import items_of
from boardgames.ui.toolkit.scene import Scene
from release.languages import pseudo

LEGS = [leg for _, leg in legs()]


def check_backdrop_stays_cached(app, name):
    """Else each frame under a dialog, or of a fade, paints it anew."""
    with app.canvas.clipped(pygame.FRect(0, 0, 1, 1)):
        app.canvas.veil(0.5)
    app.redraw()
    with patch.object(Canvas, "__init__", side_effect=AssertionError(name)):  # a layer's own
        app.draw()


def as_typed(stop):
    """The words of the tutorial's code, or of a user's game, at the stops that show them."""
    text = "Honey"
    if stop == "tutorial":
        text = " ".join(
            re.findall(r"```.*?```|`[^`]*`", own_games.TUTORIAL.read_text("utf-8"), re.S)
        )
    elif stop.startswith(("a game file", "its ", "a mistake")):
        text = own_games.starter("honey").decode()
    return set(re.findall("[a-z]+", text.lower()))


def untranslated(user, drawn, stop):
    """What has been drawn, and what is scrolled away, in a tip or only for a screen reader."""
    items, typed = items_of(user.scene, user.app.canvas), as_typed(stop)
    drawn = (text for text in drawn if text not in f"{user.app.saves_folder}")  # a wrapped path
    texts = [*drawn, *(text for item in items for text in (item.name, item.value, item.about))]
    return {
        text
        for text in map(said, texts)
        if {word.lower() for word in pseudo.untranslated(text)} - typed
    }


@pytest.fixture
def drawn(monkeypatch):
    texts = set()

    def noting(draw):
        return lambda canvas, text, *how, **more: (
            texts.add(said(text)) or draw(canvas, text, *how, **more)
        )

    for name in ("text", "label"):
        monkeypatch.setattr(Canvas, name, noting(getattr(Canvas, name)))
    return texts


@pytest.mark.parametrize(
    ("size", "scale", "is_pseudo"),
    [
        ((1024, 600), 100, True),
        ((1280, 720), 150, True),
        ((1366, 768), 200, False),
        ((2560, 1440), 100, False),
    ],
)
def test_nothing_is_untranslated_clipped_off_screen_or_on_top_of_another_control(
    launch, drawn, size, scale, is_pseudo, monkeypatch, tmp_path
):
    (empty := tmp_path / "0").mkdir()
    monkeypatch.setenv("HOME", str(empty))  # the file picker shows what is in it
    speak(pseudo.language() if is_pseudo else ENGLISH)
    user = launch(size, scale=scale, bot_pace="instant", motion="off")
    for name in tour(user.app, whole_games=size == (1024, 600)):
        user.tick()
        assert not is_pseudo or untranslated(user, drawn, name) == set(), name
        drawn.clear()
        canvas, controls = user.app.canvas, user.scene.controls
        assert canvas.cut_texts == set(), name
        if size[0] > 1920:  # smaller windows have cache to spare
            check_backdrop_stays_cached(user.app, name)
        assert len({control.id for control in controls}) == len(controls), name
        fixed = [control for control in controls if control.pane is None]
        assert all(canvas.area.contains(control.rect) for control in fixed), name
        for a, b in combinations((c for c in fixed if c.group != BOARD_GROUP), 2):
            assert not a.rect.inflate(-1, -1).colliderect(b.rect), (name, a.id, b.id)


def rings(user):
    surface = user.app.canvas.surface
    return pygame.mask.from_threshold(surface, theme.FOCUS, (24, 24, 24))


def check_keys_alone(user, name):
    scene = user.scene
    controls = [c for c in scene.controls if not c.skipped]
    stops, reached = {c.group or c.id for c in controls}, set()
    assert stops, name
    for _ in stops:
        before = rings(user)
        user.press("tab")
        focused = scene.focused
        reached.add(focused.group or focused.id)
        view = focused.pane and focused.pane.viewport.inflate(0.1, 0.1)  # FRect rounds
        assert not view or view.contains(focused.rect) or focused.rect.h > view.h - 64, name
        ring = rings(user)
        if len(stops) > 1 and not focused.pane:
            ring.erase(before, (0, 0))
        around = pygame.Mask(
            user.app.canvas.to_pixels(focused.rect.inflate(30, 30)).size, fill=True
        )
        corner = user.app.canvas.to_pixels(focused.rect.inflate(30, 30)).topleft
        assert ring.overlap_area(around, corner) >= 12, (name, focused.id)
    assert reached == stops, name
    pieces = [c for c in controls if c.group == BOARD_GROUP]
    found = pieces[:1]
    for here in found:
        found += {focus.after_arrow(pieces, here, arrow) for arrow in focus.ARROWS} - {*found}
    assert len(found) == len(pieces), name
    unseen = {c.id for c in controls if c.group not in ("", BOARD_GROUP)}
    for _ in controls if unseen else ():
        scene.on_key("ctrl+tab")
        unseen.discard(scene.focus_id)
    assert not unseen, name


def check_list_of_keys(user, name):
    scene = user.scene
    user.press("f1")
    listed = " ".join(user.texts).lower()
    assert isinstance(user.scene, KeysPage), name
    assert user.app.canvas.cut_texts == set(), name
    for control in scene.controls:
        assert not any(control.keys) or control.purpose.split(" (")[0].lower() in listed, name
    user.press("f1")
    assert user.scene is scene, name


def check_named_for_a_reader(user, name):
    names = {item.id: item.name for item in items_of(user.scene, user.app.canvas)}
    for control in (each for each in user.scene.controls if not each.skipped):
        assert any(map(str.isalnum, names[control.id])), (name, control.id)


def all_kinds_of_scene(kind=Scene):
    for each in kind.__subclasses__():
        if each.__module__.startswith("boardgames"):
            yield each
            yield from all_kinds_of_scene(each)


def test_every_screen_works_by_keys_alone_and_none_is_left_out(launch):
    for module in pkgutil.walk_packages(boardgames.__path__, "boardgames."):
        if not module.name.endswith("__main__"):
            importlib.import_module(module.name)
    user, seen = launch((1024, 600), scale=125, bot_pace="instant", motion="off"), set()
    for name in tour(user.app, whole_games=False):
        user.tick()
        seen.update(type(user.scene).__mro__)
        check_named_for_a_reader(user, name)
        check_keys_alone(user, name)
        if not isinstance(user.scene, KeysPage):
            check_list_of_keys(user, name)
    assert set(all_kinds_of_scene()) - seen == set()


@pytest.mark.parametrize("number", range(len(LEGS)))
def test_random_input_raises_nothing(launch, number):
    user = launch((800, 480))
    assert (
        let_loose(user.app, LEGS[number], seed=number, events_a_screen=20, stride=3).total() >= 20
    )
