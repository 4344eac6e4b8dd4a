"""Playing a challenge at the table, and making one from a position."""
