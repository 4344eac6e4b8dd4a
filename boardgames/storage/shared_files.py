"""Files that two windows may change: take the lock, read afresh, change, replace atomically."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from boardgames.core.errors import FileError
from boardgames.core.language import tr

if TYPE_CHECKING:
    from filelock import BaseFileLock

_PATIENCE = 5.0  # seconds


class InUseError(FileError):
    pass


class Lock:
    """The right to change `path`. Its holder may take it again, and it ends with its process."""

    def __init__(self, path: Path, patience: float = _PATIENCE) -> None:
        self.path, self._patience = path, patience
        self.marker = path.with_name(f".{path.name}.lock")
        self._lock: BaseFileLock | None = None

    def take(self) -> None:
        import filelock  # slow to load, and most runs change no shared file

        self._lock = self._lock or filelock.FileLock(self.marker, thread_local=False)
        try:
            self.marker.parent.mkdir(parents=True, exist_ok=True)
            self._lock.acquire(self._patience)
        except filelock.Timeout:
            raise InUseError(
                tr("{path}: another Boardgames is changing it", path=self.path)
            ) from None
        except OSError:
            pass  # a folder that takes no lock takes no file either, and the write will say why

    def release(self) -> None:
        if self._lock:
            with suppress(OSError):
                self._lock.release()

    def __enter__(self) -> None:
        self.take()

    def __exit__(self, *error: object) -> None:
        self.release()
