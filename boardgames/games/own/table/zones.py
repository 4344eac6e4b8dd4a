"""The boards, piles, dice and counters that a game's values stand for."""

import re
from collections import Counter, OrderedDict, defaultdict
from collections.abc import Iterator, Sequence
from math import ceil, isqrt, sqrt
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta, Struct

from boardgames.core.game import PLAYERS
from boardgames.core.language import tr
from boardgames.core.text import capital, series, shortened
from boardgames.games.own.table import tokens
from boardgames.games.own.table.tokens import BACK, Token
from boardgames.sdk.events import Seat
from boardgames.sdk.outline import Outline, Style
from boardgames.sdk.values.copying import Path, Values
from boardgames.sdk.values.grids import LONGEST_SIDE, Grid, HexGrid
from boardgames.sdk.values.packing import Hidden, Thing
from boardgames.sdk.values.pieces import Pile, Track

Kind = Literal["board", "track", "cards", "dice", "sheet", "value"]
MOST_ZONES, _MOST_PARTS, _MOST_SPREAD = 60, 12, 8
_BOARDS = re.compile("board|grid|cells|squares|pits|map", re.IGNORECASE)
_PITS = re.compile("pits|holes|houses", re.IGNORECASE)
_CARDS = re.compile("hand|deck|pile|card|trick$|discard|market", re.IGNORECASE)
_DICE = re.compile("(^|_)(dice|die|cups?)$", re.IGNORECASE)


class Slot(Struct, frozen=True):
    """How one value is shown, all through a game."""

    kind: Kind
    most: Annotated[int, Meta(ge=0, le=MOST_ZONES)] = 0  # cards or dice that it has room for
    keeps_order: bool = False  # of a hand that the rules sort themselves
    owners: dict[str, Seat] = {}
    seen: dict[str, tuple[Any, int]] = {}  # the pieces or words: packed, and the most at once


class Place(NamedTuple):
    """A cell, a space, a card or a die. On a board, x and y are in cells from the top left."""

    key: Any
    spot: str
    tokens: tuple[Token, ...]
    x: float = 0
    y: float = 0
    name: str = ""
    sign: Token | None = None  # printed on it
    path: Path = ()


class Zone(NamedTuple):
    id: str
    name: str  # of its slot
    label: str
    seat: int | None
    kind: Kind
    places: Sequence[Place] = ()
    text: str = ""
    room: int = 0
    is_hex: bool = False
    is_stack: bool = False
    is_loop: bool = False

    @property
    def extent(self) -> tuple[float, float]:
        """Of a board or a track, in cells."""
        across, down = (max(each) for each in zip(*((p.x, p.y) for p in self.places), strict=True))
        return across + 1, down + (2 / sqrt(3) if self.is_hex else 1)


class Leaf(NamedTuple):
    path: Path
    name: str
    label: str
    seat: int | None
    value: Any

    @property
    def id(self) -> str:
        return written(self.path)


def written(path: Path) -> str:
    return str(path[0]) + "".join(f"[{key}]" for key in path[1:])


def _label(name: str) -> str:
    return capital(tokens.spoken(name.replace("_", " "))).removesuffix(".")


def shown_values(values: Values, outline: Outline) -> Values:
    hidden = {PLAYERS, "seats", *outline.style.hide, *(s.attribute for s in outline.settings)}
    return {name: each for name, each in values.items() if name not in hidden and name[:1] != "_"}


def has_one_a_seat(name: str, value: Any, players: int, style: Style) -> bool:
    if type(value) is dict:
        fits = [*value] == [*range(players)]
    else:
        fits = type(value) in (list, tuple) and len(value) == players
    if not fits or name in style.shared:
        return False
    is_nested = all(isinstance(value[seat], Pile | Grid) for seat in range(players))
    is_dice = _DICE.search(name) and type(value[0]) is int
    return is_nested or not (_BOARDS.search(name) or is_dice or tokens.is_card(value[0]))


def leaves(values: Values, by_seat: Sequence[str], players: int, style: Style) -> Iterator[Leaf]:
    for name, value in values.items():
        label = _label(name)
        if name in by_seat and has_one_a_seat(name, value, players, style):
            for seat in range(players):
                yield from _parts(Leaf((name, seat), name, label, seat, value[seat]))
        else:
            yield from _parts(Leaf((name,), name, label, None, value))


def _is_sheet(value: Any) -> bool:
    """A dict of many numbers or words, by name."""
    is_plain = (
        type(value) in (dict, Counter, defaultdict, OrderedDict) and 4 < len(value) <= MOST_ZONES
    )
    return is_plain and all(
        isinstance(key, str) and isinstance(each, int | float | str | None)
        for key, each in value.items()
    )


def _parts(leaf: Leaf) -> Iterator[Leaf]:
    """A dict of goods, an object, or a list of piles is several things."""
    path, name, label, seat, value = leaf
    is_card = tokens.is_card(value)
    held = vars(value) if isinstance(value, Thing) and not is_card else value
    if len(path) < 4 and isinstance(held, dict) and not isinstance(held, Grid | Track):
        named = {key: each for key, each in held.items() if str(key)[:1] != "_"}
        if (
            0 < len(named) <= _MOST_PARTS
            and not _is_sheet(value)
            and all(isinstance(key, str) for key in named)
        ):
            for key, each in named.items():
                words = _label(key)
                yield from _parts(Leaf((*path, key), f"{name}.{key}", words, seat, each))
            return
    if type(value) in (list, tuple) and value and all(isinstance(v, Pile | Grid) for v in value):
        for number, each in enumerate(value):
            yield Leaf((*path, number), name, f"{label} {number}", seat, each)
    elif isinstance(value, Pile) and type(value.seen_by) is int and seat is None:
        yield leaf._replace(seat=value.seen_by)
    else:
        yield leaf


def cells_of(name: str, value: Any) -> dict[Any, tuple[float, float, Any]] | None:
    """Each cell's key with its x, its y and what stands there; None if it makes no board."""
    if isinstance(value, HexGrid):
        left = min(x + y / 2 for x, y in value)
        rise = sqrt(3) / 2
        return {
            c: (c.x + c.y / 2 - left, (value.height - 1 - c.y) * rise, v) for c, v in value.items()
        }
    if isinstance(value, Grid):
        return {c: (c.x, value.height - 1 - c.y, each) for c, each in value.items()}
    if type(value) is dict and value and all(_is_pair(key) for key in value):
        left, top = (min(key[axis] for key in value) for axis in (1, 0))
        cells = {key: (key[1] - left, key[0] - top, each) for key, each in value.items()}
        return cells if all(max(x, y) < LONGEST_SIDE for x, y, _ in cells.values()) else None
    if type(value) not in (list, tuple) or not 1 < len(value) <= LONGEST_SIDE**2:
        return None
    if all(type(row) is list for row in value):
        if not 0 < max(map(len, value)) <= LONGEST_SIDE or len(value) > LONGEST_SIDE:
            return None
        return {(y, x): (x, y, v) for y, row in enumerate(value) for x, v in enumerate(row)}
    if _PITS.search(name) and not len(value) % 2:  # they are sown round the board
        half = len(value) // 2
        return {n: (n, 1, v) if n < half else (2 * half - 1 - n, 0, v) for n, v in enumerate(value)}
    side = isqrt(len(value))
    is_square = side * side == len(value) and (side > 2 or _BOARDS.search(name))
    rows = ceil(len(value) / 14)
    across = side if is_square else 7 if len(value) == 42 else ceil(len(value) / rows)
    return {n: (n % across, n // across, each) for n, each in enumerate(value)}


def _is_pair(key: Any) -> bool:
    return isinstance(key, tuple) and len(key) == 2 and all(type(each) is int for each in key)


def _cards_in(value: Any) -> list[Any]:
    if isinstance(value, dict):
        return [(seat, each) for seat, each in value.items() if each is not None]
    if isinstance(value, list | set):
        return list(value)
    return [] if value is None else [value]


def slot_of(name: str, samples: Sequence[Any]) -> Slot:
    """From all that the value has been seen to hold."""
    known = [each for each in samples if each is not None] or [None]
    rows = [_cards_in(each) for each in known]
    most = min(MOST_ZONES, max(map(len, rows)))
    if any(isinstance(each, Grid | Track) for each in known):
        return Slot("board" if any(isinstance(each, Grid) for each in known) else "track")
    items = [item for row in rows[:: 1 + len(rows) // 20] for item in row]
    are_cards = (
        tokens.is_card(item) or (type(item) is tuple and item and tokens.is_card(item[-1]))
        for item in items
    )
    if _DICE.search(name) and items and all(type(item) in (int, str) for item in items):
        return Slot("dice", most)
    if any(isinstance(each, Pile) for each in known) or (items and all(are_cards)):
        return Slot("cards", most)
    if _CARDS.search(name) and all(type(each) is list for each in known):
        return Slot("cards", most)
    boards = [cells_of(name, each) for each in known]
    is_steady = len(samples) > 1 and len({len(each or ()) for each in boards}) <= 2
    is_changing = any(each != known[0] for each in known) and type(known[0]) is not tuple
    if all(boards) and (_BOARDS.search(name) or (is_steady and is_changing)):
        return Slot("board")
    return Slot("value")


def in_words(value: Any) -> str:
    if isinstance(value, bool) or value is None:
        return "–" if value is None else tr("yes") if value else tr("no")
    if isinstance(value, float):
        return f"{value:g}"
    if isinstance(value, dict):
        value = [f"{key}: {in_words(each)}" for key, each in value.items()]
    if isinstance(value, list | set | frozenset) or type(value) is tuple:
        items = [*value][-20:]
        return series("?" if isinstance(value, Hidden) else str(each) for each in items) or "–"
    return str(value) or "–"


def zone_of(leaf: Leaf, slot: Slot, style: Style, players: int, has_board: bool) -> Zone:
    value, seat = leaf.value, leaf.seat if leaf.seat in range(players) else None
    zone = Zone(leaf.id, leaf.name, leaf.label, seat, "value")
    if isinstance(value, Track):
        return _track(zone, leaf, style, players, has_board)
    if (slot.kind == "board" or isinstance(value, Grid)) and (cells := cells_of(leaf.name, value)):
        is_nested = type(value) is list and type(value[0]) is list
        places = [
            Place(
                key,
                f"{zone.id}:{key}",
                (*filter(None, [tokens.piece(each, style, slot.owners, players)]),),
                x,
                y,
                f"{key[0]},{key[1]}" if type(key) is tuple else str(key),
                path=(*leaf.path, *(key if is_nested else [key])),
            )
            for key, (x, y, each) in cells.items()
        ]
        return zone._replace(kind="board", places=places, is_hex=isinstance(value, HexGrid))
    if _is_sheet(value):
        boxes = [
            Place(key, f"{zone.id}:{key}", (Token(in_words(each)),), name=_label(key))
            for key, each in value.items()
        ]
        return zone._replace(kind="sheet", places=boxes)
    if slot.kind == "dice":
        faces = [
            Token("?" if each is None else str(each)) for each in _cards_in(value)[:_MOST_PARTS]
        ]
        places = [Place(n, f"{zone.id}:{n}", (face,)) for n, face in enumerate(faces)]
        return zone._replace(kind="dice", places=places, room=max(1, slot.most, len(places)))
    if slot.kind == "cards" or isinstance(value, Pile):
        return _cards(zone, value, slot, style, players)
    return zone._replace(text=shortened(tokens.spoken(in_words(value)), 80), room=slot.most)


def _cards(zone: Zone, value: Any, slot: Slot, style: Style, players: int) -> Zone:
    cards = _cards_in(value)
    is_closed = isinstance(value, Pile) and value.seen_by is None
    is_hidden = is_closed or isinstance(value, Hidden)
    places = [
        Place(n, f"{zone.id}:{n}", (BACK if is_hidden else tokens.card(each, style, players),))
        for n, each in enumerate(cards[-2 * MOST_ZONES :])
    ]
    is_hand = zone.seat is not None and not is_closed
    if is_hand and isinstance(value, Pile) and value.seen_by != "all" and not slot.keeps_order:
        places.sort(key=lambda place: tokens.rank_order(place.tokens[0]))
    is_stack = not is_hand and (is_hidden or slot.most > _MOST_SPREAD)
    return zone._replace(
        kind="cards",
        places=places,
        text=str(len(cards)),
        room=max(1, min(slot.most, 13), len(places)),
        is_stack=is_stack and zone.name not in style.spread,
    )


def _track(zone: Zone, leaf: Leaf, style: Style, players: int, has_company: bool) -> Zone:
    """It winds up from the bottom left, or goes round the edge."""
    track: Track = leaf.value
    spaces = track.last + 1
    is_straight = spaces <= (16 if has_company else 8) or zone.name in style.spread
    rows = 1 if is_straight else max(2, round(sqrt(spaces / (5 if has_company else 2.4))))
    across = ceil(spaces / rows)
    points: list[tuple[float, float]] = [
        (
            n % across if n // across % 2 == 0 else across - 1 - n % across,
            (rows - 1 - n // across) * 1.2,
        )
        for n in range(spaces)
    ]
    if track.loop and spaces >= 8:
        down = max(2, ceil(spaces / 2) * 2 // 5)
        along = ceil(spaces / 2) - down
        points = [(n, down) for n in range(along)]
        points += [(along, down - n) for n in range(down)]
        points += [(along - n, 0) for n in range(along)]
        points += [(0, n) for n in range(down)]
    owners = {str(seat): seat for seat in range(players)}
    places = [
        Place(
            space,
            f"{zone.id}:{space}",
            (*filter(None, (tokens.piece(e, style, owners, players) for e in track.at(space))),),
            *points[space],
            str(space),
            tokens.piece(track.labels.get(space), style, {}, 0),
        )
        for space in range(spaces)
    ]
    return zone._replace(kind="track", places=places, is_loop=track.loop)
