"""A user's game on the screen."""

from functools import partial

from pygame import FRect

from boardgames.core.language import later, tr
from boardgames.games.own.scene import art
from boardgames.games.own.scene.board import OwnBoard
from boardgames.games.own.scene.layout import Layout
from boardgames.games.own.table.tokens import spoken
from boardgames.games.own.table.traits import Traits
from boardgames.sdk.outline import Outline
from boardgames.sdk.values.packing import unpack_values
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import inset
from boardgames.ui.table.board import Presentation, Section

_COVER_WIDTH = 560  # units that the table is laid out in, however small the picture


def _paint_cover(outline: Outline, traits: Traits, canvas: Canvas, rect: FRect) -> None:
    def paint(layer: Canvas) -> None:
        art.paint_felt(outline.style, layer, layer.area)
        if values := unpack_values(traits.cover):
            small, players = layer.zoomed(layer.area.width / _COVER_WIDTH), len(values["seats"])
            layout = Layout(traits.zones(values, outline), inset(small.area, 16), players, 0)
            names = [tr("Player {number}", number=seat + 1) for seat in range(players)]
            art.paint_still(small, outline.style, layout, names)

    canvas.layer(("cover", outline.source), rect, paint)


def scene_for(outline: Outline, traits: Traits) -> Presentation:
    cover = partial(_paint_cover, outline, traits)
    told = "\n".join(map(spoken, outline.paragraphs))
    rules = [
        Section(
            later("The rules"),
            told or later("Its file has no docstring to say how it is played."),
            cover,
        )
    ]
    return Presentation(
        board=partial(OwnBoard, outline, traits),
        paint_cover=cover,
        rules=rules,
        keys=(
            (later("Arrows"), later("Go from one cell, card or button to the next")),
            (later("Enter", context="key"), later("Pick it, or let go of it")),
        ),
        face_sprite=partial(art.face_sprite, outline.style),
        has_dice=traits.has_dice,
        has_cards=traits.has_cards,
    )
