"""A row for each game, kept on disk so that memory stays flat."""

import tempfile
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from boardgames.bots.playout import Ending
from boardgames.core.errors import FileError
from boardgames.core.language import tr
from boardgames.storage.files import cause
from boardgames.storage.formats import tables

_COLUMNS = (
    "set",
    "game",
    "players",
    "roles",
    "winners",
    "winning_role",
    "reason",
    "length",
    "steps",
)
_BLOCK = 1 << 16


def row(group: str, game: int | str, players: Sequence[str], ending: Ending) -> bytes:
    """Seats count from 0."""
    roles, winners = ending.outcome.roles, ending.outcome.winners
    won = " + ".join(map(str, winners)) if len(winners) != 1 else winners[0]
    winning = " + ".join(dict.fromkeys(roles[seat] for seat in winners))
    sides = " v ".join(players), " v ".join(roles), won, winning
    figures = ending.outcome.reason, ending.state.length, ending.steps
    return tables.line((group, game, *sides, *figures))


class GameRows:
    def __init__(self) -> None:
        self._file = tempfile.SpooledTemporaryFile(_BLOCK)  # noqa: SIM115 - `close` does
        self.add([tables.encode([_COLUMNS])])

    def add(self, rows: Iterable[bytes]) -> None:
        try:
            self._file.seek(0, 2)
            for data in rows:
                self._file.write(data)
        except OSError as error:
            raise FileError(
                tr("the temporary folder cannot be written: {cause}", cause=cause(error))
            ) from None

    def read(self) -> Iterator[bytes]:
        """The CSV file, in blocks."""
        self._file.seek(0)
        return iter(partial(self._file.read, _BLOCK), b"")

    def close(self) -> None:
        self._file.close()
