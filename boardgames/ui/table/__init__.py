"""The frame that every game is played and replayed in."""
