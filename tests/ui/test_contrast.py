"""WCAG AA, measured on what is really drawn."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

import pytest
from pygame import Color

from boardgames.games.registry import GAMES
from boardgames.screens.checks.selftest import tour
from boardgames.ui.controls.fields import Segments, TextField
from boardgames.ui.controls.widgets import Control, Pane
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.table.board import Spot
from boardgames.ui.toolkit.dropdown import Dropdown
from tests.ui.colours import contrast
from tests.ui.positions import positions, sit_at

TEXT, LARGE_TEXT, OUTLINE = 4.5, 3, 3
_SAMPLES = 8
_CLEAR = Color(0, 0, 0, 0)


class Sample(NamedTuple):
    """A pixel of a letter, with the ink and without it."""

    x: int
    y: int
    inked: Color
    bare: Color


def _over(top, opacity, below):
    share = top.a / 255 * min(1, opacity)
    alpha = share + below.a / 255 * (1 - share)
    if alpha <= 0:
        return _CLEAR
    mixed = below.lerp(top, min(1, share / alpha))
    mixed.a = round(255 * alpha)
    return mixed


class Meter:
    """Follows every text to the screen, through any see-through stamps that it is drawn on."""

    def __init__(self, monkeypatch):
        self._carried = WeakKeyDictionary()  # by surface: (text, style, samples)
        self._writing = None
        self.measured = 0
        text, label, stamp = Canvas.text, Canvas.label, Canvas.stamp
        blit, veil, layer = Canvas._blit, Canvas.veil, Canvas.layer

        def writing(draw):
            def wrapped(canvas, words, place, style, *rest, **named):
                self._writing = words, style
                draw(canvas, words, place, style, *rest, **named)
                self._writing = None

            return wrapped

        def upright(canvas, key, centre, size, paint, opacity=1, shown=None, angle=0):
            stamp(canvas, key, centre, size, paint, opacity)

        def blitting(canvas, image, corner, opacity):
            self._carry(image, canvas.surface, corner, opacity)
            blit(canvas, image, corner, opacity)

        def dimming(canvas, opacity):
            self._carried.pop(canvas.surface, None)
            veil(canvas, opacity)

        def layered(canvas, key, rect, paint):
            def painting(inner):
                paint(inner)
                self._carry(inner.surface, canvas.surface, canvas.to_pixels(rect).topleft, 1)

            layer(canvas, key, rect, painting)

        wrappers = {"text": writing(text), "label": writing(label), "stamp": upright}
        wrappers |= {"_blit": blitting, "veil": dimming, "layer": layered}
        for name, wrapper in wrappers.items():
            monkeypatch.setattr(Canvas, name, wrapper)

    def _carry(self, image, target, corner, opacity):
        if self._writing and image not in self._carried:
            self._carried[image] = [(*self._writing, _letters(image, self._writing[1].colour))]
        clip = target.get_clip()
        for words, style, samples in self._carried.get(image, ()):
            landed = []
            for x, y, inked, bare in samples:
                if clip.collidepoint(point := (x + corner[0], y + corner[1])):
                    below = target.get_at(point)
                    landed.append(
                        Sample(*point, _over(inked, opacity, below), _over(bare, opacity, below))
                    )
            if landed:
                self._carried.setdefault(target, []).append((words, style, landed))

    def failures(self, app):
        """Draw the screen, and list its texts that are too faint."""
        canvas = app.canvas
        self._carried.pop(canvas.surface, None)
        app.redraw()
        app.draw()
        disabled = [
            canvas.to_pixels(widget.rect)
            for widget in app.scene.widgets
            if isinstance(widget, Control) and not widget.enabled and not widget.group
            if getattr(widget, "colour", None) is None  # a badge is disabled only for want of a tip
        ]
        found = set()
        for words, style, samples in self._carried.pop(canvas.surface, ()):
            if any(rect.collidepoint(samples[0][:2]) for rect in disabled):
                continue
            self.measured += 1
            # One stray pixel, such as a grid line behind a letter, does not hinder reading.
            ratios = sorted(contrast(sample.inked, sample.bare) for sample in samples)
            ratio = ratios[len(ratios) > 4]
            large = style.size >= (24 if style.font == theme.REGULAR else 18.67)
            if ratio < (LARGE_TEXT if large else TEXT):
                found.add(f"{words!r} in {style.colour}: {ratio:.2f}")
        return found


def _letters(image, colour):
    """Pixels that the ink covers, spread from left to right."""
    samples, step = [], max(1, image.width // _SAMPLES)
    for x in range(step // 2, image.width, step):
        column = image.subsurface((x, 0, 1, image.height)).get_bounding_rect(128)
        if column.height:
            y = column.top if len(samples) % 2 else column.bottom - 1
            samples.append(Sample(x, y, Color(colour), _CLEAR))
    return samples


@pytest.fixture
def meter(monkeypatch):
    return Meter(monkeypatch)


def _ring_contrast(canvas, control):
    """The most that the focus changes a pixel, on the poorest of the control's four sides."""
    rect = canvas.to_pixels(control.rect)
    place = rect.inflate(24, 24).clip(canvas.surface.get_rect())
    before = canvas.surface.subsurface(place).copy()
    control.draw_focus(canvas)
    after, rect = canvas.surface.subsurface(place), rect.move(-place.left, -place.top)
    sides = []
    for x, y in (rect.midleft, rect.midright, rect.midtop, rect.midbottom):
        across = y == rect.centery
        points = [(x + n, y) if across else (x, y + n) for n in range(-8, 9)]
        inside = filter(before.get_rect().collidepoint, points)
        sides.append(max(contrast(before.get_at(p), after.get_at(p)) for p in inside))
    after.blit(before, (0, 0))
    return min(sides)


def _faint_rings(user):
    """Of the first and the last control of each kind."""
    scene, kinds = user.scene, {}
    for control in scene.controls:
        hidden = control.pane and not control.pane.viewport.contains(control.rect)
        # A scroll bar turns yellow in place of a ring, and a cell's cursor has four corners.
        ringed = not isinstance(control, Pane | Spot)
        if ringed and not (control.skipped or hidden or control is scene.focused):
            kinds.setdefault((type(control), control.group), []).append(control)
    ratios = {
        control.id: _ring_contrast(user.app.canvas, control)
        for kind in kinds.values()
        for control in {kind[0], kind[-1]}
    }
    return {
        f"the focus on {name}: {ratio:.2f}" for name, ratio in ratios.items() if ratio < OUTLINE
    }


@pytest.mark.parametrize("ground", [theme.BACKGROUND, theme.PANEL, theme.RAISED, theme.HOVER])
def test_the_colour_of_the_focus_stands_out_from_every_dark_ground(ground):
    assert contrast(theme.FOCUS, ground) >= OUTLINE


def test_the_meter_finds_faint_text_even_on_a_faded_stamp(meter, user, monkeypatch):
    def draw(canvas):
        canvas.fill("#000000")
        canvas.label("plain", (50, 20), theme.BODY)
        canvas.label("faint", (50, 50), theme.BODY.tinted("#707070"))
        canvas.label("large", (50, 90), theme.TITLE.tinted("#707070"))
        canvas.stamp(
            "s", (50, 150), (80, 30), lambda c: c.label("faded", (40, 15), theme.BODY), 0.3
        )

    user.app.update(1.0)
    monkeypatch.setattr(user.scene, "draw", draw)
    assert {found.split("'")[1] for found in meter.failures(user.app)} == {"faint", "faded"}


def test_text_and_focus_stand_out_on_every_screen(meter, user):
    failures = {}
    for name in tour(user.app, whole_games=False):
        user.app.update(1.0)
        for found in meter.failures(user.app) | _faint_rings(user):
            failures.setdefault(found, name)
    assert not failures, "\n".join(f"{name}: {found}" for found, name in failures.items())
    assert meter.measured > 2000


@pytest.mark.parametrize("game", GAMES)
def test_text_and_focus_stand_out_in_the_middle_of_a_game(meter, user, game):
    failures = set()
    for match in positions(game, 4):
        sit_at(user, match)
        failures |= meter.failures(user.app) | _faint_rings(user)
        if match.to_move:  # with a choice half made, where a game has such a thing
            user.scene.on_key("1" if game == "village" else "return")
            user.scene.playback.skip()
            failures |= meter.failures(user.app) | _faint_rings(user)
    assert not failures, "\n".join(sorted(failures))
    assert meter.measured > 200


@pytest.mark.parametrize("kind", [TextField, Dropdown, Segments])
def test_the_outline_of_a_field_stands_out(user, kind):
    user.open_house_rules("red")
    user.tick(1.0)
    field = next(control for control in user.scene.controls if isinstance(control, kind))
    rect, surface = user.app.canvas.to_pixels(field.rect), user.app.canvas.surface
    inside, outline, outside = (surface.get_at((rect.left + x, rect.centery)) for x in (1, 0, -2))
    assert min(contrast(outline, inside), contrast(outline, outside)) >= OUTLINE
