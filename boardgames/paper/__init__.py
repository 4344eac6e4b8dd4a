"""Print-and-play kits as PDF. Knows no game and no pygame. Lengths are in millimetres."""
