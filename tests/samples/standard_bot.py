"""A bot that needs every module which the executable promises, and a fixed order of sets."""

from importlib import import_module

MODULES = (
    "bisect collections copy dataclasses enum fractions functools heapq itertools json math "
    "operator random re statistics string time typing"
)
for name in MODULES.split():
    import_module(name)


def choose(view, actions, rng):
    return next(iter({str(action) for action in actions}))
