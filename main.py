"""Starts Boardgames from a checkout or as the executable."""

import multiprocessing
import sys

if __name__ == "__main__":
    multiprocessing.freeze_support()  # first, so that the executable's workers never load pygame

    from boardgames.cli import main

    sys.exit(main())
