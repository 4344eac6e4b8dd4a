"""What both ends share: asyncio's streams in a thread of their own, and lines of JSON on them."""

import asyncio
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from contextlib import suppress
from typing import Any, TypeVar

import msgspec

from boardgames.core.language import later, said
from boardgames.net.messages import Message, Ping

T = TypeVar("T")

GUEST_LINE = 16 * 1024  # bytes
HOST_LINE = 48 * 1024 * 1024  # a record at its limit, as a JSON string
SILENCE = 10.0  # seconds, after which the other end counts as gone
_PING_EVERY = 2.0
_BLOCK = 1 << 16
_LAST_WORDS = 0.5  # seconds for what is still unsent to leave


class BadMessageError(Exception):
    def __str__(self) -> str:
        return said(self.args[0])


def encode(message: Message) -> bytes:
    return msgspec.json.encode(message) + b"\n"


def decode(line: bytes, shape: Any) -> Any:
    try:
        return msgspec.json.decode(line, type=shape)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise BadMessageError(str(error)[:200]) from None


class Wire:
    """One connection. Only its own thread may use it."""

    def __init__(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, limit: int
    ) -> None:
        self._reader, self._writer, self._limit = reader, writer, limit
        self._buffer = bytearray()

    async def line(self) -> bytes:
        """The next, or `OSError`. A long line may be slow, as long as it keeps coming."""
        searched = 0
        while (end := self._buffer.find(b"\n", searched)) < 0 and len(self._buffer) <= self._limit:
            searched = len(self._buffer)
            async with asyncio.timeout(SILENCE):
                data = await self._reader.read(_BLOCK)
            if not data:
                raise ConnectionResetError
            self._buffer += data
        if not 0 <= end <= self._limit:
            raise BadMessageError(
                later("a message is longer than {most:,} bytes", most=self._limit)
            )
        line = bytes(self._buffer[:end])
        del self._buffer[: end + 1]
        return line

    def write(self, data: bytes) -> None:
        if self._writer.transport.get_write_buffer_size() > HOST_LINE:
            self.abort()  # it does not read
        elif not self._writer.is_closing():
            self._writer.write(data)

    async def keep_alive(self) -> None:
        while True:
            await asyncio.sleep(_PING_EVERY)
            self.write(encode(Ping()))

    def abort(self) -> None:
        self._writer.transport.abort()

    async def close(self, *, linger: bool = False) -> None:
        """Closing on unread data resets the connection, and the other end may lose our last line.

        To `linger` is to let that end hang up first.
        """
        try:
            with suppress(OSError):
                async with asyncio.timeout(_LAST_WORDS):
                    if linger:
                        self._writer.write_eof()
                        while await self._reader.read(_BLOCK):
                            pass
                    self._writer.close()
                    await self._writer.wait_closed()
        finally:
            self.abort()


class Loop:
    """An event loop beside the game's thread, so that neither holds the other up."""

    def __init__(self) -> None:
        self._runner = asyncio.Runner(loop_factory=asyncio.new_event_loop)
        self._loop = self._runner.get_loop()
        self._stop = asyncio.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def _run(self) -> None:
        with self._runner:  # which cancels whatever is left
            self._runner.run(self._stop.wait())

    def start(self, work: Coroutine[Any, Any, T]) -> Future[T]:
        return asyncio.run_coroutine_threadsafe(work, self._loop)

    def call(self, act: Callable[..., object], *arguments: object) -> None:
        with suppress(RuntimeError):  # it is closed
            self._loop.call_soon_threadsafe(act, *arguments)

    def close(self) -> None:
        self.call(self._stop.set)
        self._thread.join()
