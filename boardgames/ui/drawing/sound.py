"""Effects, synthesised from the recipes below, and music. With no audio device all is silent."""

from array import array
from collections.abc import Callable
from functools import cached_property, lru_cache
from math import exp, sin, tau
from pathlib import Path
from random import Random
from threading import Thread
from typing import NamedTuple

import pygame

from boardgames.storage import resources

_RATE = 22050
_MUSIC_CHANNEL = 0
_MUSIC_FADE = 1500  # milliseconds


class Tone(NamedTuple):
    """A note that glides from `pitch` to `pitch * glide` and dies away."""

    start: float
    seconds: float
    pitch: float
    glide: float = 1.0
    volume: float = 0.25
    noise: float = 0.0  # share of the sound that is hiss


def _tune(pitches: tuple[float, ...], beat: float, ring: float) -> tuple[Tone, ...]:
    return tuple(Tone(n * beat, ring, pitch, volume=0.18) for n, pitch in enumerate(pitches))


RECIPES: dict[str, tuple[Tone, ...]] = {
    "click": (Tone(0, 0.04, 900, 0.8, 0.12),),
    "refuse": (Tone(0, 0.09, 196), Tone(0.1, 0.14, 165)),
    "slide": (Tone(0, 0.2, 330, 1.8, 0.12, 0.1),),
    "dice": tuple(
        Tone(start, 0.045, 420 + 130 * (n * 7 % 5), 0.7, 0.3 - 0.025 * n, 0.55)
        for n, start in enumerate((0, 0.05, 0.13, 0.17, 0.26, 0.31, 0.39, 0.44))
    ),
    "capture": (Tone(0, 0.24, 880, 0.25, 0.25, 0.12), Tone(0, 0.12, 140, 0.6, 0.3)),
    "crumble": (Tone(0, 0.18, 300, 0.4, 0.22, 0.5),),
    "alarm": (Tone(0, 0.42, 147, 0.7, 0.3, 0.08), Tone(0, 0.42, 208, 0.7, 0.2)),
    "hop": (Tone(0, 0.06, 520, 1.3, 0.12),),
    "stomp": (Tone(0, 0.09, 130, 0.6, 0.35, 0.1),),
    "deal": (Tone(0, 0.14, 700, 1.5, 0.14, 0.85),),
    "good": _tune((659, 880), 0.08, 0.25),
    "bad": _tune((247, 175), 0.12, 0.3),
    "pass": _tune((523, 392), 0.09, 0.16),
    "win": _tune((523, 659, 784, 1047), 0.11, 0.5),
}


def synthesise(tones: tuple[Tone, ...]) -> bytes:
    """Signed 16-bit mono samples."""
    hiss = Random(0)
    mix = [0.0] * (int(max(tone.start + tone.seconds for tone in tones) * _RATE) + 2)
    for tone in tones:
        first, count, phase = int(tone.start * _RATE), int(tone.seconds * _RATE), 0.0
        for index in range(count):
            t = index / count
            phase += tau * tone.pitch * tone.glide**t / _RATE
            wave = (1 - tone.noise) * sin(phase) + tone.noise * (2 * hiss.random() - 1)
            # The short attack and the fade to zero keep both ends from clicking.
            mix[first + index] += wave * tone.volume * min(1, index / 60) * exp(-3 * t) * (1 - t)
    return array("h", (int(32767 * max(-1, min(1, sample))) for sample in mix)).tobytes()


class Speaker:
    """The volumes go from 0 to 1. The audio device is not started until one of them is needed."""

    def __init__(self, effects: Callable[[], float], music: Callable[[], float]) -> None:
        self._effects, self._music = effects, music
        self._sounds: dict[tuple[Tone, ...], pygame.mixer.Sound] = {}
        self._heard: tuple[str, float] | None = None  # whose music plays, and how loud

    @cached_property
    def _has_device(self) -> bool:
        try:
            pygame.mixer.init(_RATE, -16, 1, 1024, allowedchanges=0)
        except pygame.error:
            return False
        pygame.mixer.set_reserved(_MUSIC_CHANNEL + 1)
        return True

    def _sound(self, tones: tuple[Tone, ...]) -> pygame.mixer.Sound:
        if tones not in self._sounds:
            self._sounds[tones] = pygame.mixer.Sound(buffer=synthesise(tones))
        return self._sounds[tones]

    def open(self) -> None:
        """Prepare every effect, so that none is made in the middle of an animation."""
        for tones in RECIPES.values() if self._effects() and self._has_device else ():
            self._sound(tones)

    def play(self, name: str) -> None:
        if self._effects() and self._has_device:
            self._start(self._sound(RECIPES[name]))

    def play_tones(self, tones: tuple[Tone, ...]) -> None:
        """A long sound. Unless it is prepared, it comes late, rather than keep a frame waiting."""
        if self._effects() and self._has_device:
            Thread(target=lambda: self._start(self._sound(tones))).start()

    def prepare(self, tones: tuple[Tone, ...]) -> None:
        if self._effects() and self._has_device:
            Thread(target=self._sound, args=(tones,)).start()

    def _start(self, sound: pygame.mixer.Sound) -> None:
        sound.set_volume(self._effects())
        sound.play()

    def accompany(self, game_id: str) -> None:
        """Keep a game's music going round, or none. Called on every tick."""
        volume = self._music() if game_id else 0.0
        if (wanted := (game_id, volume) if volume else None) == self._heard or not self._has_device:
            return
        channel = pygame.mixer.Channel(_MUSIC_CHANNEL)
        sound = _track_of(game_id).sound if wanted else None
        if sound is None:
            channel.stop()
        else:
            sound.set_volume(volume)
            if not (self._heard and self._heard[0] == game_id):
                channel.play(sound, loops=-1, fade_ms=_MUSIC_FADE)
        self._heard = wanted if sound else None


class _Track:
    """Decoded whole, on a thread: streaming it would cost a table at rest 0.15% of a core."""

    def __init__(self, game_id: str) -> None:
        self.sound: pygame.mixer.Sound | None = None  # until it is ready
        if (path := resources.music_file(game_id)).is_file():
            Thread(target=self._decode, args=[path], name="music").start()

    def _decode(self, path: Path) -> None:
        self.sound = pygame.mixer.Sound(path)


_track_of = lru_cache(maxsize=1)(_Track)
