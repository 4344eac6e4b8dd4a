"""Spreadsheets and packs alike, as content to take in."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from boardgames.core.errors import Warn
from boardgames.core.language import tr
from boardgames.core.text import clean
from boardgames.games.infinite.content import merging, packs, spreadsheet
from boardgames.games.infinite.content.cards import DECK_SIZES, Card, Character, Deck, Entry
from boardgames.games.infinite.content.packs import Pack, key_of


def is_pack(path: Path) -> bool:
    return path.suffix.lower() in (packs.SUFFIX, ".json")


def from_sheet(path: Path, entries: Sequence[Entry], mine: Pack, warn: Warn) -> Pack:
    """Its cards; and a deck, if it has copies that could make one.

    A spreadsheet holds no pictures and no powers, so a card keeps those of its namesake in `mine`.
    """
    known = {key_of(card): card for card in mine.cards}
    copies: dict[Card, int] = {}
    for entry in entries:
        card, namesake = entry.card, known.get(key_of(entry.card), entry.card)
        card = replace(card, picture=namesake.picture, emblem=card.emblem or namesake.emblem)
        if isinstance(card, Character) and isinstance(namesake, Character):
            card = replace(card, powers=namesake.powers)
        copies[card] = copies.get(card, 0) + entry.copies
    held = tuple(Entry(number, card) for card, number in copies.items() if number)
    if not held or set(copies.values()) == {1}:
        return Pack.of(*copies)
    if len(held) > DECK_SIZES[-1]:
        warn(
            tr(
                "{file}: its copies make no deck, since a deck has at most {most} cards",
                file=path,
                most=DECK_SIZES[-1],
            )
        )
        return Pack.of(*copies)
    title = " ".join(clean(path.stem).replace("_", " ").replace("-", " ").split()) or tr("Deck")
    return Pack.of(*copies, merging.Names().apart(Deck("", title, held)))


def read(path: Path, mine: Pack, warn: Warn) -> Pack:
    if is_pack(path):
        return packs.load(path, warn)
    return from_sheet(path, spreadsheet.read(path, warn), mine, warn)


def entries_of(pack: Pack) -> list[Entry]:
    """For a spreadsheet: a single deck with its copies and other cards with none, or each once.

    A sheet cannot hold different cards of one name, so the later ones are numbered.
    """
    cards = dict.fromkeys(pack.every_card)
    names, first = merging.Names(*cards), dict[tuple[str, str], Card]()
    written = {}
    for card in cards:
        written[card] = card if first.setdefault(key_of(card), card) == card else names.apart(card)
        names.add(written[card])
    if len(pack.decks) == 1 and (held := pack.decks[0].cards):
        entries = list(held)
        if set(cards) != {entry.card for entry in held}:
            entries = [Entry(sum(e.copies for e in held if e.card == card), card) for card in cards]
        return [Entry(entry.copies, written[entry.card]) for entry in entries]
    return [Entry(1, card) for card in written.values()]
