"""Hands the narrator's reading to the system's screen reader, through AccessKit."""

import sys
from collections import deque
from typing import Any

import accesskit  # type: ignore[import-untyped]
import pygame
from accesskit import Action, Node, Role

from boardgames.core.text import labelled
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.narrator import Reading
from boardgames.ui.toolkit.outline import Item

_ROOT, _NEWS = 0, "news"
_ROLES = {
    "text": Role.LABEL,
    "button": Role.BUTTON,
    "place": Role.BUTTON,
    "switch": Role.CHECK_BOX,
    "choice": Role.RADIO_BUTTON,
    "field": Role.TEXT_INPUT,
    "list": Role.COMBO_BOX,
    "slider": Role.SLIDER,
    "scroll bar": Role.SCROLL_BAR,
    "note": Role.LABEL,
}


class Reader:
    """Until a screen reader connects, it does nothing. Make it before the window is shown."""

    def __init__(self, window: pygame.Window, app: App) -> None:
        self._window, self._app = window, app
        self._numbers: dict[tuple[str, str], int] = {}  # of the nodes that are on show
        self._count = 0
        self._sent: Reading | None = None
        self._had_focus: bool | None = None
        self._requests: deque[Any] = deque()
        handlers = self._begin, self._take
        if sys.platform == "win32":
            self._adapter = accesskit.windows.SubclassingAdapter(window.handle, *handlers)
        elif sys.platform == "darwin":
            accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
            self._adapter = accesskit.macos.SubclassingAdapter.for_window(window.handle, *handlers)
        else:
            self._adapter = accesskit.unix.Adapter(*handlers, self._end)

    # The three handlers may be called on another thread, so they only leave word.
    def _begin(self) -> None:
        self._sent = self._had_focus = None
        self._app.narrator.is_on = True
        self._app.wakeup.wake()

    def _end(self) -> None:
        self._app.narrator.is_on = False

    def _take(self, request: Any) -> None:
        self._requests.append(request)
        self._app.wakeup.wake()

    def update(self, has_changed: bool) -> None:
        app = self._app
        if not (app.narrator.is_on and app.running):
            return
        while self._requests:
            self._obey(self._requests.popleft())
        if app.running and (has_changed or not self._sent):
            reading = app.narrator.read()
            if reading != self._sent:
                update, self._sent = self._tree(reading), reading
                _raise(self._adapter.update_if_active(lambda: update))
        if self._had_focus != app.input.has_focus:
            self._had_focus = app.input.has_focus
            if sys.platform == "darwin":
                _raise(self._adapter.update_view_focus_state(self._had_focus))
            elif sys.platform != "win32":
                self._adapter.update_window_focus_state(self._had_focus)

    def _obey(self, request: Any) -> None:
        ids = (key[0] for key, number in self._numbers.items() if number == request.target)
        if self._app.running and request.action in (Action.FOCUS, Action.CLICK):
            self._app.input.reach(next(ids, ""), and_press=request.action == Action.CLICK)

    def _tree(self, reading: Reading) -> Any:
        """Orca speaks a change of focus, but no announcement. So a node with news is a new one."""
        items, focus = reading.items, reading.focus or _NEWS
        if not reading.focus:
            items = [
                *items,
                Item(_NEWS, "note", "" if reading.news else self._window.title, pygame.FRect()),
            ]
        known, self._numbers, nodes, children = self._numbers, {}, [], []

        def number_of(name: str, version: str) -> int:
            self._count += (name, version) not in known
            return self._numbers.setdefault(
                (name, version), known.get((name, version), self._count)
            )

        update = accesskit.TreeUpdate(_ROOT)
        for item in {item.id: item for item in items}.values():
            is_focus = item.id == focus
            news = reading.number * bool(is_focus and reading.news)
            number = number_of(item.id, f"{news} {item.gist}")
            node = self._node(item, f"{reading.news * is_focus} {item.name}".strip())
            if item.role == "field":
                node.set_children([run := number_of(f"{item.id} text", str(number))])
                nodes.append((run, _text_run(item.value)))
                start, end = self._app.input.editor.selection if is_focus else (0, 0)
                ends = (accesskit.TextPosition(run, min(n, len(item.value))) for n in (start, end))
                node.set_text_selection(accesskit.TextSelection(*ends))
            if is_focus:
                update.focus = number
            nodes.append((number, node))
            children.append(number)
        root = Node(Role.WINDOW)
        root.set_label(self._window.title)
        root.set_children(children)
        update.nodes.extend([(_ROOT, root), *nodes])
        update.tree = accesskit.Tree(_ROOT)
        return update

    def _node(self, item: Item, name: str) -> Any:
        node, place = Node(_ROLES[item.role]), self._app.canvas.to_pixels(item.rect)
        node.set_bounds(accesskit.Rect(*place.topleft, *place.bottomright))
        if item.role == "text":
            node.set_value(name)
            return node
        # AT-SPI has no words for a list's value, so they join its name.
        node.set_label(labelled(name, item.value) if item.value and item.role != "field" else name)
        if item.value or item.role == "note":
            node.set_value(item.value or name)
        if item.about:
            node.set_description(item.about)
        if item.is_on is not None:
            node.set_toggled(accesskit.Toggled.TRUE if item.is_on else accesskit.Toggled.FALSE)
        if item.is_enabled:
            node.add_action(Action.FOCUS)
            node.add_action(Action.CLICK)
        else:
            node.set_disabled()
        return node


def _text_run(text: str) -> Any:
    run = Node(Role.TEXT_RUN)
    run.set_value(text)
    run.set_character_lengths([len(char.encode()) for char in text])
    return run


def _raise(events: Any) -> None:
    """Windows and macOS hand their events back, to be raised outside the update."""
    if events:
        events.raise_events()
