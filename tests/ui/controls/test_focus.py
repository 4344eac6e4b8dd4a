from types import SimpleNamespace

import pytest
from pygame import FRect

from boardgames.games.infinite.scene.layout import Layout as HexLayout
from boardgames.ui.controls.focus import after_arrow


@pytest.mark.parametrize("side", range(200, 700, 37))
def test_on_a_hex_grid_the_opposite_arrow_leads_back(side):
    grid = HexLayout(FRect(113.7, 61.3, side, side))
    spots = {}
    for cell in ((q, r) for q in range(-3, 4) for r in range(-3, 4)):
        rect = FRect(0, 0, grid.radius * 1.8, grid.radius * 1.8)
        rect.center = grid.point(cell)
        spots[cell] = SimpleNamespace(rect=rect, group="board")
    every = list(spots.values())
    for here in (spot for (q, r), spot in spots.items() if max(abs(q), abs(r)) < 3):
        for there, back in (("right", "left"), ("down", "up")):
            assert after_arrow(every, after_arrow(every, here, there), back) is here
