"""What is kept for a player or a class: saved games, settings and house rules."""
