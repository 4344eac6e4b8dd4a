"""What a game may offer besides play: content that users make, and commands of its own."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from boardgames.core.errors import OptionError
from boardgames.core.options import Named, Option, Value

Warn = Callable[[str], None]
Facts = dict[str, Any]
"""What a command prints with `--json`."""


class ContentFinder:
    """All that a game's `Named` options can name. A game with a workshop subclasses it."""

    suffix = ""  # of its packs

    def __init__(self, home: Path, packs: Sequence[Path], warn: Warn) -> None:
        for path in packs:
            self.add_pack(path)

    def add_pack(self, path: Path) -> None:
        raise OptionError(f"{path}: this game takes no packs")

    def own_pack(self) -> bytes:
        """All that the user has made, as a pack; empty if there is nothing."""
        return b""

    def names(self, option: Option, values: Mapping[str, Value]) -> Mapping[str, tuple[str, str]]:
        """Each name with its title, and a line about it."""
        assert isinstance(option.kind, Named)
        return option.kind.stock

    def supply(self, values: Mapping[str, Value]) -> dict[str, Value]:
        """`values`, with the content that they name."""
        return dict(values)


@dataclass(frozen=True)
class Command:
    name: str
    help: str
    add_flags: Callable[[ArgumentParser], None]
    run: Callable[[Namespace, Warn], Facts]
    as_text: Callable[[Facts], str]
