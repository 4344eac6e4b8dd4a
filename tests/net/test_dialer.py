"""A guest that leaves at the very moment when its connection fails."""

import asyncio
import threading
from queue import Queue
from unittest.mock import AsyncMock, Mock

import pytest

from benchmarks.relay import LOOPBACK
from boardgames.net.codes import Invitation
from boardgames.net.dialer import Dialer
from boardgames.net.messages import Ping


@pytest.mark.parametrize("moment", ["dialling", "hanging up"])
@pytest.mark.parametrize("turns_of_the_loop", range(8))
def test_leaving_never_hangs(monkeypatch, moment, turns_of_the_loop):
    lines = Queue()

    async def leave_and_fail():
        if not left.is_set():
            left.set()
            loop = lines.get()._loop
            loop.call(loop._stop.set)
        for _ in range(turns_of_the_loop):
            await asyncio.sleep(0)
        raise ConnectionResetError

    async def dial(address, port):
        if moment == "dialling":
            await leave_and_fail()
        writer = Mock(wait_closed=leave_and_fail)
        writer.transport.get_write_buffer_size.return_value = 0
        return Mock(read=AsyncMock(return_value=b"")), writer

    left = threading.Event()
    monkeypatch.setattr(asyncio, "open_connection", dial)
    line = Dialer(Invitation(LOOPBACK, 1, "7K2M01"), Ping(), float("inf"), lambda: None)
    line._has_heard = True  # so it would dial again for ever
    lines.put(line)
    line._loop._thread.join(5)
    assert not line._loop._thread.is_alive()
