import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from boardgames.games.infinite.content.cards import Character
from boardgames.games.infinite.content.store import Store
from boardgames.storage.shared_files import InUseError, Lock

HOLDER = """
import sys, pathlib
from boardgames.storage.shared_files import Lock
with Lock(pathlib.Path(sys.argv[1])):
    print(flush=True)
    input()
"""


def test_a_lock_keeps_another_process_out_and_ends_with_its_holder(tmp_path):
    lock, pipe = Lock(tmp_path / "file", patience=0), subprocess.PIPE
    command = [sys.executable, "-c", HOLDER, str(lock.path)]
    with subprocess.Popen(command, stdin=pipe, stdout=pipe) as holder:
        holder.stdout.readline()
        with pytest.raises(InUseError, match="another Boardgames is changing it"):
            lock.take()
        holder.kill()
    with Lock(lock.path), pytest.raises(InUseError):
        lock.take()


def test_cards_that_are_saved_at_the_same_moment_are_all_kept(tmp_path):
    cards = [Character(f"Ogre {number}", 1, 2, 3, 4, 5) for number in range(8)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda card: Store(tmp_path).put(card, None), cards))
    assert set(Store(tmp_path).load().cards) == set(cards)
