"""Finding a tournament's bots among names, files and a class's folders."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from boardgames.engine import botfiles, files
from boardgames.engine.errors import FileError, OptionError
from boardgames.engine.game import Game

MOST = 200
_SIZE_LIMIT = 1024 * 1024


def find_entrants(game: Game, given: Sequence[str], warn: Callable[[str], None]) -> list[str]:
    """The bots' names, each once. Files are read here, but never run."""
    found: dict[str, None] = {}
    for text in given:
        folder = os.path.abspath(os.path.expanduser(text))  # noqa: PTH100, PTH111 - never raise
        if text and text.lower() not in game.bots and os.path.isdir(folder):  # noqa: PTH112
            names = list(_files_in(folder, warn))
            if not names:
                raise OptionError(f"the folder {text} holds no bot file ({botfiles.SUFFIX})")
        else:
            names = [botfiles.read_bot(game, text)]
        found |= dict.fromkeys(names)
    if not 2 <= len(found) <= MOST:
        raise OptionError(f"a tournament takes 2-{MOST} different bots, not {len(found):,}")
    return list(found)


def _files_in(top: str, warn: Callable[[str], None]) -> Iterator[str]:
    def unreadable(error: OSError) -> None:
        warn(f"{error.filename} is left out: {files.cause(error)}")

    for folder, below, names in os.walk(top, onerror=unreadable):
        below[:] = sorted(
            name
            for name in below
            if not name.startswith((".", "__"))
            and not files.exists(Path(folder, name, "pyvenv.cfg"))
        )
        paths = [Path(folder, name) for name in sorted(names) if not name.startswith((".", "__"))]
        sources = {path: _source(path) for path in paths if botfiles.is_file(path.name)}
        for path, source in sources.items():
            imports_it = re.compile(rf"^\s*(from|import)\s+{re.escape(path.stem)}\b", re.MULTILINE)
            is_bot = re.search(r"\bchoose\b", source)
            if not is_bot and any(map(imports_it.search, sources.values())):
                warn(f"{path} is left out: it has no choose, and a file beside it imports it")
            else:
                yield str(path)


def _source(path: Path) -> str:
    try:
        return files.read_text(path, _SIZE_LIMIT)
    except FileError:
        return ""  # it is entered all the same, and its forfeits say why
