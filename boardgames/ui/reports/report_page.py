"""A question's answer as it comes: charts, games to replay, and files to hand in."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from pygame import FRect

from boardgames.core.game import RuleSet
from boardgames.core.language import later, tr
from boardgames.core.match import Match
from boardgames.core.text import prose, sentence
from boardgames.lab.reports import report_html
from boardgames.lab.reports.figures import Part, Report, is_wide
from boardgames.lab.run.background import Background
from boardgames.lab.run.game_rows import GameRows
from boardgames.lab.run.pace import time_left
from boardgames.lab.run.pool import Pool
from boardgames.storage.files import safe_name
from boardgames.ui.controls.widgets import Button, Label, Meter, Panel, Widget, flowed
from boardgames.ui.dialogs.exports import export
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import columns, cut_bottom, cut_left, cut_right, cut_top, inset
from boardgames.ui.reports import charts
from boardgames.ui.table.play import open_replay
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.dropdown import Dropdown, Item
from boardgames.ui.toolkit.page import Page
from boardgames.ui.toolkit.waiting import Watch

Ask = Callable[[Pool, GameRows], Iterable[Report]]
_COLUMN = 500  # the least width of one
_EXAMPLES = {
    "typical": (later("Typical", context="lab"), later("Replay a typical game")),
    "shortest": (later("Shortest", context="lab"), later("Replay the shortest game")),
    "longest": (later("Longest", context="lab"), later("Replay the longest game")),
}


class ReportPage(Page):
    widest = 1500

    def __init__(
        self, app: App, title: str, ask: Ask, adopt: Callable[[RuleSet], None] | None = None
    ) -> None:
        """With a `title` from `later`, saved files have the same names in every language."""
        super().__init__(app)
        self.title, self.focus_id = title, "report"
        self._adopt = adopt
        self._start(ask)

    def _start(self, ask: Ask) -> None:
        rows = self._rows = GameRows()
        self.watch = Watch(self, Background(lambda pool: ask(pool, rows)))
        self._example: Watch[Match] | None = None
        self._page: Report | None = None  # one student's, in place of the whole

    def restart(self, ask: Ask) -> None:
        self.close()
        self._start(ask)
        self.refresh()

    def close(self) -> None:
        self.watch.job.cancel()
        self._rows.close()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.watch.update(seconds)
        if example := self._example:
            example.update(seconds)
            if not example.running:
                self._example = None
                if example.latest:
                    open_replay(self.app, example.latest, 0)
                else:
                    self.app.warn(example.job.problem)

    def _replay(self, example: Callable[[], Match]) -> None:
        """A simulated game is played again from its seed, which takes strong bots a while."""
        self._example = Watch(self, Background(lambda pool: [example()]))

    def _save(self, suffix: str, data: Callable[[], bytes | Iterable[bytes]]) -> None:
        export(self.app, safe_name(str(self.title)) + suffix, data())

    def tools(self, header: FRect) -> Iterator[Widget]:
        report = None if self.watch.running else self.watch.latest

        def page() -> bytes:
            assert report is not None
            return report_html.page(report).encode(errors="replace")

        tools = (
            (
                "page",
                tr("Save page"),
                partial(self._save, ".html", page),
                tr("One web page, with the charts"),
            ),
            (
                "table",
                tr("Save CSV"),
                partial(self._save, ".csv", self._rows.read),
                tr("A row for each game"),
            ),
        )
        width = (
            self._button_width(132, (text for _, text, _, _ in tools))
            if header.width >= 640
            else 44
        )
        row = cut_right(header, 2 * width + theme.GAP, theme.GAP)
        for (icon, text, act, tip), place in zip(tools, columns(row, 2), strict=True):
            yield Button(
                place, icon, text * (width > 44), act, icon=icon, tip=tip, enabled=bool(report)
            )

    def _button_width(self, least: float, texts: Iterable[str]) -> float:
        return max([least, *(self.app.canvas.text_width(text, theme.LABEL) + 42 for text in texts)])

    def content(self, area: FRect) -> Iterator[Widget]:
        footer = (
            list(self._progress(cut_bottom(area, theme.CONTROL_HEIGHT, 10)))
            if self.watch.running
            else []
        )
        area.width -= 16
        yield from self.scrolled("report", area, list(self._report(area.copy())))
        yield from footer

    def _progress(self, row: FRect) -> Iterator[Widget]:
        watch = self.watch
        done, total = (watch.latest.done, watch.latest.total) if watch.latest else (0, 1)
        yield Button(cut_right(row, 120, theme.MARGIN), "cancel", tr("Cancel"), watch.cancel)
        words = f"{done / total:.0%}   {time_left(done, total, watch.job.seconds)}"
        yield Label(cut_right(row, 180, theme.MARGIN), words, theme.NOTE)
        yield Meter(row, done / total)

    def _report(self, space: FRect) -> Iterator[Widget]:
        canvas, watch = self.app.canvas, self.watch
        report, problem = watch.latest, watch.job.problem
        if problem:
            yield flowed(
                canvas, space, sentence(problem), theme.BODY.tinted(theme.WARNING), theme.GAP
            )
        if report is None:
            words = tr("Starting…") if watch.running else tr("There are no results.")
            yield Label(cut_top(space, 40), words, theme.HEADING)
            return
        if report.pages:
            yield self._page_list(cut_top(space, theme.CONTROL_HEIGHT, theme.GAP), report)
        report = self._page or report
        yield flowed(canvas, space, report.headline, theme.TITLE.tinted(theme.ACCENT), 2)
        stopped = "" if watch.running else report.unfinished
        yield flowed(canvas, space, prose(report.detail, stopped), theme.BODY, 12)
        if report.proposal and self._adopt and not watch.running:
            text, adopt = tr("Save as house rules, and play"), partial(self._adopt, report.proposal)
            place = cut_left(cut_top(space, 44, 12), self._button_width(320, [text]))
            yield Button(place, "adopt", text, adopt, icon="play", kind="primary")
        for number, part in enumerate(report.parts):
            yield from self._heading(space, number, part)
            yield from self._blocks(space, part)

    def _page_list(self, row: FRect, report: Report) -> Widget:
        show = partial(setattr, self, "_page")
        items = [Item(page.headline, partial(show, page), page.detail) for page in report.pages]
        items.insert(0, Item(tr("Everyone", context="lab"), partial(show, None)))
        shown = self._page.headline if self._page else tr("Everyone", context="lab")
        return Dropdown(
            cut_left(row, 320), "whose", self.app, tr("Page: {name}", name=shown), items
        )

    def _heading(self, space: FRect, number: int, part: Part) -> Iterator[Widget]:
        words = [
            _EXAMPLES.get(name)
            or (
                tr("Game {number}", number=n, context="played"),
                tr("Replay game {number}", number=n),
            )
            for n, name in enumerate(part.examples, start=1)
        ]
        each = self._button_width(112, (text for text, _ in words))
        canvas, width = self.app.canvas, (each + 6) * len(words)
        beside = canvas.text_width(part.heading, theme.HEADING) + width < space.width
        row = FRect(space.topleft, (space.width, 32))
        cut_top(space, 3)
        yield flowed(canvas, space, part.heading, theme.HEADING, 9)
        row = cut_right(row if beside else cut_top(space, 32, theme.GAP), width)
        for (name, example), (text, tip) in zip(part.examples.items(), words, strict=True):
            yield Button(
                cut_left(row, each, 6).move(6, 0),
                f"{name}:{number}",
                text,
                partial(self._replay, example),
                icon="replay",
                enabled=self._example is None,
                tip=tip,
            )

    def _blocks(self, space: FRect, part: Part) -> Iterator[Widget]:
        """Each goes into the column that is shortest, or across them all."""
        lanes = columns(space, max(1, int(space.width // _COLUMN)), 12)
        for block in part.blocks:
            lane = min(lanes, key=lambda lane: lane.top)
            if wide := is_wide(block):
                lane = space.move(0, max(each.top for each in lanes) - space.top)
            inside = inset(lane, 18, 14)
            widgets = list(charts.build(self.app.canvas, inside, block))
            yield Panel(cut_top(lane, inside.top + 12 - lane.top, 12))
            yield from widgets
            for each in lanes if wide else ():
                each.top = lane.top
        cut_top(space, max(lane.top for lane in lanes) - space.top, theme.GAP)
