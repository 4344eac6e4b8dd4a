"""The command line. With no arguments it opens the window."""

import io
import os
import sys
from collections.abc import Sequence

from boardgames.cli.output import INTERRUPTED
from boardgames.cli.parser import make_parser
from boardgames.engine.errors import BoardgamesError, RowErrors
from boardgames.engine.text import clean

BAD_INPUT = 2


def main(arguments: Sequence[str] | None = None) -> int:
    _prepare_streams()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        parsed = make_parser().parse_args(arguments)
        status: int = parsed.run(parsed) or 0
        sys.stdout.flush()
    except BoardgamesError as error:
        for problem in error.problems if isinstance(error, RowErrors) else [str(error)]:
            print(f"boardgames: {clean(problem)}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status


def _prepare_streams() -> None:
    """A windowed executable has no streams, and a Windows pipe cannot take every name."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, io.StringIO())
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
