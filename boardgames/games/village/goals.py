"""What a challenge of Hearts and Minds can ask for. A target is a piece, and so many turns."""

from collections.abc import Hashable, Iterable, Sequence
from itertools import product
from random import Random
from typing import ClassVar

from boardgames.core.game import Action
from boardgames.core.goals import Goal, Goals
from boardgames.core.language import later, plural, tr
from boardgames.core.text import capital, listing, prose
from boardgames.games.village.bots.habits import heedless
from boardgames.games.village.rules import legal
from boardgames.games.village.rules.actions import WAIT, Orders
from boardgames.games.village.rules.board import BLUE, PIECES_OF, RED
from boardgames.games.village.rules.options import QUICK
from boardgames.games.village.rules.position import Piece, Position
from boardgames.games.village.rules.state import VillageState
from boardgames.games.village.rules.titles import THE
from boardgames.games.village.text.names import title

_TURNS = range(2, 6)
_MISHAPS = {
    "disabled": later("{piece} could be hit by an IED."),
    "dry": later("{piece} could be left without fuel."),
    "captured": later("{piece} could be captured."),
}


class _Errand(Goal[VillageState]):
    """Only a few pieces take orders. The others could change nothing in so few turns."""

    has_secrets = True
    side: ClassVar[int]
    pieces: ClassVar[Sequence[str]]  # that it can be about
    opposed_by: ClassVar[Sequence[str]]

    def __init__(self, start: VillageState, seat: int, target: str) -> None:
        super().__init__(start, seat, target)
        self.piece, turns = target.split()
        self._was, self._last = start.position, start.length + int(turns)
        self._turns = int(turns)
        self._own = {"patrol", self.piece} if seat == BLUE else {self.piece}

    @classmethod
    def targets(cls, state: VillageState, seat: int) -> Iterable[str]:
        now = state.position
        is_open = now.orders == (None, None) and (seat == BLUE or now.options.red_sees_all)
        for name in cls.pieces if seat == cls.side and is_open else ():
            if (piece := now.pieces[name]).status == "active":
                least = cls.turns_needed(now, piece)
                yield from (f"{name} {n}" for n in _TURNS if 0 < least <= n <= least + 2)

    @classmethod
    def turns_needed(cls, now: Position, piece: Piece) -> int:
        """At the least; 0 where the errand makes no sense."""
        raise NotImplementedError

    @classmethod
    def ends(cls, now: Position) -> Sequence[str]:
        """Where the errand can be done."""
        raise NotImplementedError

    @classmethod
    def _trip(cls, now: Position, piece: Piece) -> int:
        return min(
            (now.land.distance(piece.name, piece.place, end) for end in cls.ends(now)), default=0
        )

    def is_done(self, now: Position) -> bool:
        return not now.pieces[self.piece].loaded

    def mishap(self, now: Position) -> str:
        piece = now.pieces[self.piece]
        return capital(_MISHAPS.get(piece.status, "").format(piece=THE[piece.name]))

    def result(self, state: VillageState) -> bool | None:
        now = state.position
        if self.is_done(now) and not self.mishap(now):
            return True
        piece = now.pieces[self.piece]
        due = piece.until if piece.status == "busy" else now.played + self.turns_needed(now, piece)
        is_late = now.played >= self._last or due > self._last
        return False if self.mishap(now) or now.reason or is_late else None

    def failure(self, end: VillageState) -> str:
        lost = tr("That could end the game first.") if end.position.reason else ""
        return (
            self.mishap(end.position)
            or lost
            or tr("That leaves no sure way in the turns that remain.")
        )

    @property
    def terms(self) -> str:
        names = listing(THE[name] for name in PIECES_OF[self.seat] if name in self._own)
        sure = (
            tr("It must work wherever hidden IEDs may lie.")
            if self.seat == BLUE
            else tr("It must work whatever Blue does.")
        )
        return prose(sure, tr("Orders count only for {pieces}.", pieces=names))

    def choices(self, state: VillageState, seat: int) -> Sequence[Action]:
        now, ordered = state.position, self._own if seat == self.seat else self.opposed_by
        active = (now.pieces[n] for n in PIECES_OF[seat] if now.pieces[n].status == "active")
        situation = state.situation(seat)
        menus = [
            [(piece.name, order) for order in legal.menu(situation, piece)]
            for piece in active
            if piece.name in ordered
        ]
        return list(map(Orders, product(*menus)))

    def essence(self, action: Orders) -> Orders:
        return Orders(tuple(item for item in action.items if item[0] in self._own))

    def seen(self, state: VillageState) -> Hashable:
        now = state.position
        watched = self.opposed_by if self.seat == RED else ()
        places = [now.pieces[name].place for name in watched]
        return (
            *(now.pieces[name] for name in sorted(self._own)),
            *places,
            *(i for i in now.ieds if i.known),
        )

    def obvious(self) -> Sequence[Action]:
        """Straight there, while the others go about their routine."""
        now, view = self._was, self.start.view(self.seat, ())
        piece = now.pieces[self.piece]
        ways = (now.land.way(piece.name, piece.place, end, ()) for end in self.ends(now))
        way = min((each for each in ways if each is not None), key=len)
        order = way[0] if way else legal.menu(self.start.situation(self.seat), piece)[-1]
        routines = (heedless(view, (), Random(seed)).by_piece for seed in range(3))
        return [Orders(tuple((each | {piece.name: order}).items())) for each in routines]

    def _way(self, action: Orders) -> str:
        return action.by_piece.get(self.piece, WAIT)


class Deliver(_Errand):
    kind, side, pieces, opposed_by = "deliver", BLUE, ("convoy",), ("digger",)

    @classmethod
    def ends(cls, now: Position) -> Sequence[str]:
        wanting = [name for name, each in now.villages.items() if each.state != "won"]
        return sorted(wanting, key=lambda name: now.villages[name].state != "wants_aid")

    @classmethod
    def turns_needed(cls, now: Position, piece: Piece) -> int:
        return (cls._trip(now, piece) + 1 + now.options.deliver_turns) * piece.loaded

    @property
    def task(self) -> str:
        return plural(
            "get the Convoy through to deliver its aid within {n} turn",
            "get the Convoy through to deliver its aid within {n} turns",
            self._turns,
        )

    @property
    def hint(self) -> str:
        return tr(
            "Which roads may be mined? A Patrol that enters a road with the Convoy takes the blast."
        )

    def reason(self, action: Orders, end: VillageState) -> str:
        was, now = self._was.villages, end.position.villages
        village = next(name for name in now if now[name].sentiment > was[name].sentiment)
        way = self._way(action)
        escort = way in self._was.land.roads and action.by_piece.get("patrol") == way
        sweeps = tr("The Patrol goes with it, and would take any blast.") if escort else ""
        return prose(
            sweeps,
            tr(
                "No IED that Red can have laid keeps the aid from {village}.",
                village=title(village),
            ),
        )


class Home(_Errand):
    kind, side, pieces, opposed_by = "home", BLUE, ("convoy", "patrol"), ("digger",)

    @classmethod
    def ends(cls, now: Position) -> Sequence[str]:
        return ["base"]

    @classmethod
    def turns_needed(cls, now: Position, piece: Piece) -> int:
        return cls._trip(now, piece)

    @property
    def task(self) -> str:
        return plural(
            "bring {vehicle} safely back to the base within {n} turn",
            "bring {vehicle} safely back to the base within {n} turns",
            self._turns,
            vehicle=THE[self.piece],
        )

    @property
    def hint(self) -> str:
        return tr(
            "The log tells where an IED may be: Red must have had the time to walk there and dig."
        )

    def is_done(self, now: Position) -> bool:
        return now.pieces[self.piece].place == "base"

    def reason(self, action: Orders, end: VillageState) -> str:
        mined = dict.fromkeys(title(ied.road) for ied in self._was.ieds if ied.known)
        known = plural(
            "{roads} is known to be mined.",
            "{roads} are known to be mined.",
            len(mined),
            roads=listing(mined),
        )
        safe = tr("That way it meets no IED that Red can have laid, and its fuel lasts.")
        return prose(known, safe) if mined else safe


class HandOver(_Errand):
    kind, side, pieces, opposed_by = "hand_over", RED, ("financier", "smuggler"), ("patrol",)

    @classmethod
    def ends(cls, now: Position) -> Sequence[str]:
        return [now.maker_site]

    @classmethod
    def turns_needed(cls, now: Position, piece: Piece) -> int:
        is_wanted = now.maker == ("wants_money" if piece.name == "financier" else "wants_supplies")
        return (cls._trip(now, piece) + 1) * (piece.loaded and is_wanted)

    @property
    def task(self) -> str:
        if self.piece == "financier":
            return plural(
                "bring the money to the Bomb Maker within {n} turn",
                "bring the money to the Bomb Maker within {n} turns",
                self._turns,
            )
        return plural(
            "bring the supplies to the Bomb Maker within {n} turn",
            "bring the supplies to the Bomb Maker within {n} turns",
            self._turns,
        )

    @property
    def hint(self) -> str:
        return tr("The Patrol captures nobody at home, nor while it talks. And its fuel runs out.")

    def reason(self, action: Orders, end: VillageState) -> str:
        return _patrols_plight(self._was, self.piece)


class Plant(_Errand):
    kind, side, pieces, opposed_by = "plant", RED, ("digger",), ("patrol",)

    @classmethod
    def ends(cls, now: Position) -> Sequence[str]:
        return sorted(now.land.roads, key=lambda road: "base" not in now.land.links[road])

    @classmethod
    def turns_needed(cls, now: Position, piece: Piece) -> int:
        return (cls._trip(now, piece) + 1 + now.options.plant_turns) * piece.loaded

    @property
    def task(self) -> str:
        return plural(
            "plant the Digger’s IED within {n} turn",
            "plant the Digger’s IED within {n} turns",
            self._turns,
        )

    @property
    def hint(self) -> str:
        return tr(
            "Digging takes time. Count the Patrol’s moves to each road, and the IEDs in its way."
        )

    def reason(self, action: Orders, end: VillageState) -> str:
        return _patrols_plight(self._was, self.piece)


def _patrols_plight(now: Position, agent: str) -> str:
    patrol = now.pieces["patrol"]
    words = (
        later(
            "The Patrol is holding talks in {place}, and whichever way it turns, {agent} has an "
            "answer."
        )
        if patrol.task == "engage"
        else later(
            "The Patrol starts from {place}, and whichever way it turns, {agent} has an answer."
        )
    )
    return words.format(place=title(patrol.place), agent=THE[agent])


GOALS = Goals((Deliver, Home, HandOver, Plant), seams=[QUICK.options])
