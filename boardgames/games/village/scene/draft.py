"""A side's orders while they are being chosen: routes over several turns, and warnings."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from boardgames.core.text import counted
from boardgames.games.village.bots.history import latest
from boardgames.games.village.rules import events, legal
from boardgames.games.village.rules.actions import WAIT, Orders
from boardgames.games.village.rules.board import LINKS, VEHICLES, distance, may_enter, way
from boardgames.games.village.rules.position import Piece
from boardgames.games.village.rules.view import VillageView
from boardgames.games.village.text.names import title
from boardgames.games.village.text.refusals import why_not


class Route(NamedTuple):
    turn: int  # in which it was set
    places: tuple[str, ...]  # from where the piece stood then


class Draft:
    """Lasts from turn to turn, so that routes do. It reads only that side's view."""

    def __init__(self, view: VillageView) -> None:
        self._routes: dict[str, Route] = {}
        self._turn = 0
        self.orders: dict[str, str] = {}
        self.open(view)

    def open(self, view: VillageView) -> None:
        """For a new turn, every piece waits unless its route goes on."""
        self._view, turn = view, view.common.turn
        active = [name for name, piece in view.own.pieces.items() if piece.status == "active"]
        if view.own.submitted:
            self.orders = dict(view.own.submitted.items)
        elif (turn, active) != (self._turn, list(self.orders)):
            disturbed = set(_disturbed(view.events))
            self._routes = {
                name: route
                for name, route in self._routes.items()
                if name in active and name not in disturbed and self._goes_on(name, route)
            }
            self.orders = {name: next(iter(self._rest(name)), WAIT) for name in active}
        self._turn = turn

    def _goes_on(self, name: str, route: Route) -> bool:
        done = self._view.common.turn - route.turn
        if not 0 < done < len(route.places) - 1:
            return False
        ahead = set(route.places[done + 1 :])
        return self._piece(name).place == route.places[done] and not ahead & set(self._mined(name))

    def _piece(self, name: str) -> Piece:
        return self._view.own.pieces[name]

    def _mined(self, name: str) -> Sequence[str]:
        return self._view.own.ieds if name in ("patrol", "convoy") else ()

    def _rest(self, name: str) -> tuple[str, ...]:
        route = self._routes.get(name)
        return route.places[self._view.common.turn - route.turn + 1 :] if route else ()

    def path(self, name: str) -> tuple[str, ...]:
        """The places that the piece is to enter, this turn's first."""
        order = self.orders.get(name, WAIT)
        return self._rest(name) or ((order,) if order in LINKS else ())

    def way_to(self, name: str, place: str) -> tuple[str, ...]:
        """A shortest way, round known IEDs if there is one."""
        start = self._piece(name).place
        return way(name, start, place, self._mined(name)) or way(name, start, place) or ()

    def give(self, name: str, order: str) -> None:
        self._routes.pop(name, None)
        self.orders[name] = order

    def send(self, name: str, place: str) -> str:
        """Set a route, or say why there is none."""
        if not may_enter(name, place):
            return self.refusal(name, place)
        path = self.way_to(name, place)
        self.give(name, path[0] if path else WAIT)
        if path[1:]:
            self._routes[name] = Route(self._turn, (self._piece(name).place, *path))
        return ""

    def menu(self, name: str) -> tuple[str, ...]:
        return self._view.menu(name)

    def refusal(self, name: str, order: str) -> str:
        situation = self._view.own.situation(self._view.common)
        return why_not(legal.refusal(situation, self._piece(name), order))

    def action(self) -> Orders:
        return Orders(tuple(self.orders.items()))

    def warning(self, name: str, order: str, path: Sequence[str] = ()) -> str:
        """What is bound to go wrong with an order, or with the route that it starts."""
        piece, path = self._piece(name), path or ((order,) if order in LINKS else ())
        if mined := [place for place in path if place in self._mined(name)]:
            return f"Known IED on {title(mined[0])}"
        if name not in VEHICLES or not _can_get_home(piece, piece.fuel, piece.place):
            return ""
        fuel, place = piece.fuel, piece.place
        stays = 1 + self._view.common.options.duration(name, order)
        for place in path or (piece.place,) * stays:
            fuel -= place != "base"
            if not _can_get_home(piece, fuel, place):
                return "Too little fuel to get home"
        return ""

    def warnings(self) -> dict[str, str]:
        found = {
            name: self.warning(name, order, self.path(name)) for name, order in self.orders.items()
        }
        return {name: warning for name, warning in found.items() if warning}

    def describe(self, name: str) -> str:
        path = self.path(name)
        if path[1:]:
            return f"{title(path[-1])}, {counted(len(path), 'move')}"
        return order_title(self.orders.get(name, WAIT))


def order_title(order: str) -> str:
    return f"To {title(order)}" if order in LINKS else order.capitalize()


def _can_get_home(piece: Piece, fuel: int, place: str) -> bool:
    """V17: the last move, into the base, burns nothing; but a tank at 0 is dry."""
    return fuel >= distance(piece.name, place, "base")


def _disturbed(past: Sequence[events.VillageEvent]) -> Iterator[str]:
    """The pieces to which something happened in the last turn, so that their routes end."""
    for event in latest(past, 1):
        match event:
            case events.Captured():
                yield "patrol"
            case events.Sighted():
                yield "uav"
            case events.Crossed(piece=piece):
                yield piece
