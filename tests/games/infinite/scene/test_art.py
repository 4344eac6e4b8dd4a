"""The places, tokens and small cards."""

import io
from itertools import combinations

import pygame
import pytest
from msgspec.structs import replace
from PIL import Image

from boardgames.games.infinite.content.cards import Character
from boardgames.games.infinite.content.library import stock
from boardgames.games.infinite.content.scenarios import Map
from boardgames.games.infinite.rules.options import InfiniteOptions
from boardgames.games.infinite.scene import card_faces, marks, pictures, places, terrain, tokens
from boardgames.games.infinite.scene.layout import Layout
from boardgames.games.infinite.text.descriptions import aims
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from tests.ui.colours import VISIONS, contrast, distance

CARDS = [entry.card for deck in stock().decks for entry in deck.cards]
KNIGHT = stock().deck("ember_crown").card("Knight")


@pytest.fixture(autouse=True)
def fonts():
    pygame.font.init()


def blank(width, height):
    return Canvas(pygame.Surface((width, height), pygame.SRCALPHA), 1)


def token(team=0, left=2, **state):
    canvas = blank(64, 64)
    tokens.paint_token(canvas, (32, 32), 44, KNIGHT, team, team, left, **state)
    return canvas.surface


def test_each_stock_scenario_has_a_place_of_its_own():
    looks = {
        each.id: terrain.place_of(InfiniteOptions(scenario=each.id)).look.name
        for each in stock().scenarios
    }
    assert looks == {
        "all_out_war": "meadow",
        "king_of_the_hill": "highland",
        "escort": "desert",
        "bank_robbery": "bank",
        "capture_the_flag": "island",
        "last_stand": "winter",
    }


@pytest.mark.parametrize(
    ("story", "look"), [("Snow fell.", "winter"), ("Pirates!", "island"), ("Justice.", "meadow")]
)
def test_a_story_picks_the_place_by_whole_words(story, look):
    scenario = replace(stock().scenario("all_out_war"), story=story)
    assert places.place_for(Map("mine", "Mine"), scenario).look.name == look


def test_a_half_made_scenario_has_a_place():
    escort = stock().scenario("escort")
    for draft in (replace(escort, zones={"exit": ()}), replace(escort, units=())):
        assert escort.units[0].cell not in places.place_for(Map("mine", "Mine"), draft).paved
    assert escort.units[0].cell in places.place_for(Map("mine", "Mine"), escort).paved


@pytest.mark.parametrize("look", places.LOOKS, ids=lambda look: look.name)
def test_scenery_stands_out_from_every_floor(look):
    canvas, scenery = blank(400, 440), [(0, 0), (1, 0), (2, 0)]
    grid = pictures.Layout(canvas.area)
    terrain.paint_ground(canvas, grid.point, grid.radius, scenery, places.Place(look))
    for cell in scenery:
        middle = pygame.Rect(grid.point(cell), (0, 0)).inflate(24, 24)
        colour = pygame.transform.average_color(canvas.surface, middle)[:3]
        for floor in (look.ground, look.patch, look.paving):
            assert min(distance(colour, floor.colour, vision) for vision in VISIONS) > 10


@pytest.mark.parametrize("look", places.LOOKS, ids=lambda look: look.name)
def test_the_focus_stands_out_from_the_surroundings(look):
    canvas = blank(600, 400)
    terrain.paint_surroundings(canvas, look)
    colours = {
        canvas.surface.get_at((x, y))[:3] for x in range(0, 600, 5) for y in range(0, 400, 5)
    }
    assert min(contrast(theme.FOCUS, colour) for colour in colours) >= 3


def test_the_tokens_of_six_teams_differ_in_outline():
    masks = [pygame.mask.from_surface(token(team)) for team in range(6)]
    for a, b in combinations(masks, 2):
        both = a.overlap_area(b, (0, 0))
        assert both / (a.count() + b.count() - both) < 0.93


def test_each_state_of_a_token_shows():
    states = [token(), token(left=1), token(acted=True), token(carrying="flag")]
    states += [token(carrying=name) for name in ("loot", "flag_a", "flag_b")]
    assert len({pygame.image.tobytes(each, "RGBA") for each in states}) == len(states)


def test_the_flags_are_called_by_their_colours():
    assert [aim for _, aim in aims(InfiniteOptions(scenario="capture_the_flag").the_scenario)] == [
        "Carry the red flag to the east camp.",
        "Carry the blue flag to the west camp.",
    ]


def test_a_tag_leaves_the_wounds_of_the_unit_above_in_view():
    grid, canvas = Layout(pygame.FRect(0, 0, 620, 700)), blank(620, 700)
    tokens.paint_token(canvas, grid.point((0, -1)), grid.counter, KNIGHT, 0, 0, 2)
    pips = pygame.mask.from_threshold(canvas.surface, tokens.PIP, (1, 1, 1, 255)).count()
    marks.tag(canvas, "! #12", marks.tag_place(grid, grid.point((0, 0)), [(0, -1)]), marks.HIT)
    left = pygame.mask.from_threshold(canvas.surface, tokens.PIP, (1, 1, 1, 255)).count()
    assert left == pips > 0


@pytest.mark.parametrize("left", [1, 2, 6])
def test_a_token_has_a_lit_pip_for_each_wound_left(left):
    lit = pygame.mask.from_threshold(token(left=left), tokens.PIP, (30, 30, 30, 255))
    assert len(lit.connected_components(4)) == left


def test_a_photo_fills_the_token_and_leaves_its_rim():
    photo = io.BytesIO()
    Image.new("RGB", (20, 20), "#ff00ff").save(photo, "PNG")
    shown, plain = token(photo=photo.getvalue()), token()
    assert shown.get_at((32, 32)) == pygame.Color("#ff00ff")
    for outside in ((13, 32), (13, 13)):
        assert shown.get_at(outside) == plain.get_at(outside)


def test_every_stock_character_has_a_portrait_of_its_own():
    units = [unit.card for scenario in stock().scenarios for unit in scenario.units]
    characters = {card for card in (*CARDS, *units) if isinstance(card, Character)}
    portraits = {tokens.figure(card) for card in characters}
    assert len(portraits) == len(characters)
    assert all(name.startswith("infinite/figures/") for name in portraits)


@pytest.mark.parametrize("size", [(84, 118), (200, 44)])
def test_a_small_card_shows_its_name_cost_and_stats(size, monkeypatch):
    shown = []
    for method in ("text", "label"):
        monkeypatch.setattr(Canvas, method, lambda _, text, *__: shown.append(text))
    for card in CARDS:
        shown.clear()
        canvas = blank(*size)
        card_faces.paint_mini_card(canvas, canvas.area, card)
        stats = [str(part) for stat in card_faces.card_face(card, {}).stats for part in stat]
        assert {card.name, str(card.cost), *stats} <= set(shown)
        assert not canvas.cut_texts
