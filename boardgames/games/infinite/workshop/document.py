"""The work in an editor: its changes, its saving, and a draft that survives a crash."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic, cast

import msgspec
from msgspec.structs import replace

from boardgames.core.errors import BoardgamesError, FileError
from boardgames.core.language import later, said, tr, tr_stored
from boardgames.games.infinite.content.cards import Character, Effect
from boardgames.games.infinite.content.limits import in_editor, name_faults
from boardgames.games.infinite.content.merging import Names
from boardgames.games.infinite.content.packs import Pack, Thing, ThingT, kind_of, title_of
from boardgames.games.infinite.content.store import Draft
from boardgames.games.infinite.workshop.catalogue import Catalogue
from boardgames.storage import files
from boardgames.ui.toolkit.history import History

_DRAFT_AFTER = 0.4  # seconds after a change
_PAUSE = 2.0  # seconds without typing that end a step of undo
_PARTED = {
    "card": later("The saved card was changed or deleted, so this is now a separate one."),
    "deck": later("The saved deck was changed or deleted, so this is now a separate one."),
    "scenario": later("The saved scenario was changed or deleted, so this is now a separate one."),
    "map": later("The saved map was changed or deleted, so this is now a separate one."),
}


class Document(Generic[ThingT]):
    """Its work is a pack whose last thing is the one in hand."""

    def __init__(self, catalogue: Catalogue, work: Pack) -> None:
        self._catalogue = catalogue
        self.history = History(work)
        self.saved = work if catalogue.is_mine(work) else Pack()
        self.untouched: Pack | None = work  # what can be left without asking
        self.name_field = "name" if kind_of(self.thing) == "card" else "title"
        self._as_opened = msgspec.json.encode(work)
        self._draft_path, self._drafted = catalogue.store.new_draft_path(), work
        self._undrafted_for = 0.0
        self._typing_for = 0.0  # what is left of the pause

    def recover(self, path: Path, draft: Draft) -> None:
        """Take over the draft that it was opened with."""
        self._draft_path, self.saved, self.untouched = path, draft.original, None
        if draft.original.things:
            self.history.past.append(draft.original)

    @property
    def work(self) -> Pack:
        return self.history.present

    @property
    def thing(self) -> ThingT:
        return cast("ThingT", self.work.things[-1])

    @property
    def tidied(self) -> ThingT:
        """Without the spare spaces of a name that is being typed."""
        return replace(self.thing, **{self.name_field: " ".join(title_of(self.thing).split())})

    @property
    def tried(self) -> ThingT:
        """As it goes to the table, where ids are shown: with an id that follows its title."""
        if not title_of(self.tidied):
            return self._catalogue.named_apart(self.tidied, tr("Unnamed", context="a design"))
        return Names(*self._catalogue.stock.things).apart(self.tidied)

    @property
    def unsaved(self) -> bool:
        return self.work not in (self.untouched, self.saved)

    def to_type_over(self, field: str, text: str) -> str:
        """Stock text is translated until it is changed. What is typed never is."""
        was_there = msgspec.json.encode({field: text})[1:-1] in self._as_opened
        return tr_stored(text) if was_there else text

    def hold(self, *things: Thing, run: str = "") -> None:
        """In place of the things of their kinds."""
        kinds = set(map(kind_of, things))
        kept = (thing for thing in self.work.things if kind_of(thing) not in kinds)
        self.history.change(Pack.of(*kept, *things), run)

    def edit(self, run: str = "", **changes: object) -> None:
        self.hold(replace(self.thing, **changes), run=run)

    def type_into(self, field: str, value: object) -> None:
        if isinstance(value, str) and _wipes(getattr(self.thing, field), value):
            self.history.end_run()
        self._typing_for = _PAUSE
        self.edit(field, **{field: value})

    def update(self, seconds: float) -> None:
        if 0 < self._typing_for <= seconds:
            self.history.end_run()
        self._typing_for -= seconds
        if self.work is not self._drafted:
            self._undrafted_for += seconds
            if self._undrafted_for >= _DRAFT_AFTER:
                self.keep_draft()

    def keep_draft(self) -> None:
        self._drafted, self._undrafted_for = self.work, 0.0
        try:
            if self.unsaved:
                draft = msgspec.json.encode(Draft(self.work, self.saved))
                files.write_atomically(self._draft_path, draft)
            elif files.exists(self._draft_path):
                files.delete(self._draft_path)
        except FileError as error:
            self._catalogue.app.warn(
                tr("{problem}. Unsaved work would not survive a crash.", problem=error)
            )

    def _is_stale(self) -> bool:
        """Whether an import or another window has changed what it stands on."""
        catalogue = self._catalogue
        catalogue.reload()
        return bool(self.saved.things) and not (catalogue.damaged or catalogue.is_mine(self.saved))

    def become_copy(self, marked: bool = True) -> None:
        self.saved, self.untouched = Pack(), None
        catalogue = self._catalogue
        self.hold(catalogue.copy_of(self.tidied) if marked else catalogue.named_apart(self.tidied))

    def part_from_newer_work(self) -> None:
        if self._is_stale():
            self.become_copy(marked=False)
            self._catalogue.app.warn(said(_PARTED[kind_of(self.thing)]))

    def save(self, put: Callable[[Pack, Thing | None], Pack]) -> None:
        """A deck or scenario may be saved unfinished, but a card must be legal."""
        thing = self.tidied
        faults = name_faults(tr("a title"), title_of(thing))
        for fault in thing.faults() if isinstance(thing, Character | Effect) else faults:
            raise BoardgamesError(in_editor(fault))
        with self._catalogue.store.lock:
            self.part_from_newer_work()
            old = self.saved.things[-1] if self.saved.things else None
            work = Pack.of(*self.work.things[:-1], self.tidied)
            self.saved = self.history.present = put(work, old)
        self.untouched = None
        self.history.end_run()
        self._catalogue.reload()
        self.keep_draft()

    def delete(self) -> None:
        with self._catalogue.store.lock:
            if self._is_stale() or not self.saved.things:
                raise BoardgamesError(tr("it was changed or deleted in another window"))
            self._catalogue.store.remove(self.saved.things[-1])


def _wipes(old: str, new: str) -> bool:
    """Whether more than a letter went at once, as when a selection is typed over."""
    start = next((n for n, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), len(new))
    return not new[start:].endswith(old[start + 1 :])
