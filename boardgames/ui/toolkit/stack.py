"""The open scenes, one over another."""

from contextlib import suppress

from boardgames.ui.toolkit.display import Display
from boardgames.ui.toolkit.layer import Layer


class SceneStack:
    def __init__(self, display: Display) -> None:
        self.scenes: list[Layer] = []  # from the bottom up
        self._display = display

    @property
    def top(self) -> Layer:
        return self.scenes[-1]

    def push(self, scene: Layer) -> None:
        if self.scenes:
            self.top.pause()
            self._display.fade = 0.0 if scene.overlay else 1.0
        self.scenes.append(scene)
        scene.resume()

    def pop(self) -> None:
        closed = self.scenes.pop()
        closed.close()
        if self.scenes:
            self._display.fade = 0.0 if closed.overlay else 1.0
            self.top.resume()

    def switch(self, scene: Layer | None = None) -> None:
        """Close scenes down to the first, or to one that `stays`, and open `scene` over that."""
        while len(self.scenes) > 1 and not self.top.stays:
            self.scenes.pop().close()
        self._display.fade = 1.0
        if scene:
            self.push(scene)
        else:
            self.top.resume()

    def close_above(self, scene: Layer) -> None:
        while self.top is not scene:
            self.pop()

    def close_lists_above(self, scene: Layer) -> None:
        while self.top is not scene and not self.top.pauses:
            self.pop()

    def dismiss(self, scene: Layer) -> None:
        """Close it, with all that lies over it."""
        if scene in self.scenes:
            self.close_above(scene)
            self.pop()

    def abandon(self) -> None:
        """Close all but the first, even those that fail to."""
        while len(self.scenes) > 1:
            with suppress(Exception):
                self.scenes.pop().close()
        self.top.resume()

    def update(self, seconds: float) -> None:
        top, below = self.top, self.scenes[-2:-1]
        for scene in list(self.scenes):
            due = scene is top or scene.runs_on or (scene in below and not top.pauses)
            if due and scene in self.scenes:
                scene.update(seconds)
        if self.scenes:
            _ = self.top.widgets  # built now, so that the window can put a heavy frame off

    def draw(self, in_turns: bool = False) -> None:
        """Bring the surface up to date: at once, or `in_turns` over a few frames of a motion."""
        display, canvas = self._display, self._display.canvas
        for stale in display.take_stale(in_turns and not (display.fade or self.top.overlay)):
            first = max(n for n, scene in enumerate(self.scenes) if not scene.overlay)
            with canvas.clipped(stale):
                for scene in self.scenes[first:]:
                    if scene.overlay:
                        canvas.veil(scene.dimming)
                    scene.draw(canvas)
                if display.fade > 0:
                    canvas.veil(display.fade)
                display.toasts.draw(canvas)
