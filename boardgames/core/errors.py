"""Errors whose message is one line, fit to show to a user as it is."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from boardgames.core.language import tr
from boardgames.core.text import quote

Warn = Callable[[str], None]
"""Told of a problem that does not stop the work."""


class BoardgamesError(Exception):
    """Bad input of any kind."""

    def __str__(self) -> str:
        return f"{self.args[0]}" if len(self.args) == 1 else super().__str__()  # if made `later`


class OptionError(BoardgamesError):
    """An unknown game, bot or option, or a value outside an option's range."""


class MalformedStepError(BoardgamesError):
    """Text that is not in the game's notation."""


class IllegalStepError(BoardgamesError):
    """A well-formed step that the rules forbid now."""


class EndlessGameError(BoardgamesError):
    """A game between bots that ran past the limit on steps, which is its one argument."""

    def __str__(self) -> str:
        return tr(
            "the game had not ended after {steps:,} steps; its rules may never end it",
            steps=self.args[0],
        )


class FileError(BoardgamesError):
    """A file that cannot be read or written, or whose content is wrong."""

    def __init__(self, problem: str, path: Path | str | None = None) -> None:
        super().__init__(f"{path}: {problem}" if path else problem)
        self.problem = problem  # for where the file is named in another way


class NewerFormatError(FileError):
    """A file from a later release, which must be left as it is."""


class RowErrors(FileError):  # noqa: N818 - it stands for many errors
    """A table with bad rows. Each of `problems` is one line: file, row, column and cause."""

    def __init__(self, problems: Iterable[str]) -> None:
        self.problems = tuple(problems)
        first, more = self.problems[0], len(self.problems) - 1
        super().__init__(
            tr("{problem} (and {more:,} more)", problem=first, more=more) if more else first
        )
        self.args = (self.problems,)  # what a copy is made from

    def __str__(self) -> str:
        return self.problem


class GameFileError(BoardgamesError):
    """A mistake in a user's game. `kind` is crash, endless, random, clock, global or differs."""

    def __init__(
        self, file: str, line: int, cause: str, code: str, values: Sequence[str], kind: str
    ) -> None:
        super().__init__(file, line, cause, code, values, kind)
        self.file, self.line, self.cause = file, line, cause
        self.code, self.values, self.kind = code, values, kind

    @property
    def place(self) -> str:
        return tr("{file}, line {line}", file=self.file, line=self.line) if self.line else self.file

    def __str__(self) -> str:
        values = tr("where {values}", values=", ".join(self.values)) if self.values else ""
        return " | ".join(filter(None, (f"{self.place}: {self.cause}", self.code, values)))


class UnknownVersionError(OptionError):
    """A version of a user's game that has not been run here. Its name is the one argument."""

    def __str__(self) -> str:
        name = quote(self.args[0])
        return tr(
            "this needs a version of the game {name} that has not been run here. Get its file, "
            "and drop that on the window or name it with --game",
            name=name,
        )


class NeedsGameFileError(FileError):
    """A sound record of such a version."""
