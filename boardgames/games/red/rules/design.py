"""A board as a document: its hexagons, and the stones that start on it."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import Self

from msgspec.structs import replace

from boardgames.core.designs import Design
from boardgames.core.language import plural, tr
from boardgames.core.text import listing, quote
from boardgames.games.red.rules import grid
from boardgames.games.red.rules.board import MOST_NODES, mask, nodes_in, shape_of
from boardgames.games.red.rules.grid import CORE, GAP, HEXAGON, MOST_COLUMNS, MOST_ROWS, Outline
from boardgames.games.red.rules.needs import BLOCKED, LONGEST, captures_needed, reds_needed
from boardgames.games.red.rules.pairs import legal_pairs
from boardgames.games.red.rules.position import BLACK, WHITE, Position, goal_sides, side_name

MOST_HEXAGONS = 100
USUAL_BOX = 20  # red stones

_MOST_NAMED = 6


class RedDesign(Design, frozen=True, kw_only=True):
    """A node that is in none of the four lists starts with a stone of its own colour."""

    hexagons: tuple[str, ...]  # a picture, a row to a line
    white: tuple[int, ...] = ()
    black: tuple[int, ...] = ()
    red: tuple[int, ...] = ()
    empty: tuple[int, ...] = ()

    @property
    def opening(self) -> Position:
        """Of a faulty design, as much as makes sense."""
        return _opening(self)

    def starting_as(self, position: Position) -> Self:
        board = position.board
        return replace(
            self,
            hexagons=board.outline.picture,
            white=tuple(nodes_in(position.white & board.black)),
            black=tuple(nodes_in(position.black & board.white)),
            red=tuple(nodes_in(position.red)),
            empty=tuple(nodes_in(position.empty)),
        )

    def own_faults(self) -> Iterator[str]:
        for check in (
            self._size_faults,
            self._picture_faults,
            self._list_faults,
            self._start_faults,
        ):
            if found := list(check()):
                yield from found
                return

    def _size_faults(self) -> Iterator[str]:
        if len(self.hexagons) > MOST_ROWS:
            yield tr(
                "It is too large: it has {rows} rows, and {most} is the most.",
                rows=len(self.hexagons),
                most=MOST_ROWS,
            )
        elif any(len(line.rstrip(GAP)) > MOST_COLUMNS for line in self.hexagons):
            yield tr(
                "It is too large: a board is at most {most} hexagons wide.",
                most=(MOST_COLUMNS + 1) // 2,
            )
        elif (count := len(grid.marked(self.hexagons))) > MOST_HEXAGONS:
            yield tr(
                "It is too large: it has {count} hexagons, and {most} is the most.",
                count=count,
                most=MOST_HEXAGONS,
            )
        elif max(map(len, (self.white, self.black, self.red, self.empty))) > MOST_NODES:
            yield tr("It is too large: it lists more nodes than any board has.")

    def _picture_faults(self) -> Iterator[str]:
        for row, line in enumerate(self.hexagons, 1):
            if stray := line.strip(HEXAGON + CORE + GAP)[:1]:
                yield (
                    tr(
                        "Row {row} has {stray}, but a row is written with {hexagon} for a "
                        "hexagon, {core} for the core, and spaces.",
                        row=row,
                        stray=quote(stray),
                        hexagon=HEXAGON,
                        core=CORE,
                    )
                )
                return
        cells, cores = grid.marked(self.hexagons), grid.marked(self.hexagons, CORE)
        if len(cores) != 1:
            yield tr(
                "A board needs one core, written {core}, and this has {count}.",
                core=CORE,
                count=len(cores),
            )
        elif askew := [cell for cell in cells if (sum(cell) - sum(cells[0])) % 2]:
            yield (
                tr(
                    "The hexagon in row {row}, column {column} is out of step: hexagons are two "
                    "columns apart, and each row is shifted by one.",
                    row=askew[0][0] + 1,
                    column=askew[0][1] + 1,
                )
            )
        elif loose := sorted(set(cells) - grid.joined(cores, set(cells))):
            yield (
                plural(
                    "The board is disconnected: no way leads from the core to {n} hexagon, "
                    "beginning in row {row}.",
                    "The board is disconnected: no way leads from the core to {n} hexagons, "
                    "beginning in row {row}.",
                    len(loose),
                    row=loose[0][0] + 1,
                )
            )

    def _list_faults(self) -> Iterator[str]:
        count = self.opening.board.count
        listed = Counter(self.white + self.black + self.red + self.empty)
        for node, times in listed.items():
            if not 1 <= node <= count:
                yield tr(
                    "There is no node {node}; this board’s nodes are 1-{count}.",
                    node=node,
                    count=count,
                )
            elif times > 1:
                yield tr("Node {node} is listed more than once.", node=node)

    def _start_faults(self) -> Iterator[str]:
        if not reds_needed(self.opening):
            yield tr("RED has already escaped: red stones join the core to the rim.")
        if not legal_pairs(self.opening):
            yield tr(
                "There is no pair to declare: no white and black stone are adjacent on a hexagon."
            )
        yield from race_faults(self.opening, "facing")

    def warnings(self) -> Iterator[str]:
        position = self.opening
        yield from _imbalance(position)
        if position.board.core & position.board.rim:
            yield tr("The core touches the rim, so a single red stone there lets RED escape.")
        elif (reds := reds_needed(position)) <= 2:
            yield plural(
                "RED starts only {n} stone from escaping.",
                "RED starts only {n} stones from escaping.",
                reds,
            )
        if len(self.red) > USUAL_BOX // 2:
            yield (
                tr(
                    "It starts with {count} red stones, and the usual box holds {usual}. Raise "
                    "“Red stones” in the house rules.",
                    count=len(self.red),
                    usual=USUAL_BOX,
                )
            )
        if stranded := list(nodes_in(position.cut_off())):
            named = (
                listing(stranded)
                if len(stranded) <= _MOST_NAMED
                else plural("{n} stone", "{n} stones", len(stranded))
            )
            yield tr(
                "Cut off from the rim, and so lost with the first capture: {stones}.", stones=named
            )


@lru_cache(maxsize=64)
def _opening(design: RedDesign) -> Position:
    position = Position.opening(shape_of(Outline.read(design.hexagons)))
    lists = {"white": design.white, "black": design.black, "red": design.red, None: design.empty}
    for colour, nodes in lists.items():
        known = mask(node for node in nodes if 1 <= node <= position.board.count)
        position = position.with_stones(known, colour)
    return position


def reshaped(position: Position, outline: Outline) -> Position:
    """On another outline, given in its board's own cells. New nodes hold their own colour."""
    new, (top, left) = Position.opening(shape_of(outline)), outline.first
    for (down, across), old in position.board.node_at.items():
        if node := new.board.node_at.get((down - 3 * top, across - left)):
            new = new.with_stones(1 << node, position.colour_at(old))
    return new


def race_faults(position: Position, goal: str) -> Iterator[str]:
    needs = [captures_needed(position, goal, seat) for seat in (WHITE, BLACK)]
    if min(needs) == BLOCKED:
        yield tr(
            "Neither player can ever make a chain: each lacks an end, or red stones bar the way."
        )
    for seat, need in enumerate(needs):
        if not need:
            yield tr("The game is already won: {side} starts with a chain.", side=side_name(seat))
        elif need == LONGEST:
            yield tr(
                "It is too large: {side} would need more than {most} captures.",
                side=side_name(seat),
                most=LONGEST - 1,
            )


def _imbalance(position: Position) -> Iterator[str]:
    """The first sign of a lopsided start, if there is one."""
    needs = [captures_needed(position, "facing", seat) for seat in (WHITE, BLACK)]
    sides = goal_sides(position.board, "facing", WHITE)
    ends = [min((position.stones(seat) & s).bit_count() for s in sides) for seat in (WHITE, BLACK)]
    if BLOCKED in needs:
        yield tr(
            "The start is lopsided: {side} can never make a chain.",
            side=side_name(needs.index(BLOCKED)),
        )
    elif needs[WHITE] != needs[BLACK]:
        yield (
            plural(
                "The start is lopsided: White needs {n} capture for a chain, and Black needs "
                "{black}.",
                "The start is lopsided: White needs {n} captures for a chain, and Black needs "
                "{black}.",
                needs[WHITE],
                black=needs[BLACK],
            )
        )
    elif min(ends) < min(3, max(ends)):
        weaker = ends.index(min(ends))
        yield (
            plural(
                "The start is lopsided: {side} has only {n} stone on one goal side, and {other} "
                "has at least {count} on each.",
                "The start is lopsided: {side} has only {n} stones on one goal side, and {other} "
                "has at least {count} on each.",
                min(ends),
                side=side_name(weaker),
                other=side_name(1 - weaker),
                count=max(ends),
            )
        )
