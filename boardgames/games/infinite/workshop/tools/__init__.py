"""What the pointer does on the board of the map and scenario editors."""
