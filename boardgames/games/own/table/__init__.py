"""What lies on the table, worked out from a game's values. Screen and paper both draw it."""
