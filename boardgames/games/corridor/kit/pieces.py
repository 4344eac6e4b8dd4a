"""Pawns, markers, counters and dice."""

from functools import partial

from boardgames.core.language import tr, tr_stored
from boardgames.games.corridor import drawing
from boardgames.games.corridor.kit import mat
from boardgames.games.corridor.kit.decks import in_play
from boardgames.games.corridor.rules.effects import Skip, distance
from boardgames.games.corridor.rules.options import CorridorOptions
from boardgames.games.corridor.text.names import SURVIVOR, monster_title
from boardgames.paper import ink
from boardgames.paper.counters import Counters, counter_sheets, standees
from boardgames.paper.geometry import Box
from boardgames.paper.nets import dice_nets
from boardgames.paper.parts import Job, Part
from boardgames.paper.pen import Painter, Pen

COUNTER = mat.SPACE - 1
PAWN = 20.0
# In the order of the net, so that opposite faces add up to seven.
_FACES = (1, 2, 3, 5, 4, 6)


def part(job: Job[CorridorOptions]) -> Part:
    options = job.options
    monsters = range(options.players - 1)
    pawns = [_face(drawing.SURVIVOR_PAWN, tr_stored(SURVIVOR))] + [
        _face(drawing.MONSTER_PAWNS[index], monster_title(index, options.players))
        for index in monsters
    ]
    names = (
        (tr("Marker A"), tr("Marker B"))
        if options.players > 2
        else (tr("Marker", context="corridor"),)
    )
    markers = [_face(drawing.MARKERS[index], names[index]) for index in monsters]
    markers += [
        _face(drawing.MONSTER_PAWNS[index], tr("Overtakes", context="corridor"))
        for index in monsters
    ]
    markers += [_face(card.sprite, card.name) for card, _ in mat.effects(options)]
    skips = (e.turns for card in in_play(options) for e in card.effects if isinstance(e, Skip))
    held: list[Painter] = [_paint_miss] * (options.players * max(skips, default=1))
    held += [_face("dice/5", tr("Reroll", context="corridor effect"))] * (
        options.monster_rerolls * len(monsters)
    )
    dice = [
        [partial(_paint_pips, face) for face in _FACES],
        [partial(_paint_distance, distance(face)) for face in _FACES],
    ]
    groups = [
        standees(tr("Pawns"), PAWN, 26, pawns),
        Counters(
            tr("Markers for the board, and counters for the chase mat"), COUNTER, COUNTER, markers
        ),
        Counters(tr("Counters that players hold"), COUNTER, COUNTER, held),
        dice_nets(dice),
    ]
    return counter_sheets(
        job,
        tr("Pieces", context="corridor"),
        groups,
        tr("Pawns, counters, a die and a distance die."),
    )


def _face(sprite: str, name: str) -> Painter:
    def paint(pen: Pen, box: Box) -> None:
        label, picture = box.inset(0.9).cut_bottom(box.height * 0.2)
        pen.sprite(sprite, picture)
        pen.text(name, label, ink.LABEL.sized(box.width * 0.45), "centre")

    return paint


def _paint_miss(pen: Pen, box: Box) -> None:
    pen.circle(box.centre, box.width / 2 - 0.8, ink.BLACK)
    pen.text(tr("Miss\na turn"), box.inset(2), ink.HEADING.sized(8).tinted(ink.WHITE), "centre")


def _paint_pips(face: int, pen: Pen, box: Box) -> None:
    pen.sprite(f"dice/{face}", box.inset(1))


def _paint_distance(squares: int, pen: Pen, box: Box) -> None:
    pen.label(str(squares), box.at(0.5, 0.42), ink.TITLE.sized(28))
    pen.label(tr("distance", context="corridor"), box.at(0.5, 0.8), ink.CAPTION)
