"""The workshop's first screen: all cards, decks, scenarios and maps, the user's own first."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from pygame import FRect

from boardgames.core.errors import FileError
from boardgames.games.infinite.content.cards import Character, Deck
from boardgames.games.infinite.content.packs import Pack, Thing, described, kind_of, title_of
from boardgames.games.infinite.content.scenarios import Map, Scenario, Team
from boardgames.games.infinite.content.store import Draft
from boardgames.games.infinite.workshop import tiles, transfer
from boardgames.games.infinite.workshop.catalogue import Catalogue
from boardgames.games.infinite.workshop.editors.base import Editor
from boardgames.games.infinite.workshop.editors.card import CardEditor
from boardgames.games.infinite.workshop.editors.deck import DeckEditor
from boardgames.games.infinite.workshop.editors.map import MapEditor
from boardgames.games.infinite.workshop.editors.scenario import ScenarioEditor
from boardgames.storage import files
from boardgames.ui.controls.widgets import (
    Button,
    Hotspot,
    Label,
    Panel,
    Segments,
    TextField,
    Widget,
    flowed,
)
from boardgames.ui.dialogs.file_picker import FilePicker
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import cut_left, cut_right, cut_top, grid, inset
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.dialog import Choice, Dialog
from boardgames.ui.toolkit.form import heading
from boardgames.ui.toolkit.page import Page

_MOST_SHOWN = 200
_KINDS: dict[str, tuple[type[Editor[Any]], Thing]] = {
    "card": (CardEditor, Character("New card", 3, 3, 3, 3, 2, emblem="star")),
    "deck": (DeckEditor, Deck("", "New deck", ())),
    "scenario": (ScenarioEditor, Scenario("", "New scenario", "free", "ruins", 15, (Team(),))),
    "map": (MapEditor, Map("", "New map")),
}


class WorkshopScreen(Page):
    title = "Workshop"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.catalogue = Catalogue(app)
        self.kind, self._search = "card", ""
        self._drafts = list(self.catalogue.store.drafts(app.warn))
        self.focus_id = "recover" if self._drafts else "new"

    def resume(self) -> None:
        self.catalogue.reload()
        self._drafts = list(self.catalogue.store.drafts(lambda problem: None))
        super().resume()

    def open(self, thing: Thing) -> None:
        """Stock content opens as a copy."""
        catalogue = self.catalogue
        if thing not in catalogue.mine.things:
            thing = catalogue.named_apart(thing, " copy" if thing in catalogue.stock.things else "")
        needs = [catalogue.map(thing.map)] if isinstance(thing, Scenario) else []
        self.app.push(_KINDS[kind_of(thing)][0](catalogue, Pack.of(*needs, thing)))

    def on_drop(self, path: Path) -> bool:
        if path.suffix.lower() in transfer.SUFFIXES:
            self._take_in(path)
        return path.suffix.lower() in transfer.SUFFIXES

    def _take_in(self, path: Path) -> None:
        def show(new: Pack) -> None:
            self.catalogue.reload()
            self.show(kind_of(new.things[-1]) if new.things else self.kind)

        transfer.take_in(self.catalogue, path, show)

    def show(self, kind: str, search: str = "") -> None:
        self.kind, self._search = kind, search
        self.scroll_to("things", 0)

    def _recover(self, path: Path, draft: Draft) -> None:
        editor = _KINDS[kind_of(draft.work.things[-1])][0](self.catalogue, draft.work)
        editor.document.recover(path, draft)
        self.app.push(editor)

    def _ask_to_discard(self, path: Path) -> None:
        def discard() -> None:
            try:
                files.delete(path)
            except FileError as error:
                self.app.warn(str(error))
            self.resume()

        choices = [Choice("Keep it"), Choice("Discard", discard, "bin", "danger")]
        self.app.push(
            Dialog(self.app, "Discard this unsaved work?", "It is gone for good.", choices)
        )

    def tools(self, header: FRect) -> Iterator[Widget]:
        mine = self.catalogue.mine.things
        picker = partial(FilePicker, self.app, "Import", transfer.OPENED, self._take_in)
        export, take_in = (cut_right(header, 132, theme.GAP) for _ in range(2))
        tip = "A pack, or cards from a spreadsheet. You can also drop one on this window."
        yield Button(
            take_in, "import", "Import", lambda: self.app.push(picker()), icon="import", tip=tip
        )
        pass_on = partial(transfer.offer_export, self.catalogue, mine)
        yield Button(export, "export", "Export all", pass_on, icon="share", enabled=bool(mine))

    def content(self, area: FRect) -> Iterator[Widget]:
        if self.catalogue.damaged:
            yield from self._damage_banner(cut_top(area, 52, 12))
        elif self._drafts:
            yield from self._banner(cut_top(area, 52, 12), *self._drafts[0])
        row = cut_top(area, theme.CONTROL_HEIGHT, 12)
        captions = {kind: f"{kind.capitalize()}s" for kind in _KINDS}
        tabs = cut_left(row, min(440, row.width * 0.52), theme.GAP)
        yield Segments(tabs, "kind", captions, self.kind, self.show)
        new, search = cut_right(row, 160, theme.GAP), partial(self.show, self.kind)
        yield TextField(row, "search", self._search, search, placeholder="Search")
        start = partial(self.open, _KINDS[self.kind][1])
        yield Button(
            new, "new", f"New {self.kind}", start, icon="plus", kind="primary", keys=("n",)
        )
        yield from self.panel("things", area, self._things)

    def _damage_banner(self, rect: FRect) -> Iterator[Widget]:
        def set_aside() -> None:
            try:
                self.app.warn(
                    f"The damaged file is kept as {files.set_aside(self.catalogue.store.path)}."
                )
            except FileError as error:
                self.app.warn(str(error))
            self.resume()

        yield Panel(rect, theme.PANEL, theme.DANGER)
        space = inset(rect, 16, 8)
        yield Button(cut_right(space, 130, theme.GAP), "set aside", "Set it aside", set_aside)
        yield Label(space, "Your workshop’s file is damaged, so nothing can be saved.")

    def _banner(self, rect: FRect, path: Path, draft: Draft) -> Iterator[Widget]:
        yield Panel(rect, theme.PANEL, theme.WARNING)
        space = inset(rect, 16, 8)
        discard, recover = cut_right(space, 100, theme.GAP), cut_right(space, 110, theme.GAP)
        more = f" There are {len(self._drafts)} drafts in all." if self._drafts[1:] else ""
        yield Label(space, f"Unsaved work was kept: the {described(draft.work.things[-1])}.{more}")
        yield Button(
            recover, "recover", "Recover", partial(self._recover, path, draft), kind="primary"
        )
        yield Button(discard, "discard", "Discard", partial(self._ask_to_discard, path))

    def _things(self, space: FRect) -> Iterator[Widget]:
        nothing = f"None yet. Make a new {self.kind}, or open one of the stock to work on a copy."
        # Newest first, so that what was just made is in view however many there are.
        for group, title, things, if_empty in (
            ("mine", f"Your {self.kind}s", self.catalogue.mine.things[::-1], nothing),
            ("stock", f"Stock {self.kind}s", self.catalogue.stock.things, ""),
        ):
            wanted = self._search.strip().casefold()
            held = [thing for thing in things if kind_of(thing) == self.kind]
            found = [thing for thing in held if wanted in title_of(thing).casefold()]
            yield heading(space, title)
            yield from self._tiles(space, group, found[:_MOST_SHOWN])
            if not 0 < len(found) <= _MOST_SHOWN:
                note = "There are more: search by name." if found else "None has that name."
                yield flowed(self.app.canvas, space, note if held else if_empty, theme.NOTE)
            cut_top(space, theme.GAP)

    def _tiles(self, space: FRect, group: str, things: Sequence[Thing]) -> Iterator[Widget]:
        size = tiles.CARD_SIZE if self.kind == "card" else tiles.TILE_SIZE
        for thing, place in zip(things, grid(space, len(things), *size, gap=12), strict=True):
            paint, press = tiles.painter(self.catalogue, thing), partial(self.open, thing)
            yield Hotspot(place, f"{group}:{title_of(thing)}", paint, press, group=group)
