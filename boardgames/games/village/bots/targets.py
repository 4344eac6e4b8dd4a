"""What one more IED in each road is worth to Red."""

from collections import Counter

from boardgames.games.village.bots.history import by_turn
from boardgames.games.village.rules import events
from boardgames.games.village.rules.board import VEHICLES
from boardgames.games.village.rules.view import VillageView

_FADING = 0.93  # what is left of a road's traffic after a turn
_GAIN = 0.4  # the traffic that one vehicle adds
_USUAL = 1.0  # the traffic expected on a road from the base to a village that is not won
_BYWAY = 0.15  # and on any other road
_ALREADY_HIDDEN = 0.4  # for each IED there that Blue does not know of
_ALREADY_KNOWN = 0.15


def road_values(view: VillageView) -> dict[str, float]:
    """Each road's worth, as a share of the best road's."""
    assert view.red is not None
    traffic, known = _review(view)
    values = {}
    for road in view.land.roads:
        ends = [
            view.common.villages[end] for end in view.land.links[road] if end in view.land.villages
        ]
        needed = any(village.state != "won" for village in ends)
        if not needed:
            value = _BYWAY * (_USUAL + traffic[road])
        else:
            value = (_USUAL if "base" in view.land.links[road] else _BYWAY) + traffic[road]
        hidden = view.red.ieds.count(road) - known[road]
        values[road] = value * _ALREADY_HIDDEN**hidden * _ALREADY_KNOWN ** known[road]
    return {road: value / max(values.values()) for road, value in values.items()}


def _review(view: VillageView) -> tuple[dict[str, float], Counter[str]]:
    """Each road's recent traffic, and the IEDs that Blue must know of by V14 and V16."""
    traffic = dict.fromkeys(view.land.roads, 0.0)
    known: Counter[str] = Counter(view.land.mined)
    hidden: list[str] = []  # oldest first
    uav, was_watched, site_told = view.land.start_of("uav"), "", False
    for turn, happened in enumerate(by_turn(view.events), 1):
        for event in happened:
            if type(event) is events.Moved and event.piece == "uav":
                uav = event.end
            elif (
                type(event) is events.Moved
                and event.piece in VEHICLES
                and event.end in view.land.roads
            ):
                traffic[event.end] += _GAIN * _FADING ** (view.common.played - turn)
            elif type(event) is events.Finished and event.action == "plant":
                if event.place in (uav, was_watched):
                    known[event.place] += 1
                else:
                    hidden.append(event.place)
            elif type(event) is events.Captured:
                if site_told and hidden:
                    known[hidden.pop(0)] += 1
                site_told = True
            elif type(event) is events.Exploded:
                if known[event.place]:
                    known[event.place] -= 1
                elif event.place in hidden:
                    hidden.remove(event.place)
        was_watched = uav if view.common.options.plant_turns else ""
    return traffic, known
