"""The host's port. Only checked messages from those who know the secret get past it."""

import asyncio
import errno
import hmac
import socket
import time
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress

from boardgames.core.errors import BoardgamesError
from boardgames.core.language import ENGLISH, speaking, tr
from boardgames.core.text import clean
from boardgames.net import wire
from boardgames.net.messages import FromGuest, Greeting, Hello, Message, Ping
from boardgames.net.reasons import refused
from boardgames.net.wire import BadMessageError, Loop, Wire
from boardgames.storage.files import cause
from boardgames.version import __version__

MOST_STRANGERS, MOST_FROM_ONE_ADDRESS = 64, 16  # connections that have not yet shown the secret
GREETING_SECONDS = 5.0
WRONG_CODE_SECONDS = 1.0  # before the refusal, and before that address is heard again
_ADMITTED_EVERY = 0.02  # seconds, from one address; each is told the whole game
RATE, BURST = 30, 100  # messages a second, and at once; moves that the game takes are free
_REMEMBERED_ADDRESSES = 1024


class Link:
    """A guest's connection, as the game's thread may use it."""

    def __init__(self, loop: Loop, connection: Wire) -> None:
        self._loop, self._wire = loop, connection
        self._allowance, self._counted_at = float(BURST), time.monotonic()

    def send(self, message: Message) -> None:
        self._loop.call(self._wire.write, wire.encode(message))

    def refuse(self, kind: str, *, final: bool = True) -> None:
        self.send(refused(kind, final=final))
        self._loop.call(self._hang_up)

    def _hang_up(self) -> None:
        self._closing = asyncio.create_task(self._wire.close())  # the loop holds tasks weakly

    def refund(self) -> None:
        self._loop.call(self._count, -1)

    def _count(self, messages: int) -> None:
        now = time.monotonic()
        earned = RATE * (now - self._counted_at)
        self._allowance, self._counted_at = min(BURST, self._allowance + earned - messages), now

    def is_flooding(self) -> bool:
        """Count one more message."""
        self._count(1)
        return self._allowance < 0


Arrival = tuple[Link, Hello | FromGuest | None]  # None when the connection has ended


def _bound(bind: str, ports: Iterable[int]) -> socket.socket:
    """Newer versions of asyncio skip an address that they cannot bind, and lose the reason."""
    *others, last = ports
    for port in others:
        with suppress(OSError):
            return socket.create_server((bind, port))
    return socket.create_server((bind, last))


class Listener:
    def __init__(
        self, bind: str, ports: Iterable[int], secret: str, wake: Callable[[], None]
    ) -> None:
        self.arrivals: deque[Arrival] = deque()
        self._secret, self._wake = secret, wake
        self._strangers: dict[Wire, str] = {}  # with their addresses, the oldest first
        self._shut_until: dict[str, float] = {}
        self._loop = Loop()
        try:
            self._server = self._loop.start(self._listen(bind, ports)).result()
        except OSError as error:
            self._loop.close()
            why = (
                tr("it is not one of this computer’s")
                if error.errno == errno.EADDRNOTAVAIL
                else cause(error)
            )
            raise BoardgamesError(
                tr(
                    "no port could be opened on the address {address}: {cause}",
                    address=bind,
                    cause=why,
                )
            ) from None
        self.port: int = self._server.sockets[0].getsockname()[1]

    def close(self) -> None:
        self._loop.call(self._server.close)
        self._loop.close()

    async def _listen(self, bind: str, ports: Iterable[int]) -> asyncio.Server:
        return await asyncio.start_server(self._attend, sock=_bound(bind, ports))

    async def _attend(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        connection = Wire(reader, writer, wire.GUEST_LINE)
        address = (writer.get_extra_info("peername") or ("",))[0]
        hello = None
        # Python 3.11's streams log a handler that ends as cancelled.
        with suppress(OSError, asyncio.CancelledError):
            try:
                if hello := await self._admit(connection, address):
                    await self._relay(connection, hello)
            except BadMessageError as error:
                with speaking(ENGLISH):
                    connection.write(wire.encode(refused("bad_message", error=str(error))))
            finally:
                await connection.close(linger=hello is not None)

    async def _admit(self, connection: Wire, address: str) -> Hello | None:
        # The oldest stranger makes way, so that silent ones cannot keep a guest out.
        fellows = [each for each, source in self._strangers.items() if source == address]
        if len(fellows) >= MOST_FROM_ONE_ADDRESS or len(self._strangers) >= MOST_STRANGERS:
            oldest = (fellows or list(self._strangers))[0]
            del self._strangers[oldest]
            oldest.abort()
        self._strangers[connection] = address
        try:
            async with asyncio.timeout(GREETING_SECONDS):
                return await self._check(connection, address, await connection.line())
        finally:
            self._strangers.pop(connection, None)

    async def _check(self, connection: Wire, address: str, line: bytes) -> Hello | None:
        theirs = wire.decode(line, Greeting).version
        if theirs != __version__:
            why = refused("other_version", host=__version__, guest=clean(theirs))
            connection.write(wire.encode(why))
            return None
        hello: Hello = wire.decode(line, Hello)
        # A right secret waits too, or a quick answer would tell a guesser as much as a refusal.
        while (wait := self._shut_until.get(address, 0) - time.monotonic()) > 0:
            await asyncio.sleep(wait)
        if connection not in self._strangers:
            return None
        right = hmac.compare_digest(hello.secret.encode(), self._secret.encode())
        now = time.monotonic()
        if len(self._shut_until) >= _REMEMBERED_ADDRESSES:
            self._shut_until = {each: at for each, at in self._shut_until.items() if at > now}
        self._shut_until[address] = now + (_ADMITTED_EVERY if right else WRONG_CODE_SECONDS)
        if right:
            return hello
        await asyncio.sleep(WRONG_CODE_SECONDS)
        connection.write(wire.encode(refused("wrong_code")))
        return None

    async def _relay(self, connection: Wire, hello: Hello) -> None:
        link, pings = Link(self._loop, connection), asyncio.create_task(connection.keep_alive())
        self._arrive(link, hello)
        try:
            while True:
                message: FromGuest = wire.decode(await connection.line(), FromGuest)
                if link.is_flooding():
                    connection.write(wire.encode(refused("flooding", most=str(RATE))))
                    return
                if not isinstance(message, Ping):
                    self._arrive(link, message)
        finally:
            pings.cancel()
            self._arrive(link, None)

    def _arrive(self, link: Link, message: Hello | FromGuest | None) -> None:
        self.arrivals.append((link, message))
        self._wake()
