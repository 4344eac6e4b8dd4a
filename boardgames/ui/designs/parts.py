"""Pieces of an editor's screen."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from pygame import FRect

from boardgames.core.language import tr
from boardgames.core.text import prose, sentence
from boardgames.ui.controls.widgets import Button, Icon, Panel, Paragraph, Widget
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import cut_left, cut_right, cut_top, inset
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.dialog import Choice, Dialog


def readiness(
    app: App, footer: FRect, faults: Sequence[str], warnings: Sequence[str]
) -> Iterator[Widget]:
    """Whether the work can be played, and what is wrong with it."""
    lines = list(map(sentence, faults or warnings))
    colour = theme.DANGER if faults else theme.WARNING if warnings else theme.GOOD
    yield Icon(cut_left(footer, 22, 8), f"icons/{'warning' if lines else 'tick'}", colour)
    text, style = prose(*lines) or tr("Ready to play."), theme.NOTE.tinted(colour)
    height = app.canvas.paragraph_height(text, footer.width, style)
    if height <= footer.height:
        yield Paragraph(inset(footer, 0, (footer.height - height) / 2), text, style)
    else:
        title = tr("Not ready to play") if faults else tr("It can be played, but")
        dialog = partial(Dialog, app, title, "\n".join(lines), [Choice(tr("OK"))])
        place = cut_left(footer, min(footer.width, 200))
        words = tr("What is missing?") if faults else tr("What is odd?")
        yield Button(place, "faults", words, lambda: app.push(dialog()))


def boxed(
    space: FRect,
    name: str,
    content: Callable[[FRect], Iterable[Widget]],
    remove: Callable[[], object] | None,
) -> Iterator[Widget]:
    """One entry of a list, as tall as its `content`, with a bin."""
    inside = inset(space, 8)
    corner = FRect(cut_right(inside, 34, 6).topleft, (34, 34))
    widgets = list(content(inside))
    yield Panel(cut_top(space, max(inside.top, corner.bottom + 8) - space.top, 6), theme.RAISED)
    yield from widgets
    if remove:
        yield Button(corner, f"{name}:bin", "", remove, icon="bin", tip=tr("Remove"))


def add_button(space: FRect, name: str, text: str, add: Callable[[], object], can: bool) -> Button:
    place = cut_left(cut_top(space, 34, theme.MARGIN), min(260, space.width))
    return Button(place, name, text, add, icon="plus", enabled=can)
