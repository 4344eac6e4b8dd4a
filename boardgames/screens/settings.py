"""The player's preferences, and the way to the teacher's page."""

from collections.abc import Iterator
from dataclasses import replace

from pygame import FRect

from boardgames.core.language import later, tr
from boardgames.core.options import Named, Option, Value
from boardgames.core.text import prose
from boardgames.games import registry
from boardgames.screens.teacher import TeacherScreen
from boardgames.storage.languages import SYSTEM
from boardgames.storage.user.settings import Settings
from boardgames.ui.controls.widgets import Button, Widget, flowed
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import cut_right, cut_top
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.form import option_rows
from boardgames.ui.toolkit.page import Page
from boardgames.version import __version__

_PANEL_HEIGHT = 630


class SettingsScreen(Page):
    title = later("Settings")
    widest = 760

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.focus_id = "sound"

    def _change(self, name: str, value: Value) -> None:
        self.app.change_settings(Settings.read({**self.app.settings.as_dict(), name: value}))
        if name != "music_volume":
            self.app.play_sound("click")
        elif not any(scene.music for scene in self.app.scenes):  # something to set it by
            self.music = self.app.classroom.shown(registry.GAMES.values())[0].id

    def tools(self, header: FRect) -> Iterator[Widget]:
        place, app = cut_right(header, 190), self.app
        tip = tr("Make a folder that sets Boardgames up for a class")
        yield Button(
            place,
            "class",
            tr("For teachers"),
            lambda: app.push(TeacherScreen(app)),
            icon="people",
            tip=tip,
        )

    def content(self, area: FRect) -> Iterator[Widget]:
        area.height = min(area.height, _PANEL_HEIGHT)
        return self.panel("rows", area, self._rows)

    def _rows(self, space: FRect) -> Iterator[Widget]:
        app = self.app
        room = app.classroom
        allowed = {
            "sound": room.sound,
            "effects_volume": room.sound,
            "music_volume": room.has_music,
            "remarks": room.progress,
            "language": not app.fixed_language,
        }
        declared = [
            self._with_choices(option)
            for option in Settings.offered()
            if allowed.get(option.name, True)
        ]
        cut_top(space, theme.GAP)
        yield from option_rows(app, space, declared, app.settings.as_dict(), self._change)
        quiet = "" if room.has_music else tr("Your teacher has switched the music off.")
        about = prose(
            quiet if room.sound else tr("Your teacher has switched the sound off."),
            tr("Your teacher has chosen the language.") if room.language else "",
            tr(
                "Boardgames {version}. Games are saved in {folder}",
                version=__version__,
                folder=app.saves_folder,
            ),
        )
        yield flowed(app.canvas, space, about, theme.SMALL)

    def _with_choices(self, option: Option) -> Option:
        """The languages are known only once the class folder has been seen."""
        if not isinstance(option.kind, Named):
            return option
        names = {SYSTEM: tr("As the system"), **self.app.languages.names}
        stock = {code: (name, "") for code, name in names.items()}
        return replace(option, kind=replace(option.kind, stock=stock))
