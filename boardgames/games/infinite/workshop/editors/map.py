"""Painting a map, which any scenario can then be played on."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from boardgames.games.infinite.content.packs import Pack
from boardgames.games.infinite.content.scenarios import Map, Scenario
from boardgames.games.infinite.workshop import trials
from boardgames.games.infinite.workshop.catalogue import Catalogue
from boardgames.games.infinite.workshop.editors.base import Editor
from boardgames.games.infinite.workshop.tools.board_input import BoardInput, SceneryTool
from boardgames.ui.controls.widgets import Widget
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import cut_right


class MapEditor(Editor[Map]):
    def __init__(self, catalogue: Catalogue, work: Pack) -> None:
        super().__init__(catalogue, work)
        self._board_input, self._tool = BoardInput(self), SceneryTool(self)

    @property
    def _war(self) -> Scenario:
        """The plainest scenario, to try the map with."""
        return replace(self.catalogue.stock.scenarios[0], map=self.document.thing.id)

    def faults(self) -> Sequence[str]:
        return trials.scenario_faults(self._war, self.document.thing, 2)

    def tries(self, footer: FRect, ready: bool) -> Iterator[Widget]:
        setting = partial(
            trials.scenario_setting, self.catalogue, self._war, self.document.tried, 2
        )
        bots = partial(trials.try_scenario, self.catalogue, setting)
        return trials.buttons(self.app, footer, ready, setting, bots)

    def form(self, area: FRect) -> Iterator[Widget]:
        side = cut_right(area, min(420, area.width * 0.56), theme.MARGIN)
        yield from self.panel("form", side, self.naming, self._tool.settings)
        yield from self._board_input.build(area, self._tool, self.document.thing)
