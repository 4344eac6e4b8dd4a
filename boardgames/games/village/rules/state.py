"""The state machine of Hearts and Minds: draw the sites, then take both sides' orders each turn."""

from collections.abc import Container, Sequence
from random import Random

from msgspec.structs import replace

from boardgames.core.chance import Draw, Result
from boardgames.core.errors import IllegalStepError
from boardgames.core.game import EVERYTHING, Clock, Decision, Outcome, State, View, Waiting
from boardgames.core.text import listing, quote
from boardgames.games.village.rules import legal
from boardgames.games.village.rules import view as knowledge
from boardgames.games.village.rules.actions import WAIT, Combinations, Orders, read_orders
from boardgames.games.village.rules.board import (
    AGENTS,
    BLUE,
    LINKS,
    PIECES_OF,
    RED,
    SIDES,
    VEHICLES,
    VILLAGES,
    home_of,
    moves,
    way,
)
from boardgames.games.village.rules.events import SitesDrawn, VillageEvent
from boardgames.games.village.rules.options import VillageOptions
from boardgames.games.village.rules.position import Piece, Village, World
from boardgames.games.village.rules.resolution import ONLY_RED, Turn
from boardgames.games.village.rules.sampling import sample_world
from boardgames.games.village.rules.view import BlueKnows, Common, RedKnows

Next = tuple["VillageState", list[VillageEvent]]

_BLUE_WINS = ("sentiment", "bankrupt")
_SITE_DRAW = Draw(
    "the Bomb Maker’s village", RED, tuple((v, 1) for v in VILLAGES), "maker", ONLY_RED
)
_BOTH_DECIDE = Decision((BLUE, RED), private=True)
_ONE_DECIDES = Decision((BLUE,), private=True), Decision((RED,), private=True)


class VillageView(View, frozen=True):
    """A seat has its own side's half, an onlooker neither, and the view of everything both."""

    events: tuple[VillageEvent, ...]
    common: Common
    blue: BlueKnows | None
    red: RedKnows | None

    @property
    def own(self) -> BlueKnows | RedKnows:
        side = self.blue if self.seat == BLUE else self.red
        assert side is not None
        return side

    @property
    def pieces(self) -> list[Piece]:
        """Those that the viewer knows all about."""
        return [piece for side in (self.blue, self.red) if side for piece in side.pieces.values()]

    def menu(self, piece: str) -> tuple[str, ...]:
        """The legal orders of one of the seat's pieces; none unless it is active."""
        found = self.own.pieces[piece]
        if found.status != "active":
            return ()
        return legal.menu(self.own.situation(self.common), found)

    def way(self, piece: str, place: str, avoid: Container[str] = ()) -> tuple[str, ...] | None:
        """The moves that take one of the seat's pieces to a place soonest; None if none do."""
        if place not in LINKS:
            raise ValueError(f"there is no place {place!r}; the places are {listing(LINKS)}")
        return way(piece, self.own.pieces[piece].place, place, avoid)

    def sample(self, rng: Random) -> "VillageState":
        return VillageState(sample_world(self.common, self.blue, self.red, self.events, rng))


class VillageState(State[Orders, VillageView], frozen=True):
    world: World

    @classmethod
    def opening(cls, options: VillageOptions) -> "VillageState":
        vehicles = {name: Piece(name, "base", options.of(name, "fuel")) for name in VEHICLES}
        villages = dict.fromkeys(VILLAGES, Village(options.sentiment_start))
        funds = options.aid_start, options.bank_start
        return cls(World(options, vehicles, villages, options.strength_start, *funds))

    @property
    def waiting(self) -> Waiting:
        world = self.world
        if world.reason:
            return Outcome((BLUE if world.reason in _BLUE_WINS else RED,), SIDES, world.reason)
        if not world.maker_site:
            return _SITE_DRAW
        blue, red = world.orders
        return _BOTH_DECIDE if blue is red is None else _ONE_DECIDES[BLUE if blue is None else RED]

    @property
    def roles(self) -> tuple[str, ...]:
        return SIDES

    @property
    def length(self) -> int:
        return self.world.played

    @property
    def clock(self) -> Clock | None:
        world = self.world
        if world.options.turn_seconds and world.maker_site and not world.reason:
            return Clock(f"turn {world.played + 1}", world.options.turn_seconds, per_seat=True)
        return None

    def view(self, seat: int | None, events: tuple[VillageEvent, ...]) -> VillageView:
        world = self.world
        blue = knowledge.blue_knows(world) if seat in (BLUE, EVERYTHING) else None
        red = knowledge.red_knows(world) if seat in (RED, EVERYTHING) else None
        return VillageView(seat, events, knowledge.common(world), blue, red)

    def _active(self, seat: int) -> list[Piece]:
        pieces = self.world.pieces
        return [pieces[name] for name in PIECES_OF[seat] if pieces[name].status == "active"]

    def _situation(self, seat: int) -> legal.Situation:
        world = self.world
        if seat == BLUE:
            return legal.Situation(world.options, world.villages, world.stock)
        return legal.Situation(
            world.options, world.villages, world.balance, world.maker_site, world.maker
        )

    def legal_actions(self, seat: int) -> Sequence[Orders]:
        situation = self._situation(seat)
        return Combinations([legal.choices(situation, piece) for piece in self._active(seat)])

    def automatic_action(self, seat: int) -> Orders | None:
        return None if self._active(seat) else Orders(())

    def read_action(self, seat: int, text: str) -> Orders:
        return read_orders(text, [piece.name for piece in self._active(seat)])

    def after_action(self, seat: int, action: Orders) -> Next:
        self._check(seat, action)
        blue, red = self.world.orders
        return self._submitted(*((action, red) if seat == BLUE else (blue, action)))

    def after_timeout(self) -> Next:
        """V4: a side that has submitted nothing waits."""
        if self.clock is None:
            raise IllegalStepError("no clock is running (V4)")
        blue, red = (
            self.world.orders[seat] or Orders(tuple((p.name, WAIT) for p in self._active(seat)))
            for seat in (BLUE, RED)
        )
        return self._submitted(blue, red)

    def _submitted(self, blue: Orders | None, red: Orders | None) -> Next:
        if blue is None or red is None:
            return VillageState(replace(self.world, orders=(blue, red))), []
        turn = Turn(self.world, dict(blue.items + red.items))
        return VillageState(turn.now), turn.events

    def after_chance(self, result: Result) -> Next:
        (site,) = result
        agents = {name: Piece(name, home_of(name, site)) for name in AGENTS}
        world = replace(self.world, maker_site=site, pieces=self.world.pieces | agents)
        return VillageState(world), [SitesDrawn(site, seen_by=ONLY_RED)]

    def _check(self, seat: int, action: Orders) -> None:
        pieces, own = self.world.pieces, PIECES_OF[seat]
        if len(dict(action.items)) < len(action.items):
            raise IllegalStepError("a piece is given two orders (V3)")
        for name, order in action.items:
            if name not in pieces:
                raise IllegalStepError(f"there is no piece {quote(name)} (V3)")
            if name not in own:
                raise IllegalStepError(f"{name} belongs to the other side (V3)")
            piece = pieces[name]
            if piece.status != "active":
                raise IllegalStepError(f"{name} is {piece.status}, and takes no order (V3)")
            if order == WAIT or order in moves(name, piece.place):
                continue
            if reason := legal.refusal(self._situation(seat), piece, order):
                raise IllegalStepError(f"{name}:{order} is not possible: {reason} (V5)")
