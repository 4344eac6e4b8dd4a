"""Reading a seat's past events."""

from collections.abc import Iterator, Sequence

from boardgames.games.village.rules.events import TurnBegan, VillageEvent


def latest(events: Sequence[VillageEvent], turns: int) -> Iterator[VillageEvent]:
    """The events of the last few turns, newest first. Older ones are never touched."""
    for event in reversed(events):
        if type(event) is not TurnBegan:
            yield event
        elif not (turns := turns - 1):
            return


def by_turn(events: Sequence[VillageEvent]) -> list[Sequence[VillageEvent]]:
    """The events of each turn, from turn 1 on."""
    starts = [index for index, event in enumerate(events) if type(event) is TurnBegan]
    return [events[a + 1 : b] for a, b in zip(starts, [*starts[1:], len(events)], strict=False)]
