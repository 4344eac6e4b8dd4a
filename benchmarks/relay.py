"""A bad connection, for the benchmark of play across laptops and for its tests."""

import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from math import inf

LOOPBACK = "127.0.0.1"


class Relay:
    """Between a guest and the host. It notes what the host sends, and cuts in mid-message."""

    def __init__(self, port: int, bytes_until_cut: Callable[[], float] = lambda: inf) -> None:
        self.heard, self.cuts = bytearray(), 0
        self._target, self._budget = port, bytes_until_cut
        self._open: list[socket.socket] = []
        self._listener = socket.create_server((LOOPBACK, 0))
        self.port = self._listener.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                guest, _ = self._listener.accept()
                try:
                    host = socket.create_connection((LOOPBACK, self._target))
                except OSError:
                    guest.close()
                    continue
                self._open = [guest, host]
                for ends in ((guest, host, bytearray()), (host, guest, self.heard)):
                    threading.Thread(target=self._pass_on, args=ends, daemon=True).start()

    def _pass_on(self, source: socket.socket, sink: socket.socket, log: bytearray) -> None:
        left = self._budget() / (1 if log is self.heard else 40)  # guests say far less
        with suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := source.recv(1 << 16):
                log += data
                sink.sendall(data[: int(min(left, len(data)))])
                if (left := left - len(data)) <= 0:
                    self.cuts += 1
                    break
        _hang_up(source, sink)

    def cut(self) -> None:
        _hang_up(*self._open)

    def close(self) -> None:
        _hang_up(self._listener, *self._open)


def _hang_up(*sockets: socket.socket) -> None:
    for each in sockets:
        with suppress(OSError):
            each.shutdown(socket.SHUT_RDWR)
        each.close()
