"""Reading a seat's past events."""

from collections.abc import Iterator, Sequence

from boardgames.games.village.events import TurnBegan, VillageEvent


def latest(events: Sequence[VillageEvent], turns: int) -> Iterator[VillageEvent]:
    """The events of the last few turns, newest first. Older ones are never touched."""
    for event in reversed(events):
        if type(event) is not TurnBegan:
            yield event
        elif not (turns := turns - 1):
            return
