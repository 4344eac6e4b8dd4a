"""Colour as people see it: WCAG's contrast, and distance for those with a colour blindness."""

from math import cbrt, dist

from pygame import Color

# Machado, Oliveira and Fernandes (2009) at full severity, for linear RGB.
VISIONS = {
    "typical vision": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
    "deuteranopia": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ),
    "tritanopia": (
        (1.255528, -0.076749, -0.178779),
        (-0.078411, 0.930809, 0.147602),
        (0.004733, 0.691367, 0.303900),
    ),
}
# Ottosson's Oklab.
_TO_CONES = (
    (0.4122214708, 0.5363325363, 0.0514459929),
    (0.2119034982, 0.6806995451, 0.1073969566),
    (0.0883024619, 0.2817188376, 0.6299787005),
)
_TO_LAB = (
    (0.2104542553, 0.7936177850, -0.0040720468),
    (1.9779984951, -2.4285922050, 0.4505937099),
    (0.0259040371, 0.7827717662, -0.8086757660),
)
_LINEAR = [
    share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4
    for share in (level / 255 for level in range(256))
]


def _linear(colour):
    return [_LINEAR[level] for level in Color(colour)[:3]]


def _times(matrix, vector):
    return [sum(a * b for a, b in zip(row, vector, strict=True)) for row in matrix]


def luminance(colour):
    red, green, blue = _linear(colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def seen(colour, vision):
    light = [min(1, max(0, part)) for part in _times(VISIONS[vision], _linear(colour))]
    return _times(_TO_LAB, [cbrt(cone) for cone in _times(_TO_CONES, light)])


def distance(one, other, vision):
    """In hundredths of Oklab: black to white is 100, and about 2 is just noticeable."""
    return 100 * dist(seen(one, vision), seen(other, vision))
