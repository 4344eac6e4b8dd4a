"""Every screen at once, so that a new one cannot be forgotten."""

from itertools import combinations
from random import Random

import pygame
import pytest

from boardgames.games.catalog import GAMES
from boardgames.screens.selftest import tour
from boardgames.ui import focus
from boardgames.ui.table.board import Tile


@pytest.mark.parametrize(
    ("size", "scale"),
    [((1024, 600), 100), ((1366, 768), 125), ((1280, 720), 150), ((3840, 2160), 100)],
)
def test_nothing_is_clipped_off_screen_or_on_top_of_another_control(launch, size, scale):
    user = launch(size, scale=scale, bot_pace="instant", motion="off")
    for name in tour(user.app):
        user.tick()
        canvas, controls = user.app.canvas, user.scene.controls
        assert canvas.cut_texts == set(), name
        assert len({control.id for control in controls}) == len(controls), name
        fixed = [control for control in controls if control.pane is None]
        assert all(canvas.area.contains(control.rect) for control in fixed), name
        for a, b in combinations((c for c in fixed if not isinstance(c, Tile)), 2):
            assert not a.rect.inflate(-1, -1).colliderect(b.rect), (name, a.id, b.id)


def test_tab_reaches_every_control_and_brings_it_into_view(launch):
    user = launch(scale=150, bot_pace="instant", motion="off")
    for name in tour(user.app):
        stops, reached = {c.group or c.id for c in user.scene.controls if not c.skipped}, set()
        for _ in stops:
            user.press("tab")
            focused = user.scene.focused
            reached.add(focused.group or focused.id)
            assert focused.pane is None or focused.pane.viewport.contains(focused.rect), name
        assert reached == stops, name


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(2))
def test_random_input_raises_nothing(launch, game, seed):
    user, rng = launch((800, 480), bot_pace="instant", motion="fast"), Random(seed)
    keys = [*focus.ARROWS, "tab", "return", "space", "escape", "end", "backspace", *"uyhtrpn14"]
    user.sit_down(game, seed=seed)
    for _ in range(500):
        controls = [c for c in user.scene.controls if c.id.lower() != "quit"]
        if (kind := rng.random()) < 0.5:
            user.click(rng.choice(controls).id, rng.random())
        elif kind < 0.9 and user.scene.focus_id.lower() != "quit":
            user.press(rng.choice(keys))
        elif kind < 0.99:
            user.type(rng.choice(["7", "é", "\u200b", " "]))
        else:
            user.app.resize(pygame.Surface((rng.randint(800, 1100), rng.randint(480, 700))))
        if not user.app.running:
            user = launch((800, 480))
        user.tick(0.1)
    assert user.scene.controls
