from collections.abc import Iterator

from pygame import FRect

from boardgames.engine.options import Value
from boardgames.ui import theme
from boardgames.ui.app import App
from boardgames.ui.form import option_rows
from boardgames.ui.layout import cut_top
from boardgames.ui.page import Page
from boardgames.ui.settings import Settings
from boardgames.ui.widgets import Widget, flowed
from boardgames.version import __version__

_PANEL_HEIGHT = 360


class SettingsScreen(Page):
    title = "Settings"
    widest = 760

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.focus_id = "sound"

    def _change(self, name: str, value: Value) -> None:
        self.app.change_settings(Settings.read({**self.app.settings.as_dict(), name: value}))
        self.app.play_sound("click")

    def content(self, area: FRect) -> Iterator[Widget]:
        area.height = min(area.height, _PANEL_HEIGHT)
        return self.panel("rows", area, self._rows)

    def _rows(self, space: FRect) -> Iterator[Widget]:
        app, declared = self.app, Settings.declared().values()
        cut_top(space, theme.GAP)
        yield from option_rows(app, space, declared, app.settings.as_dict(), self._change)
        about = f"Boardgames {__version__}. Games are saved in {app.saves_folder}"
        yield flowed(app.canvas, space, about, theme.SMALL)
