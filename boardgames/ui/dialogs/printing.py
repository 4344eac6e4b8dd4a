"""The dialog that writes a print-and-play kit."""

import locale
from collections.abc import Iterator
from functools import partial

from pygame import FRect

from boardgames.core.details import RulesLabel
from boardgames.core.game import Game
from boardgames.core.options import Options
from boardgames.lab.run.background import Background
from boardgames.paper.sizes import PAPERS
from boardgames.storage.files import safe_name
from boardgames.ui.controls.widgets import Button, Panel, Segments, Widget, flowed
from boardgames.ui.dialogs.exports import export
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import centred, cut_bottom, cut_right, inset
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.form import captioned, heading
from boardgames.ui.toolkit.scene import Popup
from boardgames.ui.toolkit.waiting import Watch

_LETTER_LANDS = ("_US", "_CA", "_MX", "United States", "Canada")


class PrintDialog(Popup):
    def __init__(
        self, app: App, game: Game, options: Options, label: RulesLabel | None = None
    ) -> None:
        super().__init__(app)
        self.focus_id = "make"
        self._game, self._options, self._label = game, options, label
        place = locale.setlocale(locale.LC_CTYPE)
        self._paper = "letter" if any(land in place for land in _LETTER_LANDS) else "a4"
        self._watch: Watch[bytes] | None = None

    def _make(self) -> None:
        from boardgames.paper.kit import kit_pdf  # fpdf2 is slow to load

        make = partial(kit_pdf, self._game, self._options, self._paper, self._label)
        self._watch = Watch(self, Background(lambda pool: [make()]))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if watch := self._watch:
            watch.update(seconds)
            if not watch.running:
                self.app.pop()
                self._deliver(watch)

    def _deliver(self, watch: Watch[bytes]) -> None:
        if watch.latest:
            name = f"{safe_name(self._game.title)}-kit-{self._paper}.pdf"
            export(self.app, name, watch.latest)
        else:
            self.app.warn(watch.job.problem)

    def build(self, area: FRect) -> Iterator[Widget]:
        self.box = centred(area, 480, 264)
        yield Panel(self.box)
        space = inset(self.box, 24, 20)
        yield heading(space, f"Print {self._game.title}")
        about = (
            "One PDF with the board, the pieces and a rules sheet, under the rules that you have "
            "chosen. Print it at 100%: a ruler on every page shows whether the scale is true."
        )
        yield flowed(self.app.canvas, space, about, theme.NOTE, gap=theme.MARGIN)
        caption, place = captioned(space, "Paper")
        yield caption
        papers, idle = {name: name.capitalize() for name in PAPERS}, self._watch is None
        choose = partial(setattr, self, "_paper")
        yield Segments(place, "paper", papers, self._paper, choose, enabled=idle)
        row = cut_bottom(space, theme.CONTROL_HEIGHT)
        make, text = cut_right(row, 180, theme.GAP), "Make the PDF" if idle else "Laying it out…"
        yield Button(make, "make", text, self._make, icon="print", kind="primary", enabled=idle)
        yield Button(cut_right(row, 110), "cancel", "Cancel", self.back)
