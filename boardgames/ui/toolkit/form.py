"""Form rows made from declared options: house rules and settings alike."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial

from pygame import FRect

from boardgames.core.errors import OptionError
from boardgames.core.language import tr, tr_stored
from boardgames.core.options import Named, OneOf, Option, Switch, Value, Whole
from boardgames.storage.user.settings import Volume
from boardgames.ui.controls.fields import SEGMENT_STYLE, Segments, Slider, TextField
from boardgames.ui.controls.widgets import Button, Label, Widget, flowed
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_left, cut_right, cut_top
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.dropdown import Dropdown, Item
from boardgames.ui.toolkit.scene import Scene

_CONTROL_WIDTH = 200
_ROW_GAP = 16
_VOLUME_STEP = 10


def option_rows(
    app: App,
    space: FRect,
    options: Iterable[Option],
    values: Mapping[str, Value],
    on_change: Callable[[str, Value], object],
) -> Iterator[Widget]:
    """A row for each option, cut from the top of `space`. Typed values may be wrong for now."""
    canvas = app.canvas
    for option in options:
        value, words = values[option.name], space.copy()
        width = min(_control_width(canvas, option), max(_CONTROL_WIDTH, 0.65 * space.width))
        control = cut_right(words, width, theme.MARGIN)
        control.height = theme.CONTROL_HEIGHT
        yield flowed(canvas, words, option.kind.label, theme.LABEL, 1)
        if problem := problem_with(option, value):
            yield flowed(canvas, words, problem, theme.NOTE.tinted(theme.DANGER))
        else:
            yield flowed(canvas, words, option.kind.help, theme.NOTE)
        yield from _controls(app, control, option, value, partial(on_change, option.name))
        cut_top(space, max(words.top, control.bottom) - space.top, _ROW_GAP)


def problem_with(option: Option, value: Value) -> str:
    try:
        option.read(value)
    except OptionError:
        return tr("Must be {allowed}.", allowed=option.kind.allowed)
    return ""


def _control_width(canvas: Canvas, option: Option) -> float:
    if not isinstance(option.kind, OneOf):
        return _CONTROL_WIDTH
    captions = option.kind.captions.values()
    widest = max(canvas.text_width(caption, SEGMENT_STYLE) for caption in captions)
    return max(_CONTROL_WIDTH, (widest + 14) * len(captions) + 6)


def named_list(
    app: App, rect: FRect, control_id: str, kind: Named, value: str, change: Callable[[str], object]
) -> Dropdown:
    items = [
        Item(tr_stored(title), partial(change, name), tr_stored(about))
        for name, (title, about) in kind.stock.items()
    ]
    return Dropdown(rect, control_id, app, kind.show(value), items)


def _controls(
    app: App, rect: FRect, option: Option, value: Value, change: Callable[[Value], object]
) -> Iterator[Widget]:
    kind, name, rect = option.kind, option.name, rect.copy()
    if isinstance(kind, Switch):
        yield Segments[Value](rect, name, {False: tr("Off"), True: tr("On")}, value, change)
    elif isinstance(kind, OneOf):
        yield Segments(rect, name, kind.captions, value, change)
    elif isinstance(kind, Named):
        yield named_list(app, rect, name, kind, str(value), change)
    elif isinstance(kind, Volume):
        percent = int(str(value))
        yield Label(
            cut_right(rect, 48), f"{percent}%" if percent else tr("Off"), theme.LABEL, "right"
        )
        notch, top = round(percent / _VOLUME_STEP), kind.high // _VOLUME_STEP
        yield _Notches(rect, name, notch, top, lambda n: n == notch or change(n * _VOLUME_STEP))
    elif isinstance(kind, Whole):
        typed = kind.read(str(value))
        number = int(str(option.default)) if typed is None else typed
        yield from _stepper(rect, name, str(value), number, range(kind.low, kind.high + 1), change)
    else:
        yield TextField(rect, name, str(value), change)


class _Notches(Slider):
    takes_focus = True

    def on_key(self, key: str) -> bool:
        if step := {"left": -1, "right": 1}.get(key):
            self.on_change(min(self.top, max(0, self.value + step)))
        return bool(step)


def _stepper(
    rect: FRect,
    name: str,
    text: str,
    number: int,
    allowed: range,
    change: Callable[[Value], object],
) -> Iterator[Widget]:
    rect = rect.copy()
    side = 44 if rect.width >= 170 else 32
    less, more = cut_left(rect, side, 4), cut_right(rect, side, 4)
    lower, higher = max(allowed[0], number - allowed.step), min(allowed[-1], number + allowed.step)
    yield Button(less, f"{name}:less", "", partial(change, lower), icon="minus")
    yield TextField(rect, name, text, change, limit=9)
    yield Button(more, f"{name}:more", "", partial(change, higher), icon="plus")


class Numbers:
    """Number fields whose values are always in range, whatever is half typed in one."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._typed = "", "", 0  # the field, its text, and the value that it stands for

    def field(
        self, rect: FRect, name: str, number: int, allowed: range, change: Callable[[int], object]
    ) -> Iterator[Widget]:
        """The buttons move by the step of `allowed`; any number within its ends can be typed."""

        def typed(text: Value) -> None:
            read = Whole("", "", -(10**9), 10**9).read(str(text).strip())
            value = number if read is None else min(allowed[-1], max(allowed[0], read))
            self._typed = name, str(text), value
            change(value)

        field, text, value = self._typed
        in_hand = field == name == self._scene.focus_id and value == number
        return _stepper(rect, name, text if in_hand else str(number), number, allowed, typed)


def captioned(space: FRect, caption: str, width: float = 110) -> tuple[Label, FRect]:
    """A row cut from the top of `space`: its caption, and the place for its control."""
    row = cut_top(space, theme.CONTROL_HEIGHT, theme.GAP)
    return Label(cut_left(row, width), caption, theme.LABEL), row


def heading(space: FRect, text: str) -> Label:
    return Label(cut_top(space, 34, 4), text, theme.HEADING)
