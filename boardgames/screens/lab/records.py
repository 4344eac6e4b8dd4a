"""The report on records that were dropped on the window, or chosen."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from boardgames.core.language import later
from boardgames.lab.questions import real_games
from boardgames.storage import record
from boardgames.storage.formats import archives
from boardgames.ui.reports.report_page import Ask, ReportPage
from boardgames.ui.toolkit.app import App

SUFFIXES = (record.SUFFIX, archives.SUFFIX)
_BOT_GAMES, _SEED = 500, 1


class RecordsPage(ReportPage):
    """What is dropped on it joins the report."""

    def __init__(self, app: App, paths: Sequence[Path]) -> None:
        self._paths = list(paths)
        super().__init__(app, later("Playtest report"), self._ask(app))

    def _ask(self, app: App) -> Ask:
        return partial(real_games.ask, app.links.find_game, tuple(self._paths), _BOT_GAMES, _SEED)

    def add(self, paths: Sequence[Path]) -> None:
        self._paths += paths
        self.restart(self._ask(self.app))

    def on_drop(self, path: Path) -> bool:
        if is_record := path.suffix.lower() in SUFFIXES:
            self.add([path])
        return is_record


def open_report(app: App, paths: Sequence[Path]) -> None:
    if isinstance(app.scene, RecordsPage):
        app.scene.add(paths)
    else:
        app.push(RecordsPage(app, paths))
