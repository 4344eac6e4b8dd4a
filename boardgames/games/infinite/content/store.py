"""The user's own content on disk: one pack, its pictures beside it, and unsaved drafts."""

import secrets
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import cast

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from boardgames.core.errors import FileError, OptionError, Warn
from boardgames.core.language import tr, tr_stored
from boardgames.core.text import labelled, listing, quote
from boardgames.games.infinite.content import merging, packs
from boardgames.games.infinite.content.cards import Card, Character, Deck, Effect
from boardgames.games.infinite.content.library import find, with_chapters
from boardgames.games.infinite.content.limits import id_faults
from boardgames.games.infinite.content.packs import Pack, Thing, ThingT, key_of
from boardgames.games.infinite.content.scenarios import Map, Scenario
from boardgames.storage import files
from boardgames.storage.formats import photos
from boardgames.storage.shared_files import Lock


class Draft(Struct, frozen=True):
    """What an editor holds, and what it stood on when it was last saved."""

    work: Pack
    original: Pack
    format: int = packs.FORMAT


def name_taken(thing: Thing) -> OptionError:
    return OptionError(
        tr("there is a {thing} already; choose another name", thing=packs.described(thing))
    )


class Store:
    """Every change reads the file afresh under `lock`, so that no window undoes another's work."""

    def __init__(self, home: Path) -> None:
        self.folder = home / "workshop"
        self.path = self.folder / f"mine{packs.SUFFIX}"
        self.lock = Lock(self.path)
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
            warn(
                tr("{problem}. The file is kept, and your own content is left out.", problem=error)
            )
            return Pack()

    def _write(self, pack: Pack) -> None:
        files.write_atomically(self.path, packs.encode(pack))

    def put(self, thing: ThingT, old: Thing | None) -> ThingT:
        """Save `thing` in place of `old`, in whatever uses that too. Its id follows its title."""
        with self.lock:
            return self._put(thing, old, self.load())

    def _put(self, thing: ThingT, old: Thing | None, mine: Pack) -> ThingT:
        old = _saved_as(old, mine)
        others = [each for each in mine.things if old is None or key_of(each) != key_of(old)]
        is_card = isinstance(thing, Character | Effect)
        names = merging.Names(*others, *(() if is_card else packs.stock_pack().things))
        if old and packs.title_of(old) == packs.title_of(thing):
            if isinstance(old, Deck | Map | Scenario) and not is_card:
                thing = replace(thing, id=old.id)
        elif names.has_title(thing):
            raise name_taken(thing)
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
        elif isinstance(thing, Scenario) and isinstance(old, Scenario):
            rename = partial(merging.with_chapters_renamed, ids={old.id: thing.id})
            mine, thing = (
                replace(mine, scenarios=tuple(map(rename, mine.scenarios))),
                cast("ThingT", rename(thing)),
            )
        self._write(mine)
        return thing

    def remove(self, thing: Thing) -> None:
        """Decks and scenarios keep their copies of a card."""
        with self.lock:
            mine = self.load()
            users = [s for s in mine.scenarios if isinstance(thing, Map) and s.map == thing.id]
            if isinstance(thing, Scenario):
                users = [
                    s
                    for s in mine.scenarios
                    if s.id != thing.id and thing.id in (c.scenario for c in s.next)
                ]
            if users:
                titles = listing(quote(tr_stored(s.title)) for s in users)
                if isinstance(thing, Map):
                    raise OptionError(tr("this map is in use, by {scenarios}", scenarios=titles))
                raise OptionError(tr("this scenario is in use, by {scenarios}", scenarios=titles))
            self._write(Pack.of(*(each for each in mine.things if key_of(each) != key_of(thing))))
            with suppress(FileError):  # in doubt, a picture stays
                self._drop_pictures({card.picture for card in Pack.of(thing).every_card} - {""})

    def _drop_pictures(self, names: set[str]) -> None:
        """Those that no file mentions. Searching the text spares those of damaged files too."""
        for path in (*self.folder.glob(f"*{packs.SUFFIX}"), *self._draft_paths()):
            text = files.read_text(path, packs.SIZE_LIMIT)
            names = {name for name in names if name not in text}
        for name in names:
            files.delete(self._picture_path(name))

    def add(self, incoming: Pack, overwrite: bool) -> Pack:
        """Import a pack, and say what was new in it."""
        with self.lock:
            whole, new = merging.merged(self.load(), incoming, overwrite)
            data = packs.encode(whole)  # first, so that a refusal leaves no pictures behind
            for photo in incoming.pictures.values():
                self.keep_picture(photo)
            files.write_atomically(self.path, data)
        return new

    def bundle(self, things: Iterable[Thing], mine: Pack | None = None) -> Pack:
        """A pack of `things`, with the user's cards, maps, chapters and pictures that they need."""
        chosen, mine = Pack.of(*things), mine or self.load()
        known = (*chosen.scenarios, *mine.scenarios, *packs.stock_pack().scenarios)
        stories = (
            with_chapters(s, lambda name: find("scenario", name, known)) for s in chosen.scenarios
        )
        later = (each for story in stories for each in story[1:] if each in mine.scenarios)
        chosen = Pack.of(*later, *chosen.things)
        cards, maps = set(chosen.every_card), {scenario.map for scenario in chosen.scenarios}
        needed = (*(c for c in mine.cards if c in cards), *(m for m in mine.maps if m.id in maps))
        pack = Pack.of(*needed, *chosen.things)
        return replace(pack, pictures=self.pictures(pack.every_card))

    def keep_picture(self, photo: bytes) -> str:
        name = photos.name_of(photo)
        if self._read_picture(name) != photo:
            files.write_atomically(self._picture_path(name), photo)
        self._pictures[name] = photo
        return name

    def pictures(self, cards: Iterable[Card]) -> dict[str, bytes]:
        """Those that can be read; a card whose picture is lost shows its emblem."""
        found = {card.picture: self._picture(card.picture) for card in cards if card.picture}
        return {name: photo for name, photo in found.items() if photo}

    def _picture(self, name: str) -> bytes:
        if not self._pictures.get(name):
            self._pictures[name] = self._read_picture(name)
        return self._pictures[name]

    def _read_picture(self, name: str) -> bytes:
        """Nothing for a file that is missing or damaged."""
        with suppress(FileError):
            photo = files.read_bytes(self._picture_path(name), photos.STORED_LIMIT)
            return photo if photos.name_of(photo) == name else b""
        return b""

    def _picture_path(self, name: str) -> Path:
        for fault in id_faults(tr("picture"), name):
            raise FileError(fault)
        return self.folder / "pictures" / f"{name}.jpg"

    def new_draft_path(self) -> Path:
        return self.folder / "drafts" / f"{secrets.token_hex(6)}.json"

    def _draft_paths(self) -> list[Path]:
        return sorted((self.folder / "drafts").glob("*.json"))

    def drafts(self, warn: Warn) -> Iterator[tuple[Path, Draft]]:
        for path in self._draft_paths():
            try:
                yield path, _read_draft(files.read_text(path, packs.SIZE_LIMIT))
            except (FileError, msgspec.DecodeError) as error:
                why = files.brief(error)
                warn(
                    tr(
                        "{file}: this unsaved work cannot be opened, and is kept: {cause}",
                        file=path,
                        cause=why,
                    )
                )


def _saved_as(old: Thing | None, mine: Pack) -> Thing | None:
    """The user's own thing that `old` stands for. Stock content stands for none, and is copied."""
    held = next((each for each in mine.things if old and key_of(each) == key_of(old)), None)
    return None if held != old and old in packs.stock_pack().things else held


def _read_draft(text: str) -> Draft:
    draft = msgspec.convert(packs.read_fields(text), Draft)
    if not draft.work.things:
        raise FileError(tr("it is empty", context="a file"))
    for card in draft.work.every_card:
        try:
            _ = card.cost  # an unfinished card may break limits, but editors show its cost
        except (KeyError, ValueError):
            raise FileError(labelled(packs.described(card), next(card.faults()))) from None
    return draft
