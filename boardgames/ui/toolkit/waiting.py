"""Following a background job from a scene."""

from typing import Generic, TypeVar

from boardgames.lab.run.background import Background
from boardgames.ui.toolkit.scene import Scene

T = TypeVar("T")
_SHOWN_EVERY = 0.25  # seconds


class Watch(Generic[T]):
    """How a job stood when last looked at, so that a scene is built from one moment."""

    def __init__(self, scene: Scene, job: Background[T]) -> None:
        self.job, self._scene = job, scene
        self.running = True
        self.latest: T | None = None
        self._since_shown = 0.0

    def update(self, seconds: float) -> None:
        self._since_shown += seconds
        if self.running and (self._since_shown >= _SHOWN_EVERY or not self.job.running):
            self.running, self.latest, self._since_shown = self.job.running, self.job.latest, 0
            self._scene.refresh()

    def cancel(self) -> None:
        self.job.cancel()
        self.update(0)

    def stop_at_first(self) -> None:
        """For the self-test, which needs something to draw."""
        self.job.wait(lambda: self.job.latest is not None)
        self.cancel()
