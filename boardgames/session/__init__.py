"""A match in play: an authority, a controller for each seat, and the parts that they need."""
