"""Waiting for everyone to arrive and be ready, as the host and as a guest."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

from pygame import FRect

from boardgames.core.errors import BoardgamesError
from boardgames.core.language import later, plural, tr
from boardgames.core.match import Match
from boardgames.core.text import sentence, shortened
from boardgames.lab.reports import summary
from boardgames.net import addresses
from boardgames.net.guest import NONSENSE, Guest
from boardgames.net.host import Host, split_guests, was_hosted
from boardgames.net.host_authority import HostAuthority, host_session
from boardgames.net.messages import Sitter
from boardgames.net.remote_authority import guest_session
from boardgames.screens.network.online import AsGuest, AsHost, show_failure
from boardgames.session.notices import in_words
from boardgames.ui.controls.widgets import (
    Button,
    Icon,
    Label,
    Panel,
    Paragraph,
    Picture,
    Widget,
    button_width,
    flowed,
)
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import (
    centred,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
)
from boardgames.ui.table.board import presentation_of
from boardgames.ui.table.pages.rules import RulesPage
from boardgames.ui.table.play import PlayScene, open_table
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.dropdown import Dropdown, Item
from boardgames.ui.toolkit.form import captioned, heading
from boardgames.ui.toolkit.page import Page

_TWO_COLUMNS = 900
_LEAST_COVER = 150  # of its height; with less to spare there is none
_SEAT_ROW = 50
_CODE = theme.Style(44, theme.DISPLAY, theme.FOCUS)
_STATES = {
    "open": ("people", later("Not here yet"), theme.MUTED),
    "reading": ("rules", later("Reading", context="a player"), theme.WARNING),
    "ready": ("tick", later("Ready", context="a player"), theme.GOOD),
    "missing": ("warning", later("Has left"), theme.DANGER),
    "stand-in": ("warning", later("Has left"), theme.DANGER),
}


def host_game(
    app: App, match: Match, bot_files: Mapping[str, str], bind: str | None = None
) -> None:
    """Seats that name the bot `guest` wait for guests."""
    seats, guests = split_guests(match.seats)
    match.seats = tuple(seats)
    try:
        host = Host(match, guests, app.folder, app.warn, app.wakeup.wake, bind)
    except BoardgamesError as error:
        show_failure(app, tr("The game cannot be hosted"), str(error))
    else:
        app.push(HostLobby(app, host, bot_files))


def continue_game(app: App, match: Match, save: Path) -> None:
    """One that was hosted is hosted again, under the same code if that can be."""
    if not was_hosted(app.folder, save):
        open_table(app, match, save)
        return
    try:
        open_hosted(app, Host.resume(match, save, app.folder, app.warn, app.wakeup.wake), save, {})
    except BoardgamesError as error:
        why = tr(
            "{error}. To go on at this laptop alone, open its replay and choose Play on",
            error=error,
        )
        show_failure(app, tr("The game cannot be hosted again"), why)


def open_hosted(app: App, host: Host, save: Path | None, bot_files: Mapping[str, str]) -> None:
    if not (host.started or host.all_ready):
        app.switch(HostLobby(app, host, bot_files))
        return
    session = host_session(host, app.saves_folder, save, app.runner, in_words(app.warn), bot_files)
    assert isinstance(session.authority, HostAuthority)
    to_lobby = partial(open_hosted, app, host, None, bot_files)
    app.switch(PlayScene(app, session, AsHost(app, session.authority, to_lobby)))


class Lobby(Page):
    runs_on = True
    widest = 1100

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.focus_id = "ready"
        self._hands_over = False  # whether the connection goes on to a table
        self._shown: object = None

    def lead(self, space: FRect) -> Iterable[Widget]:
        """What comes before the players, where there is only one column."""
        return ()

    @abstractmethod
    def details(self, space: FRect) -> Iterable[Widget]: ...

    def seat_tools(self, row: FRect, seat: int) -> Iterable[Widget]:
        return ()

    def rules(self, space: FRect, match: Match) -> Iterator[Widget]:
        yield heading(space, tr("Rules"))
        for line in summary.house_rules(match) or [tr("The standard rules.")]:
            yield flowed(self.app.canvas, space, line, theme.NOTE.tinted(theme.TEXT), gap=4)

    def show(self, *facts: object) -> None:
        if facts != self._shown:
            self._shown = facts
            self.refresh()

    def lay_out_lobby(
        self,
        area: FRect,
        match: Match,
        sitters: Sequence[Sitter],
        own: Sequence[int],
        ready: bool,
        set_ready: "partial[None]",
    ) -> Iterator[Widget]:
        footer, seats = cut_bottom(area, 46, 14), partial(self._seats, match, sitters, own)
        if area.width >= _TWO_COLUMNS:
            left, right = columns(area, 2, theme.MARGIN)
            yield from self.panel("left", left, self.lead, self.details)
            yield from self._cover(right, match)
            yield from self.panel("right", right, seats)
        else:
            yield from self.panel("left", area, self.lead, seats, self.details)
        place, how = cut_right(footer, 170, theme.GAP), tr("How to play")
        rules = cut_right(footer, button_width(self.app.canvas, how, 150, icon=True), theme.MARGIN)
        page = partial(RulesPage, self.app, match.game, summary.house_rules(match), match.options)
        waiting = _waiting_for(match, sitters, own)
        height = self.app.canvas.paragraph_height(waiting, footer.width, theme.NOTE)
        yield Paragraph(centred(footer, footer.width, height), waiting, theme.NOTE)
        yield Button(rules, "rules", how, lambda: self.app.push(page()), icon="rules")
        text, icon = (tr("Not ready yet"), "pause") if ready else (tr("I am ready"), "tick")
        yield Button(
            place, "ready", text, set_ready, icon=icon, kind="plain" if ready else "primary"
        )

    def _cover(self, column: FRect, match: Match) -> Iterator[Widget]:
        """Cut from the top of the column, as far as the players can spare it."""
        spare = column.height - 76 - _SEAT_ROW * len(match.seats) - theme.MARGIN
        if spare >= _LEAST_COVER:
            cover = presentation_of(match.game).paint_cover

            def paint(canvas: Canvas, rect: FRect) -> None:
                cover(canvas, rect)
                canvas.rounded_off(rect, theme.RADIUS, theme.EDGE)

            place = cut_top(column, spare, theme.MARGIN)
            yield Panel(place)
            yield Picture(inset(place, 1), paint)

    def _seats(
        self, match: Match, sitters: Sequence[Sitter], own: Sequence[int], space: FRect
    ) -> Iterator[Widget]:
        yield heading(space, tr("Players"))
        for seat, (sitter, role) in enumerate(zip(sitters, match.state.roles, strict=False)):
            row, (icon, state, colour) = cut_top(space, _SEAT_ROW - 4, 4), _STATES[sitter.state]
            yield from self.seat_tools(row, seat)
            yield Icon(cut_left(row, 22, 10), f"icons/{icon}", colour)
            width = max(96, self.app.canvas.text_width(state, theme.NOTE) + 4)
            yield Label(cut_right(row, width), state, theme.NOTE.tinted(colour), "right")
            name = tr("A guest") if sitter.state == "open" else shortened(match.names[seat], 20)
            name = tr("{name} (you)", name=name) if seat in own else name
            style = self.app.canvas.fitted(name, row.width, theme.LABEL)
            yield Label(cut_top(row, 26), name, style)
            caption = (
                tr("Seat {seat} · {role}", seat=seat + 1, role=match.options.role_name(role))
                if role
                else tr("Seat {seat}", seat=seat + 1)
            )
            yield Label(row, caption, theme.SMALL)
        cut_top(space, theme.GAP)


def _waiting_for(match: Match, sitters: Sequence[Sitter], own: Sequence[int]) -> str:
    others = {seat: each.state for seat, each in enumerate(sitters) if seat not in own}
    if absent := sum(state in ("open", "missing") for state in others.values()):
        return plural("Waiting for a guest to join.", "Waiting for {n} guests to join.", absent)
    if reading := [match.names[seat] for seat, state in others.items() if state == "reading"]:
        if len(sitters) == 2:
            return tr("Waiting for your opponent to finish reading.")
        if reading[1:]:
            return plural(
                "Waiting for {n} player to finish reading.",
                "Waiting for {n} players to finish reading.",
                len(reading),
            )
        return tr("Waiting for {name} to finish reading.", name=shortened(reading[0], 12))
    return tr("The game starts when you are ready.")


class HostLobby(Lobby):
    def __init__(self, app: App, host: Host, bot_files: Mapping[str, str]) -> None:
        super().__init__(app)
        self.title = tr("Hosting {title}", title=host.match.game.title)
        self.host, self._bot_files = host, bot_files
        self._addresses = addresses.own_addresses()

    def close(self) -> None:
        if not self._hands_over:
            self.host.close()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.host.pump()
        self.show(self.host.sitters)
        if self.host.all_ready:
            self._hands_over = True
            self.app.dismiss(self)
            open_hosted(self.app, self.host, None, self._bot_files)

    def content(self, area: FRect) -> Iterator[Widget]:
        host = self.host
        own = [
            n for n, seat in enumerate(host.match.seats) if not seat.bot and n not in host.places
        ]
        toggle = partial(setattr, host, "ready", not host.ready)
        return self.lay_out_lobby(area, host.match, host.sitters, own, host.ready, toggle)

    def lead(self, space: FRect) -> Iterator[Widget]:
        canvas, invitation = self.app.canvas, self.host.invitation
        yield heading(space, tr("Read out this code"))
        code = canvas.fitted(invitation.code, space.width, _CODE)
        yield Label(cut_top(space, 60, 4), invitation.code, code)

    def details(self, space: FRect) -> Iterator[Widget]:
        canvas, invitation = self.app.canvas, self.host.invitation
        how = tr("Guests choose Join, and type the code. The address and secret work in its place:")
        yield flowed(canvas, space, how, theme.BODY, gap=4)
        yield flowed(canvas, space, invitation.plain, theme.LABEL, gap=theme.MARGIN)
        label, place = captioned(space, tr("Network"), 80)
        items = [
            Item(each, partial(self._move_to, each), name) for each, name in self._addresses.items()
        ]
        yield label
        yield Dropdown(place, "network", self.app, invitation.address, items)
        if invitation.address == addresses.LOOPBACK:
            alone = tr("This address is on no network: only this computer can join.")
            yield flowed(canvas, space, alone, theme.NOTE.tinted(theme.WARNING), gap=4)
        note = tr(
            "If a guest cannot connect, check that you are on the same network, and let "
            "Boardgames through your firewall. The link is not encrypted."
        )
        yield flowed(canvas, space, note, theme.NOTE, gap=theme.MARGIN)
        yield from self.rules(space, self.host.match)

    def _move_to(self, address: str) -> None:
        try:
            if address != self.host.invitation.address:
                self.host.move_to(address)
        except BoardgamesError as error:
            self.app.warn(sentence(str(error)))

    def seat_tools(self, row: FRect, seat: int) -> Iterator[Widget]:
        place = inset(cut_right(row, 36, theme.GAP), 0, 5)
        if seat in self.host.places and self.host.places[seat].ticket:
            free = partial(self.host.dismiss, seat)
            yield Button(place, f"free:{seat}", "", free, icon="close", tip=tr("Free this seat"))


class GuestLobby(Lobby):
    title = later("Joining…")

    def __init__(self, app: App, guest: Guest) -> None:
        super().__init__(app)
        self.guest = guest

    def close(self) -> None:
        if not self._hands_over:
            self.guest.close()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        app, guest = self.app, self.guest
        guest.pump()
        self.show(guest.sitters, guest.connected, guest.key)
        if guest.failure:
            self._leave(guest.failure)
        elif guest.started:
            session = guest_session(guest, app.runner, in_words(app.warn))
            venue = AsGuest(app, guest, lambda: app.switch(GuestLobby(app, guest)))
            table = PlayScene(app, session, venue)  # if it cannot be built, this lobby says so
            self._hands_over = True
            app.dismiss(self)
            self.app.switch(table)

    def rescue(self, error: Exception) -> bool:
        self._leave(f"{NONSENSE} ({type(error).__name__})")
        return True

    def _leave(self, reason: str) -> None:
        self.app.dismiss(self)
        show_failure(self.app, tr("You could not join"), reason)

    def content(self, area: FRect) -> Iterator[Widget]:
        guest, replica = self.guest, self.guest.replica
        if replica is None or not guest.connected:
            words = tr("Calling the host at {place}…", place=guest.invitation.place)
            yield Label(area, words, theme.HEADING.tinted(theme.MUTED), "centre")
            return
        self.title = tr("Joining {title}", title=replica.opening.game.title)
        toggle = partial(guest.set_ready, not guest.ready)
        yield from self.lay_out_lobby(
            area, replica.opening, guest.sitters, [replica.seat], guest.ready, toggle
        )

    def details(self, space: FRect) -> Iterator[Widget]:
        canvas, replica = self.app.canvas, self.guest.replica
        assert replica is not None
        yield heading(space, replica.opening.game.title)
        yield flowed(canvas, space, replica.opening.game.tagline, theme.BODY, gap=theme.MARGIN)
        yield from self.rules(space, replica.opening)
