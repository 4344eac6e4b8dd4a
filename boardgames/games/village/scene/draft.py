"""A side's orders while they are being chosen, the missions behind them, and warnings."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from boardgames.core.language import tr
from boardgames.core.text import prose, sentence
from boardgames.games.village.rules import events, legal
from boardgames.games.village.rules.actions import WAIT, Orders, is_move
from boardgames.games.village.rules.board import VEHICLES
from boardgames.games.village.rules.land import Land
from boardgames.games.village.rules.view import VillageView
from boardgames.games.village.scene.missions import Forecast, Mission, Pilot
from boardgames.games.village.text import missions as words
from boardgames.games.village.text.refusals import why_not


class _Plan(NamedTuple):
    """What was meant for one turn. Each turn's is kept, so that an undo finds it again."""

    past: tuple[events.VillageEvent, ...]
    missions: dict[str, Mission]
    given: dict[str, str]  # single orders, which no mission changes
    ended: dict[str, Mission]  # in the turn before, and not by a mishap


class Draft:
    """Lasts from turn to turn, so that missions do. It reads only that side's view."""

    def __init__(self, view: VillageView) -> None:
        self._plans: dict[int, _Plan] = {}
        self.open(view)

    @property
    def land(self) -> Land:
        return self.view.land

    def open(self, view: VillageView) -> None:
        self.view, self.pilot, turn = view, Pilot(view), view.common.turn
        if turn not in self._plans or self._plans[turn].past != view.events:
            self._plans[turn] = self._carried_over()
        _, self.missions, self._given, self.ended = self._plans[turn]
        self._work_out()

    def _carried_over(self) -> _Plan:
        view = self.view
        plan = _Plan(view.events, {}, {}, {})
        before = self._plans.get(view.common.turn - 1)
        if before is None:
            return plan
        news = view.events[len(before.past) :]
        mishaps = events.Exploded | events.Captured | events.RanDry
        hit = {event.piece for event in news if isinstance(event, mishaps)}
        done = {(e.piece, e.action, e.place) for e in news if isinstance(e, events.Finished)}
        for name, mission in before.missions.items():
            finished = (name, mission.job, mission.place) in done and not mission.repeats
            if name in hit and not mission.repeats:
                continue
            if finished or self.pilot.is_moot(view.own.pieces[name], mission):
                plan.ended[name] = mission
            else:
                plan.missions[name] = mission
        return plan

    def _work_out(self) -> None:
        own = self.view.own
        self.orders = {
            name: self._given.get(name)
            or (self.pilot.order(piece, self.missions[name]) if name in self.missions else WAIT)
            for name, piece in own.pieces.items()
            if piece.status == "active"
        }
        if own.submitted:
            self.orders = own.submitted.by_piece
        self.forecasts = {
            name: self.pilot.forecast(name, mission, self._given.get(name, ""))
            for name, mission in self.missions.items()
        }

    def give(self, name: str, order: str) -> None:
        """One order, for this turn alone."""
        self.missions.pop(name, None)
        self._given[name] = order
        if order != WAIT:
            here = self.view.own.pieces[name].place
            self.missions[name] = Mission(order) if is_move(order) else Mission(here, order)
        self._changed()

    def send(self, name: str, mission: Mission) -> None:
        self._given.pop(name, None)
        self.missions[name] = mission
        if self.pilot.is_moot(self.view.own.pieces[name], mission):
            del self.missions[name]
        self._changed()

    def _changed(self) -> None:
        self._plans = {n: plan for n, plan in self._plans.items() if n <= self.view.common.turn}
        self._work_out()

    def other_roads(self, name: str) -> Iterator[str]:
        """Those by which its mission would be as quick."""
        if name in self.missions and name not in self._given:
            taken = self.forecasts[name].path
            for road in self.land.roads:
                other = self.missions[name]._replace(via=road)
                if road not in taken and road in self.pilot.forecast(name, other).path:
                    yield road

    def refusal(self, name: str, order: str) -> str:
        own = self.view.own
        return why_not(legal.refusal(own.situation(self.view.common), own.pieces[name], order))

    def action(self) -> Orders:
        return Orders(tuple(self.orders.items()))

    def warning(self, name: str, order: str) -> str:
        """What is bound to go wrong with one order."""
        piece = self.view.own.pieces[name]
        place = order if is_move(order) else piece.place
        burnt = (1 + self.view.common.options.duration(name, order)) * (place != "base")
        strands = name in VEHICLES and piece.fuel - burnt < self.land.distance(name, place, "base")
        return self._warning(name, [order], strands)

    def warning_ahead(self, name: str, forecast: Forecast) -> str:
        return self._warning(name, forecast.path, forecast.strands)

    def _warning(self, name: str, path: Sequence[str], strands: bool) -> str:
        piece = self.view.own.pieces[name]
        if mined := [place for place in path if place in self.pilot.mined(name)]:
            return words.mined(mined[0])
        # V17: the last move, into the base, burns nothing. One that is lost already is let be.
        return (
            words.LOW_FUEL
            if strands and piece.fuel >= self.land.distance(name, piece.place, "base")
            else ""
        )

    def warnings(self) -> dict[str, str]:
        found = {
            name: self.warning(name, order)
            or (self.warning_ahead(name, self.forecasts[name]) if name in self.forecasts else "")
            for name, order in self.orders.items()
        }
        return {name: warning for name, warning in found.items() if warning}

    def describe(self, name: str, *, brief: bool = False) -> str:
        if name in self.missions and name not in self._given:
            place, job, repeats, _ = self.missions[name]
            return words.brief_mission(place, job) if brief else words.mission(place, job, repeats)
        return words.order_title(self.orders[name]) if name in self.orders else tr("No order")

    def preview(self, name: str, mission: Mission) -> str:
        """What would come of a mission."""
        forecast, (place, job, repeats, _) = self.pilot.forecast(name, mission), mission
        if self.pilot.is_moot(self.view.own.pieces[name], mission):
            return words.STAYS
        fuel = forecast.fuel if name in VEHICLES and place != "base" else None
        ahead = words.preview(job, forecast.chores, forecast.turns, forecast.waits, fuel)
        told = prose(sentence(words.mission(place, job, repeats)), ahead)
        warning = self.warning_ahead(name, forecast)
        return prose(tr("{warning}!", warning=warning), told) if warning else told
