"""The parts of a game that are loaded only when needed, so that `sim` starts without pygame."""

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any

from boardgames.core.language import later

Parts = Mapping[str, Callable[[], Any]]
PARTS = {
    "scene": later("table to play at in a window"),
    "words": later("description in words"),
    "setup": later("sides to pick by picture"),
    "ending": later("scene for its end"),
    "kit": later("print-and-play kit"),
    "lesson": later("lesson"),
    "workshop": later("workshop"),
    "commands": later("commands of its own"),
    "referee": later("edits for a referee"),
    "experiments": later("cards or rules to experiment on"),
    "rivals": later("ladder of rivals"),
    "goals": later("challenges"),
    "judge": later("review of decisions"),
    "campaign": later("campaign"),
}


def lazy_parts(package: str, *names: str) -> Parts:
    """The part `scene` is `SCENE` in the package's module `scene`, and so on."""

    def loader(name: str) -> Callable[[], Any]:
        return lambda: getattr(import_module(f"{package}.{name}"), name.upper())

    return {name: loader(name) for name in names}
