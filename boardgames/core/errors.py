"""Errors whose message is one line, fit to show to a user as it is."""

from collections.abc import Callable, Iterable

Warn = Callable[[str], None]
"""Told of a problem that does not stop the work."""


class BoardgamesError(Exception):
    """Bad input of any kind."""


class OptionError(BoardgamesError):
    """An unknown game, bot or option, or a value outside an option's range."""


class MalformedStepError(BoardgamesError):
    """Text that is not in the game's notation."""


class IllegalStepError(BoardgamesError):
    """A well-formed step that the rules forbid now."""


class FileError(BoardgamesError):
    """A file that cannot be read or written, or whose content is wrong."""


class RowErrors(FileError):  # noqa: N818 - it stands for many errors
    """A table with bad rows. Each of `problems` is one line: file, row, column and cause."""

    def __init__(self, problems: Iterable[str]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        more = len(self.problems) - 1
        return self.problems[0] + (f" (and {more:,} more)" if more else "")
