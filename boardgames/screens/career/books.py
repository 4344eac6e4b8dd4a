"""Entering the results of all saved games, a little between frames."""

from boardgames.screens.save_list import SaveList
from boardgames.ui.toolkit.app import App


class Books:
    """Games are entered as they end, so this finds only earlier ones, or all after a loss."""

    def __init__(self, app: App) -> None:
        self._app, self._saves = app, SaveList(app.saves_folder)
        self._saves.read(self._saves.paths)
        self.is_done = False

    def go_on(self) -> bool:
        """Say whether it has just finished."""
        if self.is_done:
            return False
        self._saves.go_on(self._app.wakeup)
        if not self._saves.busy:
            self.is_done = True
            self._app.progress.enter(self._saves.results())
        return self.is_done
