"""A guest's connection to the host, which dials again whenever it breaks."""

import asyncio
import time
from collections import deque
from collections.abc import Callable

from boardgames.net import wire
from boardgames.net.codes import Invitation
from boardgames.net.messages import FromGuest, FromHost, Hello, Ping, Refused
from boardgames.net.reasons import refused
from boardgames.net.wire import BadMessageError, Loop, Wire

_CONNECT_SECONDS = 5.0
_FIRST_PAUSE, _LONGEST_PAUSE = 0.02, 1.0
_STRANGER_SECONDS = 15.0  # with no answer that a host would give
_MOST_UNREAD = 200


class Dialer:
    """After `patience` seconds without the host it gives up. `arrivals` has None for each break."""

    def __init__(
        self, invitation: Invitation, hello: Hello, patience: float, wake: Callable[[], None]
    ) -> None:
        self.arrivals: deque[FromHost | None] = deque()
        self._invitation, self._hello, self._patience, self._wake = (
            invitation,
            hello,
            patience,
            wake,
        )
        self._wire: Wire | None = None
        self._heard_at, self._has_heard, self._pause = time.monotonic(), False, _FIRST_PAUSE
        self._last_word: Refused | None = None
        self._unrefused = 0  # calls
        self._loop = Loop()
        self._loop.start(self._stay())

    @property
    def may_be_seated(self) -> bool:
        """The host can have given a seat even if its welcome never came."""
        return self._unrefused > 0 or self._has_heard

    def send(self, message: FromGuest) -> None:
        """It is lost if the connection is; the host then tells again how things stand."""
        self._loop.call(self._write, wire.encode(message))

    def _write(self, data: bytes) -> None:
        if self._wire:
            self._wire.write(data)

    def close(self) -> None:
        self._loop.close()

    def _arrive(self, message: FromHost | None) -> None:
        self.arrivals.append(message)
        self._wake()

    async def _stay(self) -> None:
        place = self._invitation.place
        while True:
            try:
                reached = await self._call()
            except BadMessageError as error:
                self._arrive(refused("nonsense", error=str(error)))
                return
            except Exception as error:  # nobody awaits this task, so the guest would wait for ever
                self._arrive(refused("failed", error=f"{type(error).__name__}: {error}"))
                return
            if reached is None:
                return
            self._arrive(None)
            patience = self._patience if self._has_heard else _STRANGER_SECONDS * reached
            if time.monotonic() - self._heard_at >= patience:
                lost = refused("lost" if self._has_heard else "silent", place=place)
                self._arrive(self._last_word or lost)
                return
            await asyncio.sleep(self._pause)
            self._pause = min(_LONGEST_PAUSE, 2 * self._pause)

    async def _call(self) -> bool | None:
        """Whether anything took the connection; None after a refusal that is final."""
        address, port, _ = self._invitation
        try:
            async with asyncio.timeout(_CONNECT_SECONDS):
                streams = await asyncio.open_connection(address, port)
        except OSError:
            return False
        connection = self._wire = Wire(*streams, wire.HOST_LINE)
        pings = asyncio.create_task(connection.keep_alive())
        connection.write(wire.encode(self._hello))
        self._unrefused += 1
        try:
            while True:
                message: FromHost = wire.decode(await connection.line(), FromHost)
                if isinstance(message, Refused):
                    self._last_word, self._unrefused = message, self._unrefused - 1
                    if not message.final:
                        return True
                    self._arrive(message)
                    return None
                self._heard_at, self._has_heard = time.monotonic(), True
                self._pause, self._last_word = _FIRST_PAUSE, None
                if not isinstance(message, Ping):
                    self._arrive(message)
                while len(self.arrivals) > _MOST_UNREAD:
                    await asyncio.sleep(0.01)
        except OSError:
            return True
        finally:
            pings.cancel()
            self._wire = None
            await connection.close()
