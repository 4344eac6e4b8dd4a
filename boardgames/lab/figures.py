"""What reports are made of, whoever draws them."""

from typing import NamedTuple

from boardgames.lab.tally import wilson_interval


class Estimate(NamedTuple):
    """A figure with its 95% interval."""

    value: float
    low: float
    high: float


def share(hits: int, trials: int) -> Estimate:
    return Estimate(hits / trials, *wilson_interval(hits, trials))


class Bars(NamedTuple):
    title: str
    rows: tuple[tuple[str, Estimate], ...]
    mark: float | None = None  # a line at what would be even
