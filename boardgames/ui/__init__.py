"""The window and the parts that every screen is made of. Knows no game."""
