"""The canvas and what is drawn or heard on it: type, sprites, dice, cards, motion, sound."""
