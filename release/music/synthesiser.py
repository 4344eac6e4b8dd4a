"""Turns a score into the samples of one loop."""

from collections.abc import Iterator
from functools import cache
from math import exp, sin, sqrt, tau
from operator import add
from random import Random
from typing import NamedTuple
from zlib import crc32

RATE = 22050
LOUDNESS = 0.05  # root mean square, of full scale
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


class Voice(NamedTuple):
    partials: tuple[tuple[float, float, float], ...]  # multiple of the pitch, level, decay a second
    attack: float  # seconds
    release: float
    vibrato: float = 0.0  # share of the pitch


class Part(NamedTuple):
    """Bars are parted by `|`. `F#4+A4:2` is a chord of two beats, and `-` a rest.

    A note without a length is as long as the one before.
    """

    voice: Voice
    level: float
    bars: str
    entries: tuple[int, ...]  # the bars at which it is played, from 0


class Score(NamedTuple):
    beats_a_minute: int
    beats_a_bar: int
    bars: int
    room: int  # reverberation, in per cent
    parts: tuple[Part, ...]

    @property
    def samples(self) -> int:
        return round(self.bars * self.beats_a_bar * 60 / self.beats_a_minute * RATE)

    @property
    def fingerprint(self) -> str:
        return f"{crc32(repr(self).encode()):08x}"


def frequency(name: str) -> float:
    semitone = _SEMITONES[name[0]] + name.count("#") - name.count("b") + 12 * int(name[-1])
    return 440 * 2 ** ((semitone - 57) / 12)


def notes(bars: str, beats_a_bar: int) -> Iterator[tuple[float, float, float]]:
    """Each note's first beat, its beats and its frequency."""
    beat, length = 0.0, 1.0
    for number, bar in enumerate(bars.split("|"), start=1):
        for note in bar.split():
            chord, _, beats = note.partition(":")
            length = float(beats or length)
            yield from ((beat, length, frequency(n)) for n in chord.split("+") if n != "-")
            beat += length
        if beat != number * beats_a_bar:
            raise ValueError(f"bar {number} does not have {beats_a_bar} beats: {bar}")


@cache
def _sound(voice: Voice, pitch: float, seconds: float) -> list[float]:
    partials = [partial for partial in voice.partials if partial[0] * pitch < RATE * 0.4]
    samples = []
    for index in range(int((seconds + voice.release) * RATE)):
        t = index / RATE
        phase = pitch * (tau * t + voice.vibrato * min(1, t) * sin(tau * 5 * t) / 5)
        wave = sum(level * exp(-decay * t) * sin(n * phase) for n, level, decay in partials)
        fade = min(1, 1 - (t - seconds) / voice.release)
        samples.append(wave * min(1, t / voice.attack) * fade * fade)
    return samples


def render(score: Score) -> list[float]:
    """What rings on past the end is heard at the beginning."""
    length, beat_seconds, touch = score.samples, 60 / score.beats_a_minute, Random(0)
    mix = [0.0] * (2 * length)
    for part in score.parts:
        for entry in part.entries:
            for beat, beats, pitch in notes(part.bars, score.beats_a_bar):
                sound = _sound(part.voice, pitch, beats * beat_seconds)
                first = round((entry * score.beats_a_bar + beat) * beat_seconds * RATE)
                level = part.level * touch.uniform(0.8, 1) * (0.8 if beat % 1 else 1)
                span = slice(first, first + len(sound))
                mix[span] = map(add, mix[span], (sample * level for sample in sound))
    loop = list(map(add, mix[:length], mix[length:]))
    gain = LOUDNESS / sqrt(sum(sample * sample for sample in loop) / length)
    return [sample * gain for sample in loop]
