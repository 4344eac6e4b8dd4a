"""The self-test's visit to play across laptops. The other side is here too, on loopback."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from boardgames.bots.runner import InlineRunner
from boardgames.core.errors import BoardgamesError
from boardgames.core.match import GUEST, Match, Seat
from boardgames.net.addresses import LOOPBACK
from boardgames.net.guest import Guest
from boardgames.net.host import Host
from boardgames.net.host_authority import host_session
from boardgames.screens.checks.sample import sample_game
from boardgames.screens.network.joining import JoinScreen
from boardgames.screens.network.lobby import GuestLobby, HostLobby, host_game
from boardgames.session.authority import Tick
from boardgames.session.commands import GiveUp, Undo
from boardgames.ui.table.ending.finale import FinaleScene
from boardgames.ui.table.play import PlayScene
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.dialog import Dialog

_PATIENCE = 30  # seconds for one answer


def tour(app: App) -> Iterator[str]:
    """Bring up every screen in turn, and name it. `BoardgamesError` if the two cannot meet."""
    with TemporaryDirectory() as other_home:
        for visit in (_as_host, _as_guest):
            app.switch()
            yield from visit(app, Path(other_home))
    app.switch()


def _wait(app: App, other_side: Callable[[], object], what: str, met: Callable[[], object]) -> None:
    deadline = time.monotonic() + _PATIENCE
    while not met():
        if time.monotonic() > deadline:
            raise BoardgamesError(f"play across laptops: waited in vain for {what}")
        app.wakeup.wait(0.005)
        other_side()
        app.update(0.25)


def _as_host(app: App, other_home: Path) -> Iterator[str]:
    find_game = app.links.find_game
    host_game(app, Match(sample_game(), {}, [Seat("Ada"), Seat(bot=GUEST)], 1), {}, LOOPBACK)
    if not isinstance(lobby := app.scene, HostLobby):
        raise BoardgamesError(f"play across laptops: no port could be opened on {LOOPBACK}")
    host = lobby.host
    yield "host’s lobby, empty"
    guest = Guest(host.invitation, Seat("Bo"), find_game, other_home, app.warn, app.wakeup.wake)
    with closing(guest):
        _wait(app, guest.pump, "the guest", lambda: guest.connected)
        yield "host’s lobby"
        host.ready = True
        guest.set_ready(True)
        _wait(app, guest.pump, "the start", lambda: guest.started)
        table = app.scene
        assert isinstance(table, PlayScene)
        yield "host’s table"
    _wait(app, lambda: None, "the guest to be missed", lambda: isinstance(app.scene, Dialog))
    yield "a guest is missing"
    table.session.send(GiveUp(0))  # so that no game is left to continue


def _as_guest(app: App, other_home: Path) -> Iterator[str]:
    find_game, saves = app.links.find_game, other_home / "saves"
    match = Match(sample_game(), {}, [Seat("Ada"), Seat()], 1)
    with closing(Host(match, [1], other_home, app.warn, app.wakeup.wake, LOOPBACK)) as host:
        app.push(form := JoinScreen(app, host.invitation.code, "Bo"))
        yield "joining"
        form.join()
        yield "calling the host"
        lobby = app.scene
        assert isinstance(lobby, GuestLobby)
        _wait(app, host.pump, "a seat", lambda: lobby.guest.sitters)
        yield "guest’s lobby"
        host.ready = True
        lobby.guest.set_ready(True)
        _wait(app, host.pump, "the guest to be ready", lambda: host.all_ready)
        session = host_session(host, saves, None, InlineRunner(find_game), lambda words: None)

        def serve() -> None:
            session.update(Tick(0))

        session.play(match.legal_actions(0)[0])
        _wait(app, serve, "the start", lambda: isinstance(app.scene, PlayScene))
        yield "guest’s table"
        session.send(Undo(0))
        _wait(app, serve, "the question of undo", lambda: isinstance(app.scene, Dialog))
        yield "asked to allow an undo"
        session.send(GiveUp(0))
        _wait(app, serve, "the record", lambda: host.all_have_record)
        _wait(app, serve, "the ending", lambda: isinstance(app.scene, FinaleScene))
        app.pop()
        yield "guest’s table at the end"
        app.switch()
