"""Keeping a match in its file, and going on without it while that fails."""

from pathlib import Path

from boardgames.core.errors import FileError
from boardgames.core.match import Match
from boardgames.session.notices import Notice, Notify
from boardgames.storage.user.saves import Autosave


class Saver:
    """`path` is the save being continued, if there is one."""

    def __init__(self, folder: Path, path: Path | None, notify: Notify) -> None:
        self._folder, self._notify = folder, notify
        self._file = Autosave(folder, path)
        self.saved = True

    @property
    def path(self) -> Path | None:
        return self._file.path

    def save(self, match: Match, *, whole: bool = False) -> None:
        if whole:
            self._file = Autosave(self._folder, self.path)
        try:
            self._file.sync(match)
            self.saved = True
        except FileError as error:
            if self.saved:
                self._notify(Notice("not_saved", {"error": str(error)}))
            self.saved = False
