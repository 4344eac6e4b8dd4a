"""Edits of what lies on the board: scenery and tokens."""

from boardgames.core.edits import Blank, Choice
from boardgames.core.refusals import RefusedError
from boardgames.games.infinite.content.scenario_rules import Terrain
from boardgames.games.infinite.content.scenarios import Token, spoken
from boardgames.games.infinite.referee import blanks
from boardgames.games.infinite.referee.resuming import form
from boardgames.games.infinite.referee.units import check_free
from boardgames.games.infinite.rules import board, masks
from boardgames.games.infinite.rules.board import Cell
from boardgames.games.infinite.rules.deeds import with_terrain
from boardgames.games.infinite.rules.position import Unit
from boardgames.games.infinite.rules.resolution import Resolution
from boardgames.games.infinite.rules.state import InfiniteState

_NOWHERE = "no cell"


def _cut_off(scenery: frozenset[Cell]) -> int:
    """The clear cells to which no way leads from the first hub, as a mask."""
    walls = masks.of(scenery)
    return masks.BOARD & ~walls & ~masks.walkable(board.ENTRIES[0][0], len(board.CELLS), walls)


def _lay(step: Resolution, terrain: Terrain, cell: Cell) -> None:
    position, name = step.position, board.name(cell)
    if terrain in ("scenery", "water") and cell not in position.setting.blocked:
        check_free(position, cell)
        if cell in board.ENTRY_CELLS:
            raise RefusedError("entry_stays_clear", cell=name)
        for token, place in position.tokens.items():
            if place == cell:
                raise RefusedError("token_is_there", token=spoken(token), cell=name)
    setting = with_terrain(position.setting, frozenset([cell]), terrain)
    if _cut_off(setting.scenery) and not _cut_off(position.setting.scenery):
        raise RefusedError("board_cut_in_two")
    for zone, cells in setting.scenario.zones.items():
        if cell in cells and setting.scenery.issuperset(cells):
            raise RefusedError("zone_stays_clear", zone=spoken(zone))
    position.setting = setting


def _clear(step: Resolution, cell: Cell) -> None:
    _lay(step, "clear", cell)


def _put_token(step: Resolution, token: Token, place: Cell | Unit | str) -> None:
    position = step.position
    position.tokens = {name: at for name, at in position.tokens.items() if name != token.name}
    for bearer in [unit for unit in position.units.values() if unit.token == token.name]:
        step.change(bearer.id, token="")
    if isinstance(place, Unit):
        _check_bearer(position.units[place.id], token)
        step.change(place.id, token=token.name)
    elif not isinstance(place, str):
        if place in position.setting.blocked:
            raise RefusedError("scenery_is_there", cell=board.name(place))
        position.tokens[token.name] = place


def _check_bearer(unit: Unit, token: Token) -> None:
    if "AB".index(token.team) != unit.team:
        raise RefusedError("other_teams_token", team=token.team, token=spoken(token.name))
    if unit.token:
        raise RefusedError("hands_full", unit=str(unit), token=spoken(unit.token))
    if unit.vanished:
        raise RefusedError("bearer_vanished", unit=str(unit))


def _tokens(state: InfiniteState) -> list[Choice]:
    tokens = state.position.setting.scenario.tokens
    return [Choice(token.name, token, f"the {spoken(token.name)}") for token in tokens]


def _places(state: InfiniteState, token: Token) -> list[Choice]:
    bearers = blanks.units(state.position.units.values())
    return [blanks.word(_NOWHERE), *bearers, *blanks.cells(board.CELLS)]


_SCENERY = Blank(
    "a cell",
    lambda state: blanks.cells(
        sorted(state.position.setting.blocked | state.position.setting.bridges)
    ),
)
_TERRAIN = blanks.one_of("a terrain", ("scenery", "water", "bridge"))

FORMS = (
    form("Build", "lay {} on {}", [_TERRAIN, blanks.CELL], _lay),
    form("Clear", "clear {}", [_SCENERY], _clear),
    form(
        "Token",
        "put {} on {}",
        [Blank("a token", _tokens), Blank("a cell or unit", _places)],
        _put_token,
    ),
)
