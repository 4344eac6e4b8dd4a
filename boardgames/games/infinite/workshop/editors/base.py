"""What all editors share: undo, a draft that survives a crash, saving, copying and passing on."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Generic, cast

import msgspec
from msgspec.structs import replace
from pygame import FRect

from boardgames.core.errors import BoardgamesError, FileError
from boardgames.core.text import sentence
from boardgames.games.infinite.content.cards import Character, Effect
from boardgames.games.infinite.content.limits import NAME_LIMIT, TEXT_LIMIT, name_faults
from boardgames.games.infinite.content.merging import Names
from boardgames.games.infinite.content.packs import Pack, Thing, ThingT, kind_of, title_of
from boardgames.games.infinite.content.store import Draft
from boardgames.games.infinite.workshop import transfer, words
from boardgames.games.infinite.workshop.catalogue import Catalogue
from boardgames.games.infinite.workshop.history import History
from boardgames.storage import files
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import cut_bottom, cut_left, cut_right, inset
from boardgames.ui.toolkit.dialog import Choice, Dialog
from boardgames.ui.toolkit.form import Numbers, captioned
from boardgames.ui.toolkit.page import Page
from boardgames.ui.toolkit.widgets import Button, Icon, Paragraph, TextField, Widget

_DRAFT_AFTER = 0.4  # seconds after a change
_PAUSE = 2.0  # seconds without typing that end a step of undo


class Editor(Page, Generic[ThingT]):
    """Its work is a pack whose last thing is the one in hand."""

    stays = True
    widest = 1500

    def __init__(self, catalogue: Catalogue, work: Pack) -> None:
        super().__init__(catalogue.app)
        self.catalogue = catalogue
        self.numbers = Numbers(self)
        self._history = History(work)
        self._saved = work if catalogue.is_mine(work) else Pack()
        self._untouched: Pack | None = work
        self._draft_path, self._drafted = catalogue.store.new_draft_path(), work
        self._undrafted_for = 0.0
        self._typing_for = 0.0  # what is left of the pause

    def recover(self, path: Path, draft: Draft) -> None:
        """Take over the draft that this editor was opened with."""
        self._draft_path, self._saved, self._untouched = path, draft.original, None
        if draft.original.things:
            self._history.past.append(draft.original)

    def resume(self) -> None:
        self._part_from_newer_work()
        super().resume()

    def _is_stale(self) -> bool:
        """Whether an import or another window has changed what this editor stands on."""
        catalogue = self.catalogue
        catalogue.reload()
        return bool(self._saved.things) and not (
            catalogue.damaged or catalogue.is_mine(self._saved)
        )

    def _part_from_newer_work(self) -> None:
        if self._is_stale():
            self._saved, self._untouched = Pack(), None
            self.hold(*self.work.things[:-1], self.catalogue.named_apart(self.tidied))
            kind = kind_of(self.thing)
            self.app.warn(
                f"The saved {kind} was changed or deleted, so this is now a separate one."
            )

    def on_drop(self, path: Path) -> bool:
        if path.suffix.lower() in transfer.SUFFIXES:
            transfer.take_in(self.catalogue, path, lambda new: None)
        return path.suffix.lower() in transfer.SUFFIXES

    @abstractmethod
    def form(self, area: FRect) -> Iterable[Widget]: ...

    @abstractmethod
    def faults(self) -> Sequence[str]:
        """What keeps it from being played."""

    @abstractmethod
    def tries(self, footer: FRect, ready: bool) -> Iterable[Widget]:
        """The buttons that try it out, cut from the right."""

    def put(self, work: Pack, old: Thing | None) -> Pack:
        """Write it to the store, and give it back as it stands there."""
        return Pack.of(self.catalogue.store.put(work.things[-1], old))

    @property
    def work(self) -> Pack:
        return self._history.present

    @property
    def thing(self) -> ThingT:
        return cast("ThingT", self.work.things[-1])

    @property
    def tidied(self) -> ThingT:
        """Without the spare spaces of a name that is being typed."""
        return replace(self.thing, **{self._name_field: " ".join(title_of(self.thing).split())})

    @property
    def tried(self) -> ThingT:
        """As it goes to the table, where ids are shown: with an id that follows its title."""
        if not title_of(self.tidied):
            return self.catalogue.named_apart(self.tidied, "Unnamed")
        return Names(*self.catalogue.stock.things).apart(self.tidied)

    @property
    def _name_field(self) -> str:
        return "name" if isinstance(self.thing, Character | Effect) else "title"

    @property
    def unsaved(self) -> bool:
        return self.work not in (self._untouched, self._saved)

    def hold(self, *things: Thing, run: str = "") -> None:
        self._history.change(Pack.of(*things), run)

    def edit(self, run: str = "", **changes: object) -> None:
        self.hold(*self.work.things[:-1], replace(self.thing, **changes), run=run)

    def type_into(self, field: str, value: object) -> None:
        if isinstance(value, str) and _wipes(getattr(self.thing, field), value):
            self._history.end_run()
        self._typing_for = _PAUSE
        self.edit(field, **{field: value})

    def text_row(self, space: FRect, caption: str, field: str, hint: str = "") -> Iterator[Widget]:
        label, place = captioned(space, caption, 80)
        limit = NAME_LIMIT if field == self._name_field else TEXT_LIMIT
        text, change = getattr(self.thing, field), partial(self.type_into, field)
        yield label
        yield TextField(place, field, text, change, placeholder=hint, limit=limit)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if 0 < self._typing_for <= seconds:
            self._history.end_run()
        self._typing_for -= seconds
        if self.work is not self._drafted:
            self._undrafted_for += seconds
            if self._undrafted_for >= _DRAFT_AFTER:
                self._keep_draft()

    def pause(self) -> None:
        self._keep_draft()
        super().pause()

    def close(self) -> None:
        self._keep_draft()

    def _keep_draft(self) -> None:
        self._drafted, self._undrafted_for = self.work, 0.0
        try:
            if self.unsaved:
                draft = msgspec.json.encode(Draft(self.work, self._saved))
                files.write_atomically(self._draft_path, draft)
            elif files.exists(self._draft_path):
                files.delete(self._draft_path)
        except FileError as error:
            self.app.warn(f"{error}. Unsaved work would not survive a crash.")

    def save(self) -> bool:
        try:
            for fault in self._bars_to_saving():
                raise BoardgamesError(fault)
            with self.catalogue.store.lock:
                self._part_from_newer_work()
                old = self._saved.things[-1] if self._saved.things else None
                work = Pack.of(*self.work.things[:-1], self.tidied)
                self._saved = self._history.present = self.put(work, old)
        except BoardgamesError as error:
            self.app.warn(sentence(f"Not saved: {error}"))
            return False
        self._untouched = None
        self._history.end_run()
        self.catalogue.reload()
        self._keep_draft()
        return True

    def _bars_to_saving(self) -> Iterable[str]:
        """A deck or scenario may be saved unfinished, but a card must be legal."""
        thing = self.tidied
        if isinstance(thing, Character | Effect):
            return words.card_faults(thing)
        return name_faults("a title", title_of(thing)) if title_of(thing) else ["it needs a name"]

    def back(self) -> None:
        def save_and_leave() -> None:
            if self.save():
                self.app.pop()

        if not self.unsaved:
            self.app.pop()
            return
        choices = [
            Choice("Save", save_and_leave, "tick", "primary"),
            Choice("Discard the changes", self._discard, "bin", "danger"),
            Choice("Keep editing"),
        ]
        self.app.push(Dialog(self.app, "Save your changes?", title_of(self.thing), choices))

    def _discard(self) -> None:
        self._untouched = self.work
        self.app.pop()

    def _go_on_as_copy(self) -> None:
        self._saved, self._untouched = Pack(), None
        self.hold(*self.work.things[:-1], self.catalogue.named_apart(self.tidied, " copy"))

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            try:
                with self.catalogue.store.lock:
                    if self._is_stale() or not self._saved.things:
                        raise BoardgamesError("it was changed or deleted in another window")
                    self.catalogue.store.remove(self._saved.things[-1])
            except BoardgamesError as error:
                self.app.warn(sentence(f"Not deleted: {error}"))
            else:
                self._discard()

        text = "This cannot be undone. Saved games are not affected."
        if kind_of(self.thing) == "card":
            text += " Decks and scenarios keep their copies."
        choices = [Choice("Keep it"), Choice("Delete", delete, "bin", "danger")]
        self.app.push(Dialog(self.app, f"Delete this {kind_of(self.thing)}?", text, choices))

    def _pass_on(self) -> None:
        if self.work == self._saved or self.save():
            transfer.offer_export(self.catalogue, [self.thing])

    def tools(self, header: FRect) -> Iterator[Widget]:
        history, stored = self._history, bool(self._saved.things)
        self.title = title_of(self.thing).strip() or f"Unnamed {kind_of(self.thing)}"
        due, save = self.work != self._saved, cut_right(header, 104, theme.MARGIN)
        tools = (
            ("undo", history.undo, bool(history.past), ("ctrl+z",), "Undo (Ctrl+Z)"),
            (
                "redo",
                history.redo,
                bool(history.future),
                ("ctrl+y", "ctrl+shift+z"),
                "Redo (Ctrl+Y)",
            ),
            ("copy", self._go_on_as_copy, stored, (), "Go on with a copy"),
            ("share", self._pass_on, True, (), "Save it, and write a file to pass on"),
            ("bin", self._ask_to_delete, stored, (), "Delete"),
        )
        row = cut_right(header, 46 * len(tools) - 4, theme.GAP)
        for name, act, enabled, keys, tip in tools:
            place = cut_left(row, 42, 4)
            yield Button(place, name, "", act, icon=name, enabled=enabled, keys=keys, tip=tip)
        text = "Save" if due else "Saved"
        yield Button(
            save,
            "save",
            text,
            self.save,
            icon="tick",
            kind="primary",
            enabled=due,
            keys=("ctrl+s",),
        )

    def content(self, area: FRect) -> Iterator[Widget]:
        footer, faults = cut_bottom(area, 44, 12), self.faults()
        yield from self.form(area)
        yield from reversed(list(self.tries(footer, not faults)))
        colour, icon = (theme.WARNING, "warning") if faults else (theme.GOOD, "tick")
        yield Icon(cut_left(footer, 22, 8), f"icons/{icon}", colour)
        text, style = " ".join(map(sentence, faults)) or "Ready to play.", theme.NOTE.tinted(colour)
        height = self.app.canvas.paragraph_height(text, footer.width, style)
        if height <= footer.height:
            yield Paragraph(inset(footer, 0, (footer.height - height) / 2), text, style)
        else:
            listed = "\n".join(map(sentence, faults))
            dialog = partial(Dialog, self.app, "Not ready to play", listed, [Choice("OK")])
            place = cut_left(footer, min(footer.width, 200))
            yield Button(place, "faults", "What is missing?", lambda: self.app.push(dialog()))


def _wipes(old: str, new: str) -> bool:
    """Whether more than a letter went at once, as when a selection is typed over."""
    start = next((n for n, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), len(new))
    return not new[start:].endswith(old[start + 1 :])
