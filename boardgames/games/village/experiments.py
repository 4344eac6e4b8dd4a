"""What `why` may change in Hearts and Minds: each of its numbers, but for the people's clock."""

from functools import partial

from boardgames.core.experiments import Experiments, on_options

EXPERIMENTS: Experiments = partial(on_options, but=("turn_seconds",))
