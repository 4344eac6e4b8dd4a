"""The workshop's first screen: all cards, decks, scenarios and maps, the user's own first."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace
from pygame import FRect

from boardgames.core.errors import FileError
from boardgames.core.language import later, plural, said, tr
from boardgames.core.text import prose
from boardgames.games.infinite.content.cards import Character, Deck
from boardgames.games.infinite.content.packs import (
    Pack,
    Thing,
    described,
    kind_of,
    shown_title,
    title_of,
)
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
from boardgames.ui.controls.fields import Segments, TextField
from boardgames.ui.controls.widgets import Button, Hotspot, Label, Panel, Widget, flowed
from boardgames.ui.dialogs.file_picker import FilePicker
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import cut_left, cut_right, cut_top, grid, inset
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.dialog import Choice, Dialog
from boardgames.ui.toolkit.form import heading
from boardgames.ui.toolkit.page import Page

_MOST_SHOWN = 200


class _Kind(NamedTuple):
    editor: type[Editor[Any]]
    blank: Thing
    tab: str
    new: str
    mine: str
    stock: str
    none_yet: str


_KINDS = {
    "card": _Kind(
        CardEditor,
        Character("", 3, 3, 3, 3, 2, emblem="star"),
        later("Cards"),
        later("New card"),
        later("Your cards"),
        later("Stock cards"),
        later("None yet. Make a new card, or open one of the stock to work on a copy."),
    ),
    "deck": _Kind(
        DeckEditor,
        Deck("", "", ()),
        later("Decks"),
        later("New deck"),
        later("Your decks"),
        later("Stock decks"),
        later("None yet. Make a new deck, or open one of the stock to work on a copy."),
    ),
    "scenario": _Kind(
        ScenarioEditor,
        Scenario("", "", "free", "ruins", 15, (Team(),)),
        later("Scenarios"),
        later("New scenario"),
        later("Your scenarios"),
        later("Stock scenarios"),
        later("None yet. Make a new scenario, or open one of the stock to work on a copy."),
    ),
    "map": _Kind(
        MapEditor,
        Map("", ""),
        later("Maps"),
        later("New map"),
        later("Your maps"),
        later("Stock maps"),
        later("None yet. Make a new map, or open one of the stock to work on a copy."),
    ),
}


class WorkshopScreen(Page):
    title = later("Workshop")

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
            is_stock = thing in catalogue.stock.things
            thing = catalogue.copy_of(thing) if is_stock else catalogue.named_apart(thing)
        needs = [catalogue.map(thing.map)] if isinstance(thing, Scenario) else []
        self.app.push(_KINDS[kind_of(thing)].editor(catalogue, Pack.of(*needs, thing)))

    def _start(self) -> None:
        kind = _KINDS[self.kind]
        self.open(
            replace(kind.blank, **{"name" if self.kind == "card" else "title": said(kind.new)})
        )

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
        editor = _KINDS[kind_of(draft.work.things[-1])].editor(self.catalogue, draft.work)
        editor.document.recover(path, draft)
        self.app.push(editor)

    def _ask_to_discard(self, path: Path) -> None:
        def discard() -> None:
            try:
                files.delete(path)
            except FileError as error:
                self.app.warn(str(error))
            self.resume()

        choices = [
            Choice(tr("Keep it")),
            Choice(tr("Discard", context="unsaved work"), discard, "bin", "danger"),
        ]
        self.app.push(
            Dialog(self.app, tr("Discard this unsaved work?"), tr("It is gone for good."), choices)
        )

    def tools(self, header: FRect) -> Iterator[Widget]:
        mine = self.catalogue.mine.things
        picker = partial(FilePicker, self.app, tr("Import"), transfer.OPENED, self._take_in)
        export, take_in = (cut_right(header, 132, theme.GAP) for _ in range(2))
        tip = tr("A pack, or cards from a spreadsheet. You can also drop one on this window.")
        yield Button(
            take_in, "import", tr("Import"), lambda: self.app.push(picker()), icon="import", tip=tip
        )
        pass_on = partial(transfer.offer_export, self.catalogue, mine)
        yield Button(export, "export", tr("Export all"), pass_on, icon="share", enabled=bool(mine))

    def content(self, area: FRect) -> Iterator[Widget]:
        if self.catalogue.damaged:
            yield from self._damage_banner(cut_top(area, 52, 12))
        elif self._drafts:
            yield from self._banner(cut_top(area, 52, 12), *self._drafts[0])
        row = cut_top(area, theme.CONTROL_HEIGHT, 12)
        captions = {name: kind.tab for name, kind in _KINDS.items()}
        tabs = cut_left(row, min(440, row.width * 0.52), theme.GAP)
        yield Segments(tabs, "kind", captions, self.kind, self.show)
        new, search = cut_right(row, 160, theme.GAP), partial(self.show, self.kind)
        yield TextField(row, "search", self._search, search, placeholder=tr("Search"))
        yield Button(
            new, "new", _KINDS[self.kind].new, self._start, icon="plus", kind="primary", keys=("n",)
        )
        yield from self.panel("things", area, self._things)

    def _damage_banner(self, rect: FRect) -> Iterator[Widget]:
        def set_aside() -> None:
            try:
                self.app.warn(
                    tr(
                        "The damaged file is kept as {file}.",
                        file=files.set_aside(self.catalogue.store.path),
                    )
                )
            except FileError as error:
                self.app.warn(str(error))
            self.resume()

        yield Panel(rect, theme.PANEL, theme.DANGER)
        space = inset(rect, 16, 8)
        yield Button(cut_right(space, 130, theme.GAP), "set aside", tr("Set it aside"), set_aside)
        yield Label(space, tr("Your workshop’s file is damaged, so nothing can be saved."))

    def _banner(self, rect: FRect, path: Path, draft: Draft) -> Iterator[Widget]:
        yield Panel(rect, theme.PANEL, theme.WARNING)
        space = inset(rect, 16, 8)
        discard, recover = cut_right(space, 100, theme.GAP), cut_right(space, 110, theme.GAP)
        kept = tr("Unsaved work was kept: the {thing}.", thing=described(draft.work.things[-1]))
        more = plural(
            "There is {n} draft in all.", "There are {n} drafts in all.", len(self._drafts)
        )
        yield Label(space, prose(kept, more if self._drafts[1:] else ""))
        yield Button(
            recover, "recover", tr("Recover"), partial(self._recover, path, draft), kind="primary"
        )
        yield Button(
            discard,
            "discard",
            tr("Discard", context="unsaved work"),
            partial(self._ask_to_discard, path),
        )

    def _things(self, space: FRect) -> Iterator[Widget]:
        kind = _KINDS[self.kind]
        # Newest first, so that what was just made is in view however many there are.
        for group, title, things, if_empty in (
            ("mine", kind.mine, self.catalogue.mine.things[::-1], kind.none_yet),
            ("stock", kind.stock, self.catalogue.stock.things, ""),
        ):
            wanted = self._search.strip().casefold()
            held = [thing for thing in things if kind_of(thing) == self.kind]
            found = [
                thing
                for thing in held
                if wanted in f"{title_of(thing)}\n{shown_title(thing)}".casefold()
            ]
            yield heading(space, title)
            yield from self._tiles(space, group, found[:_MOST_SHOWN])
            if not 0 < len(found) <= _MOST_SHOWN:
                note = tr("There are more: search by name.") if found else tr("None has that name.")
                yield flowed(self.app.canvas, space, note if held else if_empty, theme.NOTE)
            cut_top(space, theme.GAP)

    def _tiles(self, space: FRect, group: str, things: Sequence[Thing]) -> Iterator[Widget]:
        size = tiles.CARD_SIZE if self.kind == "card" else tiles.TILE_SIZE
        for thing, place in zip(things, grid(space, len(things), *size, gap=12), strict=True):
            paint, press = tiles.painter(self.catalogue, thing), partial(self.open, thing)
            yield Hotspot(place, f"{group}:{title_of(thing)}", paint, press, group=group)
