import os
import time

import pytest

from boardgames.core.errors import BoardgamesError
from boardgames.lab.run.background import Background
from boardgames.lab.run.pool import Pool


@pytest.mark.parametrize("jobs", [0, 2])
def test_results_come_in_the_order_of_the_tasks(jobs):
    with Pool(jobs) as pool:
        assert list(pool.map(abs, range(0, -100, -1))) == list(range(100))


def test_a_map_that_was_left_half_read_does_not_spill_into_the_next():
    with Pool(2) as pool:
        next(pool.map(abs, range(100)))
        assert list(pool.map(str, range(3))) == ["0", "1", "2"]


def test_an_error_in_a_task_is_raised_to_the_caller():
    with Pool(1) as pool, pytest.raises(ValueError, match="seven"):
        list(pool.map(int, ["seven"]))


def test_a_worker_that_dies_is_reported():
    with Pool(1) as pool, pytest.raises(BoardgamesError, match="worker process stopped"):
        list(pool.map(os._exit, [1]))


def test_cancelling_stops_a_task_that_would_never_end():
    job = Background(lambda pool: pool.map(time.sleep, [10**6]))
    job.cancel()
    assert (job.latest, job.problem) == (None, "")
    assert not job.running
