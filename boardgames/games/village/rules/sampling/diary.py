"""A seat's past events, sorted by turn and kind."""

from collections.abc import Sequence

from msgspec import Struct

from boardgames.games.village.rules import events
from boardgames.games.village.rules.position import MakerState, Village


class Page(Struct):
    """What the seat saw of one turn. The keys are pieces, except in `villages`."""

    moves: dict[str, events.Moved] = {}
    began: dict[str, str] = {}  # the action
    finished: dict[str, str] = {}
    recovered: set[str] = set()
    ran_dry: set[str] = set()
    blasts: dict[str, str] = {}  # the place
    captures: dict[str, str] = {}
    sightings: dict[str, events.Sighted] = {}
    reports: dict[str, events.Reported] = {}
    villages: dict[str, Village] = {}  # those that changed
    learned: list[events.IedLearned] = []
    maker: MakerState | None = None  # as a captive told it


def read_diary(past: Sequence[events.VillageEvent]) -> list[Page]:
    """A page for each turn, under its number. Page 0 is the set-up."""
    pages = [page := Page()]
    for event in past:
        if type(event) is events.Moved:
            page.moves[event.piece] = event
        elif type(event) is events.TurnBegan:
            pages.append(page := Page())
        elif type(event) is events.Finished:
            page.finished[event.piece] = event.action
        elif type(event) is events.Began:
            page.began[event.piece] = event.action
        elif type(event) is events.VillageChanged:
            page.villages[event.place] = event.village
        elif type(event) is events.Reported:
            page.reports[event.piece] = event
        elif type(event) is events.Sighted:
            page.sightings[event.piece] = event
        elif type(event) is events.Captured:
            page.captures[event.piece] = event.place
        elif type(event) is events.Exploded:
            page.blasts[event.piece] = event.place
        elif type(event) is events.Recovered:
            page.recovered.add(event.piece)
        elif type(event) is events.RanDry:
            page.ran_dry.add(event.piece)
        elif type(event) is events.IedLearned:
            page.learned.append(event)
        elif type(event) is events.MakerTold:
            page.maker = event.maker
    return pages
