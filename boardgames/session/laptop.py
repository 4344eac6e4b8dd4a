"""One screen for several people: who holds it, and whose view it may show."""

from collections.abc import Collection

from boardgames.core.chance import Draw
from boardgames.core.game import EVERYTHING
from boardgames.core.rewind import is_private
from boardgames.core.snapshot import Snapshot


class Laptop:
    def __init__(self, people: Collection[int], has_secrets: bool, has_guests: bool) -> None:
        self._secret = has_secrets
        self._only_bots = not (people or has_guests)
        self._passed_round = has_secrets and len(people) > 1
        self.holder = None if self._passed_round else next(iter(people), None)

    def chooser(self, awaited: Collection[int]) -> int | None:
        """The holder goes first, to save hand-overs."""
        return self.holder if self.holder in awaited else next(iter(awaited), None)

    def is_covered(self, now: Snapshot, chooser: int | None) -> bool:
        """Whether the table must stay hidden until the chooser has taken the laptop."""
        return is_private(now.waiting) and chooser not in (None, self.holder)

    def viewer(self, now: Snapshot, chooser: int | None) -> int | None:
        if self._secret:
            return EVERYTHING if now.outcome or self._only_bots else self.holder
        return self.holder if chooser is None else chooser

    def put_down(self) -> None:
        """Whoever is awaited must take it again, behind the cover."""
        if self._passed_round:
            self.holder = None

    def moved(self, seat: int) -> None:
        if not self._secret:
            self.holder = seat

    def follow(self, now: Snapshot) -> None:
        """Once the holder has nothing secret left to do, everyone may look again."""
        if isinstance(now.typed, Draw):
            in_private = now.typed.seen_by or ()
        else:
            in_private = now.to_move if is_private(now.waiting) else ()
        if self._passed_round and self.holder not in in_private and not now.outcome:
            self.holder = None
