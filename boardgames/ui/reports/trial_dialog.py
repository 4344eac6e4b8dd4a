"""A short experiment over the current screen, with its results as they come."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from boardgames.core.language import tr
from boardgames.core.text import sentence
from boardgames.lab.reports.figures import Bars
from boardgames.lab.run.background import Background
from boardgames.lab.run.pool import Pool
from boardgames.ui.controls.widgets import Button, Label, Meter, Panel, Widget, flowed
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import centred, cut_bottom, cut_right, cut_top, inset
from boardgames.ui.reports import charts
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.dialog import Choice
from boardgames.ui.toolkit.scene import Popup
from boardgames.ui.toolkit.waiting import Watch


class Finding(NamedTuple):
    progress: float
    headline: str
    detail: str
    charts: Sequence[Bars] = ()
    offer: Choice | None = None  # to act on it


class TrialDialog(Popup):
    def __init__(self, app: App, title: str, job: Callable[[Pool], Iterable[Finding]]) -> None:
        super().__init__(app)
        self.focus_id = "close"
        self._title = title
        self.watch = Watch(self, Background(job))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.watch.update(seconds)

    def close(self) -> None:
        self.watch.job.cancel()

    def _take(self, offer: Choice) -> None:
        self.app.pop()
        if offer.act:
            offer.act()

    def _text(self, space: FRect) -> Iterator[Widget]:
        canvas, problem = self.app.canvas, self.watch.job.problem
        found = self.watch.latest or Finding(0, tr("Starting…"), "")
        yield Label(cut_top(space, 22, 2), self._title, theme.NOTE)
        yield flowed(canvas, space, found.headline, theme.TITLE, gap=4)
        yield flowed(canvas, space, sentence(problem) if problem else found.detail, theme.BODY, 14)
        for chart in found.charts:
            yield from charts.build(canvas, space, chart)

    def build(self, area: FRect) -> Iterator[Widget]:
        watch, room = self.watch, centred(inset(area, theme.GAP), 680, area.height)
        trial = inset(room, 24, 20)
        height = max(widget.rect.bottom for widget in self._text(trial.copy())) - trial.top
        self.box = centred(room, room.width, max(300, height + 100))
        yield Panel(self.box)
        space = inset(self.box, 24, 20)
        row = cut_bottom(space, theme.CONTROL_HEIGHT, 12)
        yield from self.scrolled("findings", space, self._text(space.copy()))
        text = tr("Cancel") if watch.running else tr("Close")
        yield Button(cut_right(row, 120, theme.MARGIN), "close", text, self.back)
        if watch.running:
            yield Meter(row, watch.latest.progress if watch.latest else 0)
        elif watch.latest and (offer := watch.latest.offer):
            take = partial(self._take, offer)
            yield Button(
                cut_right(row, 200), "offer", offer.text, take, icon="tick", kind="primary"
            )
        else:
            yield Label(row, tr("Thin lines are 95% intervals."), theme.NOTE)
