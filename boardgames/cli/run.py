"""Running one command, and ending every kind of bad input in one line."""

import io
import os
import sys
from collections.abc import Sequence

from boardgames.cli import output, speech
from boardgames.cli.parser import make_parser
from boardgames.core.errors import BoardgamesError, RowErrors
from boardgames.storage import targets
from boardgames.storage.files import cause

BAD_INPUT = 2


def run(arguments: Sequence[str] | None) -> int:
    _prepare_streams()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        try:
            parsed = make_parser().parse_args(arguments)
            targets.settle(parsed)
            with speech.of_command(parsed):
                return int(parsed.run(parsed) or 0)
        finally:
            sys.stdout.flush()
    except BoardgamesError as error:
        for problem in error.problems if isinstance(error, RowErrors) else [str(error)]:
            output.say(f"boardgames: {problem}")
    except OSError as error:
        output.silence(sys.stdout)
        if isinstance(error, BrokenPipeError):  # the reader, such as `head`, has seen enough
            return 0
        output.say(f"boardgames: {error.filename or 'the output failed'}: {cause(error)}")
    return BAD_INPUT


def _prepare_streams() -> None:
    """A windowed executable has no streams, and a Windows pipe cannot take every name."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, io.StringIO())
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
