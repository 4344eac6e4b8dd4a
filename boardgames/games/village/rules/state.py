"""The state machine of Hearts and Minds: draw the sites, then take both sides' orders each turn."""

from collections.abc import Sequence

from msgspec.structs import replace

from boardgames.core.chance import Draw, Result
from boardgames.core.game import EVERYTHING, Clock, Decision, Outcome, State, Waiting
from boardgames.core.refusals import RefusedError
from boardgames.games.village.rules import knowledge, legal
from boardgames.games.village.rules.actions import WAIT, Orders, read_orders
from boardgames.games.village.rules.board import (
    BLUE,
    PIECES_OF,
    RED,
    SIDES,
)
from boardgames.games.village.rules.events import SitesDrawn, VillageEvent
from boardgames.games.village.rules.options import VillageOptions
from boardgames.games.village.rules.position import Piece, Position
from boardgames.games.village.rules.resolution import ONLY_RED, Resolution
from boardgames.games.village.rules.view import VillageView

Next = tuple["VillageState", list[VillageEvent]]

BLUE_WINS = ("sentiment", "bankrupt")
_BOTH_DECIDE = Decision((BLUE, RED), private=True)
_ONE_DECIDES = Decision((BLUE,), private=True), Decision((RED,), private=True)


class VillageState(State[Orders, VillageView], frozen=True):
    position: Position

    @classmethod
    def opening(cls, options: VillageOptions) -> "VillageState":
        return cls(Position.opening(options))

    @property
    def waiting(self) -> Waiting:
        position = self.position
        if position.reason:
            return Outcome((BLUE if position.reason in BLUE_WINS else RED,), SIDES, position.reason)
        if not position.maker_site:
            sites = tuple((village, 1) for village in position.villages)
            return Draw("the Bomb Maker’s village", RED, sites, "maker", ONLY_RED)
        blue, red = position.orders
        return _BOTH_DECIDE if blue is red is None else _ONE_DECIDES[BLUE if blue is None else RED]

    @property
    def roles(self) -> tuple[str, ...]:
        return SIDES

    @property
    def length(self) -> int:
        return self.position.played

    @property
    def clock(self) -> Clock | None:
        position = self.position
        if position.options.turn_seconds and position.maker_site and not position.reason:
            return Clock(
                f"turn {position.played + 1}", position.options.turn_seconds, per_seat=True
            )
        return None

    def view(self, seat: int | None, events: tuple[VillageEvent, ...]) -> VillageView:
        position = self.position
        blue = knowledge.blue_knows(position) if seat in (BLUE, EVERYTHING) else None
        red = knowledge.red_knows(position) if seat in (RED, EVERYTHING) else None
        return VillageView(seat, events, knowledge.common(position), blue, red)

    def _active(self, seat: int) -> list[Piece]:
        pieces = self.position.pieces
        return [pieces[name] for name in PIECES_OF[seat] if pieces[name].status == "active"]

    def situation(self, seat: int) -> legal.Situation:
        position = self.position
        if seat == BLUE:
            return legal.Situation(position.options, position.villages, position.stock)
        return legal.Situation(
            position.options,
            position.villages,
            position.balance,
            position.maker_site,
            position.maker,
        )

    def legal_actions(self, seat: int) -> Sequence[Orders]:
        return legal.combinations(self.situation(seat), self.position.pieces, PIECES_OF[seat])

    def automatic_action(self, seat: int) -> Orders | None:
        return None if self._active(seat) else Orders(())

    def read_action(self, seat: int, text: str) -> Orders:
        return read_orders(
            text, [piece.name for piece in self._active(seat)], self.position.land.links
        )

    def after_action(self, seat: int, action: Orders) -> Next:
        self._check(seat, action)
        position = self.position
        if (other := position.orders[1 - seat]) is not None:
            return self._resolved(action, other)
        orders = (action, None) if seat == BLUE else (None, action)
        return VillageState(replace(position, orders=orders)), []

    def after_timeout(self) -> Next:
        """V4: a side that has submitted nothing waits."""
        if self.clock is None:
            raise RefusedError("no_clock")
        blue, red = (
            self.position.orders[seat] or Orders(tuple((p.name, WAIT) for p in self._active(seat)))
            for seat in (BLUE, RED)
        )
        return self._resolved(blue, red)

    def _resolved(self, one: Orders, other: Orders) -> Next:
        resolution = Resolution(self.position, dict(one.items + other.items))
        return VillageState(resolution.now), resolution.events

    def after_chance(self, result: Result) -> Next:
        (site,) = result
        drawn = SitesDrawn(site, self.position.land.bank_of(site), seen_by=ONLY_RED)
        return VillageState(self.position.with_sites(site)), [drawn]

    def _check(self, seat: int, action: Orders) -> None:
        pieces, own, orders = self.position.pieces, PIECES_OF[seat], action.items
        moves = self.position.land.moves
        if len(dict(orders)) < len(orders):
            raise RefusedError("two_orders")
        for name, order in orders:
            if name not in own:
                raise RefusedError("other_side" if name in pieces else "no_such_piece", piece=name)
            piece = pieces[name]
            if piece.status != "active":
                raise RefusedError("not_active", piece=name, status=piece.status)
            if order == WAIT or order in moves(name, piece.place):
                continue
            if refusal := legal.refusal(self.situation(seat), piece, order):
                raise refusal
