"""The screen that all editors share: the toolbar, the footer, and asking before work is lost."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Generic

from pygame import FRect

from boardgames.core.errors import BoardgamesError
from boardgames.core.language import later, said, tr
from boardgames.core.text import prose, sentence
from boardgames.games.infinite.content.limits import NAME_LIMIT, TEXT_LIMIT, in_editor
from boardgames.games.infinite.content.packs import Pack, Thing, ThingT, kind_of
from boardgames.games.infinite.workshop import transfer
from boardgames.games.infinite.workshop.catalogue import Catalogue
from boardgames.games.infinite.workshop.document import Document
from boardgames.ui.controls.fields import TextField
from boardgames.ui.controls.widgets import Button, Widget
from boardgames.ui.designs.parts import readiness
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import cut_bottom, cut_left, cut_right
from boardgames.ui.toolkit.dialog import Choice, Dialog
from boardgames.ui.toolkit.form import Numbers, captioned
from boardgames.ui.toolkit.page import Page

_REDO_KEYS = ("ctrl+y", "ctrl+shift+z")
_UNNAMED = {
    "card": later("Unnamed card"),
    "deck": later("Unnamed deck"),
    "scenario": later("Unnamed scenario"),
    "map": later("Unnamed map"),
}
_DELETE = {
    "card": later("Delete this card?"),
    "deck": later("Delete this deck?"),
    "scenario": later("Delete this scenario?"),
    "map": later("Delete this map?"),
}


class Editor(Page, Generic[ThingT]):
    stays = True
    widest = 1500

    def __init__(self, catalogue: Catalogue, work: Pack) -> None:
        super().__init__(catalogue.app)
        self.catalogue = catalogue
        self.numbers = Numbers(self)
        self.document: Document[ThingT] = Document(catalogue, work)

    def resume(self) -> None:
        self.document.part_from_newer_work()
        super().resume()

    def on_drop(self, path: Path) -> bool:
        if path.suffix.lower() in transfer.SUFFIXES:
            transfer.take_in(self.catalogue, path, lambda new: None)
        return path.suffix.lower() in transfer.SUFFIXES

    @abstractmethod
    def form(self, area: FRect) -> Iterable[Widget]: ...

    @abstractmethod
    def faults(self) -> Iterable[str]:
        """What keeps it from being played."""

    def warnings(self) -> Iterable[str]:
        """What can be played, but is unlikely to be meant."""
        return ()

    @abstractmethod
    def tries(self, footer: FRect, ready: bool) -> Iterable[Widget]:
        """The buttons that try it out, cut from the right."""

    def put(self, work: Pack, old: Thing | None) -> Pack:
        """Write it to the store, and give it back as it stands there."""
        return Pack.of(self.catalogue.store.put(work.things[-1], old))

    def text_row(self, space: FRect, caption: str, field: str, hint: str = "") -> Iterator[Widget]:
        label, place = captioned(space, caption, 80)
        limit = NAME_LIMIT if field == self.document.name_field else TEXT_LIMIT
        text = self.document.to_type_over(field, getattr(self.document.thing, field))
        change = partial(self.document.type_into, field)
        yield label
        yield TextField(place, field, text, change, placeholder=hint, limit=limit)

    def naming(self, space: FRect) -> Iterator[Widget]:
        yield from self.text_row(space, tr("Name"), "title")
        yield from self.text_row(
            space,
            tr("About", context="a line about a design"),
            "about",
            tr("A line for the set-up"),
        )

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.document.update(seconds)

    def pause(self) -> None:
        self.document.keep_draft()
        super().pause()

    def close(self) -> None:
        self.document.keep_draft()

    def save(self) -> bool:
        try:
            self.document.save(self.put)
        except BoardgamesError as error:
            self.app.warn(sentence(tr("Not saved: {problem}", problem=error)))
            return False
        return True

    def back(self) -> None:
        def save_and_leave() -> None:
            if self.save():
                self.app.pop()

        if not self.document.unsaved:
            self.app.pop()
            return
        choices = [
            Choice(tr("Save"), save_and_leave, "tick", "primary"),
            Choice(tr("Discard the changes"), self._discard, "bin", "danger"),
            Choice(tr("Keep editing")),
        ]
        self.app.push(Dialog(self.app, tr("Save your changes?"), self.title, choices))

    def _discard(self) -> None:
        self.document.untouched = self.document.work
        self.app.pop()

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            try:
                self.document.delete()
            except BoardgamesError as error:
                self.app.warn(sentence(tr("Not deleted: {problem}", problem=error)))
            else:
                self._discard()

        text = tr("This cannot be undone. Saved games are not affected.")
        if kind_of(self.document.thing) == "card":
            text = prose(text, tr("Decks and scenarios keep their copies."))
        choices = [Choice(tr("Keep it")), Choice(tr("Delete"), delete, "bin", "danger")]
        self.app.push(Dialog(self.app, _DELETE[kind_of(self.document.thing)], text, choices))

    def _pass_on(self) -> None:
        if self.document.work == self.document.saved or self.save():
            transfer.offer_export(self.catalogue, [self.document.thing])

    def tools(self, header: FRect) -> Iterator[Widget]:
        history, stored = self.document.history, bool(self.document.saved.things)
        field, thing = self.document.name_field, self.document.thing
        title = self.document.to_type_over(field, getattr(thing, field)).strip()
        self.title = title or said(_UNNAMED[kind_of(thing)])
        due, save = self.document.work != self.document.saved, cut_right(header, 104, theme.MARGIN)
        tools = (
            (
                "undo",
                history.undo,
                bool(history.past),
                ("ctrl+z",),
                tr("Undo (Ctrl+Z)", context="in an editor"),
            ),
            (
                "redo",
                history.redo,
                bool(history.future),
                _REDO_KEYS,
                tr("Redo (Ctrl+Y)", context="in an editor"),
            ),
            ("copy", self.document.become_copy, stored, (), tr("Go on with a copy")),
            ("share", self._pass_on, True, (), tr("Save it, and write a file to pass on")),
            ("bin", self._ask_to_delete, stored, (), tr("Delete")),
        )
        row = cut_right(header, 46 * len(tools) - 4, theme.GAP)
        for name, act, enabled, keys, tip in tools:
            place = cut_left(row, 42, 4)
            yield Button(place, name, "", act, icon=name, enabled=enabled, keys=keys, tip=tip)
        text = tr("Save") if due else tr("Saved")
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
        footer, faults = cut_bottom(area, 44, 12), [in_editor(each) for each in self.faults()]
        yield from self.form(area)
        yield from reversed(list(self.tries(footer, not faults)))
        yield from readiness(self.app, footer, faults, [] if faults else list(self.warnings()))
