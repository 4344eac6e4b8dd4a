"""The self-test: a tour of every screen and file format, with no display."""
