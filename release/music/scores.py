"""A piece for each game. Each has two themes, and stretches without a tune, so as not to nag."""

from release.music.synthesiser import Part, Score, Voice

PAD = Voice(((1, 1, 0), (1.004, 0.5, 0), (2, 0.25, 0), (2.995, 0.1, 0)), 0.9, 1.2)
BASS = Voice(((1, 1, 0.7), (2, 0.5, 1.2), (3, 0.2, 2)), 0.02, 0.25)
PULSE = Voice(((1, 1, 7), (3, 0.28, 13), (5, 0.1, 20)), 0.004, 0.2)
GLASS = Voice(((1, 1, 1.1), (2.005, 0.3, 1.8), (4, 0.08, 4)), 0.02, 1.2)
MUSIC_BOX = Voice(((1, 1, 2.6), (2, 0.12, 4), (5.4, 0.1, 12)), 0.003, 1.1)
PIZZICATO = Voice(((1, 1, 8), (2, 0.6, 11), (3, 0.3, 16), (4, 0.12, 22)), 0.006, 0.15)
GHOST = Voice(((1, 1, 0.2), (2, 0.08, 0.2)), 0.25, 0.5, vibrato=0.012)
LUTE = Voice(tuple((n, 1 / n**1.2, 1.6 + 1.1 * n) for n in range(1, 8)), 0.004, 0.8)
FLUTE = Voice(((1, 1, 0.25), (2, 0.22, 0.3), (3, 0.09, 0.4)), 0.11, 0.3, vibrato=0.006)
HARP = Voice(((1, 1, 2.4), (2, 0.4, 4), (3, 0.16, 6), (4, 0.06, 9)), 0.004, 0.9)
HORN = Voice(tuple((n, 0.56 ** (n - 1), 0.25 * n) for n in range(1, 7)), 0.06, 0.2, vibrato=0.003)
DRUM = Voice(((1, 1, 9), (1.59, 0.6, 15), (2.14, 0.35, 22), (2.65, 0.2, 30)), 0.003, 0.3)


def _over(chords: str, pattern: str) -> str:
    """A bar of `pattern` for each chord. `{0}` stands for a chord's lowest note."""
    return "|".join(pattern.format(*chord.split()) for chord in chords.split("|"))


def _red() -> Score:
    """A machine that thinks in the dark: D minor, over a steady pulse."""
    first = (
        "D2 D3 A3 E4 F4 | D2 D3 A3 E4 F4 | Bb1 D3 Bb3 D4 F4 | Bb1 D3 A3 D4 F4 |"
        "G2 G3 Bb3 D4 A4 | G2 G3 Bb3 D4 F4 | A2 E3 A3 D4 E4 | A2 E3 A3 C4 E4"
    )
    second = (
        "F2 F3 A3 C4 G4 | C2 E3 G3 C4 E4 | G2 G3 Bb3 D4 F4 | D2 D3 A3 D4 F4 |"
        "Bb1 F3 Bb3 D4 F4 | Eb2 G3 Bb3 Eb4 G4 | A2 E3 A3 D4 E4 | A2 E3 A3 C#4 E4"
    )
    tune = "-:1 A4 D5 E5 | F5:3 E5:1 | D5:4 | -:2 A4 | Bb4:1.5 D5 A5:1 | G5:2 F5 | E5:4 | -"
    answer = "A5:3 G5:1 | E5:4 | F5:1.5 D5 Bb4:1 | A4:4 | D5:2 F5 | G5:3 Eb5:1 | D5:2 E5 | C#5:4"
    parts = [Part(GLASS, 0.5, tune, (8,)), Part(GLASS, 0.5, answer, (16,))]
    for chords, entries in ((first, (0, 8, 24)), (second, (16,))):
        parts.append(Part(PAD, 0.1, _over(chords, "{1}+{2}+{4}:4"), entries))
        parts.append(Part(BASS, 0.36, _over(chords, "{0}:1.5 {0} -:1"), entries))
    running = "{2}:0.5 {4} {3} {2} {4} {3} {2} {3}"
    parts.append(Part(PULSE, 0.36, _over(first, running), (0, 8)))
    parts.append(Part(PULSE, 0.36, _over(second, running), (16,)))
    parts.append(Part(PULSE, 0.36, _over(first, "{4}:0.75 {3} {2}:1.5 {3}:1"), (24,)))
    return Score(88, 4, 32, 65, tuple(parts))


def _corridor() -> Score:
    """On tiptoe at night: a music box's waltz in E minor."""
    first = (
        "E2 G3 B3 | B2 G3 B3 | E2 G3 B3 | B2 G3 A#3 | A2 A3 C4 | E2 G3 B3 | F#2 A#3 E4 | B2 A3 D#4"
    )
    second = (
        "C3 G3 E4 | G2 G3 B3 | A2 A3 C4 | E2 G3 B3 | F2 A3 C4 | F2 A3 C4 | B2 A3 D#4 | B2 F#3 D#4"
    )
    opening = "B4:1 E5 G5 | F#5:2 E5:1 | B4 E5 G5 | A#5:2 -:1 |"
    tune = opening + "A5:1 C6 A5 | G5:2 E5:1 | F#5 E5 C#5 | D#5:2 -:1"
    again = opening + "C6:1.5 B5:0.5 A5:1 | G5 B5 E5 | C#5 E5 A#4 | B4:3"
    wail = "E5:3 | D5:2 B4:1 | C5:2 A4:1 | B4:3 | A4:2 C5:1 | F5:3 | D#5:2 F#5:1 | B4:3"
    drips = "-:3 | -:2 B5:1 | -:3 | -:1 A#5:2 | -:3 | -:2 G5:1 | -:3 | F#5:0.5 D#5 B4:2"
    steps = "{0}:1 {1}+{2} {1}+{2}"
    parts = (
        Part(PIZZICATO, 0.45, _over(first, steps), (0, 8, 16, 32)),
        Part(PIZZICATO, 0.45, _over(second, steps), (24,)),
        Part(PIZZICATO, 0.45, _over(second, "{0}:1 - {2}"), (40,)),
        Part(PAD, 0.05, _over(first, "{1}+{2}:3"), (0, 8, 16, 32)),
        Part(PAD, 0.07, _over(second, "{1}+{2}:3"), (24, 40)),
        Part(MUSIC_BOX, 0.35, drips, (0,)),
        Part(MUSIC_BOX, 0.42, tune, (8,)),
        Part(MUSIC_BOX, 0.42, again, (16, 32)),
        Part(GHOST, 0.17, wail, (24,)),
    )
    return Score(104, 3, 48, 70, parts)


def _village() -> Score:
    """A long valley, and time to wait: a lute and a flute in A Dorian, over a drone."""
    chords = (
        "A2 E3 A3 C4 | A2 E3 A3 B3 | G2 D3 G3 B3 | A2 E3 A3 C4 |"
        "C3 G3 C4 E4 | D3 A3 D4 F#4 | E3 G3 B3 E4 | E2 E3 G3 B3"
    )
    call = (
        "-:1 E4 A4:1.5 B4:0.5 | C5 B4 A4:3 | B4:1.5 A4:0.5 G4:1 D4 | E4:3 -:1 |"
        "E4 G4 C5:1.5 D5:0.5 | F#5:1 E5:0.5 D5 A4:2 | B4:3 G4:1 | E4:2 -"
    )
    reply = (
        "E5:3 D5:0.5 C5 | B4:1 A4:2 -:1 | D5:1.5 B4:0.5 G4:1 B4 | A4:3 -:1 |"
        "G4:2 E4 | F#4:1.5 A4:0.5 D5:2 | B4:4 | -"
    )
    parts = (
        Part(PAD, 0.09, _over(chords, "{0}+{1}:4"), (0, 8, 16)),
        Part(LUTE, 0.34, _over(chords, "{0}:1 {1}:0.5 {2} {3}:1.5 {2}:0.5"), (0, 16)),
        Part(LUTE, 0.34, _over(chords, "{0}:1.5 {2} {1}:1"), (8,)),
        Part(FLUTE, 0.22, call, (8,)),
        Part(FLUTE, 0.22, reply, (16,)),
        Part(DRUM, 0.3, "A2:1.5 A2:1.5 E3:1 | A2:3 E3:0.5 E3", (12, 14, 16, 18, 20)),
    )
    return Score(66, 4, 24, 60, parts)


def _infinite() -> Score:
    """Banners in the morning: a horn's march in G, with a flattened seventh."""
    first = (
        "G2 G3 B3 D4 | F2 F3 A3 C4 | C3 G3 C4 E4 | G2 G3 B3 D4 |"
        "E2 G3 B3 E4 | C3 G3 C4 E4 | D3 G3 A3 D4 | D3 F#3 A3 D4"
    )
    second = (
        "E2 G3 B3 E4 | B2 F#3 B3 D4 | C3 G3 C4 E4 | G2 G3 B3 D4 |"
        "Eb2 G3 Bb3 Eb4 | F2 A3 C4 F4 | G2 G3 C4 D4 | D3 F#3 A3 D4"
    )
    march = (
        "G4:1.5 D4:0.5 G4:1 B4 | C5:1.5 A4:0.5 F4:2 | E4:1 G4 C5:0.75 D5:0.25 E5:1 | D5:3 -:1 |"
        "E5:1.5 D5:0.5 B4:1 G4 | E4 G4 C5:2 | A4:1.5 G4:0.5 A4:1 D5 | A4:3 -:1"
    )
    song = (
        "B4:1 E5 G5:2 | F#5:1.5 D5:0.5 B4:2 | C5:1 E5 G5 A5 | G5:2 D5 |"
        "Eb5:1.5 G5:0.5 Bb5:2 | A5:1.5 F5:0.5 C5:2 | D5:4 | -"
    )
    parts = [
        Part(HORN, 0.27, march, (8,)),
        Part(FLUTE, 0.2, song, (16,)),
        Part(HARP, 0.36, march, (24,)),
        Part(DRUM, 0.3, "G2:2 D3:0.75 D3:0.25 D3:1 | G2:2 D3", (4, 6, 8, 10, 12, 14, 24, 26)),
    ]
    for chords, entries in ((first, (0, 8, 24)), (second, (16,))):
        parts.append(Part(HARP, 0.2, _over(chords, "{1}:0.5 {2} {3} {2} {1} {2} {3}:1"), entries))
        parts.append(Part(PAD, 0.06, _over(chords, "{1}+{2}+{3}:4"), entries))
        parts.append(Part(BASS, 0.26, _over(chords, "{0}:2 {0}"), entries))
    return Score(94, 4, 32, 50, tuple(parts))


SCORES = {"red": _red(), "corridor": _corridor(), "village": _village(), "infinite": _infinite()}
