"""A screen as a screen reader meets it: its texts, and each control with a role and a name."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import FRect

from boardgames.core.language import said
from boardgames.ui.controls.widgets import Control, Panel, Picture, Role, Widget
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.toolkit.layer import Layer
from boardgames.ui.toolkit.transcript import texts_of

STOPS = ".!?…\u3002\uff01\uff1f"
_PAUSES = STOPS + ":,\uff1a\uff0c"
_NEAR = 40
_CAPTIONED: tuple[Role, ...] = ("field", "list", "slider")  # what they show is their value


class Item(NamedTuple):
    id: str
    role: Role
    name: str
    rect: FRect
    value: str = ""
    about: str = ""
    is_on: bool | None = None
    is_enabled: bool = True

    @property
    def gist(self) -> "Item":
        """What is worth saying again when it changes. A reader follows typing by itself."""
        return self._replace(rect=FRect(), value="" if self.role == "field" else self.value)


def _joined(texts: list[str]) -> str:
    texts = [plain for text in texts if (plain := text.strip("▶ "))]
    return " ".join(text if text[-1] in _PAUSES else f"{text}," for text in texts).rstrip(",")


def _is_place(control: Control) -> bool:
    return getattr(control, "inner", control).role == "place"


def _shown_on(scene: Layer, canvas: Canvas) -> dict[Widget, list[str]]:
    """Text that is drawn where a control lies belongs to it. A board is told by its places."""
    shown: dict[Widget, list[str]] = defaultdict(list)
    covers = [w for w in reversed(scene.widgets) if isinstance(w, Control) and not _is_place(w)]
    for widget in scene.widgets:
        if isinstance(widget, Control):
            shown[widget] += (text for _, text in texts_of(widget, canvas))
        elif isinstance(widget, Picture) and (widget.live or widget.words is not None):
            shown[widget].append(widget.words or "")
        else:
            for middle, text in texts_of(widget, canvas):
                over = (c for c in covers if c.pane is widget.pane and c.rect.collidepoint(middle))
                shown[next(over, widget)].append(text)
    return shown


def _caption(rect: FRect, texts: Sequence[Item]) -> str:
    """The words that stand before a control in its row, or else just above it."""
    before = [
        each
        for each in texts
        if each.rect.left < rect.left and rect.top - 4 < each.rect.centery < rect.bottom + 4
    ]
    above = (
        each
        for each in texts
        if each.rect.top < rect.top and each.rect.colliderect(rect.move(0, -_NEAR))
    )
    nearest = min(before, key=lambda each: (-each.rect.left, each.rect.top), default=None)
    nearest = nearest or max(above, key=lambda each: each.rect.top, default=None)
    return nearest.name if nearest else ""


def _control(control: Control, name: str, shown: str, texts: Sequence[Item]) -> Item:
    inner = getattr(control, "inner", control)  # of one that is shrunk
    name, about = said(name or control.name), said(control.tip)
    first, _, rest = about.partition("\n")
    if inner.role in _CAPTIONED:
        name = name or _caption(control.rect, texts) or first
    elif not (name := name or shown):
        name, about = first, rest
    name, about = (
        name or control.purpose or _caption(control.rect, texts),
        " ".join(about.splitlines()),
    )
    told = said(inner.value_in_words), "" if about in name else about, inner.is_on, control.enabled
    return Item(control.id, inner.role, name, control.rect, *told)


def items_of(scene: Layer, canvas: Canvas) -> Iterator[Item]:
    """In the order of Tab. Of several "Play"s, each gets the first words of its panel."""
    shown, widgets = _shown_on(scene, canvas), scene.widgets
    texts = {
        widget: Item(f"text {number}", "text", text, widget.rect)
        for number, widget in enumerate(widgets)
        if not isinstance(widget, Control) and (text := _joined(shown[widget]))
    }
    captions = list(texts.values())
    controls: dict[Widget, Item] = {
        widget: _control(widget, scene.name_of(widget), _joined(shown[widget]), captions)
        for widget in widgets
        if isinstance(widget, Control) and (_is_place(widget) or not widget.skipped)
    }
    uses = Counter(item.name for item in controls.values() if item.role == "button")
    panels = [widget.rect for widget in reversed(widgets) if isinstance(widget, Panel)]
    for item in filter(None, map((texts | controls).get, widgets)):
        if item.role == "button" and uses[item.name] > 1:
            panel = next((each for each in panels if each.contains(item.rect)), canvas.area)
            inside = (each.name for each in captions if panel.collidepoint(each.rect.center))
            yield item._replace(name=f"{item.name}, {next(inside, '')}".rstrip(", "))
        else:
            yield item
