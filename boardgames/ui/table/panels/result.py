"""The card that stands on the table once a game is over."""

from collections.abc import Callable, Iterator, Mapping

from pygame import FRect

from boardgames.core.language import later
from boardgames.ui.controls.keys import key_label
from boardgames.ui.controls.widgets import Icon, Label, Panel, Widget, place_tools
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_left, cut_top, inset
from boardgames.ui.table.ending.aftermath import Aftermath, rematch_button
from boardgames.ui.table.ending.stage import Mood
from boardgames.ui.table.ending.verdict import verdict_of
from boardgames.ui.table.panels.sidebar import tool

Act = Callable[[], object]
_CAPTIONS_AND_KEYS = {
    "ending": (later("Ending", context="tool bar"), "end"),
    "story": (later("Story", context="tool bar"), "w"),
    "summary": (later("Summary", context="tool bar"), "s"),
    "replay": (later("Replay", context="tool bar"), "v"),
    "home": (later("Home", context="tool bar"), "home"),
}


def card(
    canvas: Canvas, side: FRect, after: Aftermath, others: Mapping[str, Act]
) -> Iterator[Widget]:
    """`others` are named like their icons."""
    (mood, text), rect = verdict_of(after.match, after.people), cut_top(side, 156, theme.GAP)
    yield Panel(rect, theme.PANEL, mood.value)
    space = inset(rect, 10)
    title, style = cut_top(space, 32, 6), theme.HEADING.tinted(mood.value)
    yield Icon(
        cut_left(title, 28, 10), f"icons/{'cup' if mood is Mood.WIN else 'flag'}", mood.value
    )
    style = canvas.fitted(text, title.width, style)
    yield Label(title, canvas.shortened(text, title.width, style), style)
    yield rematch_button(cut_top(space, 40, 8), after, "primary")
    tools = []
    for name, act in others.items():
        caption, key = _CAPTIONS_AND_KEYS[name]
        tools.append(tool(name, caption, act, (key,), key_label(key)))
    place_tools(canvas, space, tools, 3)
    yield from tools
