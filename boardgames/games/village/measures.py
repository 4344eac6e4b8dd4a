"""What the lab counts in games of Hearts and Minds."""

from collections.abc import Iterator, Sequence

from boardgames.core.language import later
from boardgames.core.measures import Mark, Measure, Sample
from boardgames.games.village.rules.events import Captured, Exploded, Finished, RanDry, VillageEvent
from boardgames.games.village.rules.options import VillageOptions
from boardgames.games.village.rules.state import VillageState
from boardgames.games.village.text.names import title

Events = Sequence[VillageEvent]

_SHEET = 1.5  # the map's width over its height


def _map(options: VillageOptions) -> list[Mark]:
    """A road is coloured between its last two links. The third of a fork is only drawn."""
    points = {place: (x * _SHEET, y) for place, (x, y) in options.land.spots.items()}
    forks, roads = [], []
    for road in options.land.roads:
        *others, start, end = (*options.land.links[road], road)[
            : max(2, len(options.land.links[road]))
        ]
        forks += [Mark("", (points[other], points[road])) for other in others]
        roads.append(Mark(title(road), (points[start], points[road], points[end]), title(road)))
    places = [
        Mark("", (points[place],), title(place))
        for place in options.land.links
        if place not in options.land.roads
    ]
    return forks + roads + places


def _planted(options: VillageOptions, events: Events, state: VillageState) -> list[Sample]:
    plantings = (event for event in events if type(event) is Finished and event.action == "plant")
    return [Sample(title(event.place), 1) for event in plantings]


def _blasts(options: VillageOptions, events: Events, state: VillageState) -> list[Sample]:
    return [Sample(title(event.place), 1) for event in events if type(event) is Exploded]


def _ieds_set_off(options: VillageOptions, events: Events, state: VillageState) -> Iterator[Sample]:
    for blast in _blasts(options, events, state):
        yield Sample(blast.row, 1, out_of=1)
    for ied in state.position.ieds:
        yield Sample(title(ied.road), 0, out_of=1)


def _setbacks(options: VillageOptions, events: Events, state: VillageState) -> Iterator[Sample]:
    for event in events:
        match event:
            case Exploded(piece=piece):
                yield Sample(later("{piece} blown up", piece=title(piece)), 1)
            case RanDry(piece=piece):
                yield Sample(later("{piece} run dry", piece=title(piece)), 1)
            case Captured(piece=piece):
                yield Sample(later("{piece} captured", context="village", piece=title(piece)), 1)


MEASURES = (
    Measure(
        later("Roads that are mined"),
        later("The IEDs that Red plants in each road, in an average game."),
        _planted,
        unit="number",
        marks=_map,
    ),
    Measure(
        later("Where blasts happen"),
        later("The IEDs that Blue sets off on each road, in an average game."),
        _blasts,
        unit="number",
        marks=_map,
    ),
    Measure(
        later("IEDs that go off"),
        later("The share of the IEDs in each road that hit a vehicle before the game ends."),
        _ieds_set_off,
        per_game=False,
    ),
    Measure(
        later("Pieces put out of action"),
        later("How often each piece is blown up, runs dry or is captured, in an average game."),
        _setbacks,
        unit="number",
    ),
)
