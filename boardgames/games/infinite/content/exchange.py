"""Spreadsheets and packs alike, as content to take in."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from boardgames.engine.text import clean
from boardgames.games.infinite.content import merging, packs, spreadsheet
from boardgames.games.infinite.content.cards import DECK_SIZES, Card, Deck, Entry
from boardgames.games.infinite.content.packs import Pack, key_of


def is_pack(path: Path) -> bool:
    return path.suffix.lower() in (packs.SUFFIX, ".json")


def from_sheet(path: Path, entries: Sequence[Entry], mine: Pack) -> Pack:
    """Its cards; and a deck, if it has copies that could make one.

    A spreadsheet holds no pictures, so a card keeps that of its namesake in `mine`.
    """
    known = {key_of(card): card for card in mine.cards}
    copies: dict[Card, int] = {}
    for entry in entries:
        card, namesake = entry.card, known.get(key_of(entry.card), entry.card)
        card = replace(card, picture=namesake.picture, emblem=card.emblem or namesake.emblem)
        copies[card] = copies.get(card, 0) + entry.copies
    held = tuple(Entry(number, card) for card, number in copies.items())
    if len(copies) > DECK_SIZES[-1] or all(entry.copies == 1 for entry in held):
        return Pack.of(*copies)
    title = " ".join(clean(path.stem).replace("_", " ").replace("-", " ").split()) or "Deck"
    return Pack.of(*copies, merging.Names().apart(Deck("", title, held)))


def read(path: Path, mine: Pack) -> Pack:
    return packs.load(path) if is_pack(path) else from_sheet(path, spreadsheet.read(path), mine)


def entries_of(pack: Pack) -> list[Entry]:
    """For a spreadsheet: a single deck with its copies, or else each card once.

    A sheet cannot hold different cards of one name, so the later ones are numbered.
    """
    cards = dict.fromkeys(pack.every_card)
    names, first = merging.Names(*cards), dict[tuple[str, str], Card]()
    written = {}
    for card in cards:
        written[card] = card if first.setdefault(key_of(card), card) == card else names.apart(card)
        names.add(written[card])
    if len(pack.decks) == 1 and set(cards) == {entry.card for entry in pack.decks[0].cards}:
        return [Entry(entry.copies, written[entry.card]) for entry in pack.decks[0].cards]
    return [Entry(1, card) for card in written.values()]
