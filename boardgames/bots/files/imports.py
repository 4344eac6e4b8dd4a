"""What a bot file finds when it imports or opens something: first of all, what lies beside it."""

import os
import sys
from contextlib import suppress
from importlib import invalidate_caches
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path

_INSTALLED = {"site-packages", "dist-packages"}


class Surroundings:
    """As for a script, except that a classmate's `heapq.py` cannot hide the standard module."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._path = folder, list(sys.path)
        self._kept = {*sys.modules, *sys.stdlib_module_names}
        sys.dont_write_bytecode = True
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        return PathFinder.find_spec(name, self._path) if name in sys.stdlib_module_names else None

    def reset(self) -> None:
        """Enter the folder, and have its modules run again when they are next imported."""
        tops = {name.partition(".")[0] for name in sys.modules} - self._kept
        own = set(filter(self._is_the_bots, tops))
        for name in [name for name in sys.modules if name.partition(".")[0] in own]:
            del sys.modules[name]
        with suppress(OSError):  # reading the file says what is wrong
            os.chdir(self._folder)
        sys.path[:] = [str(self._folder), *self._path]
        invalidate_caches()

    def _is_the_bots(self, name: str) -> bool:
        spec = getattr(sys.modules.get(name), "__spec__", None)
        places = (spec.submodule_search_locations or [spec.origin]) if spec else []
        return any(
            path.is_relative_to(self._folder.resolve()) and _INSTALLED.isdisjoint(path.parts)
            for path in (Path(place).parent.resolve() for place in places if place)
        )
