"""Content that users make, such as decks and maps, which a game's options can name."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from boardgames.core.errors import OptionError, Warn
from boardgames.core.language import tr
from boardgames.core.options import Named, Option, Value


class ContentFinder:
    """All that a game's `Named` options can name. A game with a workshop subclasses it."""

    suffix = ""  # of its packs

    def __init__(self, home: Path, packs: Sequence[Path], warn: Warn) -> None:
        for path in packs:
            self.add_pack(path)

    def add_pack(self, path: Path) -> None:
        raise OptionError(tr("{path}: this game takes no packs", path=path))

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
