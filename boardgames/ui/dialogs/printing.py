"""The dialog that writes a print-and-play kit: all of it, a part, or only what changed."""

import locale
from collections.abc import Callable, Iterator
from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from boardgames.core.details import RulesLabel
from boardgames.core.errors import BoardgamesError
from boardgames.core.game import Game
from boardgames.core.language import later, tr, tr_stored
from boardgames.core.options import Options
from boardgames.core.text import dated, sentence
from boardgames.lab.run.background import Background
from boardgames.paper.changes.versions import Version, Versions, of_printing
from boardgames.paper.sizes import PAPERS
from boardgames.storage.files import safe_name
from boardgames.storage.user import printed, saves
from boardgames.storage.user.printed import Kind, Printed
from boardgames.ui.controls.fields import Segments
from boardgames.ui.controls.widgets import Button, Panel, Paragraph, Widget
from boardgames.ui.dialogs.exports import export
from boardgames.ui.dialogs.file_picker import FilePicker
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import centred, cut_bottom, cut_right, inset
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.dropdown import Dropdown, Item
from boardgames.ui.toolkit.form import captioned, heading
from boardgames.ui.toolkit.scene import Popup
from boardgames.ui.toolkit.waiting import Watch

if TYPE_CHECKING:
    from boardgames.paper.changes.printing import Printing

_LETTER_LANDS = ("_US", "_CA", "_MX", "United States", "Canada")
_AFRESH = later("No: print it all afresh")
_MOST_SAVES = 5
_WHAT: dict[Kind | None, str] = {
    None: later("Everything", context="to print"),
    "cards": later("Cards", context="to print"),
    "pieces": later("Pieces", context="to print"),
    "sheets": later("Boards", context="to print"),
    "rules": later("Rules"),
}
_WHOLE = later(
    "One PDF with the board, the pieces and a rules sheet, under the rules that you have chosen. "
    "Print it at 100%: a ruler on every page shows whether the scale is true."
)


class PrintDialog(Popup):
    def __init__(
        self, app: App, game: Game, options: Options, label: RulesLabel | None = None
    ) -> None:
        super().__init__(app)
        self.focus_id = "make"
        self._game, self._options, self._label = game, options, label
        place = locale.setlocale(locale.LC_CTYPE)
        self._paper = "letter" if any(land in place for land in _LETTER_LANDS) else "a4"
        self._only: Kind | None = None
        self._since: Version | None = None
        self._since_text = _AFRESH
        self._comparing: Watch[tuple[str, bool]] | None = None  # what changed, and whether any did
        self._watch: Watch[tuple[Printing, bytes]] | None = None
        finder = app.classroom.finder(app.folder, game, [], lambda problem: None)
        self._versions = Versions(game, options, finder, app.links.find_game, app.warn)
        self._choices = list(self._earlier())

    def _earlier(self) -> Iterator[Item]:
        app, game, versions = self.app, self._game, self._versions

        def item(text: str, find: Callable[[], Version | None], detail: str = "") -> Item:
            return Item(text, partial(self._compare_with, find, text), detail)

        yield item(_AFRESH, lambda: None)
        for kit in printed.recall(app.folder, game.id, app.warn):
            yield item(
                tr("Since my kit of {moment}", moment=dated(kit.when)),
                partial(of_printing, kit),
                kit.about,
            )
        yield item(tr("Since the standard game"), versions.standard)
        for rules in app.classroom.library(app.folder, game, app.links.find_game, app.warn).sets:
            yield item(
                tr("Since “{name}”", name=tr_stored(rules.name)),
                partial(versions.of_rules, rules),
                tr("House rules"),
            )
        own = [each for each in saves.saved_files(app.saves_folder) if self._is_ours(each[0].name)]
        for path, status in own[:_MOST_SAVES]:
            when = datetime.fromtimestamp(status.st_mtime)
            yield item(
                tr("Since my game of {moment}", moment=f"{when:%Y-%m-%d %H:%M}"),
                partial(versions.of_file, path),
            )
        picker = partial(
            FilePicker,
            app,
            tr("Compare with a file"),
            versions.suffixes,
            lambda path: self._compare_with(partial(versions.of_file, path), ""),
        )
        detail = tr("A kit’s PDF, house rules, a pack or a saved game")
        yield Item(tr("Since a file…"), lambda: app.push(picker()), detail)

    def _is_ours(self, save: str) -> bool:
        return save.startswith(f"{self._game.id}-")

    def _compare_with(self, find: Callable[[], Version | None], text: str) -> None:
        try:
            since = self._since = find()
        except BoardgamesError as error:
            self.app.warn(str(error))
            return
        self._since_text = text or tr("Since {version}", version=since and since.name)
        kit = since and since.held
        paper = kit.paper if isinstance(kit, Printed) else ""  # tiles of two sizes don't join
        self._choose("_paper", paper if paper in PAPERS else self._paper)

    def _choose(self, name: str, value: object) -> None:
        setattr(self, name, value)
        self._comparing = None
        if self._since or self._only:
            printing = self._printing()
            job = Background(lambda pool: [(printing.summary, printing.is_needed)])
            self._comparing = Watch(self, job)
        self.refresh()

    def _printing(self) -> "Printing":
        from boardgames.paper.changes.printing import Printing  # fpdf2 is slow to load

        game, only = self._game, [self._only] if self._only else []
        return Printing(
            self.app.folder, game, self._options, self._paper, self._label, only, self._since
        )

    def _make(self) -> None:
        printing = self._printing()
        self._watch = Watch(self, Background(lambda pool: [(printing, printing.pdf())]))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._comparing:
            self._comparing.update(seconds)
        if watch := self._watch:
            watch.update(seconds)
            if not watch.running:
                self.app.pop()
                self._deliver(watch)

    def _deliver(self, watch: Watch[tuple["Printing", bytes]]) -> None:
        if not watch.latest:
            self.app.warn(watch.job.problem)
            return
        printing, pdf = watch.latest
        what = "changes" if self._since else self._only or "kit"
        if export(self.app, f"{safe_name(str(self._game.title))}-{what}-{self._paper}.pdf", pdf):
            printing.remember(self.app.warn)

    def _outlook(self) -> tuple[str, bool]:
        """What would be printed, and whether it can be."""
        if not (watch := self._comparing):
            return _WHOLE, True
        if watch.running:
            return tr("Counting…"), False
        return watch.latest or (sentence(watch.job.problem), False)

    def build(self, area: FRect) -> Iterator[Widget]:
        self.box = centred(inset(area, theme.GAP), 620, 346)
        yield Panel(self.box)
        space, idle = inset(self.box, 24, 20), self._watch is None
        yield heading(space, tr("Print {title}", title=self._game.title))
        caption, place = captioned(space, tr("What", context="to print"), 120)
        yield caption
        choose = partial(self._choose, "_only")
        yield Segments(place, "only", _WHAT, self._only, choose, enabled=idle)
        caption, place = captioned(space, tr("Only changes"), 120)
        yield caption
        yield Dropdown(place, "since", self.app, self._since_text, self._choices, enabled=idle)
        caption, place = captioned(space, tr("Paper", context="to print"), 120)
        yield caption
        papers = {"a4": "A4", "letter": tr("Letter", context="paper")}
        choose = partial(self._choose, "_paper")
        yield Segments(place, "paper", papers, self._paper, choose, enabled=idle)
        row, (outlook, can) = cut_bottom(space, theme.CONTROL_HEIGHT, theme.GAP), self._outlook()
        yield Paragraph(inset(space, 0, 4), outlook, theme.BODY if self._comparing else theme.NOTE)
        make, text = (
            cut_right(row, 180, theme.GAP),
            tr("Make the PDF") if idle else tr("Laying it out…"),
        )
        can &= idle
        yield Button(make, "make", text, self._make, icon="print", kind="primary", enabled=can)
        yield Button(cut_right(row, 110), "cancel", tr("Cancel"), self.back)
