"""Typing a join code and a name."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from boardgames.core.errors import OptionError
from boardgames.core.language import later, tr
from boardgames.core.match import NAME_LIMIT, Seat
from boardgames.core.text import sentence
from boardgames.games.registry import hosts_game
from boardgames.net import codes, resume_files
from boardgames.net.guest import Guest
from boardgames.screens.network.lobby import GuestLobby
from boardgames.ui.controls.fields import TextField
from boardgames.ui.controls.widgets import Button, Widget, flowed
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import cut_bottom, cut_right, cut_top
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.form import captioned
from boardgames.ui.toolkit.page import Page

_HOW = later("A host on the same network sets up a game with a guest’s seat, and reads out a code.")
_RETURNING = later(
    "This is the code of the game that you last joined. If it is still on, your seat is kept."
)


class JoinScreen(Page):
    title = later("Join a game")
    widest = 680

    def __init__(self, app: App, code: str = "", name: str = "") -> None:
        super().__init__(app)
        last = next(resume_files.visits(app.folder), None)
        self._returning = last is not None and not code
        self._code, self._name = (
            code or (last.code if last else ""),
            name or (last.name if last else ""),
        )
        self._problem = ""
        self.guest: Guest | None = None
        self.focus_id = "name" if code else "code"

    def join(self) -> None:
        app = self.app
        try:
            invitation = codes.read(self._code)
        except OptionError as error:
            self._problem, self.focus_id = sentence(str(error)), "code"
            self.refresh()
            return
        self._problem, sitter = "", Seat(self._name.strip())
        self.guest = Guest(
            invitation,
            sitter,
            app.links.find_game,
            app.folder,
            app.warn,
            app.wakeup.wake,
            hosts_game=hosts_game,
        )
        app.push(GuestLobby(app, self.guest))

    def content(self, area: FRect) -> Iterator[Widget]:
        area = cut_top(area, min(area.height, 270))
        footer = cut_bottom(area, 46, 14)
        yield from self.panel("form", area, self._form)
        place, typed = cut_right(footer, 200), bool(self._code.strip())
        yield Button(
            place, "join", tr("Join"), self.join, icon="people", kind="primary", enabled=typed
        )

    def _form(self, space: FRect) -> Iterator[Widget]:
        if self._problem:  # above the fields, where a small window shows it too
            words, style = self._problem, theme.BODY.tinted(theme.DANGER)
        else:
            words, style = _RETURNING if self._returning else _HOW, theme.BODY
        yield flowed(self.app.canvas, space, words, style, gap=theme.MARGIN)
        label, place = captioned(space, tr("Code", context="to join a game"))
        yield label
        change = partial(setattr, self, "_code")
        yield TextField(place, "code", self._code, change, placeholder="ABCD-EFGH-JKMN", limit=60)
        label, place = captioned(space, tr("Your name"))
        yield label
        change = partial(setattr, self, "_name")
        yield TextField(place, "name", self._name, change, limit=NAME_LIMIT, on_enter=self.join)
