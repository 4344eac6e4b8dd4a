"""How the answer on balance depends on who plays: levels, styles and skill."""
