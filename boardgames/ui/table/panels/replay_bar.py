"""The buttons and the slider that move through a replay, with a pin for each note."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from boardgames.core.language import tr
from boardgames.session.replay import Replay
from boardgames.ui.controls.fields import Slider
from boardgames.ui.controls.widgets import Button, Hotspot, Label, Panel, Widget
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas, square
from boardgames.ui.drawing.layout import cut_bottom, cut_left, cut_right, inset


def build(
    replay: Replay,
    playing: bool,
    go_to: Callable[[int], None],
    toggle: Callable[[], None],
    step_on: Callable[[], None],
    area: FRect,
) -> Iterator[Widget]:
    stacked = area.height > 2 * area.width  # in a side bar, the slider has a row of its own
    bar = cut_bottom(area, 88 if stacked else 52, theme.GAP)
    yield Panel(bar)
    space = inset(bar, 8)
    row = cut_bottom(space, 36) if stacked else space
    for name, icon, act, key, tip in (
        ("first", "first", partial(go_to, 0), "home", tr("To the start (Home)")),
        ("previous", "back", partial(go_to, replay.step - 1), "left", tr("One step back (←)")),
        ("play", "pause" if playing else "play", toggle, "space", tr("Play or pause (Space)")),
        ("next", "next", step_on, "right", tr("One step on (→)")),
        ("last", "last", partial(go_to, replay.last), "end", tr("To the end (End)")),
    ):
        place = cut_left(row, 30, 3) if stacked else cut_left(row, 40, 4)
        yield Button(place, name, "", act, icon=icon, keys=(key,), tip=tip)
    count = tr("Step {step} of {count}", step=replay.step, count=replay.last)
    style = theme.SMALL if stacked else theme.NOTE
    yield Label(row if stacked else cut_right(row, 128, 4), count, style, "centre")
    slider = Slider(inset(space, 0, 7), "scrub", replay.step, replay.last, go_to, name=tr("Step"))
    yield slider
    yield from _pins(replay, slider, go_to)


def _pins(replay: Replay, slider: Slider, go_to: Callable[[int], None]) -> Iterator[Widget]:
    """Comma and full stop go between them."""
    texts: dict[int, list[str]] = {}
    for note in replay.notes:
        texts.setdefault(note.step, []).append(note.text)
    before = max((step for step in texts if step < replay.step), default=None)
    after = min((step for step in texts if step > replay.step), default=None)
    for step, notes in texts.items():
        rect = square((slider.x_of(step), slider.rect.top - 8), 16)
        keys = {before: (",",), after: (".",)}.get(step, ())
        go, tip = partial(go_to, step), "\n".join(notes)
        yield Hotspot(rect, f"note:{step}", _paint_pin, go, keys=keys, tip=tip, group="notes")


def _paint_pin(canvas: Canvas, rect: FRect, hovered: bool) -> None:
    canvas.sprite("icons/pin", rect.center, 20 if hovered else 16, theme.FOCUS)
