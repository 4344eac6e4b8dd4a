"""Where one viewer believes the pieces to be."""

from typing import NamedTuple

from boardgames.core.language import later
from boardgames.games.village.rules import events
from boardgames.games.village.rules.view import VillageView
from boardgames.games.village.text.names import DOING

_SIGHTING_LASTS = 3  # turns; by then the piece could be anywhere


class Counter(NamedTuple):
    place: str
    loaded: bool = False
    out: bool = False  # of action
    note: str = ""  # under an old sighting, its turn; under a watched vehicle, what it does
    past: bool = False


def counters_in(view: VillageView) -> dict[str, Counter]:
    """Recent sightings and reports first, then all that is in plain sight."""
    counters: dict[str, Counter] = {}
    for event in view.events:
        if isinstance(event, events.Sighted | events.Reported):
            if event.turn + _SIGHTING_LASTS <= view.common.played:
                continue
            doing = DOING.get(event.doing, "") if isinstance(event, events.Reported) else ""
            note = (
                later("T{turn}, {activity}", turn=event.turn, activity=doing)
                if doing
                else later("T{turn}", turn=event.turn)
            )
            counters[event.piece] = Counter(event.place, note=note, past=True)
        elif isinstance(event, events.Captured | events.Exploded):
            counters.pop(event.piece, None)
    if view.red:
        for name, seen in view.red.vehicles.items():
            counters[name] = Counter(seen.place, note=DOING.get(seen.doing, ""))
    for piece in view.pieces:
        counters[piece.name] = Counter(piece.place, piece.loaded, not piece.on_the_map)
    return counters
