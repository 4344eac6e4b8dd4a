"""Scenarios and decks as pictures to choose from."""

from collections.abc import Mapping

from pygame import FRect

from boardgames.games.infinite.content.cards import Deck
from boardgames.games.infinite.rules.options import InfiniteOptions
from boardgames.games.infinite.scene import terrain, tokens
from boardgames.games.infinite.scene.layout import Grid
from boardgames.ui.drawing.canvas import Canvas


def paint_scenario(canvas: Canvas, rect: FRect, options: InfiniteOptions) -> None:
    place, scenery = terrain.place_of(options), options.the_map.scenery

    def paint(layer: Canvas) -> None:
        grid = Grid(layer.area)
        terrain.paint_surroundings(layer, place.look, grid.radius * 4)
        terrain.paint_ground(layer, grid.point, grid.radius, scenery, place)

    canvas.layer((place, scenery), rect, paint)


def paint_deck(canvas: Canvas, rect: FRect, deck: Deck, pictures: Mapping[str, bytes]) -> None:
    canvas.box(rect, "#4f7396")
    for entry in sorted(deck.cards, key=lambda entry: entry.card.cost)[-1:]:
        tokens.paint_figure(canvas, rect.center, min(rect.size) * 0.8, entry.card)
