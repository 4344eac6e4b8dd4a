"""Run until something happens: when a side's turns may play themselves, and why they stop."""

from collections.abc import Iterator

from boardgames.games.village.bots.history import latest
from boardgames.games.village.rules import events
from boardgames.games.village.rules.board import VEHICLES
from boardgames.games.village.scene.draft import Draft
from boardgames.games.village.text import missions as words
from boardgames.games.village.text.events import line

_LONGEST_LULL = 12  # turns without a job done, after which the orders must be stuck
_LONGEST_HOLD_UP = 3  # turns
_ALARMS = (events.Exploded, events.Captured, events.RanDry, events.IedLearned, events.SiteTold)


class Run:
    """`reasons` say why it last stopped, for as long as that turn is being ordered."""

    def __init__(self, draft: Draft) -> None:
        self._draft, self.going, self._stopping = draft, False, False
        self.reasons: list[str] = []
        self._turn, self._lull = draft.view.common.turn, 0
        self._warned: dict[str, str] = {}
        self._held_up: dict[str, int] = {}

    def start(self) -> None:
        self.going, self.reasons, self._lull, self._held_up = True, [], 0, {}
        self._warned, self._stopping = self._draft.warnings(), False

    def stop(self) -> None:
        """The turn that is under way is still played, and its news told."""
        self.going, self._stopping, self.reasons = False, True, [*self.reasons, words.INTERRUPTED]

    def follow(self) -> None:
        """After the draft has been opened for a view."""
        before, self._turn = self._turn, self._draft.view.common.turn
        if self._turn == before:
            return
        stopping, self._stopping = self._stopping, False
        if not (self.going or stopping) or self._turn != before + 1:
            self.going, self.reasons = False, []
            return
        self.reasons = list(dict.fromkeys([*self.reasons, *self._news(), *self._worries()]))
        # While no piece can take an order there is nothing to decide, so the news waits.
        self.going = not (stopping or (self.reasons and self._draft.orders))

    def _news(self) -> Iterator[str]:
        draft, past = self._draft, self._draft.view.events
        last = list(latest(past, 1))
        earlier = list(latest(past, 2))[len(last) :]
        in_sight = {event.piece for event in earlier if isinstance(event, events.Sighted)}
        self._lull += 1
        for event in reversed(last):
            match event:
                case events.Sighted(piece=piece) if piece not in in_sight:
                    yield line(event, ())
                case events.Reported(piece="patrol", doing=""):
                    yield line(event, ())
                case events.Recovered(piece=piece) if piece not in draft.missions:
                    yield line(event, ())
                case events.IedBuilt() if "digger" not in draft.missions:
                    yield line(event, ())
                case events.Finished(action=action) if action != "refuel":
                    self._lull = 0
                case _ if isinstance(event, _ALARMS):
                    yield line(event, ())
        for name, mission in draft.ended.items():
            village = draft.view.common.villages.get(mission.place)
            won = bool(mission.job) and name in VEHICLES and village and village.state == "won"
            yield words.ended(name, mission.place, mission.job, bool(won))
        if self._lull == _LONGEST_LULL:
            yield words.lull(_LONGEST_LULL)

    def _worries(self) -> Iterator[str]:
        draft = self._draft
        known, self._warned = self._warned, draft.warnings()
        for name, warning in self._warned.items():
            if known.get(name) != warning:
                yield words.warned(name, warning)
        self._held_up = {
            name: self._held_up.get(name, 0) + 1
            for name, mission in draft.missions.items()
            if draft.pilot.is_held_up(draft.view.own.pieces[name], mission)
            and draft.pilot.is_ready(name, mission)
        }
        for name, turns in self._held_up.items():
            if turns == _LONGEST_HOLD_UP:
                yield words.held_up(name)
