"""Cards, decks, maps and scenarios as small pictures to choose from."""

from functools import partial

from pygame import FRect

from boardgames.core.language import plural, tr, tr_stored
from boardgames.core.sentences import read_out
from boardgames.games.infinite.content.cards import Card, Character, Deck, Effect
from boardgames.games.infinite.content.packs import Thing
from boardgames.games.infinite.content.scenarios import Map, Scenario
from boardgames.games.infinite.scene import card_faces, pictures, tokens
from boardgames.games.infinite.text.descriptions import in_brief
from boardgames.games.infinite.workshop.catalogue import Catalogue
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.cards import card_rect, draw_card
from boardgames.ui.drawing.layout import cut_left, cut_right, cut_top, inset

CARD_SIZE, TILE_SIZE = (150, 210), (350, 140)
ROW_HEIGHT = 44


def painter(catalogue: Catalogue, thing: Thing) -> "partial[None]":
    if isinstance(thing, Character | Effect):
        return partial(_paint_card, catalogue, thing)
    return partial(_paint_tile, catalogue, thing)


def _paint_card(
    catalogue: Catalogue, card: Card, canvas: Canvas, rect: FRect, hovered: bool
) -> None:
    place = card_rect(rect.center, rect.height)
    if hovered:
        canvas.box(place.inflate(6, 6), theme.ACCENT, radius=13)
    draw_card(canvas, catalogue.face(card), place)


def _paint_tile(
    catalogue: Catalogue, thing: Deck | Map | Scenario, canvas: Canvas, rect: FRect, hovered: bool
) -> None:
    fill = theme.HOVER if hovered else theme.RAISED
    canvas.box(rect, fill)
    space = inset(rect, 10)
    picture = cut_left(space, space.height, 12)
    if isinstance(thing, Deck):
        points = plural("{n} point", "{n} points", thing.cost, context="infinite")
        facts = " · ".join([plural("{n} card", "{n} cards", thing.size), points])
        pictures.paint_deck(canvas, picture, thing, catalogue.store.pictures(thing.copies))
    elif isinstance(thing, Map):
        facts = plural("{n} cell of scenery", "{n} cells of scenery", len(thing.scenery))
        pictures.paint_setting(canvas, picture, thing)
    else:
        teams = tr("Free for all") if thing.format == "free" else tr("Two teams")
        facts = " · ".join([teams, plural("{n} round", "{n} rounds", thing.rounds)])
        pictures.paint_setting(canvas, picture, catalogue.map(thing.map), thing)
    canvas.rounded_off(picture, 7, fill)
    title = tr_stored(thing.title)
    canvas.text(title, cut_top(space, 26), canvas.fitted(title, space.width, theme.LABEL))
    canvas.text(facts, cut_top(space, 20, 4), theme.CAPTION.tinted(card_faces.AMBER))
    lines = canvas.lines(tr_stored(thing.about), space.width, theme.SMALL)
    last = int(space.height // theme.SMALL.line_height) - 1
    rest = canvas.shortened(read_out(lines[last:]), space.width, theme.SMALL)
    canvas.paragraph("\n".join([*lines[:last], rest]), space, theme.SMALL)


def paint_row(card: Card, canvas: Canvas, rect: FRect, hovered: bool = False) -> None:
    if hovered:
        canvas.box(rect, theme.HOVER, radius=7)
    space = inset(rect, 6, 3)
    tokens.paint_figure(canvas, cut_left(space, 32, 4).center, 32, card)
    canvas.text(str(card.cost), cut_right(space, 26, 4), theme.LABEL.tinted(theme.FOCUS), "right")
    name = tr_stored(card.name)
    canvas.text(name, cut_top(space, 20), canvas.fitted(name, space.width, theme.LABEL))
    canvas.text(canvas.shortened(in_brief(card), space.width, theme.SMALL), space, theme.SMALL)
