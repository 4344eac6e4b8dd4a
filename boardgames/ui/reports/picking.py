"""Picking who takes part in bots' games."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from pygame import FRect

from boardgames.core.language import tr
from boardgames.ui.controls.widgets import Button, Chip, Label, Panel, Widget, flowed
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import centred, columns, cut_bottom, cut_right, cut_top, inset
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.dropdown import Dropdown, Item
from boardgames.ui.toolkit.form import captioned
from boardgames.ui.toolkit.scene import Popup

Run = Callable[[Sequence[str]], None]
_CHIP_WIDTH, _CHIP_HEIGHT = 220, 34


def chips(space: FRect, titles: Mapping[str, str], left_out: set[str]) -> Iterator[Widget]:
    """One for each name, cut from the top of `space`. A press changes `left_out`."""
    names, across = list(titles), max(1, int(space.width // _CHIP_WIDTH))
    for first in range(0, len(names), across):
        places = columns(cut_top(space, _CHIP_HEIGHT, 6), across, 6)
        for name, place in zip(names[first : first + across], places, strict=False):
            switch = partial(left_out.symmetric_difference_update, {name})
            yield Chip(place, f"pick:{name}", titles[name], name not in left_out, switch)
    cut_top(space, theme.GAP)


class _Picker(Popup):
    def __init__(self, app: App, title: str, titles: Mapping[str, str], run: Run) -> None:
        super().__init__(app)
        self.focus_id = "run"
        self._title, self._titles, self._run = title, titles, run

    @property
    @abstractmethod
    def picked(self) -> Sequence[str]: ...

    @abstractmethod
    def form(self, space: FRect) -> Iterator[Widget]: ...

    def build(self, area: FRect) -> Iterator[Widget]:
        room = centred(inset(area, theme.GAP), 560, area.height)
        trial = inset(room, 24, 20)
        height = max(widget.rect.bottom for widget in self.form(trial.copy())) - trial.top
        self.box = centred(room, room.width, height + 140)
        yield Panel(self.box)
        space = inset(self.box, 24, 20)
        yield Label(cut_top(space, 28, 8), self._title, theme.HEADING)
        row = cut_bottom(space, theme.CONTROL_HEIGHT, 12)
        yield from self.scrolled("form", space, self.form(space.copy()))
        run, cancel = cut_right(row, 120, theme.GAP), cut_right(row, 120)
        yield Button(cancel, "cancel", tr("Cancel"), self.back)
        ready = bool(self.picked)
        yield Button(
            run,
            "run",
            tr("Run", context="lab"),
            self._start,
            icon="flask",
            kind="primary",
            enabled=ready,
        )

    def _start(self) -> None:
        self.app.pop()
        self._run(self.picked)


class OpponentsDialog(_Picker):
    """Any number of opponents, to be met one by one."""

    def __init__(
        self, app: App, title: str, titles: Mapping[str, str], left_out: set[str], run: Run
    ) -> None:
        super().__init__(app, title, titles, run)
        self._left_out = left_out

    @property
    def picked(self) -> Sequence[str]:
        return [name for name in self._titles if name not in self._left_out]

    def form(self, space: FRect) -> Iterator[Widget]:
        words = tr("Pick its opponents. It meets each of them from both seats.")
        yield flowed(self.app.canvas, space, words, theme.NOTE, 12)
        yield from chips(space, self._titles, self._left_out)


class SeatsDialog(_Picker):
    """One name for each seat."""

    def __init__(
        self, app: App, title: str, titles: Mapping[str, str], seats: list[str], run: Run
    ) -> None:
        super().__init__(app, title, titles, run)
        self._seats = seats

    @property
    def picked(self) -> Sequence[str]:
        return tuple(self._seats)

    def form(self, space: FRect) -> Iterator[Widget]:
        for seat, name in enumerate(self._seats):
            label, place = captioned(space, tr("Seat {number}", number=seat + 1), 80)
            take = partial(self._seats.__setitem__, seat)
            items = [Item(title, partial(take, each)) for each, title in self._titles.items()]
            yield label
            yield Dropdown(place, f"seat:{seat}", self.app, self._titles[name], items)
        words = (
            tr("A mirror match: with the seats alike, only your design tells.")
            if len(set(self._seats)) == 1
            else tr("The seats differ, so the result shows that as well as your design.")
        )
        yield flowed(self.app.canvas, space, words, theme.NOTE)
