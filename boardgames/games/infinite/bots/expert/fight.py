"""A sketched round's combat, worked out by the odds and not rolled."""

from collections.abc import Iterator

from boardgames.games.infinite.bots.expert.sketch import BESIDE, Piece, Sketch
from boardgames.games.infinite.bots.values import forecast
from boardgames.games.infinite.rules import masks
from boardgames.games.infinite.rules.masks import BIT
from boardgames.games.infinite.rules.odds import Roll

_Attack = tuple[Piece, Roll, list[Piece]]  # with the targets to choose from


def _attacks(sketch: Sketch) -> list[_Attack]:
    """I17, I18: all melee, and then the shots."""
    pieces, cells = sketch.pieces, sketch.cells
    bits = [BIT[cell] for cell in cells]
    blows, shots = list[_Attack](), list[_Attack]()
    for piece, cell in zip(pieces, cells, strict=True):
        if piece.place in sketch.hidden:
            continue
        enemies = sketch.enemies(piece)
        if near := enemies & BESIDE[cell]:
            blows.append((piece, piece.blow, [p for p in pieces if bits[p.place] & near]))
        elif piece.reach and (near := enemies & masks.within(cell, piece.reach)):
            seen = [
                other
                for other in pieces
                if bits[other.place] & near
                and (piece.xray or masks.sees(cell, cells[other.place], sketch.filled))
            ]
            shots.append((piece, piece.shot, seen))
    return blows + shots


class Fight:
    """For each piece, the chance that it is `alive`, and that of each number of wounds."""

    def __init__(self, sketch: Sketch) -> None:
        self._pieces, self._attacks = sketch.pieces, _attacks(sketch)
        self.alive = [1.0] * len(sketch.pieces)
        self._wounds: dict[int, list[float]] = {}  # without the last, which is its defeat
        self._worn: dict[int, float] = {}  # the chance that its guard is
        for place, strikers in sketch.broke_away.items():
            for striker in strikers:
                self._strike(striker.blow, 1, sketch.pieces[place])
        self._combat([each for each in self._attacks if each[0].place not in sketch.broke_away])

    def again(self) -> None:
        """One more combat among those who are left."""
        self._combat(self._attacks)

    def _combat(self, attacks: list[_Attack]) -> None:
        self._worn.clear()
        for piece, roll, targets in attacks:
            best, chosen = 0.0, None
            for target in targets:
                harm = self.alive[target.place] * target.mark.harm(roll, target.place in self._worn)
                if harm >= best:
                    best, chosen = harm, target
            if chosen:
                self._strike(roll, self.alive[piece.place], chosen)

    def _strike(self, roll: Roll, chance: float, target: Piece) -> None:
        """`chance` is that of the attack being made at all."""
        place, mark = target.place, target.mark
        one, two = forecast(roll, mark.defence, False)
        if worn := self._worn.get(place, 0):
            one += worn * (forecast(roll, mark.defence, True)[0] - one)
        self._worn[place] = worn * (1 - chance) + chance * (1 - one - two)
        one, two = one * chance, two * chance
        after, one_fewer, two_fewer = [], 0.0, 0.0
        for share in self._wounds.get(place) or [1.0] + [0.0] * (mark.left - 1):
            after.append(share * (1 - one - two) + one_fewer * one + two_fewer * two)
            one_fewer, two_fewer = share, one_fewer
        self._wounds[place], self.alive[place] = after, sum(after)

    def losses(self) -> Iterator[tuple[Piece, float]]:
        """What each piece that is attacked can expect to cost its team."""
        for place, shares in self._wounds.items():
            piece = self._pieces[place]
            loss = (1 - self.alive[place]) * piece.mark.loss(len(shares))
            for wounds in range(1, len(shares)):
                loss += shares[wounds] * piece.mark.loss(wounds)
            yield piece, loss
