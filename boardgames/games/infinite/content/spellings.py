"""How people write a card's headings, numbers and abilities in a spreadsheet."""

import re
import unicodedata
from collections.abc import Sequence
from decimal import Decimal

from boardgames.core.language import tr
from boardgames.core.text import quote
from boardgames.games.infinite.content.cards import ABILITIES, STATS
from boardgames.games.infinite.content.limits import clean_flavour

_HEADINGS = {
    "name": "name, card name, character name, unit name",
    "S": "s, speed, spd",
    "M": "m, movement, move",
    "D": "d, defence, defense, def",
    "A": "a, attack, atk, melee, melee attack, attack melee",
    "W": "w, wounds, wound",
    "R": "r, range, rng",
    "Ra": "ra, ranged attack, range attack, attack ranged, ranged atk",
    "abilities": "abilities, ability, special abilities, ability 1, ability 2, ability 3",
    "copies": "copies, number of copies, no of copies, # of copies, num copies",
    "flavour": "flavour, flavor, flavour text, flavor text",
    "emblem": "emblem",
    "kind": "kind, effect kind",
    "parts": "parts, effect parts",
    "rounds": "rounds, effect rounds",
}
# These may be a designer's own columns, so they count only where the proper one is missing.
_STAND_INS = {
    "name": "card, character, unit, title",
    "Ra": "ranged, shooting, shot",
    "copies": "count, quantity, qty",
}
# `Number`, `No` and `#` are left out: they number the cards as often as they count them.
_LAST_STAND_INS = {
    "copies": "amount, amt, card count, copy count, deck count, how many, in deck, number in deck, "
    "copies in deck, number of cards, no of cards, # of cards, num cards",
}
_WORDS = {
    "armour": "armor",
    "flight": "flying",
    "teleportation": "teleport",
    "heal": "healing, healer",
    "intimidating": "intimidation, intimidate",
    "equip": "equipment",
}
_NOTHING = ("", "-", "–", "—", "none", "n/a")
_NUMBER = re.compile(r"[-+]?[0-9]{1,12}(\.[0-9]{0,20})?(e[-+]?[0-9]{1,2})?")
_LONGEST_HEADING = 60


def _plain(text: str) -> str:
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text).casefold())


def _meanings(spellings: dict[str, str]) -> dict[str, str]:
    return {_plain(each): key for key, listed in spellings.items() for each in listed.split(",")}


_COLUMNS = _meanings(_HEADINGS)
_STAND_IN_COLUMNS = _meanings(_STAND_INS), _meanings(_LAST_STAND_INS)
_TERMS = (
    {_plain(word): word for word in (*ABILITIES, "income")}
    | {word: stat for word, stat in _COLUMNS.items() if stat in STATS}
    | _meanings({"Ra": _STAND_INS["Ra"]})
    | _meanings(_WORDS)
)


def columns(header: Sequence[str]) -> list[str]:
    """What each heading stands for; empty for a column that is not ours."""
    found = [_column(heading) if len(heading) <= _LONGEST_HEADING else "" for heading in header]
    for stand_ins in _STAND_IN_COLUMNS:
        proper = set(found)
        for place, heading in enumerate(header):
            stand_in = stand_ins.get(_plain(heading), "")
            if stand_in and stand_in not in proper:
                found[place] = stand_in
    return found


def _column(heading: str) -> str:
    """Whole headings only, so that `Ranged attack` is neither R nor A."""
    if whole := _COLUMNS.get(_plain(heading)):
        return whole
    # `Speed (S)` and `Speed (1-6)` are S, but `Attack (Ra)` contradicts itself.
    name, _, remark = heading.partition("(")
    column = _COLUMNS.get(_plain(name), "")
    hint = _plain(remark)
    agrees = _COLUMNS.get(hint) == column or hint.isdigit() or hint in ("dice", "optional")
    return column if agrees else ""


def flavour(cell: str) -> str:
    """With real line breaks for those that other card tools write."""
    lines = re.split(r"(?:\\r)?\\n|<br ?/?>\n?|\n", cell, flags=re.IGNORECASE)
    return clean_flavour("\n".join(map(str.strip, lines)).strip())


def is_nothing(cell: str) -> bool:
    return cell.strip().casefold() in _NOTHING


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell.strip().replace(",", ".")))


def whole_number(cell: str) -> int:
    """`3`, `3.0` or `3,0`; otherwise a `ValueError` whose message is for the user."""
    text = unicodedata.normalize("NFKC", cell).strip().casefold().replace(",", ".")
    if not _NUMBER.fullmatch(text) or (number := Decimal(text)) != int(number):
        raise ValueError(tr("{given} is not a whole number", given=quote(cell)))
    return int(number)


def term(cell: str) -> str:
    """One word as the rules spell it."""
    return _TERMS.get(_plain(cell), _plain(cell))


def terms(cell: str) -> tuple[str, ...]:
    """The abilities or effect parts in a cell. A word that is neither is kept as typed."""
    found: list[str] = []
    if is_nothing(cell):
        return ()
    for phrase in re.split(r"[,+;/|&]", cell):
        words = [word for word in phrase.split() if word.casefold() not in (*_NOTHING, "and")]
        words.reverse()
        while words:
            word = words.pop()
            if words and _plain(word) and _plain(word + words[-1]) in _TERMS:
                word += words.pop()
            found.append(_TERMS.get(_plain(word), word))
    return tuple(found)
