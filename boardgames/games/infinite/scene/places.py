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
    crest: str  # the emblem that is inlaid in its landmarks
    words: str  # in a title or story that call for it


MEADOW = Look(
    "meadow",
    Floor("#9cc56b", "grass"),
    Floor("#b3d47a", "flowers"),
    Floor("#d3c08c", "pebbles"),
    "#7d5c3e",
    "#566850",
    "#2f6149",
    "sword",
    "meadow|forest|wood|farm|field",
)
HIGHLAND = Look(
    "highland",
    Floor("#a9bf86", "grass"),
    Floor("#bfcb8e", "heather"),
    Floor("#e0dccd", "flagstones"),
    "#6e665f",
    "#667060",
    "#4d6285",
    "crown",
    "hill|mountain|moor|highland|peak",
)
DESERT = Look(
    "desert",
    Floor("#ebca8c", "ripples"),
    Floor("#e0b67a", "cracks"),
    Floor("#f7ebcb", "ruts"),
    "#a85a36",
    "#9c5c38",
    "#8a4d38",
    "horse",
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
    "star",
    "bank|vault|city|town|street|palace|museum|station",
)
ISLAND = Look(
    "island",
    Floor("#f0e0ac", "shells"),
    Floor("#93cf88", "grass"),
    Floor("#cfb283", "planks"),
    "#b8925c",
    "#5d7350",
    "#17708f",
    "anchor",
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
    "shield",
    "winter|snow|ice|frozen|frost|arctic",
)
LOOKS = (BANK, WINTER, DESERT, ISLAND, HIGHLAND, MEADOW)


class Place(NamedTuple):
    look: Look
    paved: frozenset[Cell] = frozenset()
    landmarks: tuple[Cell, ...] = ()

    def floor(self, cell: Cell) -> Floor:
        if cell in self.paved:
            return self.look.paving
        x, y = 1.5 * cell[0], 1.73 * cell[1] + 0.87 * cell[0]
        swell = sin(0.55 * x + 0.3 * y + 1) + sin(0.5 * y - 0.35 * x + 2.4)
        ring = board.distance(cell, board.CENTRE)
        if self.look is BANK:
            patched = (cell[0] - cell[1]) % 3 == 0
        elif self.look is ISLAND:
            patched = ring < board.RADIUS and ring + swell / 2 <= 5
        else:
            patched = ring < board.RADIUS and swell > 0.3
        return self.look.patch if patched else self.look.ground


def look_named(words: str) -> Look | None:
    return next((each for each in LOOKS if re.search(rf"(?i)\b({each.words})s?\b", words)), None)


def place_for(game_map: Map, scenario: Scenario | None = None) -> Place:
    """By the words of its title, story or map, and otherwise by how it is won."""
    if scenario is None:
        return Place(look_named(game_map.title) or MEADOW)
    named = look_named(scenario.title) or look_named(scenario.story) or look_named(game_map.title)
    return Place(named or _look_of_aims(scenario), *_landmarks(scenario))


def _look_of_aims(scenario: Scenario) -> Look:
    aims = {type(aim) for team in scenario.teams for aim in team.objectives}
    for aim, look in ((Hold, HIGHLAND), (Reach, DESERT), (Deliver, ISLAND)):
        if aim in aims:
            return look
    return MEADOW if any(team.income for team in scenario.teams) else WINTER


def _landmarks(scenario: Scenario) -> tuple[frozenset[Cell], tuple[Cell, ...]]:
    """A court round each token, the zones to hold, and a road for whoever must get somewhere."""
    middles = [token.cell for token in scenario.tokens]
    paved = {cell for middle in middles for cell in board.within(middle, 1)}
    starts = {unit.tag: unit.cell for unit in scenario.units}
    for aim in (aim for team in scenario.teams for aim in team.objectives):
        if isinstance(aim, Hold | Reach) and (zone := scenario.zones.get(aim.zone)):
            middles.append(_middle(zone))
            if isinstance(aim, Hold):
                paved.update(zone)
            elif aim.tag in starts:
                paved.update(_road(starts[aim.tag], middles[-1]))
    if not middles:
        return frozenset(board.within(board.CENTRE, 1)), (board.CENTRE,)
    return frozenset(paved), tuple(dict.fromkeys(middles))


def _middle(zone: tuple[Cell, ...]) -> Cell:
    return min(zone, key=lambda cell: sum(_apart(cell, other) for other in zone))


def _road(start: Cell, end: Cell) -> list[Cell]:
    road = [start]
    while road[-1] != end:
        road.append(min(board.NEIGHBOURS[road[-1]], key=lambda cell: _apart(cell, end)))
    return road


def _apart(a: Cell, b: Cell) -> int:
    """The square of the distance as the crow flies."""
    q, r = a[0] - b[0], a[1] - b[1]
    return q * q + q * r + r * r
