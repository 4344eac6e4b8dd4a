"""The review of one game: chances over time, luck and choice."""
