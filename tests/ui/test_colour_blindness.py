"""Colours that tell things apart stay apart under the three common kinds of colour blindness."""

from itertools import combinations

import pygame
import pytest

from boardgames.games.corridor import drawing as dorm
from boardgames.games.corridor.scene import art as corridor
from boardgames.games.infinite.scene import card_faces, tokens
from boardgames.games.red.scene import art as red
from boardgames.games.village import drawing
from boardgames.games.village.rules.position import Piece
from boardgames.games.village.scene import art as village
from boardgames.games.village.scene import panels
from boardgames.lab.reports import report_html
from boardgames.storage import resources
from boardgames.ui.drawing import assets, theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.reports import charts
from tests.ui.colours import VISIONS, contrast, distance

LEAST_DISTANCE = 10  # five times what is just noticeable
_PIECES = [
    Piece("digger", "west"),
    *(Piece("uav", "base", status=status) for status in ("active", "busy", "dry")),
]
PALETTES = {
    "signals": (theme.GOOD, theme.WARNING, theme.DANGER, theme.ACCENT),
    "RED's sides": (*red.SEAT_COLOURS, red.RED),
    "Dorm Escape's roles": (corridor.SURVIVOR_COLOUR, *corridor.MONSTER_COLOURS),
    "Dorm Escape's cards": dorm.KIND_COLOURS.values(),
    "sides on the map": drawing.SIDE_INKS,
    "sides on the frame": village.SIDE_LIGHTS,
    "pieces' cards": [panels.card_fill(piece) for piece in _PIECES],
    "Infinite Strategy's seats": tokens.TEAM_COLOURS,
    "Infinite Strategy's cards": card_faces.KIND_COLOURS.values(),
    "charts in the window": charts.SERIES,
    "charts on the web": report_html._SERIES,
}
STONES, FACES = (
    [f"red/{kind}-{colour}" for colour in ("white", "black", "red")] for kind in ("stone", "face")
)


def _picture(sprite):
    return assets.rasterise(resources.sprite_source(sprite), (64, 64))


def _confused(colours, vision):
    gaps = {(a, b): distance(a, b, vision) for a, b in combinations(colours, 2)}
    return {pair: round(gap, 1) for pair, gap in gaps.items() if gap < LEAST_DISTANCE}


@pytest.mark.parametrize(
    ("vision", "alike"),
    [
        ("protanopia", ("#d03030", "#5e5630")),
        ("deuteranopia", ("#d03030", "#5a8a20")),
        ("tritanopia", ("#40b0ff", "#30c090")),
    ],
)
def test_each_simulation_confuses_what_that_blindness_confuses(vision, alike):
    assert _confused(alike, vision)
    assert not _confused(alike, "typical vision")


@pytest.mark.parametrize("palette", PALETTES)
def test_a_palette_stays_apart(palette):
    for vision in VISIONS:
        assert _confused(PALETTES[palette], vision) == {}, vision


@pytest.mark.parametrize("sprites", [STONES, FACES], ids=["stones", "dice faces"])
def test_stones_and_dice_faces_stay_apart(sprites):
    middles = (pygame.transform.average_color(_picture(s), (12, 12, 40, 40)) for s in sprites)
    colours = [middle[:3] for middle in middles]
    for vision in VISIONS:
        assert _confused(colours, vision) == {}, vision


@pytest.mark.parametrize(
    ("series", "ground"), [(charts.SERIES, theme.PANEL), (report_html._SERIES, "#ffffff")]
)
def test_a_chart_stands_out_from_its_ground(series, ground):
    assert min(contrast(colour, ground) for colour in series) >= 3


def _least_difference_in_outline(pictures):
    """The share of two shapes that only one of them covers."""
    masks = [pygame.mask.from_surface(picture) for picture in pictures]
    return min(
        1 - (both := a.overlap_area(b, (0, 0))) / (a.count() + b.count() - both)
        for a, b in combinations(masks, 2)
    )


@pytest.mark.parametrize("sprites", [STONES, (dorm.SURVIVOR_PAWN, *dorm.MONSTER_PAWNS)])
def test_pieces_differ_in_shape_too(sprites):
    assert _least_difference_in_outline(map(_picture, sprites)) > 0.1


def test_each_seat_of_infinite_strategy_has_a_shape_of_its_own():
    marks = [pygame.Surface((64, 64), pygame.SRCALPHA) for _ in tokens.TEAM_COLOURS]
    for seat, mark in enumerate(marks):
        tokens.team_mark(Canvas(mark, 1), (32, 32), 64, seat, seat)
    assert _least_difference_in_outline(marks) > 0.1
