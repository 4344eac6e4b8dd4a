"""The command line. With no arguments it opens the window."""

INTERRUPTED = 130  # the exit status after Ctrl-C


def main(arguments: list[str] | None = None) -> int:
    try:
        # Loading takes long enough to be interrupted too.
        from boardgames.cli.run import run

        return run(arguments)
    except KeyboardInterrupt:
        return INTERRUPTED
