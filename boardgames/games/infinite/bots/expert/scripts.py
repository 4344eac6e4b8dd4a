"""How the other units are taken to move while a round is played out."""

from collections.abc import Callable

from boardgames.games.infinite.bots.distances import firing_arc
from boardgames.games.infinite.bots.expert.sketch import BESIDE, Piece, Sketch
from boardgames.games.infinite.bots.objectives import Job
from boardgames.games.infinite.rules import masks
from boardgames.games.infinite.rules.board import Cell
from boardgames.games.infinite.rules.masks import BIT, PLACES

Script = Callable[[Sketch, Piece, int], Cell]
"""Given the scenery, where the piece ends its move."""

_ROOM = 5  # the steps from enemies beyond which a cell is no safer
_BOUND = (Job.RUN, Job.HIDE, Job.FETCH, Job.GUARD, Job.HOLD, Job.CONTEST)


def press(sketch: Sketch, piece: Piece, scenery: int) -> Cell:
    """See to its errand, and make the best attack that is to be had."""
    return _move(sketch, piece, scenery, charges=True)


def skirmish(sketch: Sketch, piece: Piece, scenery: int) -> Cell:
    """The same, but a unit with no errand only shoots, and otherwise keeps away."""
    return _move(sketch, piece, scenery, charges=False)


def _move(sketch: Sketch, piece: Piece, scenery: int, charges: bool) -> Cell:
    cell, enemies, job = sketch.cells[piece.place], sketch.enemies(piece), piece.job
    if job is not Job.RUN and sketch.is_engaged(piece):
        return cell
    if piece.unit.leaps:
        places = masks.within(cell, piece.steps) & ~sketch.filled | BIT[cell]
    else:
        places = masks.walkable(cell, piece.steps, sketch.filled)
    nearest = next((places & ring for ring in piece.rings if places & ring), places)
    if job in (Job.RUN, Job.HIDE):
        return _safest(nearest if job is Job.RUN else places, enemies)
    if job in _BOUND:
        places, charges = nearest, True
    charges |= job is Job.HUNT
    clear = places & ~masks.spread(enemies)
    for place, shoots in piece.prey:
        target = sketch.cells[place]
        if not BIT[target] & enemies:
            continue
        if not shoots:
            if charges and (found := places & BESIDE[target]):
                return _safest(found, enemies & ~BIT[target])
            continue
        found = clear & firing_arc(target, piece.reach, 0 if piece.xray else scenery)
        while found:
            spot = _safest(found, enemies)
            if piece.xray or masks.sees(spot, target, sketch.filled & ~BIT[cell]):
                return spot
            found &= ~BIT[spot]
    return _safest(nearest if charges else places, enemies)


def _safest(cells: int, enemies: int) -> Cell:
    for _ in range(_ROOM):
        enemies = masks.spread(enemies) & masks.BOARD
        if not cells & ~enemies:
            break
        cells &= ~enemies
    return PLACES[cells.bit_length() - 1]
