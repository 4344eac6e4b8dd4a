"""What scenes are built from. Widgets are cheap and keep no state: scenes rebuild them freely."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import KW_ONLY, dataclass
from typing import ClassVar, Literal

from pygame import FRect, Vector2

from boardgames.core.language import later, said, tr
from boardgames.ui.controls.keys import key_label
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Align, Canvas
from boardgames.ui.drawing.layout import centred, columns_for, cut_left, cut_top, inset
from boardgames.ui.drawing.theme import Style

Role = Literal[
    "text", "note", "button", "place", "switch", "choice", "field", "list", "slider", "scroll bar"
]
ButtonKind = Literal["plain", "primary", "danger", "tool"]
_STEPPING_ICONS = ("minus", "plus", "up", "down", "back", "next", "undo", "redo")
_ICON_PURPOSES = {
    "minus": later("Less"),
    "plus": later("More"),
    "back": later("Previous"),
    "next": later("Next"),
    "undo": later("Undo"),
}
_SQUEEZED = 0.85  # as small as the canvas makes a line by itself


def write(canvas: Canvas, text: str, rect: FRect, style: Style, align: Align = "left") -> None:
    """On one line; or on two smaller ones, where it needs them and has the height."""
    smaller = style._replace(size=style.size * _SQUEEZED)
    if rect.height >= 2 * smaller.line_height and canvas.text_width(text, smaller) > rect.width + 2:
        lines = canvas.lines(text, rect.width, smaller)
        if len(lines) > 1 and not _splits_a_word(said(text), lines[0]):
            canvas.paragraph(
                text, centred(rect, rect.width, 2 * smaller.line_height), smaller, align
            )
            return
    canvas.text(text, rect, style, align)


def _splits_a_word(text: str, first_line: str) -> bool:
    around = text[len(first_line) - 1 : len(first_line) + 1]
    return all(char.islower() or char.isupper() for char in around)


@dataclass(eq=False)
class Widget:
    rect: FRect
    _: KW_ONLY
    pane: "Pane | None" = None  # the scrolling pane that it sits in

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        pass


@dataclass(eq=False)
class Picture(Widget):
    paint: Callable[[Canvas, FRect], None]
    _: KW_ONLY
    live: bool = False  # whether it is drawn again on every frame of a table's motion
    words: str | None = None  # for a screen reader, in place of those that are drawn

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        with canvas.clipped(self.rect) if self.live else nullcontext():
            self.paint(canvas, self.rect)


@dataclass(eq=False)
class Panel(Widget):
    fill: str = theme.PANEL
    edge: str | None = theme.EDGE

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        canvas.box(self.rect, self.fill, self.edge)


@dataclass(eq=False)
class Label(Widget):
    text: str
    style: Style = theme.BODY
    align: Align = "left"

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        write(canvas, self.text, self.rect, self.style, self.align)


@dataclass(eq=False)
class Paragraph(Label):
    def draw(self, canvas: Canvas, hovered: bool) -> None:
        canvas.paragraph(self.text, self.rect, self.style, self.align)


def flowed(canvas: Canvas, space: FRect, text: str, style: Style, gap: float = 0) -> Paragraph:
    """A paragraph that takes as much from the top of `space` as its text needs."""
    height = canvas.paragraph_height(text, space.width, style)
    return Paragraph(cut_top(space, height, gap), text, style)


@dataclass(eq=False)
class Icon(Widget):
    sprite: str
    tint: str = theme.MUTED

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        canvas.sprite(self.sprite, self.rect.center, min(self.rect.size), self.tint)


@dataclass(eq=False)
class Control(Widget):
    """A widget that can be pointed at and focused. Its `id` keeps the focus across rebuilds."""

    id: str
    _: KW_ONLY
    enabled: bool = True
    keys: tuple[str, ...] = ()  # shortcuts, such as "ctrl+z"
    tip: str = ""
    name: str = ""  # for a screen reader, where what it shows would not do
    group: str = ""  # Tab stops once in a group; the arrows move inside it
    skipped: bool = False  # by the keys; a click on it only draws an explanation
    repeats: bool = False  # whether a double click presses it twice, as on a stepper
    draggable = False
    takes_text = False
    takes_focus = True  # when clicked; if a button did, Space would press it again
    role: ClassVar[Role] = "button"

    @property
    def value_in_words(self) -> str:
        return ""

    @property
    def is_on(self) -> bool | None:
        return None

    @property
    def purpose(self) -> str:
        """What it does, for the list of keys."""
        first = said(self.tip).partition("\n")[0]
        if first in map(key_label, self.keys):
            first = ""
        return first or said(getattr(self, "text", "") or self.name)

    def contains(self, point: Vector2) -> bool:
        return self.rect.collidepoint(point)

    def press(self, point: Vector2 | None) -> None:
        """A click at `point`; or, with None, Enter, Space or a shortcut."""

    def drag(self, point: Vector2) -> None:
        """The mouse has moved while it holds a `draggable` control."""
        self.press(point)

    def drop(self, over: "Control | None") -> None:
        """It has let go."""

    def on_key(self, key: str) -> bool:
        """Handle a key while focused, and say whether it was used."""
        return False

    def on_wheel(self, notches: float) -> bool:
        return False

    def draw_focus(self, canvas: Canvas) -> None:
        ring = self.rect.inflate(6, 6)
        canvas.box(ring, None, theme.FOCUS, radius=theme.RADIUS + 3, edge_width=2)


@dataclass(eq=False)
class Button(Control):
    text: str
    on_press: Callable[[], object]
    _: KW_ONLY
    icon: str = ""
    kind: ButtonKind = "plain"
    takes_focus = False

    def __post_init__(self) -> None:
        self.repeats |= self.icon in _STEPPING_ICONS and (self.kind == "tool" or not self.text)

    @property
    def purpose(self) -> str:
        return super().purpose or said(_ICON_PURPOSES.get(self.icon, ""))

    def press(self, point: Vector2 | None) -> None:
        self.on_press()

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        if not self.enabled:
            fill, ink = theme.PANEL, theme.FAINT
        elif self.kind == "primary":
            fill, ink = theme.ACCENT_HOVER if hovered else theme.ACCENT, theme.INK
        else:
            fill = theme.HOVER if hovered else theme.RAISED
            ink = theme.DANGER if self.kind == "danger" else theme.TEXT
        canvas.box(self.rect, fill, None if self.enabled else theme.EDGE)

        icon, (x, y) = f"icons/{self.icon}", self.rect.center
        if not self.text:
            canvas.sprite(icon, (x, y), 20, ink)
        elif self.kind == "tool":
            canvas.sprite(icon, (x, y - 8), 20, ink)
            caption = FRect(self.rect.left, y + 5, self.rect.width, 16)
            style = canvas.fitted(self.text, caption.width, theme.CAPTION.tinted(ink))
            canvas.text(self.text, caption, style, "centre")
        else:
            room, width = inset(self.rect, 4, 0), canvas.text_width(self.text, theme.LABEL)
            has_icon = self.icon and width * _SQUEEZED + 26 <= room.width  # the words come first
            row = centred(room, width + (26 if has_icon else 0), self.rect.height)
            if has_icon:
                canvas.sprite(icon, cut_left(row, 18, 8).center, 18, ink)
            write(canvas, self.text, row, theme.LABEL.tinted(ink), "centre")


def place_tools(canvas: Canvas, row: FRect, tools: Sequence[Button], gap: float) -> None:
    needs = [max(26, canvas.text_width(tool.text, theme.CAPTION) * 0.92) for tool in tools]
    for tool, place in zip(tools, columns_for(row, needs, gap), strict=True):
        tool.rect = place


def button_width(canvas: Canvas, text: str, least: float = 0, *, icon: bool = False) -> float:
    return max(least, canvas.text_width(text, theme.LABEL) + (46 if icon else 20))


@dataclass(eq=False)
class Chip(Control):
    """Something that is on or off, as one of several."""

    text: str
    chosen: bool
    on_press: Callable[[], object]
    role = "switch"

    @property
    def is_on(self) -> bool:
        return self.chosen

    def press(self, point: Vector2 | None) -> None:
        self.on_press()

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        edge, space = theme.MUTED if hovered else theme.FAINT, inset(self.rect, 8, 0)
        canvas.box(self.rect, theme.ACCENT if self.chosen else theme.BACKGROUND, edge)
        ink = theme.INK if self.chosen else theme.TEXT if self.enabled else theme.FAINT
        canvas.sprite(
            f"icons/{'tick' if self.chosen else 'plus'}", cut_left(space, 14, 5).center, 14, ink
        )
        canvas.text(
            self.text, space, canvas.fitted(self.text, space.width, Style(14, theme.SEMIBOLD, ink))
        )


@dataclass(eq=False)
class Meter(Widget):
    """How far a job has come."""

    share: float

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        track = centred(self.rect, self.rect.width, 8)
        canvas.box(track, theme.HOVER, radius=4)
        canvas.box(FRect(track.topleft, (track.width * self.share, 8)), theme.ACCENT, radius=4)


@dataclass(eq=False)
class Badge(Control):
    """A short standing fact, with more in its tip."""

    text: str
    colour: str
    role = "note"

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        canvas.box(self.rect, theme.PANEL, self.colour)
        write(
            canvas, self.text, inset(self.rect, 2, 0), theme.CAPTION.tinted(self.colour), "centre"
        )


@dataclass(eq=False)
class Zone(Control):
    """An area that can be pressed. Something else draws what is in it."""

    on_press: Callable[[], object]

    def press(self, point: Vector2 | None) -> None:
        self.on_press()


@dataclass(eq=False)
class Hotspot(Control):
    """A picture that can be pressed; `paint` is told whether the mouse is over it."""

    paint: Callable[[Canvas, FRect, bool], None]
    on_press: Callable[[], object]
    takes_focus = False

    def press(self, point: Vector2 | None) -> None:
        self.on_press()

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        self.paint(canvas, self.rect, hovered)


@dataclass(eq=False)
class Pane(Control):
    """The scroll bar of a `viewport` whose content is `overflow` too tall for it."""

    viewport: FRect
    offset: float
    overflow: float
    on_scroll: Callable[[float], object]
    draggable = True
    role = "scroll bar"

    def __post_init__(self) -> None:
        self.repeats, self.name = True, tr("Scroll")

    def scroll(self, distance: float) -> None:
        self.on_scroll(min(self.overflow, max(0, self.offset + distance)))

    def press(self, point: Vector2 | None) -> None:
        if point is not None:
            thumb = self._thumb()
            travel = self.rect.height - thumb.height
            self.scroll((point.y - thumb.centery) / max(1, travel) * self.overflow)

    def on_key(self, key: str) -> bool:
        page = self.viewport.height * 0.85
        distances = {"up": -48, "down": 48, "page up": -page, "page down": page}
        distances |= {"home": -self.overflow, "end": self.overflow}
        if key in distances:
            self.scroll(distances[key])
        return key in distances

    def _thumb(self) -> FRect:
        bar = centred(self.rect, 6, self.rect.height)
        height = max(28, bar.height * self.viewport.height / (self.viewport.height + self.overflow))
        top = bar.top + (bar.height - height) * self.offset / self.overflow
        return FRect(bar.left, top, bar.width, height)

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        canvas.box(centred(self.rect, 6, self.rect.height), theme.RAISED, radius=3)
        canvas.box(self._thumb(), theme.MUTED if hovered else theme.FAINT, radius=3)

    def draw_focus(self, canvas: Canvas) -> None:
        canvas.box(self._thumb(), theme.FOCUS, radius=3)
