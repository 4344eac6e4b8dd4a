"""The parts of a game that are loaded only when needed, so that `sim` starts without pygame."""

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any

Parts = Mapping[str, Callable[[], Any]]
PARTS = {
    "scene": "table to play at in a window",
    "words": "description in words",
    "setup": "sides to pick by picture",
    "ending": "scene for its end",
    "kit": "print-and-play kit",
    "lesson": "lesson",
    "workshop": "workshop",
    "commands": "commands of its own",
    "referee": "edits for a referee",
    "experiments": "cards or rules to experiment on",
    "rivals": "ladder of rivals",
    "goals": "challenges",
    "judge": "review of decisions",
    "campaign": "campaign",
}


def lazy_parts(package: str, *names: str) -> Parts:
    """The part `scene` is `SCENE` in the package's module `scene`, and so on."""

    def loader(name: str) -> Callable[[], Any]:
        return lambda: getattr(import_module(f"{package}.{name}"), name.upper())

    return {name: loader(name) for name in names}
