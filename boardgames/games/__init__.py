"""The games: a folder each, listed in `catalog`."""
