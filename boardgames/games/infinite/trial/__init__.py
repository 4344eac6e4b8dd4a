"""Whether a card is worth its cost, by fights between bots."""
