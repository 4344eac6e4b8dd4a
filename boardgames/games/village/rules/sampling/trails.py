"""The ways in which one hidden piece can have spent the game, found as they are asked for."""

from abc import ABC, abstractmethod
from collections.abc import Iterator

from boardgames.games.village.rules.position import Piece

Step = tuple[str, Piece, int]  # an order, the piece after that turn, and the `Trail.tally`


class Trail:
    """A piece at the end of a turn. `tally` is whatever else of its past still matters."""

    __slots__ = ("fits", "onward", "piece", "tally", "turn")

    def __init__(self, turn: int, piece: Piece, tally: int) -> None:
        self.turn, self.piece, self.tally = turn, piece, tally
        self.fits: bool | None = None
        self.onward: dict[str, Trail] | None = None


class Trails(ABC):
    """Following `onward` from `start` never runs into anything that the seat did not see."""

    def __init__(self, piece: Piece, played: int) -> None:
        self.start, self._played = Trail(0, piece, 0), played
        self._known: dict[tuple[int, Piece, int], Trail] = {}

    @abstractmethod
    def steps(self, turn: int, piece: Piece, tally: int) -> Iterator[Step]:
        """Those that agree with what was seen of this turn, the likeliest first."""

    def onward(self, trail: Trail) -> dict[str, Trail]:
        """By the next turn's order, where it can go on to and still reach the present."""
        if trail.onward is None:
            trail.onward = {order: each for order, each in self._next(trail) if self.fits(each)}
        return trail.onward

    def fits(self, trail: Trail) -> bool:
        if trail.fits is None:
            trail.fits = trail.turn == self._played
            for _, each in () if trail.fits else self._next(trail):
                if self.fits(each):
                    trail.fits = True
                    break
        return trail.fits

    def _next(self, trail: Trail) -> Iterator[tuple[str, Trail]]:
        turn = trail.turn + 1
        for order, piece, tally in self.steps(turn, trail.piece, trail.tally):
            key = turn, piece, tally
            if (found := self._known.get(key)) is None:
                found = self._known[key] = Trail(*key)
            yield order, found
