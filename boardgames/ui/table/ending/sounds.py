"""The parts that the endings' sounds are made of, and the tune of each verdict."""

from boardgames.ui.drawing.sound import Tone
from boardgames.ui.table.ending.stage import CLIMAX, Mood

Tones = tuple[Tone, ...]


def notes(start: float, beat: float, *pitches: float, ring: float = 0.25) -> Tones:
    return tuple(Tone(start + n * beat, ring, each, volume=0.16) for n, each in enumerate(pitches))


def beats(start: float, beat: float, count: int, pitch: float, noise: float = 0.3) -> Tones:
    """Footsteps, drums or a clock."""
    return tuple(
        Tone(start + n * beat, 0.07, pitch * (1.15 if n % 2 else 1), 0.6, 0.26, noise)
        for n in range(count)
    )


def boom(start: float, seconds: float = 0.7) -> Tones:
    return Tone(start, seconds, 110, 0.35, 0.38), Tone(start, seconds * 0.7, 200, 0.5, 0.24, 0.9)


def sweep(start: float, seconds: float, pitch: float, glide: float, noise: float = 0) -> Tones:
    return (Tone(start, seconds, pitch, glide, 0.2, noise),)


TUNES: dict[Mood, Tones] = {
    Mood.WIN: notes(CLIMAX, 0.11, 392, 523, 659, ring=0.2)
    + notes(CLIMAX + 0.36, 0.02, 523, 784, 1047, ring=0.9),
    Mood.LOSS: notes(CLIMAX, 0.26, 311, 294, ring=0.4)
    + notes(CLIMAX + 0.56, 0.02, 220, 262, ring=1.0),
    Mood.DRAW: notes(CLIMAX, 0.3, 294, 294, ring=0.35)
    + notes(CLIMAX + 0.6, 0.02, 196, 277, ring=0.9),
}
