"""The game contract, options, chance and the match. No files, no clock and no pygame."""
