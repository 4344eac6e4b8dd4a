"""What a bot in another process is told: one seat's view and actions, as JSON.

That process keeps each seat's past events, so a long game costs no more a move than a short one.
"""

from typing import Any

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from boardgames.core.game import Action, Event, View
from boardgames.core.snapshot import Snapshot


class Briefing(Struct):
    view: Raw  # with only the events after the first `kept`
    kept: int
    actions: Raw


class Briefer:
    """The sending end, which tracks what the `Reader` has."""

    def __init__(self) -> None:
        self._told: dict[int | None, tuple[Event, ...]] = {}

    def brief(self, seen: Snapshot) -> Briefing:
        view, told, encode = seen.view, self._told.get(seen.seat, ()), msgspec.json.encode
        goes_on = 0 < len(told) <= len(view.events) and view.events[len(told) - 1] is told[-1]
        kept, self._told[seen.seat] = len(told) if goes_on else 0, view.events
        news = replace(view, events=view.events[kept:])
        return Briefing(Raw(encode(news)), kept, Raw(encode(list(seen.actions))))

    def forget(self) -> None:
        """For when a briefing may not have been read."""
        self._told.clear()


class Reader:
    def __init__(self) -> None:
        self._past: dict[int | None, tuple[Event, ...]] = {}

    def read(
        self, briefing: Briefing, view_type: type[View], action_type: Any
    ) -> tuple[View, list[Action]]:
        view = msgspec.json.decode(briefing.view, type=view_type)
        events = self._past.get(view.seat, ())[: briefing.kept] + view.events
        self._past[view.seat] = events
        actions = msgspec.json.decode(briefing.actions, type=list[action_type])
        return replace(view, events=events), actions
