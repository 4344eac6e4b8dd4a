"""Where a battle is fought: the look that a scenario gets, and the lie of its ground."""

import re
from math import sin
from typing import NamedTuple

from boardgames.games.infinite.content.scenarios import Deliver, Hold, Map, Reach, Scenario
from boardgames.games.infinite.rules import board
from boardgames.games.infinite.rules.board import Cell


class Floor(NamedTuple):
    colour: str
    detail: str  # a sprite that is strewn over it


class Look(NamedTuple):
    name: str  # of its sprites
    ground: Floor
    patch: Floor
    paving: Floor  # of its landmarks
    cliff: str
    block: str  # what scenery stands on
    beyond: str
    words: str  # in a title or story that call for it


MEADOW = Look(
    "meadow",
    Floor("#9cc56b", "grass"),
    Floor("#b4cf78", "flowers"),
    Floor("#d3c08c", "pebbles"),
    "#7d5c3e",
    "#66775a",
    "#2f6149",
    "meadow|forest|wood|farm|field",
)
HIGHLAND = Look(
    "highland",
    Floor("#d0c67c", "grass"),
    Floor("#b7c074", "heather"),
    Floor("#ddd6bf", "flagstones"),
    "#6e665f",
    "#6f7058",
    "#4d6285",
    "hill|mountain|moor|highland|peak",
)
DESERT = Look(
    "desert",
    Floor("#ebca8c", "ripples"),
    Floor("#e2b97b", "cracks"),
    Floor("#f5e5bd", "pebbles"),
    "#a85a36",
    "#9c5c38",
    "#8a4d38",
    "desert|canyon|sand|dune|oasis|mars",
)
BANK = Look(
    "bank",
    Floor("#dcd5c4", "veins"),
    Floor("#c5cabf", "veins"),
    Floor("#e9cf88", "coins"),
    "#8a5646",
    "#4d5a6c",
    "#3a4160",
    "bank|vault|city|town|street|palace|museum|station",
)
ISLAND = Look(
    "island",
    Floor("#8ccd8a", "grass"),
    Floor("#f0e0ac", "shells"),
    Floor("#cfb283", "planks"),
    "#b8925c",
    "#5d7350",
    "#17708f",
    "island|sea|beach|pirate|harbour|jungle|coast",
)
WINTER = Look(
    "winter",
    Floor("#e4edf3", "drifts"),
    Floor("#c8deec", "cracks"),
    Floor("#c3c8d0", "flagstones"),
    "#6f8cab",
    "#62799a",
    "#3c5578",
    "winter|snow|ice|frozen|frost|arctic",
)
LOOKS = (BANK, WINTER, DESERT, ISLAND, HIGHLAND, MEADOW)


class Place(NamedTuple):
    look: Look
    paved: frozenset[Cell] = frozenset()

    def floor(self, cell: Cell) -> Floor:
        if cell in self.paved:
            return self.look.paving
        x, y = 1.5 * cell[0], 1.73 * cell[1] + 0.87 * cell[0]
        swell = sin(0.55 * x + 0.3 * y + 1) + sin(0.5 * y - 0.35 * x + 2.4)
        ring = board.distance(cell, board.CENTRE)
        if self.look is BANK:
            patched = (cell[0] - cell[1]) % 3 == 0
        elif self.look is ISLAND:
            patched = ring + swell / 2 > 5
        else:
            patched = swell > 0.45
        return self.look.patch if patched else self.look.ground


def look_named(words: str) -> Look | None:
    return next((each for each in LOOKS if re.search(rf"(?i)\b({each.words})s?\b", words)), None)


def place_for(game_map: Map, scenario: Scenario | None = None) -> Place:
    """By the words of its title, story or map, and otherwise by how it is won."""
    if scenario is None:
        return Place(look_named(game_map.title) or MEADOW)
    named = look_named(scenario.title) or look_named(scenario.story) or look_named(game_map.title)
    return Place(named or _look_of_aims(scenario), frozenset(_landmarks(scenario)))


def _look_of_aims(scenario: Scenario) -> Look:
    aims = {type(aim) for team in scenario.teams for aim in team.objectives}
    for aim, look in ((Hold, HIGHLAND), (Reach, DESERT), (Deliver, ISLAND)):
        if aim in aims:
            return look
    return MEADOW if any(team.income for team in scenario.teams) else WINTER


def _landmarks(scenario: Scenario) -> set[Cell]:
    """A court round each token, the zones to hold, and a road for whoever must get somewhere."""
    cells = {cell for token in scenario.tokens for cell in board.within(token.cell, 1)}
    starts = {unit.tag: unit.cell for unit in scenario.units}
    for aim in (aim for team in scenario.teams for aim in team.objectives):
        if isinstance(aim, Hold):
            cells.update(scenario.zones.get(aim.zone, ()))
        elif isinstance(aim, Reach) and aim.tag in starts and scenario.zones.get(aim.zone):
            cells.update(_road(starts[aim.tag], scenario.zones[aim.zone]))
    return cells


def _road(start: Cell, zone: tuple[Cell, ...]) -> list[Cell]:
    end = min(zone, key=lambda cell: sum(board.distance(cell, other) ** 2 for other in zone))
    road = [start]
    while road[-1] != end:
        road.append(min(board.NEIGHBOURS[road[-1]], key=lambda cell: _apart(cell, end)))
    return road


def _apart(a: Cell, b: Cell) -> int:
    """The square of the distance as the crow flies."""
    q, r = a[0] - b[0], a[1] - b[1]
    return q * q + q * r + r * r
