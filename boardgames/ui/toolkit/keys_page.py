"""The keys of whatever screen is open. Controls declare their own, so none can be forgotten."""

import re
from collections.abc import Iterator

from pygame import FRect

from boardgames.core.language import later, said, tr
from boardgames.core.text import series
from boardgames.ui.controls.keys import key_label
from boardgames.ui.controls.widgets import Button, Control, Label, Panel, Widget, flowed
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import centred, cut_bottom, cut_left, cut_right, cut_top, inset
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.layer import Layer
from boardgames.ui.toolkit.scene import Popup

_EVERYWHERE = (
    ("Tab, Shift+Tab", later("Go to the next control, or to the one before")),
    ("Ctrl+Tab", later("The same, through each single place of a board or a list")),
    (later("Arrows"), later("Move over a board or a list, or change a value")),
    (later("Enter, Space"), later("Press what has the yellow ring")),
    (later("Page Up, Page Down"), later("Scroll")),
    ("Esc", later("Go back, or open the menu")),
    ("F1", later("This list")),
    ("F11", later("Full screen")),
)
_READ_OUT = (
    ("F7", later("The prompt; away from a table, all the words on the screen")),
    ("F8", later("The last moves")),
    ("F9", later("How the game stands")),
    ("Shift+F9", later("What stands where")),
)
_KEY_IN_BRACKETS = re.compile(r" ?[(\uff08][^()\uff08]{1,24}[)\uff09][.\u3002]?$")


def keys_of(scene: Layer) -> list[tuple[str, str]]:
    """Its own: which keys, and what they do."""
    controls = (w for w in scene.widgets if isinstance(w, Control) and any(w.keys))
    own = [(series(map(key_label, c.keys)), _KEY_IN_BRACKETS.sub("", c.purpose)) for c in controls]
    return list(dict.fromkeys([*own, *((said(k), said(does)) for k, does in scene.other_keys())]))


def toggle_keys_page(app: App) -> None:
    if isinstance(app.scene, KeysPage):
        app.pop()
    else:
        app.push(KeysPage(app))


class KeysPage(Popup):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.focus_id = "close"
        self.sections = {
            later("On this screen"): keys_of(app.scene),
            later("Everywhere"): list(_EVERYWHERE),
        }
        if app.narrator.is_on:
            self.sections[later("Read out")] = list(_READ_OUT)

    def build(self, area: FRect) -> Iterator[Widget]:
        room = centred(inset(area, theme.GAP), 640, area.height)
        trial = inset(room, 24, 0)
        height = max(row.rect.bottom for row in self._rows(trial.copy())) - trial.top
        self.box = centred(room, room.width, height + 86)
        yield Panel(self.box)
        space = inset(self.box, 24, 16)
        close = cut_right(cut_bottom(space, theme.CONTROL_HEIGHT, 10), 120)
        yield from self.scrolled("keys", space, self._rows(space.copy()))
        yield Button(close, "close", tr("Close"), self.back)

    def _rows(self, space: FRect) -> Iterator[Widget]:
        canvas = self.app.canvas
        for title, rows in self.sections.items():
            if rows:
                yield Label(cut_top(space, 34), title, theme.HEADING)
            for keys, purpose in rows:
                words = space.copy()
                names = cut_left(words, 190, theme.GAP)
                yield flowed(canvas, names, keys, theme.LABEL.tinted(theme.FOCUS))
                yield flowed(canvas, words, purpose, theme.BODY)
                cut_top(space, max(names.top, words.top) - space.top, 3)
