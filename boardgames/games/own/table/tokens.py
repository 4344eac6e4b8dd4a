"""How a value looks as a piece or as a card."""

import re
from typing import Any, NamedTuple

from boardgames.core.language import later, said
from boardgames.core.text import clean, shortened
from boardgames.sdk.files.looks import colour_of, pictures
from boardgames.sdk.outline import Style
from boardgames.sdk.values.pieces import SUITS, Card

INK, PAPER, _RED_INK, _CARD = "#1c2230", "#f6f1e4", "#c2283a", "#41597d"
NONE = later("none", context="nothing at all")
MARKS = tuple(f"own/{name}" for name in ("circle", "triangle", "square", "star", "plus", "moon"))
_BARE = {"X": "own/cross", "O": "own/circle"}
_USUAL = ("man", "piece", "stone", "disc", "checker")  # kinds that need no word on them
_BLANKS = ("", ".", "_", "-", "·", "None", "False", "[]", "()")
_SYMBOLS = dict(zip("♣♦♠♥", SUITS, strict=True))
_SUITS = _SYMBOLS | {each: suit for suit in SUITS for each in (suit, suit[:-1], suit[0])}
_RANKS = {"1": "A", "11": "J", "12": "Q", "13": "K", "14": "A", "t": "10"}
_RANKS |= {str(n): str(n) for n in range(2, 11)}
_RANKS |= {e: w[0].upper() for w in ("ace", "jack", "queen", "king") for e in (w, w[0])}
_WRITTEN = re.compile(r"(\w+?)(?: of | ?)([♣♦♠♥cdsh]|clubs|diamonds|spades|hearts)", re.IGNORECASE)
_PLAYING_CARD = re.compile(rf"(\d+|ace|jack|queen|king) of ({'|'.join(SUITS)})")
_COURT_NAMES = {
    "ace": later("ace", context="playing card"),
    "jack": later("jack", context="playing card"),
    "queen": later("queen", context="playing card"),
    "king": later("king", context="playing card"),
}
_CARD_NAMES = {
    "clubs": later("{rank} of clubs"),
    "diamonds": later("{rank} of diamonds"),
    "spades": later("{rank} of spades"),
    "hearts": later("{rank} of hearts"),
}
_OF_ITS_LOOK = ("picture", "colour", "color", "text")


class Token(NamedTuple):
    text: str  # as the notation has it
    label: str = ""
    picture: str = ""
    colour: str = INK
    is_disc: bool = False
    suit: int = -1  # of a playing card: its place in `SUITS`
    note: str = ""
    fields: tuple[tuple[str, str], ...] = ()
    seat: int | None = None

    @property
    def title(self) -> str:
        return card_name(self.text) or spoken(said(self.text))


BACK = Token(later("a hidden card"))


def spoken(text: str) -> str:
    """The typeface has no signs for the suits."""
    return clean(re.sub("[♣♦♠♥]", lambda found: f" {_SYMBOLS[found[0]]}", text)).strip()


def card_name(notation: str) -> str:
    """One of `playing_cards`, which we have named, in the reader's language; or else nothing."""
    found = _PLAYING_CARD.fullmatch(notation)
    return _CARD_NAMES[found[2]].format(rank=_COURT_NAMES.get(found[1], found[1])) if found else ""


def plainly(notation: str) -> str:
    """An option's notation without Python's brackets and quotes."""
    if not notation.startswith(("(", "[")):
        return spoken(notation)
    inner = re.sub(r"""^[(\[]|,?[)\]]$|(?<!\w)['"]|['"](?!\w)""", "", notation)
    return spoken(re.sub(r"^([a-z]\d+), ([a-z]\d+)$", r"\1 → \2", inner)) or NONE


def is_dark(colour: str) -> bool:
    red, green, blue = bytes.fromhex(colour[1:])
    return 0.3 * red + 0.59 * green + 0.11 * blue < 150


def mixed(colour: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def ink_on(colour: str) -> str:
    """Whichever stands out more, by the luminance that WCAG defines."""
    red, green, blue = ((each / 255) ** 2.2 for each in bytes.fromhex(colour[1:]))
    return "#ffffff" if 0.2126 * red + 0.7152 * green + 0.0722 * blue < 0.182 else "#05070c"


def picture_of(name: object, style: Style) -> str:
    return style.pictures.get(str(name)) or pictures().get(str(name).lower(), "")


def _colour(name: object, style: Style) -> str | None:
    return style.colours.get(str(name)) or colour_of(name)


def seat_token(seat: int, style: Style, text: str = "", kind: object = None) -> Token:
    """`kind` tells one of a seat's pieces from another."""
    if style.pictures.get(str(kind), None if str(kind) not in _USUAL else "") == "":
        kind = None
    picture = style.pictures.get(text) or _BARE.get(text.upper(), "")
    picture = picture or (picture_of(seat, style) if kind is None else picture_of(kind, style))
    label = "" if picture or kind is None else shortened(spoken(str(kind)), 6)
    colour = style.colours.get(text) or colour_of(text) or style.seats[seat]
    picture = picture or ("" if label else MARKS[seat])
    is_bare = picture in _BARE.values() and (str(seat) in style.pictures or text.upper() in _BARE)
    return Token(text or str(seat), label, picture, colour, not is_bare, seat=seat)


def piece(value: Any, style: Style, owners: dict[str, int], players: int) -> Token | None:
    """None for an empty cell. `owners` has the seat that each known piece belongs to."""
    text = str(value)
    if text in owners and owners[text] < players:
        is_named = isinstance(value, str) and [*owners.values()].count(owners[text]) > 1
        kind = value[-1] if isinstance(value, tuple) and value else text if is_named else None
        return seat_token(owners[text], style, text, kind)
    if text.strip() in _BLANKS or (owners and type(value) is int):
        return None
    match value:
        case (int(seat), kind) if 0 <= seat < players and isinstance(value, tuple):
            return seat_token(seat, style, text, kind)
        case [*_, top] if isinstance(value, list):
            token = piece(top, style, owners, players)
            return token and token._replace(text=text, note=str(len(value)) * (len(value) > 1))
    picture, colour = picture_of(getattr(value, "picture", text), style), _colour(text, style)
    if picture or not (colour or value is True):
        return Token(text, "" if picture else shortened(spoken(text), 9), picture, colour or INK)
    is_plain = colour_of(text) or value is True
    return Token(text, "" if is_plain else shortened(spoken(text), 6), "", colour or INK, True)


def _rank_and_suit(value: Any) -> tuple[str, str] | None:
    pairs = [(getattr(value, "rank", None), getattr(value, "suit", None))]
    if isinstance(value, tuple) and len(value) == 2:
        pairs += [value, value[::-1]]
    elif type(value) is str and (found := _WRITTEN.fullmatch(value)):
        pairs.append((found[1], found[2]))
    for rank, suit in ((str(a).lower(), str(b).lower()) for a, b in pairs):
        if (
            rank in _RANKS
            and suit in _SUITS
            and (type(value) is not str or value[0] < "a" or " " in value)
        ):
            return _RANKS[rank], _SUITS[suit]
    return None


def is_card(value: Any) -> bool:
    return isinstance(value, Card) or _rank_and_suit(value) is not None


def rank_order(token: Token) -> tuple[int, float]:
    """For a hand: playing cards by suit, and numbers rising. Others stay as they are."""
    if token.label.isdecimal():
        return token.suit, int(token.label)
    return token.suit, 11 + "JQKA".index(token.label) if token.suit >= 0 else 1e9


def card(value: Any, style: Style, players: int) -> Token:
    text = str(value)
    if found := _rank_and_suit(value):
        rank, suit = found
        colour = _RED_INK if suit in ("hearts", "diamonds") else INK
        return Token(text, rank, f"own/{suit}", colour, suit=SUITS.index(suit))
    match value:
        case (int(seat), played) if 0 <= seat < players and is_card(played):
            return card(played, style, players)._replace(seat=seat)
    fields = dict(getattr(value, "fields", None) or getattr(value, "__dict__", {}))
    parts = [*value] if isinstance(value, tuple) else [text]
    names = [text, fields.get("picture"), *parts, *fields.values()]
    given = fields.get("colour") or fields.get("color")
    colours = (_colour(each, style) for each in (text, given, *names))
    colour = next(filter(None, colours), _CARD)
    picture = next(
        filter(None, (picture_of(each, style) for each in names if type(each) is not int)), ""
    )
    label = " ".join(str(each) for each in parts if not (parts[1:] and colour_of(each)))
    shown = ((name, each) for name, each in fields.items() if name not in _OF_ITS_LOOK)
    stats = [(name, shortened(spoken(str(each)), 12)) for name, each in shown if name[:1] != "_"]
    note = shortened(spoken(str(fields.get("text", ""))), 300)
    return Token(
        text, shortened(spoken(label), 40), picture, colour, False, -1, note, (*stats[:4],)
    )
