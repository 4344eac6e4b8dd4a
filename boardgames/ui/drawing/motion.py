"""Animations as scripts: generators that yield tweens and sound cues, one after another."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import inf


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def ease_in_out(t: float) -> float:
    return t * t * (3 - 2 * t)


def linear(t: float) -> float:
    return t


@dataclass(frozen=True)
class Tween:
    """Calls `apply` with values that run from 0 to 1. Without one, it is a pause."""

    seconds: float
    apply: Callable[[float], object] = linear
    ease: Callable[[float], float] = ease_in_out


@dataclass(frozen=True)
class Cue:
    sound: str


Script = Iterator[Tween | Cue]


class Timeline:
    """Plays one script at a time."""

    def __init__(self, play_sound: Callable[[str], None]) -> None:
        self._play_sound = play_sound
        self._script: Script | None = None
        self._tween: Tween | None = None
        self._elapsed = 0.0

    @property
    def running(self) -> bool:
        return self._script is not None

    def play(self, script: Script) -> None:
        self.skip()
        self._script, self._elapsed = script, 0.0

    def advance(self, seconds: float, speed: float = 1.0) -> None:
        """Move on in time. Of several cues passed at once, only the last is heard."""
        self._elapsed += inf if speed == inf else seconds * speed
        sound = None
        while self._script is not None:
            if tween := self._tween:
                if self._elapsed < tween.seconds:
                    tween.apply(tween.ease(self._elapsed / tween.seconds))
                    break
                tween.apply(1.0)
                self._elapsed -= tween.seconds
                self._tween = None
            match next(self._script, None):
                case None:
                    self._script = None
                case Cue(name):
                    sound = name
                case Tween() as following:
                    self._tween = following
        if sound:
            self._play_sound(sound)

    def skip(self) -> None:
        """Run the script to its end at once."""
        self.advance(0, speed=inf)
