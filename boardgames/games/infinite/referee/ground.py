"""Edits of what lies on the board: scenery and tokens."""

from boardgames.core.edits import Blank, Choice
from boardgames.core.language import ENGLISH, later, speaking, stored
from boardgames.core.refusals import RefusedError
from boardgames.games.infinite.content.objectives import the
from boardgames.games.infinite.content.scenario_rules import Terrain
from boardgames.games.infinite.content.scenarios import Token
from boardgames.games.infinite.referee import blanks
from boardgames.games.infinite.referee.resuming import form
from boardgames.games.infinite.referee.units import check_free
from boardgames.games.infinite.rules import board, masks
from boardgames.games.infinite.rules.board import Cell
from boardgames.games.infinite.rules.deeds import with_terrain
from boardgames.games.infinite.rules.position import Unit
from boardgames.games.infinite.rules.resolution import Resolution
from boardgames.games.infinite.rules.state import InfiniteState

_NOWHERE = stored("no cell")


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
                raise RefusedError("token_is_there", token=token, cell=name)
    setting = with_terrain(position.setting, frozenset([cell]), terrain)
    if _cut_off(setting.scenery) and not _cut_off(position.setting.scenery):
        raise RefusedError("board_cut_in_two")
    for zone, cells in setting.scenario.zones.items():
        if cell in cells and setting.scenery.issuperset(cells):
            raise RefusedError("zone_stays_clear", zone=zone)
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
        raise RefusedError("other_teams_token", team=token.team, token=token.name)
    if unit.token:
        raise RefusedError("hands_full", unit=str(unit), token=unit.token)
    if unit.vanished:
        raise RefusedError("bearer_vanished", unit=str(unit))


def _tokens(state: InfiniteState) -> list[Choice]:
    tokens = state.position.setting.scenario.tokens
    with speaking(ENGLISH):
        return [Choice(token.name, token, the(token.name)) for token in tokens]


def _places(state: InfiniteState, token: Token) -> list[Choice]:
    bearers = blanks.units(state.position.units.values())
    return [blanks.word(_NOWHERE), *bearers, *blanks.cells(board.CELLS)]


_SCENERY = Blank(
    later("a cell"),
    lambda state: blanks.cells(
        sorted(state.position.setting.blocked | state.position.setting.bridges)
    ),
)
_TERRAIN = blanks.one_of(later("a terrain"), (stored("scenery"), stored("water"), stored("bridge")))

FORMS = (
    form(
        later("Build", context="infinite referee"),
        stored("lay {} on {}"),
        [_TERRAIN, blanks.CELL],
        _lay,
    ),
    form(later("Clear", context="infinite referee"), stored("clear {}"), [_SCENERY], _clear),
    form(
        later("Token", context="infinite referee"),
        stored("put {} on {}"),
        [
            Blank(later("a token", context="infinite referee"), _tokens),
            Blank(later("a cell or unit"), _places),
        ],
        _put_token,
    ),
)
