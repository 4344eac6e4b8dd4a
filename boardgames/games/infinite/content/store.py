"""The user's own content on disk: one pack, its pictures beside it, and unsaved drafts."""

import secrets
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from boardgames.engine import files, photos
from boardgames.engine.errors import FileError, OptionError
from boardgames.engine.extras import Warn
from boardgames.engine.text import listing, quote
from boardgames.games.infinite.content import merging, packs
from boardgames.games.infinite.content.cards import Card, Character, Effect
from boardgames.games.infinite.content.limits import id_faults
from boardgames.games.infinite.content.packs import Pack, Thing, ThingT, key_of
from boardgames.games.infinite.content.scenarios import Map


class Draft(Struct, frozen=True):
    """What an editor holds, and what it stood on when it was last saved."""

    work: Pack
    original: Pack
    format: int = packs.FORMAT


class Store:
    """Every change reads the file afresh, so that two windows do not undo each other's work."""

    def __init__(self, home: Path) -> None:
        self.folder = home / "workshop"
        self.path = self.folder / f"mine{packs.SUFFIX}"
        self._pictures: dict[str, bytes] = {}

    def load(self) -> Pack:
        """Without its pictures."""
        if not files.exists(self.path):
            return Pack()
        return packs.parse(self.path, files.read_text(self.path, packs.SIZE_LIMIT))

    def load_or_warn(self, warn: Warn) -> Pack:
        try:
            return self.load()
        except FileError as error:
            warn(f"{error}. The file is kept, and your own content is left out.")
            return Pack()

    def _write(self, pack: Pack) -> None:
        if len(pack.cards) > packs.MOST_CARDS or any(
            len(held) > packs.MOST_OF_A_KIND for held in (pack.decks, pack.maps, pack.scenarios)
        ):
            raise FileError(
                f"the workshop holds at most {packs.MOST_CARDS:,} cards, "
                f"and {packs.MOST_OF_A_KIND} each of decks, maps and scenarios"
            )
        data = packs.encode(pack)
        packs.parse(self.path, data.decode())  # never write what could not be read again
        files.write_atomically(self.path, data)

    def put(self, thing: ThingT, old: Thing | None) -> ThingT:
        """Save `thing` in place of `old`, in whatever uses that too. Its id follows its title."""
        mine = self.load()
        others = [each for each in mine.things if old is None or key_of(each) != key_of(old)]
        is_card = isinstance(thing, Character | Effect)
        names = merging.Names(*others, *(() if is_card else packs.stock_pack().things))
        if old and packs.title_of(old) == packs.title_of(thing):
            thing = thing if is_card else replace(thing, id=key_of(old)[1])
        elif names.has_title(thing):
            raise OptionError(f"there is a {packs.described(thing)} already; choose another name")
        else:
            thing = names.apart(thing)
        in_place = [thing if old and key_of(each) == key_of(old) else each for each in mine.things]
        mine = Pack.of(*in_place, thing)
        if isinstance(thing, Character | Effect):
            card: Card = thing
            mine = mine.with_cards(lambda each: card if each == old else each)
        elif isinstance(thing, Map) and isinstance(old, Map):
            moved = (replace(s, map=thing.id) if s.map == old.id else s for s in mine.scenarios)
            mine = replace(mine, scenarios=tuple(moved))
        self._write(mine)
        return thing

    def remove(self, thing: Thing) -> None:
        """Decks and scenarios keep their copies of a card."""
        mine = self.load()
        users = [s.title for s in mine.scenarios if isinstance(thing, Map) and s.map == thing.id]
        if users:
            raise OptionError(f"this map is in use, by {listing(map(quote, users))}")
        left = Pack.of(*(each for each in mine.things if key_of(each) != key_of(thing)))
        self._write(left)
        kept = [left, *(draft.work for _, draft in self.drafts(lambda problem: None))]
        used = {card.picture for pack in kept for card in pack.every_card}
        for name in {card.picture for card in Pack.of(thing).every_card} - used - {""}:
            files.delete(self._picture_path(name))

    def add(self, incoming: Pack, overwrite: bool) -> Pack:
        """Import a pack, and say what was new in it."""
        whole, new = merging.merged(self.load(), incoming, overwrite)
        for photo in incoming.pictures.values():
            self.keep_picture(photo)
        self._write(whole)
        return new

    def bundle(self, things: Iterable[Thing]) -> Pack:
        """A pack of `things`, with those of the user's cards, maps and pictures that they need."""
        chosen = Pack.of(*things)
        cards, maps = set(chosen.every_card), {scenario.map for scenario in chosen.scenarios}
        mine = self.load()
        needed = (*(c for c in mine.cards if c in cards), *(m for m in mine.maps if m.id in maps))
        pack = Pack.of(*needed, *chosen.things)
        return replace(pack, pictures=self.pictures(pack.every_card))

    def keep_picture(self, photo: bytes) -> str:
        name = photos.name_of(photo)
        if not files.exists(self._picture_path(name)):
            files.write_atomically(self._picture_path(name), photo)
        self._pictures[name] = photo
        return name

    def pictures(self, cards: Iterable[Card]) -> dict[str, bytes]:
        """Those that can be read; a card whose picture is lost shows its emblem."""
        found = {card.picture: self._picture(card.picture) for card in cards if card.picture}
        return {name: photo for name, photo in found.items() if photo}

    def _picture(self, name: str) -> bytes:
        if name not in self._pictures:
            with suppress(FileError):
                path = self._picture_path(name)
                self._pictures[name] = files.read_bytes(path, photos.STORED_LIMIT)
        return self._pictures.get(name, b"")

    def _picture_path(self, name: str) -> Path:
        for fault in id_faults("picture", name):
            raise FileError(fault)
        return self.folder / "pictures" / f"{name}.jpg"

    def new_draft_path(self) -> Path:
        return self.folder / "drafts" / f"{secrets.token_hex(6)}.json"

    def drafts(self, warn: Warn) -> Iterator[tuple[Path, Draft]]:
        for path in sorted((self.folder / "drafts").glob("*.json")):
            try:
                yield path, _read_draft(files.read_object(files.read_text(path, packs.SIZE_LIMIT)))
            except (FileError, msgspec.DecodeError) as error:
                warn(f"{path}: this unsaved work cannot be opened, and is kept: {error}")


def _read_draft(fields: Mapping[str, object]) -> Draft:
    files.check_format(dict(fields), packs.FORMAT)
    draft = msgspec.convert(fields, Draft)
    if not draft.work.things:
        raise FileError("it is empty")
    return draft
