"""Scenarios, decks and skirmishes as still pictures."""

from collections.abc import Iterable, Mapping
from math import sqrt

from pygame import FRect, Vector2

from boardgames.games.infinite.content.cards import Character, Deck
from boardgames.games.infinite.content.scenarios import Map, Scenario
from boardgames.games.infinite.rules import board
from boardgames.games.infinite.rules.board import Cell
from boardgames.games.infinite.rules.options import InfiniteOptions
from boardgames.games.infinite.scene import card_faces, places, terrain, tokens
from boardgames.ui.drawing.canvas import Canvas, square

ZONE = "#ffb400"
_ROOT_3 = sqrt(3)
_WHOLE_FROM = 130  # the height of a picture
_BEHIND = ((-2, 1), (-1, 0), (0, -1), (1, -1), (2, -1))
_SAMPLE = (*board.within(board.CENTRE, 1), (-2, 1), (2, -1))
_DECK_GROUNDS = {
    "ember_crown": places.MEADOW,
    "star_lancers": places.BANK,
    "grave_tide": places.WINTER,
    "dust_riders": places.DESERT,
}


class Layout:
    """The whole board, fitted into an area."""

    def __init__(self, area: FRect) -> None:
        self.radius = min(area.width / 20.3, area.height / (13 * _ROOT_3 + 0.8))
        self.centre = Vector2(area.center) - Vector2(0, 0.3 * self.radius)
        self.token = round(self.radius * 1.62)

    def point(self, cell: Cell) -> Vector2:
        return self.centre + Vector2(1.5 * cell[0], _ROOT_3 * (cell[1] + cell[0] / 2)) * self.radius

    def wash(
        self, canvas: Canvas, cells: Iterable[Cell], colour: str, fill: float, edge: float = 1
    ) -> None:
        for cell in cells:
            terrain.paint_hex(canvas, self.point(cell), self.radius, colour, fill, edge)


def paint_field(
    canvas: Canvas, grid: Layout, game_map: Map, scenario: Scenario | None = None, players: int = 2
) -> None:
    """All that never moves, over the whole canvas."""
    place = places.place_for(game_map, scenario)
    terrain.paint_surroundings(canvas, place.look, round(max(36, grid.radius * 3.8)))
    terrain.paint_ground(
        canvas,
        grid.point,
        grid.radius,
        game_map.scenery,
        place,
        water=game_map.water,
        bridges=game_map.bridges,
    )
    if scenario is None:
        return
    for cells in scenario.zones.values():
        grid.wash(canvas, set(cells) - game_map.blocked, ZONE, 0.35, 1)
    for seat, side in enumerate(scenario.sides_for(players)):
        colour = tokens.team_colour(seat, scenario.team_of(seat, players))
        grid.wash(canvas, board.ENTRIES[side], colour, 0.55)


def paint_pieces(canvas: Canvas, grid: Layout, scenario: Scenario, size: float) -> None:
    """Those that the scenario starts with."""
    for token in scenario.tokens:
        colour = tokens.TEAM_COLOURS["AB".index(token.team)]
        tokens.paint_load(canvas, grid.point(token.cell), size, token.name, colour)
    for unit in scenario.units:
        team, card = "AB".index(unit.team), unit.card
        tokens.paint_token(canvas, grid.point(unit.cell), size, card, team, team, card.W)


def paint_scenario(canvas: Canvas, rect: FRect, options: InfiniteOptions) -> None:
    """Its whole board; or, where that would be too small to make out, a corner of its place."""
    scenario = options.the_scenario
    if rect.height >= _WHOLE_FROM:
        paint_setting(canvas, rect, options.the_map, scenario, options.players)
        return
    look = terrain.place_of(options).look
    place = places.Place(look, frozenset([board.CENTRE]), (board.CENTRE,))

    def paint(layer: Canvas) -> None:
        grid = Layout(square(layer.area.center, min(layer.area.size) * 3.9))
        terrain.paint_surroundings(layer, look, round(grid.radius * 3))
        grid.centre.y += 0.2 * grid.radius
        terrain.paint_ground(layer, grid.point, grid.radius, _BEHIND, place, _SAMPLE)
        centre, size = grid.point(board.CENTRE), grid.radius * 2.2
        for token in scenario.tokens[:1]:
            tokens.paint_load(layer, centre, size, token.name)
        for unit in () if scenario.tokens else scenario.units[:1]:
            tokens.paint_token(layer, centre, size, unit.card, 0, 0, unit.card.W)

    canvas.layer((place, scenario.tokens[:1], scenario.units[:1]), rect, paint)


def paint_setting(
    canvas: Canvas, rect: FRect, game_map: Map, scenario: Scenario | None = None, players: int = 2
) -> None:
    """A wide picture leaves out the board's top and foot, to show the rest larger."""

    def paint(stamp: Canvas) -> None:
        side = min(max(stamp.area.height, stamp.area.width * 0.98), stamp.area.height * 2)
        grid = Layout(square(stamp.area.center, side))
        paint_field(stamp, grid, game_map, scenario, players)
        if scenario:
            paint_pieces(stamp, grid, scenario, grid.radius * 2)

    canvas.layer((repr(scenario), game_map, players), rect, paint)


def paint_deck(canvas: Canvas, rect: FRect, deck: Deck, pictures: Mapping[str, bytes]) -> None:
    """Its three dearest characters, with the dearest in front."""
    characters = dict.fromkeys(card for card in deck.copies if isinstance(card, Character))
    stars = sorted(characters, key=lambda card: -card.cost)[:3]
    photos = tuple(pictures.get(card.picture, b"") for card in stars)
    look = _DECK_GROUNDS.get(deck.id) or places.look_named(f"{deck.title} {deck.about}")

    def paint(layer: Canvas) -> None:
        area = layer.area
        terrain.paint_surroundings(layer, look or places.HIGHLAND, round(area.height * 0.55))
        size = min(area.height * 0.95, area.width * 0.6)
        for aside, card, photo in reversed(list(zip((0, -1, 1), stars, photos, strict=False))):
            side = size * (0.76 if aside else 1)
            across = area.centerx + aside * min(size * 0.78, (area.width - side) / 2)
            place = square((across, area.bottom - side * 0.45), side)
            if photo:
                layer.box(place.scale_by(0.86), card_faces.BLACK, radius=4)
                layer.photo(photo, place.scale_by(0.8))
            else:
                tokens.paint_figure(layer, place.center, side, card)

    canvas.layer((look, tuple(stars), photos), rect, paint)
