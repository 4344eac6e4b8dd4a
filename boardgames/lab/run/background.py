"""A long job beside the window, which reads its latest result whenever it likes."""

import threading
import time
from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from boardgames.core.errors import BoardgamesError
from boardgames.lab.run.pool import CancelledError, Pool, all_cores

T = TypeVar("T")


class Background(Generic[T]):
    """`job` yields ever better results, and never changes one that it has yielded."""

    def __init__(self, job: Callable[[Pool], Iterable[T]]) -> None:
        self.latest: T | None = None
        self.problem = ""
        self._crash: Exception | None = None
        self._pool = Pool(all_cores())
        self._began = time.monotonic()
        self._thread = threading.Thread(target=self._run, args=(job,), daemon=True)
        self._thread.start()

    @property
    def running(self) -> bool:
        """Raises a fault of the job's own code, so that it is reported like any other."""
        if self._crash:
            crash, self._crash = self._crash, None
            raise crash
        return self._thread.is_alive()

    @property
    def seconds(self) -> float:
        return time.monotonic() - self._began

    def wait(self, enough: Callable[[], bool] = bool) -> None:
        """Until it ends, or has done `enough`."""
        while self.running and not enough():
            self._thread.join(0.01)

    def cancel(self) -> None:
        self._pool.cancel()
        self._thread.join()

    def _run(self, job: Callable[[Pool], Iterable[T]]) -> None:
        try:
            with self._pool:
                for result in job(self._pool):
                    self.latest = result
        except CancelledError:
            pass
        except BoardgamesError as error:
            self.problem = str(error)
        except Exception as error:
            self._crash = error
