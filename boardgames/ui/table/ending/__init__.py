"""The end of a game: its scene, and the story of what decided it."""
