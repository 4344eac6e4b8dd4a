"""`expert`: it plays the rest of the round out for each likely move, on a sketch of the game."""
