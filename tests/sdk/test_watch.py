import subprocess
import sys
from pathlib import Path

BUSY_THREAD = """
import gc, itertools, os, threading, time
from boardgames.sdk.files import guards

class Garbage:
    def __init__(self): self.me = self
    def __del__(self): time.sleep(0.00001)

def deep(n):
    if n: return deep(n - 1) if n % 3 else wide(n - 1, {}, {}, {})
    Garbage(); time.sleep(0)

def wide(n, a, b, c):
    d = e = f = a
    return deep(n)

def work():
    for n in itertools.count(): deep(n * 37 % 60)

threading.Thread(target=work, daemon=True).start()
gc.set_threshold(20)
for _ in range(1000):
    guards._calls(); time.sleep(0)
os._exit(0)
"""


def test_the_watch_for_endless_loops_survives_a_collection_of_garbage():
    """In a process of its own, since it would read freed memory."""
    done = subprocess.run([sys.executable, "-c", BUSY_THREAD], cwd=Path(__file__).parents[2])
    assert done.returncode == 0
